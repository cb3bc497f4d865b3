//! How far through a chapter a reader's text is, and which listings it lacks.
//!
//! Code is counted as runs of a few tokens, wherever they stand, so files may be arranged at will.

use super::Tokens;
use listings::{Files, Kind, Replay, is_source};
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// How many there are of each run. In a difference, a count may be negative.
type Runs = HashMap<u64, i32, BuildHasherDefault<DefaultHasher>>;

pub struct Position {
    /// What each step of the replay adds and takes away.
    changes: Vec<Runs>,
}

impl Position {
    pub fn in_chapter(replay: &Replay) -> Position {
        let mut files = Files::new();
        let change = |step: &listings::Step| {
            let mut change = Runs::default();
            let Kind::Listing(listing) = &step.block.kind else {
                return change;
            };
            for hunk in listing.hunks.iter().filter(|hunk| is_source(&hunk.file)) {
                let old = files.get(&hunk.file).cloned().unwrap_or_default();
                let _ = hunk.apply(&mut files);
                if hunk.from.is_none() {
                    let [old, new] =
                        unlike_parts(&old, files.get(&hunk.file).map_or("", String::as_str));
                    count(&mut change, &old, -1);
                    count(&mut change, &new, 1);
                }
            }
            change.retain(|_, count| *count != 0);
            change
        };
        Position {
            changes: replay.steps.iter().map(change).collect(),
        }
    }

    /// The index of the first step whose text is as near to the reader's as any.
    pub fn nearest(&self, reader: &Files) -> usize {
        let mut gap = Runs::default();
        reader.values().for_each(|text| count(&mut gap, text, -1));
        let mut distance = 0;
        let distances = self.changes.iter().map(|change| {
            for (run, more) in change {
                let count = gap.entry(*run).or_default();
                distance += (*count + more).abs() - count.abs();
                *count += more;
            }
            distance
        });
        let nearest = distances.enumerate().min_by_key(|(_, distance)| *distance);
        nearest.map_or(0, |(index, _)| index)
    }

    /// The steps up to `last` that the reader has not typed, and the share of `book` that they lack besides.
    pub fn untyped(&self, last: usize, book: &Files, reader: &Files) -> (Vec<usize>, f64) {
        let mut whole = Runs::default();
        book.values().for_each(|text| count(&mut whole, text, 1));
        let mut gap = whole.clone();
        reader.values().for_each(|text| count(&mut gap, text, -1));
        let at = |runs: &Runs, run| runs.get(run).copied().unwrap_or(0);

        let (mut untyped, mut later) = (Vec::new(), Runs::default());
        for (index, change) in self.changes[..=last].iter().enumerate().rev() {
            // Only what no later listing undid can tell.
            let (mut lasting, mut lacking) = (0, 0);
            for (run, &more) in change
                .iter()
                .filter(|&(run, more)| more * at(&later, run) >= 0)
            {
                lasting += more.abs();
                lacking += (at(&gap, run) * more.signum()).clamp(0, more.abs());
            }
            let is_untyped = lasting >= 4 && lacking * 5 >= lasting * 4;
            let (runs, sign) = if is_untyped {
                (&mut gap, -1)
            } else {
                (&mut later, 1)
            };
            change
                .iter()
                .for_each(|(run, more)| *runs.entry(*run).or_default() += sign * more);
            untyped.extend(is_untyped.then_some(index));
        }
        untyped.reverse();
        let size = |runs: &Runs| f64::from(runs.values().map(|count| count.max(&0)).sum::<i32>());
        (untyped, size(&gap) / size(&whole).max(1.0))
    }
}

/// Two texts without the lines that they start and end with alike, but for a few to lean on.
fn unlike_parts(old: &str, new: &str) -> [String; 2] {
    const CONTEXT: usize = 6;
    let [old, new] = [old, new].map(|text| Vec::from_iter(text.lines()));
    let start = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
    let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
    let end = ends.take_while(|(a, b)| a == b).count();
    [old, new].map(|lines| {
        lines[start.saturating_sub(CONTEXT)..lines.len() - end.saturating_sub(CONTEXT)].join("\n")
    })
}

/// Counts each run twice: as it is, and with its names blanked, so that a rename hides only half.
fn count(runs: &mut Runs, text: &str, sign: i32) {
    let hash = |word: &str| BuildHasherDefault::<DefaultHasher>::new().hash_one(word);
    let words = Tokens::of(text).words;
    let exact: Vec<u64> = words.iter().map(|word| hash(word)).collect();
    let blanked = words.iter().zip(&exact).map(|(word, &hash)| {
        if word.starts_with(char::is_alphabetic) {
            1
        } else {
            hash
        }
    });
    for run in exact.windows(3).chain(Vec::from_iter(blanked).windows(4)) {
        let key = run.iter().fold(run.len() as u64, |key, word| {
            key.rotate_left(13).wrapping_mul(31) ^ word
        });
        *runs.entry(key).or_default() += sign;
    }
}

#[test]
fn the_books_own_text_is_placed_and_a_skipped_listing_is_noticed() {
    let book = listings::Book::load(listings::repository()).unwrap();
    let (mut skips, mut noticed) = (0, 0);
    for chapter in book.games() {
        let replay = chapter.replay().unwrap();
        let position = Position::in_chapter(&replay);
        let is_checkpoint = |index: &usize| {
            replay.steps[*index]
                .checkpoint
                .as_ref()
                .is_some_and(|found| !found.number.is_empty())
        };
        for last in (0..replay.steps.len()).filter(is_checkpoint).step_by(3) {
            let (text, place) = (
                listings::source_of(&replay.steps[last].files),
                replay.steps[last].place(),
            );
            assert_eq!(
                listings::source_of(&replay.steps[position.nearest(&text)].files),
                text,
                "{place}"
            );
            assert_eq!(
                position.untyped(last, &text, &text),
                (vec![], 0.0),
                "{place}"
            );

            let Some(skipped) = (0..last).rfind(|&index| !position.changes[index].is_empty())
            else {
                continue;
            };
            let short = listings::source_of(&replay.steps[skipped - 1].files);
            let (untyped, _) = position.untyped(last, &text, &short);
            assert!(
                untyped.is_empty() || untyped == [skipped],
                "{place}: {untyped:?}, not {skipped}"
            );
            (skips, noticed) = (skips + 1, noticed + untyped.len());
        }
    }
    assert_eq!(noticed, skips);
}
