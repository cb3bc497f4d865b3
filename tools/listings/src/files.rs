use anyhow::{Context, Result};
use similar::TextDiff;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// The text of each file in a crate, by its path: `src/lib.rs`.
pub type Files = BTreeMap<String, String>;

/// The same, for files that may not be text.
pub type Bytes = BTreeMap<String, Vec<u8>>;

pub fn into_bytes(files: Files) -> Bytes {
    let as_bytes = |(path, text): (String, String)| (path, text.into_bytes());
    files.into_iter().map(as_bytes).collect()
}

/// Leaves an equal file untouched, so that neither cargo nor `mdbook serve` builds again.
pub fn write_if_changed(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes.as_ref()) {
        return Ok(());
    }
    let written = path
        .parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, bytes));
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// A unified diff, under the names of its two sides.
pub fn difference((old_name, old): (&str, &str), (new_name, new): (&str, &str)) -> String {
    TextDiff::from_lines(old, new)
        .unified_diff()
        .header(old_name, new_name)
        .to_string()
}
