//! Every game refuses a level by name, or else can play, draw and print it.
#![no_main]

use shared::Scancode::{self, C, D, Down, Left, Mouse1, R, Return, Right, Space, T, Up, W};
use shared::{Event, Game, Level, Session};

/// Between them they move every game's player. None of them starts the solver's long search.
const KEYS: [Scancode; 12] = [Mouse1, T, Left, W, Up, C, Right, D, Down, Space, R, Return];
const TICKS_A_KEY: usize = 3;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let level = match Level::parse("fuzzed", text) {
        Ok(level) => level,
        Err(error) => return assert!(error.to_string().starts_with("fuzzed:"), "{error:#}"),
    };
    let clean = level.to_string();
    assert_eq!(Level::parse("clean", &clean).unwrap().to_string(), clean);

    games::visit_all(&mut Player(level));
});

struct Player(Level);

impl games::Visitor for Player {
    fn visit<G: Game>(&mut self, _chapter: &str) {
        play::<G>(&self.0);
    }
}

fn play<G: Game>(level: &Level) {
    let mut round = match Session::<G>::new(0, Some(level.clone())) {
        Ok(round) => round,
        Err(error) => return assert!(error.to_string().starts_with("fuzzed:"), "{error:#}"),
    };
    round.frame();
    for key in KEYS {
        round.apply(Event::Press(key));
        (0..TICKS_A_KEY).for_each(|_| round.tick().unwrap());
        round.apply(Event::Release(key));
    }
    round.frame();
    round.printed("");
}
