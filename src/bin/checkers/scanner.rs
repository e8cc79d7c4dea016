//! Cuts the lines of a game file into tags and words, and drops comments and variations.
//!
//! Tags, comments and variations may all span lines, so the scanner remembers what is open.

use crate::notation::are_joined;
use common::{tr, warn};
use std::mem::take;

/// A tag that is still open after this many bytes is not looked for on further lines.
const MAX_OPEN_TAG: usize = 2000;
/// DOS ended a text file with this character.
const END_OF_FILE: char = '\u{1a}';
/// Each of these is an item by itself.
const SIGNS: [char; 7] = ['{', '}', '(', ')', '[', ';', '%'];

pub struct Token {
    /// The line on which it begins.
    pub line: usize,
    pub content: Content,
}

pub enum Content {
    /// With its brackets, unless it was never closed.
    Tag(String),
    /// A command such as `/FEN "W:Wc3:Bb6"/`, with its slashes.
    Setup(String),
    Word(String),
    BlankLine,
}

#[derive(Default)]
pub struct Scanner {
    line: usize,
    /// What this line has given so far.
    tokens: Vec<Token>,
    /// Words that are not tokens yet, since the next word may belong to the same move.
    words: Vec<String>,
    /// As much of a tag or a setup command as has been read.
    open_tag: String,
    in_comment: bool,
    open_variations: usize,
    /// The line on which the latest tag, comment or outer variation began.
    opened_on: usize,
}

impl Scanner {
    /// The tokens that this line completes.
    pub fn scan_line(&mut self, line: usize, text: &str) -> Vec<Token> {
        self.line = line;
        let text = text.replace(END_OF_FILE, " ");
        let mut rest = text.trim();
        if rest.is_empty() || rest.starts_with('[') {
            self.end_tag();
        }
        if rest.is_empty() {
            self.tokens.push(Token { line, content: Content::BlankLine });
        } else if !self.open_tag.is_empty() {
            rest = self.scan_tag(rest).trim_start();
        } else if self.in_comment && rest.starts_with("[Event ") {
            self.warn_of_game_in_comment();
        }
        while !rest.is_empty() {
            rest = self.scan_item(rest).trim_start();
        }
        self.end_words();
        take(&mut self.tokens)
    }

    /// The end of the file completes a tag that is still open.
    pub fn finish(&mut self) -> Vec<Token> {
        self.end_tag();
        take(&mut self.tokens)
    }

    /// The line of a comment or variation that is still open.
    pub fn unclosed_line(&self) -> Option<usize> {
        if self.in_comment || self.open_variations > 0 { Some(self.opened_on) } else { None }
    }

    /// Takes what begins the text, and gives the rest.
    fn scan_item<'a>(&mut self, text: &'a str) -> &'a str {
        if self.in_comment {
            return self.skip_comment(text);
        }
        let in_main_line = self.open_variations == 0;
        if in_main_line {
            self.opened_on = self.line;
        }
        if in_main_line && begins_setup(text) {
            self.end_words();
            return self.scan_tag(text);
        }
        let (item, rest) = text.split_at(self.item_length(text));
        match item {
            // These begin a comment that runs to the end of the line.
            ";" | "%" => return "",
            "{" => self.in_comment = true,
            "(" => self.open_variations += 1,
            ")" if !in_main_line => self.open_variations -= 1,
            "[" if in_main_line => {
                self.end_words();
                return self.scan_tag(text);
            }
            // `$1` is an annotation mark, given by its number.
            _ if in_main_line && !item.starts_with('$') => self.words.push(item.to_string()),
            _ => {}
        }
        rest
    }

    /// The length of the sign or the word that begins a text.
    fn item_length(&self, text: &str) -> usize {
        if text.starts_with(SIGNS) {
            return 1;
        }
        for (index, c) in text.char_indices().skip(1) {
            if self.ends_word(c) || begins_setup(&text[index..]) {
                return index;
            }
        }
        text.len()
    }

    fn ends_word(&self, c: char) -> bool {
        match c {
            // In a variation, `55%)` must not lose its bracket to a comment.
            '%' => self.open_variations == 0,
            '$' => true,
            _ => c.is_whitespace() || SIGNS.contains(&c),
        }
    }

    /// Turns the waiting words into tokens, making one of `c3 - d4` or `1/2 - 1/2`.
    fn end_words(&mut self) {
        for parts in self.words.chunk_by(|left, right| are_joined(left, right)) {
            self.tokens.push(Token { line: self.line, content: Content::Word(parts.concat()) });
        }
        self.words.clear();
    }

    fn skip_comment<'a>(&mut self, text: &'a str) -> &'a str {
        let Some((_, rest)) = text.split_once('}') else { return "" };
        self.in_comment = false;
        rest
    }

    /// Takes a tag or a setup command, or this line's part of one, and gives the rest of the line.
    fn scan_tag<'a>(&mut self, text: &'a str) -> &'a str {
        let begun = &self.open_tag;
        let is_setup = begun.starts_with('/') || (begun.is_empty() && text.starts_with('/'));
        let length = if is_setup { setup_end(begun, text) } else { tag_end(begun, text) };
        let (part, rest) = text.split_at(length.unwrap_or(text.len()));
        self.open_tag += part;
        // After a stray quote, the closing bracket only seems to be between quotes.
        let is_closed = length.is_some() || part.ends_with(']');
        if is_closed || self.open_tag.len() > MAX_OPEN_TAG {
            self.end_tag();
        } else {
            self.open_tag.push(' ');
        }
        rest
    }

    fn end_tag(&mut self) {
        let tag = take(&mut self.open_tag);
        if tag.is_empty() {
            return;
        }
        let content = if tag.starts_with('/') { Content::Setup(tag) } else { Content::Tag(tag) };
        self.tokens.push(Token { line: self.opened_on, content });
    }

    fn warn_of_game_in_comment(&self) {
        let Scanner { line, opened_on, .. } = self;
        warn(tr!(
            "Line {line}: this game is inside a comment. Is a }} missing on line {opened_on}?",
            "Строка {line}: партия попала в комментарий. Не пропущена ли }} в строке {opened_on}?"
        ));
    }
}

/// Where in `text` a tag ends, if `begun` is what earlier lines held of it: after the first `]`
/// that is not between quotes.
fn tag_end(begun: &str, text: &str) -> Option<usize> {
    let mut in_quotes = false;
    let mut after_backslash = false;
    for (index, byte) in begun.bytes().chain(text.bytes()).enumerate() {
        match byte {
            _ if after_backslash => after_backslash = false,
            b'\\' if in_quotes => after_backslash = true,
            b'"' => in_quotes = !in_quotes,
            b']' if !in_quotes => return Some(index + 1 - begun.len()),
            _ => {}
        }
    }
    None
}

/// A slash alone is not enough, since the result `1/2-1/2` has them too.
fn begins_setup(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('/') else { return false };
    rest.trim_start().get(..3).is_some_and(|name| name.eq_ignore_ascii_case("fen"))
}

/// Where in `text` a setup command ends: after its second slash.
fn setup_end(begun: &str, text: &str) -> Option<usize> {
    let opening_slashes = if begun.is_empty() { 1 } else { 0 };
    let (index, _) = text.match_indices('/').nth(opening_slashes)?;
    Some(index + 1)
}
