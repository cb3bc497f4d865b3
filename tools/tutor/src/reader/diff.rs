//! Shows where a reader's text departs from the book's, and which listing each place came from.

use super::Desk;
use super::tokens::Tokens;
use anyhow::{Context, Result};
use console::style;
use listings::{Checkpoint, Files, Replay, Step, is_source};
use similar::DiffTag;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

const MOST_LINES_SHOWN: usize = 12;

/// Lines of the book's file and of the reader's that do not agree.
struct Place {
    book: Range<usize>,
    reader: Range<usize>,
}

/// For an exercise, it shows what the reader has changed.
pub fn diff(desk: &Desk, at: Option<&str>) -> Result<bool> {
    let replay = desk.subject.chapter.replay()?;
    if let Some(exercise) = desk.subject.exercise {
        let mut starter = exercise.starter(&replay.files)?;
        starter.retain(|path, _| path.starts_with("src/"));
        let count = show_places(&starter, &desk.text()?, "the starter", &|_, _| {
            String::new()
        });
        say!("Places in which you have changed the starter: {count}.");
        return Ok(true);
    }

    let (step, Checkpoint { number, .. }) = chosen_checkpoint(desk, &replay, at)?;
    let origin = |path: &str, line| match replay.origin(step.checkpoints_reached, path, line) {
        Some(origin) => format!(
            "listing {} of \"{}\", {} ({})",
            origin.listing,
            origin.page.title(),
            origin.words,
            origin.page.place(origin.line)
        ),
        None => "not in the book".to_owned(),
    };
    match show_places(&step.files, &desk.text()?, "the book", &origin) {
        0 => say!("Your text is the book's at checkpoint {number}, formatting and comments aside."),
        count => {
            say!("Places in which your text departs from checkpoint {number}: {count}.");
            return Ok(false);
        }
    }
    Ok(true)
}

/// The checkpoint that was asked for, or else the one that the reader's text is nearest to.
pub fn chosen_checkpoint<'r, 'a>(
    desk: &Desk,
    replay: &'r Replay<'a>,
    at: Option<&str>,
) -> Result<(&'r Step<'a>, &'r Checkpoint)> {
    if let Some(at) = at {
        return replay.find(at);
    }
    let text = desk.text()?;
    replay
        .numbered()
        .min_by_key(|(step, _)| distance(&step.files, &text))
        .context("the chapter has no checkpoint")
}

/// How many pieces of code one side has and the other has not. Rough, but quick.
fn distance(book: &Files, reader: &Files) -> u32 {
    let mut balance: HashMap<(&str, String), i32> = HashMap::new();
    for (files, sign) in [(book, 1), (reader, -1)] {
        for (path, text) in files.iter().filter(|(path, _)| is_source(path)) {
            let code = text.lines().flat_map(|line| {
                line.split("//")
                    .next()
                    .unwrap_or_default()
                    .split_whitespace()
            });
            for piece in code.collect::<String>().split([';', '{', '}', ',', '(']) {
                *balance.entry((path, piece.to_owned())).or_default() += sign;
            }
        }
    }
    balance.values().map(|count| count.unsigned_abs()).sum()
}

fn show_places(
    book: &Files,
    reader: &Files,
    whose: &str,
    origin: &dyn Fn(&str, usize) -> String,
) -> usize {
    let mut count = 0;
    for path in book
        .keys()
        .chain(reader.keys())
        .filter(|path| is_source(path))
        .collect::<BTreeSet<_>>()
    {
        let [theirs, yours] =
            [book, reader].map(|files| files.get(path).map_or("", String::as_str));
        for place in places(theirs, yours) {
            count += 1;
            let heading = if reader.contains_key(path) {
                format!("{path}:{}", place.reader.start + 1)
            } else {
                format!("{path} is missing")
            };
            let origin = if theirs.is_empty() {
                String::new()
            } else {
                origin(path, place.book.start)
            };
            say!("{}  {origin}", style(heading).bold());
            show_lines(whose, theirs, place.book, |line| {
                style(line).green().to_string()
            });
            show_lines("yours", yours, place.reader, |line| {
                style(line).red().to_string()
            });
            say!("");
        }
    }
    count
}

