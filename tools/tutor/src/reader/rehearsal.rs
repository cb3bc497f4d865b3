//! Tries the functions that a reader wrote in the finished game, where cases come up that an early one lacks.

use super::comparison::Comparison;
use super::opponent::Opponent;
use crate::catalog::Manifest;
use crate::text::{Written, transplant};
use crate::trial::{Difference, Repertoire, Trial};
use anyhow::Result;
use judge::Detail;
use listings::{Files, Replay, source_of, write_if_changed};

pub enum Rehearsal<'c> {
    Sound,
    /// These do not compile there, or lean on changes of the reader's own.
    Untried(Vec<&'c Written>),
    Fault(&'c Written, Difference),
}

pub fn rehearse<'c>(
    at: &'c Comparison,
    replay: &Replay,
    repertoire: &Repertoire,
    manifest: &Manifest,
) -> Result<Rehearsal<'c>> {
    let finished = source_of(&replay.files);
    if source_of(&at.step.files) == finished {
        return Ok(Rehearsal::Sound);
    }
    let lay_out = |files: &Files| {
        let Manifest {
            name, optimised, ..
        } = manifest;
        Opponent::lay_out(replay.chapter, files, name, *optimised, false)
    };
    let (text, mut untried) = (at.as_written(), Vec::new());
    for written in at.written.iter().rev() {
        let Some(files) = transplant(&written.yours, &text, &finished) else {
            continue;
        };
        let understudy = lay_out(&files)?;
        if understudy.proof().exists() {
            continue;
        }
        let (Ok(book), Ok(other)) = (lay_out(&finished)?.build()?, understudy.build()?) else {
            untried.push(written);
            continue;
        };
        let trial = Trial {
            book: &book,
            other: &other,
        };
        let rounds = repertoire.rounds(&finished, replay.numbered().count(), repertoire.ticks, 0);
        let bout = trial.play(&rounds, Detail::SomePictures)?;
        match bout.difference {
            None if bout.finished < rounds.len() => untried.push(written),
            None => write_if_changed(&understudy.proof(), "")?,
            Some(_) if at.reference.is_changed => untried.push(written),
            Some(difference) => {
                let shortest = trial.shrink(difference, repertoire.ticks / 2)?;
                return Ok(Rehearsal::Fault(written, shortest));
            }
        }
    }
    Ok(match untried.is_empty() {
        true => Rehearsal::Sound,
        false => Rehearsal::Untried(untried),
    })
}
