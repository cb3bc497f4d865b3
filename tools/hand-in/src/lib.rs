//! Runs one visible check, for `cargo test`.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;
use wait_timeout::ChildExt;

const PATIENCE: Duration = Duration::from_secs(20);
const MOST_BYTES: u64 = 1 << 20;

/// Plays a script on the program, and panics with the reason if it does not do as it should.
///
/// Every `expect` must be met. If a `.txt` file lies beside the script, it is what must be printed.
pub fn check(program: &str, script: &str) {
    let about = fs::read_to_string(script).unwrap_or_else(|error| panic!("{script}: {error}"));
    let about = about
        .lines()
        .next()
        .unwrap_or_default()
        .trim_start_matches('#')
        .trim();
    let fail = |why: &str| -> ! {
        panic!("\n{about}\n\n{why}\nTo watch it: cargo run -- --script {script}\n");
    };

    let Some((success, printed, errors)) = run(program, script) else {
        fail("The program did not finish. Is there a loop that never ends?");
    };
    if !success {
        fail(&errors);
    }
    match fs::read_to_string(Path::new(script).with_extension("txt")) {
        Ok(expected) if !expected.lines().eq(printed.lines()) => {
            fail(&format!(
                "It should print:\n\n{expected}\nBut it prints:\n\n{printed}"
            ));
        }
        Err(_) if !printed.contains("-- tick") => fail("The program printed no state."),
        _ => {}
    }
}

fn run(program: &str, script: &str) -> Option<(bool, String, String)> {
    let mut command = Command::new(program);
    command
        .args(["--headless", "--script", script])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().expect("cargo has built the program");
    let pipes: [Box<dyn Read + Send>; 2] = [
        Box::new(child.stdout.take().expect("it is piped")),
        Box::new(child.stderr.take().expect("it is piped")),
    ];
    let readers = pipes.map(|pipe| {
        thread::spawn(|| {
            let mut bytes = Vec::new();
            let _ = pipe.take(MOST_BYTES).read_to_end(&mut bytes);
            String::from_utf8_lossy(&bytes).into_owned()
        })
    });

    let status = child.wait_timeout(PATIENCE).ok().flatten();
    let _ = (child.kill(), child.wait());
    let status = status?;
    let [printed, errors] = readers.map(|reader| reader.join().unwrap_or_default());
    Some((status.success(), printed, errors))
}
