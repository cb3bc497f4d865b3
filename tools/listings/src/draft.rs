//! Writes listings from the difference between two versions of a crate.

use crate::{Files, Hunk, Listing};
use anyhow::{Result, ensure};
use similar::{Algorithm, DiffTag};
use std::hash::Hash;
use std::ops::Range;

/// Hunks share a listing while they change no more lines than this between them.
const MOST_CHANGED_LINES: usize = 25;

/// Listings that turn `old` into `new`, top to bottom in each file.
pub fn draft(old: &Files, new: &Files) -> Result<Vec<Listing>> {
    let size = |hunk: &Hunk| hunk.removed.len() + hunk.added.len();
    let mut listings: Vec<Listing> = Vec::new();
    for hunk in hunks(old, new)? {
        match listings.last_mut() {
            Some(Listing { hunks })
                if hunks.iter().chain([&hunk]).map(size).sum::<usize>() <= MOST_CHANGED_LINES =>
            {
                hunks.push(hunk)
            }
            _ => listings.push(Listing { hunks: vec![hunk] }),
        }
    }
    Ok(listings)
}

fn hunks(old: &Files, new: &Files) -> Result<Vec<Hunk>> {
    let whole = |file: &String, removed: &str, added: &str| Hunk {
        file: file.clone(),
        removed: owned(removed.lines()),
        added: owned(added.lines()),
        ..Hunk::default()
    };
    let deleted = old.iter().filter(|(file, _)| !new.contains_key(*file));
    let mut hunks = Vec::from_iter(deleted.map(|(file, text)| whole(file, text, "")));
    for (file, text) in new {
        let Some(before) = old.get(file) else {
            hunks.push(whole(file, "", text));
            continue;
        };
        let [mut lines, wanted] = [before, text].map(|text| Vec::from_iter(text.lines()));
        for (removed, added) in edits(&lines, &wanted) {
            // Earlier edits have been made, so the file agrees with the new one up to here.
            let (removed, added) = (added.start..added.start + removed.len(), &wanted[added]);
            hunks.push(with_context(file, &lines, removed.clone(), added, (2, 1))?);
            lines.splice(removed, added.iter().copied());
        }
    }
    Ok(hunks)
}

/// Each stretch of `old` that differs, and the stretch of `new` that takes its place.
pub fn edits<T: Hash + Ord>(old: &[T], new: &[T]) -> Vec<(Range<usize>, Range<usize>)> {
    let (mut old_at, mut new_at) = (0, 0);
    let mut edits: Vec<(Range<usize>, Range<usize>)> = Vec::new();
    for op in similar::capture_diff_slices(Algorithm::Patience, old, new) {
        let (old_end, new_end) = (old_at + op.old_range().len(), new_at + op.new_range().len());
        match edits.last_mut() {
            _ if op.tag() == DiffTag::Equal => {}
            Some((removed, added)) if removed.end == old_at => {
                (removed.end, added.end) = (old_end, new_end)
            }
            _ => edits.push((old_at..old_end, new_at..new_end)),
        }
        (old_at, new_at) = (old_end, new_end);
    }
    edits
}

/// One edit as a hunk, with at least this much context, and more until it is found only once.
pub fn with_context(
    file: &str,
    lines: &[&str],
    removed: Range<usize>,
    added: &[&str],
    (above, below): (usize, usize),
) -> Result<Hunk> {
    let mut start = removed.start.saturating_sub(above);
    let mut end = (removed.end + below).min(lines.len());
    loop {
        let hunk = Hunk {
            file: file.to_owned(),
            above: owned(lines[start..removed.start].iter().copied()),
            removed: owned(lines[removed.clone()].iter().copied()),
            added: owned(added.iter().copied()),
            below: owned(lines[removed.end..end].iter().copied()),
            ..Hunk::default()
        };
        if hunk.locate(lines).is_ok() {
            return Ok(hunk);
        }
        ensure!(
            end - start < lines.len(),
            "{file} has no word for a hunk's context to hold"
        );
        (start, end) = (start.saturating_sub(1), (end + 1).min(lines.len()));
    }
}

pub fn owned<'a>(lines: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    lines.into_iter().map(String::from).collect()
}
