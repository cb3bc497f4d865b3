//! Rust source as a list of tokens, so that layout and comments do not count in a comparison.
//!
//! A real parser would refuse the very files that most need comparing: those with a slip in them.

use rustc_lexer::TokenKind::{self, BlockComment, LineComment, Whitespace};
use similar::{Algorithm, DiffOp, capture_diff_slices};
use std::io::Write;
use std::ops::Range;
use std::process::{Command, Stdio};

pub const PRINTS: [&str; 5] = ["println", "eprintln", "print", "eprint", "dbg"];

pub struct Tokens {
    pub words: Vec<String>,
    /// The line that each word is on, from 0.
    pub lines: Vec<usize>,
}

impl Tokens {
    pub fn of(source: &str) -> Tokens {
        let mut tokens = Tokens {
            words: Vec::new(),
            lines: Vec::new(),
        };
        let mut line = 0;
        for (kind, word) in lex(source) {
            if matches!(word, ")" | "]" | "}") && tokens.words.pop_if(|last| last == ",").is_some()
            {
                tokens.lines.pop();
            }
            if !matches!(kind, Whitespace | LineComment | BlockComment { .. }) {
                tokens.words.push(word.to_owned());
                tokens.lines.push(line);
            }
            line += word.matches('\n').count();
        }
        tokens
    }

    /// The tokens after rustfmt has sorted imports and settled braces, on the lines that they had before.
    pub fn formatted(source: &str) -> Tokens {
        let typed = Tokens::of(source);
        let Some(mut formatted) = rustfmt(source).map(|text| Tokens::of(&text)) else {
            return typed;
        };
        let moved = formatted.declarations();
        let mut line = 0;
        for op in formatted.compare(&typed) {
            for (offset, index) in op.old_range().enumerate() {
                line = op
                    .new_range()
                    .nth(offset)
                    .map_or(line, |index| typed.lines[index]);
                formatted.lines[index] = line;
            }
        }
        // rustfmt sorts these, so the comparison above may have taken one for its neighbour.
        let declarations = typed.declarations();
        for own in moved {
            let is_it = |other: &&Range<usize>| {
                typed.words[(*other).clone()] == formatted.words[own.clone()]
            };
            if let Some(other) = declarations.iter().find(is_it) {
                formatted.lines[own].copy_from_slice(&typed.lines[other.clone()]);
            }
        }
        formatted
    }

    /// Where each `use` and `mod` statement is.
    fn declarations(&self) -> Vec<Range<usize>> {
        let starts = (0..self.words.len()).filter(|&n| ["use", "mod"].contains(&&*self.words[n]));
        let end = |start: usize| self.words[start..].iter().position(|word| word == ";");
        starts
            .filter_map(|start| Some(start..start + end(start)? + 1))
            .collect()
    }

    pub fn compare(&self, other: &Tokens) -> Vec<DiffOp> {
        capture_diff_slices(Algorithm::Myers, &self.words, &other.words)
    }
}

/// The source as rustfmt lays it out, with no comment, no empty line and no debugging print.
pub fn bare(source: &str, is_formatted: bool) -> String {
    let formatted = (!is_formatted).then(|| rustfmt(source)).flatten();
    let (mut text, mut space) = (String::new(), "");
    for (kind, word) in lex(formatted.as_deref().unwrap_or(source)) {
        match kind {
            Whitespace => space = &word[word.rfind('\n').unwrap_or(0)..],
            LineComment | BlockComment { .. } => {}
            _ => text.extend([std::mem::take(&mut space), word]),
        }
    }
    let is_print = |line: &str| {
        line.ends_with(");")
            && line
                .trim()
                .split_once("!(")
                .is_some_and(|(name, _)| PRINTS.contains(&name))
    };
    text.trim_start()
        .lines()
        .filter(|line| !is_print(line))
        .flat_map(|line| [line, "\n"])
        .collect()
}

/// Each token with its text, spaces and comments included.
pub fn lex(mut rest: &str) -> impl Iterator<Item = (TokenKind, &str)> {
    rustc_lexer::tokenize(rest).map(move |token| {
        let word;
        (word, rest) = rest.split_at(token.len);
        (token.kind, word)
    })
}

fn rustfmt(source: &str) -> Option<String> {
    let mut command = Command::new("rustfmt");
    command
        .args(["--edition", "2024"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut child = command.spawn().ok()?;
    let written = child.stdin.take()?.write_all(source.as_bytes());
    let output = child
        .wait_with_output()
        .ok()
        .filter(|output| output.status.success() && written.is_ok())?;
    String::from_utf8(output.stdout).ok()
}

#[test]
fn layout_and_comments_do_not_count_but_text_does() {
    let words = |source| Tokens::of(source).words;
    assert_eq!(words("f(a,\n  b, // why\n) /* and */ ;"), words("f(a,b);"));
    assert_ne!(words("f(\"a // b\")"), words("f(\"a\")"));
    assert_eq!(words("g('\"', 'a)"), ["g", "(", "'\"'", ",", "'a", ")"]);
    assert_eq!(
        words("/* a /* b */ c */ r##\"\"# //\"##"),
        ["r##\"\"# //\"##"]
    );
    assert_eq!(Tokens::of("a\n/*\n*/ b").lines, [0, 2]);
}
