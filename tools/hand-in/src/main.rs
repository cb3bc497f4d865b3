//! `cargo hand-in`: packs each task's `src` and `assets` folders into hand-in.zip.

use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use walkdir::WalkDir;
use zip::{ZipWriter, write::SimpleFileOptions};

fn main() -> Result<()> {
    ensure!(
        std::env::args().len() == 1,
        "this is a handout, which has three commands and no tutor:\n\n    \
         cargo run        plays your game\n    cargo test       runs the visible checks\n    cargo hand-in    packs your work\n\n\
         With a copy of the book, run this in its folder: cargo tutor diff CHAPTER --dir YOUR-TASKS-FOLDER"
    );
    let here = std::env::current_dir()?;
    let handout = here
        .ancestors()
        .find(|folder| folder.join("helpers/hand-in").is_dir());
    let handout = handout.context("run this inside the handout's folder")?;
    let path = handout.join("hand-in.zip");
    let file = File::create(&path).with_context(|| format!("cannot write {}", path.display()))?;

    let mut zip = ZipWriter::new(file);
    let tasks = WalkDir::new(handout).max_depth(1).into_iter().flatten();
    for task in tasks.filter(|folder| folder.path().join("TASK.md").exists()) {
        for part in ["src", "assets"] {
            for entry in WalkDir::new(task.path().join(part))
                .sort_by_file_name()
                .into_iter()
                .flatten()
            {
                if entry.path().is_file() {
                    add(&mut zip, entry.path(), handout)?;
                }
            }
        }
    }
    zip.finish()?;
    say(&format!("Hand in {}", path.display()));
    Ok(())
}

fn add(zip: &mut ZipWriter<File>, file: &Path, handout: &Path) -> Result<()> {
    let name = file
        .strip_prefix(handout)?
        .to_string_lossy()
        .replace('\\', "/");
    say(&format!("  {name}"));
    zip.start_file(name, SimpleFileOptions::default())?;
    Ok(zip.write_all(&fs::read(file)?)?)
}

/// Like `println!`, which would panic at a closed pipe and leave half a zip.
fn say(line: &str) {
    let _ = writeln!(std::io::stdout(), "{line}");
}
