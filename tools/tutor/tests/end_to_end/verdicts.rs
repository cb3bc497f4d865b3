//! A right program passes and a wrong one fails, whoever is asked.

use crate::{Room, TUTOR};
use serde_json::Value;
use std::path::Path;

const SNAKE: &str = "my/03-snake";

#[test]
#[ignore = "compiles games"]
fn a_slip_is_found_and_shown_and_a_change_can_be_ones_own() {
    let room = Room::new();
    let [game, board] = ["lib", "board"].map(|name| format!("{SNAKE}/src/{name}.rs"));
    let tutor = |words: &str| room.run_in(SNAKE, &format!("tutor {words}"));
    let slip = |right: &str, wrong: &str, report: &[&str]| {
        room.edit(&board, right, wrong);
        let said = tutor("check").is(1, report);
        room.edit(&board, wrong, right);
        said
    };
    room.run("tutor start snake --at 12").is(0, &[]);
    slip(
        "width, 0..self.height",
        "width, 0..self.width",
        &["panicked", "listing 3 of \"Apples and accidents\""],
    );
    let said = slip(
        "&& !is_tail",
        "&& is_tail",
        &[
            "first differ at tick",
            "`phase` is `lost`, not `playing`",
            "listing 3 of \"Playing fair\"",
        ],
    );
    let watch = said
        .text
        .lines()
        .find(|line| line.contains("cargo run"))
        .unwrap();
    room.run_in(SNAKE, &format!("{watch} --headless"))
        .is(0, &["phase: playing"]);
    slip(
        "(self.body.contains(&cell) && !is_tail)",
        "self.body.contains(&cell) || (false && is_tail)",
        &["Checkpoint 12"],
    );

    room.edit(&game, "timer", "wait");
    room.edit(
        &game,
        "self.wait += TICK;",
        "self.wait += TICK; println!(\"{self}\"); dbg!(self.wait);",
    );
    room.edit(&game, "\"best: ", "\"Best : ");
    tutor("check").is(0, &["Checkpoint 12"]);
    room.edit(&game, "= 10 * TICK", "= 7 * TICK");
    room.edit(&format!("{SNAKE}/src/view.rs"), "GREEN", "GOLD");
    tutor("check").is(1, &["= 7 * TICK", "cargo tutor accept"]);
    tutor("accept --only lib.rs").is(0, &["own-changes.md"]);
    tutor("check").is(1, &["the picture differs", "GOLD"]);
    tutor("accept").is(0, &["your own: 1."]);
    tutor("check").is(0, &["with your own changes"]);
    tutor("diff").is(0, &["`wait` for `timer`"]);
    slip("&& !is_tail", "&& is_tail", &["in one place", "is_tail"]);

    // The change follows the reader through the rest of the chapter.
    room.type_in(SNAKE, "03-snake", "own-loop", 0);
    room.edit(&game, "= 10 * TICK", "= 7 * TICK");
    tutor("check").is(0, &["Checkpoint 20", "has no place"]);
}

#[test]
#[ignore = "waits for a game that crawls"]
fn slow_a_game_that_crawls_is_judged_on_the_rounds_that_it_played() {
    let room = Room::new();
    let check = || room.run_in(SNAKE, "tutor check");
    room.run("tutor start snake --at 12").is(0, &[]);
    let (game, tick) = (format!("{SNAKE}/src/lib.rs"), "self.timer += TICK;");
    let nap = "std::thread::sleep(std::time::Duration::from_millis(10));";
    room.edit(&game, tick, &format!("{tick} {nap}"));
    check().is(0, &["Checkpoint 12", "left unplayed"]);
    room.edit(&game, "self.score += 1;", "");
    check().is(1, &["first differ at tick", "`score`"]);
}

#[test]
#[ignore = "compiles games"]
fn a_reader_is_placed_by_what_their_game_does() {
    let room = Room::new();
    let check = || room.run_in(SNAKE, "tutor check");
    room.run("tutor start snake --at 3").is(0, &[]);
    room.edit(&format!("{SNAKE}/src/lib.rs"), "timer", "wait");
    check().is(0, &["Checkpoint 3,"]);

    room.type_in(SNAKE, "03-snake", "5", 1);
    let missing = "Listing 8 of \"A snake that moves\" is missing";
    check().is(1, &["plays as the book's does at checkpoint 4", missing]);
    room.run_in(SNAKE, "tutor diff")
        .is(1, &[missing, "checkpoint 5"]);

    room.type_in(SNAKE, "03-snake", "12", 0);
    let board = room.read(&format!("{SNAKE}/src/board.rs"));
    let unmended = board
        .lines()
        .filter(|line| !line.contains("let is_tail"))
        .collect::<Vec<_>>()
        .join("\n");
    room.write(
        &format!("{SNAKE}/src/board.rs"),
        &unmended.replace(
            "(self.body.contains(&cell) && !is_tail)",
            "self.body.contains(&cell)",
        ),
    );
    check().is(
        1,
        &[
            "first differ at tick",
            "Listing 3 of \"Playing fair\" is missing",
        ],
    );

    // Much of the text is checkpoint 12's, but it lies in a file that nothing uses.
    room.type_in(SNAKE, "03-snake", "5", 0);
    room.write(&format!("{SNAKE}/src/spare.rs"), &board);
    check().is(0, &["pass Checkpoint 5,", "On the way to"]);
}

