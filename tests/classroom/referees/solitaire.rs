//! `solitaire`, and the exercises of 9.3.8. Any jumps that leave the fewest pegs will do.

use super::judge::{Judge, Round, Style, Work};
use super::puzzle;
use crate::reading::grids::{self, Grid};
use crate::reading::numbers;
use crate::verdict::Checked;
use std::collections::HashSet;

const BOARDS: [&str; 11] = [
    "XX...XX/XX.o.XX/..ooo../...o.../...o.../XX...XX/XX...XX",
    "XX...XX/XX...XX/..o..../...o.../......./XX...XX/XX...XX",
    "XX...XX/XXoo.XX/......./......./......./XX...XX/XX...XX",
    "XX...XX/XX.o.XX/...o.../.ooooo./...o.../XX.o.XX/XX...XX",
    "XXo..XX/XXo..XX/......./......./......./XX..oXX/XX..oXX",
    "XX.o.XX/XX.o.XX/......./oo...oo/......./XX.o.XX/XX.o.XX",
    "oo...../......./......./......./......./......o/......o",
    ".ooX.../o....../o....../X....../......./......./.......",
    "......./......./......./......X/......o/......o/...Xoo.",
    "XXooXXX/XX...XX/......./......./..X..../..o..../..o....",
    "XX..XXX/XX.o.XX/..oo.../...oo../......./XX....X/XX...XX",
];

/// A bit for each cell, row after row.
type Pegs = u64;

struct Board {
    rows: Vec<String>,
    cells: Vec<char>,
    width: usize,
}

impl Board {
    fn new(rows: &str) -> Board {
        let rows: Vec<String> = rows.split('/').map(String::from).collect();
        Board { cells: rows.concat().chars().collect(), width: rows[0].len(), rows }
    }

    fn start(&self) -> Pegs {
        cells_where(&self.cells, |sign| sign == 'o')
    }

    fn jumps(&self, pegs: Pegs) -> Vec<Pegs> {
        let mut after = Vec::new();
        for first in 0..self.cells.len() {
            for step in [1, self.width] {
                let (middle, last) = (first + step, first + 2 * step);
                let is_line = last < self.cells.len()
                    && (step == self.width || first % self.width + 2 < self.width);
                if is_line && self.cells[first] != 'X' && self.cells[last] != 'X' {
                    let has = |at: usize| pegs >> at & 1 == 1;
                    after.extend(
                        (has(middle) && has(first) != has(last))
                            .then(|| pegs ^ (1 << first | 1 << middle | 1 << last)),
                    );
                }
            }
        }
        after
    }

    fn reachable(&self) -> HashSet<Pegs> {
        let mut seen = HashSet::from([self.start()]);
        let mut stack = vec![self.start()];
        while let Some(pegs) = stack.pop() {
            stack.extend(self.jumps(pegs).into_iter().filter(|&next| seen.insert(next)));
        }
        seen
    }

    fn draw(&self, pegs: Pegs) -> String {
        let sign = |(at, &cell): (usize, &char)| match cell {
            'X' if pegs >> at & 1 == 0 => 'X',
            _ => ['.', 'o'][(pegs >> at & 1) as usize],
        };
        grids::draw(self.cells.iter().enumerate().map(sign), self.width)
    }

    fn pictures(&self, round: &Round) -> Vec<Grid> {
        grids::find(&round.reply, self.width, self.rows.len())
    }
}

fn cells_where(signs: &[char], is_wanted: impl Fn(char) -> bool) -> Pegs {
    (0..).zip(signs).filter(|(_, sign)| is_wanted(**sign)).map(|(at, _)| 1 << at).sum()
}

/// The signs of a program's pegs: all but those of the cells that are empty in the first puzzle.
struct Signs {
    empty: HashSet<char>,
}

