//! `cargo mutate`: makes one-line slips in the book's code, and sees whether the checks notice.
//!
//! A slip counts only if it changes how the game plays, which a far longer trial decides.

mod slips;
mod yardstick;

use anyhow::{Context, Result};
use clap::Parser;
use judge::{Check, Compiler, Limits, Program};
use listings::{
    Book, Brief, Bytes, Chapter, Exercise, Files, Flaw, Kind, Replay, read_text, repository,
};
use rayon::prelude::*;
use slips::Slip;
use std::path::{Path, PathBuf};
use tutor::catalog::{self, Manifest, Subject};
use tutor::say;
use tutor::trial::Repertoire;
use yardstick::Yardstick;

/// How many times longer than a check the trial is that decides whether a slip matters.
const LONGER: usize = 10;
/// A chapter's check may miss one in this many of the slips that matter.
const ONE_IN: usize = 50;
/// In an exercise's or a brief's folder: the slips that its task leaves to the student's choice, one a line.
const LEFT_OPEN: &str = "left-open.txt";

#[derive(Parser)]
#[command(bin_name = "cargo mutate")]
struct Options {
    /// Chapters or briefs; by default all chapters
    names: Vec<String>,
    /// Mutate the exercises' solutions, and not the chapters' rules. A name may then be an exercise
    #[arg(long)]
    exercises: bool,
    /// Try only this many slips that compile, at each checkpoint or in each exercise
    #[arg(long, value_name = "N", default_value_t = usize::MAX, hide_default_value = true)]
    sample: usize,
    /// Which sample
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Try only the slips that an earlier run missed. Give the file that holds its output
    #[arg(long, value_name = "FILE")]
    again: Option<PathBuf>,
    /// Also list the slips that show in no round. Most are harmless, but some point to a rule that no round reaches
    #[arg(long)]
    unseen: bool,
}

struct Lab {
    options: Options,
    compiler: Compiler,
}

/// What it takes to compile a version of a chapter's game.
struct Kit {
    manifest: Manifest,
    assets: Bytes,
}

impl Kit {
    fn of(replay: &Replay) -> Result<Kit> {
        Ok(Kit {
            manifest: Manifest::of(&replay.files)?,
            assets: replay.chapter.assets()?,
        })
    }
}

/// Of the slips that change how the game plays.
#[derive(Default)]
struct Tally {
    caught: usize,
    missed: usize,
}

fn main() -> std::process::ExitCode {
    tutor::conclude(|| {
        let (book, mut options) = (Book::load(repository())?, Options::parse());
        if options.names.is_empty() {
            options
                .names
                .extend(book.games().map(|chapter| chapter.name.clone()));
        }
        let compiler = Compiler::prepare(repository(), &repository().join("target/judge"))?;
        let (lab, mut is_sound) = (Lab { options, compiler }, true);
        for name in &lab.options.names {
            let mut tally = Tally::default();
            let found = book.briefs().find(|(_, brief)| brief.name == *name);
            if let Some((chapter, brief)) = found {
                lab.brief(chapter, brief, &mut tally)?;
            } else if lab.options.exercises {
                let (exercises, flaws) = catalog::exercises(&book, name)?;
                Flaw::refuse(&flaws)?;
                for exercise in &exercises {
                    lab.exercise(
                        Subject::find(&book, &exercise.chapter)?.chapter,
                        exercise,
                        &mut tally,
                    )?;
                }
            } else {
                lab.chapter(Subject::find(&book, name)?.chapter, &mut tally)?;
            }
            let Tally { caught, missed } = tally;
            say!(
                "{name}: caught {caught} of {} slips that change the game",
                caught + missed
            );
            // In a small sample, one miss is no evidence against the rate.
            is_sound &= missed
                <= if lab.options.exercises || found.is_some() {
                    0
                } else {
                    ((caught + missed) / ONE_IN).max(1)
                };
        }
        Ok(is_sound)
    })
}

impl Lab {
    /// At the last checkpoint that reads a script, and at one halfway there.
    fn chapter(&self, chapter: &Chapter, tally: &mut Tally) -> Result<()> {
        let replay = chapter.replay()?;
        let (repertoire, kit) = (Repertoire::of(&replay)?, Kit::of(&replay)?);
        let mut given = Vec::new();
        for step in &replay.steps {
            if let Kind::Listing(listing) = &step.block.kind {
                given.extend(
                    listing
                        .hunks
                        .iter()
                        .filter(|hunk| hunk.given)
                        .flat_map(|hunk| &hunk.added),
                );
            }
        }
        let scripted: Vec<_> = replay
            .numbered()
            .filter(|(_, found)| found.raw.is_none())
            .collect();
        for (step, checkpoint) in [scripted[scripted.len() / 2], scripted[scripted.len() - 1]] {
            let files: &Files = &step.files;
            let slips = slips::all(files, |file, line| {
                !only_draws(&files[file]) && !given.iter().any(|given| *given == line)
            });
            let right = self
                .compile(files, &kit)?
                .context("the book does not compile")?;
            let [short, long] = [(1, 0), (LONGER, 1)].map(|(times, seed)| {
                Yardstick::new(
                    &right,
                    repertoire.rounds(
                        files,
                        step.checkpoints_reached,
                        repertoire.ticks * times,
                        seed,
                    ),
                    true,
                )
            });
            let is_caught = |mutant: &Program| Ok(short.difference(mutant)?.is_some());
            for missed in self.try_slips(slips, (files, &kit), &is_caught, &long, tally)? {
                say!("missed at checkpoint {}: {missed}", checkpoint.number);
            }
        }
        Ok(())
    }

