//! An endgame tablebase for three kings against one, built by retrograde analysis.
//!
//! Three kings need up to 15 exact moves to trap one. That is too deep to search, but the ending
//! has few enough positions to list them all and work backwards from its end: a position is won in
//! n plies if some move leads to one lost in n - 1, and lost once all its moves lead to won ones.

use crate::board::{Position, SIDES};
use crate::draws::is_hunted_by_three_kings;
use crate::evaluation::{DRAW, loss_in, win_in};
use crate::moves::{Move, legal_paths};
use std::collections::HashMap;

/// The rules allow the hunters 15 moves, so a longer win is a draw.
pub const TABLEBASE_PLIES: i32 = 30;

#[derive(Default)]
pub struct Tablebase {
    scores: HashMap<Position, i32>,
}

pub struct Solution {
    pub best: Move,
    pub score: i32,
}

impl Tablebase {
    /// The quickest win or the longest defence. The ending is solved when it first comes up.
    pub fn probe(&mut self, position: &Position) -> Option<Solution> {
        if is_three_kings_against_one(position) && !self.scores.contains_key(position) {
            self.scores = solve(position);
        }
        let score = *self.scores.get(position)?;
        // In a drawn ending the lone king keeps to the table, and the hunters search for a trap.
        if score == DRAW && !is_hunted_by_three_kings(position, position.to_move) {
            return None;
        }
        // The best move leaves the opponent the lowest score.
        let best =
            legal_paths(position).into_iter().min_by_key(|step| self.scores[&step.result])?;
        Some(Solution { best, score })
    }

    /// The score of a position that can be reached from one that `probe` has answered.
    pub fn score(&self, position: &Position) -> i32 {
        self.scores[position]
    }
}

fn is_three_kings_against_one(position: &Position) -> bool {
    position.occupied().count_ones() == 4
        && SIDES.iter().any(|&prey| is_hunted_by_three_kings(position, prey))
}

/// Every position that can be reached from the first. A position's number is its place in the list.
#[derive(Default)]
struct Graph {
    positions: Vec<Position>,
    numbers_by_key: HashMap<u64, u32>,
    /// For each position, the numbers of those that its moves lead to.
    successors: Vec<Vec<u32>>,
}

impl Graph {
    /// Breadth-first search, in which the positions that have no successors yet are the queue.
    fn explore(start: &Position) -> Graph {
        let mut graph = Graph::default();
        graph.number(start);
        while graph.successors.len() < graph.positions.len() {
            let moves = legal_paths(&graph.positions[graph.successors.len()]);
            let numbers = moves.iter().map(|step| graph.number(&step.result)).collect();
            graph.successors.push(numbers);
        }
        graph
    }

    /// The number of a position. A new one is added to the list.
    fn number(&mut self, position: &Position) -> u32 {
        let unused = self.positions.len() as u32;
        let number = *self.numbers_by_key.entry(position.key()).or_insert(unused);
        if number == unused {
            self.positions.push(*position);
        }
        number
    }
}

/// Each pass finds the positions that end in exactly so many plies. What none finds is a draw.
fn solve(start: &Position) -> HashMap<Position, i32> {
    let graph = Graph::explore(start);
    let mut scores = vec![DRAW; graph.positions.len()];
    for plies in 0..=TABLEBASE_PLIES {
        // The winner makes the last move, so a win takes an odd number of plies.
        let finds_wins = plies % 2 == 1;
        for (index, successors) in graph.successors.iter().enumerate() {
            if scores[index] != DRAW {
                continue;
            }
            let mut replies = successors.iter().map(|&number| scores[number as usize]);
            if finds_wins {
                if replies.any(|score| score < DRAW) {
                    scores[index] = win_in(plies);
                }
            } else if replies.all(|score| score > DRAW) {
                scores[index] = loss_in(plies);
            }
        }
    }
    graph.positions.into_iter().zip(scores).collect()
}
