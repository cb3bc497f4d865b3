//! Compiles everything for another system. Nothing is linked or run.

use super::workshop::{self, CURE, cargo};
use crate::process::run;
use anyhow::{Context, Result, ensure};
use listings::{repository, toolchain};
use std::path::Path;

pub fn compile_for(target: &str) -> Result<()> {
    let copy = workshop::copy()?;
    let mut check = cargo(
        &copy,
        "check --quiet --locked --workspace --all-targets --keep-going",
    )?;
    ensure!(
        toolchain::aim(&mut check, target, "other-systems")?,
        "Rust's target {target} is missing: {CURE}"
    );
    // This replaces the build script of sdl2-sys, whose bindings lie ready in its own folder.
    let bindings = toml::Value::from(folder_of("sdl2-sys", &copy)?);
    check.arg(format!(
        "--config=target.{target}.SDL2.rustc-env.OUT_DIR={bindings}"
    ));
    // Two crates under mdbook compile a little C.
    let stand_in = repository().join("tools/xtask/src/install/empty-compiler.sh");
    for tool in ["CC", "AR"] {
        check.env(format!("{tool}_{}", target.replace('-', "_")), &stand_in);
    }
    // With a target named, this reaches no build script, and cargo caps other people's lints.
    run(check.env("RUSTFLAGS", "-D warnings"))
}

fn folder_of(name: &str, workspace: &Path) -> Result<String> {
    workshop::packages(&mut cargo(workspace, "metadata --locked")?)?
        .iter()
        .find(|package| package.name == name)
        .and_then(|package| Some(package.manifest_path.parent()?.to_string()))
        .with_context(|| format!("nothing depends on {name}"))
}
