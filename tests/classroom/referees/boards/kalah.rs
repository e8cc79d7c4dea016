//! `kalah`, and the exercises of 10.1.16.

use super::search::{self, Depths, best_of};
use super::table::Table;
use super::{Illegal, Move, Position, Rules, Turn, by_count, successors};
use crate::driver::Deal;
use crate::reading::{grids::Grid, numbers};
use crate::referees::judge::{Judge, Style, Work};
use crate::referees::puzzle;
use crate::referees::words::{Outcome, Topics};
use crate::verdict::{Checked, Mark};
use common::Random;

const DEPTH: u32 = 2;
/// The player's pits are 0 to 5 and the computer's 7 to 12, each row followed by its store.
type Pits = [u8; 14];
const STORES: [usize; 2] = [6, 13];

/// The ways to lay a board out in lines: which pit each of a line's numbers is.
const LAYOUTS: [&[&[usize]]; 7] = [
    &[&[12, 11, 10, 9, 8, 7], &[13, 6], &[0, 1, 2, 3, 4, 5]],
    &[&[13, 12, 11, 10, 9, 8, 7], &[0, 1, 2, 3, 4, 5, 6]],
    &[&[12, 11, 10, 9, 8, 7, 13], &[0, 1, 2, 3, 4, 5, 6]],
    &[&[12, 11, 10, 9, 8, 7], &[13], &[6], &[0, 1, 2, 3, 4, 5]],
    &[&[13], &[12, 11, 10, 9, 8, 7], &[0, 1, 2, 3, 4, 5], &[6]],
    &[&[12, 11, 10, 9, 8, 7], &[0, 1, 2, 3, 4, 5], &[13, 6]],
    &[&[12, 11, 10, 9, 8, 7], &[13], &[0, 1, 2, 3, 4, 5], &[6]],
];

/// Sows a pit, and tells whose turn it then is.
fn sow(pits: &mut Pits, from: usize) -> Turn {
    let side = from / 7;
    let (mut stones, mut at) = (std::mem::take(&mut pits[from]), from);
    while stones > 0 {
        at = (at + 1) % 14;
        if at != STORES[1 - side] {
            pits[at] += 1;
            stones -= 1;
        }
    }
    if at / 7 == side && at != STORES[side] && pits[at] == 1 && pits[12 - at] > 0 {
        pits[STORES[side]] += std::mem::take(&mut pits[at]) + std::mem::take(&mut pits[12 - at]);
    }
    if pits[..6] == [0; 6] || pits[7..13] == [0; 6] {
        for pit in (0..6).chain(7..13) {
            pits[STORES[pit / 7]] += std::mem::take(&mut pits[pit]);
        }
        return by_count(pits[6].into(), pits[13].into());
    }
    if (side == 0) == (at == STORES[side]) { Turn::Player } else { Turn::Computer }
}

fn playable(pits: Pits, turn: Turn) -> impl Iterator<Item = usize> {
    (if turn == Turn::Player { 0..6 } else { 7..13 }).filter(move |&pit| pits[pit] > 0)
}

/// The computer's store less the player's, after so many more moves.
fn minimax(pits: Pits, turn: Turn, depth: u32) -> i32 {
    if depth == 0 || matches!(turn, Turn::Over(_)) {
        return i32::from(pits[13]) - i32::from(pits[6]);
    }
    let scores = playable(pits, turn).map(|pit| {
        let mut after = pits;
        let turn = sow(&mut after, pit);
        minimax(after, turn, depth - 1)
    });
    if turn == Turn::Player { scores.min() } else { scores.max() }.unwrap()
}

/// The board that these lines of numbers show, if they have this layout.
fn laid_out(rows: &[Vec<i64>], layout: &[&[usize]]) -> Option<Grid> {
    let mut board = vec!['\0'; 14];
    for (pits, row) in layout.iter().zip(rows) {
        if pits.len() != row.len() {
            return None;
        }
        for (&pit, &stones) in pits.iter().zip(row) {
            board[pit] = char::from(u8::try_from(stones).ok()?);
        }
    }
    // The lines that number the pits may pass for rows. So a board whose stones do not add up is
    // taken for one only in the book's layout, and only if it has no such line.
    let headings = rows
        .iter()
        .filter(|row| **row == [1, 2, 3, 4, 5, 6] || **row == [6, 5, 4, 3, 2, 1])
        .count();
    let adds_up = rows.concat().iter().sum::<i64>() == 72;
    ((adds_up && headings < 2) || (layout == LAYOUTS[0] && headings == 0)).then_some(board)
}

fn pits_of(position: &Position) -> Pits {
    position.cells[..].try_into().unwrap()
}

struct Kalah {
    /// `None` if the computer may choose freely.
    depths: Option<Depths>,
}

impl Kalah {
    fn best(&self, position: &Position, depth: u32) -> Vec<Position> {
        let sign = if position.turn == Turn::Player { -1 } else { 1 };
        let scored = |after: Position| (sign * minimax(pits_of(&after), after.turn, depth), after);
        best_of(successors(self, position).into_iter().map(scored).collect())
    }
}

impl Rules for Kalah {
    fn start(&self) -> Position {
        Position { cells: [[6, 6, 6, 6, 6, 6, 0]; 2].concat(), turn: Turn::Player }
    }

    fn width(&self) -> usize {
        6
    }

    fn pieces(&self) -> &[u8] {
        &[]
    }

    fn endings(&self) -> Topics {
        &["game"]
    }

    fn known_signs(&self) -> Vec<(char, u8)> {
        (0..=u8::MAX).map(|stones| (char::from(stones), stones)).collect()
    }

