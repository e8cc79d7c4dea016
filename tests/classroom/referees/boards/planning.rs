//! Chooses the player's moves so that few games show everything that can happen in one.

use super::{Position, Rules, Turn, successors};
use common::Random;
use std::collections::HashSet;

/// A game that is still going after so many moves is left.
pub const LONGEST_GAME: usize = 150;

pub struct Planner {
    /// How many games are tried out in the head for one that is played.
    tries: usize,
    seen: HashSet<String>,
    line: Vec<Position>,
    random: Random,
}

impl Planner {
    pub fn new(tries: usize) -> Planner {
        Planner { tries, seen: HashSet::new(), line: Vec::new(), random: Random::new(1) }
    }

    /// Plans a new game, and tells whether it promises anything new.
    pub fn begin(&mut self, rules: &dyn Rules) -> bool {
        self.plan(rules, &rules.start(), self.tries) > 0
    }

    /// Where the player goes from here. If the computer has left the plan, a new one is made.
    pub fn next(&mut self, rules: &dyn Rules, position: &Position) -> Position {
        let at = self.line.iter().position(|planned| planned == position);
        match at.filter(|at| at + 1 < self.line.len()) {
            Some(at) => drop(self.line.drain(..at)),
            None => drop(self.plan(rules, position, self.tries / 8 + 1)),
        }
        self.line.remove(0);
        self.line[0].clone()
    }

    pub fn record(&mut self, rules: &dyn Rules, game: &[Position]) {
        self.seen.extend(events(rules, game));
    }

    pub fn has_seen(&self, event: &str) -> bool {
        self.seen.contains(event)
    }

    fn plan(&mut self, rules: &dyn Rules, from: &Position, tries: usize) -> usize {
        let mut most = 0;
        for attempt in 0..tries {
            // With something new in hand there is no need to look for long.
            if most > 0 && attempt > tries / 8 {
                break;
            }
            let line = self.imagine(rules, from);
            let novelty = events(rules, &line).difference(&self.seen).count();
            if attempt == 0 || novelty > most {
                most = novelty;
                self.line = line;
            }
        }
        most
    }

    /// A game against the book's computer, by a player of some random skill.
    pub fn imagine(&mut self, rules: &dyn Rules, from: &Position) -> Vec<Position> {
        let skill = self.random.pick(&[0, 5, 8, 10]);
        let mut line = vec![from.clone()];
        while line.len() < LONGEST_GAME {
            let position = &line[line.len() - 1];
            line.push(match position.turn {
                Turn::Computer => rules.choices(position).remove(0),
                Turn::Player => {
                    let thinks = self.random.roll(0..10) < skill;
                    let advice = thinks.then(|| rules.advice(position, &mut self.random)).flatten();
                    advice.unwrap_or_else(|| self.random.pick(&successors(rules, position)))
                }
                Turn::Over(_) | Turn::Unruled => break,
            });
        }
        line
    }
}

/// An outcome is an event of every game.
fn events(rules: &dyn Rules, game: &[Position]) -> HashSet<String> {
    let mut events: HashSet<String> =
        game.windows(2).flat_map(|pair| rules.events(&pair[0], &pair[1])).collect();
    if let Some(Turn::Over(outcome)) = game.last().map(|position| position.turn) {
        events.insert(outcome.key().into());
    }
    events
}
