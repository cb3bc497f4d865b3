//! Takes out of a round whatever is not needed to show a difference.

use super::{Difference, Trial};
use anyhow::Result;
use judge::{Cause, Detail, Round};
use std::time::{Duration, Instant};

/// Shrinking stops after about this many ticks of play, which is a fraction of a second.
const MOST_TICKS: usize = 12_000;
const MOST_PASSES: usize = 16;
/// Only a game that a slip has slowed to a crawl takes this long.
const MOST_TIME: Duration = Duration::from_secs(10);

impl Trial<'_> {
    /// The same difference, or a smaller one, at the very tick that it first shows.
    pub fn shrink(&self, mut found: Difference, ticks_allowed: usize) -> Result<Difference> {
        // Each try of a game that hangs would take seconds.
        if found.failure.is_endless() || found.failure.cause == Cause::Crash {
            return Ok(found);
        }
        let mut left = MOST_TICKS.min(ticks_allowed);
        let mut stretch = usize::MAX;
        let began = Instant::now();
        for _ in (0..MOST_PASSES).take_while(|_| began.elapsed() < MOST_TIME) {
            let (start, lines) = split(&found.round.script);
            stretch = stretch.min(lines.len().div_ceil(2));
            let mut tries = simpler(start, &lines, stretch.max(1));
            tries.truncate(left / (2 * found.round.ticks + 20));
            left -= left.min(tries.iter().map(|round| round.ticks + 10).sum());
            let smaller = match tries.is_empty() {
                true => None,
                false => self.play(&tries, Detail::SomePictures)?.difference,
            };
            match smaller
                .filter(|smaller| size(smaller) < size(&found) && !smaller.failure.is_endless())
            {
                Some(smaller) => found = smaller,
                None if stretch > 1 => stretch /= 2,
                None => break,
            }
        }
        let exact = self.play(std::slice::from_ref(&found.round), Detail::EveryPicture)?;
        Ok(exact.difference.unwrap_or(found))
    }
}

fn size(difference: &Difference) -> (usize, usize) {
    (
        difference.round.script.lines().count(),
        difference.round.ticks,
    )
}

/// The round without each stretch of lines in turn, and without only the keys in that stretch.
fn simpler(start: &str, lines: &[&str], stretch: usize) -> Vec<Round> {
    let whole: usize = lines.iter().map(|line| ticks_of(line)).sum();
    let mut rounds: Vec<Round> = Vec::new();
    for (n, dropped) in lines.chunks(stretch).enumerate() {
        let pause = format!(
            "wait {}",
            dropped.iter().map(|line| ticks_of(line)).sum::<usize>()
        );
        for instead in ["", &pause] {
            let kept = [
                &lines[..n * stretch],
                &[instead],
                &lines[n * stretch + dropped.len()..],
            ];
            let round = cut(&(start.to_owned() + &kept.concat().join("\n")), whole);
            rounds.extend((!rounds.contains(&round)).then_some(round));
        }
    }
    rounds
}

/// A recording, made to last exactly so many ticks, with its waits run together.
pub fn cut(recording: &str, ticks: usize) -> Round {
    let (start, lines) = split(recording);
    let (mut script, mut now, mut written) = (start.to_owned(), 0, 0);
    for line in lines.into_iter().chain([""]) {
        let is_last = line.is_empty() || now >= ticks;
        if is_last || !line.starts_with("wait ") {
            let until = if is_last { ticks } else { now };
            script.extend((until > written).then(|| format!("wait {}\n", until - written)));
            if is_last {
                break;
            }
            script += &format!("{line}\n");
            written = now + ticks_of(line);
        }
        now += ticks_of(line);
    }
    Round { script, ticks }
}

/// A recorded round's script, with a `show` after so many ticks.
pub fn shown_at(round: &Round, tick: usize) -> String {
    let (_, lines) = split(&round.script);
    let (mut script, mut now) = (cut(&round.script, tick).script + "show\n", 0);
    for line in lines {
        let end = now + ticks_of(line);
        if now >= tick {
            script += &format!("{line}\n");
        } else if end > tick {
            script += &format!("wait {}\n", end - tick);
        }
        now = end;
    }
    script
}

/// A recording's seed, level and save, and then its input.
fn split(recording: &str) -> (&str, Vec<&str>) {
    let seed = recording.find("seed ").unwrap_or(0);
    let input = match recording.rfind("\nend\n") {
        Some(end) => end + "\nend\n".len(),
        None => recording[seed..]
            .find('\n')
            .map_or(seed, |end| seed + end + 1),
    };
    let lines = recording[input..].lines().filter(|line| !line.is_empty());
    (&recording[seed..input], lines.collect())
}

fn ticks_of(line: &str) -> usize {
    match line.split_once(' ') {
        Some(("wait", ticks)) => ticks.parse().unwrap_or(0),
        Some(("tap" | "type", _)) => 1,
        _ => 0,
    }
}

#[test]
fn a_recording_keeps_its_level_and_its_save() {
    let start = "seed 1\nlevel\n@.\nend\nsave\nbest: 3\nend\n";
    assert_eq!(cut(&format!("{start}tap up\n"), 0).script, start);
}

#[test]
fn a_recording_is_cut_or_stretched_to_the_tick() {
    let recording = "# A round.\nseed 1\nwait 2\nwait 3\ntap up\nhold a\nwait 9\n";
    let at = |ticks| cut(recording, ticks).script;
    assert_eq!(at(0), "seed 1\n");
    assert_eq!(at(4), "seed 1\nwait 4\n");
    assert_eq!(at(6), "seed 1\nwait 5\ntap up\n");
    assert_eq!(at(20), "seed 1\nwait 5\ntap up\nhold a\nwait 14\n");
    assert_eq!(
        shown_at(&cut(recording, 8), 2),
        "seed 1\nwait 2\nshow\nwait 3\ntap up\nhold a\nwait 2\n"
    );
}
