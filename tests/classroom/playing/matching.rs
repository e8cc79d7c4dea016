//! Follows a program's output, fact by fact, up to the first that differs.

use super::facts::{Fact, Play, Reading, Token};
use super::games::Game;

/// How many numbers that are no facts may come before one that is: in the opening lines, between
/// any two facts, and for each prompt on the way. A program that prints every number has more.
const SPARE_AT_START: usize = 40;
const SPARE: usize = 7;
const SPARE_PER_MOVE: usize = 5;

/// Words by which the book's programs, and ours, are known to tell each ending.
const ENDINGS: [(&str, &[&str]); 7] = [
    ("player", &["you win", "вы выиграли", "вы победили", "удалось победить", "поймали всех"]),
    ("computer", &["i win", "я выиграл", "я победил", "вы проиграли", "я отгадал"]),
    ("draw", &["draw", "ничья"]),
    ("unsolvable", &["не существует"]),
    ("deposed", &["предателем"]),
    ("tyrant", &["грозного"]),
    ("passable", &["не самым плохим"]),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    /// How many lines of the script it takes to show it.
    pub moves: usize,
    /// `None` when the game should have been over.
    pub expected: Option<Fact>,
    /// What was printed in its place; empty if nothing was.
    pub came: String,
    /// Something else stands there, so more output could not put it right.
    pub is_certain: bool,
}

#[derive(Clone)]
pub struct Follower<'a> {
    game: &'a Game,
    reading: &'a Reading,
    /// The next token to look at.
    next: usize,
    /// The latest number may have been a prompt's, with the true one as many tokens further on.
    doubt: usize,
    /// The tokens of the latest two facts.
    latest: Option<&'a Token>,
    earlier: Option<&'a Token>,
    latest_exact: Option<&'a Token>,
    moves: usize,
    pub facts: usize,
}

/// Follows a whole game.
pub fn follow<'a>(
    game: &'a Game,
    play: &Play,
    reading: &'a Reading,
) -> Result<Follower<'a>, Difference> {
    let mut follower = Follower::new(game, reading);
    for step in &play.steps {
        follower.expect(&step.fact, step.moves)?;
    }
    if !play.unfinished {
        follower.finish(play.script.len())?;
    }
    Ok(follower)
}

