//! Which sign a program uses for which piece. It is learned from positions that the referee knows.

use super::{EMPTY, Position, Rules};
use crate::reading::grids::Grid;
use std::collections::{HashMap, HashSet};

/// A new sign on more cells than this is no piece that has just appeared.
const COMMON: usize = 8;

#[derive(Clone)]
pub struct Legend {
    signs: HashMap<char, u8>,
    /// The pieces, and the empty cell, whose signs have not been seen yet.
    unseen: Vec<u8>,
}

impl Legend {
    pub fn new(rules: &dyn Rules) -> Legend {
        Legend {
            signs: rules.known_signs().into_iter().collect(),
            unseen: [rules.pieces(), &[EMPTY]].concat(),
        }
    }

    /// Whether the board can be this position, with one sign to a piece. If so, its signs are
    /// learned. An empty cell may have several, as on a chequered board or with hints at legal
    /// moves; but only once a new sign can be no piece, or if the board has to be this position.
    pub fn learn(&mut self, board: &Grid, position: &Position, is_certain: bool) -> bool {
        let mut learned: Vec<(char, u8)> = Vec::new();
        let mut unseen = self.unseen.clone();
        if board.iter().any(|sign| self.signs.get(sign) == Some(&EMPTY)) {
            unseen.retain(|&piece| piece != EMPTY);
        }
        for (sign, &piece) in board.iter().zip(&position.cells) {
            let known = self
                .signs
                .get(sign)
                .or(learned.iter().find(|(new, _)| new == sign).map(|(_, piece)| piece));
            let is_common = || board.iter().filter(|&other| other == sign).count() > COMMON;
            let is_spare = piece == EMPTY
                && (is_certain || is_common() || self.unseen.iter().all(|&other| other == EMPTY));
            match known {
                Some(&known) if known == piece => {}
                None if unseen.contains(&piece) || is_spare => {
                    unseen.retain(|&other| other != piece);
                    learned.push((*sign, piece));
                }
                _ => return false,
            }
        }
        self.unseen.retain(|piece| learned.iter().all(|(_, known)| known != piece));
        self.signs.extend(learned);
        true
    }

    /// Whether a board has a sign that can stand for no piece.
    pub fn is_strange(&self, board: &Grid) -> bool {
        let new: HashSet<&char> =
            board.iter().filter(|sign| !self.signs.contains_key(sign)).collect();
        new.len() > self.unseen.len()
    }
}
