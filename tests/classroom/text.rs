//! Other people's text: reading it, and showing it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

pub const SCREEN_WIDTH: usize = 80;

/// A file's text and its encoding. Visual Studio and Excel save Russian in Windows-1251.
pub fn decode(bytes: &[u8]) -> (String, &'static Encoding) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(Some(b"ru"), Utf8Detection::Allow).decode(bytes);
    (text.into_owned(), encoding)
}

/// The text with nothing for a terminal to obey: an escape code is spelt out, as `\u{1b}`.
pub fn harmless(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        let turns_text_round = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if (c.is_control() && c != '\n' && c != '\t') || turns_text_round {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// A note's paragraphs. One that is indented is a drawing, and any other is prose.
pub fn paragraphs(note: &str) -> impl Iterator<Item = Paragraph> {
    note.trim_matches('\n').split("\n\n").map(|text| match text.starts_with("    ") {
        true => Paragraph::Drawing(text.trim_end().into()),
        false => Paragraph::Prose(common::spaced(text.split_whitespace())),
    })
}

pub enum Paragraph {
    Prose(String),
    Drawing(String),
}

/// A note as a terminal shows it. Code in backticks is not broken between two lines.
pub fn wrapped(note: &str) -> String {
    let shown = paragraphs(note).map(|paragraph| match paragraph {
        Paragraph::Drawing(text) => text,
        Paragraph::Prose(text) => {
            let mut pieces: Vec<String> = text.split('`').map(String::from).collect();
            for code in pieces.iter_mut().skip(1).step_by(2) {
                *code = code.replace(' ', "\u{a0}");
            }
            let options = textwrap::Options::new(SCREEN_WIDTH)
                .word_splitter(textwrap::WordSplitter::NoHyphenation)
                .break_words(false);
            textwrap::fill(&pieces.join("`"), options).replace('\u{a0}', " ")
        }
    });
    shown.collect::<Vec<_>>().join("\n\n")
}

/// A path as it is typed in a command. Every shell takes double quotes.
pub fn as_argument(path: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "./\\-_:".contains(c);
    if path.chars().all(is_plain) { path.into() } else { format!("\"{path}\"") }
}

/// On one line, and in the quotation marks of the tool's language.
pub fn quote(text: &str) -> String {
    tr!("\"{}\"", "«{}»", one_line(text))
}

/// The text made fit for one short line of a report.
pub fn one_line(text: &str) -> String {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    harmless(&lines.join(" / ").chars().take(240).collect::<String>())
}