impl Signs {
    fn learn(judge: &Judge) -> Checked<Signs> {
        let board = Board::new(BOARDS[0]);
        let round = puzzle::pose(judge, &board.rows)?;
        // No peg of that puzzle can reach its first or last row, its corners among them.
        let pictures = board.pictures(&round);
        let Some(first) = pictures.first() else {
            return Err(round.unread(tr!(
                "No board was found in the answer. Is the puzzle solved rightly?",
                "В ответе не нашлось ни одной доски. Верно ли решена головоломка?"
            )));
        };
        Ok(Signs { empty: HashSet::from([first[0], first[first.len() - 3]]) })
    }

    fn pegs(&self, picture: &Grid) -> Pegs {
        cells_where(picture, |sign| !self.empty.contains(&sign))
    }

    /// Checks that the boards shown follow by jumps from the start, and gives the last.
    fn follow(&self, round: &Round, board: &Board) -> Checked<Pegs> {
        let mut path = vec![board.start()];
        let pictures = board.pictures(round);
        path.extend(pictures.iter().map(|picture| self.pegs(picture)));
        if path.get(1) == Some(&board.start()) {
            round.judge.follow();
        }
        path.dedup();
        if let Some(pair) = path.windows(2).find(|pair| !board.jumps(pair[0]).contains(&pair[1])) {
            let (from, to) = (board.draw(pair[0]), board.draw(pair[1]));
            return Err(round.wrong(tr!(
                "From the start on, each board must come of one jump over a peg into a hole. No \
                 such jump leads from\n{from}\nto\n{to}",
                "Начиная с исходной, каждая доска получается одним прыжком через фишку в лунку. \
                 Нет такого прыжка из\n{from}\nв\n{to}"
            )));
        }
        Ok(path[path.len() - 1])
    }

    fn check_solution(&self, round: &Round, board: &Board) -> Checked {
        let left = self.follow(round, board)?.count_ones();
        let fewest = board.reachable().iter().map(|pegs| pegs.count_ones()).min().unwrap();
        if left > fewest {
            return Err(round.wrong(tr!(
                "The boards must lead to the fewest pegs that can be left, {fewest}. These end \
                 with {left}.",
                "Доски должны вести к наименьшему возможному числу фишек — {fewest}. Здесь \
                 остаётся {left}."
            )));
        }
        round.judge.follow();
        Ok(())
    }
}

/// Solves every board, and holds each answer to `more` as well.
fn check(judge: &Judge, more: impl Fn(&Round, &Board, &Signs) -> Checked) -> Checked {
    let signs = Signs::learn(judge)?;
    for board in BOARDS.map(Board::new) {
        let round = puzzle::pose(judge, &board.rows)?;
        signs.check_solution(&round, &board)?;
        more(&round, &board, &signs)?;
    }
    Ok(())
}

pub fn game(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| check(judge, |_, _, _| Ok(())))
}

/// 9.3.8/1. The boards may stay or go.
pub fn count(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| {
        for board in BOARDS.map(Board::new) {
            let round = puzzle::pose(judge, &board.rows)?;
            let count = board.reachable().len() as i64;
            if round.has_ended() {
                judge.follow();
            }
            if !numbers::whole(&round.reply).contains(&count) {
                return Err(round.wrong(tr!(
                    "The search reaches {count} positions, the start among them, and that number \
                     must be printed.",
                    "Позиций вместе с исходной здесь {count}, и это число нужно напечатать."
                )));
            }
        }
        Ok(())
    })
}

/// 9.3.8/2.
pub fn shape(work: &Work) -> Checked {
    let is_drawn = |round: &Round, board: &Board, _: &Signs| {
        let Some(corner) = board.cells.iter().position(|&cell| cell == 'X') else { return Ok(()) };
        let no_holes = cells_where(&board.cells, |cell| cell == 'X');
        if board
            .pictures(round)
            .iter()
            .all(|picture| cells_where(picture, |sign| sign == picture[corner]) == no_holes)
        {
            return Ok(());
        }
        Err(round.wrong(tr!(
            "On every board the cells that were typed as X, and no others, must have one sign of \
             their own.",
            "На каждой доске клетки, введённые как X, и только они, рисуются одним особым знаком."
        )))
    };
    work.judge(&Style::PLAIN, |judge| check(judge, is_drawn))
}

