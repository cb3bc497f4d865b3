//! A game that sets every item of `Game`, and one that sets as few as it can.

use rand::RngExt;
use shared::{Audio, Canvas, Direction, Game, Input, Level, Point, Rect, Rng, Scancode, Size};
use std::fmt;
use std::marker::PhantomData;
use std::rc::Rc;

/// A game need be neither `'static` nor `Send`, and this is neither.
#[derive(Clone)]
pub struct Toy<'a> {
    name: &'a str,
    _not_send: PhantomData<Rc<()>>,
    rng: Rng,
    hero: Point,
    roll: u32,
    clicks: usize,
    is_quitting: bool,
}

impl Game for Toy<'_> {
    const TITLE: &'static str = "Toy";
    const SIZE: Size = Size::new(64, 48);
    const CONTROLS: &'static [(&'static str, &'static str)] = &[("arrows", "walk")];
    const DEMO: &'static str = include_str!("../a0e352b/every-command.play");
    const RUNNER_KEYS: bool = false;
    const REWIND: bool = true;

    fn new(rng: Rng) -> Self {
        Toy {
            name: "toy",
            _not_send: PhantomData,
            rng,
            hero: Point::default(),
            roll: 0,
            clicks: 0,
            is_quitting: false,
        }
    }

    fn load(level: &Level, rng: Rng) -> anyhow::Result<Self> {
        Ok(Toy {
            hero: level.only('@', "hero")?,
            roll: level.number("roll", 0..=999)?.unwrap_or(0),
            ..Toy::new(rng)
        })
    }

    fn update(&mut self, input: &Input, audio: &mut Audio) {
        for way in Direction::ALL {
            if input.is_held(way.arrow()) {
                self.hero += way.step();
                self.roll = self.rng.random_range(0..1000);
                audio.play("step 20\nc5 e5");
            }
        }
        self.clicks += input.clicks().len();
        self.is_quitting |= input.was_pressed(Scancode::Escape);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.fill_rect(Rect::from_center(self.hero * 4, 4, 4));
    }

    fn wants_to_quit(&self) -> bool {
        self.is_quitting
    }
}

impl fmt::Display for Toy<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "name: {}", self.name)?;
        writeln!(f, "hero: {}", self.hero)?;
        writeln!(f, "roll: {}", self.roll)?;
        writeln!(f, "clicks: {}", self.clicks)?;
        writeln!(f, "quitting: {}", self.wants_to_quit())?;
        writeln!(f, "\n#@#")
    }
}

#[derive(Clone)]
pub struct Least;

impl Game for Least {
    const TITLE: &str = "Least";

    fn new(_rng: Rng) -> Least {
        Least
    }

    fn draw(&self, _canvas: &mut Canvas) {}
}

impl fmt::Display for Least {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "least: yes")
    }
}
