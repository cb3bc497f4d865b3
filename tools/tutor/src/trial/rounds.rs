//! The rounds that two versions of a chapter's game are made to play: its scripts, and random ones.

use anyhow::Result;
use fastrand::Rng;
use judge::{Check, Round};
use listings::{Files, Replay, paths_under, read_text};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// About a second of play in a debug build. A slow game sets `package.metadata.tutor.ticks`.
const TICKS: usize = 40_000;
/// A larger level is there to test a limit, and is slow to print.
const MOST_SCRIPT_BYTES: usize = 6000;
const TAIL_TICKS: usize = 90;
const RANDOM_TICKS: usize = 300;

/// One of a chapter's own scripts.
pub struct Script {
    pub check: Check,
    /// How long it runs on the program that it was written for.
    pub ticks: usize,
    /// The place of its checkpoint among the chapter's, from 1. A test has none.
    pub checkpoint: Option<usize>,
}

pub struct Repertoire {
    pub scripts: Vec<Script>,
    /// How many ticks a check may play.
    pub ticks: usize,
    /// Each as the lines that start a script from it.
    levels: BTreeSet<String>,
    refused_levels: Vec<String>,
    /// What the scripts do with keys and mouse, the common things more than once.
    actions: Vec<String>,
}

impl Script {
    /// How long [`Script::input`] runs.
    pub fn length(&self) -> usize {
        self.ticks + usize::from(self.lacks_enter())
    }

    fn lacks_enter(&self) -> bool {
        let script = &self.check.script;
        // A save must come before any key, and a script that has one knows of the title screen.
        let has_save = script.lines().any(|line| line == "save");
        level_of(script).is_none() && !has_save && !script.contains("tap enter")
    }

    /// Its input, without its conditions, and with an Enter for a title screen that it may not know.
    pub fn input(&self) -> String {
        let script = self.check.up_to(None);
        let lines = script
            .lines()
            .filter(|line| !line.starts_with("show") && !line.starts_with("# "));
        let mut lines: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
        if self.lacks_enter() {
            lines.insert(
                usize::from(lines.first().is_some_and(|line| line.starts_with("seed"))),
                "tap enter",
            );
        }
        lines.join("\n") + "\n"
    }
}

impl Repertoire {
    pub fn of(replay: &Replay) -> Result<Repertoire> {
        let chapter = replay.chapter;
        let mut scripts = Vec::new();
        for (step, checkpoint) in replay.numbered().filter(|(_, found)| found.raw.is_none()) {
            let path = chapter
                .checkpoint_folder()
                .join(format!("{}.play", checkpoint.name));
            scripts.push(read_script(&path, "txt", Some(step.checkpoints_reached))?);
        }
        let (mut levels, mut refused_levels) = (BTreeSet::new(), Vec::new());
        let tests = chapter.repository.join("tests").join(&chapter.name);
        for file in BTreeSet::from_iter(paths_under(&tests)?) {
            let path = tests.join(&file);
            if file.ends_with(".play") {
                scripts.push(read_script(&path, "snap", None)?);
            } else if file.ends_with(".level") {
                let level = format!("level\n{}\nend\n", read_text(&path)?.trim_end());
                match file.starts_with("refused/") {
                    true => refused_levels.push(level),
                    false => drop(levels.insert(level)),
                }
            }
        }
        scripts.retain(|script| {
            level_of(&script.check.script).is_none_or(|level| level.len() < MOST_SCRIPT_BYTES)
        });
        levels.extend(
            scripts
                .iter()
                .filter_map(|script| level_of(&script.check.script).map(String::from)),
        );
        levels.retain(|level| level.len() < MOST_SCRIPT_BYTES);

        let manifest = read_text(&chapter.crate_folder().join("Cargo.toml"))?;
        let manifest = toml_span::parse(&manifest)?;
        let ticks = manifest
            .pointer("/package/metadata/tutor/ticks")
            .and_then(|ticks| ticks.as_integer());
        Ok(Repertoire {
            ticks: ticks.map_or(TICKS, |ticks| ticks as usize),
            actions: actions_in(&scripts),
            scripts,
            levels,
            refused_levels,
        })
    }

    /// With an exercise's checks as further scripts, and their keys and levels for random play.
    pub fn with(mut self, checks: &[Check]) -> Repertoire {
        let script = |check: &Check| Script {
            check: check.clone(),
            ticks: RANDOM_TICKS,
            checkpoint: Some(0),
        };
        let scripts: Vec<Script> = checks.iter().map(script).collect();
        self.levels.extend(
            checks
                .iter()
                .filter_map(|check| level_of(&check.script).map(String::from)),
        );
        self.actions.extend(actions_in(&scripts));
        self.scripts.extend(scripts);
        self
    }

