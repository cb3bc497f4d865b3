//! A tireless player with no skill.

use rand::RngExt;
use shared::{Event, Game, Point, Rng, Scancode, Session};

/// Six keys a second.
const TICKS_PER_KEY: u64 = 10;

pub struct Masher {
    keys: Vec<Scancode>,
    held: Option<Scancode>,
    rng: Rng,
}

impl Masher {
    /// It presses the keys that the game's demo does, and as often.
    pub fn of<G: Game>() -> Masher {
        let presses = G::DEMO
            .lines()
            .filter_map(|line| line.strip_prefix("tap ").or(line.strip_prefix("hold ")));
        let keys = presses
            .flat_map(str::split_whitespace)
            .filter_map(Scancode::from_name);
        Masher {
            keys: keys
                .filter(|key| ![Scancode::Return, Scancode::Mouse1].contains(key))
                .collect(),
            held: None,
            rng: Rng::new(1980),
        }
    }

    /// What it does before the round's next tick. It leaves any title or end screen at once.
    pub fn events<G: Game>(&mut self, round: &Session<G>) -> Vec<Event> {
        if !round.ticks().is_multiple_of(TICKS_PER_KEY) {
            return Vec::new();
        }
        let key = match round.field("phase").as_deref() {
            Some("title" | "won" | "lost" | "solved") => Scancode::Return,
            _ => self.keys[self.rng.random_range(0..self.keys.len())],
        };
        let mut events = Vec::from_iter(self.held.replace(key).map(Event::Release));
        events.push(Event::Press(key));
        if G::CONTROLS.iter().any(|&(keys, _)| keys == "mouse") {
            events.push(self.wave_mouse::<G>());
            // Seldom, or it would clear a dungeon's room and then idle there, unable to find the door.
            if self.rng.random_ratio(1, 8) {
                events.extend([Event::Press, Event::Release].map(|event| event(Scancode::Mouse1)));
            }
        }
        events
    }

    pub fn wave_mouse<G: Game>(&mut self) -> Event {
        let [x, y] = [G::SIZE.width, G::SIZE.height].map(|side| self.rng.random_range(0..side));
        Event::Move(Point::new(x as i32, y as i32))
    }
}

/// Whether there is a game going on: not a title, a countdown or a room that has been cleared.
pub fn is_in_play<G: Game>(round: &Session<G>) -> bool {
    let phase = round.field("phase");
    matches!(phase.as_deref(), Some("playing" | "sliding" | "clearing"))
        && round.field("enemies").is_none_or(|count| count != "0")
}
