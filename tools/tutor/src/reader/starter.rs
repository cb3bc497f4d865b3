//! `cargo tutor new`: chapter 9's first checkpoint, under a name of the reader's choosing.

use super::Desk;
use super::notes::NOTES;
use super::wiring::work_folder;
use crate::catalog::Subject;
use crate::typed;
use anyhow::{Result, ensure};
use listings::{Book, Bytes, OWN_GAME, read_text, repository};

/// What the chapter calls its crate.
const BOOKS_NAME: &str = "firefly";
const LONGEST_NAME: usize = 40;

/// Names that mean something to Rust, to cargo, to the starter, to this tool or to Windows.
const TAKEN: &str = "
    abstract as async await become box break const continue crate do dyn else enum extern false
    final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self
    static struct super trait true try type typeof unsafe unsized use virtual where while yield
    alloc core proc_macro std test build deps examples incremental
    assets play shared backups target aux con nul prn";

pub fn new_game(book: &Book, name: &str) -> Result<()> {
    check_name(book, name)?;
    let desk = Desk {
        subject: Subject::find(book, OWN_GAME)?,
        folder: work_folder()?.join(name),
    };
    let folder = typed(&desk.folder);
    ensure!(
        !desk.folder.exists(),
        "{folder} exists already, so choose another name"
    );

    let mut files = desk.first_files(Some("1"))?;
    drop_unused_assets(&mut files);
    if name != BOOKS_NAME {
        // Only a reader who is following the chapter has anything to compare with.
        files.remove(NOTES);
        rename(&mut files, name);
    }
    files.insert(".gitignore".to_owned(), b"/dist\n/target\n".into());
    desk.lay_out(&files)?;
    say!("Your game is ready:\n\n    cd {folder}\n    cargo run");
    Ok(())
}

fn check_name(book: &Book, name: &str) -> Result<()> {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c);
    ensure!(
        name.starts_with(|c: char| c.is_ascii_lowercase())
            && name.chars().all(is_plain)
            && name.len() <= LONGEST_NAME,
        "a crate's name is up to {LONGEST_NAME} small letters, digits and hyphens, and starts with a letter, as `moon-buggy` does. The title in its window can be anything."
    );
    let mut exercises = book.games().flat_map(|chapter| &chapter.exercises);
    // Cargo refuses a crate that has the name of one that it depends on, however indirectly.
    let is_locked = library(&read_text(&repository().join("Cargo.lock"))?)
        .contains(&format!("name = \"{}\"", library(name)));
    ensure!(
        !is_locked
            && !TAKEN.split_whitespace().any(|word| word == library(name))
            && !exercises.any(|exercise| exercise.name == name),
        "`{name}` already means something here. How about `{name}-game`?"
    );
    Ok(())
}

fn drop_unused_assets(files: &mut Bytes) {
    let sources = files.iter().filter(|(path, _)| path.ends_with(".rs"));
    let code: String = sources
        .map(|(_, bytes)| String::from_utf8_lossy(bytes))
        .collect();
    files.retain(|path, _| !path.starts_with("assets/") || code.contains(path));
}

fn rename(files: &mut Bytes, name: &str) {
    let quoted = |word: &str| format!("\"{word}\"");
    let changes = [
        (
            format!("name = {}", quoted(BOOKS_NAME)),
            format!("name = {}", quoted(name)),
        ),
        (format!("{BOOKS_NAME}::"), format!("{}::", library(name))),
        (quoted(&title(BOOKS_NAME)), quoted(&title(name))),
    ];
    for (path, bytes) in files {
        if path.ends_with(".rs") || path == "Cargo.toml" {
            let mut text = String::from_utf8_lossy(bytes).into_owned();
            for (old, new) in &changes {
                text = text.replace(old, new);
            }
            *bytes = text.into_bytes();
        }
    }
}

fn library(name: &str) -> String {
    name.replace('-', "_")
}

/// `moon-buggy` gives `Moon buggy`.
fn title(name: &str) -> String {
    let (first, rest) = name.split_at(1);
    first.to_uppercase() + &rest.replace(['-', '_'], " ")
}
