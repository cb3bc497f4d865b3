//! The mdbook preprocessor: turns the pages' listings, checkpoints and excerpts into HTML.

mod checkpoint;
mod code;
mod exercises;
mod source;

pub use code::listing;

use anyhow::{Context, Result};
use listings::{Kind, Replay, Role, Step};
use mdbook_preprocessor::book::Book;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};
use std::collections::HashMap;
use std::path::PathBuf;

pub struct Listings;

impl Preprocessor for Listings {
    fn name(&self) -> &str {
        "listings"
    }

    fn run(&self, context: &PreprocessorContext, mut book: Book) -> Result<Book> {
        let pages = listings::Book::load(&context.root.join(".."))?;
        let replays = pages
            .chapters
            .iter()
            .map(listings::Chapter::replay_with_starters);
        let replays = replays.collect::<Result<Vec<_>>>()?;

        let mut rendered = HashMap::new();
        for replay in &replays {
            source::write_pages(replay)?;
            let mut blocks = HashMap::new();
            let is_on_a_page = |step: &&Step| {
                step.checkpoint
                    .as_ref()
                    .is_none_or(|found| found.role != Role::Starter)
            };
            for step in replay.steps.iter().filter(is_on_a_page) {
                blocks.insert(
                    step.place(),
                    render(step, replay, &replays).with_context(|| step.place())?,
                );
            }
            for page in &replay.chapter.pages {
                // mdbook would take `{{#` in quoted code for one of its own directives.
                let html = |line| {
                    blocks
                        .get(&page.place(line))
                        .map(|html| html.replace("{{#", "{&#123;#"))
                };
                let text = page.rewrite(|block| Some(html(block.line)? + "\n"));
                rendered.insert(PathBuf::from(&page.path), text);
            }
        }
        book.for_each_chapter_mut(|page| {
            if let Some(text) = page
                .source_path
                .as_ref()
                .and_then(|path| rendered.remove(path))
            {
                page.content = text;
            }
        });
        Ok(book)
    }
}

fn render(step: &Step, replay: &Replay, all: &[Replay]) -> Result<String> {
    let to_root = "../".repeat(step.page.path.matches('/').count());
    Ok(match &step.block.kind {
        Kind::Listing(edit) => listing(edit, &step.changes),
        Kind::Checkpoint(found) => checkpoint::figure(replay, found, &to_root)?,
        Kind::Console(transcript) => code::console(transcript),
        Kind::Excerpt { file, item } => {
            let source = listings::read_text(&replay.chapter.repository.join(file))?;
            code::excerpt(file, &listings::excerpt(&source, item)?)
        }
        Kind::Exercises => exercises::markdown(replay, &to_root)?,
        Kind::Arcade => checkpoint::arcade(all, &to_root)?,
    })
}

/// Text made safe for HTML, all on one line, since an empty line would end the HTML in markdown.
fn escape(text: &str) -> String {
    html_escape::encode_double_quoted_attribute(text).replace('\n', "&#10;")
}
