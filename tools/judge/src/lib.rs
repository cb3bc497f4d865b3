//! Compiles a game and runs checks on it, within limits of time, memory and output.
//!
//! It knows nothing of the book, so that an autograder can carry it alone. The limits stop
//! accidents. Only a [`Sandbox`] keeps a program from the files and the network round it.

mod check;
mod failure;
#[cfg(feature = "grading")]
mod grading;
mod group;
mod limits;
mod report;
mod sandbox;
mod state;
mod text;
mod trace;

pub use check::Check;
pub use failure::{Cause, Failure};
#[cfg(feature = "grading")]
pub use grading::*;
pub use group::stop_children_on_interrupt;
pub use limits::{Limits, bare_command};
pub use report::{describe, round};
pub use sandbox::Sandbox;
pub use state::State;
pub use text::read_text;
pub use trace::{Detail, Parting, Round, Trace, trace, trace_briefly};
