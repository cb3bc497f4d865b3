//! A printed state, read as the level parser reads it, so that spacing and case make no difference.
//!
//! As an expectation it may leave things open: a field that it lacks, a `?` in its picture, and
//! the rows above a row that is only `?`.

use std::collections::BTreeSet;
use std::fmt;

const ANY: &str = "?";
/// A field that no game prints, and that is worked out from its picture.
const KINDS: &str = "kinds of cell";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    /// Names in lower case, and values as they were printed.
    fields: Vec<(String, String)>,
    rows: Vec<String>,
}

impl State {
    pub fn parse(text: &str) -> State {
        let mut state = State::default();
        // What a program prints ends up on a terminal, and must not be able to steer it.
        let text = text.replace(|c: char| c.is_control() && !c.is_whitespace(), "");
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            let is_name = |name: &str| {
                name.starts_with(|c: char| c.is_ascii_alphabetic())
                    && name
                        .chars()
                        .all(|c| c.is_ascii_alphanumeric() || "-_ ".contains(c))
            };
            match line
                .trim()
                .split_once(':')
                .filter(|(name, _)| is_name(name))
            {
                Some((name, value)) => state
                    .fields
                    .push((name.trim().to_lowercase(), value.trim().to_owned())),
                None => state.rows.push(line.trim_end().to_owned()),
            }
        }
        state
    }

    /// The first thing in `actual` that is not as this expects, in words.
    pub fn objection(&self, actual: &State) -> Option<String> {
        for (name, wanted) in &self.fields {
            match actual.field(name) {
                None => return Some(format!("the game prints no field `{name}`")),
                Some(value) if !same_value(&value, wanted) => {
                    return Some(format!("`{name}` is `{value}`, not `{wanted}`"));
                }
                Some(_) => {}
            }
        }
        let (wanted, rows) = self.rows_against(actual);
        let agree = wanted.len() == rows.len()
            && wanted
                .iter()
                .zip(rows)
                .all(|(want, have)| same_row(want, have));
        (!agree).then(|| "the marked rows of the picture are wrong".to_owned())
    }

    /// This, laid out line for line with `actual`, and then `actual`. What is not judged is empty.
    pub fn beside(&self, actual: &State) -> (String, String) {
        let lost = self
            .fields
            .iter()
            .filter(|(name, _)| actual.field(name).is_none());
        let names: Vec<_> = actual
            .fields
            .iter()
            .chain(lost)
            .map(|(name, _)| name)
            .collect();
        let fields = |state: &State| {
            let line = |name: &&String| {
                state
                    .field(name)
                    .map_or("\n".into(), |value| format!("{name}: {value}\n"))
            };
            names.iter().map(line).collect::<String>()
        };
        let (wanted, judged) = self.rows_against(actual);
        let gap = "\n".repeat(actual.rows.len() - judged.len());
        (
            format!("{}\n{gap}{}", fields(self), wanted.join("\n")),
            format!("{}\n{}", fields(actual), actual.rows.join("\n")),
        )
    }

    /// What this and another have in common, as an expectation that both meet.
    pub fn common(&self, other: &State) -> State {
        let mut fields = self.fields.clone();
        fields.retain(|(name, value)| {
            other
                .field(name)
                .is_some_and(|theirs| same_value(value, &theirs))
        });
        let pairs = self.rows.iter().rev().zip(other.rows.iter().rev());
        let cells = |(a, b): (&String, &String)| {
            let (a, b) = (single_spaced(a), single_spaced(b));
            let cell = |(a, b)| if a == b { a } else { '?' };
            (a.len() == b.len() && a != ANY).then(|| a.chars().zip(b.chars()).map(cell).collect())
        };
        let mut rows: Vec<String> = pairs.map_while(cells).collect();
        rows.extend((rows.len() < self.rows.len().max(other.rows.len())).then(|| ANY.to_owned()));
        rows.reverse();
        State { fields, rows }
    }

    /// The same, with the commonest kind of cell left open: the floor, where anything may yet fall.
    pub fn without_floor(mut self) -> State {
        let cells = self.rows.concat().replace(ANY, "");
        if let Some(floor) = cells
            .chars()
            .max_by_key(|&cell| cells.matches(cell).count())
        {
            self.rows
                .iter_mut()
                .for_each(|row| *row = row.replace(floor, ANY));
        }
        self
    }

    /// Drops what may be the program's own printing below the picture that `expected` has.
    pub(crate) fn cut_to(mut self, expected: &State) -> State {
        self.rows.truncate(expected.rows.len());
        self
    }

    /// The same, and it expects no other kinds of cell than it has, wherever they lie.
    pub fn with_kinds_of_cell(mut self) -> State {
        self.fields
            .extend(self.field(KINDS).map(|kinds| (KINDS.to_owned(), kinds)));
        self
    }

    fn field(&self, name: &str) -> Option<String> {
        let found = self.fields.iter().find(|(field, _)| field == name);
        let cells = || BTreeSet::from_iter(self.rows.concat().replace(' ', "").chars());
        found
            .map(|(_, value)| value.clone())
            .or_else(|| (name == KINDS).then(|| String::from_iter(cells())))
    }

    /// The rows that are expected, and those of `actual` that they are about.
    fn rows_against<'a>(&'a self, actual: &'a State) -> (&'a [String], &'a [String]) {
        match &self.rows[..] {
            [] => (&[], &[]),
            [first, rest @ ..] if first == ANY => (
                rest,
                &actual.rows[actual.rows.len().saturating_sub(rest.len())..],
            ),
            all => (all, &actual.rows),
        }
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.beside(self).1.trim_end())
    }
}

fn same_value(a: &str, b: &str) -> bool {
    a == b || single_spaced(a).eq_ignore_ascii_case(&single_spaced(b))
}

pub(crate) fn same_row(want: &str, have: &str) -> bool {
    want == have || {
        let (want, have) = (single_spaced(want), single_spaced(have));
        want.len() == have.len()
            && want
                .chars()
                .zip(have.chars())
                .all(|(want, have)| want == have || want == '?')
    }
}

fn single_spaced(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    words.join(" ").replace(" ,", ",").replace(", ", ",")
}
