//! The questions that stand round a game: a name, a pause, a menu, another round, yes or no.

use super::phrasebook::{self, mentions};
use regex_lite::Regex;
use std::sync::LazyLock;

/// The phrasebook knows the player by this name.
pub const NAME: &str = "Sasha";

/// The last line that has anything on it.
pub fn last_line(text: &str) -> &str {
    text.lines().rfind(|line| !line.trim().is_empty()).unwrap_or("").trim()
}

/// The last line with words, which may be followed by a bare `>`.
fn question(text: &str) -> &str {
    text.lines().rfind(|line| line.contains(char::is_alphabetic)).unwrap_or("")
}

fn asks(text: &str, meaning: &str) -> bool {
    mentions(question(text), "prompt", meaning)
}

pub fn is_pause(text: &str) -> bool {
    asks(text, "pause") && !asks(text, "typing") && !asks(text, "again")
}

/// Whether it asks about another game, or has gone back to its menu.
pub fn offers_another_game(text: &str) -> bool {
    // «Нет. Ещё раз:» asks for another move, and «Ещё раз?» for another game.
    (asks(text, "again") && question(text).contains(['?', '/'])) || menu_key(text).is_some()
}

/// The key that starts a game, if the text ends with a menu.
pub fn menu_key(text: &str) -> Option<String> {
    static ITEM: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\b(\d)[ .)\]:—–-]+(\D+)").unwrap());
    let last_lines: Vec<&str> = text.lines().rev().take(10).collect();
    let items = last_lines.iter().rev().flat_map(|line| ITEM.captures_iter(line));
    let mut starting = items.filter(|item| {
        let first_words = common::spaced(item[2].split_whitespace().take(3));
        mentions(&first_words, "menu", "start")
    });
    starting.next().map(|item| item[1].to_string())
}

/// What to type at a question that comes before the game itself.
pub fn way_in(text: &str, code: &str) -> Option<String> {
    if asks(text, "name") {
        Some(NAME.into())
    } else if let Some(key) = menu_key(text) {
        Some(key)
    } else if asks(text, "rules") {
        yes_and_no(text, code).map(|[_, no]| no)
    } else if asks(text, "start") && question(text).contains(['?', '/']) {
        yes_and_no(text, code).map(|[yes, _]| yes)
    } else {
        None
    }
}

/// The words for yes and no that the question offers, or else those that the code compares with.
pub fn yes_and_no(text: &str, code: &str) -> Option<[String; 2]> {
    static PAIR: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"([^\s(\[/]+) ?(?:/| или | or ) ?([^\s)\]:?/,]+)").unwrap());
    static KEYS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\b([012])[ .):—–=-]+([^\s\d,;:).\]]+)").unwrap());
    static WORDS: LazyLock<[Vec<&str>; 2]> =
        LazyLock::new(|| ["yes", "no"].map(|answer| phrasebook::list("answer", answer)));

    let last_lines: Vec<&str> = text.trim_end().lines().rev().take(3).collect();
    let text = last_lines.join("\n").to_lowercase();
    let key = |answer: &str| {
        let mut keys = KEYS.captures_iter(&text);
        let found = keys.find(|found| phrasebook::meaning_of(&found[2], "answer") == Some(answer));
        found.map(|found| found[1].to_string())
    };
    if let (Some(yes), Some(no)) = (key("yes"), key("no")) {
        return Some([yes, no]);
    }
    let is_quoted =
        |word: &str| ['"', '\''].iter().any(|q| code.contains(&format!("{q}{word}{q}")));
    let as_quoted = |word: &str| {
        let first: String = word.chars().take(1).collect();
        let capital = word.replacen(&first, &first.to_uppercase(), 1);
        [word.to_string(), word.to_uppercase(), capital].into_iter().find(|word| is_quoted(word))
    };
    let is_yes = |word: &str| word == "1" || WORDS[0].contains(&word);
    if let Some(pair) = PAIR.captures_iter(&text).find(|pair| is_yes(&pair[1])) {
        return Some([&pair[1], &pair[2]].map(|word| as_quoted(word).unwrap_or(word.into())));
    }
    let quoted = |words: &[&str]| words.iter().find_map(|word| as_quoted(word));
    Some([quoted(&WORDS[0])?, quoted(&WORDS[1]).unwrap_or("n".into())])
}
