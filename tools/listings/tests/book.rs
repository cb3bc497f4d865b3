//! The book itself: typing what the pages say gives each chapter's program.

use listings::{Book, Sort, paths_under, read_text, repository};
use std::collections::BTreeSet;

#[test]
fn every_chapters_listings_end_in_its_source() {
    let book = Book::load(repository()).unwrap_or_else(|error| panic!("{error:#}"));
    let crates = repository().join("chapters").read_dir().unwrap().flatten();
    let mut faults = Vec::new();
    for folder in crates.filter(|entry| entry.path().is_dir()) {
        let chapter = book.chapter(&folder.file_name().to_string_lossy());
        let compared = chapter.and_then(|chapter| chapter.replay()?.compare_with_crate());
        faults.extend(compared.err().map(|error| format!("{error:#}")));
    }
    assert!(book.games().count() > 0);
    assert!(faults.is_empty(), "\n{}", faults.join("\n\n"));
}

/// Over and above their being sound, which `cargo tutor verify` proves.
#[test]
fn the_books_own_exercises_meet_its_standards() {
    let book = Book::load(repository()).unwrap();
    let mut names = BTreeSet::new();
    for chapter in book.games().filter(|chapter| !chapter.is_open_ended()) {
        let (finished, mut proven_fair) = (chapter.replay().unwrap().files, 0);
        for exercise in &chapter.exercises {
            let (name, others) = (&exercise.name, exercise.other_answers(&finished).unwrap());
            let has = |is_right| others.iter().any(|answer| answer.is_right == is_right);
            proven_fair += usize::from(has(true) && has(false));
            let hidden = paths_under(&exercise.folder.join("hidden")).unwrap_or_default();
            let is_playable = exercise.sort != Sort::Bug || exercise.symptom().is_some();
            assert!(names.insert(name), "two exercises are called {name}");
            assert_eq!(exercise.chapter, chapter.name, "{name} lies elsewhere");
            assert!(is_playable, "{name}: its task needs a checkpoint");
            assert!(
                hidden.iter().any(|file| file.ends_with(".play")),
                "{name} needs a check in hidden/"
            );
        }
        assert!(
            proven_fair >= 2,
            "{}: two exercises need both `Another answer` and `Wrong answer`",
            chapter.name
        );
    }
}

/// Stored plans and assignments name checkpoints by number. One that is put in between says `number=7a`.
#[test]
fn released_checkpoints_keep_their_numbers() {
    let book = Book::load(repository()).unwrap();
    let released = read_text(&repository().join("tests/released/a0e352b/checkpoints.txt")).unwrap();
    for (chapter, names) in released.lines().map(|line| line.split_once(' ').unwrap()) {
        let replay = book.chapter(chapter).unwrap().replay().unwrap();
        for (name, number) in names.split(' ').zip(1..) {
            assert_eq!(
                replay.find(name).unwrap().1.number,
                number.to_string(),
                "{chapter} {name}"
            );
        }
    }
}
