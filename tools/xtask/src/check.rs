//! `cargo xtask check`: every check that `cargo test` leaves out, in the order that they run.

use crate::process::{command, output, run};
use crate::{Stale, checkpoints, console, install, links, scratch, serve, site, sprites, wasm};
use anyhow::{Context, Result, ensure};
use listings::{Book, Chapter, OWN_GAME, repository, toolchain};
use std::env;
use std::path::PathBuf;
use std::time::Instant;

pub fn everything(book: &Book) -> Result<()> {
    let chapters: Vec<&Chapter> = book.chapters.iter().collect();
    let stages: [(&str, &dyn Fn() -> Result<()>); 11] = [
        ("Rust lints", &rust_lints),
        ("shell, workflow and JavaScript lints", &other_lints),
        ("sprites", &|| sprites::convert_all(Stale::Report)),
        ("packages and line ends", &install::quick_checks),
        ("a build without SDL2", &without_sdl),
        ("real windows", &|| {
            cargo("test --quiet --workspace --test window -- --ignored --test-threads=1")
        }),
        ("outside test data", &|| reference_tests(book)),
        ("checkpoints and quoted output", &|| {
            pages(&chapters, Stale::Report)
        }),
        ("exercises", &|| cargo("tutor verify")),
        ("the tutor, from end to end", &|| {
            cargo("test --quiet --workspace --test end_to_end -- --ignored")
        }),
        ("the site", &|| site(&chapters)),
    ];
    let mut failed = Vec::new();
    for (name, stage) in stages {
        println!("== {name}");
        let started = Instant::now();
        if let Err(error) = stage() {
            eprintln!("{error:#}");
            failed.push(name);
        }
        println!("   {} s", started.elapsed().as_secs());
    }
    ensure!(
        failed.is_empty(),
        "these checks failed: {}",
        failed.join("; ")
    );
    Ok(())
}

pub fn pages(chapters: &[&Chapter], stale: Stale) -> Result<()> {
    // Built now, so that a page's `cargo tutor` does not wait for it or quote its warnings.
    cargo("build --quiet --package tutor")?;
    let faults = chapters
        .iter()
        .filter_map(|chapter| chapters_pages(chapter, stale).err());
    let faults: Vec<String> = faults.map(|error| format!("{error:#}")).collect();
    ensure!(faults.is_empty(), faults.join("\n\n"));
    Ok(())
}

fn chapters_pages(chapter: &Chapter, stale: Stale) -> Result<()> {
    let replay = chapter.replay_with_starters()?;
    if !chapter.is_game() {
        return console::check(&replay, stale);
    }
    checkpoints::check(&replay, stale)?;
    console::check(&replay, stale)?;
    replay.compare_with_crate()
}

pub fn site(chapters: &[&Chapter]) -> Result<()> {
    site::build(chapters)?;
    links::check(&site::folder())?;
    wasm::check_sizes(&site::folder(), chapters.len() > 1)?;

    let probe = site::folder().join("probe");
    wasm::build_probe(&probe.join("checkpoints"))?;
    let games: Vec<&str> = chapters
        .iter()
        .filter(|chapter| chapter.is_game())
        .map(|chapter| &*chapter.name)
        .collect();
    // The browser's tests replay what they download in the native programs.
    let packages: String = games
        .iter()
        .map(|game| format!(" --package chapter-{game}"))
        .collect();
    cargo(&format!("build --quiet --package probe{packages}"))?;
    let mut tests = command(&repository().join("book"), "npm test --silent");
    tests
        .env("SITE_URL", serve::start(0)?.0)
        .env("SITE_FOLDER", site::folder());
    if chapters.iter().any(|chapter| chapter.is_open_ended()) {
        tests.env("SHIPPED_PAGES", ship_pages()?);
    }
    let programs = env::current_exe()?
        .parent()
        .map_or(scratch("debug"), Into::into);
    let tested = run(tests
        .env("PROGRAMS", programs)
        .env("CHAPTERS", games.join(" ")));
    std::fs::remove_dir_all(probe)?;
    tested
}

