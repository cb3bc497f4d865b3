//! A game that does nothing. Its download is the runner's share of every other.

#[derive(Clone)]
struct Blank;

impl shared::Game for Blank {
    const TITLE: &str = "Blank";

    fn new(_rng: shared::Rng) -> Blank {
        Blank
    }

    fn draw(&self, _canvas: &mut shared::Canvas) {}
}

impl std::fmt::Display for Blank {
    fn fmt(&self, _f: &mut std::fmt::Formatter) -> std::fmt::Result {
        Ok(())
    }
}

fn main() -> impl std::process::Termination {
    shared::run::<Blank>()
}
