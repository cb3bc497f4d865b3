//! Every public field, variant, constant and trait. It is enough that this compiles.

use crate::toy::Least;
use shared::{Audio, BlendMode, Canvas, Clip, Clock, Color, Control, Direction, DrawCall, Event};
use shared::{Font, Grid, Input, Level, Mixer, Player, Point, Rect, Rng, Scancode, Script};
use shared::{Session, Size, Texture, Tune};
use std::convert::Infallible;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Add, AddAssign, Div, IndexMut, Mul, Neg, Sub, SubAssign};
use std::panic::{RefUnwindSafe, UnwindSafe};

macro_rules! implements {
    ($($type:ty),+: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

implements!(BlendMode, Color, Control, Event, Rect, Size: Copy + Debug + Eq);
implements!(Direction, Point, Scancode: Copy + Debug + Eq + Hash);
implements!(Clip, DrawCall, Texture: Copy + Debug + PartialEq);
implements!(Font: Copy + Debug);
implements!(Audio, Canvas, Level, Script, Tune: Clone + Debug);
implements!(Grid<u8>, Input, Rng: Clone + Debug + Eq);
implements!(Canvas: PartialEq);
implements!(Clock, Mixer: Debug);
implements!(Audio, Clock, Input, Point: Default);
implements!(Direction, Level, Point: Display);
implements!(Grid<u8>: Hash + IndexMut<Point, Output = u8>);
implements!(Rng: rand::TryRng<Error = Infallible> + rand::Rng);
implements!(Point: Ord + From<(i32, i32)> + AddAssign + SubAssign + Neg<Output = Point>);
implements!(Point: Add<Output = Point> + Sub<Output = Point> + Add<Direction, Output = Point>);
implements!(Point: Mul<i32, Output = Point> + Div<i32, Output = Point>);

implements!(
    Audio, BlendMode, Canvas, Clip, Clock, Color, Control, Direction, DrawCall, Event, Font,
    Grid<u8>, Input, Mixer, Point, Rect, Rng, Scancode, Size, Texture, Tune:
    Send + Sync + Unpin + UnwindSafe + RefUnwindSafe
);
implements!(Level, Player<Least>, Script, Session<Least>: Send + Unpin + UnwindSafe);

/// Every function that a constant may call, and every struct that a literal may build.
const fn in_a_constant(wav: &'static [u8], key: Scancode) {
    let color: assets::Color = Color {
        r: 0,
        g: 0,
        b: 0,
        a: 0,
    };
    let _ = [
        Color::RGB(1, 2, 3),
        Color::RGBA(1, 2, 3, 4),
        color.with_alpha(5),
    ];
    let _ = (color.rgb(), color.rgba(), shared::palette::GOLD);

    let point = Point { x: 1, y: 2 };
    let _ = Point::new(point.x(), point.y()).offset(1, 1);
    let Size { width, height } = Size::new(3, 4);
    let mut rect = Rect {
        x: 1,
        y: 2,
        w: 3,
        h: 4,
    };
    rect.offset(rect.x(), rect.y());
    let _ = [rect.left(), rect.right(), rect.top(), rect.bottom()];
    let _ = (rect.width(), rect.height(), rect.top_left(), rect.center());
    let _ = Rect::new(0, 0, width, height)
        .shifted(point)
        .inset(1)
        .is_empty();

    let ways: [Direction; 4] = Direction::ALL;
    let _ = (ways[0].opposite().step(), ways[0].arrow(), key.name());
    let texture = Texture::from_png(assets::COIN).with_color_mod(color);
    let _ = (texture.color_mod(), texture.png(), texture.bounds());
    let _ = Font::SMALL.scaled(2).centered().line_height();
    let _ = Font::BOLD.right_aligned().with_shadow(color);
    let _ = Clip::from_wav(wav);
    let _: u32 = shared::TICKS_PER_SECOND;
}

/// Readers match on this with no `_` arm, so it cannot gain a variant.
fn directions(way: Direction) {
    match way {
        Direction::Up | Direction::Left | Direction::Down | Direction::Right => {}
    }
}

fn variants(point: Point, rect: Rect, color: Color, texture: Texture, key: Scancode) {
    let _ = [BlendMode::NONE, BlendMode::BLEND, BlendMode::ADD];
    let _ = [Event::Press(key), Event::Release(key), Event::Move(point)];
    let _ = [Control::Pause, Control::Step, Control::Rewind(true)];
    let _ = [Control::Mute, Control::Restart, Control::Focus(true)];
    let _ = DrawCall::Clear(color);
    let _ = DrawCall::FillRect(rect, color, BlendMode::NONE);
    let _ = DrawCall::Copy {
        texture,
        src: rect,
        dst: rect,
        quarter_turns: 0u8,
        flip_horizontal: false,
        flip_vertical: false,
    };
}

fn keys() {
    use Scancode::*;
    let _: [&[Scancode]; 2] = [Scancode::ALL, Scancode::RUNNERS];
    let _ = [Up, Down, Left, Right, Space, Return, LShift, Tab];
    let _ = [A, B, C, D, E, F, G, H, I, J, K, L, M];
    let _ = [N, O, P, Q, R, S, T, U, V, W, X, Y, Z];
    let _ = [Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9];
    let _ = [Mouse1, Mouse2, Escape, Period, Backspace];
}

/// The functions that take more than one type, given the ones that `signatures` does not.
fn conversions(canvas: &mut Canvas, texture: &Texture, rect: Rect, level: &Level) {
    canvas.set_origin((1, 2));
    canvas.draw_point((1, 2));
    canvas.draw_line((1, 2), (3, 4));
    canvas.fill_circle((1, 2), 3);
    canvas.draw_text("text", (1, 2), Font::SMALL);
    canvas.copy(texture, rect, rect);
    canvas.copy_ex(texture, rect, rect, 90.0, Point::new(1, 2), false, false);
    let _ = Rect::from_center((1, 2), 3, 4).contains_point((1, 2));
    let _ = (Level::read_file("a"), Script::read_file(String::from("a")));
    let _ = (level.error("cause"), level.number("n", 0.0..=1.0));
    let _ = level.choice("way", &Direction::ALL);
    let _ = level.read("word", "a word", |word| Some((word.to_owned(), rect)));
}
