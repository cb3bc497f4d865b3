#!/usr/bin/env bash
# Gradescope runs this once, on Ubuntu, to build the machine that grades.
set -euo pipefail
cd "${AUTOGRADER:-/autograder}/source"
export PATH="$HOME/.cargo/bin:$PATH"

if ! command -v cc >/dev/null || ! command -v curl >/dev/null; then
    apt-get update
    apt-get install -y build-essential curl
fi
if ! command -v cargo >/dev/null; then
    curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal
fi
cargo build --manifest-path grader/Cargo.toml --target-dir grader/target

# Grading the key compiles the helpers now, and not once for every student.
grader/target/debug/insert-coin-judge assignment assignment/key key-results.json
