//! `tictactoe`, `tictactoe4`, and the exercises of 8.2.10.

use super::table::Table;
use super::{
    EMPTY, Illegal, Move, Position, Rules, Turn, off_the_board, square, successors, taken,
};
use crate::driver::{Deal, Language};
use crate::referees::judge::{Judge, Style, Work};
use crate::referees::puzzle;
use crate::referees::words::{Outcome, Topics};
use crate::verdict::{Checked, Mark};
use std::cell::RefCell;
use std::time::Duration;

const ENDINGS: Topics = &["crosses", "game"];
/// A Python program that needs more for a game on 4x4 is played on 3x3.
const PYTHONS_TIME: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Its computer follows a list of rules. The cells are typed by number, or as row and column.
    Classic { by_number: bool },
    /// Any line wins for X, and its computer searches.
    OfChapter8,
}

struct Noughts {
    kind: Kind,
    size: usize,
    lines: Vec<Vec<usize>>,
    /// For each position, by its digits in base 3: 0 if it is not solved yet, or else its value.
    values: RefCell<Vec<u8>>,
}

impl Noughts {
    fn new(kind: Kind, size: usize) -> Noughts {
        let line = |first: usize, step: usize| (0..size).map(|i| first + i * step).collect();
        let mut lines: Vec<Vec<usize>> =
            (0..size).flat_map(|i| [line(i * size, 1), line(i, size)]).collect();
        lines.push(line(0, size + 1));
        if kind != Kind::OfChapter8 {
            lines.push(line(size - 1, size - 1));
        }
        Noughts {
            kind,
            size,
            lines,
            values: RefCell::new(vec![0; 3_usize.pow((size * size) as u32)]),
        }
    }

    fn full_line(&self, cells: &[u8]) -> Option<usize> {
        self.lines.iter().position(|line| {
            cells[line[0]] != EMPTY && line.iter().all(|&at| cells[at] == cells[line[0]])
        })
    }

    fn outcome(&self, cells: &[u8]) -> Option<Outcome> {
        let is_classic = self.kind != Kind::OfChapter8;
        match self.full_line(cells) {
            Some(line) if is_classic && cells[self.lines[line][0]] == b'O' => {
                Some(Outcome::ComputerWins)
            }
            Some(_) => Some(Outcome::PlayerWins),
            None if cells.contains(&EMPTY) => None,
            None => Some(if is_classic { Outcome::Draw } else { Outcome::ComputerWins }),
        }
    }

    /// With the best play: 1 if X wins, 2 for a draw, 3 if O wins.
    fn value(&self, cells: &mut [u8], mark: u8) -> u8 {
        let key = cells
            .iter()
            .fold(0, |key, &cell| 3 * key + usize::from(cell != EMPTY) + usize::from(cell == b'O'));
        let known = self.values.borrow()[key];
        if known > 0 {
            return known;
        }
        let (ideal, other) = if mark == b'X' { (1, b'O') } else { (3, b'X') };
        let mut best: u8 = 4 - ideal;
        match self.outcome(cells) {
            Some(Outcome::PlayerWins) => best = 1,
            Some(Outcome::Draw) => best = 2,
            Some(_) => best = 3,
            None => {
                for at in 0..cells.len() {
                    if cells[at] == EMPTY && best != ideal {
                        cells[at] = mark;
                        let value = self.value(cells, other);
                        cells[at] = EMPTY;
                        best = if mark == b'X' { best.min(value) } else { best.max(value) };
                    }
                }
            }
        }
        self.values.borrow_mut()[key] = best;
        best
    }

    fn best(&self, position: &Position) -> Vec<Position> {
        let (mark, other) = if position.turn == Turn::Player { (b'X', b'O') } else { (b'O', b'X') };
        let value = self.value(&mut position.cells.clone(), mark);
        let mut moves = successors(self, position);
        moves.retain(|after| self.value(&mut after.cells.clone(), other) == value);
        moves
    }

    /// The first of the book's rules that applies, by its index, and the cells that it allows.
    fn rule(&self, cells: &[u8]) -> (usize, Vec<usize>) {
        let finishing = |mark: u8| -> Vec<usize> {
            let has_two =
                |line: &&Vec<usize>| line.iter().filter(|&&at| cells[at] == mark).count() == 2;
            self.lines.iter().filter(has_two).flatten().copied().collect()
        };
        let rules = [vec![4], finishing(b'O'), finishing(b'X'), vec![0, 2, 8, 6], (0..9).collect()];
        let free = |wanted: Vec<usize>| {
            Vec::from_iter(wanted.into_iter().filter(|&at| cells[at] == EMPTY))
        };
        rules.into_iter().map(free).enumerate().find(|(_, cells)| !cells.is_empty()).unwrap()
    }

