//! `queen`, and the exercises of 5.1.11.

use super::table::Table;
use super::{EMPTY, Illegal, Move, Position, Rules, Turn, off_the_board, square, successors};
use crate::driver::Deal;
use crate::referees::chance;
use crate::referees::judge::{Judge, Style, Work};
use crate::referees::words::{Outcome, Topics};
use crate::verdict::Checked;
use common::Random;
use std::collections::HashSet;

/// The column and the rank, both from 0.
type Cell = (usize, usize);

struct Queen {
    size: usize,
    /// The squares from which the side to move loses.
    traps: Vec<Cell>,
}

fn reaches((x, y): Cell, (to_x, to_y): Cell) -> bool {
    to_x <= x
        && to_y <= y
        && (x, y) != (to_x, to_y)
        && (to_x == x || to_y == y || x - to_x == y - to_y)
}

impl Queen {
    fn new(size: usize) -> Queen {
        let mut queen = Queen { size, traps: Vec::new() };
        for cell in queen.cells() {
            if queen.traps.iter().all(|&trap| !reaches(cell, trap)) {
                queen.traps.push(cell);
            }
        }
        queen
    }

    fn cells(&self) -> Vec<Cell> {
        (0..self.size).flat_map(|x| (0..self.size).map(move |y| (x, y))).collect()
    }

    fn cell(&self, position: &Position) -> Option<Cell> {
        let at = position.cells.iter().position(|&cell| cell != EMPTY)?;
        Some((at % self.size, self.size - 1 - at / self.size))
    }

    fn allows(&self, position: &Position, to: Cell) -> bool {
        self.cell(position).map_or(to.0.max(to.1) == self.size - 1, |from| reaches(from, to))
    }

    fn winning(&self, position: &Position) -> Vec<Position> {
        let mut moves = successors(self, position);
        moves.retain(|after| self.traps.contains(&self.cell(after).unwrap()));
        moves
    }
}

impl Rules for Queen {
    fn start(&self) -> Position {
        Position { cells: vec![EMPTY; self.size * self.size], turn: Turn::Player }
    }

    fn width(&self) -> usize {
        self.size
    }

    fn pieces(&self) -> &[u8] {
        b"Q"
    }

    fn endings(&self) -> Topics {
        &["game"]
    }

    fn moves(&self, position: &Position) -> Vec<Move> {
        let step = |(x, y): Cell| {
            let mut to = self.start();
            to.cells[(self.size - 1 - y) * self.size + x] = b'Q';
            to.turn = match (position.turn, x + y) {
                (Turn::Player, 0) => Turn::Over(Outcome::PlayerWins),
                (_, 0) => Turn::Over(Outcome::ComputerWins),
                (Turn::Player, _) => Turn::Computer,
                _ => Turn::Player,
            };
            Move { parts: vec![square(x, y)], to }
        };
        // From the right, so that the book's single step left comes first.
        self.cells().into_iter().rev().filter(|&to| self.allows(position, to)).map(step).collect()
    }

    fn illegal(&self, position: &Position) -> Vec<Illegal> {
        let why = |to: Cell| match self.cell(position) {
            None if to.0.max(to.1) + 2 == self.size => tr!(
                "that is not quite the top rank or the right file",
                "это ещё не верхняя горизонталь и не правая вертикаль"
            ),
            None => tr!(
                "the queen starts on the top rank or the right file",
                "ферзя ставят на верхнюю горизонталь или правую вертикаль"
            ),
            Some(from) if from == to => tr!("the queen must move", "ферзь должен сдвинуться"),
            Some(from) if reaches(to, from) => {
                tr!("the queen never goes right or up", "ферзь не ходит вправо и вверх")
            }
            Some((x, y)) if to.0 < x && to.1 < y => tr!("that is no diagonal", "это не диагональ"),
            Some(_) => tr!(
                "the queen goes left, down or both at once",
                "ферзь ходит влево, вниз или по диагонали"
            ),
        };
        let cells = self.cells().into_iter().filter(|&to| !self.allows(position, to));
        let mut illegal: Vec<Illegal> =
            cells.map(|to| (vec![square(to.0, to.1)], why(to))).collect();
        illegal.push((vec![square(self.size, self.size - 1)], off_the_board()));
        illegal
    }