    /// In the lines that the solution has and the starter has not.
    fn exercise(&self, chapter: &Chapter, exercise: &Exercise, tally: &mut Tally) -> Result<()> {
        let replay = chapter.replay()?;
        let (starter, solution) = (
            exercise.starter(&replay.base_of(exercise)?)?,
            exercise.solution(&replay.base_of(exercise)?)?,
        );
        let slips = slips::in_new_lines(&starter, &solution);
        let checks = catalog::checks(exercise)?;
        self.against_checks(&exercise.folder, &replay, &solution, slips, &checks, tally)
    }

    /// In the rules of a brief's solution.
    fn brief(&self, chapter: &Chapter, brief: &Brief, tally: &mut Tally) -> Result<()> {
        let (replay, solution) = (chapter.replay()?, brief.solution()?);
        let slips = slips::all(&solution, |file, _| {
            file.ends_with(".rs") && !only_draws(&solution[file])
        });
        let checks = catalog::milestones(brief)?.concat();
        self.against_checks(&brief.folder, &replay, &solution, slips, &checks, tally)
    }

    /// `folder` is the exercise's or the brief's.
    fn against_checks(
        &self,
        folder: &Path,
        replay: &Replay,
        solution: &Files,
        mut slips: Vec<Slip>,
        checks: &[Check],
        tally: &mut Tally,
    ) -> Result<()> {
        let left_open = read_text(&folder.join(LEFT_OPEN)).unwrap_or_default();
        slips.retain(|slip| !left_open.lines().any(|line| line == slip.to_string()));

        let kit = Kit::of(replay)?;
        let right = self
            .compile(solution, &kit)?
            .context("the solution does not compile")?;
        let repertoire = Repertoire::of(replay)?.with(checks);
        let long = Yardstick::new(
            &right,
            repertoire.rounds(solution, 0, repertoire.ticks * 2, 1),
            false,
        );
        let is_caught = |mutant: &Program| {
            let mut verdicts = checks
                .iter()
                .map(|check| check.run(&mutant.path, Limits::CHECK, None));
            Ok(verdicts.find_map(Result::transpose).transpose()?.is_some())
        };
        for missed in self.try_slips(slips, (solution, &kit), &is_caught, &long, tally)? {
            let name = folder.file_name().unwrap_or_default().display();
            say!("missed in {name}: {missed}");
        }
        Ok(())
    }

    /// Gives the slips that were missed, each with a round in which it shows.
    fn try_slips(
        &self,
        mut slips: Vec<Slip>,
        (files, kit): (&Files, &Kit),
        is_caught: &(dyn Fn(&Program) -> Result<bool> + Sync),
        long: &Yardstick,
        tally: &mut Tally,
    ) -> Result<Vec<String>> {
        if let Some(file) = &self.options.again {
            let missed = read_text(file)?;
            slips.retain(|slip| missed.contains(&slip.to_string()));
        }
        fastrand::Rng::with_seed(self.options.seed).shuffle(&mut slips);
        let (mut missed, mut left, mut slips) = (Vec::new(), self.options.sample, &slips[..]);
        while left > 0 && !slips.is_empty() {
            let batch = slips.split_off(..left.min(slips.len())).unwrap_or_default();
            let verdicts = batch.par_iter().with_max_len(1).map(|slip| {
                let files = slip.made_in(files);
                let Some(mutant) = self.compile(&files, kit)? else {
                    return Ok(None);
                };
                let is_caught = is_caught(&mutant)?;
                let proof = if is_caught {
                    None
                } else {
                    // The long trial repays the time that optimising takes.
                    let quicker = self.compile_with(&files, kit, true)?;
                    long.proof(&quicker.unwrap_or(mutant))?
                };
                if self.options.unseen && !is_caught && proof.is_none() {
                    say!("unseen: {slip}");
                }
                Ok(Some((
                    is_caught,
                    proof.map(|proof| format!("{slip}\n{proof}")),
                )))
            });
            for (is_caught, miss) in verdicts.collect::<Result<Vec<_>>>()?.into_iter().flatten() {
                left -= 1;
                tally.caught += usize::from(is_caught);
                missed.extend(miss);
            }
        }
        tally.missed += missed.len();
        Ok(missed)
    }

    fn compile(&self, files: &Files, kit: &Kit) -> Result<Option<Program>> {
        self.compile_with(files, kit, kit.manifest.optimised)
    }

    fn compile_with(&self, files: &Files, kit: &Kit, optimised: bool) -> Result<Option<Program>> {
        let mut source = catalog::program(files);
        source.extend(kit.assets.clone());
        Ok(self
            .compiler
            .compile(&source, &kit.manifest.name, optimised, Limits::COMPILE)?
            .ok())
    }
}

fn only_draws(text: &str) -> bool {
    text.contains("Canvas") && !text.contains("fn update")
}