#[test]
#[ignore = "compiles games"]
fn an_example_must_compile_and_is_said_not_to_be_played() {
    let room = Room::new();
    room.run("tutor start slide --at two-mice").is(0, &[]);
    room.run("tutor check slide")
        .is(0, &["`mouse` compiles, but no script can play it"]);
    room.edit("my/04-slide/examples/mouse.rs", "sdl2::init", "sdl2::tini");
    room.run("tutor check slide").is(1, &["tini"]);
}

#[test]
#[ignore = "compiles games"]
fn an_example_that_is_not_begun_is_not_asked_for() {
    let room = Room::new();
    room.run("tutor start 11-platformer --at smooth").is(0, &[]);
    std::fs::remove_file(room.path("my/11-platformer/examples/smooth.rs")).unwrap();
    room.run("tutor check 11-platformer")
        .is(0, &["pass Checkpoint 32,", "code that no round plays"]);
}

#[test]
#[ignore = "compiles games"]
fn a_panic_on_a_bad_level_is_no_refusal() {
    let room = Room::new();
    room.run("tutor start slide --at level").is(0, &[]);
    room.edit(
        "my/04-slide/src/lib.rs",
        "read_board(level)?",
        "read_board(level).unwrap()",
    );
    room.run("tutor check slide")
        .is(1, &["It panicked", "read_board(level).unwrap()"]);
}

#[test]
#[ignore = "compiles games"]
fn a_function_of_ones_own_is_judged_by_what_it_does() {
    const OURS: &str = "let mut cells = board.tiles.cells();
    cells.find(|&cell| cell_rect(board, cell).contains_point(pixel))";
    let room = Room::new();
    room.run("tutor start slide --at clicks").is(0, &[]);
    let with_body = |body: &str, command: &str| {
        room.edit("my/04-slide/src/layout.rs", OURS, body);
        let said = room.run(command);
        room.edit("my/04-slide/src/layout.rs", body, OURS);
        assert!(!said.text.contains("cells.find"), "{}", said.text);
        said
    };
    let by_arithmetic = "let first = cell_rect(board, Point::new(0, 0));
    let inside = pixel.offset(-first.x, -first.y);
    let cell = Point::new(inside.x.div_euclid(first.w), inside.y.div_euclid(first.h));
    board.tiles.get(cell).map(|_| cell)";
    with_body(by_arithmetic, "tutor check slide").is(0, &["Checkpoint 4"]);
    with_body(by_arithmetic, "tutor diff slide").is(0, &[]);
    let transposed = by_arithmetic.replace("|_| cell", "|_| Point::new(cell.y, cell.x)");
    with_body(&transposed, "tutor check slide")
        .is(1, &["first differ at tick", "`cell_at` is your own"]);
    // Every board is four wide until levels arrive.
    let four_wide = by_arithmetic.replace(".map(", ".filter(|_| cell.x < 4).map(");
    with_body(&four_wide, "tutor check slide")
        .is(1, &["`cell_at` has a fault that would show later"]);
    with_body("todo!()", "tutor check slide").is(1, &["`cell_at` still has a `todo!()`"]);
}

