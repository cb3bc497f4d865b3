//! Finds the things that a reader has given names of their own.

use super::Tokens;
use super::tokens::lex;
use listings::Files;
use std::collections::{BTreeMap, HashSet};

/// The book's name for each of the reader's.
pub struct Renames(pub BTreeMap<String, String>);

impl Renames {
    pub fn between(book: &Files, reader: &Files) -> Renames {
        // A file may have been renamed too, so one that is left over is paired with another.
        let mut strays = reader.iter().filter(|(path, _)| !book.contains_key(*path));
        let pairs = book.iter().filter_map(|(path, text)| {
            Some((text, reader.get(path).or_else(|| Some(strays.next()?.1))?))
        });
        let pairs: Vec<[Tokens; 2]> = pairs
            .map(|(theirs, yours)| [theirs, yours].map(|text| Tokens::of(text)))
            .collect();
        let known: HashSet<&String> = pairs.iter().flat_map(|[book, _]| &book.words).collect();
        let declared: HashSet<&String> = pairs
            .iter()
            .flat_map(|[_, reader]| reader.words.windows(4).filter_map(declaration))
            .collect();

        let mut votes: BTreeMap<(&String, &String), usize> = BTreeMap::new();
        for [book, reader] in &pairs {
            for op in book
                .compare(reader)
                .iter()
                .filter(|op| op.old_range().len() == op.new_range().len())
            {
                for (theirs, yours) in book.words[op.old_range()]
                    .iter()
                    .zip(&reader.words[op.new_range()])
                {
                    if theirs != yours
                        && is_name(theirs)
                        && !known.contains(yours)
                        && declared.contains(yours)
                    {
                        *votes.entry((yours, theirs)).or_default() += 1;
                    }
                }
            }
        }
        let mut votes = Vec::from_iter(votes);
        votes.sort_by_key(|(_, count)| *count);
        Renames(
            votes
                .into_iter()
                .map(|((yours, theirs), _)| (yours.clone(), theirs.clone()))
                .collect(),
        )
    }

    /// The reader's files with the book's names, line for line.
    pub fn undo(&self, reader: &Files) -> Files {
        let word = |word: &str| match self.0.get(word) {
            Some(name) => name.clone(),
            None if word.starts_with('"') => {
                self.0
                    .iter()
                    .fold(word.to_owned(), |text, (yours, theirs)| {
                        ["}", ":"].iter().fold(text, |text, end| {
                            text.replace(&format!("{{{yours}{end}"), &format!("{{{theirs}{end}"))
                        })
                    })
            }
            None => word.to_owned(),
        };
        let file = |(path, text): (&String, &String)| {
            (
                self.path(path),
                lex(text).map(|(_, token)| word(token)).collect(),
            )
        };
        reader.iter().map(file).collect()
    }

    /// What the book calls one of the reader's files.
    pub fn path(&self, path: &str) -> String {
        let rename = |path: String, (yours, theirs)| {
            path.replace(&format!("/{yours}.rs"), &format!("/{theirs}.rs"))
        };
        self.0.iter().fold(path.to_owned(), rename)
    }
}

fn is_name(word: &str) -> bool {
    word.starts_with(|c: char| c.is_alphabetic() || c == '_')
}

/// The second of four tokens, if the reader made it up. `min` for `max` is a slip, and no new name.
fn declaration(words: &[String]) -> Option<&String> {
    let [before, name, after, next] = words else {
        return None;
    };
    let is_introduced =
        ["fn", "const", "static", "struct", "enum", "mod", "type"].contains(&&**before);
    let is_typed = after == ":" && next != ":";
    let is_local = name.starts_with(char::is_lowercase)
        && ![".", ":"].contains(&&**before)
        && !["(", ":", "!"].contains(&&**after);
    let is_variant = name.starts_with(char::is_uppercase)
        && name.contains(char::is_lowercase)
        && ["{", ","].contains(&&**before)
        && after == ",";
    (is_name(name) && (is_introduced || is_typed || is_local || is_variant)).then_some(name)
}

#[test]
fn only_a_name_that_the_reader_made_up_is_a_rename() {
    let files = |text: &str| Files::from([("src/lib.rs".to_owned(), text.to_owned())]);
    let book =
        files("struct A { timer: i32 } fn f(a: A) { let n = a.timer.max(GREEN); g(\"{n}\"); }");
    let reader =
        files("struct A { wait: i32 } fn f(a: A) { let k = a.wait.min(GOLD); g(\"{k}\"); }");
    let undone = Renames::between(&book, &reader).undo(&reader);
    assert_eq!(
        undone["src/lib.rs"],
        book["src/lib.rs"].replace("max(GREEN", "min(GOLD")
    );
}
