//! Checks a forced win against the draw rules, by a proof search (an AND/OR tree).
//!
//! The search and the tablebase score a position alone, but the move limits depend on how the game
//! came to it. So a win is played through before it is believed: at each turn of the winner's one
//! move must win in time, and at each turn of the loser's every move must lose in time.

use crate::board::{Position, Side};
use crate::draws::{Clocks, clocks, find_draw};
use crate::endgame::Tablebase;
use crate::evaluation::{WIN, evaluate};
use crate::moves::{Move, legal_paths};
use crate::table::Table;
use std::collections::HashMap;

/// A proof that needs more nodes than this is given up.
const MAX_NODES: u64 = 500_000;

/// Where the win was found, and so where to look for the winner's moves.
pub enum Guide<'a> {
    Search(&'a Table),
    Solved(&'a Tablebase),
}

pub enum Verdict {
    /// The score is right, and this move keeps to it.
    Holds(Move),
    /// The game is not won in so few plies. For the losing side, this is the move that escapes.
    CutShort(Move),
    Unknown,
}

struct Proof<'a> {
    /// The game's positions, then those from the root down to the present node.
    game: Vec<Position>,
    winner: Side,
    guide: Guide<'a>,
    /// Whether a position is won, by its key, its clocks and the plies that are left.
    known: HashMap<(u64, Clocks, i32), bool>,
    nodes: u64,
    has_met_draw: bool,
}

/// Checks the score of a forced win or loss. Only a draw rule can make it give up `best`.
pub fn check_win(game: &[Position], best: Move, score: i32, guide: Guide) -> Verdict {
    let root = &game[game.len() - 1];
    let is_winning = score > 0;
    let winner = if is_winning { root.to_move } else { root.to_move.opponent() };
    let mut proof = Proof {
        game: game.to_vec(),
        winner,
        guide,
        known: HashMap::new(),
        nodes: 0,
        has_met_draw: false,
    };
    let plies = WIN - score.abs();
    proof.is_won_after(&best, plies);
    // A search that ran out of nodes may pair the score with a slower move. That is its level.
    let is_best_spoilt = proof.has_met_draw;
    for step in std::iter::once(best).chain(legal_paths(root)) {
        match proof.is_won_after(&step, plies) {
            None => return Verdict::Unknown,
            Some(true) if is_winning && is_best_spoilt => return Verdict::Holds(step),
            Some(true) if is_winning => return Verdict::Holds(best),
            Some(false) if !is_winning => return Verdict::CutShort(step),
            Some(_) => {}
        }
    }
    if is_winning { Verdict::CutShort(best) } else { Verdict::Holds(best) }
}

impl Proof<'_> {
    /// Whether the winner wins within so many plies, this move included. `None` if nodes run out.
    fn is_won_after(&mut self, step: &Move, plies: i32) -> Option<bool> {
        self.nodes += 1;
        if self.nodes > MAX_NODES {
            return None;
        }
        self.game.push(step.result);
        let is_won = self.is_won(&step.result, plies - 1);
        self.game.pop();
        is_won
    }

    fn is_won(&mut self, position: &Position, plies: i32) -> Option<bool> {
        let moves = legal_paths(position);
        // A side with no move loses, even if a draw falls due as well.
        if moves.is_empty() {
            return Some(position.to_move != self.winner);
        }
        if self.is_too_slow(position, plies) {
            return Some(false);
        }
        if find_draw(&self.game).is_some() {
            self.has_met_draw = true;
            return Some(false);
        }
        let key = (position.key(), clocks(&self.game), plies);
        if let Some(&is_won) = self.known.get(&key) {
            return Some(is_won);
        }
        let is_won = self.try_moves(position, moves, plies)?;
        self.known.insert(key, is_won);
        Some(is_won)
    }

    /// One move settles it: a win for the winner, or an escape for the loser.
    fn try_moves(&mut self, position: &Position, mut moves: Vec<Move>, plies: i32) -> Option<bool> {
        let is_winners_turn = position.to_move == self.winner;
        moves.sort_by_cached_key(|step| self.guess_score(&step.result));
        if let Guide::Search(table) = self.guide
            && let Some(entry) = table.probe(position.key())
        {
            // The hash move goes first, and the others keep their order.
            moves.sort_by_key(|step| step.code() != entry.best);
        }
        for step in &moves {
            if self.is_won_after(step, plies)? == is_winners_turn {
                return Some(is_winners_turn);
            }
        }
        Some(!is_winners_turn)
    }

    /// The draw rules never make a win quicker than the tablebase has it.
    fn is_too_slow(&self, position: &Position, plies: i32) -> bool {
        let Guide::Solved(tablebase) = self.guide else { return plies <= 0 };
        let score = tablebase.score(position);
        let winners_score = if position.to_move == self.winner { score } else { -score };
        winners_score < WIN - plies
    }

    fn guess_score(&self, position: &Position) -> i32 {
        match self.guide {
            Guide::Solved(tablebase) => tablebase.score(position),
            Guide::Search(table) => match table.probe(position.key()) {
                Some(entry) => entry.score.at_ply(0),
                None => evaluate(position),
            },
        }
    }
}
