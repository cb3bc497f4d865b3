//! Plays many rounds and writes down every tick, so that `cargo tutor check` can compare two games.
//!
//! `tools/judge/src/trace.rs` is the other end, and describes the format.

use crate::any_game::{BoxedGame, Cartridge};
use crate::script::Playback;
use crate::{Script, Session, text};
use anyhow::{Context, Result, anyhow};
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use std::{process, thread};

/// A tick that takes this long is taken for a loop that never ends.
const PATIENCE: Duration = Duration::from_secs(4);
/// Drawing is slow, and is done only to see that it does not panic.
const TICKS_PER_DRAWING: u64 = 128;

static LAST_PANIC: Mutex<String> = Mutex::new(String::new());
static HAS_TICKED: AtomicBool = AtomicBool::new(true);

pub fn play_rounds(cartridge: &Cartridge, out: File) -> Result<()> {
    let mut out = BufWriter::new(out);
    let rounds = text::read(io::stdin(), "standard input")?;
    panic::set_hook(Box::new(|panic| {
        let _ = LAST_PANIC.lock().map(|mut last| *last = panic.to_string());
    }));
    thread::spawn(|| {
        while HAS_TICKED.swap(false, Relaxed) {
            thread::sleep(PATIENCE);
        }
        process::exit(3);
    });

    for round in rounds.split_terminator('\x1d') {
        let mut session = None;
        let play = AssertUnwindSafe(|| play(cartridge, round, &mut session, &mut out));
        let last_panic = |_| Err(anyhow!("It {}", LAST_PANIC.lock().expect("it is only set")));
        let ending = panic::catch_unwind(play).unwrap_or_else(last_panic);
        let cause = ending.map_or_else(|error| format!("{error:#}"), |()| String::new());
        let recording = session.map(|session| session.recording());
        write!(out, "\x1f{cause}\x1f{}\x1d", recording.unwrap_or_default())?;
        out.flush()?;
    }
    Ok(())
}

fn play<'a>(
    cartridge: &Cartridge<'a>,
    round: &str,
    session: &mut Option<Session<BoxedGame<'a>>>,
    out: &mut impl Write,
) -> Result<()> {
    let (heading, script) = round.split_once('\n').context("a round has no heading")?;
    let (ticks, period) = heading
        .split_once(' ')
        .context("a heading has two numbers")?;
    let (ticks, period): (u64, u64) = (ticks.parse()?, period.parse()?);
    let script = Script::parse("round", script)?;
    let session = session.insert(script.start_cartridge(cartridge, 0)?);
    let (mut playback, mut is_scripted) = (Playback::new(script, session), true);

    for left in (0..=ticks).rev() {
        HAS_TICKED.store(true, Relaxed);
        if left == ticks || left.is_multiple_of(period) {
            let remark = if period == 0 {
                drawing
            } else {
                sounds_and_save
            };
            write!(out, "{}\n{}\x1e", remark(session), session.game())?;
            out.flush()?;
        } else if period > 0 {
            let fields = text::print_fields(session.game());
            let fields = fields.split("\n\n").next().unwrap_or_default();
            write!(out, "{}\n{fields}\x1e", sounds_and_save(session))?;
        }
        if period > 0 && left.is_multiple_of(TICKS_PER_DRAWING) {
            session.frame();
        }
        // Past the script's end, the game runs on with no input.
        is_scripted = is_scripted && left > 0 && playback.advance(session, &mut io::sink())?;
        if left > 0 && !is_scripted {
            session.tick()?;
        }
    }
    Ok(())
}

/// Enough to tell one sound from another: a digest of the effects, and then the length of the music.
/// The save follows, on the same line.
fn sounds_and_save(session: &Session<BoxedGame>) -> String {
    let audio = session.audio();
    let effects = audio.effects().iter().map(|tune| digest(tune));
    let effects = effects.fold(audio.clips().len() as u64, u64::wrapping_add);
    let music = audio.music().map_or(0, str::len) + usize::from(audio.looping_clip().is_some());
    let mut line = format!("{effects} {music}");
    for (name, value) in session.save().lines().filter_map(text::field) {
        line += &format!("\t{}: {}", text::tidy(name), text::tidy(value));
    }
    line
}

/// Enough to tell one frame from another.
pub fn drawing(session: &Session<BoxedGame>) -> String {
    format!("{:x}", digest(&format!("{:?}", session.frame().calls())))
}

/// It is the same on every machine, as std's hash may not be.
fn digest(text: &str) -> u64 {
    let mix = |digest: u64, byte: u8| (digest ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0, mix)
}
