//! Facts: what our own transcript says must happen, and what the output of the book's
//! program shows.

use super::games::{Board, Game};
use regex_lite::Regex;
use std::{ops::Range, sync::LazyLock};

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    /// A board, a card or a reply. It must be the next of its kind.
    Exact(String),
    /// A number, which a few others may come before.
    Number(String),
    /// A number anywhere before the next exact fact.
    Nearby(String),
    /// `player`, `computer`, `draw`, or one of the game's own endings.
    Ending(String),
}

impl Fact {
    pub fn text(&self) -> &str {
        match self {
            Fact::Exact(text) | Fact::Number(text) | Fact::Nearby(text) | Fact::Ending(text) => {
                text
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// How many lines of the script have been read when the fact is printed.
    pub moves: usize,
    pub fact: Fact,
}

/// A game as it must go.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Play {
    /// One move a line, as the book's programs need it.
    pub script: Vec<String>,
    pub steps: Vec<Step>,
    /// The script stops before the game does.
    pub unfinished: bool,
}

/// Something in a program's output that may be a fact.
#[derive(Clone, Debug)]
pub struct Token {
    pub text: String,
    pub is_exact: bool,
    /// Its bytes in the output.
    pub place: Range<usize>,
}

/// A program's output and its tokens, in order.
pub struct Reading {
    pub text: String,
    pub tokens: Vec<Token>,
}

pub fn typed(script: &[String]) -> Vec<u8> {
    script.iter().flat_map(|line| line.bytes().chain([b'\n'])).collect()
}

pub fn read(game: &Game, output: &str) -> Reading {
    let text = output.replace('\r', "");
    let lower = lower_case(&text);
    let mut tokens = match &game.board {
        Some(board) => boards(board, &text),
        None => by_rules(game, &lower),
    };
    if game.ignore_repeats {
        tokens.dedup_by(|later, earlier| later.text == earlier.text);
    }
    if !game.numbers.is_empty() || !game.nearby.is_empty() {
        merge(&mut tokens, numbers_and_words(game, &lower));
    }
    Reading { text, tokens }
}

/// Every letter keeps its place, so that a match in this text is a place in the original.
fn lower_case(text: &str) -> String {
    let lower = |c: char| c.to_lowercase().find(|small| small.len_utf8() == c.len_utf8());
    text.chars().map(|c| lower(c).unwrap_or(c)).collect()
}

/// Adds those of `more` that do not overlap a token already there. Both lists are in order.
fn merge(tokens: &mut Vec<Token>, mut more: Vec<Token>) {
    more.retain(|new| !overlaps(tokens, new));
    tokens.extend(more);
    tokens.sort_by_key(|token| token.place.start);
}

fn overlaps(tokens: &[Token], new: &Token) -> bool {
    let next = tokens.partition_point(|old| old.place.end <= new.place.start);
    tokens.get(next).is_some_and(|old| old.place.start < new.place.end)
}

fn by_rules(game: &Game, text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    for rule in &game.exact {
        let mut found = Vec::new();
        for captures in rule.find.captures_iter(text) {
            let mut text = String::new();
            captures.expand(&rule.means, &mut text);
            if rule.picture {
                text = text.replace(' ', "").to_uppercase().replace('\n', "/");
            }
            found.push(Token { text, is_exact: true, place: captures.get(0).unwrap().range() });
        }
        merge(&mut tokens, found);
    }
    tokens
}

fn numbers_and_words(game: &Game, text: &str) -> Vec<Token> {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\d+(?:\.\d+)?").unwrap());
    let token = |text: &str, start: usize| Token {
        text: text.to_string(),
        is_exact: false,
        place: start..start + text.len(),
    };
    if game.words.is_empty() {
        return NUMBER.find_iter(text).map(|found| token(found.as_str(), found.start())).collect();
    }
    let found = game.words.iter().flat_map(|word| text.match_indices(word));
    found.map(|(start, word)| token(word, start)).collect()
}

struct Row {
    cells: String,
    /// From its first cell to the end of its line.
    place: Range<usize>,
    /// Words come before it on its line, as a prompt does when the move is not echoed.
    follows_words: bool,
}

/// Each board is one token, its rows joined by `/`.
fn boards(board: &Board, text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut rows: Vec<Row> = Vec::new();
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        let is_ruler = line.chars().all(|c| "-+=_ \n".contains(c));
        match row(board, line, start) {
            Some(row) if !row.follows_words => rows.push(row),
            None if is_ruler => {}
            other => {
                tokens.extend(stacked(board, &rows));
                rows = Vec::from_iter(other);
            }
        }
        start += line.len();
    }
    tokens.extend(stacked(board, &rows));
    tokens
}

/// The boards in an unbroken run of rows.
fn stacked(board: &Board, mut rows: &[Row]) -> Vec<Token> {
    // The dots of "Thinking ..." are no row of the board that follows them.
    if rows.len() % board.height == 1 && rows[0].follows_words {
        rows = &rows[1..];
    }
    let token = |rows: &[Row]| {
        let cells: Vec<&str> = rows.iter().map(|row| row.cells.as_str()).collect();
        let place = rows[0].place.start..rows[board.height - 1].place.end;
        Token { text: cells.join("/"), is_exact: true, place }
    };
    rows.chunks_exact(board.height).map(token).collect()
}

/// The cells that end a line, which begins at `start`. The row's number may stand on either side.
fn row(board: &Board, line: &str, start: usize) -> Option<Row> {
    let is_sign = |c: char| board.signs.contains(c);
    let unnumbered = line.trim_end().trim_end_matches(|c: char| c.is_numeric() && !is_sign(c));
    let mut signs = unnumbered.char_indices().rev().filter(|(_, c)| !c.is_whitespace());
    let mut cells = String::new();
    let mut first = 0;
    for _ in 0..board.width {
        let (at, sign) = signs.next()?;
        cells.insert(0, Some(sign).filter(|sign| is_sign(*sign))?);
        first = at;
    }
    // One more sign would make it a row of a wider board, or the end of a longer word.
    let goes_on = |(at, c): (usize, char)| {
        let touches = at + c.len_utf8() == first;
        (is_sign(c) && c != '.' && !c.is_numeric()) || (touches && c.is_alphabetic())
    };
    if signs.next().is_some_and(goes_on) {
        return None;
    }
    let follows_words = line[..first].chars().filter(|c| c.is_alphabetic()).count() > 1;
    Some(Row { cells, place: start + first..start + line.len(), follows_words })
}

/// The game in our own English transcript, made without `--explain`. The script comes from the
/// echoed moves, less those that could not be read, which the book's programs do not survive.
/// A puzzle is not echoed, so its script is the `input` as given.
pub fn of_our_transcript(game: &Game, input: &str, stdout: &str, unfinished: bool) -> Play {
    let mut play = Play { unfinished, ..Play::default() };
    if game.prompt.is_none() {
        play.script = input.lines().map(String::from).collect();
    }
    let reading = read(game, stdout);
    let mut exact = reading.tokens.iter().filter(|token| token.is_exact).peekable();
    let mut end = 0;
    for line in reading.text.split_inclusive('\n') {
        end += line.len();
        let mut facts = Vec::new();
        while let Some(token) = exact.next_if(|token| token.place.end <= end) {
            facts.push(Fact::Exact(token.text.clone()));
        }
        facts.extend(facts_of_our_line(game, line));
        let moves = play.script.len();
        play.steps.extend(facts.into_iter().map(|fact| Step { moves, fact }));

        if line.starts_with("Cannot read ") {
            play.script.pop();
        } else if let Some(prompt) = game.prompt.as_ref().and_then(|prompt| prompt.find(line)) {
            let answer = line[prompt.end()..].trim();
            play.script.extend(Some(answer.to_string()).filter(|answer| !answer.is_empty()));
        }
    }
    if game.last_ending_only {
        let last = play.steps.pop_if(|step| matches!(step.fact, Fact::Ending(_)));
        play.steps.retain(|step| !matches!(step.fact, Fact::Ending(_)));
        play.steps.extend(last);
    }
    play
}

fn facts_of_our_line(game: &Game, line: &str) -> Vec<Fact> {
    let mut facts = Vec::new();
    for pattern in &game.numbers {
        facts.extend(pattern.captures(line).map(|found| Fact::Number(found[1].into())));
    }
    for pattern in &game.nearby {
        facts.extend(pattern.captures(line).map(|found| Fact::Nearby(found[1].into())));
    }
    let usual = [("player", "You win"), ("computer", "I win"), ("draw", "Draw")];
    let own = game.endings.iter().map(|(kind, words)| (kind.as_str(), words.as_str()));
    let ending = own.chain(usual).find(|(_, words)| line.contains(words));
    facts.extend(ending.map(|(kind, _)| Fact::Ending(kind.into())));
    facts
}
