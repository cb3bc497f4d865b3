//! Checks a reader who is following a chapter, by playing their game against the book's.

mod announcement;

use super::check::{build, case_file};
use super::comparison::{Bearings, Comparison};
use super::opponent::Opponent;
use super::{Desk, own};
use crate::cargo;
use crate::catalog::Manifest;
use crate::trial::{Difference, Repertoire, Trial};
use anyhow::{Context, Result, anyhow};
use judge::{Check, Detail, Limits, Round};
use listings::{Checkpoint, write_if_changed};
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::{fs, thread};

/// How many other checkpoints are tried for a reader whose text does not say where they are.
const MOST_GUESSES: usize = 3;

struct Checker<'a> {
    desk: &'a Desk<'a>,
    bearings: Bearings<'a>,
    repertoire: Repertoire,
    manifest: Manifest,
}

enum Verdict {
    Alike { rounds: usize, unplayed: usize },
    Parts(Difference),
    LooksOtherwise { yours: PathBuf, theirs: PathBuf },
}

pub fn check(desk: &Desk, at: Option<&str>) -> Result<bool> {
    let replay = desk.subject.chapter.replay()?;
    let checker = Checker {
        desk,
        bearings: Bearings::take(desk, &replay)?,
        repertoire: Repertoire::of(&replay)?,
        manifest: Manifest::of(&replay.files)?,
    };
    let here = checker.bearings.compare_as_begun(at)?;
    checker.scripted(&here)?;
    let opponent = checker.opponent(&here)?;
    let (program, _) = thread::scope(|scope| {
        let built = scope.spawn(|| opponent.build());
        (build(desk), built.join())
    });
    let program = match (program?, here.example()) {
        (Some(_), Some(example)) if !cargo::builds_example(&desk.folder, example)? => None,
        (program, _) => program,
    };
    let Some(program) = program else {
        here.first_untyped().inspect(|missing| say!("{missing}"));
        say!(
            "To find where your text departs from the book's: cargo tutor diff{}",
            desk.name_to_type()
        );
        return Ok(false);
    };

    let verdict = checker.judge(&here, &program)?;
    let is_in_doubt = at.is_none() && (here.has_strayed || !here.untyped.is_empty());
    if is_in_doubt
        && !matches!(verdict, Verdict::Alike { .. })
        && let Some((there, alike)) = checker.find_by_behaviour(&here, &program)?
    {
        // One listing short of a checkpoint is a slip. Several short is a reader on their way.
        if here.untyped.len() != 1 || there.step.checkpoints_reached > here.step.checkpoints_reached
        {
            let is_ahead = there.step.checkpoints_reached > here.step.checkpoints_reached;
            let next = here.first_untyped().filter(|_| !is_ahead);
            checker.announce(&there, alike)?;
            next.inspect(|next| {
                say!(
                    "On the way to checkpoint {}: {next}",
                    here.checkpoint.number
                )
            });
            return Ok(true);
        }
        say!(
            "Your game plays as the book's does at checkpoint {}, but you have typed beyond it.",
            there.checkpoint.number
        );
    }
    checker.announce(&here, verdict)
}

