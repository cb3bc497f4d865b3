//! Rounds in which a slip may show.

use anyhow::Result;
use judge::{Cause, Detail, Program, Round, Trace, trace, trace_briefly};
use std::sync::OnceLock;
use tutor::trial::{Difference, Trial, difference};

/// Rounds, and what the right program does in them. It plays them when they are first needed.
pub struct Yardstick<'a> {
    program: &'a Program,
    rounds: Vec<Round>,
    traces: OnceLock<Vec<Trace>>,
    /// Whether a difference in sound counts. A script's conditions cannot hear.
    hears: bool,
}

impl Yardstick<'_> {
    pub fn new(program: &Program, rounds: Vec<Round>, hears: bool) -> Yardstick<'_> {
        Yardstick {
            program,
            rounds,
            traces: OnceLock::new(),
            hears,
        }
    }

    /// A difference, in words and as a short script.
    pub fn proof(&self, mutant: &Program) -> Result<Option<String>> {
        let Some(found) = self.difference(mutant)? else {
            return Ok(None);
        };
        let (book, other) = (&self.program.path, &mutant.path);
        let Difference { round, failure } = Trial { book, other }.shrink(found, usize::MAX)?;
        let script = round.script.replace('\n', "; ");
        Ok(Some(format!("    {}, after: {script}", failure.detail)))
    }

    /// The first that there is. Most show early, so the rounds go in batches.
    pub fn difference(&self, mutant: &Program) -> Result<Option<Difference>> {
        const BATCH: usize = 20;
        let detail = Detail::SomePictures;
        let right = (self.traces)
            .get_or_init(|| trace(&self.program.path, &self.rounds, detail).unwrap_or_default());
        anyhow::ensure!(
            right.len() == self.rounds.len(),
            "the right program did not get through its rounds"
        );
        for (rounds, right) in self.rounds.chunks(BATCH).zip(right.chunks(BATCH)) {
            let (other, _) = trace_briefly(&mutant.path, rounds, detail)?;
            let first = (right.iter().zip(&other).zip(rounds))
                .filter_map(|((right, other), round)| difference(right, other, round))
                .find(|found| {
                    self.hears
                        || found.failure.cause != Cause::Wrong
                        || found.failure.sides.is_some()
                });
            if first.is_some() {
                return Ok(first);
            }
        }
        Ok(None)
    }
}
