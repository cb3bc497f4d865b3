//! One check: a script, and what it means for a program to pass it.

use crate::limits::{self, Ending, Limits, Outcome};
use crate::read_text;
use anyhow::Result;
use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

/// Room for any screenshot, and soon reached by a program that prints for ever.
const MOST_FILE_MEGABYTES: u64 = 8;

#[derive(Clone, Debug)]
pub struct Check {
    pub name: String,
    /// With its level written in place.
    pub script: String,
    /// All that it must print. Without this, meeting the script's conditions is enough.
    pub expected: Option<String>,
    pub hidden: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "grading", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "grading", serde(rename_all = "kebab-case"))]
pub enum Cause {
    NoSource,
    Unreadable,
    TooLarge,
    CompileError,
    OutOfMemory,
    Flood,
    Timeout,
    Panic,
    Crash,
    Wrong,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "grading", derive(serde::Deserialize, serde::Serialize))]
pub struct Failure {
    pub cause: Cause,
    pub detail: String,
    /// The expected state and the actual one. An empty expected line was not judged.
    pub sides: Option<(String, String)>,
    /// The line of the script that failed.
    pub line: Option<usize>,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Cause::NoSource => "no source found",
            Cause::Unreadable => "unreadable upload",
            Cause::TooLarge => "too large",
            Cause::CompileError => "does not compile",
            Cause::OutOfMemory => "out of memory",
            Cause::Flood => "endless output",
            Cause::Timeout => "timed out",
            Cause::Panic => "panics",
            Cause::Crash => "crashes",
            Cause::Wrong => "wrong behaviour",
        })
    }
}

impl Failure {
    pub fn new(cause: Cause, detail: impl Into<String>) -> Failure {
        const MOST_LINES: usize = 60;
        let detail = detail.into();
        let shorten = |line: &str| line.chars().take(300).collect::<String>();
        let lines: Vec<String> = detail
            .trim()
            .lines()
            .take(MOST_LINES)
            .map(shorten)
            .collect();
        Failure {
            cause,
            detail: lines.join("\n"),
            sides: None,
            line: None,
        }
    }
}

impl Check {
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

    /// What the program prints for this script, if it gets through it.
    pub fn transcript(&self, program: &Path, limits: Limits) -> Result<Option<String>> {
        let outcome = play(program, &self.script, limits, None)?;
        Ok((outcome.ending == Ending::Exited(Some(0))).then_some(outcome.printed))
    }

    /// `None` if the program passes. Its last frame is saved if there is a `screenshot` path.
    pub fn run(
        &self,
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
        let Outcome {
            ending,
            printed,
            errors,
        } = play(
            program,
            &(self.script.clone() + &ending),
            limits,
            screenshot,
        )?;

        let Limits { seconds, megabytes } = limits;
        let (cause, detail) = match ending {
            Ending::Exited(Some(0)) => return Ok(self.compare(&printed, &proof)),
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
                "It printed more than 1 MiB. Is there a `println!` in a loop?".to_owned(),
            ),
        };
        Ok(Some(Failure::new(cause, detail)))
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

    fn compare(&self, printed: &str, proof: &str) -> Option<Failure> {
        if !printed.contains("-- tick") || self.expected.is_none() && !printed.contains(proof) {
            return Some(Failure::new(
                Cause::Wrong,
                "It ended without playing the script. Does `main` call `shared::run`?",
            ));
        }
        let states = |text: &str| {
            text.split("-- tick")
                .skip(1)
                .map(|state| format!("-- tick{}", state.trim_end()))
                .collect::<Vec<_>>()
        };
        let (expected, actual) = (states(self.expected.as_ref()?), states(printed));
        let first =
            (0..expected.len().max(actual.len())).find(|&n| expected.get(n) != actual.get(n))?;
        let side = |states: &[String]| states.get(first).cloned().unwrap_or_default();
        Some(Failure {
            sides: Some((side(&expected), side(&actual))),
            ..Failure::new(Cause::Wrong, "The printed state differs.")
        })
    }

    /// Reads the runner's `error: standard input:LINE: cause`, and the state below it.
    fn unmet(&self, errors: &str) -> Failure {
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

/// A line without its comment.
fn words(line: &str) -> &str {
    line.split(" #").next().unwrap_or_default().trim()
}

fn play(
    program: &Path,
    script: &str,
    limits: Limits,
    screenshot: Option<&Path>,
) -> Result<Outcome> {
    let folder = tempfile::tempdir()?;
    let mut command = limits::command(program, limits, MOST_FILE_MEGABYTES);
    command
        .args(["--headless", "--script", "-"])
        .current_dir(folder.path());
    if let Some(path) = screenshot {
        command.arg("--screenshot").arg(path);
    }
    // A program that ignores its flags must not open a window.
    limits::run(command.env("SDL_VIDEODRIVER", "dummy"), script, limits)
}
