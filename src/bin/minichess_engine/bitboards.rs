//! Bitboards: a set of squares is one number, with a bit for each square. `&` and `|` then work on
//! the whole board at once, and the squares that a piece attacks come ready-made from a table.
//!
//! ```text
//! 5  20 21 22 23 24
//! 4  15 16 17 18 19
//! 3  10 11 12 13 14
//! 2   5  6  7  8  9
//! 1   0  1  2  3  4
//!     a  b  c  d  e
//! ```

pub type Squares = u32;

/// The squares along one side of the board.
pub const SIZE: usize = 5;
pub const NONE: Squares = 0;
pub const ALL: Squares = 0b11111_11111_11111_11111_11111;
pub const FILE_A: Squares = 0b00001_00001_00001_00001_00001;
pub const FILE_E: Squares = 0b10000_10000_10000_10000_10000;
/// The squares of the same colour as a1.
pub const DARK_SQUARES: Squares = 0b10101_01010_10101_01010_10101;
/// Ranks 1 and 5, where pawns promote.
pub const LAST_RANKS: Squares = 0b11111_00000_00000_00000_11111;

/// The set of one square.
pub const fn only(square: usize) -> Squares {
    1 << square
}

pub const fn contains(set: Squares, square: usize) -> bool {
    set & only(square) != NONE
}

/// From 0 for the file a.
pub const fn file_of(square: usize) -> usize {
    square % SIZE
}

/// From 0 for rank 1.
pub const fn rank_of(square: usize) -> usize {
    square / SIZE
}

/// The lowest square of a set that is not empty.
pub fn first(set: Squares) -> usize {
    set.trailing_zeros() as usize
}

/// The squares of a set, from the lowest up.
pub fn squares(mut set: Squares) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == NONE {
            return None;
        }
        let square = first(set);
        // Subtracting 1 changes the lowest set bit and none above it, so this clears that bit.
        set &= set - 1;
        Some(square)
    })
}

// What the pieces attack.

pub fn knight_attacks(from: usize) -> Squares {
    KNIGHT_ATTACKS[from]
}

pub fn king_attacks(from: usize) -> Squares {
    KING_ATTACKS[from]
}

#[inline(always)]
pub fn bishop_attacks(from: usize, occupied: Squares) -> Squares {
    slide(Line::Diagonal, from, occupied) | slide(Line::AntiDiagonal, from, occupied)
}

#[inline(always)]
pub fn rook_attacks(from: usize, occupied: Squares) -> Squares {
    slide(Line::Rank, from, occupied) | slide(Line::File, from, occupied)
}

#[derive(Clone, Copy)]
enum Line {
    Diagonal,
    AntiDiagonal,
    Rank,
    File,
}

/// Kindergarten bitboards. How far a piece slides along a line depends only on which squares of
/// that line are occupied. That is one of 32 patterns, so a table can hold every answer.
#[inline(always)]
fn slide(line: Line, from: usize, occupied: Squares) -> Squares {
    let table = &SLIDES[line as usize][from];
    let whole_line = table[EMPTY_PATTERN];
    table[pattern(line, from, occupied & whole_line)]
}

/// Packs the blockers on a line into five bits. A multiplication adds up shifted copies of them,
/// and the shifts are chosen so that each blocker lands on a square of its own on rank 5.
#[inline(always)]
fn pattern(line: Line, from: usize, blockers: Squares) -> usize {
    /// Shifts by 20, 16, 12, 8 and 4, which take a1 to a5, a2 to b5, and so on.
    const FILE_A_TO_RANK_5: Squares = 0b1_0001_0001_0001_0001_0000;
    const A5: usize = 20;
    let copies = match line {
        Line::File => (blockers >> file_of(from)).wrapping_mul(FILE_A_TO_RANK_5),
        // Every blocker goes straight up its file.
        _ => blockers.wrapping_mul(FILE_A),
    };
    (copies >> A5) as usize % PATTERNS
}

// The tables. The compiler fills them, and a `const fn` may use `while` but not `for`.

/// A table has a row for every bit of a set. The compiler then sees that a square taken from a set
/// is in range, and leaves the check out.
const ROWS: usize = Squares::BITS as usize;
const PATTERNS: usize = 1 << SIZE;
const EMPTY_PATTERN: usize = 0;

static KNIGHT_ATTACKS: [Squares; ROWS] =
    step_table([(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]);
static KING_ATTACKS: [Squares; ROWS] =
    step_table([(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]);
/// By line, square and pattern. The lines are in the order of `Line`.
static SLIDES: [[[Squares; PATTERNS]; ROWS]; 4] =
    [slide_table(1, 1), slide_table(-1, 1), slide_table(1, 0), slide_table(0, 1)];

/// The square `dx` files and `dy` ranks away, unless that is off the board.
const fn step(from: usize, dx: isize, dy: isize) -> Option<usize> {
    // A step below 0 wraps round to a huge number, which is off the board too.
    let file = file_of(from).wrapping_add_signed(dx);
    let rank = rank_of(from).wrapping_add_signed(dy);
    if file < SIZE && rank < SIZE { Some(rank * SIZE + file) } else { None }
}

const fn step_table(steps: [(isize, isize); 8]) -> [Squares; ROWS] {
    let mut table = [NONE; ROWS];
    let mut from = 0;
    while from < SIZE * SIZE {
        let mut index = 0;
        while index < steps.len() {
            let (dx, dy) = steps[index];
            if let Some(to) = step(from, dx, dy) {
                table[from] |= only(to);
            }
            index += 1;
        }
        from += 1;
    }
    table
}

const fn slide_table(dx: isize, dy: isize) -> [[Squares; PATTERNS]; ROWS] {
    let mut table = [[NONE; PATTERNS]; ROWS];
    let mut from = 0;
    while from < SIZE * SIZE {
        let mut pattern = 0;
        while pattern < PATTERNS {
            table[from][pattern] = ray(from, dx, dy, pattern) | ray(from, -dx, -dy, pattern);
            pattern += 1;
        }
        from += 1;
    }
    table
}

/// The squares in one direction, up to and including the first that the pattern has as occupied.
const fn ray(from: usize, dx: isize, dy: isize, pattern: usize) -> Squares {
    let mut reached = NONE;
    let mut square = from;
    while let Some(next) = step(square, dx, dy) {
        square = next;
        reached |= only(square);
        let place_on_line = if dx == 0 { rank_of(square) } else { file_of(square) };
        if pattern & (1 << place_on_line) != 0 {
            break;
        }
    }
    reached
}
