//! Prints what the helpers answer, so that their meaning is held still along with their types.

use crate::toy::{Least, Toy};
use anyhow::Result;
use rand::RngExt;
use shared::{Audio, BlendMode, Canvas, Clock, Control, Direction, DrawCall, Event, Font, Game};
use shared::{
    Grid, Level, Mixer, Player, Point, Rect, Rng, Scancode, Session, Size, Tune, palette,
};
use std::io;
use std::time::Duration;

pub fn print() -> Result<()> {
    space();
    drawing();
    sound()?;
    levels()?;
    rounds()
}

fn corners(rect: Rect) -> String {
    format!("{} to {},{}", rect.top_left(), rect.right(), rect.bottom())
}

fn space() {
    let rect = Rect::from_center((10, 10), 7, 4);
    let other = rect.shifted(Point::new(3, 1)).inset(-1);
    println!("rect: {}, centre {}", corners(rect), rect.center());
    println!("overlap: {:?}", rect.intersection(other).map(corners));
    println!("edge inside: {}", rect.contains_point((rect.right(), 10)));
    println!("halved: {}", -Point::new(7, -7) / 2);
    for way in Direction::ALL {
        println!("{way}: {}, from {}", way.step(), way.opposite());
    }
    let mut grid = Grid::from_vec(2, 2, vec![1, 2, 3, 4]);
    grid.swap(Point::new(1, 0), Point::new(0, 1));
    let cells: Vec<String> = grid.cells().map(|cell| cell.to_string()).collect();
    println!("grid: {:?} at {cells:?}", grid.values());
    println!("roll: {}", Rng::new(1980).random_range(0..1_000_000u32));
    let ticks = Clock::default().advance(Duration::from_millis(40));
    println!("ticks in 40 ms: {ticks}");
}

fn drawing() {
    let mut canvas = Canvas::new(Size::new(16, 16));
    canvas.set_draw_color(palette::GOLD.with_alpha(128));
    canvas.set_blend_mode(BlendMode::BLEND);
    canvas.set_origin((2, 2));
    canvas.fill_rect(Rect::new(10, 10, 9, 9));
    canvas.draw_text("hi", (0, 0), Font::SMALL);
    for call in canvas.calls() {
        match *call {
            DrawCall::Clear(color) => println!("clear: {:?}", color.rgba()),
            DrawCall::FillRect(rect, ..) => println!("fill: {}", corners(rect)),
            DrawCall::Copy { dst, .. } => println!("copy: {}", corners(dst)),
            _ => println!("another call"),
        }
    }
    let font = Font::BOLD.scaled(2);
    println!("text: {} by {}", font.width("COIN"), font.line_height());
}

fn sound() -> Result<()> {
    const TUNE: &str = "step 100\nvoice square 50\na4 - . c5>e5";
    let mut audio = Audio::default();
    audio.play(TUNE);
    let mut mixer = Mixer::new(1000);
    mixer.follow(&audio)?;
    let mut samples = [0.0; 500];
    mixer.fill(&mut samples);
    let steps = samples.chunks(100);
    let heard: Vec<bool> = steps.map(|step| step.iter().any(|&s| s != 0.0)).collect();
    println!("tune: {} steps, {heard:?}", Tune::parse(TUNE)?.steps());
    Ok(())
}

fn levels() -> Result<()> {
    let level = Level::parse("a.level", "Way:  LEFT\nat: 3, 4\n\n #@#\n #.#")?;
    println!("way: {:?}", level.text("way"));
    println!("at: {}", level.position("at")?.unwrap_or_default());
    println!("rows: {:?}", level.rows());
    println!("{}", level.error_at(level.only('@', "hero")?, "a cause"));
    println!("{}", level.error_in_field("at", "a cause"));
    print!("{level}");
    Ok(())
}

fn rounds() -> Result<()> {
    let Size { width, height } = Least::SIZE;
    let flags = (Least::RUNNER_KEYS, Least::REWIND);
    println!("usual: {width} by {height}, {flags:?}");
    print!("{}", shared::replay::<Least>("wait 1s")?);

    let mut player = Player::new(Session::<Toy>::new(3, None)?, None);
    player.send(Event::Press(Scancode::Right));
    for _ in 0..5 {
        player.tick(&mut io::sink())?;
    }
    player.control(Control::Rewind(true));
    player.tick(&mut io::sink())?;
    print!("{}", player.session().printed("rewound"));
    print!("{}", player.session().recording());
    Ok(())
}
