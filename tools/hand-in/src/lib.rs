//! Runs one visible check, for `cargo test`, just as the grader will.

use judge::{Check, Limits};
use std::path::Path;

/// Plays a script on the program, and panics with the reason if it does not do as it should.
pub fn check(program: &str, script: &str) {
    let verdict = Check::read(Path::new(script), false)
        .and_then(|check| Ok((check.run(Path::new(program), Limits::CHECK, None)?, check)));
    match verdict {
        Ok((None, _)) => {}
        Ok((Some(failure), check)) => panic!(
            "\n{}\n\n{}\nTo watch it: cargo run -- --script {script}\n",
            check.about(),
            judge::describe(&failure)
        ),
        Err(error) => panic!("the check could not be run: {error:#}"),
    }
}
