//! Carries a fix to the crate into every listing that shows the line, the exercises' too.

use crate::draft::edits;
use crate::history::{Branch, History};
use crate::rename::Renames;
use crate::{Files, Kind, Replay, Step, source_of};
use anyhow::{Result, bail};
use std::collections::BTreeMap;
use std::path::PathBuf;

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

    let (branch, renames) = (at_fix.unwrap_or(trunk), Renames::between(&unfixed, fixed));
    let note = |(old, new)| format!("`{old}` is now `{new}`, though not in the prose");
    let mut notes: Vec<String> = renames.words.iter().map(note).collect();
    notes.extend(history.rename(&renames, &branch.source_slots()));
    notes.extend(history.fix(&branch, fixed));
    notes.dedup();

    let (mut texts, exercises) = (Vec::new(), chapter.exercises.iter());
    let pages = chapter.pages.iter().map(|it| (chapter.page_file(it), it));
    let exercises = exercises.map(|it| (it.folder.join(&it.page.path), &it.page));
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
            texts.push((path, page.rewrite(|block| rewritten.remove(&block.line))));
        }
    }
    Ok(Carried { texts, notes })
}

/// Carrying from the wrong checkpoint would take whole steps for a fix.
fn check_state(replay: &Replay, unfixed: &Files, fixed: &Files) -> Result<()> {
    let distance = |files: &Files| -> usize {
        let [old, new] = [files, fixed].map(|files| files.values().flat_map(|text| text.lines()));
        let edits = edits(&Vec::from_iter(old), &Vec::from_iter(new));
        edits.iter().map(|(old, new)| old.len() + new.len()).sum()
    };
    let checkpoints = replay.numbered();
    let distances = checkpoints.map(|(step, it)| (distance(&source_of(&step.files)), &it.name));
    if let Some((_, name)) = distances.min().filter(|(it, _)| *it < distance(unfixed)) {
        bail!("the crate is nearer to checkpoint `{name}`, so carry it with `--at {name}`");
    }
    let mut paths = fixed.keys().chain(unfixed.keys());
    if let Some(path) = paths.find(|path| fixed.contains_key(*path) != unfixed.contains_key(*path))
    {
        bail!("{path} was added or removed, and that is a new step: use `cargo xtask draft`");
    }
    Ok(())
}
