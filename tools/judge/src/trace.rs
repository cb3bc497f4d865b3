//! Has a game play many rounds in one run, and finds the first tick at which two games part.
//!
//! The program reads rounds from its standard input, each as `TICKS PERIOD`, a script, and `\x1d`.
//! Into the file that `INSERT_COIN_TRACE` names it writes, for each tick from 0, a line about its
//! sound and its save, its state, and `\x1e`. Only every PERIODth state has its picture, and with a PERIOD of 0
//! only the first and last are written, under a digest of their drawing. Then come `\x1f`, why it stopped early if it did, `\x1f`,
//! the round's recording, and `\x1d`.

use crate::limits::{self, Ending, Limits};
use crate::{Cause, Failure, State};
use anyhow::Result;
use std::fs;
use std::path::Path;

/// The program itself gives up on a tick that does not end, so this is only for a slow machine.
const MOST_SECONDS: u64 = 600;
/// How long a game that crawls is played. One that is stuck gives up well before.
const CRAWL_SECONDS: u64 = 20;
const MOST_FILE_MEGABYTES: u64 = 2048;

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    /// With its level written in place.
    pub script: String,
    /// It lasts exactly this long, whether the script is shorter or longer.
    pub ticks: usize,
}

#[derive(Clone, Copy)]
pub enum Detail {
    FirstAndLast = 0,
    EveryPicture = 1,
    /// The fields of every tick, and now and then the picture, which is slow to print.
    SomePictures = 17,
}

#[derive(Default)]
pub struct Trace {
    moments: String,
    /// Why it ended before its time: a refused level, an unmet `expect`, a panic or worse.
    pub mishap: Option<Failure>,
    /// The input that it got, as a script with no conditions. Empty if the program died.
    pub recording: String,
}

/// Where a game first departs from another.
pub struct Parting {
    pub tick: usize,
    pub failure: Failure,
}

/// A trace for each round, up to one in which the program dies. None if it cannot be traced.
pub fn trace(program: &Path, rounds: &[Round], detail: Detail) -> Result<Vec<Trace>> {
    Ok(trace_for(MOST_SECONDS, program, rounds, detail)?.0)
}

/// Like [`trace`], for a game that a slip may have slowed to a crawl. Also says how many rounds it finished.
pub fn trace_briefly(
    program: &Path,
    rounds: &[Round],
    detail: Detail,
) -> Result<(Vec<Trace>, usize)> {
    glance(CRAWL_SECONDS, program, rounds, detail)
}

/// Running out of this time is no fault: the last trace is only shorter than it would have been.
fn glance(
    seconds: u64,
    program: &Path,
    rounds: &[Round],
    detail: Detail,
) -> Result<(Vec<Trace>, usize)> {
    let (mut traces, ending) = trace_for(seconds, program, rounds, detail)?;
    if ending == Ending::TimedOut {
        traces.pop_if(|last| last.moments.is_empty());
        if let Some(last) = traces.last_mut() {
            last.mishap.take_if(|mishap| mishap.cause == Cause::Timeout);
        }
    }
    let is_cut_short = |trace: &&Trace| trace.mishap.is_none() && trace.recording.is_empty();
    let finished = traces.len() - traces.iter().filter(is_cut_short).count();
    Ok((traces, finished))
}

fn trace_for(
    seconds: u64,
    program: &Path,
    rounds: &[Round],
    detail: Detail,
) -> Result<(Vec<Trace>, Ending)> {
    let limits = Limits {
        seconds,
        ..Limits::CHECK
    };
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("trace");
    let heading = |round: &Round| format!("{} {}\n{}\x1d", round.ticks, detail as u8, round.script);
    let input: String = rounds.iter().map(heading).collect();
    let job = limits::Job {
        program,
        folder: folder.path(),
        sandbox: None,
    };
    let mut command = limits::game(job, limits, MOST_FILE_MEGABYTES);
    let ending = limits::run_deaf(command.env("INSERT_COIN_TRACE", &file), &input, limits)?;
    let Ok(written) = fs::read(file) else {
        return Ok((Vec::new(), ending));
    };
    let read = |text: &str| {
        let mut parts = text.splitn(3, '\x1f');
        let moments = parts.next().unwrap_or_default().to_owned();
        let mishap = match (parts.next(), &ending) {
            (Some(""), _) => None,
            (Some(cause), _) if cause.starts_with("It panicked") => {
                Some(Failure::new(Cause::Panic, cause))
            }
            (Some(cause), _) => Some(Failure::new(
                Cause::Wrong,
                format!("It stops with an error: {cause}"),
            )),
            (None, Ending::TimedOut | Ending::Exited(Some(3))) => Some(Failure::new(
                Cause::Timeout,
                "It gets stuck. Is there a loop that never ends?",
            )),
            (None, _) => Some(Failure::new(
                Cause::Crash,
                "It ends abruptly. Does a list grow, or a function call itself, for ever?",
            )),
        };
        let recording = parts.next().unwrap_or_default().to_owned();
        Trace {
            moments,
            mishap,
            recording,
        }
    };
    let written = String::from_utf8_lossy(&written);
    let traces = written.split('\x1d').take(rounds.len()).map(read).collect();
    Ok((traces, ending))
}

