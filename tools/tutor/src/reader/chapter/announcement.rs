//! Tells a reader the verdict on their chapter, and where to look if it is a failure.

use super::{Checker, Verdict};
use crate::reader::check::report;
use crate::reader::comparison::{Comparison, Departure};
use crate::reader::own;
use crate::reader::rehearsal::{Rehearsal, rehearse};
use crate::trial::Difference;
use crate::typed;
use anyhow::Result;
use console::style;
use judge::{Check, Failure, Round};

const MOST_SCRIPT_LINES: usize = 14;

impl Checker<'_> {
    pub(super) fn announce(&self, at: &Comparison, verdict: Verdict) -> Result<bool> {
        let number = &at.checkpoint.number;
        let heading = format!("Checkpoint {number}, in \"{}\"", at.step.page.title());
        for line in &at.reference.misfits {
            say!(
                "Your change on line {line} of {} has no place in the book's code here, and is left out.",
                own::FILE
            );
        }
        let fail = style("FAIL").red().bold();
        let clue = match verdict {
            Verdict::Alike { rounds, unplayed } => {
                let replay = self.bearings.replay;
                let untried = match rehearse(at, replay, &self.repertoire, &self.manifest)? {
                    Rehearsal::Sound => Vec::new(),
                    Rehearsal::Untried(untried) => untried,
                    Rehearsal::Fault(written, Difference { round, mut failure }) => {
                        say!(
                            "{fail} {heading}: your game plays as the book's does so far, but `{}` has a fault that would show later.",
                            written.yours.name
                        );
                        say!("It was tried in the book's finished game, beside ours.\n");
                        tell_of(&round, &mut failure);
                        say!(
                            "{}\n\nHold it against its description, case by case:",
                            failure.detail
                        );
                        at.tell_of(written);
                        self.desk.note(|notes| notes.done = false)?;
                        return Ok(false);
                    }
                };
                let own = if at.reference.is_changed {
                    ", with your own changes"
                } else {
                    ""
                };
                say!(
                    "{} {heading}: in {rounds} rounds, your game did just what the book's does{own}.",
                    style("pass").green()
                );
                if unplayed > 0 {
                    say!(
                        "It ran so slowly that {unplayed} more were left unplayed, and a slip may hide there. Does `update` sleep, or work something out again and again?"
                    );
                }
                if let Some(example) = at.example() {
                    say!(
                        "The example `{example}` compiles, but no script can play it. Run it and see."
                    );
                }
                at.tell_of_written();
                for written in untried {
                    say!(
                        "`{}` could not be tried in the finished game, so a later checkpoint may yet find a case that it gets wrong.",
                        written.yours.name
                    );
                }
                let is_notable = |departure: &Departure| !departure.is_wiring();
                match at.first_untyped() {
                    Some(missing) => say!("{missing} No round has missed it yet."),
                    None if at.has_gone_on => say!(
                        "You have typed further, into code that no round plays. Run the page's own tests, if it has any."
                    ),
                    None if at.departures().iter().any(is_notable) => say!(
                        "Your text is not quite the book's, and only one picture was compared. If you did not mean that: cargo tutor diff{}",
                        self.desk.name_to_type()
                    ),
                    None => {}
                }
                let ahead = self
                    .bearings
                    .replay
                    .numbered()
                    .skip(at.step.checkpoints_reached);
                let is_last = ahead.filter(|(_, later)| later.raw.is_none()).count() == 0;
                self.desk
                    .note(|notes| (notes.checkpoint, notes.done) = (number.clone(), is_last))?;
                return Ok(true);
            }
            // Half a step is no slip, and a round would show only that it is not finished.
            _ if at.untyped.len() > 1 => {
                say!("{} {heading}, is not reached yet.", style("....").yellow());
                None
            }
            Verdict::LooksOtherwise { yours, theirs } => {
                say!(
                    "{fail} {heading}: your game plays as the book's does, but the picture differs."
                );
                say!(
                    "  yours:       {}\n  the book's:  {}",
                    typed(&yours),
                    typed(&theirs)
                );
                None
            }
            Verdict::Parts(Difference { round, mut failure }) => {
                say!("{fail} {heading}: your game and the book's part ways.\n");
                tell_of(&round, &mut failure);
                let case = Check {
                    name: "parting".to_owned(),
                    script: round.script,
                    expected: None,
                    hidden: false,
                };
                report(self.desk, &case, &failure)?;
                Some(failure)
            }
        };
        self.desk.note(|notes| notes.done = false)?;
        self.blame(at, clue.as_ref());
        Ok(false)
    }

    /// Names the listing most likely at fault. With no failure to go by, it is the drawing that is wrong.
    fn blame(&self, at: &Comparison, failure: Option<&Failure>) {
        let name = self.desk.name_to_type();
        if let Some(missing) = at.first_untyped() {
            return say!("\n{missing}\nTo see what it changes: cargo tutor diff{name}");
        }
        if !at.written.is_empty() {
            say!("\nHold what you wrote yourself against its description, case by case:");
            at.tell_of_written();
        }
        let mut departures = at.departures();
        let named = failure
            .and_then(|failure| failure.detail.split('`').nth(1))
            .unwrap_or("?");
        departures.sort_by_key(|departure| {
            let file = at
                .step
                .files
                .get(&departure.path)
                .map_or("", String::as_str);
            let draws = file.contains("Canvas") && !file.contains("fn update");
            let has_panicked =
                failure.is_some_and(|failure| failure.detail.contains(&departure.path));
            let words = departure.place.words.concat();
            (
                departure.is_wiring(),
                !has_panicked,
                draws == failure.is_some(),
                !words.iter().any(|word| word == named),
                words.len(),
            )
        });
        match departures.len() {
            0 => return,
            1 => say!("\nYour text departs from the book's in one place:\n"),
            2 => say!("\nYour text departs from the book's in two places:\n"),
            count => say!(
                "\nYour text departs from the book's in {count} places (cargo tutor diff{name}). These two are the likeliest:\n"
            ),
        }
        for departure in departures.iter().take(2) {
            departure.show("the book");
        }
        say!("If you meant every change, make them your own: cargo tutor accept{name}");
    }
}

