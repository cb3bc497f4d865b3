//! Holds the workspace to its `rust-version`.

use super::workshop::{self, CURE, cargo, games, place, play_demos};
use crate::process::{command, run};
use anyhow::{Result, bail, ensure};
use cargo_metadata::semver::Version;
use listings::{read_text, repository, toolchain};

const OLDEST: &str = env!("CARGO_PKG_RUST_VERSION");

/// The setup page gives the figure, and no locked crate asks for more.
pub fn is_stated() -> Result<()> {
    let (page, claim) = ("book/src/setup.md", format!("Rust {OLDEST} or newer"));
    ensure!(
        read_text(&repository().join(page))?.contains(&claim),
        "{page} should say `{claim}`"
    );
    let oldest = Version::parse(&format!("{OLDEST}.0"))?;
    for package in workshop::packages(&mut command(repository(), "cargo metadata --locked"))? {
        if let Some(needed) = package.rust_version.filter(|needed| *needed > oldest) {
            bail!(
                "{} {} needs Rust {needed}, and we promise {OLDEST}: lock an older release with `cargo update --precise`",
                package.name,
                package.version
            );
        }
    }
    println!("no locked crate needs a Rust newer than {OLDEST}");
    Ok(())
}

pub fn works() -> Result<()> {
    let old = toolchain::programs(&format!("rust-{OLDEST}"));
    let is_there = old.join("cargo").exists() && old.join("rustc").exists();
    ensure!(is_there, "Rust {OLDEST} is missing: {CURE}");
    let copy = workshop::copy()?;
    let old_cargo = |task: &str| {
        let mut cargo = cargo(&copy, &format!("{task} --quiet --locked"))?;
        toolchain::prefer(old.clone(), &mut cargo)?;
        run(cargo.env("RUSTC", old.join("rustc")))
    };
    old_cargo("check --workspace --all-targets")?;
    old_cargo(&format!("build --package {}", games()?.join(" --package ")))?;
    play_demos(&place("build/debug"))
}
