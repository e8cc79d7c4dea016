//! `hexapawn`, and the exercises of 11.2.12. The referee keeps the marks that the program should.

use super::table::Table;
use super::{EMPTY, Illegal, Move, Position, Rules, Turn, off_the_board, square, successors};
use crate::driver::Deal;
use crate::referees::chance;
use crate::referees::judge::{Judge, Style, Work};
use crate::referees::words::{Outcome, Topics};
use crate::verdict::{Checked, Mark};
use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

struct Hexapawn {
    size: usize,
    marks_mirror: bool,
    /// Each position that is marked bad, and the one that the computer had moved from.
    bad: RefCell<HashMap<Vec<u8>, Vec<u8>>>,
}

impl Hexapawn {
    fn new(size: usize, marks_mirror: bool) -> Hexapawn {
        Hexapawn { size, marks_mirror, bad: RefCell::default() }
    }

    fn name(&self, at: usize) -> String {
        square(at % self.size, self.size - 1 - at / self.size)
    }

    fn can_go(&self, cells: &[u8], from: usize, to: usize) -> bool {
        let (dx, rows) =
            ((from % self.size).abs_diff(to % self.size), (from / self.size, to / self.size));
        let is_forward =
            if cells[from] == b'P' { rows.1 + 1 == rows.0 } else { rows.0 + 1 == rows.1 };
        is_forward && if cells[to] == EMPTY { dx == 0 } else { dx == 1 && cells[to] != cells[from] }
    }

    fn steps(&self, cells: &[u8], pawn: u8) -> Vec<(usize, usize)> {
        let pairs = (0..cells.len()).flat_map(|from| (0..cells.len()).map(move |to| (from, to)));
        pairs.filter(|&(from, to)| cells[from] == pawn && self.can_go(cells, from, to)).collect()
    }

    fn is_bad(&self, position: &Position) -> bool {
        self.bad.borrow().contains_key(&position.cells)
    }

    /// After a loss, marks the position after the computer's latest move that was not bad.
    fn learn(&self, game: &[Position]) {
        let mut own = game.windows(2).filter(|pair| pair[0].turn == Turn::Computer);
        let Some([before, after]) = own.rfind(|pair| !self.is_bad(&pair[1])) else { return };
        let mirror = |cells: &[u8]| {
            cells.chunks(self.size).flat_map(|row| row.iter().rev()).copied().collect()
        };
        self.bad.borrow_mut().insert(after.cells.clone(), before.cells.clone());
        if self.marks_mirror {
            self.bad.borrow_mut().insert(mirror(&after.cells), mirror(&before.cells));
        }
    }
}

impl Rules for Hexapawn {
    fn start(&self) -> Position {
        let rows =
            ["p".repeat(self.size), ".".repeat(self.size * (self.size - 2)), "P".repeat(self.size)];
        Position { cells: rows.concat().into(), turn: Turn::Player }
    }

    fn width(&self) -> usize {
        self.size
    }

    fn pieces(&self) -> &[u8] {
        b"Pp"
    }

    fn endings(&self) -> Topics {
        &["white", "game"]
    }

    fn moves(&self, position: &Position) -> Vec<Move> {
        let (pawn, other, next, win) = match position.turn {
            Turn::Player => (b'P', b'p', Turn::Computer, Outcome::PlayerWins),
            _ => (b'p', b'P', Turn::Player, Outcome::ComputerWins),
        };
        let step = |(from, to): (usize, usize)| {
            let mut cells = position.cells.clone();
            cells[to] = std::mem::replace(&mut cells[from], EMPTY);
            let has_won = [0, self.size - 1].contains(&(to / self.size))
                || self.steps(&cells, other).is_empty();
            let turn = if has_won { Turn::Over(win) } else { next };
            Move { parts: vec![self.name(from), self.name(to)], to: Position { cells, turn } }
        };
        self.steps(&position.cells, pawn).into_iter().map(step).collect()
    }

    fn illegal(&self, position: &Position) -> Vec<Illegal> {
        let cells = &position.cells;
        let mut illegal =
            vec![(vec![self.name(cells.len() - 1), square(self.size, 1)], off_the_board())];
        for (from, to) in
            (0..cells.len()).flat_map(|from| (0..cells.len()).map(move |to| (from, to)))
        {
            let is_next_rank = to / self.size + 1 == from / self.size;
            let why = match (cells[from], (from % self.size).abs_diff(to % self.size)) {
                (b'p', _) if self.can_go(cells, from, to) => {
                    tr!("the pawn is not the player's", "это чужая пешка")
                }
                (b'P', _) if self.can_go(cells, from, to) => continue,
                (b'P', 0) if is_next_rank => {
                    tr!("a pawn does not capture straight ahead", "прямо пешка не бьёт")
                }
                (b'P', 1) if is_next_rank => {
                    tr!("a pawn goes aslant only to capture", "наискосок пешка только бьёт")
                }
                (b'P', _) if is_next_rank && cells[to] == b'p' => tr!(
                    "a pawn captures only on the next file",
                    "пешка бьёт только на соседней вертикали"
                ),
                (b'P', 0) => {
                    tr!("a pawn goes one square forward", "пешка ходит на одну клетку вперёд")
                }
                _ => continue,
            };
            illegal.push((vec![self.name(from), self.name(to)], why));
        }
        illegal
    }

