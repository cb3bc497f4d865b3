//! The one way in which the tools read a file that a person may have saved.

use anyhow::{Context, Result, ensure};
use std::path::Path;

/// Reads UTF-8, UTF-16 with its byte-order mark, or Windows-1252. Lines end in `\n`.
pub fn read_text(path: &Path) -> Result<String> {
    let file = path.display();
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {file}"))?;
    let text = String::from_utf8(bytes)
        .unwrap_or_else(|other| encoding_rs::WINDOWS_1252.decode(other.as_bytes()).0.into());
    ensure!(
        !text.contains('\0'),
        "{file} is not plain text, or is UTF-16 with no byte-order mark. Save it as UTF-8 text."
    );
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}
