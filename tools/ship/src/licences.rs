//! Gathers the notices that must travel with a game.

use crate::release::Built;
use anyhow::Result;
use listings::read_text;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const PREFACE: &str = "This game was made with Rust's standard library (copyright the Rust Project \
Developers, MIT licence), the helpers of the book Insert Coin, and the crates below.\n";

/// The author's own `CREDITS.txt`, and then each licence once, under the crates that share it.
pub fn gather(game: &Path, built: &Built) -> Result<String> {
    let own = game.join("CREDITS.txt");
    let mut text = match own.exists() {
        true => format!("{}\n\n{PREFACE}", read_text(&own)?.trim_end()),
        false => PREFACE.to_owned(),
    };
    let mut owners: BTreeMap<String, Vec<String>> = BTreeMap::new();
    // The crate sdl2-sys carries the C library in a folder, with a licence of its own.
    let folders = built
        .crates
        .iter()
        .flat_map(|folder| [folder.clone(), folder.join("SDL")]);
    for folder in folders {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        for file in licence_files(&folder) {
            owners
                .entry(read_text(&file)?)
                .or_default()
                .push(name.to_string());
        }
    }
    for (licence, names) in owners {
        text += &format!("\n==== {} ====\n\n{}\n", names.join(", "), licence.trim());
    }
    Ok(text)
}

/// Where a crate offers a choice of MIT and Apache, we take the shorter.
fn licence_files(folder: &Path) -> Vec<PathBuf> {
    let is_named = |path: &PathBuf, word: &str| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.to_uppercase().contains(word)
    };
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    files.retain(|path| path.is_file() && (is_named(path, "LICEN") || is_named(path, "COPYING")));
    if files.iter().any(|path| is_named(path, "MIT")) {
        files.retain(|path| !is_named(path, "APACHE"));
    }
    files
}
