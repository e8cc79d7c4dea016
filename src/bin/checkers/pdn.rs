//! Game files, in Portable Draughts Notation: writing one, and reading its tags and results.
//!
//! ```text
//! [White "Player"]                 tags
//! [FEN "W:Wc3:Bb6"]
//!
//! 1. c3-d4 b6-c5 {a comment}       moves
//! 2. d4:b6 (a variation)
//! 1-0                              the result
//! ```

use crate::board::Side;
use crate::fen::write_fen;
use crate::game::{Game, Outcome};
use common::tr;

/// The GameType of Russian draughts.
pub const RUSSIAN_DRAUGHTS: &str = "25";
/// What may stand on either side of the dash in a result.
const SCORES: [&str; 9] = ["0", "1", "2", "1/2", "½", "0.5", "0,5", "+", "="];
const SCORE_JOINERS: [char; 5] = ['-', ':', '–', '—', '−'];
const ONE_WORD_RESULTS: [&str; 4] = ["*", "=", "½", "1/2"];

pub fn write_pdn(game: &Game, white: &str, black: &str) -> String {
    let result = write_result(game);
    let mut text = write_tag("GameType", RUSSIAN_DRAUGHTS);
    text += &write_tag("White", white);
    text += &write_tag("Black", black);
    text += &write_tag("Result", result);
    text += &write_tag("FEN", &write_fen(&game.start));
    text += &write_moves(game);
    text += &format!("\n{result}\n");
    text
}

fn write_tag(name: &str, value: &str) -> String {
    format!("[{name} \"{value}\"]\n")
}

fn write_result(game: &Game) -> &'static str {
    match game.outcome() {
        Some(Outcome::Win(Side::White)) => "1-0",
        Some(Outcome::Win(Side::Black)) => "0-1",
        Some(Outcome::Draw(_)) => "1/2-1/2",
        None => "*",
    }
}

/// A numbered line for each move of White's and the reply to it.
fn write_moves(game: &Game) -> String {
    let mut text = String::new();
    let mut number = 1;
    let mut side = game.start.to_move;
    if side == Side::Black && !game.moves.is_empty() {
        text += "\n1...";
    }
    for step in &game.moves {
        match side {
            Side::White => text += &format!("\n{number}."),
            Side::Black => number += 1,
        }
        text += &format!(" {step}");
        side = side.opponent();
    }
    text
}

pub struct Tag {
    /// In lower case.
    pub name: String,
    pub value: String,
}

/// Reads `[Name "value"]`. The text must begin with its bracket.
pub fn parse_tag(text: &str) -> Result<Tag, String> {
    let Some((name, rest)) = text[1..].split_once('"') else {
        return Err(tr!("A tag needs a quoted value.", "У тега должно быть значение в кавычках."));
    };
    let rest = rest.strip_suffix(']').ok_or_else(unclosed_tag)?;
    let value = rest.trim_end().strip_suffix('"').ok_or_else(unclosed_tag)?;
    // Stray quotes in a value do no harm, unless the tag has run on into the next one.
    let has_stray_quote = value.replace("\\\"", "").contains('"');
    if name.contains('[') || (has_stray_quote && value.contains('[')) {
        return Err(unclosed_tag());
    }
    Ok(Tag { name: name.trim().to_lowercase(), value: value.trim().to_string() })
}

/// The FEN of a setup command, `/FEN "W:Wc3:Bb6"/`, which sets a new position among the moves.
pub fn parse_setup_command(text: &str) -> Result<&str, String> {
    let quoted = text.strip_suffix('/').and_then(|rest| rest.trim_end().strip_suffix('"'));
    match quoted.and_then(|rest| rest.split_once('"')) {
        Some((_, fen)) => Ok(fen),
        None => Err(tr!(
            "A setup command looks like /FEN \"W:Wa1,Kc3:Bh8\"/.",
            "Расстановка записывается так: /FEN \"W:Wa1,Kc3:Bh8\"/."
        )),
    }
}

fn unclosed_tag() -> String {
    tr!("The tag is not closed with \"].", "В конце тега не хватает знаков \"].")
}

pub fn is_result(word: &str) -> bool {
    match word.split_once(SCORE_JOINERS) {
        Some((white, black)) => SCORES.contains(&white) && SCORES.contains(&black),
        None => ONE_WORD_RESULTS.contains(&word),
    }
}
