//! What the parts share: a copy of the working tree, and a cargo that keeps to `target/install`.
//!
//! There is one copy, always in one place. Cargo tells copies of a workspace apart by their
//! files' times alone, so a second one could be given the first one's programs.

use crate::process::{command, files, output, remove, stdout};
use crate::scratch;
use anyhow::{Context, Result, ensure};
use cargo_metadata::{MetadataCommand, Package};
use listings::{paths_under, repository, write_if_changed};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

pub const CURE: &str = "run ./setup.sh --check-install";

pub fn place(name: &str) -> PathBuf {
    scratch("install").join(name)
}

/// The working tree as it stands, committed to a repository of its own.
pub fn copy() -> Result<PathBuf> {
    let copy = copy_with(|bytes| bytes)?;
    output(&mut command(&copy, "git add --all"))?;
    if !stdout(&mut command(&copy, "git status --porcelain"))?.is_empty() {
        let commit = "git -c user.name=xtask -c user.email= commit --no-gpg-sign --no-verify";
        output(command(&copy, commit).arg("--message=Copy the working tree"))?;
    }
    Ok(copy)
}

/// The working tree with each file changed. Only what differs from the last copy is touched.
pub fn copy_with(change: impl Fn(Vec<u8>) -> Vec<u8>) -> Result<PathBuf> {
    let copy = place("insert-coin");
    fs::create_dir_all(&copy)?;
    output(&mut command(&copy, "git init"))?;
    let wanted = files(repository())?;
    for gone in files(&copy)?.difference(&wanted) {
        let gone = copy.join(gone);
        fs::remove_file(&gone)?;
        // An empty folder in `tools` or `chapters` would count as a crate with no manifest.
        let _ = gone.ancestors().skip(1).try_for_each(fs::remove_dir);
    }
    for path in wanted {
        write_if_changed(
            &copy.join(&path),
            change(fs::read(repository().join(&path))?),
        )?;
    }
    Ok(copy)
}

/// Does something while the checkout is not where it was.
pub fn without<T>(checkout: &Path, action: impl FnOnce() -> Result<T>) -> Result<T> {
    let aside = place("aside");
    remove(&aside)?;
    fs::rename(checkout, &aside)?;
    let outcome = action();
    fs::rename(&aside, checkout)?;
    outcome
}

/// Cargo with a home of its own, so that what it keeps there can be deleted.
pub fn cargo(folder: &Path, task: &str) -> Result<Command> {
    let usual_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let usual_home = usual_home.unwrap_or(env::home_dir().unwrap_or_default().join(".cargo"));
    // The author's settings may say how to reach the registry.
    if let Ok(settings) = fs::read(usual_home.join("config.toml")) {
        write_if_changed(&place("home/config.toml"), settings)?;
    }
    let mut cargo = command(folder, &format!("cargo {task}"));
    cargo
        .env_remove("CARGO")
        .env("CARGO_HOME", place("home"))
        .env("CARGO_TARGET_DIR", place("build"))
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .env("CARGO_INCREMENTAL", "0");
    Ok(cargo)
}

/// The `packages` that a `cargo metadata` command describes.
pub fn packages(metadata: &mut Command) -> Result<Vec<Package>> {
    Ok(MetadataCommand::parse(stdout(metadata.arg("--format-version=1"))?)?.packages)
}

/// The names of the chapters' packages, which are those of their programs too.
pub fn games() -> Result<Vec<String>> {
    let paths = paths_under(&repository().join("chapters"))?;
    let folders = paths
        .iter()
        .filter_map(|path| path.strip_suffix("/Cargo.toml"));
    let mut games: Vec<String> = folders.map(|name| format!("chapter-{name}")).collect();
    ensure!(!games.is_empty(), "there are no chapters");
    games.sort();
    Ok(games)
}

/// Has each game in `programs` play its demo in an empty folder, and draw its last frame.
pub fn play_demos(programs: &Path) -> Result<()> {
    for game in games()? {
        let folder = tempfile::tempdir()?;
        let mut demo = Command::new(programs.join(&game));
        demo.args(["--headless", "--demo", "--screenshot", "last.png"]);
        let printed = output(demo.current_dir(&folder)).context(game.clone())?;
        ensure!(printed.contains("phase: "), "{game} printed:\n{printed}");
        let picture = image::open(folder.path().join("last.png"))?.into_rgb8();
        let colors: BTreeSet<[u8; 3]> = picture.pixels().map(|pixel| pixel.0).collect();
        ensure!(colors.len() > 2, "{game} drew a blank picture");
        println!("{game} plays its demo");
    }
    Ok(())
}
