//! The sides, the pieces and a position, and which squares are under attack in it.

use super::bitboards::{
    ALL, DARK_SQUARES, FILE_A, FILE_E, NONE, SIZE, Squares, contains, first, only,
};
use super::bitboards::{bishop_attacks, king_attacks, knight_attacks, rook_attacks};

/// The game is drawn after this many half-moves with no capture and no pawn moved.
pub const FIFTY_MOVES: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    White,
    Black,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::White, Side::Black];

    pub fn other(self) -> Side {
        match self {
            Side::White => Side::Black,
            Side::Black => Side::White,
        }
    }

    /// The squares one rank ahead of these, as this side's pawns go.
    pub fn forward(self, set: Squares) -> Squares {
        match self {
            Side::White => (set << SIZE) & ALL,
            Side::Black => set >> SIZE,
        }
    }

    pub fn pawn_attacks(self, pawns: Squares) -> Squares {
        let to_the_left = (pawns & !FILE_A) >> 1;
        let to_the_right = (pawns & !FILE_E) << 1;
        self.forward(to_the_left | to_the_right)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Kind {
    pub const ALL: [Kind; 6] =
        [Kind::Pawn, Kind::Knight, Kind::Bishop, Kind::Rook, Kind::Queen, Kind::King];

    /// The squares that a piece attacks. A pawn's depend on its side: see `Side::pawn_attacks`.
    #[inline(always)]
    pub fn attacks(self, from: usize, occupied: Squares) -> Squares {
        match self {
            Kind::Pawn => NONE,
            Kind::Knight => knight_attacks(from),
            Kind::Bishop => bishop_attacks(from, occupied),
            Kind::Rook => rook_attacks(from, occupied),
            Kind::Queen => bishop_attacks(from, occupied) | rook_attacks(from, occupied),
            Kind::King => king_attacks(from),
        }
    }
}

/// The white rooks, say, are the squares that are in both White's set and the rooks' set.
#[derive(Clone, Copy)]
pub struct Position {
    sides: [Squares; 2],
    kinds: [Squares; 6],
    pub mover: Side,
    /// The half-moves since a capture or a pawn's move.
    pub clock: usize,
}

impl Position {
    pub const EMPTY: Position =
        Position { sides: [NONE; 2], kinds: [NONE; 6], mover: Side::White, clock: 0 };

    pub fn put(&mut self, side: Side, kind: Kind, square: usize) {
        self.sides[side as usize] |= only(square);
        self.kinds[kind as usize] |= only(square);
    }

    /// Takes off whatever stands on these squares.
    pub fn clear(&mut self, squares: Squares) {
        for set in &mut self.sides {
            *set &= !squares;
        }
        for set in &mut self.kinds {
            *set &= !squares;
        }
    }

    pub fn of_side(&self, side: Side) -> Squares {
        self.sides[side as usize]
    }

    pub fn of_kind(&self, kind: Kind) -> Squares {
        self.kinds[kind as usize]
    }

    pub fn pieces(&self, side: Side, kind: Kind) -> Squares {
        self.of_side(side) & self.of_kind(kind)
    }

    pub fn occupied(&self) -> Squares {
        self.of_side(Side::White) | self.of_side(Side::Black)
    }

    pub fn kind_at(&self, square: usize) -> Option<Kind> {
        if !contains(self.occupied(), square) {
            return None;
        }
        for kind in Kind::ALL {
            if contains(self.of_kind(kind), square) {
                return Some(kind);
            }
        }
        None
    }

    /// A knight attacks the square just when a knight on the square would attack it back, and so
    /// with every kind. So it is enough to look outwards from the square.
    pub fn is_attacked(&self, square: usize, by: Side) -> bool {
        let occupied = self.occupied();
        let bishops_and_queens = self.of_kind(Kind::Bishop) | self.of_kind(Kind::Queen);
        let rooks_and_queens = self.of_kind(Kind::Rook) | self.of_kind(Kind::Queen);
        let attackers = (by.other().pawn_attacks(only(square)) & self.of_kind(Kind::Pawn))
            | (knight_attacks(square) & self.of_kind(Kind::Knight))
            | (king_attacks(square) & self.of_kind(Kind::King))
            | (bishop_attacks(square, occupied) & bishops_and_queens)
            | (rook_attacks(square, occupied) & rooks_and_queens);
        attackers & self.of_side(by) != NONE
    }

    pub fn in_check(&self, side: Side) -> bool {
        let king = self.pieces(side, Kind::King);
        // `--perft` plays on after a king has been taken.
        king != NONE && self.is_attacked(first(king), side.other())
    }

    /// Insufficient material: no series of moves ends in mate if the kings have only one knight
    /// beside them, or only bishops that all stand on squares of one colour.
    pub fn is_dead(&self) -> bool {
        let pieces = self.occupied() & !self.of_kind(Kind::King);
        if pieces == self.of_kind(Kind::Bishop) {
            return pieces & DARK_SQUARES == NONE || pieces & !DARK_SQUARES == NONE;
        }
        pieces == self.of_kind(Kind::Knight) && pieces.count_ones() == 1
    }

    /// A hash of the position: the same for equal ones, and almost never for others.
    pub fn key(&self) -> u64 {
        /// Any number with well-mixed bits would do.
        const SEED: u64 = 0x2545_F491_4F6C_DD1D;
        let [pawns, knights, bishops, rooks, queens, kings] = self.kinds;
        let mut key = mix(SEED, pawns, knights);
        key = mix(key, bishops, rooks);
        key = mix(key, queens, kings);
        mix(key, self.of_side(Side::White), self.mover as u32)
    }
}

/// Stirs two numbers into a key. A multiplication carries each bit into all the higher ones, and
/// folding the product in half brings those back down.
fn mix(key: u64, low: u32, high: u32) -> u64 {
    /// 2 to the power 64, divided by the golden ratio.
    const MULTIPLIER: u128 = 0x9E37_79B9_7F4A_7C15;
    let word = u64::from(low) | (u64::from(high) << 32);
    let product = u128::from(key ^ word) * MULTIPLIER;
    (product >> 64) as u64 ^ product as u64
}