    /// Rounds of about `ticks` in all, for the program in `files`. One seed always gives the same.
    pub fn rounds(&self, files: &Files, reached: usize, ticks: usize, seed: u64) -> Vec<Round> {
        let mut rng = Rng::with_seed(seed);
        let loads_levels = files.values().any(|text| text.contains("fn load("));
        let applies = |script: &&Script| loads_levels || level_of(&script.check.script).is_none();
        let mut scripts: Vec<&Script> = self.scripts.iter().filter(applies).collect();
        // The checkpoint's own comes first, and then the shortest, since each has its own rule to try.
        scripts.sort_by_key(|script| (script.checkpoint != Some(reached), script.ticks));

        let (mut rounds, mut inputs, mut spent) = (Vec::new(), BTreeSet::new(), 0);
        for script in scripts {
            let length = script.ticks + TAIL_TICKS.min(ticks / 200);
            let fits = rounds.is_empty() || spent + length < ticks * 2 / 3;
            if fits && inputs.insert(script.input()) {
                let script = script.input() + &self.random_input(&mut rng, TAIL_TICKS);
                rounds.push(Round {
                    script,
                    ticks: length,
                });
                spent += length;
            }
        }
        let mut levels: Vec<&str> = self
            .levels
            .iter()
            .filter(|_| loads_levels)
            .map(String::as_str)
            .collect();
        rng.shuffle(&mut levels);
        let mut levels = levels.into_iter().cycle();
        while spent < ticks {
            // A level is quick to show what it is for, and a new game takes longer.
            let level = (rng.usize(..4) > 0).then(|| levels.next()).flatten();
            let length =
                rng.usize(RANDOM_TICKS / 4..RANDOM_TICKS) * if level.is_some() { 1 } else { 3 };
            let (length, start) = (length.min(ticks / 4), level.unwrap_or("tap enter\n"));
            let script = format!(
                "seed {}\n{start}{}",
                rng.u16(..1000),
                self.random_input(&mut rng, length)
            );
            rounds.push(Round {
                script,
                ticks: length,
            });
            spent += length;
        }
        let refused = self
            .refused_levels
            .iter()
            .filter(|level| loads_levels && level.len() < MOST_SCRIPT_BYTES);
        rounds.extend(refused.map(|level| Round {
            script: format!("seed 0\n{level}"),
            ticks: 0,
        }));
        rounds
    }

    /// A player with a tempo, and a taste for tapping or for holding, of their own.
    fn random_input(&self, rng: &mut Rng, ticks: usize) -> String {
        let (tempo, holding) = ([3, 8, 20, 50, 120][rng.usize(..5)], rng.usize(..4));
        let (mut script, mut held, mut now) = (String::new(), Vec::new(), 0);
        while now < ticks {
            let action = &self.actions[rng.usize(..self.actions.len())];
            if let Some((x, y)) = action.split_once(' ') {
                let [x, y] = [x, y].map(|number| number.parse().unwrap_or(0) + rng.i32(-24..=24));
                script += &format!("{} {x} {y}\n", if rng.bool() { "click" } else { "move" });
            } else if rng.usize(..3) < holding {
                script += &format!("hold {action}\n");
                held.push(action);
            } else {
                script += &format!("tap {action}\n");
            }
            let pause = rng.usize(..=tempo);
            script += &format!("wait {pause}\n");
            while held.len() > rng.usize(..3) {
                script += &format!("release {}\n", held.remove(0));
            }
            now += pause;
        }
        script
    }
}

/// `beside` is the extension of the file that holds what it printed.
fn read_script(path: &Path, beside: &str, checkpoint: Option<usize>) -> Result<Script> {
    let printed = read_text(&path.with_extension(beside)).unwrap_or_default();
    let last = printed.rsplit("-- tick ").next().unwrap_or_default();
    let ticks = last
        .split([':', '\n'])
        .next()
        .and_then(|ticks| ticks.parse().ok());
    Ok(Script {
        check: Check::read(path, false)?,
        ticks: ticks.unwrap_or(0),
        checkpoint,
    })
}

fn level_of(script: &str) -> Option<&str> {
    let start = format!("\n{script}").find("\nlevel\n")?;
    let length = script[start..].find("\nend\n")? + "\nend\n".len();
    Some(&script[start..start + length])
}

/// Keys, and places of the pointer as `X Y`.
fn actions_in(scripts: &[Script]) -> Vec<String> {
    let (mut keys, mut places) = (BTreeMap::from([("enter", 1_usize)]), BTreeSet::new());
    for line in scripts
        .iter()
        .flat_map(|script| script.check.script.lines())
    {
        match line
            .split(" #")
            .next()
            .and_then(|line| line.trim().split_once(' '))
        {
            Some(("tap" | "hold", rest)) => rest
                .split_whitespace()
                .for_each(|key| *keys.entry(key).or_default() += 1),
            Some(("click" | "move", place)) => drop(places.insert(place)),
            _ => {}
        }
    }
    let often = |(key, count): (&str, usize)| vec![key.to_owned(); count.isqrt().min(8)];
    let mut actions: Vec<String> = keys.into_iter().flat_map(often).collect();
    let (count, gap) = (
        actions.len() / 3,
        (places.len() * 3).div_ceil(actions.len()).max(1),
    );
    actions.extend(
        places
            .iter()
            .copied()
            .step_by(gap)
            .cycle()
            .take(count)
            .map(String::from),
    );
    actions
}