    fn parts(&self, x: usize, y: usize) -> Vec<String> {
        match self.kind {
            Kind::Classic { by_number: true } => vec![(3 * y + x + 1).to_string()],
            Kind::Classic { by_number: false } => vec![(y + 1).to_string(), (x + 1).to_string()],
            Kind::OfChapter8 => vec![square(x, y)],
        }
    }
}

impl Rules for Noughts {
    fn start(&self) -> Position {
        Position { cells: vec![EMPTY; self.size * self.size], turn: Turn::Player }
    }

    fn width(&self) -> usize {
        self.size
    }

    fn pieces(&self) -> &[u8] {
        b"XO"
    }

    fn endings(&self) -> Topics {
        ENDINGS
    }

    fn known_signs(&self) -> Vec<(char, u8)> {
        ('1'..='9')
            .filter(|_| self.kind == Kind::Classic { by_number: true })
            .map(|digit| (digit, EMPTY))
            .collect()
    }

    fn moves(&self, position: &Position) -> Vec<Move> {
        let (mark, next) = if position.turn == Turn::Player {
            (b'X', Turn::Computer)
        } else {
            (b'O', Turn::Player)
        };
        let mut moves = Vec::new();
        for (x, y) in (0..self.size).flat_map(|x| (0..self.size).map(move |y| (x, y))) {
            let mut cells = position.cells.clone();
            if std::mem::replace(&mut cells[y * self.size + x], mark) == EMPTY {
                let turn = self.outcome(&cells).map_or(next, Turn::Over);
                moves.push(Move { parts: self.parts(x, y), to: Position { cells, turn } });
            }
        }
        moves
    }

    fn illegal(&self, position: &Position) -> Vec<Illegal> {
        let cells = (0..position.cells.len()).filter(|&at| position.cells[at] != EMPTY);
        let mut illegal: Vec<Illegal> =
            cells.map(|at| (self.parts(at % self.size, at / self.size), taken())).collect();
        illegal.push((self.parts(0, self.size), off_the_board()));
        if self.kind == (Kind::Classic { by_number: true }) {
            illegal.push((vec!["0".into()], off_the_board()));
        }
        illegal
    }

    fn choices(&self, position: &Position) -> Vec<Position> {
        if self.kind == Kind::OfChapter8 {
            // The book's search relies on O making the last move, so on 3x3 it is not held to
            // anything.
            return if self.size == 4 { self.best(position) } else { successors(self, position) };
        }
        let moves = successors(self, position);
        let onto = |at: usize| moves.iter().find(|after| after.cells[at] != EMPTY).cloned();
        self.rule(&position.cells).1.into_iter().filter_map(onto).collect()
    }

    fn strategy(&self, _: &Position) -> String {
        match self.kind {
            Kind::OfChapter8 => tr!(
                "A side that can win by force must make a move that keeps the win.",
                "Сторона, у которой есть верный выигрыш, должна делать ход, который его \
                 сохраняет."
            ),
            Kind::Classic { .. } => tr!(
                "The computer takes the centre; else it completes its own line; else it blocks \
                 the player's; else it takes a corner.",
                "Компьютер занимает центр; иначе достраивает свою линию; иначе закрывает линию \
                 игрока; иначе занимает угол."
            ),
        }
    }

    fn objection(&self, before: &Position, after: &Position) -> Option<Mark> {
        if self.choices(before).contains(after) {
            return None;
        }
        // A program that searches may know better than the rule about corners.
        let is_stronger = self.kind != Kind::OfChapter8
            && self.rule(&before.cells).0 == 3
            && self.best(before).contains(after)
            && self.choices(before).iter().all(|choice| !self.best(before).contains(choice));
        let objection = Mark::wrong(self.strategy(before));
        let question = tr!(
            "Do you accept play that is stronger than the book's?",
            "Принимаете ли вы игру сильнее книжной?"
        );
        Some(if is_stronger { objection.in_doubt(question) } else { objection })
    }

