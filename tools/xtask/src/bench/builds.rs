//! How long a reader waits for the compiler.

use super::peer;
use super::table::{Figure::*, Table};
use super::timing::{Edit, cargo_build, empty_folder, in_turn, seconds};
use crate::process::{command, files, output};
use crate::scratch;
use anyhow::Result;
use listings::{repository, write_if_changed};
use std::fs;
use std::path::PathBuf;

const PACKAGE: &str = "--package=chapter-04-slide";

pub fn cold() -> Result<Table> {
    let hello = peer::hello_world()?;
    output(&mut command(repository(), "cargo fetch"))?;
    let (ours, theirs) = in_turn(
        5,
        || seconds(cargo_build(repository(), &empty_folder("cold")?).arg(PACKAGE)),
        || seconds(&mut cargo_build(&hello, &empty_folder("cold")?)),
    )?;
    fs::remove_dir_all(scratch("bench/cold"))?;
    Ok(table("cold", ours, theirs))
}

/// Each is the first thing that cargo does in a new copy of the book.
pub fn first_tutor() -> Result<Table> {
    let first = |words: &str| {
        let clone = copy_workspace()?;
        let mut cargo = command(&clone, words);
        cargo
            .env("CARGO_TARGET_DIR", clone.join("target"))
            .env("RUSTC_WRAPPER", "");
        seconds(cargo.env_remove("INSERT_COIN_WORK"))
    };
    let build = format!("cargo build {PACKAGE}");
    let (tutor, game) = in_turn(3, || first("cargo tutor start 04-slide"), || first(&build))?;
    let mut table = Table::new(&["", "`tutor start`", "chapter 4", "ratio"]);
    table.show(
        "cold",
        &[Seconds(tutor), Seconds(game), Ratio(tutor / game)],
    );
    Ok(table)
}

pub fn after_an_edit() -> Result<Table> {
    let (clone, hello) = (copy_workspace()?, peer::hello_world()?);
    let mut our_edit = Edit::of_game(&clone.join("chapters/04-slide"))?;
    let mut their_edit = Edit::below(hello.join("src/main.rs"), "loop")?;
    let target = scratch("bench/warm");
    let mut ours = || our_edit.then_time(cargo_build(&clone, &target).arg(PACKAGE));
    let mut theirs = || their_edit.then_time(&mut cargo_build(&hello, &target));
    // The first build of each has its dependencies to compile.
    in_turn(1, &mut ours, &mut theirs)?;
    let (ours, theirs) = in_turn(11, ours, theirs)?;
    Ok(table("after an edit", ours, theirs))
}

fn table(what: &str, ours: f64, theirs: f64) -> Table {
    let mut table = Table::new(&["debug build", "chapter 4", &peer::name(), "ratio"]);
    let figures = [Seconds(ours), Seconds(theirs), Ratio(ours / theirs)];
    table.show(what, &figures);
    table
}

/// The edits are made in a copy, so that an interrupted run leaves none in the author's source.
fn copy_workspace() -> Result<PathBuf> {
    let clone = empty_folder("clone")?;
    for path in files(repository())? {
        write_if_changed(&clone.join(&path), fs::read(repository().join(&path))?)?;
    }
    Ok(clone)
}