    fn boards(&self, text: &str, _: Style) -> Vec<Grid> {
        let mut lines: Vec<Vec<i64>> = text.lines().map(numbers::whole).collect();
        lines.retain(|line| !line.is_empty());
        let read = |layout: &&[&[usize]]| {
            let (mut boards, mut rest) = (Vec::new(), &lines[..]);
            while rest.len() >= layout.len() {
                let board = laid_out(&rest[..layout.len()], layout);
                rest = &rest[if board.is_some() { layout.len() } else { 1 }..];
                boards.extend(board);
            }
            boards
        };
        LAYOUTS.iter().map(read).find(|boards| !boards.is_empty()).unwrap_or_default()
    }

    fn draw(&self, position: &Position) -> String {
        let row = |pits: &[usize]| {
            pits.iter().map(|&pit| format!("{:3}", position.cells[pit])).collect::<String>()
        };
        format!(
            "   {}\n{}{:18}{}\n   {}",
            row(LAYOUTS[0][0]),
            row(&[13]),
            "",
            row(&[6]),
            row(LAYOUTS[0][2])
        )
    }

    fn moves(&self, position: &Position) -> Vec<Move> {
        let step = |pit: usize| {
            let mut pits = pits_of(position);
            let turn = sow(&mut pits, pit);
            Move {
                parts: vec![(pit % 7 + 1).to_string()],
                to: Position { cells: pits.into(), turn },
            }
        };
        playable(pits_of(position), position.turn).map(step).collect()
    }

    fn illegal(&self, position: &Position) -> Vec<Illegal> {
        let outside = ["0", "7", "8"]
            .map(|pit| (vec![pit.into()], tr!("there is no such pit", "такой лунки нет")));
        let empty = (0..6).filter(|&pit| position.cells[pit] == 0);
        empty
            .map(|pit| (vec![(pit + 1).to_string()], tr!("the pit is empty", "лунка пуста")))
            .chain(outside)
            .collect()
    }

    fn choices(&self, position: &Position) -> Vec<Position> {
        match &self.depths {
            Some(depths) => depths.choices(|depth| self.best(position, depth)),
            None => successors(self, position),
        }
    }

    fn strategy(&self, _: &Position) -> String {
        let score = tr!("The score is the difference of the stores.", "Оценка — разность калахов.");
        self.depths
            .as_ref()
            .map_or(String::new(), |depths| format!("{} {score}", depths.strategy()))
    }

    fn objection(&self, before: &Position, after: &Position) -> Option<Mark> {
        let is_best = self.depths.as_ref()?.explain(after, |depth| self.best(before, depth));
        (!is_best).then(|| Mark::wrong(self.strategy(before)))
    }

    fn events(&self, before: &Position, after: &Position) -> Vec<String> {
        let side = usize::from(before.turn == Turn::Computer);
        let sown = playable(pits_of(before), before.turn).find(|&pit| {
            let mut pits = pits_of(before);
            sow(&mut pits, pit);
            pits == pits_of(after)
        });
        let laps = before.cells[sown.unwrap()] >= 13;
        let captures = after.cells[STORES[side]] > before.cells[STORES[side]] + 1;
        let (again, ends) = (after.turn == before.turn, matches!(after.turn, Turn::Over(_)));
        vec![format!("{side} {laps} {captures} {again} {ends}")]
    }

    fn advice(&self, position: &Position, random: &mut Random) -> Option<Position> {
        Some(random.pick(&self.best(position, DEPTH + 1)))
    }
}

fn searching() -> Kalah {
    Kalah { depths: Some(Depths::new(DEPTH)) }
}

fn check(judge: &Judge) -> Checked {
    let rules = searching();
    let mut table = Table::new(&rules, 160);
    table.series(10..24, &|number| judge.start(Deal::seeded(number)))?;
    table.require_seen(&[Outcome::PlayerWins, Outcome::ComputerWins])
}

pub fn game(work: &Work) -> Checked {
    search::is_deep_enough(
        search::lowered(work, &Style::PLAIN, DEPTH, &Kalah { depths: None }, check)?,
        10..=12,
    )
}

/// 10.1.16/1.
pub fn two_searches(work: &Work) -> Checked {
    let names_both = |judge: &Judge| {
        check(judge)?;
        let rules = searching();
        let mut round = judge.start(Deal::seeded(0))?;
        // After pit 3 it is the computer's turn.
        let after = successors(&rules, &rules.start()).remove(2);
        let reply = round.say(3)?;
        let is_prose = |line: &&str| line.contains(char::is_alphabetic);
        let named: Vec<i64> = reply.lines().filter(is_prose).flat_map(numbers::whole).collect();
        let choices = rules.choices(&after);
        let mut pits = rules.moves(&after).into_iter().filter(|step| choices.contains(&step.to));
        if pits.any(|step| numbers::has_all(&named, &[step.parts[0].parse().unwrap(); 2])) {
            return Ok(());
        }
        Err(round.wrong(tr!(
            "Before each of its moves the computer must print two pits, found with and without \
             pruning. They are always the same.",
            "Перед каждым своим ходом компьютер печатает две лунки: найденную с отсечениями и \
             без. Они всегда совпадают."
        )))
    };
    search::lowered(work, &Style::PLAIN, DEPTH, &Kalah { depths: None }, names_both).map(drop)
}

/// 10.1.16/2.
pub fn plays_itself(work: &Work) -> Checked {
    let watch =
        |judge: &Judge| Table::new(&searching(), 1).watch(&puzzle::by_itself(judge)?).map(drop);
    search::lowered(work, &Style::PLAIN, DEPTH, &Kalah { depths: None }, watch).map(drop)
}
