//! What holds for every chapter. `cargo xtask check` shows these one at a time.

use crate::Room;
use listings::{Book, repository};

#[test]
#[ignore = "compiles games"]
fn it_can_be_started_and_checked() {
    for chapter in Book::load(repository()).unwrap().games() {
        let (room, name, replay) = (Room::new(), &chapter.name, chapter.replay().unwrap());
        let scripted = replay.numbered().filter(|(_, found)| found.raw.is_none());
        let last = &scripted.last().unwrap().1.number;
        room.run(&format!("tutor start {name}")).is(0, &[]);
        room.run(&format!("tutor check {name} --at {last}"))
            .is(1, &["is not reached yet"]);
        room.run(&format!("tutor reset {name} --at {last}"))
            .is(0, &[]);
        room.run(&format!("tutor check {name}"))
            .is(0, &[&format!("Checkpoint {last},")]);
        room.run("tutor list").is(0, &[&format!("{name}  done")]);
    }
}

#[test]
#[ignore = "compiles games"]
fn its_end_can_be_assigned_and_graded() {
    let book = Book::load(repository()).unwrap();
    for chapter in book.games().filter(|chapter| !chapter.is_open_ended()) {
        let (room, name, replay) = (Room::new(), &chapter.name, chapter.replay().unwrap());
        let scripted: Vec<_> = replay
            .numbered()
            .filter(|(_, found)| found.raw.is_none())
            .collect();
        let from = &scripted[scripted.len().saturating_sub(5)].1.number;
        room.run(&format!("tutor assign {name} --from {from} --out week"))
            .is(0, &[]);
        room.holds_a_sound_assignment("week");
    }
}
