//! Catches Ctrl-C, SIGTERM and a closed terminal, so that the round can be saved first.

use anyhow::{Context, Result};
use signal_hook::consts::signal;
use signal_hook::{flag, low_level};
use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

const SIGNALS: &[c_int] = &[
    signal::SIGINT,
    signal::SIGTERM,
    #[cfg(unix)]
    signal::SIGHUP,
];

/// How long an interrupted game has to finish its tick.
const PATIENCE: Duration = Duration::from_secs(2);

/// A request from outside to stop. The default one catches nothing, and so never happens.
#[derive(Clone, Default)]
pub struct Interruption {
    /// The signal's number, or 0 until one has come.
    signal: Arc<AtomicUsize>,
    is_round_over: Arc<AtomicBool>,
}

impl Interruption {
    pub fn catch() -> Result<Interruption> {
        let interruption = Interruption::default();
        for &signal in SIGNALS {
            flag::register_usize(signal, interruption.signal.clone(), signal as usize)
                .context("cannot listen for Ctrl-C")?;
        }
        let watchdog = interruption.clone();
        thread::Builder::new()
            .spawn(move || watchdog.end_a_stuck_game())
            .context("cannot listen for Ctrl-C")?;
        Ok(interruption)
    }

    pub fn has_happened(&self) -> bool {
        self.signal.load(SeqCst) != 0
    }

    /// From now on the program is saving, and may take as long as that needs.
    pub fn round_is_over(&self) {
        self.is_round_over.store(true, SeqCst);
    }

    /// If a signal came, ends the program by it, so that the shell knows why.
    pub fn pass_on(&self) {
        if self.has_happened() {
            let _ = low_level::emulate_default_handler(self.signal.load(SeqCst) as c_int);
        }
    }

    /// An `update` that loops for ever never looks up, and Ctrl-C must still end it.
    fn end_a_stuck_game(&self) {
        while !self.has_happened() {
            thread::sleep(PATIENCE / 4);
        }
        thread::sleep(PATIENCE);
        if !self.is_round_over.load(SeqCst) {
            self.pass_on();
        }
    }
}
