//! Our Rust in the reader's language. The source has each message in both languages, and English
//! comments; an edition has one text for each message, and comments in that language.

mod messages;

use regex_lite::{Captures, Regex};

const WIDTH: usize = 100;

/// A line of an edition.
#[derive(Clone)]
pub struct Line {
    /// That of the source's line from which it comes, from 1.
    pub number: usize,
    pub text: String,
}

pub fn lines(source: &str, in_russian: bool) -> Vec<Line> {
    messages::in_one_language(source, in_russian)
}

pub fn text(source: &str, in_russian: bool) -> String {
    joined(&lines(source, in_russian))
}

fn joined(lines: &[Line]) -> String {
    lines.iter().map(|line| format!("{}\n", line.text)).collect()
}

/// The source with its texts and comments blanked out, so that a pattern finds only code. Their
/// quotes and `//` stay, and every byte keeps its place. A line break within a text is blanked too.
fn masked(source: &str) -> String {
    let pattern = Regex::new(r#"(//.*)|'(?:\\.[^']*|[^'\\])'|"(?s:\\.|[^"\\])*""#).unwrap();
    let blank = |found: &Captures| {
        let (whole, blanks) = (&found[0], "_".repeat(found[0].len() - 2));
        match found.get(1) {
            Some(_) => format!("//{blanks}"),
            None => format!("{0}{blanks}{0}", &whole[..1]),
        }
    };
    pattern.replace_all(source, blank).into_owned()
}