fn pose<'a>(judge: &'a Judge, board: &Board, goal: Pegs) -> Checked<Round<'a>> {
    let mut lines = board.rows.clone();
    lines.push(String::new());
    lines.extend(board.draw(goal).lines().map(|row| row.replace(' ', "")));
    puzzle::pose(judge, &lines)
}

/// 9.3.8/3.
pub fn pattern(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| {
        let mut signs = None;
        for board in [BOARDS[0], BOARDS[3], BOARDS[10]].map(Board::new) {
            let reachable = board.reachable();
            let with_pegs = |count: u32| {
                reachable.iter().copied().filter(move |pegs| pegs.count_ones() == count)
            };
            for goal in [with_pegs(3).min(), with_pegs(2).max()].into_iter().flatten() {
                let mut round = pose(judge, &board, goal)?;
                let corners = |first: &Grid| Signs {
                    empty: HashSet::from([first[0], first[first.len() - 3]]),
                };
                signs = signs.or(board.pictures(&round).first().map(corners));
                if signs.as_ref().map(|signs| signs.follow(&round, &board)).transpose()?
                    != Some(goal)
                {
                    return Err(round.wrong(tr!(
                        "The boards must lead from the start to the pattern typed after it.",
                        "Доски должны вести от исходной позиции к той, что введена следом."
                    )));
                }
                round.tells_nothing();
            }
        }
        let board = Board::new(BOARDS[0]);
        let mut round = pose(judge, &board, 0b11100)?;
        if board.pictures(&round).len() > 2 {
            return Err(round.wrong(tr!(
                "This pattern cannot be reached, so only a message must be printed.",
                "Такую позицию получить нельзя, поэтому нужно только сообщить об этом."
            )));
        }
        puzzle::has_no_solution(&mut round);
        Ok(())
    })
}

/// 9.3.8/4.
pub fn any_size(work: &Work) -> Checked {
    const SHAPES: [&str; 6] = [
        "oo../.o../..o./....",
        ".oo.o/...o./.....",
        "o../o../.o./.o./...",
        "oo.",
        "......oo/.......o/X......./......../......../......../o......./o.......",
        "o/o/./o/.",
    ];
    work.judge(&Style::PLAIN, |judge| {
        let signs = Signs { empty: HashSet::from(['.', 'X', '#', '·']) };
        for board in SHAPES.map(Board::new) {
            let round = puzzle::pose(judge, &[board.rows.clone(), vec![String::new()]].concat())?;
            if round.has_ended() && board.pictures(&round).is_empty() {
                judge.follow();
            }
            signs.check_solution(&round, &board)?;
        }
        Ok(())
    })
}

/// 9.3.8/5.
pub fn mark(work: &Work) -> Checked {
    let is_marked = |round: &Round, board: &Board, signs: &Signs| {
        let pictures = board.pictures(round);
        let Some(first) = pictures.first() else { return Ok(()) };
        let peg = first[signs.pegs(first).trailing_zeros() as usize];
        let mut earlier = board.start();
        for picture in &pictures {
            let pegs = signs.pegs(picture);
            let marked = cells_where(picture, |sign| sign != peg) & pegs;
            if marked != pegs & !earlier || !"oоO".contains(peg) {
                return Err(round.wrong(tr!(
                    "The peg that has just jumped, and no other, must have a sign of its own \
                     where it landed. The first board has no mark.",
                    "Особым знаком рисуется только фишка, которая сейчас прыгнула, на новом \
                     месте. На первой доске отметки нет."
                )));
            }
            earlier = pegs;
        }
        Ok(())
    };
    work.judge(&Style::PLAIN, |judge| check(judge, is_marked))
}
