//! Every state that a game prints is a level that it loads, its endings included.

use crate::{config, files, random_script};
use proptest::prelude::*;
use proptest::sample::select;
use shared::{Game, Level, Player, Scancode, Script, Session};
use std::io;

/// A prime, so that no step of an animation is always missed.
const LOAD_EVERY: u64 = 41;

/// Tries the states along the demo, each script, and random play from each level.
pub fn printed_states_load<G: Game>(folder: &str) {
    let written = files(folder, "play").into_iter().map(Script::read_file);
    for script in written.chain([Script::parse("demo", G::DEMO)]) {
        let script = script.unwrap();
        load_along(script.start::<G>().unwrap(), script);
    }

    let levels = files(folder, "level").into_iter();
    let levels: Vec<_> = levels.map(|path| Level::read_file(path).unwrap()).collect();
    let start = prop::option::of(select(levels));
    let mut config = config(24);
    // The state that is refused says more than a shorter script would.
    config.max_shrink_iters = 0;
    proptest!(config, |(seed: u64, level in start, script in random_script::<G>(60))| {
        let script = Script::parse("random", &script).unwrap();
        load_along(Session::<G>::new(seed, level).unwrap(), script);
    });
}

/// Loads the first state of each phase, the last state of all, and some in between.
fn load_along<G: Game>(start: Session<G>, script: Script) {
    let mut end = start.clone();
    script.clone().run(&mut end, &mut io::sink()).unwrap();
    let mut player = Player::new(start, Some(script));
    let mut last_phase = None;
    for tick in 0..end.ticks() {
        let phase = player.session().field("phase");
        if phase != last_phase || tick % LOAD_EVERY == 0 {
            assert_state_loads(player.session());
        }
        last_phase = phase;
        player.tick(&mut io::sink()).unwrap();
    }
    assert_state_loads(&end);
}

/// The state must load, and what that gives must draw, play on, and print a level in its turn.
pub(crate) fn assert_state_loads<G: Game>(round: &Session<G>) {
    let mut loaded = load(round);
    loaded.frame();
    loaded.tick().unwrap();
    load(&loaded);
    loaded.tap(Scancode::Return).unwrap();
    loaded.frame();
}

fn load<G: Game>(round: &Session<G>) -> Session<G> {
    let state = round.printed("");
    Level::parse("state", &state)
        .and_then(|level| Session::new(round.seed(), Some(level)))
        .unwrap_or_else(|error| panic!("{error:#}\n{state}"))
}
