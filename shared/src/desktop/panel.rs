//! The F1 panel: the keys on the left, and the printed state on the right.

use crate::any_game::BoxedGame;
use crate::cli::options;
use crate::{Canvas, Font, Session, Size, palette};

const MARGIN: u32 = 10;
const HEADING_HEIGHT: u32 = 16;
/// Room for the state's lines to grow without the panel changing size on every tick.
const WIDTH_STEP: u32 = 48;

pub fn draw(session: &Session<BoxedGame>) -> Canvas {
    let heading = format!("SEED {}", session.seed());
    draw_columns([
        ("KEYS", &options::keys(session.about(), "")),
        (&heading, &session.printed("")),
    ])
}

fn draw_columns(columns: [(&str, &str); 2]) -> Canvas {
    let widths = columns.map(|(heading, text)| {
        (Font::SMALL.width(text).max(Font::BOLD.width(heading)) + MARGIN)
            .next_multiple_of(WIDTH_STEP)
    });
    let [left, right] = columns.map(|(_, text)| text.lines().count() as u32);
    let height = HEADING_HEIGHT + left.max(right) * Font::SMALL.line_height() + 2 * MARGIN;
    // Every graphics card can hold a texture of this size.
    let size = Size::new((widths[0] + widths[1] + MARGIN).min(2048), height.min(2048));

    let mut canvas = Canvas::new(size);
    canvas.set_draw_color(palette::INK);
    canvas.clear();
    canvas.set_draw_color(palette::SLATE);
    canvas.draw_rect(canvas.viewport());
    for ((heading, text), x) in columns.into_iter().zip([MARGIN, MARGIN + widths[0]]) {
        canvas.set_draw_color(palette::GOLD);
        canvas.draw_text(heading, (x as i32, MARGIN as i32), Font::BOLD);
        canvas.set_draw_color(palette::CREAM);
        canvas.draw_text(
            text,
            (x as i32, (MARGIN + HEADING_HEIGHT) as i32),
            Font::SMALL,
        );
    }
    canvas
}
