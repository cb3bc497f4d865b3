//! What goes in the mailbox. `machine.js` and `painter.js` read these two formats.

use crate::any_game::About;
use crate::{BlendMode, Canvas, Color, DrawCall, Rect, Scancode, Size};

/// Lines of tab-separated values: the game, then every key's name, then a line for each control.
pub fn description(about: &About) -> String {
    let keys: Vec<&str> = Scancode::every().map(Scancode::name).collect();
    let Size { width, height } = about.size;
    let mut text = format!(
        "{}\t{width}\t{height}\t{}\t{}\t{}\n{}",
        about.title,
        !about.demo.is_empty(),
        about.can_rewind,
        about.has_runner_keys,
        keys.join("\t")
    );
    for (keys, action) in about.controls {
        text += &format!("\n{keys}\t{action}");
    }
    text
}

/// Fourteen 32-bit numbers for each call: its kind, colour and destination, and then for a copy
/// its source, its quarter turns, its flips, and where its PNG file lies in memory.
pub fn draw_list(canvas: &Canvas) -> Vec<u8> {
    let mut bytes = Vec::new();
    for &call in canvas.calls() {
        let (kind, color, dst) = match call {
            DrawCall::Clear(color) => (0, color, canvas.viewport()),
            DrawCall::FillRect(rect, color, BlendMode::NONE) => (0, color, rect),
            DrawCall::FillRect(rect, color, BlendMode::BLEND) => (1, color, rect),
            DrawCall::FillRect(rect, color, BlendMode::ADD) => (2, color, rect),
            DrawCall::Copy { texture, dst, .. } => (3, texture.color_mod(), dst),
        };
        let mut rest = [0; 8];
        if let DrawCall::Copy {
            texture,
            src,
            quarter_turns,
            flip_horizontal,
            flip_vertical,
            ..
        } = call
        {
            let Rect { x, y, w, h } = src;
            let flips = i32::from(flip_horizontal) + 2 * i32::from(flip_vertical);
            let png = texture.png();
            rest = [
                x,
                y,
                w,
                h,
                quarter_turns.into(),
                flips,
                png.as_ptr() as i32,
                png.len() as i32,
            ];
        }
        let Color { r, g, b, a } = color;
        let first = [
            kind,
            i32::from_le_bytes([r, g, b, a]),
            dst.x,
            dst.y,
            dst.w,
            dst.h,
        ];
        for number in first.iter().chain(&rest) {
            bytes.extend_from_slice(&number.to_le_bytes());
        }
    }
    bytes
}
