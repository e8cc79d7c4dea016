//! The moves and the search of the book's 5x5 chess, and of its exercises' variants.

use super::EMPTY;

/// Row after row from rank 5 down. The player has the capitals.
pub type Board = [u8; 25];
pub const START: &Board = b"rnbqkppppp.....PPPPPRNBQK";
pub const KING: i32 = 1000;
/// The score against a side that has no move.
const NO_MOVE: i32 = 2 * KING;

#[derive(Clone, Copy, PartialEq)]
pub enum Variant {
    Book,
    Promotion,
    QuickestWin,
    /// With check, mate and stalemate.
    Mate,
}

pub fn is_own(piece: u8, is_player: bool) -> bool {
    piece != EMPTY && piece.is_ascii_uppercase() == is_player
}

fn worth(piece: u8) -> i32 {
    match piece.to_ascii_uppercase() {
        b'P' => 1,
        b'N' | b'B' => 3,
        b'R' => 5,
        b'Q' => 9,
        b'K' => KING,
        _ => 0,
    }
}

/// Whether the piece on `from` moves in such a way, whatever stands in between or on `to`.
pub fn has_shape(board: &Board, from: usize, to: usize) -> bool {
    let (dx, dy) = ((from % 5).abs_diff(to % 5), (from / 5).abs_diff(to / 5));
    match board[from].to_ascii_uppercase() {
        b'P' => dy == 1 && dx <= 1 && (to < from) == (board[from] == b'P'),
        b'N' => dx * dy == 2,
        b'B' => dx == dy,
        b'R' => dx * dy == 0,
        b'Q' => dx == dy || dx * dy == 0,
        _ => dx.max(dy) == 1,
    }
}

fn can_go(board: &Board, from: usize, to: usize) -> bool {
    if is_own(board[to], board[from].is_ascii_uppercase()) || !has_shape(board, from, to) {
        return false;
    }
    let steps = (from % 5).abs_diff(to % 5).max((from / 5).abs_diff(to / 5));
    match board[from].to_ascii_uppercase() {
        b'P' => (from % 5 == to % 5) == (board[to] == EMPTY),
        b'N' => true,
        _ => (1..steps).all(|step| board[from.min(to) + step * from.abs_diff(to) / steps] == EMPTY),
    }
}

/// Every move but for checks, in the book's order: by file and then by rank, from and then to.
pub fn plain_moves(board: &Board, is_player: bool) -> Vec<(usize, usize)> {
    let squares = || (0..25).map(|index| (4 - index % 5) * 5 + index / 5);
    let mut moves = Vec::new();
    for from in squares().filter(|&from| is_own(board[from], is_player)) {
        moves.extend(squares().filter(|&to| can_go(board, from, to)).map(|to| (from, to)));
    }
    moves
}

pub fn is_in_check(board: &Board, is_player: bool) -> bool {
    let king = board.iter().position(|&piece| worth(piece) == KING && is_own(piece, is_player));
    king.is_some_and(|king| {
        (0..25).any(|from| is_own(board[from], !is_player) && can_go(board, from, king))
    })
}

impl Variant {
    /// The board after a move, and what the move gains.
    pub fn play(self, board: &Board, (from, to): (usize, usize)) -> (Board, i32) {
        let mut after = *board;
        let mut gain = worth(board[to]);
        after[to] = std::mem::replace(&mut after[from], EMPTY);
        if self == Variant::Promotion && worth(after[to]) == 1 && !(5..20).contains(&to) {
            after[to] = if after[to] == b'P' { b'Q' } else { b'q' };
            gain += worth(b'Q') - 1;
        }
        (after, gain)
    }

    pub fn moves(self, board: &Board, is_player: bool) -> Vec<(usize, usize)> {
        let mut moves = plain_moves(board, is_player);
        moves.retain(|&step| {
            self != Variant::Mate || !is_in_check(&self.play(board, step).0, is_player)
        });
        moves
    }

    /// The most that the side to move can gain in so many moves. Below `floor` and above `ceiling`
    /// it is only a bound.
    pub fn search(
        self,
        board: &Board,
        is_player: bool,
        depth: u32,
        mut floor: i32,
        ceiling: i32,
    ) -> i32 {
        if depth == 0 {
            return 0;
        }
        let mut best = None;
        for step in self.moves(board, is_player) {
            let (after, gain) = self.play(board, step);
            let score = match gain {
                KING.. if self == Variant::QuickestWin => KING + 100 * depth as i32,
                KING.. => gain,
                _ => {
                    gain - self.search(&after, !is_player, depth - 1, gain - ceiling, gain - floor)
                }
            };
            best = best.max(Some(score));
            floor = floor.max(score);
            if score >= ceiling {
                break;
            }
        }
        best.unwrap_or(-NO_MOVE)
    }

    /// The exact score of a move for its side, with so many more moves after it.
    pub fn score(self, board: &Board, step: (usize, usize), depth: u32) -> i32 {
        let (after, gain) = self.play(board, step);
        match gain {
            KING.. if self == Variant::QuickestWin => 2 * NO_MOVE,
            KING.. => gain,
            _ => gain - self.search(&after, !is_own(board[step.0], true), depth, -9999, 9999),
        }
    }
}

#[test]
fn the_moves_are_as_many_as_the_published_count_for_gardners_chess() {
    fn count(board: &Board, is_player: bool, depth: u32) -> usize {
        let after = |step| count(&Variant::Mate.play(board, step).0, !is_player, depth - 1);
        if depth == 0 {
            1
        } else {
            Variant::Mate.moves(board, is_player).into_iter().map(after).sum()
        }
    }
    assert_eq!([1, 2, 3, 4].map(|depth| count(START, true, depth)), [7, 53, 506, 4775]);
}
