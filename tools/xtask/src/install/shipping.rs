//! Follows chapter 9's advice on giving a game to a friend as a program.

use super::workshop::{self, cargo};
use crate::process::{command, output, remove, run, stdout};
use anyhow::{Result, ensure};
use listings::read_text;
use std::env::consts::{ARCH, OS};
use std::fs::File;
use std::process::Command;

pub fn program() -> Result<()> {
    let copy = workshop::copy()?;
    let game = copy.join("my/moon-buggy");
    remove(&game)?;
    run(cargo(&copy, "tutor new moon-buggy")?.env_remove("INSERT_COIN_WORK"))?;
    run(&mut cargo(&game, "tutor ship program")?)?;

    let friend = tempfile::tempdir()?;
    let parcel = File::open(game.join(format!("dist/moon-buggy-{OS}-{ARCH}.zip")))?;
    zip::ZipArchive::new(parcel)?.extract(&friend)?;
    let folder = friend.path().join("moon-buggy");
    let libraries = stdout(&mut command(&folder, "ldd ./moon-buggy"))?;
    ensure!(!libraries.contains("SDL"), "the game loads\n{libraries}");
    let credits = read_text(&folder.join("CREDITS.txt"))?;
    for name in ["==== SDL ====", "rand-", "shared"] {
        ensure!(credits.contains(name), "the credits lack {name}");
    }

    std::fs::write(folder.join("go.play"), "hold right\nuntil score 1")?;
    let mut play = Command::new(folder.join("moon-buggy"));
    play.args([
        "--headless",
        "--script",
        "go.play",
        "--screenshot",
        "go.png",
    ]);
    let printed = workshop::without(&copy, || output(play.current_dir(&folder)))?;
    ensure!(printed.contains("score: 1"), "the game printed\n{printed}");
    let picture = image::open(folder.join("go.png"))?.into_rgb8();
    let has_robot = picture.pixels().any(|pixel| pixel.0 == [63, 123, 255]);
    ensure!(has_robot, "the blue robot is not in the game's picture");
    Ok(())
}
