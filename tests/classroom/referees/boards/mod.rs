//! The games of two sides on a board. Each gives its [`Rules`], and `table.rs` plays by them.

mod chess;
pub mod hexapawn;
pub mod kalah;
mod legend;
pub mod minichess;
mod planning;
pub mod queen;
pub mod reversi;
mod search;
mod table;
pub mod tictactoe;

use super::judge::Style;
use super::words::{Outcome, Topics};
use crate::reading::grids::{self, Grid};
use crate::verdict::Mark;
use common::Random;

const EMPTY: u8 = b'.';

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Turn {
    Player,
    Computer,
    Over(Outcome),
    /// The book does not say what happens here, so the game is left.
    Unruled,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Position {
    /// Row after row, as the book draws them.
    cells: Vec<u8>,
    turn: Turn,
}

struct Move {
    /// What is typed for it, part by part.
    parts: Vec<String>,
    to: Position,
}

/// What must not be accepted as a move, and why.
type Illegal = (Vec<String>, String);

trait Rules {
    fn start(&self) -> Position;
    fn width(&self) -> usize;
    /// Every kind of piece, as `cells` has it.
    fn pieces(&self) -> &[u8];
    fn endings(&self) -> Topics;
    /// Those of the side whose turn it is.
    fn moves(&self, position: &Position) -> Vec<Move>;
    fn illegal(&self, position: &Position) -> Vec<Illegal>;
    /// The moves that the task allows the computer, the book's own first.
    fn choices(&self, position: &Position) -> Vec<Position>;
    /// How the computer must choose here, in words.
    fn strategy(&self, position: &Position) -> String;
    /// What is worth seeing in a move. Games are planned to show each such thing once.
    fn events(&self, before: &Position, after: &Position) -> Vec<String>;

    /// What can be said against a legal move of the computer's.
    fn objection(&self, before: &Position, after: &Position) -> Option<Mark> {
        (!self.choices(before).contains(after)).then(|| Mark::wrong(self.strategy(before)))
    }

    /// A strong move for the player, where random ones would never win.
    fn advice(&self, _position: &Position, _random: &mut Random) -> Option<Position> {
        None
    }

    /// Signs whose meaning need not be learned.
    fn known_signs(&self) -> Vec<(char, u8)> {
        Vec::new()
    }

    fn boards(&self, text: &str, style: Style) -> Vec<Grid> {
        let width = self.width();
        let mut boards = grids::find(text, width, width);
        if style.is_upside_down {
            boards = boards
                .iter()
                .map(|board| board.rchunks(width).flatten().copied().collect())
                .collect();
        }
        boards
    }

    fn draw(&self, position: &Position) -> String {
        grids::draw(position.cells.iter().map(|&cell| char::from(cell)), self.width())
    }
}

/// `a1` for column 0 and row 0, whichever end the rows are counted from.
fn square(x: usize, y: usize) -> String {
    common::Square { x, y }.to_string()
}

fn off_the_board() -> String {
    tr!("there is no such square", "такой клетки нет")
}

fn taken() -> String {
    tr!("the cell is taken", "клетка занята")
}

fn successors(rules: &dyn Rules, position: &Position) -> Vec<Position> {
    rules.moves(position).into_iter().map(|step| step.to).collect()
}

/// The side with more wins.
fn by_count(player: usize, computer: usize) -> Turn {
    Turn::Over(match player.cmp(&computer) {
        std::cmp::Ordering::Greater => Outcome::PlayerWins,
        std::cmp::Ordering::Less => Outcome::ComputerWins,
        std::cmp::Ordering::Equal => Outcome::Draw,
    })
}
