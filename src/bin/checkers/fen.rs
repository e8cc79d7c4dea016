//! Positions as text, in the FEN of game files.
//!
//! `W:Wa1,Kc3:Bh8` is White to move, with a man on a1 and a king on c3 against a black man on h8.

use crate::board::{Kind, Piece, Position, SIDES, Side};
use crate::notation::parse_square;
use common::{Square, latin, tr};

pub const START: &str = "W:W21-32:B1-12";
const MAX_PIECES: u32 = 12;

fn letter(side: Side) -> char {
    match side {
        Side::White => 'W',
        Side::Black => 'B',
    }
}

pub fn write_fen(position: &Position) -> String {
    let to_move = letter(position.to_move);
    let white = write_pieces(position, Side::White);
    let black = write_pieces(position, Side::Black);
    format!("{to_move}:W{white}:B{black}")
}

fn write_pieces(position: &Position, side: Side) -> String {
    let mut items = Vec::new();
    for square in position.pieces(side) {
        match position.kind_on(square) {
            Kind::Man => items.push(square.to_string()),
            Kind::King => items.push(format!("K{square}")),
        }
    }
    items.join(",")
}

/// A position as a game file gives it.
#[derive(Clone, Copy)]
pub struct Setup {
    pub position: Position,
    /// Not so after a FEN that begins with `?`. Then `position.to_move` means nothing.
    pub is_side_known: bool,
}

pub fn write_setup(setup: &Setup) -> String {
    let fen = write_fen(&setup.position);
    if setup.is_side_known { fen } else { format!("?{}", &fen[1..]) }
}

/// A position to play from, which must say whose move it is.
pub fn parse_fen(text: &str) -> Result<Position, String> {
    let setup = parse_setup(text)?;
    if !setup.is_side_known {
        return Err(tr!(
            "Say whose move it is: put W or B in place of the ?.",
            "Укажите, чей ход: замените ? на W или B."
        ));
    }
    Ok(setup.position)
}

pub fn parse_setup(text: &str) -> Result<Setup, String> {
    let text = bare_fen(text)?;
    // Online play adds move counters, which begin with h and f.
    let fields: Vec<&str> =
        text.split(':').filter(|field| !field.starts_with(['h', 'f'])).collect();
    let [to_move, first, second] = fields[..] else { return Err(wrong_form()) };
    let mut position = match to_move {
        "w" | "?" => Position::empty(Side::White),
        "b" => Position::empty(Side::Black),
        _ => return Err(wrong_form()),
    };
    for side in SIDES {
        // Either side's list may come first.
        let prefix = letter(side).to_ascii_lowercase();
        let Some(list) = first.strip_prefix(prefix).or(second.strip_prefix(prefix)) else {
            return Err(wrong_form());
        };
        for item in list.split(',').filter(|item| !item.is_empty()) {
            add_item(&mut position, side, item)?;
        }
    }
    Ok(Setup { position, is_side_known: to_move != "?" })
}

fn wrong_form() -> String {
    tr!("A position looks like W:Wa1,Kc3:Bh8.", "Позиция записывается так: W:Wa1,Kc3:Bh8.")
}

/// The position alone, in lower case. It may have been copied with its tag: `[FEN "W:Wa1:Bh8."]`.
fn bare_fen(text: &str) -> Result<String, String> {
    let mut text = latin(text)?;
    text.retain(|c| !c.is_whitespace() && c != '"');
    let inside = text.trim_start_matches("[fen").trim_end_matches(']');
    Ok(inside.trim_end_matches('.').to_string())
}

/// Adds the pieces of one item of a list: `a1`, `kc3` or `21-32`.
fn add_item(position: &mut Position, side: Side, item: &str) -> Result<(), String> {
    let kind = if item.starts_with('k') { Kind::King } else { Kind::Man };
    let place = item.strip_prefix('k').unwrap_or(item);
    let names = expand_range(place).unwrap_or(vec![place.to_string()]);
    for name in names {
        add_piece(position, parse_square(&name)?, Piece { side, kind })?;
    }
    Ok(())
}

/// The numbers of a range such as `21-32`, or `None` if the text is no range.
fn expand_range(text: &str) -> Option<Vec<String>> {
    let (first, last) = text.split_once('-')?;
    let first: u8 = first.parse().ok()?;
    let last: u8 = last.parse().ok()?;
    if first > last {
        return None;
    }
    Some((first..=last).map(|number| number.to_string()).collect())
}

fn add_piece(position: &mut Position, square: Square, piece: Piece) -> Result<(), String> {
    if position.occupied().contains(square) {
        return Err(tr!("There are two pieces on {square}.", "На {square} стоят сразу две шашки."));
    }
    if piece.kind == Kind::Man && piece.side.is_crowned_on(square) {
        return Err(tr!(
            "The man on {square} would be a king.",
            "Шашка на {square} должна быть дамкой."
        ));
    }
    if position.pieces(piece.side).len() == MAX_PIECES {
        return Err(tr!(
            "A side has more than {MAX_PIECES} pieces.",
            "У одной из сторон больше {MAX_PIECES} шашек."
        ));
    }
    position.put(square, piece);
    Ok(())
}
