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
    Ok(text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n"))
}

#[test]
fn each_way_of_saving_reads_alike_or_is_named() {
    let read = |bytes: Vec<u8>| {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        read_text(file.path()).map_err(|error| error.to_string())
    };
    let wide =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let marked = "\u{feff}Zoë’s\r\n";
    for bytes in [
        marked.into(),
        wide(marked, u16::to_le_bytes),
        wide(marked, u16::to_be_bytes),
        b"Zo\xeb\x92s\r".into(),
    ] {
        assert_eq!(read(bytes).unwrap(), "Zoë’s\n");
    }
    assert!(
        read(wide("Zoe", u16::to_le_bytes))
            .unwrap_err()
            .contains("byte-order mark")
    );
}
