//! Measures the games from the inside, for `cargo xtask bench`, which links none of them.
//!
//! The variable `METER` holds a task and a chapter, such as `ticks 04-slide`, because in some
//! tasks the command line belongs to the game. Figures are printed as `label: name=number …`.

mod masher;
mod play;
mod still;
mod usage;

use anyhow::{Context, Result, bail};
use masher::Masher;
use shared::Game;

struct Meter<'a> {
    task: &'a str,
    chapter: &'a str,
    outcome: Option<Result<()>>,
}

impl games::Visitor for Meter<'_> {
    fn visit<G: Game>(&mut self, chapter: &str) {
        if chapter == self.chapter {
            self.outcome = Some(perform::<G>(self.task));
        }
    }
}

fn main() -> Result<()> {
    let wanted = std::env::var("METER").context("this is run by `cargo xtask bench`")?;
    let (task, chapter) = wanted.split_once(' ').context("METER needs two words")?;
    let mut meter = Meter {
        task,
        chapter,
        outcome: None,
    };
    games::visit_all(&mut meter);
    meter
        .outcome
        .context("tests/games lacks this chapter: run `cargo xtask refresh`")?
}

fn perform<G: Game>(task: &str) -> Result<()> {
    match task {
        "ticks" => play::time_ticks::<G>(Masher::of::<G>()),
        "hour" => play::for_an_hour::<G>(Masher::of::<G>()),
        "scripts" => play::write_scripts::<G>(Masher::of::<G>()),
        "replay" => play::replay::<G>(),
        "still" => still::compare::<G>(),
        "still-window" => still::be_the_window::<G>(),
        _ => bail!("there is no task {task}"),
    }
}
