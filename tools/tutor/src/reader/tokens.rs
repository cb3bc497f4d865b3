//! Rust source as a list of tokens, so that layout and comments do not count in a comparison.
//!
//! A real parser would refuse the very files that most need comparing: those with a slip in them.

use rustc_lexer::TokenKind::{BlockComment, LineComment, Whitespace};
use similar::{Algorithm, DiffOp, capture_diff_slices};
use std::io::Write;
use std::process::{Command, Stdio};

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
        let (mut line, mut rest) = (0, source);
        for token in rustc_lexer::tokenize(source) {
            let word;
            (word, rest) = rest.split_at(token.len);
            if matches!(word, ")" | "]" | "}") && tokens.words.pop_if(|last| last == ",").is_some()
            {
                tokens.lines.pop();
            }
            if !matches!(token.kind, Whitespace | LineComment | BlockComment { .. }) {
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
        formatted
    }

    pub fn compare(&self, other: &Tokens) -> Vec<DiffOp> {
        capture_diff_slices(Algorithm::Myers, &self.words, &other.words)
    }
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
