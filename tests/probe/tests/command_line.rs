//! The flags, exit codes and files of a game run as a program, on a machine with no display.

mod folder;

use folder::{Folder, finish};
use std::fs;
use std::process::Stdio;

#[test]
fn a_headless_run_uses_seed_0() {
    assert!(
        Folder::with(&[])
            .run("--headless")
            .out
            .starts_with("-- tick 0\ncount: 0\nseed: 0\n")
    );
}

#[test]
fn a_flag_wins_over_the_scripts_line() {
    let folder = Folder::with(&[
        ("a.play", b"seed 1\nlevel gone.level"),
        ("b.level", b"count: 9\n#"),
    ]);
    let run = folder.run("--headless --script a.play --seed=2 --level b.level");
    assert!(run.out.contains("count: 9\nseed: 2\n"), "{}", run.err);
}

#[test]
fn a_scripts_level_is_found_beside_the_script() {
    let folder = Folder::with(&[
        ("in/a.play", b"level My Level.txt # here"),
        ("in/My Level.txt", b"#@"),
    ]);
    assert!(
        folder
            .run("--headless --script in/a.play")
            .out
            .ends_with("\n\n#@\n")
    );
}

#[test]
fn a_script_can_come_from_standard_input() {
    let folder = Folder::with(&[("a.play", b"wait 3")]);
    let stdin = fs::File::open(folder.path("a.play")).unwrap();
    assert!(
        finish(folder.command("--headless --script -").stdin(stdin))
            .out
            .starts_with("-- tick 3")
    );
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn files_may_be_in_utf8_or_in_utf16_with_a_mark() {
    let files: [Vec<u8>; 5] = [
        "show café".into(),
        "\u{feff}show café".into(),
        utf16("\u{feff}show café\r\n", u16::to_le_bytes),
        utf16("\u{feff}show café\r\n", u16::to_be_bytes),
        b"# Latin-1: d\xe9j\xe0\nshow caf\xc3\xa9 # \xe9".to_vec(),
    ];
    for file in files {
        let run = Folder::with(&[("a.play", &file)]).run("--headless --script a.play");
        assert!(run.out.starts_with("-- tick 0: café\n"), "{}", run.err);
    }
}

#[test]
fn utf16_with_no_mark_is_refused_with_the_cure() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let folder = Folder::with(&[("a", &utf16("show café", bytes))]);
        for flag in ["--script", "--level"] {
            let run = folder.run(&format!("--headless {flag} a"));
            assert_eq!((run.code, run.out.as_str()), (1, ""));
            let cure = "UTF-16 with no byte-order mark: save it as UTF-8\n";
            assert!(run.err.ends_with(cure), "{}", run.err);
        }
    }
}

#[test]
fn a_wrong_flag_exits_2() {
    for flags in [
        "--sede 1",
        "--seed",
        "--seed -1",
        "stray",
        "--demo --script a",
        "--record --mute",
    ] {
        let run = Folder::with(&[]).run(flags);
        assert_eq!((run.code, run.out.as_str()), (2, ""), "{flags}");
        assert!(run.err.contains("--help"), "{}", run.err);
    }
}

#[test]
fn a_bad_file_exits_1_with_one_line() {
    let huge = vec![b'\n'; (16 << 20) + 1];
    let files: [(&str, &[u8]); 3] = [
        ("a", b"wait 1\njump"),
        ("huge", &huge),
        ("png", assets::COIN),
    ];
    let folder = Folder::with(&files);
    let cases = [
        ("--script a", "error: a:2: `jump` is not a command"),
        (
            "--script huge",
            "error: huge: the file is over the limit of 16 MiB",
        ),
        ("--level png", "error: png: this is not a plain text file"),
        ("--level gone", "error: cannot read gone"),
        ("--level .", "error: cannot read ."),
        (
            "--record no/such/folder",
            "error: cannot write no/such/folder",
        ),
        ("--level a --record a", "error: a is named twice"),
        ("--record b --screenshot b", "error: b is named twice"),
    ];
    for (flags, start) in cases {
        let run = folder.run(&format!("--headless {flags}"));
        assert_eq!(
            (run.code, run.out.as_str(), run.err.lines().count()),
            (1, "", 1),
            "{flags}"
        );
        assert!(run.err.starts_with(start), "{}", run.err);
    }
    assert_eq!(folder.read("a"), b"wait 1\njump");
}

#[test]
fn a_recording_includes_its_level() {
    let folder = Folder::with(&[
        ("a.play", b"tap a\nwait 4\nclick 1 2"),
        ("b.level", b"count: 9\n#@"),
    ]);
    let first = folder.run("--headless --seed 3 --script a.play --level b.level --record r.play");
    let elsewhere = Folder::with(&[("r.play", &folder.read("r.play"))]);
    assert!(first.out.contains("count: 15\nseed: 3"));
    assert_eq!(elsewhere.run("--headless --script r.play").out, first.out);
}

#[test]
fn a_panic_is_recorded_and_replays() {
    let folder = Folder::with(&[("a.play", b"wait 4\ntap 0 a")]);
    assert_eq!(
        folder
            .run("--headless --script a.play --record r.play")
            .code,
        101
    );
    assert!(folder.read("r.play").ends_with(b"wait 4\nhold 0\nwait 1\n"));
    assert!(
        folder
            .run("--headless --script r.play")
            .err
            .contains("0 was pressed")
    );
}

#[test]
fn a_closed_pipe_is_no_error() {
    let folder = Folder::with(&[("a.play", "show\n".repeat(5000).as_bytes())]);
    let mut command = folder.command("--headless --script a.play");
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    assert!(child.wait().unwrap().success());
}

#[test]
fn with_no_display_and_no_flags_it_plays_the_demo_as_text() {
    let run = Folder::with(&[]).run("");
    assert_eq!(run.code, 0);
    assert!(run.out.starts_with("-- tick 1: demo\n"), "{}", run.out);
    assert!(run.err.contains(if cfg!(feature = "sdl") {
        "no display"
    } else {
        "no SDL2"
    }));
}

#[test]
fn with_no_display_a_game_that_was_asked_for_is_an_error() {
    let run = Folder::with(&[]).run("--seed 3");
    assert_eq!((run.code, run.out.as_str()), (1, ""));
    assert!(run.err.contains("--headless"));
}

#[test]
fn help_lists_the_flags_and_the_games_keys() {
    let help = Folder::with(&[]).run("--help").out;
    assert!(help.contains("--record FILE") && help.contains("a sounds the note a4"));
    assert_eq!(
        Folder::with(&[]).run("--version").out,
        format!("Probe {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
#[cfg(feature = "sdl")]
fn a_screenshot_needs_no_display() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.run("--screenshot a.png").code, 0);
    let mut png = png::Decoder::new(std::io::Cursor::new(folder.read("a.png")))
        .read_info()
        .unwrap();
    assert_eq!(png.info().size(), (320, 240));
    let row = png.next_row().unwrap().unwrap().data();
    let pixel = |x: usize| (row[3 * x], row[3 * x + 1], row[3 * x + 2]);
    assert_eq!(
        [pixel(3), pixel(4)],
        [shared::palette::RED.rgb(), shared::palette::NIGHT.rgb()]
    );
}
