//! No work is lost, and no program is taken for another.

use crate::{FAULT, Room, TUTOR, UPDATE};
use listings::repository;

/// A room with a copy of the book in it, and of what a0e352b's tutor wrote.
fn with_book() -> Room {
    let room = Room::new();
    let files = "git ls-files -z --cached --others --exclude-standard | xargs -0 cp --parents -t";
    let copy = format!(
        "cd '{}' && {files} '{}'",
        repository().display(),
        room.path("book").display()
    );
    room.write("book/my/.keep", "");
    room.run(&format!("sh -c \"{copy}\"")).is(0, &[]);
    room.copy("book/tests/released/a0e352b/tutor", "old");
    room.run("tar -xzf old/work.tar.gz").is(0, &[]);
    room
}

#[test]
#[ignore = "builds the tutor again"]
fn a_book_that_is_moved_or_copied_takes_its_crates_along() {
    let room = with_book();
    let run = |folder: &str, line: &str| {
        room.run_in(
            folder,
            &format!("env -u INSERT_COIN_WORK -u CARGO_TARGET_DIR -u CARGO_BUILD_BUILD_DIR {line}"),
        )
    };
    room.copy("hard-of-hearing", "book/my/hard-of-hearing");
    run("book", "cargo tutor list slide").is(0, &["] 0/", "started  hard-of-hearing"]);
    run("book", "cargo tutor start poltergeist").is(0, &[]);
    room.write("book/my/poltergeist/src/mine.rs", "mine");

    room.run("mv book moved").is(0, &[]);
    run("moved/my/hard-of-hearing", "cargo tutor hint").is(0, &["Hint 2 of"]);
    room.copy("moved", "copy");
    run("copy/my/poltergeist/src", "cargo tutor reset").is(0, &[]);
    assert_eq!(
        room.read("copy/my/backups/poltergeist-1/src/mine.rs"),
        "mine"
    );
    assert_eq!(room.read("moved/my/poltergeist/src/mine.rs"), "mine");
    assert!(!room.path("moved/my/backups").exists());

    room.write(
        "copy/chapters/04-slide/exercises/half-done/exercise.md",
        "# Half",
    );
    run("copy", "cargo tutor list").is(0, &["broken   half-done", "poltergeist"]);
    run("copy", "cargo tutor new comet").is(0, &[]);
    run("copy", "cargo tutor start half-done").is(2, &["half-done/exercise.md:1"]);
}

#[test]
#[ignore = "compiles games"]
fn a_copy_or_an_older_file_is_built_as_itself() {
    let room = Room::new();
    room.run("tutor start hard-of-hearing").is(0, &[]);
    room.copy("my/hard-of-hearing", "my/mended");
    room.edit("my/mended/src/lib.rs", FAULT, "");
    let quick = repository().join("chapters/04-slide/exercises/hard-of-hearing/checks/quick.play");
    let play = format!("cargo run -- --headless --script '{}'", quick.display());
    for (folder, code) in [
        ("my/mended", 0),
        ("my/hard-of-hearing", 1),
        ("my/mended", 0),
    ] {
        room.run_in(folder, &play).is(code, &["moves"]);
    }

    room.run_in("my/mended", "tutor reset").is(0, &[]);
    room.run_in("my/mended", "tutor check").is(1, &["1 of 3"]);
    room.copy("my/backups/hard-of-hearing-1", "my/mended");
    room.run_in("my/mended", "tutor check").is(0, &["All 3"]);
}

#[test]
#[ignore = "compiles games"]
fn what_the_first_release_wrote_still_opens() {
    let room = with_book();
    room.run("tutor verify old/exercise")
        .is(0, &["exercises: 1, faults: 0"]);
    room.run("tutor plan old/plan.txt --out course")
        .is(0, &["handout.zip"]);
    // Its helpers have old dates, and must be built for themselves.
    let grade = format!("env -u CARGO_BUILD_BUILD_DIR '{TUTOR}' grade week class --csv grades.csv");
    room.edit(
        "class/ann/src/lib.rs",
        UPDATE,
        &format!("{UPDATE} println!(\"tick\");"),
    );
    room.run(&grade).is(0, &[]);
    assert_eq!(room.read("grades.csv"), room.read("old/grades.csv"));
}
