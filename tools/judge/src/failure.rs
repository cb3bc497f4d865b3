//! Why a program did not pass.

use crate::State;
use std::fmt;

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
    NotTried,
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
            Cause::NotTried => "not tried",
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

    pub(crate) fn of_state(why: String, wanted: &State, actual: &State) -> Failure {
        let sides = Some(wanted.beside(actual));
        Failure {
            sides,
            ..Failure::new(Cause::Wrong, why)
        }
    }

    /// Whether it used up a limit, as the next check would too.
    pub fn is_endless(&self) -> bool {
        matches!(self.cause, Cause::Timeout | Cause::Flood)
    }
}
