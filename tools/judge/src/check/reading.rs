//! Reads what a program printed, and says where that falls short of a check.

use super::{Check, words};
use crate::{Cause, Failure, State};

impl Check {
    pub(super) fn compare(
        &self,
        printed: &str,
        is_mixed: bool,
        drawing: &str,
        proof: &str,
    ) -> Option<Failure> {
        if !printed.contains("-- tick") || self.expected.is_none() && !printed.contains(proof) {
            return Some(Failure::new(
                Cause::Wrong,
                "It ended without playing the script. Does `main` call `shared::run`?",
            ));
        }
        let actual = states(printed);
        let failure_of = |answer: &str| {
            let wanted = states(answer);
            let in_state = wanted.iter().enumerate().find_map(|(n, wanted)| {
                let actual = actual.get(n).cloned().unwrap_or_default();
                let actual = if is_mixed {
                    actual.cut_to(wanted)
                } else {
                    actual
                };
                wanted
                    .objection(&actual)
                    .map(|why| Failure::of_state(why, wanted, &actual))
            });
            in_state.or_else(|| in_drawing(answer, drawing))
        };
        // It fails only if it meets no answer, and is then shown the nearest.
        let answers = self.expected.as_ref()?.split(Check::OR);
        let is_exact = |answer: &&str| !answer.starts_with(Check::BY_CHANCE);
        let starts_alike = |answer| {
            states(answer)
                .iter()
                .zip(&actual)
                .take(1)
                .all(|(wanted, actual)| wanted.objection(actual).is_none())
        };
        // A game that starts as the book's does is held to the book's ending.
        let has_books_luck = answers.clone().filter(is_exact).any(starts_alike);
        let answers =
            answers.filter(|answer| !has_books_luck || is_exact(answer) && starts_alike(answer));
        let failures: Vec<Failure> = answers.map(failure_of).collect::<Option<_>>()?;
        failures.into_iter().min_by_key(crate::report::faults)
    }

    /// Reads the runner's `error: standard input:LINE: cause`, and the state below it.
    pub(super) fn unmet(&self, errors: &str) -> Failure {
        let message = errors.rsplit("error: ").next().unwrap_or(errors);
        let (cause, state) = message.split_once("\n\n").unwrap_or((message, ""));
        let place = cause
            .strip_prefix("standard input:")
            .and_then(|rest| rest.split_once(':'));
        let Some((Ok(line @ 1..), cause)) =
            place.map(|(line, cause)| (line.parse::<usize>(), cause))
        else {
            return Failure::new(Cause::Wrong, cause);
        };
        let sides =
            (!state.is_empty()).then(|| (self.wanted(line, state), state.trim_end().to_owned()));
        Failure {
            sides,
            line: Some(line),
            ..Failure::new(Cause::Wrong, cause)
        }
    }

    /// The condition on a line of the script, set level with the part of the state that it is about.
    fn wanted(&self, line: usize, state: &str) -> String {
        let mut lines = self.script.lines().skip(line - 1);
        let condition: Vec<&str> = words(lines.next().unwrap_or_default())
            .split_whitespace()
            .skip(1)
            .collect();
        let [name, value @ ..] = &condition[..] else {
            return String::new();
        };
        let name = name.trim_end_matches(':').to_lowercase();
        let text = match (name.as_str(), value) {
            ("picture", []) => lines
                .take_while(|line| !words(line).eq_ignore_ascii_case("end"))
                .collect::<Vec<_>>()
                .join("\n"),
            _ => format!("{name}: {}", value.join(" ")),
        };
        let field = state
            .lines()
            .position(|line| line.to_lowercase().starts_with(&format!("{name}:")));
        let picture = state
            .lines()
            .position(str::is_empty)
            .map(|gap| gap + 1)
            .filter(|_| name == "picture");
        "\n".repeat(field.or(picture).unwrap_or(state.lines().count())) + &text
    }
}

pub(super) fn unless_refused(words: &str, errors: &str) -> Option<Failure> {
    let why = match errors.split_once("error: ") {
        Some((_, cause)) if cause.to_lowercase().contains(&words.to_lowercase()) => return None,
        Some((_, cause)) => format!("It refuses the level, but does not say `{words}`:\n{cause}"),
        None => format!("It accepts the level. It should refuse it, and say `{words}`."),
    };
    Some(Failure::new(Cause::Wrong, why))
}

/// Where a checkpoint changes only the drawing, an answer says what that must or must not be.
fn in_drawing(answer: &str, digest: &str) -> Option<Failure> {
    let first = answer
        .lines()
        .find(|line| line.starts_with("-- drawing is"))?;
    let is_named = first.split(' ').any(|word| word == digest);
    let why = match is_named {
        true if first.starts_with(Check::DRAWS_NOT) => {
            "Its picture ends just as the book's did before this checkpoint, so a rule or some drawing of this step is missing."
        }
        false if first.starts_with(Check::DRAWS) => {
            "Nothing moves yet, so this goes by the drawing, which is not the book's. If yours is your own, go on: the check will pass once the game moves."
        }
        _ => return None,
    };
    Some(Failure::new(Cause::Wrong, why))
}

/// Each state in a transcript, with its tick as a field.
pub(super) fn states(transcript: &str) -> Vec<State> {
    let parse = |state: &str| {
        let (heading, rest) = state.split_once('\n').unwrap_or((state, ""));
        let tick = heading.split(':').next().unwrap_or_default();
        State::parse(&format!("at tick: {tick}\n{rest}"))
    };
    transcript.split("-- tick").skip(1).map(parse).collect()
}