impl Trace {
    /// The first state and the last, unless it ended early.
    pub fn ends(&self) -> Option<[State; 2]> {
        let ends = [self.moments().next()?, self.moments().last()?];
        self.mishap
            .is_none()
            .then(|| ends.map(|(_, state)| State::parse(state)))
    }

    /// With [`Detail::FirstAndLast`], a digest of what it drew last.
    pub fn drawing(&self) -> &str {
        self.moments().last().map_or("", |(digest, _)| digest)
    }

    /// Whether the game would not start the round, and said why. To panic is not to refuse.
    pub fn is_refused(&self) -> bool {
        let is_error = |mishap: &Failure| mishap.cause == Cause::Wrong;
        self.moments.is_empty() && self.mishap.as_ref().is_some_and(is_error)
    }

    /// Where `other` first fails to do as this did. Past a mishap of this one's, nothing is asked.
    pub fn parting(&self, other: &Trace) -> Option<Parting> {
        if self.moments == other.moments {
            return None;
        }
        let mut theirs = other.moments();
        self.moments()
            .enumerate()
            .find_map(|(tick, (sound, state))| {
                let failure = match theirs.next() {
                    Some(same) if same == (sound, state) => None,
                    Some((their_sound, theirs)) => {
                        let [wanted, actual] = [state, theirs].map(State::parse);
                        let objection = wanted
                            .objection(&actual)
                            .map(|why| Failure::of_state(why, &wanted, &actual));
                        objection.or_else(|| {
                            (sound != their_sound).then(|| {
                                Failure::new(Cause::Wrong, unseen_difference(sound, their_sound))
                            })
                        })
                    }
                    None => other.mishap.clone(),
                };
                failure.map(|failure| Parting { tick, failure })
            })
    }

    fn moments(&self) -> impl Iterator<Item = (&str, &str)> {
        let whole = self.moments.split_inclusive('\x1e');
        whole.filter_map(|moment| moment.strip_suffix('\x1e')?.split_once('\n'))
    }
}

fn unseen_difference(wanted: &str, actual: &str) -> String {
    let [(wanted, wanted_save), (actual, save)] =
        [wanted, actual].map(|line| line.split_once('\t').unwrap_or((line, "")));
    if wanted == actual {
        let [wanted, actual] = [wanted_save, save].map(|save| match save {
            "" => "nothing".to_owned(),
            _ => format!("`{}`", save.replace('\t', "`, `")),
        });
        return format!("the book's game saves {wanted}, and yours {actual}");
    }
    let words = match [wanted, actual].map(|line| line.split(' ').next()) {
        [wanted, actual] if wanted == actual => "the music is not the book's",
        [_, Some("0")] => "the book's game plays a sound, and yours does not",
        [Some("0"), _] => "your game plays a sound, and the book's does not",
        _ => "your game plays another sound than the book's",
    };
    words.to_owned()
}

#[cfg(unix)]
#[test]
fn a_game_that_crawls_is_judged_on_what_it_has_done() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("game");
    let script = "#!/bin/sh\nprintf '0 0\\nx: 1\\036' > $INSERT_COIN_TRACE\nsleep 60\n";
    fs::write(&program, script).unwrap();
    fs::set_permissions(&program, fs::Permissions::from_mode(0o755)).unwrap();
    let rounds = [Round {
        script: String::new(),
        ticks: 1,
    }];
    let (played, finished) = glance(2, &program, &rounds, Detail::EveryPicture).unwrap();
    assert_eq!(finished, 0);
    let parting = |first: u8| {
        let book = Trace {
            moments: format!("0 0\nx: {first}\x1e0 0\nx: 5\x1e"),
            ..Trace::default()
        };
        book.parting(&played[0])
            .map(|it| (it.tick, it.failure.cause))
    };
    assert_eq!([parting(1), parting(2)], [None, Some((0, Cause::Wrong))]);
}
