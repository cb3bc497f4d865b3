//! Finds a student's source among whatever they handed in. Nothing else of theirs is used.

use crate::{Assignment, Cause, Entry, Failure, Source, Task};
use std::collections::{BTreeMap, BTreeSet};

const MOST_BYTES: u64 = 8 << 20;
const MOST_FILES: usize = 500;
const MOST_ZIPS: usize = 40;

pub struct Submission {
    /// For each task, in order.
    pub sources: Vec<Result<Source, Failure>>,
    /// What whoever grades should know.
    pub notes: BTreeSet<String>,
}

impl Submission {
    /// `entries` are oldest first, and `starters` has one for each task.
    pub fn gather(entries: Vec<Entry>, assignment: &Assignment, starters: &[Source]) -> Submission {
        let mut notes = BTreeSet::new();
        let (entries, unreadable) = open_zips(entries);
        let mut sources = Vec::new();
        for (task, starter) in assignment.tasks.iter().zip(starters) {
            let found = source_of(task, starter, &entries, &mut notes);
            sources.push(found.map_err(|failure| match &unreadable {
                Some(why) if failure.cause == Cause::NoSource => {
                    Failure::new(Cause::Unreadable, why)
                }
                _ => failure,
            }));
        }
        notes.extend(unreadable);
        Submission { sources, notes }
    }
}

/// Has each zip stand as a folder of its own name, and says which could not be opened.
fn open_zips(mut waiting: Vec<Entry>) -> (Vec<Entry>, Option<String>) {
    let (mut files, mut unreadable, mut opened) = (Vec::new(), None, 0);
    waiting.reverse();
    while let Some(entry) = waiting.pop() {
        if entry.is_zip() && opened < MOST_ZIPS {
            opened += 1;
            match entry.open() {
                Ok(inside) => waiting.extend(inside.into_iter().rev().map(|mut file| {
                    file.path.splice(..0, entry.path.iter().cloned());
                    file
                })),
                Err(_) => {
                    unreadable = Some(format!(
                        "{} cannot be opened: it is damaged, too large or not a zip",
                        entry.name()
                    ))
                }
            }
        } else if !entry.is_folder() {
            files.push(entry);
        }
    }
    (files, unreadable)
}

/// The folders that hold a `src` for this task.
fn projects<'a>(entries: &'a [Entry], task: &Task) -> Vec<&'a [String]> {
    let mut roots = Vec::new();
    for entry in entries {
        if let [root @ .., src, file] = &entry.path[..]
            && src == "src"
            && (file == "main.rs" || file == "lib.rs")
            && !root.windows(2).any(|pair| {
                pair[0] == "helpers"
                    && ["shared", "assets", "hand-in", "judge"].contains(&&*pair[1])
            })
            && (task.folder == "."
                || root
                    .last()
                    .is_some_and(|name| name.trim_end_matches(".zip") == task.folder))
            && !roots.contains(&root)
        {
            roots.push(root);
        }
    }
    roots
}

/// The student's project, or else the starter, with any loose files that came later laid over it.
fn source_of(
    task: &Task,
    starter: &Source,
    entries: &[Entry],
    notes: &mut BTreeSet<String>,
) -> Result<Source, Failure> {
    let roots = projects(entries, task);
    let project = choose(entries, &roots, starter, notes).transpose()?;
    let in_project = |entry: &Entry| {
        roots
            .iter()
            .any(|root| entry.path.starts_with(root) && entry.path.len() > root.len() + 1)
    };
    let later = &entries[entries
        .iter()
        .rposition(in_project)
        .map_or(0, |last| last + 1)..];
    let mut loose = read(if task.folder == "." {
        loose_files(later)
    } else {
        BTreeMap::new()
    })?;

    let Some(mut source) = project else {
        if loose.is_empty() {
            return Err(nothing_found(task, entries));
        }
        let source: Source = starter.clone().into_iter().chain(loose.clone()).collect();
        let text: String = source
            .values()
            .map(|bytes| String::from_utf8_lossy(bytes))
            .collect();
        for module in loose
            .keys()
            .map(|path| &path["src/".len()..path.len() - ".rs".len()])
        {
            if !matches!(module, "lib" | "main") && !text.contains(&format!("mod {module};")) {
                notes.insert(format!(
                    "unused: no `mod` line names {module}.rs, so it was not compiled"
                ));
            }
        }
        return Ok(source);
    };
    loose.retain(|path, bytes| source.get(path).is_some_and(|old| old != bytes));
    notes.extend(
        loose
            .keys()
            .map(|path| format!("doubled: graded a later, loose {path}")),
    );
    source.extend(loose);
    Ok(source)
}

