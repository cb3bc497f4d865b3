//! Writes `tests/games`, through which the meter and the fuzzers reach every chapter's game.

use crate::Stale;
use anyhow::{Context, Result, ensure};
use listings::{Book, read_text, repository, write_if_changed};

pub fn list(book: &Book, stale: Stale) -> Result<()> {
    let [mut crates, mut visits] = [const { String::new() }; 2];
    for name in book.games().map(|game| &game.name) {
        let main = read_text(&repository().join(format!("chapters/{name}/src/main.rs")))?;
        let game = main
            .split_once("run::<")
            .and_then(|(_, rest)| rest.split_once(">()"));
        let (game, _) =
            game.with_context(|| format!("{name}: main.rs does not call `run::<Game>()`"))?;
        crates += &format!(
            "chapter-{name} = {{ path = \"../../chapters/{name}\", version = \"0.1.0\", default-features = false }}\n"
        );
        visits += &format!("    visitor.visit::<{game}>(\"{name}\");\n");
    }
    for (file, rest) in [("Cargo.toml", crates), ("src/lib.rs", visits + "}\n")] {
        const MARK: &str = "`cargo xtask refresh` writes the rest.\n";
        let path = repository().join("tests/games").join(file);
        let old = read_text(&path)?;
        let new = old.split(MARK).next().unwrap_or_default().to_owned() + MARK + &rest;
        ensure!(
            new == old || stale == Stale::Rewrite,
            "tests/games is out of date: run `cargo xtask refresh`"
        );
        write_if_changed(&path, new)?;
    }
    Ok(())
}
