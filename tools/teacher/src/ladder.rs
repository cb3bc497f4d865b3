//! A chapter's checks: for each checkpoint, rounds that it and every later one pass, and no earlier one.
//!
//! A round's answers are the states in which the book's own versions end it. Where it can, an answer
//! leaves open whatever chance decides, so that a student may draw their random numbers another way.
//! A checkpoint that changes only the drawing is reached by drawing anything but what came before.

use crate::task::Draft;
use anyhow::{Result, anyhow};
use judge::{Check, Compiler, Detail, Program, Round, State, Trace, trace};
use listings::{Checkpoint, Replay, Step};
use rayon::prelude::*;
use tutor::catalog;
use tutor::trial::{Repertoire, Script, cut};

/// A short round is tried under the most, so that even one chance in twenty turns up.
const SEEDS: (usize, usize) = (32, 128);
/// After this long, chance has touched everything.
const MOST_OPEN_TICKS: usize = 700;
const MOST_CHECKS_A_CHECKPOINT: usize = 8;

/// The book's game at one checkpoint.
struct Version {
    place: usize,
    number: String,
    page: String,
    program: Program,
}

/// A round, and its first and last state in each version that can play it.
struct Rung {
    round: Round,
    ends: Vec<Option<[State; 2]>>,
    drawings: Vec<String>,
}

struct Ladder {
    versions: Vec<Version>,
    /// The versions that the task asks for, by index.
    task: std::ops::Range<usize>,
}

/// Each check with the numbers of its checkpoints, for those after the place `from` and up to `to`.
pub fn checks(
    replay: &Replay,
    draft: &Draft,
    (from, to): (usize, usize),
    compiler: &Compiler,
) -> Result<Vec<(Vec<String>, Check)>> {
    let ladder = Ladder::build(replay, draft, (from, to), compiler)?;
    let mut scripts = Repertoire::of(replay)?.scripts;
    scripts.retain(|script| {
        script
            .checkpoint
            .is_none_or(|place| (from + 1..=to).contains(&place))
    });
    let found = scripts.par_iter().map(|script| ladder.rungs_from(script));
    let mut found: Vec<_> = found
        .collect::<Result<Vec<_>>>()?
        .into_iter()
        .flatten()
        .collect();
    found.sort_by_key(|(index, ..)| *index);

    // A checkpoint with no round of its own is reached along with the last that has one.
    let with_rounds: Vec<usize> = found.iter().map(|(index, ..)| *index).collect();
    let along_with = |index| {
        let owner = |other: usize| {
            with_rounds
                .iter()
                .rfind(|&&own| own <= other)
                .or(with_rounds.first())
        };
        let others = ladder
            .task
            .clone()
            .filter(|&other| owner(other) == Some(&index));
        Vec::from_iter(others.map(|other| ladder.versions[other].number.clone()))
    };
    let mut checks: Vec<(Vec<String>, Check)> = Vec::new();
    for (index, round, expected) in found {
        let Version { number, page, .. } = &ladder.versions[index];
        let earlier: Vec<_> = checks
            .iter()
            .filter(|(of, _)| of.contains(number))
            .collect();
        let count = earlier.len();
        if count == MOST_CHECKS_A_CHECKPOINT
            || earlier
                .iter()
                .any(|(_, check)| check.expected.as_ref() == Some(&expected))
        {
            continue;
        }
        let (suffix, what) = match count {
            0 => (String::new(), "it plays as the book's does".to_owned()),
            _ => (format!("-{}", count + 1), format!("hidden round {count}")),
        };
        let check = Check {
            name: format!("checkpoint-{number:0>2}{suffix}"),
            script: format!(
                "# Checkpoint {number}, in \"{page}\": {what}.\n\n{}",
                round.script
            ),
            expected: Some(expected),
            hidden: count > 0,
        };
        checks.push((along_with(index), check));
    }
    Ok(checks)
}

