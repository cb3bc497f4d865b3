//! The two ways in which a reader comes by CRLF line ends: from git, or from a zip or an editor.

use super::workshop::{self, cargo};
use crate::process::{command, files, output, run};
use anyhow::{Result, ensure};
use std::fs;

/// Since no byte differs, `cargo test` gives in such a clone what it gives here.
pub fn clone_is_unchanged() -> Result<()> {
    let copy = workshop::copy()?;
    let clone = tempfile::tempdir()?;
    output(command(&copy, "git clone --config core.autocrlf=true .").arg(clone.path()))?;
    let files = files(&copy)?;
    for path in &files {
        ensure!(
            fs::read(copy.join(path))? == fs::read(clone.path().join(path))?,
            "{path} differs in a clone with core.autocrlf=true: see .gitattributes"
        );
    }
    println!("{} files are the same in the clone", files.len());
    Ok(())
}

pub fn tests_pass_with_crlf() -> Result<()> {
    let copy = workshop::copy_with(with_crlf)?;
    let mut tests = cargo(&copy, "test --quiet --locked --workspace --no-fail-fast")?;
    run(tests.env("INSTA_UPDATE", "no"))
}

fn with_crlf(bytes: Vec<u8>) -> Vec<u8> {
    match str::from_utf8(&bytes) {
        Ok(text) if !text.contains('\0') => text.replace("\r\n", "\n").replace('\n', "\r\n").into(),
        _ => bytes,
    }
}

#[test]
fn only_text_is_given_crlf() {
    assert_eq!(with_crlf(b"a\nb\r\n".into()), b"a\r\nb\r\n");
    assert_eq!(with_crlf(assets::COIN.into()), assets::COIN);
}