impl<'a> Follower<'a> {
    pub fn new(game: &'a Game, reading: &'a Reading) -> Follower<'a> {
        Follower {
            game,
            reading,
            next: 0,
            doubt: 0,
            latest: None,
            earlier: None,
            latest_exact: None,
            moves: 0,
            facts: 0,
        }
    }

    /// How many bytes of the output the facts so far have reached.
    pub fn reached(&self) -> usize {
        self.latest.map_or(0, |token| token.place.end)
    }

    /// The fact that must come next, once `moves` lines of the script have been read.
    pub fn expect(&mut self, fact: &Fact, moves: usize) -> Result<(), Difference> {
        let found = match fact {
            Fact::Exact(text) => self.exact(text),
            Fact::Number(text) => self.number(text, moves),
            Fact::Nearby(text) => self.nearby(text),
            Fact::Ending(kind) => self.ending(kind),
        };
        let is_optional = self.game.second_fact_is_optional && self.facts == 1;
        if !found && !is_optional {
            return Err(self.difference(Some(fact), moves));
        }
        self.facts += 1;
        self.moves = moves;
        Ok(())
    }

    /// The game is over, so no board or the like may be left, nor a flood of numbers.
    fn finish(&self, moves: usize) -> Result<(), Difference> {
        let is_left = |token: &Token| is_strict(token) && !self.is_example(token);
        let most = SPARE_AT_START + SPARE_PER_MOVE * (moves - self.moves);
        if self.rest().iter().any(is_left) || self.surely_left() > most {
            return Err(self.difference(None, moves));
        }
        Ok(())
    }

    /// How many tokens follow the latest fact, wherever it may have stood.
    fn surely_left(&self) -> usize {
        self.rest().len() - self.doubt
    }

    fn rest(&self) -> &'a [Token] {
        &self.reading.tokens[self.next..]
    }

    fn take(&mut self, skipped: usize) {
        self.earlier = self.latest;
        self.latest = Some(&self.rest()[skipped]);
        self.next += skipped + 1;
        self.doubt = 0;
    }

    /// Before the first fact, something inside a sentence may be an example in the rules.
    fn is_example(&self, token: &Token) -> bool {
        let letters = || self.line_of(token).chars().filter(|c| c.is_alphabetic()).count();
        self.latest.is_none() && letters() > 20
    }

    fn line_of(&self, token: &Token) -> &'a str {
        let text = &self.reading.text;
        let start = text[..token.place.start].rfind('\n').map_or(0, |at| at + 1);
        text[start..].lines().next().unwrap_or("")
    }

    fn exact(&mut self, text: &str) -> bool {
        if self.game.ignore_repeats && self.latest_exact.is_some_and(|token| token.text == text) {
            return true;
        }
        let counts =
            |token: &Token| token.is_exact && (token.text == text || !self.is_example(token));
        match self.rest().iter().position(counts) {
            Some(skipped) if self.rest()[skipped].text == text => {
                self.take(skipped);
                self.latest_exact = self.latest;
                true
            }
            _ => false,
        }
    }

    fn spare(&self, moves: usize) -> usize {
        let base = if self.latest.is_none() { SPARE_AT_START } else { SPARE };
        let prompts = SPARE_PER_MOVE * (moves - self.moves);
        base + self.doubt + prompts
    }

    fn number(&mut self, text: &str, moves: usize) -> bool {
        let mut first = None;
        let mut last = 0;
        for (skipped, token) in self.rest().iter().enumerate().take(self.spare(moves) + 1) {
            if !token.is_exact && is_same_number(text, &token.text) {
                // In "monster 1: 1.0", the distance is the fraction.
                let is_fraction = |at: usize| is_strict(&self.rest()[at]);
                let is_better = |at| text.contains('.') && is_strict(token) && !is_fraction(at);
                if first.is_none_or(is_better) {
                    first = Some(skipped);
                }
                last = skipped;
            }
            if is_strict(token) && !self.is_example(token) {
                break;
            }
        }
        let Some(first) = first else { return false };
        self.take(first);
        self.doubt = (last - first).min(SPARE_AT_START);
        true
    }

    /// It may stand on either side of the latest board.
    fn nearby(&self, text: &str) -> bool {
        let before = self.reading.tokens[..self.next.saturating_sub(1)].iter().rev();
        let before = before.take_while(|token| !token.is_exact);
        let after = self.rest().iter().take_while(|token| !token.is_exact);
        after.chain(before).any(|token| token.text == text)
    }

    /// The words after the latest fact tell the ending, or if there are none, those before it.
    fn ending_text(&self) -> &'a str {
        let text = &self.reading.text;
        let next_exact = self.rest().iter().find(|token| token.is_exact);
        let after = &text[self.reached()..next_exact.map_or(text.len(), |token| token.place.start)];
        match self.latest {
            Some(latest) if !has_words(after) => {
                &text[self.earlier.map_or(0, |token| token.place.end)..latest.place.start]
            }
            _ => after,
        }
    }

    fn ending(&self, kind: &str) -> bool {
        let (text, told) = (self.ending_text(), endings_in(self.ending_text()));
        has_words(text) && (told.is_empty() || told.contains(&kind))
    }

    fn difference(&self, expected: Option<&Fact>, moves: usize) -> Difference {
        let next_strict = self.rest().iter().find(|token| is_strict(token));
        let (came, is_certain) = match (expected, next_strict) {
            (Some(Fact::Ending(_)), _) => {
                let text = self.ending_text();
                (text.trim(), !endings_in(text).is_empty())
            }
            (None | Some(Fact::Exact(_)), Some(token)) => (token.text.as_str(), true),
            _ => {
                let flooded = self.rest().len() > self.spare(moves);
                (self.next_lines(), next_strict.is_some() && !flooded)
            }
        };
        let came = came.chars().take(300).collect();
        Difference { moves, expected: expected.cloned(), came, is_certain }
    }

    /// The line of the next token, or whatever follows the latest fact's line.
    fn next_lines(&self) -> &'a str {
        match self.rest().first() {
            Some(token) => self.line_of(token),
            None if self.latest.is_none() => self.reading.text.trim(),
            None => {
                self.reading.text[self.reached()..].split_once('\n').unwrap_or_default().1.trim()
            }
        }
    }
}

fn endings_in(text: &str) -> Vec<&'static str> {
    let text = text.to_lowercase();
    let is_told = |words: &[&str]| words.iter().any(|words| text.contains(words));
    ENDINGS.iter().filter(|(_, words)| is_told(words)).map(|(kind, _)| *kind).collect()
}

/// Whether it has a word of three letters or more, and not only a board's signs and headings.
pub fn has_words(text: &str) -> bool {
    let is_word = |word: &str| word.chars().count() >= 3 && !"abcdefgh".starts_with(word);
    text.split(|c: char| !c.is_alphabetic()).any(is_word)
}

/// A fraction is never a prompt's number, so it may no more be passed over than a board.
fn is_strict(token: &Token) -> bool {
    token.is_exact || token.text.contains('.')
}

/// Fractions agree when they do to the fewer decimals: the book's Python prints 10.63 as 10.6.
fn is_same_number(expected: &str, came: &str) -> bool {
    if !expected.contains('.') && !came.contains('.') {
        return expected.trim_start_matches('0') == came.trim_start_matches('0');
    }
    let (Ok(a), Ok(b)) = (expected.parse::<f64>(), came.parse::<f64>()) else {
        return expected == came;
    };
    let slack = |text: &str| match text.split_once('.') {
        Some((_, decimals)) => 0.5 / 10_f64.powi(decimals.len() as i32),
        None => 0.0,
    };
    (a - b).abs() <= slack(expected) + slack(came) + 1e-9
}
