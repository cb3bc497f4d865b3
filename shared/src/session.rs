use crate::any_game::{self, About, AnyGame, BoxedGame, Cartridge};
use crate::recording::{self, Entry};
use crate::{Audio, Canvas, Event, Game, Input, Level, Point, Rng, Scancode, Tune, text};
use anyhow::Result;

/// One round of a game, driven tick by tick, with a record of all its input.
///
/// Scripts, windows and web pages each drive one of these. So can a test or a bot.
/// `G` is any [`Game`].
#[derive(Clone)]
pub struct Session<G> {
    about: About,
    seed: u64,
    level: Option<Level>,
    now: Moment<G>,
    entries: Vec<Entry>,
    is_recorded: bool,
    sound_tunes: Vec<&'static str>,
}

/// All that it takes to go back to an earlier tick.
#[derive(Clone)]
pub(crate) struct Moment<G> {
    game: G,
    input: Input,
    audio: Audio,
    ticks: u64,
    entry_count: usize,
}

impl<G: Game> Session<G> {
    /// Starts a round, from a level if there is one.
    pub fn new(seed: u64, level: Option<Level>) -> Result<Session<G>> {
        let game = any_game::start(level.as_ref(), Rng::new(seed))?;
        Session::of_game(game, About::of::<G>(), seed, level)
    }
}

impl<'a> Session<BoxedGame<'a>> {
    pub(crate) fn of_cartridge(
        cartridge: &Cartridge<'a>,
        seed: u64,
        level: Option<Level>,
    ) -> Result<Self> {
        let game = (cartridge.start)(level.as_ref(), Rng::new(seed))?;
        Session::of_game(game, cartridge.about, seed, level)
    }
}

impl<G: AnyGame + Clone> Session<G> {
    fn of_game(game: G, about: About, seed: u64, level: Option<Level>) -> Result<Session<G>> {
        if let Some(level) = &level {
            level.refuse_unknown_fields(&game.to_string())?;
        }
        let now = Moment {
            game,
            input: Input::default(),
            audio: Audio::default(),
            ticks: 0,
            entry_count: 0,
        };
        Ok(Session {
            about,
            seed,
            level,
            now,
            entries: Vec::new(),
            is_recorded: true,
            sound_tunes: Vec::new(),
        })
    }

    /// Passes an event to the next tick. It takes no time.
    pub fn apply(&mut self, mut event: Event) {
        // Nothing may happen here that a script could not say.
        match &mut event {
            Event::Move(Point { x, y }) => {
                *x = (*x).clamp(i16::MIN.into(), i16::MAX.into());
                *y = (*y).clamp(i16::MIN.into(), i16::MAX.into());
            }
            Event::Press(key) | Event::Release(key) => {
                if self.about.has_runner_keys && key.is_runners() {
                    return;
                }
            }
        }
        self.now.input.apply(event);
        if self.is_recorded {
            self.entries.push((self.now.ticks, event));
            self.now.entry_count += 1;
        }
    }

    /// Runs one tick. It fails only if the game asks for a tune that cannot be read.
    pub fn tick(&mut self) -> Result<()> {
        let Moment {
            game,
            input,
            audio,
            ticks,
            ..
        } = &mut self.now;
        // Counted first, so that if `update` panics, the recording replays the panic.
        *ticks += 1;
        audio.end_tick();
        game.update(input, audio);
        input.end_tick();

        // Checked here, so that a test with no sound card finds a wrong note too.
        for tune in audio.effects().iter().copied().chain(audio.music()) {
            if !self
                .sound_tunes
                .iter()
                .any(|&sound| std::ptr::eq(sound, tune))
            {
                Tune::parse(tune)?;
                self.sound_tunes.push(tune);
            }
        }
        Ok(())
    }

    /// Presses a key, runs one tick, and releases it.
    pub fn tap(&mut self, key: Scancode) -> Result<()> {
        self.apply(Event::Press(key));
        self.tick()?;
        self.apply(Event::Release(key));
        Ok(())
    }

    /// The game as it stands.
    pub fn game(&self) -> &G {
        &self.now.game
    }

    /// The input that the next tick will see.
    pub fn input(&self) -> &Input {
        &self.now.input
    }

    /// The sound that the last tick asked for.
    pub fn audio(&self) -> &Audio {
        &self.now.audio
    }

    /// The seed that the round started from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many ticks have run.
    pub fn ticks(&self) -> u64 {
        self.now.ticks
    }

    /// The game, drawn.
    pub fn frame(&self) -> Canvas {
        let mut canvas = Canvas::new(self.about.size);
        self.game().draw(&mut canvas);
        canvas
    }

    /// The value of one field of the printed state.
    pub fn field(&self, name: &str) -> Option<String> {
        let state = text::print_fields(self.game());
        let (_, value) =
            text::fields(&state).find(|(field, _)| field.eq_ignore_ascii_case(name))?;
        Some(value.to_owned())
    }

    /// The printed state under its `-- tick` line, which ends in `label` unless that is empty.
    pub fn printed(&self, label: &str) -> String {
        let colon = if label.is_empty() { "" } else { ": " };
        let state = format!("-- tick {}{colon}{label}\n{}", self.ticks(), self.game());
        format!("{}\n", state.trim_end())
    }

    /// A script that replays this round, its level included.
    pub fn recording(&self) -> String {
        let mut script = format!("# A round of {}.\n", self.about.title);
        let level = self.level.as_ref();
        recording::write_script(&mut script, self.seed, level, &self.entries, self.ticks())
            .expect("writing to a String cannot fail");
        script
    }

    pub(crate) fn about(&self) -> &About {
        &self.about
    }

    /// For a round whose recording nobody will ask for, so that its memory stays flat.
    pub(crate) fn unrecorded(mut self) -> Session<G> {
        self.is_recorded = false;
        self
    }

    pub(crate) fn moment(&self) -> Moment<G> {
        self.now.clone()
    }

    /// Goes back in time, and cuts from the recording what has now never happened.
    pub(crate) fn return_to(&mut self, moment: Moment<G>) {
        self.now = moment;
        self.now.audio.end_tick();
        self.entries.truncate(self.now.entry_count);
    }
}