impl Ladder {
    fn build(
        replay: &Replay,
        draft: &Draft,
        (from, to): (usize, usize),
        compiler: &Compiler,
    ) -> Result<Ladder> {
        let is_wanted = |(step, found): &(&Step, &Checkpoint)| {
            found.raw.is_none() && step.checkpoints_reached >= from
        };
        let sources = replay.numbered().filter(is_wanted).map(|(step, found)| {
            (
                step.checkpoints_reached,
                found.number.clone(),
                step.page.title().to_owned(),
                catalog::program(&step.files),
            )
        });
        let compile = |(place, number, page, source)| {
            let program = draft
                .compile(&source, compiler)?
                .map_err(|why| anyhow!(why))?;
            Ok(Version {
                place,
                number,
                page,
                program,
            })
        };
        let versions: Vec<Version> = Vec::from_iter(sources)
            .into_par_iter()
            .map(compile)
            .collect::<Result<_>>()?;
        let [start, end] =
            [from, to].map(|last| versions.partition_point(|version| version.place <= last));
        Ok(Ladder {
            versions,
            task: start..end,
        })
    }

    /// The checks that a script gives: the index of the version that each is for, its round and its answers.
    fn rungs_from(&self, script: &Script) -> Result<Vec<(usize, Round, String)>> {
        let Some((home, recording)) = self.home_of(script)? else {
            return Ok(Vec::new());
        };
        let whole = script.length();
        // The shorter a round is, the fewer slips it touches. Its twin keeps a printed answer from paying.
        let (_, input) = recording
            .split_once("seed ")
            .and_then(|(_, rest)| rest.split_once('\n'))
            .unwrap_or_default();
        let families = match script.checkpoint {
            Some(_) => vec![
                (recording.clone(), vec![whole / 32, whole / 6, whole]),
                (
                    format!("seed 1984\n{input}"),
                    vec![whole.min(MOST_OPEN_TICKS / 2) + 45],
                ),
            ],
            None => vec![(recording.clone(), vec![whole])],
        };
        let mut found = Vec::new();
        for (recording, lengths) in families {
            let lengths = lengths.into_iter().filter(|&ticks| ticks >= 60.min(whole));
            let rungs = self.play(lengths.map(|ticks| cut(&recording, ticks)).collect())?;
            // A checkpoint's own script may be for its drawing. Any other round waits for a change of rules.
            let by_drawing =
                (script.checkpoint.is_some() && found.is_empty()).then_some((home, true));
            let later = (home + 1..self.task.end).map(|index| (index, false));
            'family: for (index, sees) in [(home, false)].into_iter().chain(by_drawing).chain(later)
            {
                for rung in &rungs {
                    if let Some(answers) = self.answers(rung, index, sees)? {
                        found.push((index, rung.round.clone(), answers));
                        break 'family;
                    }
                }
            }
        }
        Ok(found)
    }

    /// The first version that a script holds for, and the input that it gives there.
    /// A test that the starter already meets, or that the task does not ask for, has none.
    fn home_of(&self, script: &Script) -> Result<Option<(usize, String)>> {
        let round = Round {
            script: script
                .checkpoint
                .map_or(script.check.script.clone(), |_| script.input()),
            ticks: script.length() + usize::from(script.checkpoint.is_none()),
        };
        for (index, version) in self.versions[..self.task.end].iter().enumerate() {
            if script.checkpoint.is_none_or(|place| place == version.place) {
                let played = trace(
                    &version.program.path,
                    std::slice::from_ref(&round),
                    Detail::FirstAndLast,
                )?;
                if let Some(Trace { recording, .. }) =
                    played.into_iter().find(|trace| trace.mishap.is_none())
                {
                    return Ok(self.task.contains(&index).then_some((index, recording)));
                }
            }
        }
        Ok(None)
    }

    fn play(&self, rounds: Vec<Round>) -> Result<Vec<Rung>> {
        let traces = self
            .versions
            .iter()
            .map(|version| trace(&version.program.path, &rounds, Detail::FirstAndLast));
        let traces = traces.collect::<Result<Vec<_>>>()?;
        let ends = |n: usize| traces.iter().map(|all| all.get(n)?.ends()).collect();
        let drawings = |n: usize| {
            traces
                .iter()
                .map(|all| all.get(n).map_or("", Trace::drawing).to_owned())
                .collect()
        };
        Ok(rounds
            .into_iter()
            .enumerate()
            .map(|(n, round)| Rung {
                round,
                ends: ends(n),
                drawings: drawings(n),
            })
            .collect())
    }

