//! Our Rust in the reader's language. The source has each message in both languages, and English
//! comments; an edition has one text for each message, and comments in that language.

mod comments;
mod messages;
#[cfg(test)]
mod proofs;

pub use comments::laid_out;

use crate::{course, language, playing::games::Game};
use comments::Translations;
use regex_lite::{Captures, Regex};
use std::sync::LazyLock;

/// The file of translations in a game's folder.
pub const COMMENTS: &str = "comments.ru.txt";
const WIDTH: usize = 100;

pub enum Edition {
    English,
    Russian(Translations),
}

/// A line of an edition.
pub struct Line {
    /// That of the source's line from which it comes, from 1.
    pub number: usize,
    pub text: String,
}

impl Edition {
    /// The reader's edition of a game's listing, steps and solutions.
    pub fn of(game: &Game) -> Edition {
        Edition::with(course::file(game, COMMENTS).unwrap_or_default())
    }

    /// The reader's edition, given a file of translations.
    pub fn with(translations: &str) -> Edition {
        if language::russian() { Edition::russian(translations) } else { Edition::English }
    }

    pub fn russian(translations: &str) -> Edition {
        Edition::Russian(Translations::parse(translations))
    }

    pub fn lines(&self, source: &str) -> Vec<Line> {
        self.translated(messages::in_one_language(source, matches!(self, Edition::Russian(_))))
    }

    pub fn text(&self, source: &str) -> String {
        joined(&self.lines(source))
    }

    /// With both texts of each message left in, so that `--lang` still chooses.
    pub fn with_both_texts(&self, source: &str) -> String {
        joined(&self.translated(numbered(source)))
    }

    fn translated(&self, lines: Vec<Line>) -> Vec<Line> {
        match self {
            Edition::English => lines,
            Edition::Russian(translations) => translations.apply(lines),
        }
    }
}

fn numbered(source: &str) -> Vec<Line> {
    (1..).zip(source.lines()).map(|(number, text)| Line { number, text: text.into() }).collect()
}

pub fn joined(lines: &[Line]) -> String {
    lines.iter().map(|line| format!("{}\n", line.text)).collect()
}

/// The source with its texts and comments blanked out, so that a pattern finds only code. Their
/// quotes and `//` stay, and every byte keeps its place. A line break within a text is blanked too.
fn masked(source: &str) -> String {
    static PATTERN: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"(//.*)|'(?:\\.[^']*|[^'\\])'|"(?s:\\.|[^"\\])*""#).unwrap());
    let blank = |found: &Captures| {
        let (whole, blanks) = (&found[0], "_".repeat(found[0].len() - 2));
        match found.get(1) {
            Some(_) => format!("//{blanks}"),
            None => format!("{0}{blanks}{0}", &whole[..1]),
        }
    };
    PATTERN.replace_all(source, blank).into_owned()
}
