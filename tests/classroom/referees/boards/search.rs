//! What the referees of the two alpha-beta games share. Such a search is too slow to play out, so
//! the constant `DEPTH` is lowered in a scratch copy.

use super::table::Table;
use super::{Position, Rules};
use crate::driver::Deal;
use crate::referees::judge::{Judge, Style, Work};
use crate::verdict::{Checked, Mark, Verdict};
use std::cell::RefCell;
use std::{ops::RangeInclusive, time::Duration};

const NAMES: [&str; 6] = ["DEPTH", "MAX_DEPTH", "MAXDEPTH", "SEARCH_DEPTH", "GLUBINA", "ГЛУБИНА"];
/// For the one move that is asked of a program whose depth cannot be lowered.
const FIRST_MOVE: Duration = Duration::from_secs(20);

/// The depths at which a program's moves so far are all best. `DEPTH` may count the move itself,
/// or only those after it, so there are two to begin with.
pub struct Depths(RefCell<Vec<u32>>);

impl Depths {
    pub fn new(constant: u32) -> Depths {
        Depths(RefCell::new(vec![constant, constant - 1]))
    }

    /// The best moves at any of the depths.
    pub fn choices(&self, best: impl Fn(u32) -> Vec<Position>) -> Vec<Position> {
        let mut choices = Vec::new();
        for position in self.0.borrow().iter().flat_map(|&depth| best(depth)) {
            if !choices.contains(&position) {
                choices.push(position);
            }
        }
        choices
    }

    /// Whether any of the depths explains this move. If so, the others are dropped.
    pub fn explain(&self, chosen: &Position, best: impl Fn(u32) -> Vec<Position>) -> bool {
        let fitting: Vec<u32> =
            self.0.borrow().iter().copied().filter(|&depth| best(depth).contains(chosen)).collect();
        if !fitting.is_empty() {
            self.0.replace(fitting.clone());
        }
        !fitting.is_empty()
    }

    pub fn strategy(&self) -> String {
        let moves = self.0.borrow()[0] + 1;
        tr!(
            "The computer must choose a move with the best minimax score. DEPTH was lowered, so \
             it looks {moves} moves ahead.",
            "Компьютер должен выбирать ход с лучшей оценкой по минимаксу. DEPTH уменьшена, и \
             ходов он просматривает {moves}."
        )
    }
}

/// Holds the program to `check` with its depth lowered, and gives the depth that it had. Without
/// that constant only the first move is seen, by rules that let the computer choose freely.
pub fn lowered(
    work: &Work,
    styles: &[Style],
    depth: u32,
    free: &dyn Rules,
    check: impl Fn(&Judge) -> Checked,
) -> Checked<u32> {
    if let Some((own, source)) = work.source.with_constant(&NAMES, depth) {
        work.changed(source).judge(styles, check)?;
        work.remark(tr!(
            "To save time, it was played with DEPTH = {depth}.",
            "Для скорости проверено при DEPTH = {depth}."
        ));
        return Ok(own);
    }
    let mut hurried = work.changed(work.source.clone());
    hurried.order.time = work.order.time.min(FIRST_MOVE);
    let first_move = hurried
        .judge(styles, |judge| Table::new(free, 1).first_move(&mut judge.start(Deal::seeded(0))?));
    match first_move {
        Err(mark) if !mark.is_past_a_limit && mark.verdict != Verdict::ToBeRead => Err(mark),
        _ => Err(Mark::question(tr!(
            "It has no constant named DEPTH, so it could not be made quick enough to play out. \
             Are its rules and search right?",
            "В программе нет константы DEPTH, поэтому её нельзя ускорить и доиграть. Верны ли её \
             правила и перебор?"
        ))),
    }
}

/// The book's Python and C++ search to different depths, and either will do.
pub fn is_deep_enough(own: u32, book: RangeInclusive<u32>) -> Checked {
    let (python, cpp) = book.into_inner();
    if own >= python {
        return Ok(());
    }
    Err(Mark::question(tr!(
        "The rules and the search hold, but DEPTH is {own}, where the book has {python} in Python \
         and {cpp} in C++. Do you accept that?",
        "Правила и перебор верны, но DEPTH = {own}, а в книге {python} на Python и {cpp} на C++. \
         Принимаете ли вы это?"
    )))
}

/// The items with the highest score.
pub fn best_of<T>(scored: Vec<(i32, T)>) -> Vec<T> {
    let best = scored.iter().map(|(score, _)| *score).max();
    scored.into_iter().filter(|(score, _)| Some(*score) == best).map(|(_, item)| item).collect()
}