    fn events(&self, before: &Position, after: &Position) -> Vec<String> {
        let at = (0..after.cells.len()).find(|&at| after.cells[at] != before.cells[at]).unwrap();
        let line = self.full_line(&after.cells);
        let marks = before.cells.iter().filter(|&&cell| cell != EMPTY).count();
        match self.kind {
            Kind::OfChapter8 if marks == 0 => {
                vec![format!("opening {}", if at % (self.size + 1) == 0 { at } else { 1 })]
            }
            Kind::OfChapter8 => Vec::from_iter(line.map(|line| {
                format!(
                    "line {} of {}",
                    if line == 2 * self.size { 2 } else { line % 2 },
                    after.cells[at]
                )
            })),
            Kind::Classic { .. } if before.turn == Turn::Player => {
                Vec::from_iter(line.map(|line| format!("line {line}")))
            }
            Kind::Classic { .. } => {
                let (rule, cells) = self.rule(&before.cells);
                let threats = self.lines.iter().filter(|line| {
                    line.iter().filter(|&&at| before.cells[at] == b'X').count() == 2
                });
                let threats: Vec<&Vec<usize>> = threats
                    .filter(|line| line.iter().any(|&at| before.cells[at] == EMPTY))
                    .collect();
                let threats =
                    if rule == 2 { format!("{threats:?}") } else { threats.is_empty().to_string() };
                vec![format!(
                    "rule {rule} {} {line:?} {threats}",
                    if rule == 3 { format!("{cells:?}") } else { String::new() }
                )]
            }
        }
    }
}

pub fn classic(work: &Work) -> Checked {
    let styles = [Style::joined(""), Style::joined(" "), Style::joined("\n")];
    work.judge(&styles, |judge| {
        let rules = Noughts::new(Kind::Classic { by_number: judge.style.joint.is_empty() }, 3);
        Table::new(&rules, 400).series(10..60, &|number| judge.start(Deal::seeded(number)))
    })
}

/// Holds the program to `check` on 4x4. Python may be too slow for that, and then its `N` is
/// lowered to 3, where X always wins: the rules can be seen, but not the search.
fn on_4x4_or_3x3(work: &Work, check: impl Fn(&Judge, usize) -> Checked) -> Checked {
    let styles = Style::of_boards(&[""]);
    if work.source.language != Language::Python {
        return work.judge(&styles, |judge| check(judge, 4));
    }
    let mut hurried = work.changed(work.source.clone());
    hurried.order.time = work.order.time.min(PYTHONS_TIME);
    match hurried.judge(&styles, |judge| check(judge, 4)) {
        Err(mark) if mark.is_past_a_limit => {}
        result => return result,
    }
    let seen = match work.source.with_constant(&["N"], 3) {
        Some((4, smaller)) => {
            match hurried.changed(smaller).judge(&styles, |judge| check(judge, 3)) {
                Ok(()) => tr!("With N = 3 it keeps the rules.", "При N = 3 правила соблюдены."),
                // It may have a 4 of its own somewhere, and be right on the board that it was
                // written for.
                Err(mark) => {
                    return Err(mark.in_doubt(tr!(
                        "It is too slow for 4x4, and with N = 3 it fails. Would it on 4x4 too?",
                        "Для поля 4x4 программа слишком медленна, а при N = 3 ошибается. Так же и \
                         на 4x4?"
                    )));
                }
            }
        }
        _ => tr!(
            "It has no constant N = 4 to lower.",
            "Константы N = 4, которую можно уменьшить, в ней нет."
        ),
    };
    Err(Mark::question(tr!(
        "It is too slow to be played on 4x4. {seen} Is its search right?",
        "На поле 4x4 программа считает слишком долго. {seen} Верен ли её перебор?"
    )))
}

pub fn of_chapter_8(work: &Work) -> Checked {
    on_4x4_or_3x3(work, |judge, size| {
        let rules = Noughts::new(Kind::OfChapter8, size);
        Table::new(&rules, 200).series(3..6, &|number| judge.start(Deal::seeded(number)))
    })
}

/// 8.2.10/2.
pub fn plays_itself(work: &Work) -> Checked {
    on_4x4_or_3x3(work, |judge, size| {
        let rules = Noughts::new(Kind::OfChapter8, size);
        let mut round = puzzle::by_itself(judge)?;
        let mut table = Table::new(&rules, 1);
        let game = table.watch(&round)?;
        // The rules at the start also speak of who wins, so only the last lines count.
        let lines: Vec<&str> = round.reply.trim_end().lines().collect();
        round.reply = lines[lines.len().saturating_sub(size + 5)..].join("\n");
        table.finish(&mut round, &game)
    })
}
