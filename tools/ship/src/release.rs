//! Has cargo make a release build of a game, and learns what went into it.

use anyhow::{Context, Result};
use cargo_metadata::Message;
use listings::toolchain;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Built {
    pub name: String,
    pub program: PathBuf,
    /// The folders of all the crates that the build used.
    pub crates: BTreeSet<PathBuf>,
}

/// A build for [`run`], with no debug information, and none of the author's folders in its messages.
pub fn command(folder: &Path) -> Command {
    let mut cargo = tutor::cargo::in_crate(folder, "build");
    cargo.args([
        "--release",
        "--bins",
        "--message-format=json-render-diagnostics",
    ]);
    toolchain::hide_folders(cargo.env("CARGO_PROFILE_RELEASE_STRIP", "true"));
    cargo
}

/// Gives `None` once cargo has shown why there is no program.
pub fn run(cargo: &mut Command) -> Result<Option<Built>> {
    let output = cargo.output().context("cannot run cargo")?;
    if !output.status.success() {
        return Ok(None);
    }
    let (mut found, mut crates) = (None, BTreeSet::new());
    for message in Message::parse_stream(&output.stdout[..]) {
        if let Message::CompilerArtifact(made) = message? {
            crates.extend(made.manifest_path.parent().map(PathBuf::from));
            found = found.or(made
                .executable
                .map(|program| (made.target.name, program.into())));
        }
    }
    let (name, program) = found.context("the crate has no src/main.rs")?;
    Ok(Some(Built {
        name,
        program,
        crates,
    }))
}
