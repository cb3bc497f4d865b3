//! One check: a script, and what it means for a program to pass it.

mod reading;

use crate::limits::{self, Ending, Job, Limits, Outcome};
use crate::{Cause, Failure, Sandbox, read_text};
use anyhow::Result;
use reading::{states, unless_refused};
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

/// Room for a `println!` in every tick, and soon reached by a program that prints for ever.
const MOST_FILE_MEGABYTES: u64 = 64;

#[derive(Clone, Debug)]
pub struct Check {
    pub name: String,
    /// With its level written in place.
    pub script: String,
    /// The states that it must print, or several such answers with [`Check::OR`] between them.
    /// Without this, meeting the script's conditions is enough.
    pub expected: Option<String>,
    pub hidden: bool,
}

impl Check {
    pub const OR: &str = "\n-- or\n";
    /// An answer that starts so is only for a game whose first state is that of no other answer.
    pub const BY_CHANCE: &str = "-- if its random numbers fall otherwise\n";
    /// An answer may have one of these, and digests of the last frame.
    pub const DRAWS: &str = "-- drawing is one of:";
    pub const DRAWS_NOT: &str = "-- drawing is none of:";
    /// Keys whose work shows only in the last frame. In any style, that must differ without each.
    pub const KEYS_SHOW: &str = "-- drawing depends on:";

    /// In place of an answer: the level must be refused, with these words in the cause.
    pub const REFUSED: &str = "-- refused for:";

    /// A recording of the same length, in which this key is never touched.
    pub fn without_key(recording: &str, key: &str) -> String {
        let lines = recording.lines().map(|line| match line.split_once(' ') {
            Some(("tap", tapped)) if tapped == key => "wait 1\n".to_owned(),
            Some(("hold" | "release", held)) if held == key => String::new(),
            _ => format!("{line}\n"),
        });
        lines.collect()
    }

    /// Reads a script, the level that it names, and the `.txt` beside it if there is one.
    pub fn read(path: &Path, hidden: bool) -> Result<Check> {
        let mut script = String::new();
        for line in read_text(path)?.lines() {
            match words(line).split_once(char::is_whitespace) {
                Some((verb, file))
                    if verb.eq_ignore_ascii_case("level") && !file.trim().starts_with(':') =>
                {
                    let level = read_text(&path.with_file_name(file.trim().trim_matches('"')))?;
                    script += &format!("level\n{}\nend\n", level.trim_end());
                }
                _ => script += &format!("{line}\n"),
            }
        }
        let name = path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let expected = Some(path.with_extension("txt")).filter(|path| path.exists());
        Ok(Check {
            name,
            script,
            expected: expected.as_deref().map(read_text).transpose()?,
            hidden,
        })
    }

    /// The behaviour that it judges: the comment at the top of the script.
    pub fn about(&self) -> String {
        let comments = self
            .script
            .trim_start()
            .lines()
            .map_while(|line| line.trim().strip_prefix('#'));
        comments.map(str::trim).collect::<Vec<_>>().join(" ")
    }

    fn cause_of_refusal(&self) -> Option<&str> {
        let answer = self.expected.as_deref()?.trim();
        answer.strip_prefix(Check::REFUSED).map(str::trim)
    }

    pub fn is_of_drawing(&self) -> bool {
        self.expected
            .as_ref()
            .is_some_and(|answers| answers.contains("-- drawing"))
    }

    /// `None` if the program passes. Its last frame is saved if there is a `screenshot` path.
    pub fn run(
        &self,
        program: &Path,
        limits: Limits,
        screenshot: Option<&Path>,
    ) -> Result<Option<Failure>> {
        self.run_in(None, program, limits, screenshot)
    }