    fn choices(&self, position: &Position) -> Vec<Position> {
        Some(self.winning(position))
            .filter(|moves| !moves.is_empty())
            .unwrap_or_else(|| successors(self, position))
    }

    fn strategy(&self, _: &Position) -> String {
        tr!(
            "When it can, the computer must move to a square from which the player loses.",
            "Когда можно, компьютер должен ходить на клетку, с которой игрок проигрывает."
        )
    }

    fn events(&self, before: &Position, after: &Position) -> Vec<String> {
        Vec::from_iter((before.turn == Turn::Player).then(|| format!("{:?}", self.cell(after))))
    }

    fn advice(&self, position: &Position, _: &mut Random) -> Option<Position> {
        self.winning(position).pop()
    }
}

fn check(judge: &Judge) -> Checked {
    let queen = Queen::new(8);
    let mut table = Table::new(&queen, 200);
    table.series(16..50, &|number| judge.start(Deal::seeded(number)))?;
    table.require_seen(&[Outcome::PlayerWins, Outcome::ComputerWins])
}

pub fn game(work: &Work) -> Checked {
    work.judge(&Style::of_boards(&[""]), check)
}

/// 5.1.11/1.
pub fn any_size(work: &Work) -> Checked {
    work.judge(&Style::of_boards(&[""]), |judge| {
        for size in [8, 5, 6, 7, 9] {
            let queen = Queen::new(size);
            Table::new(&queen, 200).series(6..40, &|number| {
                let mut round = judge.start(Deal::seeded(number))?;
                if !queen.boards(&round.reply, judge.style).is_empty() {
                    judge.follow();
                    return Err(round.wrong(tr!(
                        "The first line of input is the board's size, but a board is drawn before \
                         it.",
                        "Первая строка ввода — размер доски, а доска нарисована ещё до неё."
                    )));
                }
                round.say(size)?;
                Ok(round)
            })?;
        }
        Ok(())
    })
}

/// 5.1.11/2. From e8 the computer is lost, and has 15 moves.
pub fn random_when_lost(work: &Work) -> Checked {
    work.judge(&Style::of_boards(&[""]), |judge| {
        check(judge)?;
        let queen = Queen::new(8);
        let on_e8 = successors(&queen, &queen.start())
            .into_iter()
            .find(|to| queen.cell(to) == Some((4, 7)));
        let script = [queen.start(), on_e8.unwrap()];
        let mut table = Table::new(&queen, 1);
        let (mut directions, mut distances) = (HashSet::new(), HashSet::new());
        for seed in 0..80 {
            let mut round = judge.start(Deal::seeded(seed))?;
            let game = table.play(&mut round, false, Some(&script))?;
            let (x, y) = queen.cell(&game[2]).unwrap();
            directions.insert((x < 4, y < 7));
            distances.insert((4 - x).max(7 - y));
            if directions.len() == 3 && distances.len() >= 3 {
                return chance::is_seeded(judge);
            } else if seed == 79 {
                let (directions, distances) = (directions.len(), distances.len());
                return Err(round.wrong(tr!(
                    "With no winning move, as from e8, the computer must go a random distance in \
                     a random one of three directions. In 80 games, directions: {directions}; \
                     distances: {distances}.",
                    "Когда выигрышного хода нет, как с e8, компьютер идёт на случайное расстояние \
                     в любую из трёх сторон. За 80 партий сторон: {directions}; расстояний: \
                     {distances}."
                )));
            }
        }
        Ok(())
    })
}
