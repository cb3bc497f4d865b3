//! What `my/Cargo.toml` builds. It passes its arguments on to the tutor of the book round it.

fn main() -> std::io::Result<()> {
    let book = std::env::var("CARGO_MANIFEST_DIR").unwrap_or_default() + "/..";
    let status = std::process::Command::new("cargo")
        .args(["run", "--quiet", "--package", "tutor"])
        .arg(format!("--manifest-path={book}/Cargo.toml"))
        .args([&format!("--target-dir={book}/target"), "--"])
        .args(std::env::args_os().skip(1))
        .status()?;
    std::process::exit(status.code().unwrap_or(2))
}
