//! The reader's half of `cargo tutor`, and what `ship` and `teacher` share with it.

/// Like `println!`, which panics when a pipe is closed.
#[macro_export]
macro_rules! say {
    ($($words:tt)*) => {{
        let _ = std::io::Write::write_fmt(&mut std::io::stdout(), format_args!("{}\n", format_args!($($words)*)));
    }};
}

/// The same, for standard error.
#[macro_export]
macro_rules! remark {
    ($($words:tt)*) => {{
        let _ = std::io::Write::write_fmt(&mut std::io::stderr(), format_args!("{}\n", format_args!($($words)*)));
    }};
}

pub mod cargo;
pub mod catalog;
pub mod reader;
mod text;
pub mod trial;

use std::path::Path;
use std::process::ExitCode;

/// Exit code 1 is a verdict on someone's work, so that a script can tell it from an error.
pub fn conclude(command: impl FnOnce() -> anyhow::Result<bool>) -> ExitCode {
    judge::stop_children_on_interrupt();
    match command() {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(error) => {
            let label = console::style("error:").for_stderr().red().bold();
            remark!("{label} {error:#}");
            ExitCode::from(2)
        }
    }
}

/// A path as it would be typed from here.
pub fn typed(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let relative = pathdiff::diff_paths(path, here)
        .filter(|relative| relative.as_os_str().len() < path.as_os_str().len());
    let text = relative.as_deref().unwrap_or(path).display().to_string();
    let is_plain = |c: char| c.is_alphanumeric() || "/\\:._-".contains(c);
    match text.as_str() {
        "" => ".".to_owned(),
        _ if text.chars().all(is_plain) => text,
        _ if cfg!(windows) => format!("'{}'", text.replace('\'', "''")),
        _ => shlex::try_quote(&text).map_or(text.clone(), Into::into),
    }
}