#[test]
#[ignore = "compiles games"]
fn slow_a_score_rises_with_the_checkpoints() {
    let room = Room::new();
    room.run("tutor assign 05-tetris --to 11 --out week")
        .is(0, &[]);
    let grade = || {
        let said = room.run("tutor grade-one week work");
        let grade: Value = serde_json::from_str(&said.text).unwrap();
        let feedback = grade["feedback"].as_str().unwrap().to_lowercase();
        assert!(
            !feedback.contains("kick") && !feedback.contains("t-spin"),
            "{feedback}"
        );
        grade["score"].as_f64().unwrap()
    };
    let scores = ["1", "2", "5", "8", "11", "12", "demo"].map(|checkpoint| {
        room.type_in("work", "05-tetris", checkpoint, 0);
        grade()
    });
    assert!(
        scores[..5].is_sorted_by(|a, b| a < b) && scores[0] > 0.0,
        "{scores:?}"
    );
    assert!(
        (60.0..80.0).contains(&scores[3]) && scores[4..] == [100.0; 3],
        "{scores:?}"
    );

    for (file, old, new, range) in [
        ("print", "best: ", "best : ", 100.0..101.0),
        (
            "lib",
            "random_range(0..7)",
            "random::<u32>() as usize % 7",
            90.0..101.0,
        ),
        (
            "well",
            "to -= 1;",
            "to -= 1; to = to.min(HEIGHT - 2);",
            40.0..100.0,
        ),
    ] {
        room.type_in("work", "05-tetris", "11", 0);
        room.edit(&format!("work/src/{file}.rs"), old, new);
        let score = grade();
        assert!(range.contains(&score), "{new}: {score}");
    }
    let title = room
        .run("tutor grade-one week week/handout")
        .is(1, &["\n  \"score\": 0.0"]);
    assert!(title.text.contains("Does `main` call"));
    room.type_in("work", "05-tetris", "11", 0);
    room.edit(
        "work/src/lib.rs",
        "fn update(&mut self, input: &Input, audio: &mut Audio) {",
        "fn update(&mut self, input: &Input, audio: &mut Audio) { return;",
    );
    room.edit(
        "work/src/lib.rs",
        "    fn load(",
        "    #[cfg(any())]\n    fn load(",
    );
    assert_eq!(grade(), 0.0, "it prints the title, and does no more");

    room.edit("work/src/lib.rs", "{ return;", "{ loop {}");
    room.edit("week/assignment.toml", "seconds = 5", "seconds = 1");
    room.run("tutor grade-one week work")
        .is(1, &["\"cause\": \"timed out\"", "not tried: Checkpoint 9"]);
}

#[test]
#[ignore = "compiles games"]
fn tutor_handout_and_grader_agree_on_a_program_that_prints() {
    let room = Room::new();
    room.run("tutor assign slide --from 6 --to 9 --out week")
        .is(0, &[]);
    room.run("tutor start slide --at 9").is(0, &[]);
    room.edit(
        "my/04-slide/src/moves.rs",
        "game.history.push(direction);",
        "game.history.push(direction); println!(\"moved\");",
    );
    room.copy("my/04-slide/src", "week/handout/src");
    room.run("tutor check slide").is(0, &[]);
    room.run_in("week/handout", "cargo test --no-default-features")
        .is(0, &["checkpoint_09"]);
    room.run("tutor grade-one week week/handout").is(0, &[]);
    room.run_in("week/handout", "cargo tutor diff")
        .is(1, &["this is a handout", "cargo test"]);

    // Newer cargos leave a library's metadata out of its .rlib.
    let nightly =
        "env RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_NO_EMBED_METADATA=true CARGO_BUILD_BUILD_DIR=nightly";
    let teacher = Path::new(TUTOR).with_file_name("teacher");
    room.run(&format!(
        "{nightly} '{}' grade-one week week/key",
        teacher.display()
    ))
    .is(0, &[]);

    room.edit("week/assignment.toml", "seconds = 5", "seconds = 0");
    room.run("tutor grade-one week week/key")
        .is(2, &["[check_limits]"]);
    room.edit("week/assignment.toml", "seconds = 0", "seconds = 5");
    room.edit("week/assignment.toml", "megabytes = 4096", "megabytes = 64");
    room.run("tutor grade-one week week/key")
        .is(2, &["nobody is graded"]);
}

#[test]
#[ignore = "compiles games"]
fn a_broken_rule_costs_some_points_and_not_all() {
    let room = Room::new();
    room.run("tutor assign snake --from 3 --to 9 --out week")
        .is(0, &[]);
    for (file, old, new) in [
        ("lib", "self.score += 1;", ""),
        (
            "board",
            "return Outcome::Ate",
            "self.body.pop_back(); return Outcome::Ate",
        ),
        ("board", " && turn != last.opposite()", ""),
        ("board", "0..self.height)", "0..self.height + 1)"),
        ("board", " || self.body.contains(&cell)", ""),
    ] {
        room.type_in("work", "03-snake", "9", 0);
        room.edit(&format!("work/src/{file}.rs"), old, new);
        let said = room
            .run("tutor grade-one week work")
            .is(1, &["FAIL Checkpoint"]);
        let grade: Value = serde_json::from_str(&said.text).unwrap();
        assert!(
            grade["score"].as_f64().unwrap() > 50.0 && !said.text.contains("A hidden check"),
            "{old}: {grade}"
        );
    }
}

#[test]
#[ignore = "compiles games"]
fn slow_a_rule_that_shows_only_in_the_picture_is_graded() {
    let room = Room::new();
    room.run("tutor assign maze --from 6 --to 8 --out week")
        .is(0, &[]);
    room.type_in("work", "02-maze", "8", 0);
    room.run("tutor grade-one week work").is(0, &[]);
    let rule = "self.tiles.get(cell + way) == open";
    room.edit("work/src/garden.rs", rule, &format!("false && {rule}"));
    room.run("tutor grade-one week work")
        .is(1, &["`down` should change the picture"]);
}
