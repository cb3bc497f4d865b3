//! `new`, and what `ship` refuses. What it makes is played by `cargo xtask check` and `check-install`.

use crate::Room;

#[test]
fn a_name_that_would_not_build_is_refused() {
    let room = Room::new();
    for name in ["Firefly", "9lives", "../up", "a b", "été", &"a".repeat(41)] {
        room.run(&format!("tutor new '{name}'"))
            .is(2, &["small letters"]);
    }
    for name in [
        "match",
        "shared",
        "target",
        "proc-macro",
        "poltergeist",
        "insert-coin-shared",
        "png",
        "rand_core",
    ] {
        room.run(&format!("tutor new {name}"))
            .is(2, &[&format!("`{name}-game`")]);
    }
    assert!(!room.path("my").exists());
}

#[test]
fn a_new_game_has_only_the_starters_assets_and_overwrites_nothing() {
    let room = Room::new();
    room.run("tutor new firefly").is(0, &["cargo run"]);
    let assets = listings::paths_under(&room.path("my/firefly/assets")).unwrap();
    assert_eq!(assets.len(), 2, "{assets:?}");
    assert!(room.read("my/firefly/tests/play.rs").contains("#[test]"));
    room.run_in("my/firefly", "tutor diff")
        .is(0, &["checkpoint 1"]);

    room.write("my/firefly/src/lib.rs", "mine");
    room.run("tutor new firefly").is(2, &["exists already"]);
    assert_eq!(room.read("my/firefly/src/lib.rs"), "mine");
}

#[test]
#[ignore = "compiles games"]
fn a_new_game_passes_its_test_and_only_a_game_is_shipped() {
    let room = Room::new();
    room.run("tutor ship web")
        .is(2, &["inside your game's crate"]);
    room.run("tutor ship web --dir nowhere")
        .is(2, &["no folder nowhere"]);
    room.run("tutor new moon-buggy").is(0, &[]);
    assert!(
        room.read("my/moon-buggy/src/lib.rs")
            .contains("\"Moon buggy\"")
    );
    room.run_in("my/moon-buggy", "cargo test --test play")
        .is(0, &["1 passed"]);

    room.write("my/moon-buggy/src/main.rs", "fn main() {}");
    room.run("tutor ship web --dir my/moon-buggy")
        .is(2, &["calls `shared::run`"]);
    assert!(!room.path("my/moon-buggy/dist").exists());
}
