//! Every public function, with its exact type. It is enough that this compiles.
#![allow(clippy::type_complexity, reason = "the types are the point")]

use anyhow::{Error, Result};
use sdl2::render::{TextureCreator, WindowCanvas};
use shared::desktop::{self, Painter, Speaker};
use shared::{Audio, BlendMode, Canvas, Clip, Clock, Color, Control, Direction, DrawCall, Event};
use shared::{Font, Game, Grid, Input, Level, Mixer, Player, Point, Rect, Rng, Scancode, Script};
use shared::{Session, Size, Texture, Tune};
use std::io::Write;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

pub fn space() {
    let _: fn(i32, i32) -> Point = Point::new;
    let _: fn(Point) -> i32 = Point::x;
    let _: fn(Point) -> i32 = Point::y;
    let _: fn(Point, i32, i32) -> Point = Point::offset;

    let _: fn(u32, u32) -> Size = Size::new;

    let _: fn(i32, i32, u32, u32) -> Rect = Rect::new;
    let _: fn(Point, u32, u32) -> Rect = Rect::from_center;
    let _: fn(Rect) -> i32 = Rect::x;
    let _: fn(Rect) -> i32 = Rect::y;
    let _: fn(Rect) -> u32 = Rect::width;
    let _: fn(Rect) -> u32 = Rect::height;
    let _: fn(Rect) -> i32 = Rect::left;
    let _: fn(Rect) -> i32 = Rect::right;
    let _: fn(Rect) -> i32 = Rect::top;
    let _: fn(Rect) -> i32 = Rect::bottom;
    let _: fn(Rect) -> Point = Rect::top_left;
    let _: fn(Rect) -> Point = Rect::center;
    let _: fn(&mut Rect, i32, i32) = Rect::offset;
    let _: fn(Rect, Point) -> Rect = Rect::shifted;
    let _: fn(Rect, i32) -> Rect = Rect::inset;
    let _: fn(Rect) -> bool = Rect::is_empty;
    let _: fn(Rect, Point) -> bool = Rect::contains_point;
    let _: fn(Rect, Rect) -> Option<Rect> = Rect::intersection;
    let _: fn(Rect, Rect) -> bool = Rect::has_intersection;

    let _: fn(Scancode) -> Option<Direction> = Direction::from_arrow;
    let _: fn(Direction) -> Scancode = Direction::arrow;
    let _: fn(Direction) -> Direction = Direction::opposite;
    let _: fn(Direction) -> Point = Direction::step;

    let _: fn(i32, i32, u8) -> Grid<u8> = Grid::new;
    let _: fn(i32, i32, Vec<u8>) -> Grid<u8> = Grid::from_vec;
    let _: fn(&Grid<u8>) -> i32 = Grid::width;
    let _: fn(&Grid<u8>) -> i32 = Grid::height;
    let _: fn(&Grid<u8>, Point) -> bool = Grid::contains;
    let _: fn(&Grid<u8>, Point) -> Option<&u8> = Grid::get;
    let _: fn(&Grid<u8>) -> Box<dyn Iterator<Item = Point>> = |grid| Box::new(grid.cells());
    let _: fn(&Grid<u8>) -> &[u8] = Grid::values;
    let _: fn(&mut Grid<u8>) -> &mut [u8] = Grid::values_mut;
    let _: fn(&mut Grid<u8>, Point, Point) = Grid::swap;
}

