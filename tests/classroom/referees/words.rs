//! Holds a program's words to what happened. The referee knows the outcome of each reply, so like
//! words for unlike outcomes are a fault in any language; what words mean comes from the
//! phrasebook.

use crate::reading::phrasebook::{self, Clause, Reach};
use crate::text::one_line;
use crate::verdict::{Checked, Dialogue, Mark};
use std::collections::HashSet;

/// The phrasebook's topics that may tell one kind of outcome.
pub type Topics = &'static [&'static str];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    PlayerWins,
    ComputerWins,
    Draw,
    Higher,
    Lower,
    Miss,
    Hit,
    Sunk,
    Unsolvable,
    Deposed,
    Tyrant,
    Passable,
    Superb,
}

impl Outcome {
    /// Its name in the phrasebook.
    pub fn key(self) -> &'static str {
        match self {
            Outcome::PlayerWins => "player_wins",
            Outcome::ComputerWins => "computer_wins",
            Outcome::Draw => "draw",
            Outcome::Higher => "higher",
            Outcome::Lower => "lower",
            Outcome::Miss => "miss",
            Outcome::Hit => "hit",
            Outcome::Sunk => "sunk",
            Outcome::Unsolvable => "unsolvable",
            Outcome::Deposed => "deposed",
            Outcome::Tyrant => "tyrant",
            Outcome::Passable => "passable",
            Outcome::Superb => "superb",
        }
    }

    pub fn when(self) -> String {
        match self {
            Outcome::PlayerWins => tr!("when the player wins", "когда выигрывает игрок"),
            Outcome::ComputerWins => tr!("when the computer wins", "когда выигрывает компьютер"),
            Outcome::Draw => tr!("at a draw", "когда выходит ничья"),
            Outcome::Higher => tr!(
                "when the secret is above the guess",
                "когда загаданное число больше названного"
            ),
            Outcome::Lower => tr!(
                "when the secret is below the guess",
                "когда загаданное число меньше названного"
            ),
            Outcome::Miss => tr!("after a miss", "когда игрок промахивается"),
            Outcome::Hit => tr!("when a ship is hit but afloat", "когда корабль ранен"),
            Outcome::Sunk => tr!("when a ship sinks", "когда корабль убит"),
            Outcome::Unsolvable => tr!("when there is no solution", "когда решения нет"),
            Outcome::Deposed => tr!("when the ruler is deposed", "когда правителя свергают"),
            Outcome::Tyrant => tr!("when the ruler was a tyrant", "когда правитель был тираном"),
            Outcome::Passable => tr!("after a passable reign", "когда правление было сносным"),
            Outcome::Superb => tr!("after a superb reign", "когда правление было превосходным"),
        }
    }
}

struct Note {
    topics: Topics,
    outcome: Outcome,
    text: String,
    /// Why this is the outcome, where the dialogue does not show it at a glance.
    grounds: String,
    dialogue: Dialogue,
}

enum Finding {
    Agrees,
    /// The line that says otherwise.
    Contradicts(String),
    Unread,
}

#[derive(Default)]
pub struct Words {
    notes: Vec<Note>,
    /// The shapes of the clauses that come in the middle of a game, and so tell no outcome.
    ordinary: HashSet<String>,
}

impl Words {
    pub fn add_ordinary(&mut self, text: &str) {
        self.ordinary.extend(phrasebook::clauses(text).into_iter().map(|clause| clause.shape));
    }

    pub fn note(
        &mut self,
        topics: Topics,
        outcome: Outcome,
        text: &str,
        grounds: String,
        dialogue: &Dialogue,
    ) {
        let shape = phrasebook::shape(text);
        let is_same =
            |note: &Note| note.outcome == outcome && phrasebook::shape(&note.text) == shape;
        if !self.notes.iter().any(is_same) {
            let (text, dialogue) = (text.into(), dialogue.clone());
            self.notes.push(Note { topics, outcome, text, grounds, dialogue });
        }
    }

    /// The clauses that come only with an outcome.
    pub fn telling(&self, text: &str) -> Vec<Clause> {
        let mut clauses = phrasebook::clauses(text);
        clauses.retain(|clause| !self.ordinary.contains(&clause.shape));
        clauses
    }

    /// `wrong` if any outcome is told wrongly.
    pub fn find_fault(&self) -> Checked {
        for note in &self.notes {
            let why = match self.weigh(note) {
                Finding::Agrees => continue,
                Finding::Contradicts(line) => {
                    let (when, line) = (note.outcome.when(), crate::text::quote(line.trim()));
                    tr!(
                        "The program says the wrong thing {when}: {line}.",
                        "Программа ошибается, {when}: {line}."
                    )
                }
                Finding::Unread => match self.sameness(note) {
                    Some(why) => why,
                    None => continue,
                },
            };
            let why = format!("{why} {}", note.grounds);
            return Err(Mark::wrong(why).showing(&note.dialogue));
        }
        Ok(())
    }