/// Shows the round, and words the failure as what happens at its end.
fn tell_of(round: &Round, failure: &mut Failure) {
    setting(&round.script).inspect(|setting| say!("{setting}\n"));
    failure.detail = match round.ticks {
        0 if round.script.lines().any(|line| line.starts_with("until"))
            || failure.detail.starts_with("It ") =>
        {
            return;
        }
        _ if failure.detail.starts_with("It ") => {
            format!("At tick {}, yours fails. {}", round.ticks, failure.detail)
        }
        0 => format!("They differ from the start: {}.", failure.detail),
        tick => format!("They first differ at tick {tick}: {}.", failure.detail),
    };
}

/// What both games began from, and their input if that is short enough to read.
fn setting(script: &str) -> Option<String> {
    let (start, input) = script.rsplit_once("\nend\n").unwrap_or(("", script));
    let has = |block: &str| start.lines().any(|line| line == block);
    let origin = match (has("level"), has("save")) {
        (true, true) => Some("a posed level and a save"),
        (true, false) => Some("a posed level"),
        (false, true) => Some("a save"),
        (false, false) => None,
    };
    let input: Vec<&str> = input.lines().collect();
    if input.is_empty() || input.len() > MOST_SCRIPT_LINES {
        return origin.map(|origin| format!("Both began from {origin}."));
    }
    let from = origin.map_or(String::new(), |origin| format!(", from {origin}"));
    let input = input.join("\n    ");
    Some(format!("Both were given this{from}:\n\n    {input}"))
}

#[test]
fn a_reader_is_told_what_a_round_began_from() {
    let (level, save) = ("level\n@.\nend\n", "save\nbest: 3\nend\n");
    let told = |script: &str| setting(&format!("seed 1\n{script}")).unwrap();
    assert_eq!(told(save), "Both began from a save.");
    assert_eq!(told(""), "Both were given this:\n\n    seed 1");
    assert_eq!(
        told(&format!("{level}{save}tap up\n")),
        "Both were given this, from a posed level and a save:\n\n    tap up"
    );
}
