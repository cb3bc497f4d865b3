//! Notices the names that a fix has changed, and changes them in other lines too.

use crate::Files;
use crate::draft::edits;
use std::collections::{BTreeMap, BTreeSet};

/// A word of code, with enough of its surroundings to tell `game.board` from `board::GAP`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Name<'a> {
    word: &'a str,
    follows_dot: bool,
    precedes: Option<&'a str>,
}

pub struct Renames<'a> {
    pub words: BTreeMap<&'a str, &'a str>,
    /// What the fixed crate still says, and so means something else by.
    kept: BTreeSet<Name<'a>>,
}

impl<'a> Renames<'a> {
    pub fn between(old: &'a Files, new: &'a Files) -> Renames<'a> {
        let [old, new] = [old, new].map(|files| {
            let lines = files.values().flat_map(|text| text.lines());
            Vec::from_iter(lines.flat_map(names).map(|(_, name)| name))
        });
        let mut swaps: BTreeMap<(&str, &str), Vec<Name>> = BTreeMap::new();
        for (removed, added) in edits(&old, &new) {
            if removed.len() == added.len() {
                for (was, is) in old[removed].iter().zip(&new[added]) {
                    swaps.entry((was.word, is.word)).or_default().push(*is);
                }
            }
        }
        // A name of ours changes where it is declared and where it is used. `.min` to `.max` does not.
        swaps.retain(|(was, is), names| {
            let is_declared = names.iter().any(|name| !name.follows_dot);
            was != is
                && names.len() > 1
                && is_declared
                && names.iter().any(|name| !old.contains(name))
        });
        Renames {
            words: swaps.into_keys().collect(),
            kept: new.into_iter().collect(),
        }
    }

    /// Renames what it is sure of. Returns an old name that it has left, if there is one.
    pub fn apply(&self, line: &mut String) -> Option<&'a str> {
        let mut left = None;
        for (at, name) in names(&line.clone()).rev() {
            match self.words.get_key_value(name.word) {
                Some((old, _)) if self.kept.contains(&name) => left = Some(*old),
                Some((old, new)) => line.replace_range(at..at + old.len(), new),
                None => {}
            }
        }
        left
    }
}

/// The names on a line, each with its place. Comments have none, and strings only `{these}`.
fn names(line: &str) -> impl DoubleEndedIterator<Item = (usize, Name<'_>)> {
    let is_letter = |c: char| c.is_alphanumeric() || c == '_';
    line.match_indices(is_letter).filter_map(move |(at, _)| {
        let (before, rest) = line.split_at(at);
        if before.ends_with(is_letter) || rest.starts_with(char::is_numeric) {
            return None;
        }
        let (word, after) = rest.split_at(rest.find(|c| !is_letter(c)).unwrap_or(rest.len()));
        let quotes = before
            .replace("\\\"", "")
            .replace("'\"'", "")
            .matches('"')
            .count();
        let is_code = !before.contains("//") && (quotes % 2 == 0 || before.ends_with('{'));
        let follows_dot = before.ends_with('.') && !before.ends_with("..");
        let precedes = ["::", ":", "("]
            .into_iter()
            .find(|mark| after.starts_with(mark));
        is_code.then_some((
            at,
            Name {
                word,
                follows_dot,
                precedes,
            },
        ))
    })
}