    fn choices(&self, position: &Position) -> Vec<Position> {
        let (bad, good): (Vec<Position>, Vec<Position>) =
            successors(self, position).into_iter().partition(|after| self.is_bad(after));
        if good.is_empty() { bad } else { good }
    }

    fn strategy(&self, _: &Position) -> String {
        let mirror = if self.marks_mirror {
            tr!(", and its mirror image", " и её зеркальное отражение")
        } else {
            String::new()
        };
        tr!(
            "After a loss the computer marks as bad the position after its latest move that was \
             not bad{mirror}. It must avoid marked positions while it has another move.",
            "Проиграв, компьютер отмечает как плохую позицию после своего последнего неплохого \
             хода{mirror}. Пока есть другой ход, в отмеченные позиции он не идёт."
        )
    }

    fn objection(&self, before: &Position, after: &Position) -> Option<Mark> {
        if self.choices(before).contains(after) {
            return None;
        }
        // A program that marks moves, not positions, may come to a marked one by another way.
        let is_same_move = self.bad.borrow()[&after.cells] == before.cells;
        let objection = Mark::wrong(self.strategy(before));
        let question = tr!(
            "Do you accept marking moves in place of positions?",
            "Можно ли отмечать ходы вместо позиций?"
        );
        Some(if is_same_move || self.marks_mirror {
            objection
        } else {
            objection.in_doubt(question)
        })
    }

    fn events(&self, _: &Position, _: &Position) -> Vec<String> {
        Vec::new()
    }
}

/// Plays many games in one run. A game that the player has won is tried again at once.
fn lessons(
    judge: &Judge,
    rules: &Hexapawn,
    table: &mut Table,
    deal: Deal,
    games: usize,
) -> Checked {
    rules.bad.borrow_mut().clear();
    let mut round = judge.start(deal)?;
    let mut won: Option<Vec<Position>> = None;
    for number in 0..games {
        let game = table.play(&mut round, number % 8 == 7, won.as_deref())?;
        let Turn::Over(outcome) = game[game.len() - 1].turn else {
            unreachable!("pawns only go forward")
        };
        round.tells(rules.endings(), outcome, &round.reply.clone(), String::new());
        if outcome == Outcome::PlayerWins {
            rules.learn(&game);
        }
        won = Some(game).filter(|_| outcome == Outcome::PlayerWins);
        if round.has_ended() {
            return Err(round.wrong(tr!(
                "After a game the program must offer another, or it can never use what it has \
                 learned.",
                "После партии программа должна предложить следующую, иначе выученное ей не \
                 пригодится."
            )));
        }
        round.play_again()?;
    }
    Ok(())
}

fn check(
    work: &Work,
    size: usize,
    marks_mirror: bool,
    more: impl Fn(&Judge) -> Checked,
) -> Checked {
    work.judge(&Style::of_boards(&["", " ", "-", "\n"]), |judge| {
        let round = judge.start(Deal::seeded(0))?;
        if size == 4 && !Hexapawn::new(3, false).boards(&round.reply, judge.style).is_empty() {
            judge.follow();
            return Err(round.wrong(tr!("The board must be 4x4.", "Доска должна быть 4x4.")));
        }
        // Most lessons come early, and their order decides whether the computer is ever left with
        // bad moves only. So there are many short runs, and one table, so that no two are alike.
        let rules = Hexapawn::new(size, marks_mirror);
        let mut table = Table::new(&rules, 1);
        for seed in 0..24 {
            let games = if seed == 0 { 120 } else { 24 };
            lessons(judge, &rules, &mut table, Deal::seeded(seed), games)?;
        }
        more(judge)
    })
}

pub fn game(work: &Work) -> Checked {
    check(work, 3, false, |_| Ok(()))
}

/// 11.2.12/1.
pub fn mirror(work: &Work) -> Checked {
    check(work, 3, true, |_| Ok(()))
}

/// 11.2.12/2.
pub fn larger(work: &Work) -> Checked {
    check(work, 4, false, |_| Ok(()))
}

/// 11.2.12/3. After a1-a2 the computer has three moves.
pub fn random_choice(work: &Work) -> Checked {
    check(work, 3, false, |judge| {
        let rules = Hexapawn::new(3, false);
        let script = [rules.start(), successors(&rules, &rules.start()).remove(0)];
        let mut table = Table::new(&rules, 1);
        let mut replies = HashSet::new();
        for seed in 0..40 {
            let mut round = judge.start(Deal::seeded(seed))?;
            replies.insert(table.play(&mut round, false, Some(&script))?.remove(2));
            if replies.len() == 3 && seed > 1 {
                break;
            } else if seed == 39 {
                return Err(round.wrong(tr!(
                    "The computer must choose at random among the moves not marked bad. After \
                     a1a2 it has three, and in 40 runs it played {} of them.",
                    "Компьютер выбирает случайно среди неплохих ходов. После a1a2 их три, а за 40 \
                     запусков он сыграл только {}.",
                    replies.len()
                )));
            }
        }
        chance::is_seeded(judge)
    })
}