pub fn drawing() {
    let _: fn(u8, u8, u8) -> Color = Color::RGB;
    let _: fn(u8, u8, u8, u8) -> Color = Color::RGBA;
    let _: fn(Color, u8) -> Color = Color::with_alpha;
    let _: fn(Color) -> (u8, u8, u8) = Color::rgb;
    let _: fn(Color) -> (u8, u8, u8, u8) = Color::rgba;

    let _: fn(&'static [u8]) -> Texture = Texture::from_png;
    let _: fn(Texture, Color) -> Texture = Texture::with_color_mod;
    let _: fn(&Texture) -> Color = Texture::color_mod;
    let _: fn(&Texture) -> &'static [u8] = Texture::png;
    let _: fn(&Texture) -> Rect = Texture::bounds;

    let _: fn(Font, u32) -> Font = Font::scaled;
    let _: fn(Font) -> Font = Font::centered;
    let _: fn(Font) -> Font = Font::right_aligned;
    let _: fn(Font, Color) -> Font = Font::with_shadow;
    let _: fn(&Font, &str) -> u32 = Font::width;
    let _: fn(&Font) -> u32 = Font::line_height;

    let _: fn(Size) -> Canvas = Canvas::new;
    let _: fn(&Canvas) -> Rect = Canvas::viewport;
    let _: fn(&Canvas) -> &[DrawCall] = Canvas::calls;
    let _: fn(&mut Canvas, Color) = Canvas::set_draw_color;
    let _: fn(&Canvas) -> Color = Canvas::draw_color;
    let _: fn(&mut Canvas, BlendMode) = Canvas::set_blend_mode;
    let _: fn(&mut Canvas, Point) = Canvas::set_origin;
    let _: fn(&mut Canvas) = Canvas::clear;
    let _: fn(&mut Canvas, Rect) = Canvas::fill_rect;
    let _: fn(&mut Canvas, &Texture, Option<Rect>, Option<Rect>) = Canvas::copy;
    let _: fn(&mut Canvas, &Texture, Option<Rect>, Option<Rect>, f64, Option<Point>, bool, bool) =
        Canvas::copy_ex;
    let _: fn(&mut Canvas, &str, Point, Font) = Canvas::draw_text;
    let _: fn(&mut Canvas, Point) = Canvas::draw_point;
    let _: fn(&mut Canvas, Rect) = Canvas::draw_rect;
    let _: fn(&mut Canvas, Point, Point) = Canvas::draw_line;
    let _: fn(&mut Canvas, Point, i32) = Canvas::fill_circle;
}

pub fn sound() {
    let _: fn(&mut Audio, &'static str) = Audio::play;
    let _: fn(&mut Audio, &'static str) = Audio::play_music;
    let _: fn(&mut Audio, Clip) = Audio::play_clip;
    let _: fn(&mut Audio, Clip) = Audio::loop_clip;
    let _: fn(&mut Audio) = Audio::stop_music;
    let _: fn(&Audio) -> &[&'static str] = Audio::effects;
    let _: fn(&Audio) -> Option<&'static str> = Audio::music;
    let _: fn(&Audio) -> &[Clip] = Audio::clips;
    let _: fn(&Audio) -> Option<Clip> = Audio::looping_clip;
    let _: fn(&mut Audio) = Audio::end_tick;

    let _: fn(&'static [u8]) -> Clip = Clip::from_wav;

    let _: fn(&str) -> Result<Tune> = Tune::parse;
    let _: fn(&Tune) -> u32 = Tune::steps;

    let _: fn(u32) -> Mixer = Mixer::new;
    let _: fn(&mut Mixer, &Audio) -> Result<()> = Mixer::follow;
    let _: fn(&mut Mixer, &mut [f32]) = Mixer::fill;
}

pub fn input() {
    let _: fn(Scancode) -> &'static str = Scancode::name;
    let _: fn(&str) -> Option<Scancode> = Scancode::from_name;

    let _: fn(&Input) -> &[Scancode] = Input::presses;
    let _: fn(&Input, Scancode) -> bool = Input::was_pressed;
    let _: fn(&Input) -> &[Scancode] = Input::held;
    let _: fn(&Input, Scancode) -> bool = Input::is_held;
    let _: fn(&Input) -> Point = Input::pointer;
    let _: fn(&Input) -> &[Point] = Input::clicks;
    let _: fn(&mut Input, Event) = Input::apply;
    let _: fn(&mut Input) = Input::end_tick;

    let _: fn(u64) -> Rng = Rng::new;
    let _: fn(&Rng) -> u64 = Rng::seed;

    let _: fn(&mut Clock, Duration) -> u32 = Clock::advance;
    let _: fn(&Clock) -> Duration = Clock::until_next_tick;
}

pub fn levels() {
    let _: for<'a> fn(&'a Level, &str) -> Option<&'a str> = Level::text;
    let _: fn(&Level, &str, RangeInclusive<u8>) -> Result<Option<u8>> = Level::number;
    let _: fn(&Level, &str) -> Result<Option<Point>> = Level::position;
    let _: fn(&Level, &str, &[u8]) -> Result<Option<u8>> = Level::choice;
    let _: fn(&Level, &str, &str, fn(&str) -> Option<u8>) -> Result<Option<u8>> = Level::read;
    let _: fn(&Level, &str) = Level::ignore;
    let _: fn(&Level) -> Vec<&str> = Level::rows;
    let _: fn(&Level, &str) -> Result<Grid<char>> = Level::grid;
    let _: fn(&Level, char) -> Vec<Point> = Level::find_all;
    let _: fn(&Level, char, &str) -> Result<Point> = Level::only;
    let _: fn(&Level, String) -> Error = Level::error;
    let _: fn(&Level, &str, String) -> Error = Level::error_in_field;
    let _: fn(&Level, i32, String) -> Error = Level::error_in_row;
    let _: fn(&Level, Point, String) -> Error = Level::error_at;
    let _: fn(&'static Path) -> Result<Level> = Level::read_file;
    let _: fn(&str, &str) -> Result<Level> = Level::parse;
}

/// `Game` is the only bound that a caller needs.
pub fn rounds<G: Game>() {
    let _: fn(&'static Path) -> Result<Script> = Script::read_file;
    let _: fn(&str, &str) -> Result<Script> = Script::parse;
    let _: fn(&Script) -> Option<u64> = Script::seed;
    let _: fn(&Script) -> Result<Option<Level>> = Script::level;
    let _: fn(&Script) -> Result<Session<G>> = Script::start::<G>;
    let _: fn(Script, &mut Session<G>, &mut dyn Write) -> Result<()> = Script::run::<G>;
    let _: fn(Script) -> Result<String> = Script::replay::<G>;

    let _: fn(u64, Option<Level>) -> Result<Session<G>> = Session::new;
    let _: fn(&mut Session<G>, Event) = Session::apply;
    let _: fn(&mut Session<G>) -> Result<()> = Session::tick;
    let _: fn(&mut Session<G>, Scancode) -> Result<()> = Session::tap;
    let _: fn(&Session<G>) -> &G = Session::game;
    let _: fn(&Session<G>) -> &Input = Session::input;
    let _: fn(&Session<G>) -> &Audio = Session::audio;
    let _: fn(&Session<G>) -> u64 = Session::seed;
    let _: fn(&Session<G>) -> u64 = Session::ticks;
    let _: fn(&Session<G>) -> Canvas = Session::frame;
    let _: fn(&Session<G>, &str) -> Option<String> = Session::field;
    let _: fn(&Session<G>, &str) -> String = Session::printed;
    let _: fn(&Session<G>) -> String = Session::recording;

    let _: fn(Session<G>, Option<Script>) -> Player<G> = Player::new;
    let _: fn(&Player<G>) -> &Session<G> = Player::session;
    let _: fn(&Player<G>) -> bool = Player::is_paused;
    let _: fn(&Player<G>) -> bool = Player::is_muted;
    let _: fn(&Player<G>) -> bool = Player::is_audible;
    let _: fn(&mut Player<G>, Event) = Player::send;
    let _: fn(&mut Player<G>, Control) = Player::control;
    let _: fn(&mut Player<G>, &mut dyn Write) -> Result<bool> = Player::tick;
    let _: fn(&mut Player<G>, &mut dyn Write) -> Result<()> = Player::finish_script;
    let _: fn(&Player<G>) -> Canvas = Player::frame;
    let _: fn(&Player<G>) -> bool = Player::is_idle;

    let _: fn() -> Result<()> = shared::run::<G>;
    let _: fn(&str) -> Result<String> = shared::replay::<G>;
    let _: fn(&str) -> Result<Session<G>> = shared::play::<G>;
    let _: fn(&Session<G>) -> Session<G> = Session::clone;
}

pub fn own_loop<'a, C: 'a>() {
    let _: fn(&'a TextureCreator<C>) -> Painter<'a, C> = Painter::new;
    let _: fn(&mut Painter<'a, C>, &Canvas, &mut WindowCanvas) -> Result<()> = Painter::paint;

    let _: fn(&sdl2::Sdl) -> Speaker = Speaker::open;
    let _: fn(&mut Speaker, &Audio) -> Result<()> = Speaker::follow;
    let _: fn(&mut Speaker, bool) = Speaker::set_audible;

    let _: fn(sdl2::keyboard::Scancode) -> Option<Scancode> = desktop::scancode;
    let _: fn(&Canvas, &Path) -> Result<()> = desktop::save_screenshot;
}
