//! What holds for every chapter. `cargo xtask check` shows these one at a time.

use crate::Room;
use listings::{Book, read_text, repository};
use std::fs;

/// Has a folder to build in outlast the room, so that the helpers are not built for each chapter.
fn keep_builds(room: &Room, folder: &str, name: &str) {
    let lasting = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    fs::create_dir_all(&lasting).unwrap();
    room.run(&format!("ln -s '{lasting}' {folder}")).is(0, &[]);
}

#[test]
#[ignore = "compiles games"]
fn it_can_be_started_and_checked() {
    for chapter in Book::load(repository()).unwrap().games() {
        let (room, name, replay) = (Room::new(), &chapter.name, chapter.replay().unwrap());
        let scripted = replay.numbered().filter(|(_, found)| found.raw.is_none());
        let last = &scripted.last().unwrap().1.number;
        room.run(&format!("tutor start {name}")).is(0, &[]);
        keep_builds(&room, "my/target", "readers");
        room.run(&format!("tutor check {name} --at {last}"))
            .is(1, &["without playing the script"]);
        room.run(&format!("tutor reset {name} --at {last}"))
            .is(0, &[]);
        room.run(&format!("tutor check {name}"))
            .is(0, &[&format!("Checkpoint {last},")]);
        room.run("tutor list").is(0, &[&format!("{name}  done")]);
    }
}

#[test]
#[ignore = "compiles games"]
fn as_a_course_assigns_it_the_starter_scores_nothing_and_the_key_everything() {
    let course = read_text(&repository().join("tools/tutor/plans/6-weeks.txt")).unwrap();
    let book = Book::load(repository()).unwrap();
    for chapter in book.games().filter(|chapter| !chapter.is_open_ended()) {
        let stretch = regex::Regex::new(&format!("{}( --(from|to) \\w+)*", chapter.name)).unwrap();
        let mut tasks: Vec<&str> = stretch
            .find_iter(&course)
            .map(|found| found.as_str())
            .collect();
        tasks.extend(tasks.is_empty().then_some(&*chapter.name));
        for task in tasks {
            let room = Room::new();
            room.write("plan.txt", &format!("--out week {task}"));
            room.run("tutor plan plan.txt --out .").is(0, &[]);
            keep_builds(&room, "week/build", "graders");
            room.run("tutor grade-one week week/key")
                .is(0, &["\"score\": 100.0"]);
            room.run("tutor grade-one week week/handout.zip")
                .is(1, &["\n  \"score\": 0.0"]);
        }
    }
}