fn show_lines(whose: &str, text: &str, range: Range<usize>, paint: fn(&str) -> String) {
    let mut label = whose;
    for line in text
        .lines()
        .skip(range.start)
        .take(range.len().min(MOST_LINES_SHOWN))
    {
        say!("{label:>12} | {}", paint(line));
        label = "";
    }
    match range.len() {
        0 => say!("{label:>12} | (nothing)"),
        length if length > MOST_LINES_SHOWN => say!(
            "{label:>12} | (and {} more lines)",
            length - MOST_LINES_SHOWN
        ),
        _ => {}
    }
}

fn places(book_text: &str, reader_text: &str) -> Vec<Place> {
    let book = Tokens::of(book_text);
    if book.words == Tokens::of(reader_text).words {
        return Vec::new();
    }
    let reader = Tokens::formatted(reader_text);
    let mut places: Vec<Place> = Vec::new();
    for op in book
        .compare(&reader)
        .into_iter()
        .filter(|op| op.tag() != DiffTag::Equal)
    {
        let (old, new) = whole_lines_if_possible(&book, &reader, op.old_range(), op.new_range());
        let place = Place {
            book: lines_of(&book, old),
            reader: lines_of(&reader, new),
        };
        match places.last_mut() {
            Some(last) if place.book.start <= last.book.end => {
                last.book.end = last.book.end.max(place.book.end);
                last.reader = last.reader.start.min(place.reader.start)
                    ..last.reader.end.max(place.reader.end);
            }
            _ => places.push(place),
        }
    }
    places
}

/// A missing line that starts like its neighbour is found a few tokens late. This slides it back.
fn whole_lines_if_possible(
    book: &Tokens,
    reader: &Tokens,
    old: Range<usize>,
    new: Range<usize>,
) -> (Range<usize>, Range<usize>) {
    let (side, run) = match (old.is_empty(), new.is_empty()) {
        (false, true) => (book, old.clone()),
        (true, false) => (reader, new.clone()),
        _ => return (old, new),
    };
    let can_slide = |by: &usize| *by == 0 || side.words[run.start - by] == side.words[run.end - by];
    let starts_line = |by: &usize| {
        run.start == *by || side.lines[run.start - by - 1] != side.lines[run.start - by]
    };
    let by = (0..=old.start.min(new.start))
        .take_while(can_slide)
        .find(starts_line)
        .unwrap_or(0);
    (old.start - by..old.end - by, new.start - by..new.end - by)
}

/// The lines that some tokens are on. No tokens are on a line only if they would be in its middle.
fn lines_of(tokens: &Tokens, range: Range<usize>) -> Range<usize> {
    let lines = &tokens.lines[range.clone()];
    if let (Some(&first), Some(&last)) = (lines.iter().min(), lines.iter().max()) {
        return first..last + 1;
    }
    match (
        range
            .start
            .checked_sub(1)
            .map(|before| tokens.lines[before]),
        tokens.lines.get(range.start),
    ) {
        (Some(before), Some(&after)) if before == after => before..before + 1,
        (Some(before), _) => before + 1..before + 1,
        (None, _) => 0..0,
    }
}

#[test]
fn each_slip_is_one_place_whatever_the_layout() {
    let book = "use a::A;\nuse b::B;\n\nfn f() {\n    let x = 1 + 2;\n\n    g(x);\n    g(y);\n    h();\n}\n";
    let found = |reader: &str| {
        places(book, reader)
            .into_iter()
            .map(|place| (place.book, place.reader))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        found("use b::B; use a::A; // mine\nfn f()\n{ let x=1+2; g(x,); g(y); h(); }"),
        []
    );
    assert_eq!(
        found(&format!("\n\n{}", book.replace('+', "-"))),
        [(4..5, 6..7)]
    );
    assert_eq!(found(&book.replace("    g(x);\n", "")), [(6..7, 5..5)]);
    assert_eq!(found(&book.replace("h()", "h(")), [(8..9, 8..9)]);
}
