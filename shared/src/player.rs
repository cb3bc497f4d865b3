use crate::any_game::AnyGame;
use crate::script::Playback;
use crate::session::Moment;
use crate::{BlendMode, Canvas, Event, Font, Input, Rect, Script, Session};
use crate::{TICKS_PER_SECOND, palette};
use anyhow::Result;
use std::collections::VecDeque;
use std::io::Write;

const REWIND_TICKS: usize = 10 * TICKS_PER_SECOND as usize;

/// Something that a person asks of the runner, and not of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Control {
    /// Pause, or go on.
    Pause,
    /// Run one tick, while paused.
    Step,
    /// Start or stop going backward.
    Rewind(bool),
    /// Turn the sound off, or on again.
    Mute,
    /// Go back to the start of the round.
    Restart,
    /// The game gained or lost the keyboard. It waits while it does not have it.
    Focus(bool),
}

/// Like a tape player, but for a round: plays it live, with pause, step and rewind.
///
/// The window and the web page are both thin shells round one of these.
/// `G` is any [`Game`](crate::Game).
pub struct Player<G> {
    session: Session<G>,
    playback: Option<Playback>,
    start: Moment<G>,
    past: VecDeque<Moment<G>>,
    /// The real keyboard and mouse. The game's view of them lags during a script or a rewind.
    devices: Input,
    waiting: Vec<Event>,
    paused: bool,
    steps_wanted: u32,
    rewinding: bool,
    focused: bool,
    muted: bool,
}

impl<G: AnyGame + Clone> Player<G> {
    /// Plays a round. A script, if there is one, has the controls until it ends.
    pub fn new(session: Session<G>, script: Option<Script>) -> Player<G> {
        Player {
            start: session.moment(),
            playback: script.map(|script| Playback::new(script, &session)),
            session,
            past: VecDeque::new(),
            devices: Input::default(),
            waiting: Vec::new(),
            paused: false,
            steps_wanted: 0,
            rewinding: false,
            focused: true,
            muted: false,
        }
    }

    /// The round that is being played.
    pub fn session(&self) -> &Session<G> {
        &self.session
    }

    /// Whether P has paused it.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Whether M has muted it.
    pub fn is_muted(&self) -> bool {
        self.muted
    }

    /// Whether sound should be coming out now.
    pub fn is_audible(&self) -> bool {
        !self.muted && !self.paused && !self.rewinding && self.focused
    }

    /// Takes an event from the real keyboard or mouse.
    pub fn send(&mut self, event: Event) {
        self.devices.apply(event);
        self.devices.end_tick();
        // A mouse reports far more often than the game looks.
        if let (Event::Move(_), Some(Event::Move(_))) = (event, self.waiting.last()) {
            self.waiting.pop();
        }
        self.waiting.push(event);
    }

    /// Carries out one of the runner's own keys.
    pub fn control(&mut self, control: Control) {
        match control {
            Control::Pause => {
                self.paused = !self.paused;
                if !self.paused {
                    self.match_devices();
                }
            }
            Control::Step => self.steps_wanted += u32::from(self.paused),
            Control::Rewind(on) => self.rewinding = on && self.session.about().can_rewind,
            Control::Mute => self.muted = !self.muted,
            Control::Restart => {
                self.past.clear();
                self.paused = false;
                self.go_back_to(self.start.clone());
            }
            Control::Focus(true) => self.focused = true,
            Control::Focus(false) => {
                // Keys that come up elsewhere are never reported, and would stick.
                for key in self.devices.held().to_vec() {
                    self.send(Event::Release(key));
                }
                (self.focused, self.rewinding) = (false, false);
            }
        }
    }

    /// Lets a sixtieth of a second pass. Returns whether the game ran a tick in it.
    ///
    /// A script prints its states to `out`.
    pub fn tick(&mut self, out: &mut dyn Write) -> Result<bool> {
        if self.rewinding {
            match self.past.pop_back() {
                Some(moment) => self.go_back_to(moment),
                None => self.match_devices(),
            }
            return Ok(false);
        }
        if self.steps_wanted > 0 {
            self.steps_wanted -= 1;
        } else if self.paused || !self.focused {
            return Ok(false);
        }

        self.remember();
        if let Some(playback) = &mut self.playback {
            self.waiting.clear();
            if playback.advance(&mut self.session, out)? {
                return Ok(true);
            }
            self.playback = None;
            self.match_devices();
        }
        for event in self.waiting.drain(..) {
            self.session.apply(event);
        }
        self.session.tick()?;
        Ok(true)
    }

    /// Plays what is left of the script at full speed, keeping nothing for rewind.
    pub fn finish_script(&mut self, out: &mut dyn Write) -> Result<()> {
        self.finish_script_unless(&|| false, out)
    }

    pub(crate) fn finish_script_unless(
        &mut self,
        must_stop: &dyn Fn() -> bool,
        out: &mut dyn Write,
    ) -> Result<()> {
        if let Some(mut playback) = self.playback.take() {
            while !must_stop() && playback.advance(&mut self.session, out)? {}
            self.match_devices();
        }
        Ok(())
    }

    /// The game, drawn, with a badge on it if time is not running forward.
    pub fn frame(&self) -> Canvas {
        let mut canvas = self.session.frame();
        if self.rewinding {
            draw_badge(&mut canvas, "<< REWIND");
        } else if self.paused || !self.focused {
            match self.session.about().has_runner_keys {
                true => draw_badge(&mut canvas, &format!("PAUSED {}", self.session.ticks())),
                false => draw_badge(&mut canvas, "PAUSED"),
            }
        }
        canvas
    }

    /// Whether nothing will change until it is sent something.
    pub fn is_idle(&self) -> bool {
        (self.paused || !self.focused) && !self.rewinding && self.steps_wanted == 0
    }

    fn remember(&mut self) {
        if self.session.about().can_rewind {
            if self.past.len() == REWIND_TICKS {
                self.past.pop_front();
            }
            self.past.push_back(self.session.moment());
        }
    }

    fn go_back_to(&mut self, moment: Moment<G>) {
        self.session.return_to(moment);
        // A script cannot go on from an earlier tick, so the person takes over.
        self.playback = None;
        self.match_devices();
    }

    /// Drops the presses that the game has missed, and tells it only what is held now.
    fn match_devices(&mut self) {
        self.waiting = self.session.input().events_to_match(&self.devices);
    }
}

fn draw_badge(canvas: &mut Canvas, text: &str) {
    let top_middle = canvas.viewport().center().x;
    let badge = Rect::from_center((top_middle, 9), Font::BOLD.width(text) + 12, 15);
    canvas.set_origin((0, 0));
    canvas.set_blend_mode(BlendMode::NONE);
    canvas.set_draw_color(palette::INK);
    canvas.fill_rect(badge);
    canvas.set_draw_color(palette::CREAM);
    canvas.draw_rect(badge);
    canvas.draw_text(text, (top_middle, badge.y + 4), Font::BOLD.centered());
}
