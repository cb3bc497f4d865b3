//! Timing commands by the wall clock, which is what a person waits for.

use crate::process::{command, output, remove};
use crate::scratch;
use anyhow::{Context, Result};
use listings::read_text;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

/// The seconds that a command takes. It must succeed.
pub fn seconds(command: &mut Command) -> Result<f64> {
    let started = Instant::now();
    output(command)?;
    Ok(started.elapsed().as_secs_f64())
}

pub fn median(mut numbers: Vec<f64>) -> f64 {
    numbers.sort_by(f64::total_cmp);
    numbers[numbers.len() / 2]
}

/// The median of each of two measurements. They take turns, so a slow spell slows both alike.
pub fn in_turn(
    rounds: usize,
    mut ours: impl FnMut() -> Result<f64>,
    mut peer: impl FnMut() -> Result<f64>,
) -> Result<(f64, f64)> {
    let pairs = (0..rounds).map(|_| Ok((ours()?, peer()?)));
    let (ours, peer) = pairs.collect::<Result<_>>()?;
    Ok((median(ours), median(peer)))
}

/// A folder of this name under `target/bench`, with nothing in it.
pub fn empty_folder(name: &str) -> Result<PathBuf> {
    let folder = scratch("bench").join(name);
    remove(&folder)?;
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// `cargo build`, into a folder of its own and with no cache of compiled crates to help.
pub fn cargo_build(folder: &Path, target: &Path) -> Command {
    let mut cargo = command(folder, "cargo build --quiet");
    (cargo.env("CARGO_TARGET_DIR", target)).env("RUSTC_WRAPPER", "");
    cargo
}

/// A source file with one line of code that can be changed over and over.
pub struct Edit {
    file: PathBuf,
    before: String,
    after: String,
    count: usize,
}

impl Edit {
    /// The line goes first in a game's `update`.
    pub fn of_game(crate_folder: &Path) -> Result<Edit> {
        Edit::below(crate_folder.join("src/lib.rs"), "fn update(")
    }

    pub fn below(file: PathBuf, words: &str) -> Result<Edit> {
        let text = read_text(&file)?;
        let end = (text.find(words)).and_then(|start| Some(start + text[start..].find("{\n")? + 2));
        let end = end.with_context(|| format!("{} has no `{words}`", file.display()))?;
        Ok(Edit {
            file,
            before: text[..end].to_owned(),
            after: text[end..].to_owned(),
            count: 0,
        })
    }

    /// The file's text, as it has never been before.
    pub fn next_text(&mut self) -> String {
        self.count += 1;
        let line = format!("std::hint::black_box({});\n", self.count);
        format!("{}{line}{}", self.before, self.after)
    }

    pub fn save(&mut self) -> Result<()> {
        let text = self.next_text();
        Ok(fs::write(&self.file, text)?)
    }

    /// Changes the line, and times a command.
    pub fn then_time(&mut self, command: &mut Command) -> Result<f64> {
        self.save()?;
        seconds(command)
    }
}
