//! `cargo tutor` as its users run it. These compile many games, so `cargo xtask check` runs them.

mod chapter;
mod keeping;
mod own_game;
mod reader;
mod teacher;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use tempfile::TempDir;

/// The planted fault of the exercise `hard-of-hearing`, and the line that it is in.
const FAULT: &str = " && self.motion.is_none()";
const UPDATE: &str = "self.phase_ticks += 1;";

/// Under a second name, since a `cargo tutor` in one test replaces the first while another runs it.
static TUTOR: LazyLock<PathBuf> = LazyLock::new(|| {
    let built = Path::new(env!("CARGO_BIN_EXE_tutor"));
    let link = Path::new(env!("CARGO_TARGET_TMPDIR")).join(built.file_name().unwrap());
    let _ = fs::remove_file(&link);
    fs::hard_link(built, &link).unwrap();
    link
});

/// A folder outside the checkout, with a space in its name.
struct Room(TempDir);

struct Said {
    code: i32,
    text: String,
}

impl Room {
    fn new() -> Room {
        LazyLock::force(&TUTOR);
        Room(TempDir::with_prefix("a room ").unwrap())
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn command(&self, folder: &str, line: &str) -> Command {
        let words = shlex::split(line).unwrap();
        let mut command = match words[0].as_str() {
            "tutor" => Command::new(&*TUTOR),
            program => judge::bare_command(program),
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

    /// Dates are kept, as a file manager keeps them.
    fn copy(&self, from: &str, to: &str) {
        fs::create_dir_all(self.path(to)).unwrap();
        self.run(&format!("cp -a '{from}/.' '{to}'")).is(0, &[]);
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
