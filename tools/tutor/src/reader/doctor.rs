//! Checks the machine, and gives the cure for whatever is wrong with it.

use anyhow::Result;
use console::style;
use listings::repository;
use std::process::Command;

const OLDEST_RUST: &str = env!("CARGO_PKG_RUST_VERSION");

/// Games can be played without sound, so that alone is no failure.
pub fn doctor() -> Result<bool> {
    let rustc = Command::new("rustc").arg("--version").output();
    let rustc = rustc.map(|output| output.stdout).unwrap_or_default();
    let version = String::from_utf8_lossy(&rustc)
        .split(' ')
        .nth(1)
        .map(String::from);
    let cure = format!("The book needs Rust {OLDEST_RUST} or newer. Run `rustup update`.");
    let rust = report(
        "Rust",
        version.filter(|version| is_new_enough(version)),
        &cure,
    );

    let mut cargo = judge::bare_command("cargo");
    let output = cargo
        .args("run --quiet --package insert-coin-sdl2 --example doctor".split(' '))
        .current_dir(repository())
        .output()?;
    let printed = String::from_utf8_lossy(&output.stdout);
    let found = |name: &str| {
        printed.lines().find_map(|line| {
            line.strip_prefix(name)?
                .strip_prefix(": ")
                .map(String::from)
        })
    };
    let install = if cfg!(windows) {
        "Run `winget install Kitware.CMake`, and open a new terminal."
    } else {
        "Run ./setup.sh in the book's folder."
    };
    if !report(
        "SDL2",
        found("version"),
        &format!(
            "{install} The build said:\n{}",
            String::from_utf8_lossy(&output.stderr).trim_end()
        ),
    ) {
        say!("The display and the sound can be checked once SDL2 is there.");
        return Ok(false);
    }

    let is_real = |driver: &String| !matches!(driver.as_str(), "offscreen" | "dummy" | "evdev");
    let cure = "No window can open. Work on a desktop, or use `ssh -X`, or WSL 2 with WSLg. `--headless` and `cargo tutor check` need none.";
    let display = report("display", found("video").filter(is_real), cure);
    let cure = "The games will be silent. Check that another program can play sound, and that SDL_AUDIODRIVER is not set.";
    report("sound", found("audio").filter(is_real), cure);
    Ok(rust && display)
}

fn is_new_enough(version: &str) -> bool {
    let minor = |version: &str| version.split('.').nth(1)?.parse::<u32>().ok();
    minor(version) >= minor(OLDEST_RUST)
}

fn report(what: &str, found: Option<String>, cure: &str) -> bool {
    match &found {
        Some(found) => say!("{} {what}: {found}", style("ok  ").green()),
        None => say!(
            "{} {what}: {}",
            style("FAIL").red().bold(),
            cure.replace('\n', "\n     ")
        ),
    }
    found.is_some()
}

#[test]
fn every_supported_rust_passes() {
    let verdicts = ["1.87.0", "1.88.0", "1.90.0", "1.100.0-nightly", "?"].map(is_new_enough);
    assert_eq!(verdicts, [false, true, true, true, false]);
}