/// Ships the starter and the finished Firefly as a reader would, and returns their crates' folder.
fn ship_pages() -> Result<PathBuf> {
    let work = scratch("book/shipped");
    for (name, make) in [
        ("moon-buggy", "new moon-buggy".to_owned()),
        (OWN_GAME, format!("start {OWN_GAME} --at lights-out")),
    ] {
        if work.join(name).exists() {
            std::fs::remove_dir_all(work.join(name))?;
        }
        let mut make = command(repository(), &format!("cargo tutor {make}"));
        output(make.env("INSERT_COIN_WORK", &work))?;
        output(&mut command(&work.join(name), "cargo tutor ship web"))?;
    }
    Ok(work)
}

fn cargo(task: &str) -> Result<()> {
    run(command(repository(), &format!("cargo {task}")).env("RUSTDOCFLAGS", "-D warnings"))
}

fn rust_lints() -> Result<()> {
    cargo("fmt --all --check")?;
    cargo("clippy --quiet --workspace --all-targets -- -D warnings")?;
    cargo("clippy --quiet --package probe --no-default-features -- -D warnings")?;
    run(wasm::cargo(repository(), "clippy --package probe")?.args(["--", "-D", "warnings"]))?;
    cargo("doc --quiet --no-deps --package insert-coin-shared --package insert-coin-assets")?;
    fuzzer_lints()
}

/// The fuzzers have a workspace of their own, which borrows our versions and our build folder.
fn fuzzer_lints() -> Result<()> {
    let folder = repository().join("tests/fuzz");
    std::fs::copy(repository().join("Cargo.lock"), folder.join("Cargo.lock"))?;
    run(&mut command(&folder, "cargo fmt --check"))?;
    // Nothing is linked, so a name in place of libFuzzer spares us compiling it.
    run(command(&folder, "cargo clippy --quiet -- -D warnings")
        .env("CUSTOM_LIBFUZZER_PATH", folder.join("libfuzzer.a"))
        .env("CARGO_TARGET_DIR", scratch("")))
}

fn other_lints() -> Result<()> {
    for line in [
        "shellcheck setup.sh .ci/run tools/teacher/gradescope/setup.sh tools/teacher/gradescope/run_autograder tools/xtask/src/install/empty-compiler.sh",
        "actionlint",
        "npm --prefix book run --silent lint",
    ] {
        let mut linter = command(repository(), line);
        toolchain::prefer(toolchain::programs("actionlint"), &mut linter)?;
        run(&mut linter)?;
    }
    Ok(())
}

/// Grading needs no SDL2, so a chapter must play its demo without it, and link none.
fn without_sdl() -> Result<()> {
    let package = "--package chapter-04-slide --no-default-features";
    let crates = output(&mut command(
        repository(),
        &format!("cargo tree --edges normal,build {package}"),
    ))?;
    ensure!(
        !crates.contains("sdl2"),
        "SDL2 is still a dependency:\n{crates}"
    );
    let printed = output(&mut command(
        repository(),
        &format!("cargo run --quiet {package} -- --headless --demo"),
    ))?;
    ensure!(
        printed.contains("phase: solved"),
        "the demo printed:\n{printed}"
    );
    Ok(())
}

fn reference_tests(book: &Book) -> Result<()> {
    let Some(folder) = env::var_os("REFERENCE_DATA") else {
        println!("SKIPPED: REFERENCE_DATA does not name a folder of outside test data");
        return Ok(());
    };
    let folder = std::fs::canonicalize(&folder)
        .with_context(|| format!("REFERENCE_DATA is {}", folder.display()))?;
    for chapter in book
        .games()
        .filter(|chapter| chapter.crate_folder().join("tests/reference.rs").exists())
    {
        let task = format!(
            "cargo test --quiet --release --package chapter-{} --test reference -- --ignored",
            chapter.name
        );
        run(command(repository(), &task).env("REFERENCE_DATA", &folder))?;
    }
    Ok(())
}
