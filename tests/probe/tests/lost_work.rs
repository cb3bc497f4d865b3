//! No slip in a flag, full disk or signal costs anyone a file or a round.

mod folder;

use folder::{Folder, finish};
use std::fs;

fn names(folder: &Folder) -> Vec<String> {
    let entries = folder.path("").read_dir().unwrap();
    let mut names: Vec<_> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn every_earlier_recording_is_kept_and_named() {
    let folder = Folder::with(&[("my.play", b"tap a")]);
    let first = folder.run("--headless --seed 1 --record my.play");
    let second = folder.run("--headless --seed 2 --record my.play");
    assert_eq!((first.code, second.code), (0, 0));
    assert!(first.err.contains("kept as my.old-1.play"), "{}", first.err);
    assert!(second.err.contains("kept as my.old-2.play"));
    assert_eq!(folder.read("my.old-1.play"), b"tap a");
    assert!(folder.read("my.old-2.play").ends_with(b"seed 1\n"));
    assert_eq!(folder.run("--headless --script my.play").out, second.out);
}

#[test]
fn an_empty_file_or_the_same_round_is_not_worth_keeping() {
    let folder = Folder::with(&[("my.play", b"")]);
    for _ in 0..2 {
        assert_eq!(folder.run("--headless --record my.play").err, "");
        assert_eq!(names(&folder), ["my.play"]);
    }
}

#[test]
fn no_output_overwrites_an_input() {
    let files: [(&str, &[u8]); 3] = [
        ("in/a.play", b"level a.level"),
        ("in/a.level", b"#@"),
        ("b.level", b"@#"),
    ];
    let folder = Folder::with(&files);
    for output in ["--record", "--screenshot"] {
        for (name, bytes) in files {
            let inputs = "--script in/a.play --level b.level";
            let run = folder.run(&format!("--headless {inputs} {output} in/../{name}"));
            assert_eq!(run.code, 1, "{output} {name}");
            assert!(run.err.contains("would be overwritten"), "{}", run.err);
            assert_eq!(folder.read(name), bytes);
        }
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux names the file")]
fn no_output_overwrites_the_file_behind_standard_input() {
    let folder = Folder::with(&[("a.play", b"wait 3")]);
    let stdin = fs::File::open(folder.path("a.play")).unwrap();
    let mut command = folder.command("--headless --script - --screenshot a.play");
    let run = finish(command.stdin(stdin));
    assert!(run.err.contains("would be overwritten"), "{}", run.err);
    assert_eq!(folder.read("a.play"), b"wait 3");
}

#[cfg(unix)]
mod on_unix {
    use super::*;
    use checks::send_signal;
    use std::io::{self, BufRead, BufReader};
    use std::os::unix::fs::symlink;
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Command, Stdio};

    #[test]
    fn a_link_is_written_through_but_not_onto_an_input() {
        let folder = Folder::with(&[("real.play", b"tap a")]);
        symlink("real.play", folder.path("link.play")).unwrap();
        let run = folder.run("--headless --script real.play --record link.play");
        assert!(run.err.contains("would be overwritten"), "{}", run.err);

        assert_eq!(folder.run("--headless --record link.play").code, 0);
        assert!(folder.path("link.play").is_symlink());
        assert!(folder.read("real.play").ends_with(b"seed 0\n"));
        assert_eq!(folder.read("real.old-1.play"), b"tap a");
    }

    #[test]
    fn a_recording_can_go_down_a_pipe() {
        let run = Folder::with(&[]).run("--headless --seed 4 --record /dev/stdout");
        assert!(run.out.ends_with("Probe.\nseed 4\n"), "{}", run.err);
    }

    #[test]
    fn a_full_disk_leaves_the_old_files_and_prints_the_round() {
        let folder = Folder::with(&[("a.play", b"tap a"), ("a.png", b"picture")]);
        // A limit of 0 on the size of files fails each write as a full disk does.
        let line = "trap '' XFSZ; ulimit -f 0; exec \"$0\" --headless --seed 7 \
                    --record a.play --screenshot a.png";
        let mut shell = Command::new("sh");
        shell.args(["-c", line, env!("CARGO_BIN_EXE_probe")]);
        let run = finish(shell.current_dir(folder.path("")));
        assert_eq!(run.code, 1);
        assert!(run.err.contains("seed 7\n"), "{}", run.err);
        assert!(run.err.contains("cannot write a.play"), "{}", run.err);
        assert_eq!(names(&folder), ["a.play", "a.png"]);
        assert_eq!(folder.read("a.play"), b"tap a");
        assert_eq!(folder.read("a.png"), b"picture");
    }

    /// Signals a recorded headless run once it has printed. Returns the signal that ended it.
    fn interrupt(folder: &Folder, signal: &str) -> Option<i32> {
        let mut command = folder.command("--headless --script a.play --record r.play");
        let mut game = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut printed = BufReader::new(game.stdout.take().unwrap());
        printed.read_line(&mut String::new()).unwrap();
        send_signal(signal, &game);
        io::copy(&mut printed, &mut io::sink()).unwrap();
        game.wait().unwrap().signal()
    }

    #[test]
    fn a_signal_ends_a_headless_run_and_the_round_is_saved() {
        // More is printed than a pipe holds, so the run cannot end before the signal has come.
        let script = format!("tap a\n{}tap b", "show\nwait 1\n".repeat(20_000));
        for (signal, number) in [("HUP", 1), ("INT", 2), ("TERM", 15)] {
            let folder = Folder::with(&[("a.play", script.as_bytes())]);
            assert_eq!(interrupt(&folder, signal), Some(number));
            let replay = folder.run("--headless --script r.play");
            assert!(replay.out.contains("presses: a\n"), "{}", replay.err);
        }
    }

    #[test]
    fn ctrl_c_still_ends_a_game_that_is_stuck() {
        let folder = Folder::with(&[("a.play", b"tap 8")]);
        assert_eq!(interrupt(&folder, "INT"), Some(2));
    }
}
