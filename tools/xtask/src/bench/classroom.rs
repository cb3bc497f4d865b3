//! How long `cargo tutor` keeps a reader or an instructor waiting.

use super::table::{Figure::*, Table};
use super::timing::{Edit, cargo_build, empty_folder, in_turn, seconds};
use crate::process::{command, output, remove};
use crate::scratch;
use anyhow::{Context, Result, ensure};
use listings::{Book, paths_under, read_text, repository, write_if_changed};
use std::cell::RefCell;
use std::fs;
use std::process::Command;

const CLASS_SIZE: usize = 100;

/// Through cargo, as people type it. Their crates go under `target`, and not in `my`.
fn tutor(words: &str) -> Command {
    let mut tutor = command(repository(), &format!("cargo tutor {words}"));
    tutor.env("INSERT_COIN_WORK", scratch("bench/my"));
    tutor
}

pub fn check(book: &Book) -> Result<Table> {
    let mut table = Table::new(&["chapter", "`tutor check`", "`cargo build`", "longer by"]);
    for chapter in book.games() {
        let (name, replay) = (&chapter.name, chapter.replay()?);
        let (_, last) = replay
            .numbered()
            .last()
            .context("a chapter has no checkpoint")?;
        let folder = scratch("bench/my").join(name);
        remove(&folder)?;
        output(&mut tutor(&format!("start {name} --at {}", last.number)))?;
        let edit = RefCell::new(Edit::of_game(&folder)?);
        let build = || (edit.borrow_mut()).then_time(&mut command(&folder, "cargo build --quiet"));
        let check = || {
            edit.borrow_mut().save()?;
            seconds(&mut tutor(&format!("check {name}")))
        };
        check()?;
        let (check, build) = in_turn(3, check, build)?;
        let figures = [check, build, check - build].map(Seconds);
        table.show(name, &figures);
    }
    Ok(table)
}

pub fn grade() -> Result<Table> {
    let room = empty_folder("class")?;
    let [assignment, class, csv] = ["week", "class", "grades.csv"].map(|name| room.join(name));
    output(tutor("assign 04-slide --out").arg(&assignment))?;

    let key = assignment.join("key");
    let mut edit = Edit::of_game(&key)?;
    let solution = read_text(&key.join("src/lib.rs"))?;
    for student in 1..=CLASS_SIZE {
        let work = class.join(format!("student-{student}/src"));
        for file in paths_under(&key.join("src"))? {
            write_if_changed(&work.join(&file), fs::read(key.join("src").join(&file))?)?;
        }
        // No two alike, so that none can stand in for another.
        fs::write(work.join("lib.rs"), edit.next_text())?;
    }

    let target = scratch("bench/class-build");
    let mut rebuild = || edit.then_time(&mut cargo_build(&key, &target));
    rebuild()?;
    let mut half = || (0..CLASS_SIZE / 2).map(|_| rebuild()).sum::<Result<f64>>();
    let before = half()?;
    fs::write(key.join("src/lib.rs"), solution)?;
    let mut grade = tutor("grade");
    let ours = seconds(grade.args([&assignment, &class]).arg("--csv").arg(&csv))?;
    let rebuilds = before + half()?;

    let grades = read_text(&csv)?;
    let full_marks = grades.lines().filter(|line| line.contains(",100,100,"));
    ensure!(
        full_marks.count() == CLASS_SIZE,
        "every student should have full marks:\n{grades}"
    );
    let bare = format!("{CLASS_SIZE} rebuilds");
    let mut table = Table::new(&["class", "`tutor grade`", &bare, "ratio"]);
    let figures = [Seconds(ours), Seconds(rebuilds), Ratio(ours / rebuilds)];
    table.show(&format!("{CLASS_SIZE} students"), &figures);
    Ok(table)
}
