//! The draws. A rule's number is the one it has in the FMJD-64 rules.
//!
//! `game` is every position of a game so far, the present one last. A hunt is an ending in which a
//! lone king, the prey, plays against pieces with a king among them, the hunters.

use crate::board::{LONG_DIAGONAL, Position, SIDES, Side};
use common::tr;
use std::fmt;

const REPETITIONS: usize = 3;
const KINGS_ONLY_MOVES: usize = 15;
const LONG_HUNT_MOVES: usize = 15;
const SHORT_HUNT_MOVES: usize = 5;

#[derive(Clone, Copy)]
pub enum Draw {
    Repetition,
    KingSurvived { moves: usize },
    OnlyKingsMoved,
    SmallEnding { moves: usize },
    LongDiagonal,
}

/// The rule by which the game is drawn, if there is one.
pub fn find_draw(game: &[Position]) -> Option<Draw> {
    if is_repetition(game) {
        return Some(Draw::Repetition);
    }
    if survived_three_kings(game) {
        return Some(Draw::KingSurvived { moves: LONG_HUNT_MOVES });
    }
    if only_kings_have_moved(game) {
        return Some(Draw::OnlyKingsMoved);
    }
    if let Some(moves) = small_ending_limit(present(game))
        && material_has_stood(game, moves)
    {
        return Some(Draw::SmallEnding { moves });
    }
    if SIDES.iter().any(|&prey| held_long_diagonal(game, prey)) {
        return Some(Draw::LongDiagonal);
    }
    if SIDES.iter().any(|&prey| survived_two_pieces(game, prey)) {
        return Some(Draw::KingSurvived { moves: SHORT_HUNT_MOVES });
    }
    None
}

/// How far the game has gone towards each of the move limits, in positions.
#[derive(PartialEq, Eq, Hash)]
pub struct Clocks {
    kings_only: usize,
    same_material: usize,
    three_kings: usize,
    hunt: usize,
    long_diagonal: usize,
}

/// From the same position and the same clocks, the move limits fall due at the same moments.
pub fn clocks(game: &[Position]) -> Clocks {
    let now = present(game);
    let mut clocks = Clocks {
        kings_only: latest(game, |past| same_men(past, now) && same_material(past, now)).len(),
        same_material: latest(game, |past| same_material(past, now)).len(),
        three_kings: 0,
        hunt: 0,
        long_diagonal: 0,
    };
    for prey in SIDES {
        let Some(count) = hunters(now, prey) else { continue };
        let hunt = latest(game, |past| hunters(past, prey) == Some(count));
        clocks.three_kings = latest(game, |past| is_hunted_by_three_kings(past, prey)).len();
        clocks.hunt = hunt.len();
        clocks.long_diagonal = hunt.iter().filter(|past| is_on_long_diagonal(past, prey)).count();
    }
    clocks
}

fn present(game: &[Position]) -> &Position {
    &game[game.len() - 1]
}

/// The latest positions that all pass the test.
fn latest(game: &[Position], test: impl Fn(&Position) -> bool) -> &[Position] {
    let count = game.iter().rev().take_while(|past| test(past)).count();
    &game[game.len() - count..]
}

/// How many moves each side has made in a run of positions: n moves each make 2n + 1 positions.
fn moves_each(positions: usize) -> usize {
    positions.saturating_sub(1) / 2
}

/// Whether there was no capture and no new king between two positions.
fn same_material(past: &Position, now: &Position) -> bool {
    past.occupied().count_ones() == now.occupied().count_ones()
        && past.kings.count_ones() == now.kings.count_ones()
}

fn same_men(past: &Position, now: &Position) -> bool {
    SIDES.iter().all(|&side| past.men(side) == now.men(side))
}

/// How many pieces hunt this side, if the position is a hunt.
fn hunters(position: &Position, prey: Side) -> Option<u32> {
    let is_lone_king = position.pieces(prey).count_ones() == 1 && position.has_king(prey);
    if is_lone_king && position.has_king(prey.opponent()) {
        return Some(position.pieces(prey.opponent()).count_ones());
    }
    None
}

