//! A million ticks of random input, in search of a panic.
//!
//! Mashing keys from the title screen never reaches a boss. So play goes in short bursts, each from
//! a position that a level, a script or an earlier burst reached. One position of each kind is
//! kept, and every kind is as likely to be chosen, however hard it was to get to.

use crate::reload::assert_state_loads;
use crate::{files, random_script};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use shared::{Game, Level, Player, Script, Session};
use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::{env, fs, io};

const TICKS: u64 = 1_000_000;
const BURST_TICKS: u64 = 600;
/// Enough for a 16-bit counter to overflow.
const MARATHON_TICKS: u64 = 70_000;
/// Primes, so that no frame of an animation is always missed.
const DRAW_EVERY: u64 = 7;
const PRINT_EVERY: u64 = 13;
const LOAD_EVERY: u64 = 101;

/// Plays, draws, prints and reloads the game, and reports how far it got. `SOAK_SEED` varies the input.
pub fn random_ticks_never_panic<G: Game>(folder: &str) {
    let seed = env::var("SOAK_SEED").map_or(0, |seed| seed.parse().expect("a whole number"));
    let mut soak = Soak::<G>::new(seed);
    for path in files(folder, "level") {
        soak.keep(&Session::new(seed, Some(Level::read_file(path).unwrap())).unwrap());
    }
    soak.follow(Script::parse("demo", G::DEMO).unwrap());
    for path in files(folder, "play") {
        soak.follow(Script::read_file(path).unwrap());
    }

    let mut marathon = Session::new(seed, None).unwrap();
    while marathon.ticks() < MARATHON_TICKS {
        marathon = soak.burst(marathon);
    }
    while soak.ticks < TICKS {
        let start = soak.choose_start();
        soak.burst(start);
    }

    println!("{}: {} ticks of random input", G::TITLE, soak.ticks);
    println!("  kinds of position: {}", soak.positions.len());
    println!("  phases seen: {:?}", soak.phases);
    println!("  highest values: {:?}", soak.highest);
    let on_title = soak.phases.get("title").unwrap_or(&0);
    let sampled: u64 = soak.phases.values().sum();
    assert!(on_title * 4 < sampled, "the input is stuck on the title");
}

struct Soak<G> {
    chance: TestRunner,
    positions: BTreeMap<String, Session<G>>,
    ticks: u64,
    phases: BTreeMap<String, u64>,
    highest: BTreeMap<String, u64>,
}

impl<G: Game> Soak<G> {
    fn new(seed: u64) -> Soak<G> {
        let mut config = crate::config(1);
        config.rng_seed = prop::test_runner::RngSeed::Fixed(seed);
        Soak {
            chance: TestRunner::new(config),
            positions: BTreeMap::new(),
            ticks: 0,
            phases: BTreeMap::new(),
            highest: BTreeMap::new(),
        }
    }

    fn pick<T: Strategy>(&mut self, strategy: T) -> T::Value {
        strategy.new_tree(&mut self.chance).unwrap().current()
    }

    fn keep(&mut self, round: &Session<G>) {
        let kind = kind_of(&round.game().to_string());
        self.positions.entry(kind).or_insert_with(|| round.clone());
    }

    /// Keeps the positions along a script that was written to get somewhere.
    fn follow(&mut self, script: Script) {
        let start = script.start::<G>().unwrap();
        let mut end = start.clone();
        script.clone().run(&mut end, &mut io::sink()).unwrap();
        let mut player = Player::new(start, Some(script));
        for tick in 0..end.ticks() {
            player.tick(&mut io::sink()).unwrap();
            if tick % PRINT_EVERY == 0 {
                self.keep(player.session());
            }
        }
    }

    fn choose_start(&mut self) -> Session<G> {
        if self.pick(0..10) == 0 {
            return Session::new(self.pick(any::<u64>()), None).unwrap();
        }
        let index = self.pick(0..self.positions.len());
        self.positions.values().nth(index).unwrap().clone()
    }

    fn burst(&mut self, start: Session<G>) -> Session<G> {
        let mut input = self.pick(random_script::<G>(400));
        if self.pick(any::<bool>()) {
            let is_pause = |line: &&str| line.starts_with("wait") && line.len() > "wait 9\n".len();
            let lines = input.split_inclusive('\n');
            input = lines.filter(|line| !is_pause(line)).collect();
        }
        let mut player = Player::new(start, Some(Script::parse("random", &input).unwrap()));
        let play = || (0..BURST_TICKS).for_each(|_| self.tick(&mut player));
        if panic::catch_unwind(AssertUnwindSafe(play)).is_err() {
            let path = env::temp_dir().join(format!("soak-{}.play", std::process::id()));
            fs::write(&path, player.session().recording()).unwrap();
            panic!("to see it again: --script {}", path.display());
        }
        player.session().clone()
    }

    fn tick(&mut self, player: &mut Player<G>) {
        player.tick(&mut io::sink()).unwrap();
        self.ticks += 1;
        if self.ticks.is_multiple_of(DRAW_EVERY) {
            player.frame();
        }
        if self.ticks.is_multiple_of(LOAD_EVERY) {
            assert_state_loads(player.session());
        }
        if self.ticks.is_multiple_of(PRINT_EVERY) {
            let state = player.session().game().to_string();
            for (name, value) in fields(&state) {
                if name == "phase" {
                    *self.phases.entry(value.to_owned()).or_default() += 1;
                } else if let Ok(number) = value.parse() {
                    let highest = self.highest.entry(name.to_owned()).or_default();
                    *highest = u64::max(*highest, number);
                }
            }
            let kept = self.positions.entry(kind_of(&state));
            kept.or_insert_with(|| player.session().clone());
        }
    }
}

fn fields(state: &str) -> impl Iterator<Item = (&str, &str)> {
    state.lines().map_while(|line| line.split_once(": "))
}

/// A state's phase, and roughly how far it has come by the measures that games have in common.
fn kind_of(state: &str) -> String {
    let roughly = |(name, value): (&str, &str)| match name {
        "phase" | "mode" | "method" | "level" | "room" | "lives" => Some(format!("{value} ")),
        "score" | "moves" | "steps" | "dots" | "enemies" => {
            let bits = value.parse::<u64>().ok()?.checked_ilog2();
            Some(format!("{bits:?} "))
        }
        _ => None,
    };
    fields(state).filter_map(roughly).collect()
}
