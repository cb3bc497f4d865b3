//! The only part of the crate that knows SDL2: the window, the speaker and screenshots.
//!
//! [`run`](crate::run) uses all of it for you. The public pieces are for a loop of your own.

mod events;
mod painter;
mod panel;
mod screen;
mod screenshot;
mod speaker;

pub use events::scancode;
pub use painter::Painter;
pub use screenshot::save_screenshot;
pub use speaker::Speaker;

use crate::any_game::BoxedGame;
use crate::cli::output::{Terminal, tell};
use crate::{Clock, Player};
use anyhow::{Result, anyhow, bail};
use events::Action;
use screen::Screen;
use std::time::Instant;
use std::{env, thread};

const NO_DISPLAY: &str = "found no display, so no window can open.
To play, run this on a desktop; over SSH use `ssh -X`, and on Windows use WSL 2 with WSLg";

/// SDL2, started on a real display.
pub(crate) struct Desktop {
    sdl: sdl2::Sdl,
    video: sdl2::VideoSubsystem,
}

impl Desktop {
    pub fn connect() -> Result<Desktop> {
        // A click that brings the window forward should count, and the picture should stay crisp.
        sdl2::hint::set("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
        sdl2::hint::set("SDL_WINDOWS_DPI_SCALING", "1");
        let sdl = sdl2::init().map_err(sdl_error)?;
        let video = sdl
            .video()
            .map_err(|cause| anyhow!("{NO_DISPLAY} (SDL2: {cause})"))?;
        // With no display SDL falls back on these, and the game would run unseen for ever.
        let driver = video.current_video_driver();
        let asked_for = env::var("SDL_VIDEODRIVER").is_ok_and(|name| name == driver);
        if matches!(driver, "offscreen" | "dummy" | "evdev") && !asked_for {
            bail!(NO_DISPLAY);
        }
        // Otherwise a held letter can open the system's menu of accents.
        video.text_input().stop();
        Ok(Desktop { sdl, video })
    }

    /// The game loop. It returns when the player quits, or once it `must_stop`.
    pub fn play(self, player: &mut Player<BoxedGame>, must_stop: &dyn Fn() -> bool) -> Result<()> {
        let about = *player.session().about();
        let seed = player.session().seed();
        let mut title = about.title.to_owned();
        if about.has_runner_keys {
            tell(format!("{title}, seed {seed}. F1 shows the keys."));
            title += &format!(" (seed {seed})");
        }
        let window = screen::open_window(&self.video, &title, about.size)?;
        let textures = window.texture_creator();
        let mut screen = Screen::new(window, &textures, about.size)?;
        let mut speaker = Speaker::open(&self.sdl);
        let mut events = self.sdl.event_pump().map_err(sdl_error)?;
        let mut show_panel = false;
        let mut clock = Clock::default();
        let mut last_time = Instant::now();

        while !player.session().game().wants_to_quit() && !must_stop() {
            let mut may_look_different = !player.is_idle();
            for event in events.poll_iter() {
                for action in events::translate(&event, &screen, about.has_runner_keys) {
                    may_look_different = true;
                    match action {
                        Action::Quit => return Ok(()),
                        Action::Send(event) => player.send(event),
                        Action::Control(control) => player.control(control),
                        Action::TogglePanel => show_panel = !show_panel,
                        Action::ToggleFullScreen => screen.toggle_full_screen(),
                        Action::Redraw => screen.forget_picture(),
                    }
                }
            }

            let now = Instant::now();
            for _ in 0..clock.advance(now - last_time) {
                if player.tick(&mut Terminal)? && player.is_audible() {
                    speaker.follow(player.session().audio())?;
                }
            }
            last_time = now;
            speaker.set_audible(player.is_audible());

            if may_look_different {
                let panel = show_panel.then(|| panel::draw(player.session()));
                screen.show(player.frame(), panel)?;
            }
            thread::sleep(clock.until_next_tick().saturating_sub(now.elapsed()));
        }
        Ok(())
    }
}

/// Many of SDL's errors are plain strings, which `?` does not take.
fn sdl_error(message: String) -> anyhow::Error {
    anyhow!("SDL2: {message}")
}