/// Takes the last project that is not the bare starter, and says so if another differs.
fn choose(
    entries: &[Entry],
    roots: &[&[String]],
    starter: &Source,
    notes: &mut BTreeSet<String>,
) -> Option<Result<Source, Failure>> {
    let source_under = |root: &[String]| {
        let inside = entries
            .iter()
            .filter_map(|entry| Some((entry.path.strip_prefix(root)?, entry)));
        let wanted =
            inside.filter(|(path, _)| path.len() > 1 && (path[0] == "src" || path[0] == "assets"));
        read(
            wanted
                .map(|(path, entry)| (path.join("/"), entry))
                .collect(),
        )
    };
    let is =
        |root: &[String], source: &Source| source_under(root).is_ok_and(|found| found == *source);
    let best = roots
        .iter()
        .rfind(|root| !is(root, starter))
        .or(roots.last())?;
    let chosen = source_under(best);
    for other in roots
        .iter()
        .filter(|&root| root != best && !chosen.as_ref().is_ok_and(|chosen| is(root, chosen)))
    {
        notes.insert(format!(
            "doubled: graded {}/src and not {}/src",
            best.join("/"),
            other.join("/")
        ));
    }
    Some(chosen)
}

fn loose_files(entries: &[Entry]) -> BTreeMap<String, &Entry> {
    let mut files = BTreeMap::new();
    for entry in entries.iter().filter(|entry| {
        !entry
            .path
            .iter()
            .any(|part| part == "helpers" || part == "tests")
    }) {
        if let Some(stem) = entry.name().to_lowercase().strip_suffix(".rs") {
            // A second upload of `lib.rs` may be called `lib-1.rs` or `lib (1).rs`.
            files.insert(
                format!("src/{}.rs", stem.split(['-', ' ']).next().unwrap_or(stem)),
                entry,
            );
        }
    }
    files
}

fn nothing_found(task: &Task, entries: &[Entry]) -> Failure {
    let folder = format!("{}/src", task.folder);
    let names: Vec<&str> = entries.iter().take(5).map(Entry::name).collect();
    let arrived = if names.is_empty() {
        "nothing".to_owned()
    } else {
        names.join(", ")
    };
    let detail = format!(
        "There is no folder {} in what arrived ({arrived}). Hand in the zip that `cargo hand-in` makes.",
        folder.trim_start_matches("./")
    );
    Failure::new(Cause::NoSource, detail)
}

fn read(files: BTreeMap<String, &Entry>) -> Result<Source, Failure> {
    let too_large = || {
        Failure::new(
            Cause::TooLarge,
            "Source and assets may come to 8 MiB, in 500 files at most.",
        )
    };
    if files.len() > MOST_FILES {
        return Err(too_large());
    }
    let (mut source, mut room) = (Source::new(), MOST_BYTES);
    // On Windows, a part such as `C:` would take a path out of its folder.
    for (path, entry) in files
        .into_iter()
        .filter(|(path, _)| !path.contains([':', '\\', '\0']))
    {
        let bytes = entry
            .read(room)
            .map_err(|error| Failure::new(Cause::Unreadable, format!("{path}: {error:#}")))?;
        let bytes = bytes.ok_or_else(too_large)?;
        room -= bytes.len() as u64;
        source.insert(path, bytes);
    }
    Ok(source)
}