impl Checker<'_> {
    /// The checkpoint whose script and picture stand for this one. A page on raw SDL2 leaves the game as it was.
    fn scripted(&self, at: &Comparison) -> Result<&Checkpoint> {
        let is_game = at
            .step
            .files
            .get("src/main.rs")
            .is_some_and(|main| main.contains("run::<"));
        let before = self
            .bearings
            .replay
            .numbered()
            .take(at.step.checkpoints_reached);
        let last = before
            .filter(|(_, checkpoint)| is_game && checkpoint.raw.is_none())
            .last();
        let (name, number) = (self.desk.name_to_type(), &at.checkpoint.number);
        Ok(last.with_context(|| format!(
            "checkpoint {number} uses SDL2 by hand, so no script can play it, right or wrong.\nYou can still compare your text with the book's: cargo tutor diff{name} --at {number}"
        ))?.1)
    }

    fn opponent(&self, at: &Comparison) -> Result<Opponent> {
        let Manifest {
            name, optimised, ..
        } = &self.manifest;
        Opponent::lay_out(
            self.desk.subject.chapter,
            &at.reference.files,
            name,
            *optimised,
            at.reference.is_changed,
        )
    }

    fn book_file(&self, checkpoint: &Checkpoint, extension: &str) -> PathBuf {
        self.desk
            .subject
            .chapter
            .checkpoint_folder()
            .join(format!("{}.{extension}", checkpoint.name))
    }

    fn judge(&self, at: &Comparison, program: &Path) -> Result<Verdict> {
        let book = self.opponent(at)?.build()?.map_err(|errors| match at.reference.is_changed {
            true => anyhow!(
                "at checkpoint {}, the book's game does not compile with the changes in {}, so there is nothing to compare with.\nLook through `cargo tutor diff`, and if all of it is meant, run `cargo tutor accept` again.",
                at.checkpoint.number,
                own::FILE
            ),
            false => anyhow!("the book's own game does not compile here:\n{errors}"),
        })?;
        let scripted = self.scripted(at)?;
        let mut pose = Check::read(&self.book_file(scripted, "play"), false)?;
        let nothing = [Round {
            script: String::new(),
            ticks: 0,
        }];
        // A program with no game in it cannot be traced, and nor can one on the first edition's helpers.
        let is_traceable = !judge::trace(program, &nothing, Detail::FirstAndLast)?.is_empty();

        let trial = Trial {
            book: &book,
            other: program,
        };
        let ticks = self.repertoire.ticks;
        let rounds = match is_traceable {
            true => self
                .repertoire
                .rounds(&at.step.files, at.step.checkpoints_reached, ticks, 0),
            false => Vec::new(),
        };
        let bout = trial.play(&rounds, Detail::SomePictures)?;
        if let Some(difference) = bout.difference {
            return Ok(Verdict::Parts(trial.shrink(difference, ticks / 2)?));
        }

        let mut theirs = self.book_file(scripted, "png");
        if is_traceable {
            (pose.script, pose.expected) = (pose.up_to(None), None);
        }
        if at.reference.is_changed {
            // The reader's changes may keep a condition from ever coming true.
            pose.expected = None;
            let own = self
                .repertoire
                .scripts
                .iter()
                .find(|script| script.check.name == scripted.name);
            let round = Round {
                script: pose.script,
                ticks: own.map_or(0, |script| script.ticks),
            };
            let played = judge::trace(&book, &[round], Detail::FirstAndLast)?;
            pose.script = played.into_iter().map(|trace| trace.recording).collect();
            theirs = case_file(self.desk, &pose, "book.png")?;
            write_if_changed(&theirs, "")?;
            pose.run(&book, Limits::PATIENT, Some(&theirs))?;
        }
        let yours = case_file(self.desk, &pose, "png")?;
        write_if_changed(&yours, "")?;
        if let Some(failure) = pose.run(program, Limits::PATIENT, Some(&yours))? {
            let round = Round {
                script: pose.up_to(failure.line),
                ticks: 0,
            };
            return Ok(Verdict::Parts(Difference { round, failure }));
        }
        Ok(match pixels(&yours)? == pixels(&theirs)? {
            true => Verdict::Alike {
                rounds: bout.finished + 1,
                unplayed: rounds.len() - bout.finished,
            },
            false => Verdict::LooksOtherwise { yours, theirs },
        })
    }

    /// Another checkpoint that the program plays like. Only those whose own scripts it passes can be.
    fn find_by_behaviour(
        &self,
        here: &Comparison,
        program: &Path,
    ) -> Result<Option<(Comparison<'_>, Verdict)>> {
        let reached = here.step.checkpoints_reached;
        let mut others: Vec<_> = self.bearings.replay.numbered().collect();
        others.retain(|(step, other)| other.raw.is_none() && step.checkpoints_reached != reached);
        let likeliest = here
            .untyped
            .first()
            .map_or(reached, |step| step.checkpoints_reached);
        others.sort_by_key(|(step, _)| step.checkpoints_reached.abs_diff(likeliest));
        others.truncate(if here.has_strayed { usize::MAX } else { 2 });
        let mut guesses = 0;
        for (_, other) in others {
            let pose = Check::read(&self.book_file(other, "play"), false)?;
            let picture = case_file(self.desk, &pose, "png")?;
            match pose.run(program, Limits::CHECK, Some(&picture))? {
                Some(failure) if failure.is_endless() => break,
                None if guesses < MOST_GUESSES
                    && pixels(&picture)? == pixels(&self.book_file(other, "png"))? =>
                {
                    guesses += 1
                }
                _ => continue,
            }
            let there = self.bearings.compare(Some(&other.number))?;
            if let alike @ Verdict::Alike { .. } = self.judge(&there, program)? {
                return Ok(Some((there, alike)));
            }
        }
        Ok(None)
    }
}

fn pixels(path: &Path) -> Result<Vec<u8>> {
    let mut reader = png::Decoder::new(Cursor::new(fs::read(path)?))
        .read_info()
        .with_context(|| path.display().to_string())?;
    let mut pixels = vec![
        0;
        reader
            .output_buffer_size()
            .context("the picture is too large")?
    ];
    reader.next_frame(&mut pixels)?;
    Ok(pixels)
}
