use super::{Painter, sdl_error};
use crate::Canvas;
use crate::cli::files;
use anyhow::Result;
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;
use std::path::Path;

/// Has SDL2's software renderer paint a canvas in memory, and saves that as a PNG file.
///
/// It needs no display.
pub fn save_screenshot(canvas: &Canvas, path: &Path) -> Result<()> {
    let (width, height) = (canvas.viewport().width(), canvas.viewport().height());
    let surface = Surface::new(width, height, PixelFormatEnum::RGB888).map_err(sdl_error)?;
    let mut target = surface.into_canvas().map_err(sdl_error)?;
    let creator = target.texture_creator();
    Painter::new(&creator).paint(canvas, &mut target)?;
    let pixels = target
        .read_pixels(None, PixelFormatEnum::RGB24)
        .map_err(sdl_error)?;

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    // Filters help photographs, but make flat pixel art larger.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    files::replace(path, &file)
}
