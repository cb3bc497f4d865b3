//! Turns SDL's events into the game's and the runner's.

use super::screen::Screen;
use crate::{Control, Event, Scancode};
use sdl2::event::{Event as SdlEvent, WindowEvent};
use sdl2::keyboard::Scancode as SdlScancode;
use sdl2::mouse::MouseButton;

pub enum Action {
    Send(Event),
    Control(Control),
    TogglePanel,
    ToggleFullScreen,
    Redraw,
    Quit,
}

/// The key that a game sees for one of SDL's, if there is one.
pub fn scancode(key: SdlScancode) -> Option<Scancode> {
    match key {
        SdlScancode::Return | SdlScancode::KpEnter => Some(Scancode::Return),
        SdlScancode::LShift | SdlScancode::RShift => Some(Scancode::LShift),
        SdlScancode::Period => Some(Scancode::Period),
        // For the rest, SDL's names are the ones that scripts use.
        _ => Scancode::from_name(key.name()),
    }
}

pub fn translate(event: &SdlEvent, screen: &Screen, has_runner_keys: bool) -> Vec<Action> {
    let pointer = |x, y| Action::Send(Event::Move(screen.to_logical(x, y)));
    let actions = match *event {
        SdlEvent::Quit { .. } => [Some(Action::Quit), None],
        SdlEvent::KeyDown {
            scancode: Some(key),
            repeat,
            ..
        } => [key_down(key, repeat, has_runner_keys), None],
        SdlEvent::KeyUp {
            scancode: Some(key),
            ..
        } => [key_up(key, has_runner_keys), None],
        SdlEvent::MouseMotion { x, y, .. } => [Some(pointer(x, y)), None],
        SdlEvent::MouseButtonDown {
            mouse_btn, x, y, ..
        } => [
            Some(pointer(x, y)),
            button(mouse_btn).map(Event::Press).map(Action::Send),
        ],
        SdlEvent::MouseButtonUp { mouse_btn, .. } => [
            button(mouse_btn).map(Event::Release).map(Action::Send),
            None,
        ],
        SdlEvent::Window { win_event, .. } => [Some(Action::Redraw), focus(win_event)],
        SdlEvent::RenderTargetsReset { .. } => [Some(Action::Redraw), None],
        _ => [None, None],
    };
    actions.into_iter().flatten().collect()
}

fn key_down(key: SdlScancode, repeat: bool, has_runner_keys: bool) -> Option<Action> {
    Some(match key {
        // The one key that may repeat: held down, it gives slow motion.
        SdlScancode::Period if has_runner_keys => Action::Control(Control::Step),
        _ if repeat => return None,
        SdlScancode::F11 => Action::ToggleFullScreen,
        _ if !has_runner_keys => Action::Send(Event::Press(scancode(key)?)),
        SdlScancode::Escape => Action::Quit,
        SdlScancode::P => Action::Control(Control::Pause),
        SdlScancode::M => Action::Control(Control::Mute),
        SdlScancode::Backspace => Action::Control(Control::Rewind(true)),
        SdlScancode::F1 => Action::TogglePanel,
        SdlScancode::F2 => Action::Control(Control::Restart),
        _ => Action::Send(Event::Press(scancode(key)?)),
    })
}

fn key_up(key: SdlScancode, has_runner_keys: bool) -> Option<Action> {
    Some(match key {
        SdlScancode::Backspace if has_runner_keys => Action::Control(Control::Rewind(false)),
        _ => Action::Send(Event::Release(scancode(key)?)),
    })
}

fn button(button: MouseButton) -> Option<Scancode> {
    match button {
        MouseButton::Left => Some(Scancode::Mouse1),
        MouseButton::Right => Some(Scancode::Mouse2),
        _ => None,
    }
}

fn focus(event: WindowEvent) -> Option<Action> {
    match event {
        WindowEvent::FocusGained => Some(Action::Control(Control::Focus(true))),
        WindowEvent::FocusLost => Some(Action::Control(Control::Focus(false))),
        _ => None,
    }
}
