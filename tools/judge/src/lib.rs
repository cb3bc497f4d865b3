//! Compiles a game and runs checks on it, within limits of time, memory and output.
//!
//! It knows nothing of the book, so that an autograder can carry it alone. It is no sandbox:
//! the limits stop accidents, and not a program that means harm.

mod check;
#[cfg(feature = "grading")]
mod grading;
mod limits;
mod report;
mod state;
mod text;
mod trace;

pub use check::{Cause, Check, Failure};
#[cfg(feature = "grading")]
pub use grading::*;
pub use limits::{Limits, bare_command, stop_children_on_interrupt};
pub use report::{describe, round};
pub use state::State;
pub use text::read_text;
pub use trace::{Detail, Parting, Round, Trace, trace};
