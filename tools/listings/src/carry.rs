//! Carries a fix to the crate into every listing that shows the line, the exercises' too.

use crate::draft::edits;
use crate::history::{Branch, History};
use crate::rename::Renames;
use crate::{Files, Kind, Replay, Step, source_of};
use anyhow::{Result, bail};
use std::collections::BTreeMap;
use std::path::PathBuf;

#[derive(Debug)]
pub struct Carried {
    /// The pages and exercises that must change, with their new text.
    pub texts: Vec<(PathBuf, String)>,
    /// What the author should look at.
    pub notes: Vec<String>,
}

/// Makes the listings lead to `fixed`, at a checkpoint or else at the chapter's end.
pub fn carry(replay: &Replay, at: Option<&Step>, fixed: &Files) -> Result<Carried> {
    let unfixed = source_of(at.map_or(&replay.files, |step| &step.files));
    check_state(replay, &unfixed, fixed)?;
    let chapter = replay.chapter;
    let mut history = History::default();
    let (mut trunk, mut at_fix) = (Branch::default(), None);
    for step in &replay.steps {
        history.follow(step.page, [step.block], &mut trunk)?;
        trunk.removed.clear();
        if at.is_some_and(|at| std::ptr::eq(at, step)) {
            at_fix = Some(trunk.clone());
        }
    }
    for exercise in &chapter.exercises {
        let (page, mut starter) = (&exercise.page, trunk.clone());
        for span in exercise.spans("starter") {
            history.follow(page, exercise.blocks(span), &mut starter)?;
        }
        let answers = ["solution", "another answer", "wrong answer"];
        for span in answers.iter().flat_map(|name| exercise.spans(name)) {
            history.follow(page, exercise.blocks(span), &mut starter.clone())?;
        }
    }

    let renames = Renames::between(&unfixed, fixed);
    let mut carried = Carried {
        notes: history.fix(&at_fix.unwrap_or(trunk), fixed, &renames),
        texts: Vec::new(),
    };
    let pages = chapter
        .pages
        .iter()
        .map(|page| (chapter.page_file(page), page));
    let exercises = chapter
        .exercises
        .iter()
        .map(|it| (it.folder.join(&it.page.path), &it.page));
    for (path, page) in pages.chain(exercises) {
        let mut rewritten = BTreeMap::new();
        for block in &page.blocks {
            if let Kind::Listing(old) = &block.kind {
                let new = history.listing(page, old)?.to_string();
                if new != old.to_string() {
                    rewritten.insert(block.line, new);
                }
            }
        }
        if !rewritten.is_empty() {
            carried
                .texts
                .push((path, page.rewrite(|block| rewritten.remove(&block.line))));
        }
    }
    Ok(carried)
}

/// Carrying from the wrong checkpoint would take whole steps for a fix.
fn check_state(replay: &Replay, unfixed: &Files, fixed: &Files) -> Result<()> {
    let distance = |files: &Files| {
        let [old, new] = [files, fixed]
            .map(|files| Vec::from_iter(files.values().flat_map(|text| text.lines())));
        let edits = edits(&old, &new).into_iter();
        edits
            .map(|(removed, added)| removed.len() + added.len())
            .sum::<usize>()
    };
    let checkpoints = replay
        .numbered()
        .map(|(step, found)| (distance(&source_of(&step.files)), &found.name));
    if let Some((_, name)) = checkpoints
        .min()
        .filter(|(least, _)| *least < distance(unfixed))
    {
        bail!(
            "the crate is nearer to checkpoint `{name}`: to carry a fix from there, use `--at {name}`"
        );
    }
    let mut paths = fixed.keys().chain(unfixed.keys());
    match paths.find(|path| fixed.contains_key(*path) != unfixed.contains_key(*path)) {
        Some(path) => {
            bail!("{path} was added or removed, and that is a new step: use `cargo xtask draft`")
        }
        None => Ok(()),
    }
}
