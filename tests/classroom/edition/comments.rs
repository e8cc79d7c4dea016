//! Puts comments into Russian. The translations are data: `tests/exercises/README.md` has the form.

use super::{Line, WIDTH, joined, masked};
use std::collections::BTreeMap;
use std::ops::Range;

/// Each English comment's words, with one space between them, and its Russian.
pub struct Translations(pub BTreeMap<String, String>);

/// Comment lines that stand one under another, or a comment that follows code.
struct Comment {
    lines: Range<usize>,
    /// The code or the indent before it, and its `//`, `///` or `//!`.
    opening: String,
    words: String,
}

impl Translations {
    pub fn parse(file: &str) -> Translations {
        let lines: Vec<&str> = file.lines().collect();
        let is_english = |line: &str| line.starts_with("//");
        let mut translations = BTreeMap::new();
        for entry in lines.chunk_by(|above, below| is_english(above) || !is_english(below)) {
            let (english, russian) = entry.split_at(entry.partition_point(|line| is_english(line)));
            let words = english.iter().flat_map(|line| line["//".len()..].split_whitespace());
            translations.insert(common::spaced(words), russian.join("\n").trim_end().to_string());
        }
        Translations(translations)
    }

    /// A comment that has no translation, such as a pupil's own, stays as it is.
    pub fn apply(&self, mut lines: Vec<Line>) -> Vec<Line> {
        for comment in comments(&lines).into_iter().rev() {
            let Some(russian) = self.0.get(&comment.words) else { continue };
            let numbers: Vec<usize> =
                lines[comment.lines.clone()].iter().map(|l| l.number).collect();
            let texts = laid_out(&comment.opening, russian).into_iter().enumerate();
            let line = |(i, text): (usize, String)| Line {
                number: numbers[i.min(numbers.len() - 1)],
                text,
            };
            lines.splice(comment.lines, texts.map(line));
        }
        lines
    }
}

/// Each line of the text is wrapped by itself. After code there is room for only one.
pub fn laid_out(opening: &str, text: &str) -> Vec<String> {
    if !opening.trim_start().starts_with("//") {
        return vec![format!("{opening} {text}")];
    }
    let options = textwrap::Options::new(WIDTH - opening.len() - 1)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    let pieces = textwrap::wrap(text, options);
    pieces.iter().map(|piece| format!("{opening} {piece}").trim_end().into()).collect()
}

fn comments(lines: &[Line]) -> Vec<Comment> {
    let source = joined(lines);
    let mask = masked(&source);
    let mut comments: Vec<Comment> = Vec::new();
    let mut start = 0;
    for (index, Line { text, .. }) in lines.iter().enumerate() {
        let found = mask[start..start + text.len()].find("//");
        start += text.len() + 1;
        let Some(at) = found else { continue };
        let is_doc = text[at + 2..].starts_with(['/', '!']);
        let (opening, rest) = text.split_at(at + if is_doc { 3 } else { 2 });
        let stands_alone = text[..at].trim().is_empty();
        match comments.last_mut() {
            Some(above) if stands_alone && above.lines.end == index && above.opening == opening => {
                above.lines.end += 1;
                above.words += &format!(" {rest}");
            }
            _ => comments.push(Comment {
                lines: index..index + 1,
                opening: opening.into(),
                words: rest.into(),
            }),
        }
    }
    for comment in &mut comments {
        comment.words = common::spaced(comment.words.split_whitespace());
    }
    comments
}

/// The words of each comment, by which its translation is found.
#[cfg(test)]
pub fn english(source: &str) -> Vec<String> {
    comments(&super::numbered(source)).into_iter().map(|comment| comment.words).collect()
}

#[test]
fn a_comment_is_found_by_its_words_however_it_is_wrapped() {
    let file = "// One two\n// three.\nРаз.\n\n  два\n\n// Left.\nВлево.\n";
    let source = "/// One\n/// two three.\nf(\"// Left.\"); // Left.\n// Mine.\n";
    let lines = Translations::parse(file).apply(super::numbered(source));
    let expected = "/// Раз.\n///\n///   два\nf(\"// Left.\"); // Влево.\n// Mine.\n";
    assert_eq!(joined(&lines), expected);
    assert_eq!(Vec::from_iter(lines.iter().map(|line| line.number)), [1, 2, 2, 3, 4]);
}
