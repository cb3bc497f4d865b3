//! Every picture, tune, level, demo and colour, with its type. It is enough that this compiles.

use assets::Color;

pub fn common() {
    use assets::*;
    let _: &[&[u8]] = &[SMALL_FONT, BOLD_FONT, COIN];
}

pub fn maze() {
    use assets::maze::*;
    let _: &[&[u8]] = &[HERO, HEDGES, SIGNS, SHEARS];
    let _: &[&str] = &[SNIP, GO, STEP, BUMP, FANFARE, THEME, DEMO];
}

pub fn pacman() {
    use assets::pacman::*;
    let _: &[&[u8]] = &[SHEET, WALLS];
    let _: [&str; 3] = MAZES;
    let _: &[&str] = &[NIBBLE, GULP, SURGE, SNAP, PRIZE, RIPE, EXTRA, SINK];
    let _: &[&str] = &[READY, CLEARED, THEME, FRIGHT, DEMO];
}

pub fn palette() {
    use assets::palette::*;
    let _: &[Color] = &[INK, NIGHT, DUSK, SLATE, FOG, CREAM, WHITE, MAROON];
    let _: &[Color] = &[RED, ORANGE, GOLD, BROWN, PINE, GREEN, LIME, NAVY];
    let _: &[Color] = &[BLUE, TEAL, CYAN, PLUM, PURPLE, PINK];
    let _: [(char, Color); 22] = LETTERS;
}

pub fn roguelike() {
    use assets::roguelike::*;
    let _: &[&[u8]] = &[TILES, ACTORS, ICONS];
    let _: &[&str] = &[FIRE, THUD, HIT, KILL, HURT, SPIT, HEAL, BEACON];
    let _: &[&str] = &[GIFT, DOOR, STAIRS, WARN, ROAR, WON, LOST, THEME];
    let _: &[&str] = &[LAIR, DEMO];
}

pub fn slide() {
    use assets::slide::*;
    let _: &[u8] = SUNSET;
    let _: &[&str] = &[SWISH, TICK, BUMP, PRESS, FANFARE, THEME, DEMO];
}

pub fn snake() {
    use assets::snake::*;
    let _: &[&[u8]] = &[APPLE, FACES, DISCS, GRASS];
    let _: &[&str] = &[START, CRUNCH, CRASH, FANFARE, THEME, DEMO];
}

pub fn solver() {
    use assets::solver::*;
    let _: &[&str] = &[EUREKA, DEMO];
}

pub fn tetris() {
    use assets::tetris::*;
    let _: &[&[u8]] = &[BLOCKS, CITY];
    let _: &[&str] = &[SHIFT, TURN, LOCK, SLAM, HOLD, CLEAR, BRAVO, LEVEL_UP];
    let _: &[&str] = &[LOST, THEME, DEMO];
}

pub fn window() {
    use assets::window::*;
    let _: &[&[u8]] = &[SHEET, SHEET_BMP];
    let _: &[&str] = &[HOP, CATCH, DOUBLE, MISS, WON, LOST, THEME, DEMO];
}
