//! Three ways to bring a chapter's pages and its crate back into agreement.

use crate::process::{command, output};
use anyhow::{Context, Result, ensure};
use listings::{Book, Chapter, Replay, Step, source_of, write_if_changed};
use std::fs;

pub fn draft(chapter: &Chapter) -> Result<()> {
    let listings = listings::draft(&source_of(&chapter.replay()?.files), &chapter.source()?)?;
    if listings.is_empty() {
        eprintln!("The pages already end in the crate.");
    }
    for listing in listings {
        println!("{listing}\n");
    }
    Ok(())
}

pub fn carry(chapter: &Chapter, at: Option<&str>) -> Result<()> {
    let (replay, name) = (chapter.replay()?, &chapter.name);
    let carried = listings::carry(&replay, checkpoint(&replay, at)?, &chapter.source()?);
    let carried = carried.context("nothing was written")?;
    for (path, text) in &carried.texts {
        write_if_changed(path, text)?;
        println!(
            "changed {}",
            path.strip_prefix(&chapter.repository)?.display()
        );
    }
    for note in &carried.notes {
        println!("note: {note}");
    }
    if at.is_some() {
        // The pages now hold the author's edits, so the crate can be the finished one again.
        sync(Book::load(&chapter.repository)?.chapter(name)?, None, true)?;
    }
    match carried.texts.len() {
        0 => println!("The pages already agree with the crate."),
        _ => println!(
            "Reread the prose round each change, then run `cargo xtask refresh {name}` and `cargo xtask check {name}`."
        ),
    }
    Ok(())
}

pub fn sync(chapter: &Chapter, at: Option<&str>, force: bool) -> Result<()> {
    ensure!(chapter.is_game(), "{} has no crate", chapter.name);
    let (replay, source, folder) = (chapter.replay()?, chapter.source()?, chapter.crate_folder());
    let typed = source_of(checkpoint(&replay, at)?.map_or(&replay.files, |step| &step.files));
    let is_on_the_pages = replay
        .steps
        .iter()
        .any(|step| source_of(&step.files) == source);
    if !force && !is_on_the_pages {
        let changes = output(&mut command(&folder, "git status --short -- src examples"))?;
        ensure!(
            changes.is_empty(),
            "these changes would be lost; carry or commit them, or add --force:\n{changes}"
        );
    }
    for path in source.keys().filter(|path| !typed.contains_key(*path)) {
        fs::remove_file(folder.join(path))?;
    }
    for (path, text) in &typed {
        write_if_changed(&folder.join(path), text)?;
    }
    match at {
        Some(at) => println!(
            "The crate is as at checkpoint {at}. Mend it, then run `cargo xtask carry {} --at {at}`.",
            chapter.name
        ),
        None => println!("The crate is the finished one."),
    }
    Ok(())
}

/// The checkpoint with this number or name, if one was asked for.
fn checkpoint<'r>(replay: &'r Replay, at: Option<&str>) -> Result<Option<&'r Step<'r>>> {
    at.map(|at| Ok(replay.find(at)?.0)).transpose()
}
