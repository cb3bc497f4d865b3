//! The places in which two versions of a file do not say the same.

use super::tokens::{PRINTS, Tokens};
use similar::DiffTag;
use std::ops::Range;

/// Lines of the book's file and of the reader's that do not agree.
pub struct Place {
    pub book: Range<usize>,
    pub reader: Range<usize>,
    /// The tokens that only the book has there, and those that only the reader has.
    pub words: [Vec<String>; 2],
}

pub fn places(book_text: &str, reader_text: &str) -> Vec<Place> {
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
        let words = [
            book.words[old.clone()].to_vec(),
            reader.words[new.clone()].to_vec(),
        ];
        let place = Place {
            words,
            book: lines_of(&book, old),
            reader: lines_of(&reader, new),
        };
        match places.last_mut() {
            Some(last) if place.book.start <= last.book.end => {
                (last.words.iter_mut().zip(place.words)).for_each(|(all, more)| all.extend(more));
                last.book.end = last.book.end.max(place.book.end);
                last.reader = last.reader.start.min(place.reader.start)
                    ..last.reader.end.max(place.reader.end);
            }
            _ => places.push(place),
        }
    }
    places.retain(|place| !place.is_debugging());
    places
}

impl Place {
    fn is_debugging(&self) -> bool {
        let [book, reader] = &self.words;
        let is_print = |statement: &[String]| PRINTS.contains(&&*statement[0]);
        book.is_empty() && reader.split_inclusive(|word| word == ";").all(is_print)
    }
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
    assert_eq!(found(&book.replace("h();", "println!(\"{x}\"); h();")), []);
    assert_eq!(found(&format!("use c::C;\n{book}")), [(2..2, 0..1)]);
    assert_eq!(found(&book.replace("h()", "h(")), [(8..9, 8..9)]);
}
