//! A failure in words, with the expected and the actual state side by side.

use crate::Failure;
use crate::state::same_row;
use console::{Alignment, measure_text_width, pad_str, style};

const MOST_ROWS: usize = 80;

/// It has colour if the terminal wants it. For a file, strip that with `console`.
pub fn describe(failure: &Failure) -> String {
    match &failure.sides {
        Some((expected, actual)) => {
            format!("{}\n\n{}", failure.detail, side_by_side(expected, actual))
        }
        None => format!("{}\n", failure.detail),
    }
}

/// A score to two decimal places.
pub fn round(score: f64) -> f64 {
    // Adding zero turns -0, which an empty sum gives, into 0.
    (score * 100.0).round() / 100.0 + 0.0
}

fn side_by_side(expected: &str, actual: &str) -> String {
    let [left, right] =
        [expected, actual].map(|text| text.lines().take(MOST_ROWS).collect::<Vec<_>>());
    let width = left
        .iter()
        .map(|line| measure_text_width(line))
        .max()
        .unwrap_or(0)
        .max(8);
    let row = |mark: &str, left: &str, right: &str| {
        format!(
            "{mark} {} | {right}",
            pad_str(left, width, Alignment::Left, None)
        )
        .trim_end()
        .to_owned()
            + "\n"
    };

    let mut table = row(" ", "expected", "yours");
    for n in 0..left.len().max(right.len()) {
        let (want, have) = (left.get(n).unwrap_or(&""), right.get(n).unwrap_or(&""));
        if agree(want, have) {
            table += &row(" ", want, have);
        } else {
            table += &row(
                &style("!").red().to_string(),
                &style(want).green().to_string(),
                &marked(want, have),
            );
            // In a row of a picture, one wrong cell is hard to find, above all without colour.
            if want.len() == have.len() && !want.contains(':') {
                let mark = |(want, have)| {
                    if want == have || want == '?' {
                        ' '
                    } else {
                        '^'
                    }
                };
                table += &row(
                    " ",
                    "",
                    &want.chars().zip(have.chars()).map(mark).collect::<String>(),
                );
            }
        }
    }
    if expected.contains('?') {
        table += "\n  A ? may be any cell.\n";
    }
    table
}

/// How many lines are marked as wrong.
pub fn faults(failure: &Failure) -> usize {
    let (expected, actual) = failure.sides.clone().unwrap_or_default();
    let pairs = expected
        .lines()
        .zip(actual.lines().chain(std::iter::repeat("")));
    pairs.filter(|(want, have)| !agree(want, have)).count()
}

fn agree(want: &str, have: &str) -> bool {
    want.is_empty()
        || same_row(want, have)
        || want.contains(':') && same_row(&want.to_lowercase(), &have.to_lowercase())
}

fn marked(want: &str, have: &str) -> String {
    let mut wanted = want.chars();
    let mark = |letter| match wanted.next() {
        Some(want) if want == letter || want == '?' => style(letter),
        _ => style(letter).red().bold(),
    };
    have.chars()
        .take(200)
        .map(mark)
        .map(|letter| letter.to_string())
        .collect()
}

#[test]
fn the_difference_is_marked_by_row_and_by_cell() {
    let table = side_by_side("\n#?.#", "a: 1\n#.@#");
    let expected = "  expected | yours\n           | a: 1\n! #?.#     | #.@#\n           |   ^\n\n  A ? may be any cell.\n";
    assert_eq!(console::strip_ansi_codes(&table), expected);
}
