//! Runs checks one after another, whether or not they pass, and accounts for their time.

use anyhow::{Result, ensure};
use std::collections::BTreeMap;
use std::time::Instant;

#[derive(Default)]
pub struct Stages {
    /// By kind: what stands after the colon in `04-slide: steps`.
    seconds: BTreeMap<String, f64>,
    failed: Vec<String>,
}

impl Stages {
    /// Gives whether it passed.
    pub fn run(&mut self, name: &str, check: impl FnOnce() -> Result<()>) -> bool {
        println!("== {name}");
        let started = Instant::now();
        let verdict = check().map_err(|error| eprintln!("{error:#}"));
        let seconds = started.elapsed().as_secs_f64();
        println!(
            "   {} in {seconds:.1} s",
            verdict.map_or("FAILED", |()| "passed")
        );
        let kind = name.split_once(": ").map_or(name, |(_, kind)| kind);
        *self.seconds.entry(kind.to_owned()).or_default() += seconds;
        self.failed
            .extend(verdict.is_err().then(|| name.to_owned()));
        verdict.is_ok()
    }

    pub fn finish(self) -> Result<()> {
        let mut kinds = Vec::from_iter(self.seconds);
        kinds.push(("in all".to_owned(), kinds.iter().map(|kind| kind.1).sum()));
        kinds.sort_by(|a, b| a.1.total_cmp(&b.1));
        println!("\nWhere the time went:");
        for (kind, seconds) in kinds {
            println!("{seconds:6.0} s  {kind}");
        }
        ensure!(
            self.failed.is_empty(),
            "these failed: {}",
            self.failed.join("; ")
        );
        Ok(())
    }
}
