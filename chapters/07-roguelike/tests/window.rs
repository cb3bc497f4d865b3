use checks::Desktop;
use roguelike::Roguelike;
use std::process::Command;

/// The door opens only when the ram is dead, and one shot will do it.
const CORRIDOR: &str = "safe: 1000000
enemy1: ram 88,24 1

#######
#@....>
#######";

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_real_click_kills_and_a_held_key_walks_out_of_the_door() {
    let desktop = Desktop::start();
    let level = desktop.folder().join("corridor.level");
    std::fs::write(&level, CORRIDOR).unwrap();
    let mut game = Command::new(env!("CARGO_BIN_EXE_chapter-07-roguelike"));
    game.arg("--level").arg(level);
    let window = desktop.open(game);

    // The window opens at three times the logical size.
    window.click(3 * 300, 3 * 24);
    window.wait(500);
    window.hold("d", 3000);

    let ending = format!("{}expect room 2", window.close().recording);
    shared::play::<Roguelike>(&ending).unwrap();
}
