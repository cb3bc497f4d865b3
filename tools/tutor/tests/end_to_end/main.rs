//! `cargo tutor` as its users run it. These compile many games, so `cargo xtask check` runs them.

mod own_game;
mod reader;
mod teacher;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

/// The planted fault of the exercise `hard-of-hearing`, and the line that it is in.
const FAULT: &str = " && self.motion.is_none()";
const UPDATE: &str = "self.phase_ticks += 1;";

/// A folder outside the checkout, with a space in its name.
struct Room(TempDir);

struct Said {
    code: i32,
    text: String,
}

impl Room {
    fn new() -> Room {
        Room(TempDir::with_prefix("a room ").unwrap())
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn command(&self, folder: &str, line: &str) -> Command {
        let words = shlex::split(line).unwrap();
        let mut command = match words[0].as_str() {
            "tutor" => Command::new(env!("CARGO_BIN_EXE_tutor")),
            "cargo" => judge::bare_command("cargo"),
            program => Command::new(program),
        };
        command
            .args(&words[1..])
            .current_dir(self.path(folder))
            .env("INSERT_COIN_WORK", self.path("my"));
        command
    }

    fn run_in(&self, folder: &str, line: &str) -> Said {
        let output = self.command(folder, line).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        Said {
            code: output.status.code().unwrap(),
            text,
        }
    }

    fn run(&self, line: &str) -> Said {
        self.run_in(".", line)
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    fn write(&self, path: &str, text: &str) {
        listings::write_if_changed(&self.path(path), text).unwrap();
    }

    fn edit(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert!(text.contains(old), "{path} has no {old}");
        self.write(path, &text.replace(old, new));
    }

    fn copy(&self, from: &str, to: &str) {
        for file in listings::paths_under(&self.path(from)).unwrap() {
            let target = self.path(to).join(&file);
            listings::write_if_changed(&target, fs::read(self.path(from).join(file)).unwrap())
                .unwrap();
        }
    }
}

impl Said {
    #[track_caller]
    fn is(self, code: i32, words: &[&str]) -> Said {
        assert_eq!(self.code, code, "{}", self.text);
        for word in words {
            assert!(self.text.contains(word), "no `{word}` in:\n{}", self.text);
        }
        self
    }
}

/// Whether any process has this word on its command line.
fn is_running(word: &str) -> bool {
    let processes = Path::new("/proc").read_dir().unwrap().flatten();
    let mut lines = processes.filter_map(|process| fs::read(process.path().join("cmdline")).ok());
    lines.any(|line| String::from_utf8_lossy(&line).contains(word))
}