fn is_on_long_diagonal(position: &Position, side: Side) -> bool {
    position.pieces(side) & LONG_DIAGONAL != 0
}

/// 7.2.3: the same position, with the same side to move, for the third time.
fn is_repetition(game: &[Position]) -> bool {
    let now = present(game);
    game.iter().filter(|&past| past == now).count() >= REPETITIONS
}

pub fn is_hunted_by_three_kings(position: &Position, prey: Side) -> bool {
    let hunting_kings = position.pieces(prey.opponent()) & position.kings;
    hunters(position, prey).is_some() && hunting_kings.count_ones() >= 3
}

/// 7.2.4: three kings or more have 15 moves to take a lone king.
fn survived_three_kings(game: &[Position]) -> bool {
    // The hunters' time runs out with a move of their own, so the prey is to move.
    let prey = present(game).to_move;
    let hunt = latest(game, |past| is_hunted_by_three_kings(past, prey));
    let hunters_moves = hunt.iter().filter(|past| past.to_move != prey).count();
    hunters_moves >= LONG_HUNT_MOVES
}

/// 7.2.5: 15 moves each with no capture and no man moved.
fn only_kings_have_moved(game: &[Position]) -> bool {
    let now = present(game);
    let run = latest(game, |past| same_men(past, now) && same_material(past, now));
    moves_each(run.len()) >= KINGS_ONLY_MOVES
}

/// 7.2.6: when both sides have kings, a small ending has so many moves for a capture or a new king.
fn small_ending_limit(position: &Position) -> Option<usize> {
    if !position.has_king(Side::White) || !position.has_king(Side::Black) {
        return None;
    }
    match position.occupied().count_ones() {
        4 | 5 => Some(30),
        6 | 7 => Some(60),
        _ => None,
    }
}

fn material_has_stood(game: &[Position], moves: usize) -> bool {
    let now = present(game);
    let run = latest(game, |past| same_material(past, now));
    moves_each(run.len()) >= moves
}

/// 7.2.7: against three pieces, the lone king has spent 5 moves on the long diagonal, and now has
/// it to itself.
fn held_long_diagonal(game: &[Position], prey: Side) -> bool {
    let now = present(game);
    if !is_on_long_diagonal(now, prey) || is_on_long_diagonal(now, prey.opponent()) {
        return false;
    }
    let hunt = latest(game, |past| hunters(past, prey) == Some(3));
    let positions_held = hunt.iter().filter(|past| is_on_long_diagonal(past, prey)).count();
    moves_each(positions_held) >= SHORT_HUNT_MOVES
}

/// 7.2.8: one or two pieces have 5 moves to take a lone king.
fn survived_two_pieces(game: &[Position], prey: Side) -> bool {
    let Some(count) = hunters(present(game), prey) else { return false };
    let hunt = latest(game, |past| hunters(past, prey) == Some(count));
    count <= 2 && moves_each(hunt.len()) >= SHORT_HUNT_MOVES
}

impl fmt::Display for Draw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let reason = match self {
            Draw::Repetition => {
                tr!("the position has come up three times", "позиция повторилась трижды")
            }
            Draw::KingSurvived { moves } => tr!(
                "the lone king has survived {moves} moves",
                "одинокая дамка продержалась {moves} ходов"
            ),
            Draw::OnlyKingsMoved => tr!(
                "{KINGS_ONLY_MOVES} moves each with no capture and no man moved",
                "{KINGS_ONLY_MOVES} ходов подряд ходили только дамки и никто не бил"
            ),
            Draw::SmallEnding { moves } => tr!(
                "{moves} moves each with no capture and no new king",
                "за {moves} ходов никто не побил шашку и не прошёл в дамки"
            ),
            Draw::LongDiagonal => tr!(
                "the lone king has held the long diagonal for {SHORT_HUNT_MOVES} moves",
                "одинокая дамка продержалась {SHORT_HUNT_MOVES} ходов на большой дороге"
            ),
        };
        f.write_str(&reason)
    }
}
