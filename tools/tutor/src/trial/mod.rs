//! Plays a program against the book's, and finds the shortest round in which they part.

mod rounds;
mod shrink;

pub use rounds::{Repertoire, Script};
pub use shrink::{cut, shown_at};

use anyhow::{Result, ensure};
use judge::{Cause, Detail, Failure, Parting, Round, Trace, trace, trace_briefly};
use std::path::Path;
use std::thread;

pub struct Trial<'a> {
    pub book: &'a Path,
    pub other: &'a Path,
}

/// A round that ends on the tick at which two games part.
pub struct Difference {
    pub round: Round,
    pub failure: Failure,
}

pub struct Bout {
    /// The earliest in any round.
    pub difference: Option<Difference>,
    /// How many rounds the other program finished. One that crawls is not waited for.
    pub finished: usize,
}

impl Trial<'_> {
    pub fn play(&self, rounds: &[Round], detail: Detail) -> Result<Bout> {
        let (book, other) = thread::scope(|scope| {
            let book = scope.spawn(|| trace(self.book, rounds, detail));
            let other = trace_briefly(self.other, rounds, detail);
            (book.join().expect("tracing does not panic"), other)
        });
        let (book, (other, finished)) = (book?, other?);
        ensure!(
            book.len() == rounds.len(),
            "the book's own game did not get through its rounds"
        );
        let difference = (book.iter().zip(&other).zip(rounds))
            .filter_map(|((book, other), round)| difference(book, other, round))
            .min_by_key(|found| (found.round.ticks, found.round.script.len()));
        Ok(Bout {
            difference,
            finished,
        })
    }
}

pub fn difference(book: &Trace, other: &Trace, round: &Round) -> Option<Difference> {
    // A round of no ticks is there to see that its level is refused.
    if round.ticks == 0 && book.is_refused() && !other.is_refused() {
        let failure = other.mishap.clone().unwrap_or(Failure::new(
            Cause::Wrong,
            "your game loads this level, and the book's refuses it",
        ));
        return Some(Difference {
            round: round.clone(),
            failure,
        });
    }
    let Parting { tick, failure } = book.parting(other)?;
    // A game that dies has not written its last few ticks.
    let unwritten = if other.recording.is_empty() && tick > 0 {
        Detail::SomePictures as usize
    } else {
        0
    };
    Some(Difference {
        round: cut(&book.recording, tick + unwritten),
        failure,
    })
}
