//! The linters, for every language in the book.

use crate::process::{cargo, command, run};
use crate::{scratch, wasm};
use anyhow::Result;
use listings::{repository, toolchain};

pub fn rust() -> Result<()> {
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

pub fn others() -> Result<()> {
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
