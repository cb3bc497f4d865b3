//! The peer for builds and downloads: macroquad's hello-world, as a crate outside the workspace.

use crate::process::{command, output};
use anyhow::Result;
use std::path::PathBuf;

const VERSION: &str = "0.4.16";

const MAIN: &str = r#"use macroquad::prelude::*;

#[macroquad::main("Hello")]
async fn main() {
    loop {
        clear_background(BLACK);
        draw_rectangle(20.0, 40.0, 120.0, 60.0, GREEN);
        draw_text("Hello, world!", 20.0, 20.0, 30.0, WHITE);
        next_frame().await
    }
}
"#;

pub fn name() -> String {
    format!("macroquad {VERSION}")
}

/// Writes the crate, downloads what it needs, and returns its folder.
pub fn hello_world() -> Result<PathBuf> {
    let needs = toml::toml! { macroquad = (format!("={VERSION}")) };
    let folder = crate::steps::write_lone_crate("hello", needs, MAIN)?;
    output(&mut command(&folder, "cargo fetch"))?;
    Ok(folder)
}