    /// `to be read` if any outcome is told in words that the phrasebook lacks.
    pub fn find_doubt(&self) -> Checked {
        let is_unread = |note: &&Note| !matches!(self.weigh(note), Finding::Agrees);
        let Some(unread) = self.notes.iter().find(is_unread) else { return Ok(()) };
        let kin = || self.notes.iter().filter(|note| note.topics == unread.topics);
        let mut outcomes = Vec::new();
        for note in kin() {
            if !outcomes.contains(&note.outcome) {
                outcomes.push(note.outcome);
            }
        }
        let mut question = match outcomes.len() {
            1 => tr!(
                "The rules hold. Do these words say it?",
                "Правила соблюдены. Подходят ли эти слова?"
            ),
            _ => tr!(
                "The rules hold. Are these the right way round?",
                "Правила соблюдены. Не перепутаны ли эти сообщения?"
            ),
        };
        for outcome in outcomes {
            let of_outcome = || kin().filter(|note| note.outcome == outcome);
            let note = of_outcome().find(is_unread).or(of_outcome().next()).unwrap();
            question += &format!("\n{}: {}", outcome.when(), self.quote(note));
        }
        Err(Mark::question(question))
    }

    /// The last lines that tell the outcome. Lines without words, such as a board's, are left out
    /// if there are any with.
    fn quote(&self, note: &Note) -> String {
        let telling = self.telling(&note.text);
        let lines = note.text.lines().enumerate();
        let lines = lines.filter(|(line, _)| telling.iter().any(|clause| clause.line == *line));
        let mut lines: Vec<&str> = lines.map(|(_, text)| text).collect();
        if lines.iter().any(|line| has_word(line)) {
            lines.retain(|line| has_word(line));
        }
        one_line(&lines[lines.len().saturating_sub(3)..].join("\n"))
    }

    fn weigh(&self, note: &Note) -> Finding {
        let clauses = self.telling(&note.text);
        let (mut agrees, mut mood_agrees, mut disagrees) = (false, false, false);
        let (mut firm_denial, mut bare_denial) = (None, None);
        for clause in &clauses {
            let mut neighbours = clauses.iter().filter(|other| other.line == clause.line);
            let is_line_known = neighbours.all(|other| other.read(note.topics).is_whole);
            for entry in clause.statements(note.topics) {
                let is_true = entry.meaning == note.outcome.key();
                // A ship that sinks has been hit as well.
                let is_implied =
                    note.outcome == Outcome::Sunk && entry.meaning == Outcome::Hit.key();
                if entry.reach == Reach::Mood {
                    mood_agrees |= is_true && is_line_known;
                } else if is_true {
                    agrees = true;
                } else if !is_implied {
                    disagrees = true;
                    if entry.reach == Reach::Anywhere || is_line_known {
                        firm_denial = Some(clause.line);
                    }
                    if is_line_known && !clause.shape.contains('#') {
                        bare_denial = Some(clause.line);
                    }
                }
            }
        }
        // Beside the true words, others may be a tally: "You won: 0". So only a bare denial counts.
        match if agrees { bare_denial } else { firm_denial } {
            Some(line) => Finding::Contradicts(note.text.lines().nth(line).unwrap_or("").into()),
            None if (agrees || mood_agrees) && !disagrees => Finding::Agrees,
            None => Finding::Unread,
        }
    }

    /// The fault of saying nothing, or the same as at another outcome. Words that differ in their
    /// numbers, as "Player 1" and "Player 2" do, may still tell two outcomes apart.
    fn sameness(&self, note: &Note) -> Option<String> {
        let shapes = |note: &Note| -> HashSet<String> {
            self.telling(&note.text).into_iter().map(|clause| clause.shape).collect()
        };
        let (own, when) = (shapes(note), note.outcome.when());
        if own.is_empty() {
            return Some(tr!(
                "The program says nothing {when}.",
                "Программа ничего не сообщает, {when}."
            ));
        } else if own.iter().any(|shape| shape.contains('#')) {
            return None;
        }
        let mut others = self.notes.iter().filter(|other| other.outcome != note.outcome);
        let other = others.find(|other| other.topics == note.topics && shapes(other) == own)?;
        let (other, words) = (other.outcome.when(), self.quote(note));
        Some(tr!(
            "The program says the same {when} and {other}: {words}",
            "Программа пишет одно и то же, {when} и {other}: {words}"
        ))
    }
}

/// Three letters in a row, of which two differ.
fn has_word(line: &str) -> bool {
    let signs: Vec<char> = line.chars().collect();
    signs.windows(3).any(|three| three.iter().all(|c| c.is_alphabetic()) && three[0] != three[1])
}