    pub(crate) fn run_in(
        &self,
        sandbox: Option<&Sandbox>,
        program: &Path,
        limits: Limits,
        screenshot: Option<&Path>,
    ) -> Result<Option<Failure>> {
        // Exit code 0 proves nothing, since `fn main() {}` gives it too. The last line must run.
        let proof = format!("checked {:x}", RandomState::new().hash_one(()));
        let ending = if self.expected.is_none() {
            format!("show {proof}\n")
        } else {
            String::new()
        };
        let folder = tempfile::tempdir()?;
        let [states, drawing] = ["states", "drawing"].map(|name| folder.path().join(name));
        let job = Job {
            program,
            folder: folder.path(),
            sandbox,
        };
        let mut game = limits::game(job, limits, MOST_FILE_MEGABYTES);
        if let Some(path) = screenshot {
            game.arg("--screenshot").arg(path);
        }
        game.env("INSERT_COIN_STATES", &states);
        if self.is_of_drawing() {
            game.env("INSERT_COIN_DRAWING", &drawing);
        }
        let Outcome {
            ending,
            printed,
            errors,
        } = limits::run(&mut game, &(self.script.clone() + &ending), limits)?;
        // The helpers in an assignment of format 1 print their states among the program's own lines.
        let (printed, is_mixed) = match File::open(states) {
            Ok(file) => (limits::read(file)?, false),
            Err(_) => (printed, true),
        };

        if let (Some(words), Ending::Exited(Some(0 | 1))) = (self.cause_of_refusal(), &ending) {
            return Ok(unless_refused(words, &errors));
        }
        let Limits { seconds, megabytes } = limits;
        let (cause, detail) = match ending {
            Ending::Exited(Some(0)) => {
                let drawing = std::fs::read_to_string(drawing).unwrap_or_default();
                return match self.compare(&printed, is_mixed, &drawing, &proof) {
                    None => self.find_dead_key(job, limits, &printed, &drawing),
                    failure => Ok(failure),
                };
            }
            Ending::Exited(Some(1)) if errors.contains("error: ") => {
                return Ok(Some(self.unmet(&errors)));
            }
            Ending::Exited(Some(101)) => {
                let message = errors
                    .rfind("panicked at")
                    .map_or(&*errors, |at| &errors[at..]);
                (
                    Cause::Panic,
                    format!(
                        "It {}",
                        message.split("note: run with").next().unwrap_or_default()
                    ),
                )
            }
            Ending::Exited(_) if errors.contains("memory allocation of") => (
                Cause::OutOfMemory,
                format!(
                    "It asked for more than {megabytes} MB of memory. Does a list grow for ever?"
                ),
            ),
            Ending::Exited(_) => (Cause::Crash, format!("It ended abruptly.\n{errors}")),
            Ending::TimedOut => (
                Cause::Timeout,
                format!(
                    "It was still running after {seconds} seconds. Is there a loop that never ends?"
                ),
            ),
            Ending::Flooded => (
                Cause::Flood,
                "It printed more than 1 MiB, and did not stop. Is there a `println!` in an endless loop?".to_owned(),
            ),
        };
        Ok(Some(Failure::new(cause, detail)))
    }

    /// With other random numbers a key may rightly do nothing, so only an exact answer names any.
    fn find_dead_key(
        &self,
        job: Job,
        limits: Limits,
        printed: &str,
        drawing: &str,
    ) -> Result<Option<Failure>> {
        let is_met = |answer: &&str| {
            let mut pairs = states(answer).into_iter().zip(states(printed));
            pairs.all(|(wanted, actual)| wanted.objection(&actual).is_none())
        };
        let answers = self.expected.as_deref().unwrap_or_default();
        let answer = answers.split(Check::OR).find(is_met).unwrap_or_default();
        let keys = answer
            .lines()
            .find_map(|line| line.strip_prefix(Check::KEYS_SHOW));
        for key in keys.unwrap_or_default().split_whitespace() {
            let twin = Check {
                script: Check::without_key(&self.script, key),
                expected: Some(format!("{} {drawing}\n", Check::DRAWS_NOT)),
                ..self.clone()
            };
            if twin
                .run_in(job.sandbox, job.program, limits, None)?
                .is_some()
            {
                let why = format!(
                    "In this round `{key}` should change the picture, and yours ends the same without it."
                );
                return Ok(Some(Failure::new(Cause::Wrong, why)));
            }
        }
        Ok(None)
    }

    /// The script without its conditions, and only as far as `line`, for watching in a window.
    pub fn up_to(&self, line: Option<usize>) -> String {
        let mut lines = self
            .script
            .lines()
            .take(line.map_or(usize::MAX, |line| line - 1));
        let mut script = String::new();
        while let Some(line) = lines.next() {
            match words(line)
                .to_lowercase()
                .split_whitespace()
                .collect::<Vec<_>>()[..]
            {
                ["expect", "picture"] => {
                    _ = lines.find(|line| words(line).eq_ignore_ascii_case("end"))
                }
                ["expect", ..] => {}
                _ => script += &format!("{line}\n"),
            }
        }
        script
    }
}

/// A line without its comment.
fn words(line: &str) -> &str {
    line.split(" #").next().unwrap_or_default().trim()
}
