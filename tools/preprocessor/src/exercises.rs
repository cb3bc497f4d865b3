//! A chapter's page of exercises, made from the files that `cargo tutor` reads.

use crate::{checkpoint, code};
use anyhow::{Result, ensure};
use listings::Replay;

pub fn markdown(replay: &Replay, to_root: &str) -> Result<String> {
    ensure!(
        !replay.chapter.exercises.is_empty(),
        "this chapter has no exercises"
    );
    let mut page = String::new();
    for exercise in &replay.chapter.exercises {
        let (title, summary, task) = (exercise.title(), exercise.summary(), exercise.task());
        page += &format!("## {title}\n\n<p class=\"about\">{summary}</p>\n\n{task}\n\n");
        for (_, found) in replay
            .checkpoints()
            .filter(|(step, _)| std::ptr::eq(step.page, &exercise.page))
        {
            page += &checkpoint::figure(replay, found, to_root)?;
        }
        page += &format!("\n\n```sh\ncargo tutor start {}\n```\n\n", exercise.name);
        for (hint, number) in exercise.hints().iter().zip(1..) {
            page += &folded(&format!("Hint {number}"), hint);
        }
        let (mut solution, listings) = exercise.explanation(&replay.files)?;
        let mut files = exercise.starter(&replay.files)?;
        for listing in listings {
            let changes = listing.apply(&exercise.page, &mut files)?;
            solution += &format!("\n\n{}", code::listing(&listing, &changes));
        }
        page += &folded("Solution", &solution);
    }
    Ok(page)
}

fn folded(summary: &str, markdown: &str) -> String {
    format!("<details>\n<summary>{summary}</summary>\n\n{markdown}\n\n</details>\n\n")
}