    /// Answers that every version from `first` on meets, if there are any that nothing earlier does.
    fn answers(&self, rung: &Rung, first: usize, sees: bool) -> Result<Option<String>> {
        let Some(later) = rung.ends[first..]
            .iter()
            .map(Option::as_ref)
            .collect::<Option<Vec<_>>>()
        else {
            return Ok(None);
        };
        // The drawings of the earlier versions that would meet an answer.
        let rivals = |answer: &State| {
            let meets = |index: &usize| {
                rung.ends[*index]
                    .as_ref()
                    .is_some_and(|[_, end]| answer.objection(end).is_none())
            };
            Vec::from_iter((0..first).filter(meets).map(|index| &*rung.drawings[index]))
        };
        // Nor may it do to print a game's first state, and never move.
        let needs_play = |answer: &State| {
            rung.ends
                .iter()
                .flatten()
                .all(|[start, end]| start == end || answer.objection(start).is_some())
        };
        let condition =
            |answer: &State, index: usize| match (rivals(answer), &*rung.drawings[index]) {
                (rivals, _) if needs_play(answer) && rivals.is_empty() => Some(String::new()),
                (rivals, own) if !sees || rivals.contains(&own) => None,
                (rivals, _) if needs_play(answer) => {
                    Some(format!("{} {}\n", Check::DRAWS_NOT, rivals.join(" ")))
                }
                (_, own) => Some(format!("{} {own}\n", Check::DRAWS)),
            };
        if (first..)
            .zip(&later)
            .any(|(index, [_, end])| condition(end, index).is_none())
        {
            return Ok(None);
        }

        let mut answers: Vec<(String, State)> = Vec::new();
        for (index, [_, end]) in (first..).zip(later) {
            let exact = condition(end, index).unwrap_or_default();
            let is_likely = [first, self.task.end - 1, self.versions.len() - 1].contains(&index);
            let open = match is_likely && rung.round.ticks <= MOST_OPEN_TICKS {
                true => self.whatever_the_seed(&rung.round, index, end)?,
                false => None,
            };
            let answer = open
                .filter(|open| condition(open, index).as_ref() == Some(&exact))
                .unwrap_or(end.clone());
            if !answers
                .iter()
                .any(|(when, known)| *when == exact && known.objection(&answer).is_none())
            {
                answers.push((exact, answer));
            }
        }
        let printed = answers
            .iter()
            .map(|(when, answer)| format!("{when}-- tick {}\n{answer}", rung.round.ticks));
        Ok(Some(Vec::from_iter(printed).join(Check::OR)))
    }

    /// What a version's last state has in common under many seeds.
    fn whatever_the_seed(&self, round: &Round, index: usize, end: &State) -> Result<Option<State>> {
        let (_, input) = round.script.split_once('\n').unwrap_or_default();
        let seeded = |seed| Round {
            script: format!("seed {seed}\n{input}"),
            ticks: round.ticks,
        };
        let common = |known: &State, seeds: std::ops::Range<usize>| {
            let traces = trace(
                &self.versions[index].program.path,
                &Vec::from_iter(seeds.map(seeded)),
                Detail::FirstAndLast,
            )?;
            anyhow::Ok(traces.iter().try_fold(known.clone(), |known, trace| {
                Some(known.common(&trace.ends()?[1]))
            }))
        };
        let seeds = (8000 / (round.ticks + 1)).clamp(SEEDS.0, SEEDS.1);
        let Some(few) = common(end, 0..seeds / 8)?.filter(|few| *few != end.common(end)) else {
            return Ok(None);
        };
        let Some(half) = common(&few, seeds / 8..seeds / 2)? else {
            return Ok(None);
        };
        // While more seeds still open more cells, no cell of the floor is sure to stay empty.
        let all = common(&half, seeds / 2..seeds)?;
        Ok(all.map(|all| {
            if all == half {
                all
            } else {
                all.without_floor()
            }
        }))
    }
}
