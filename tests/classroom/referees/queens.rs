//! `8queensLoop`, `8queens`, and exercise 8.1.9.

use super::judge::{Judge, Round, Style, Work};
use super::puzzle;
use crate::reading::{grids, numbers};
use crate::verdict::{Checked, Mark};
use std::collections::HashSet;

/// The cells of the queens, each as `y * size + x`.
type Placing = Vec<usize>;

fn is_solution(placing: &Placing, size: usize) -> bool {
    let attacks = |a: usize, b: usize| {
        let (dx, dy) = ((a % size).abs_diff(b % size), (a / size).abs_diff(b / size));
        dx == 0 || dy == 0 || dx == dy
    };
    placing.len() == size
        && placing.iter().all(|&a| placing.iter().all(|&b| a == b || !attacks(a, b)))
}

/// The queen's sign is the one of which the boards have closest to `size` each. A program that
/// draws no boards may list the queens' columns.
fn placings(text: &str, size: usize) -> Vec<Placing> {
    let is_columns = |numbers: &[i64]| numbers.iter().collect::<HashSet<_>>().len() > 2;
    let mut boards = grids::find(text, size, size);
    boards.retain(|board| board.iter().collect::<HashSet<_>>().len() <= 3);
    let signs = boards.concat();
    let surplus = |sign: &&char| {
        signs.iter().filter(|other| other == sign).count().abs_diff(size * boards.len())
    };
    if let Some(queen) = signs.iter().take(size * size).min_by_key(surplus) {
        let queens =
            |board: &Vec<char>| (0..board.len()).filter(|&at| board[at] == *queen).collect();
        return boards.iter().map(queens).filter(|placing: &Placing| !placing.is_empty()).collect();
    }
    let mut lists: Vec<Vec<i64>> = text.lines().map(numbers::whole).collect();
    lists.retain(|list| (size..=size + 1).contains(&list.len()) && is_columns(list));
    let lists: Vec<&[i64]> = lists.iter().map(|list| &list[list.len() - size..]).collect();
    let first = lists.concat().into_iter().min().unwrap_or(0);
    let cells =
        |list: &&[i64]| (0..size).map(|y| y * size + (list[y] - first) as usize % size).collect();
    lists.iter().map(cells).collect()
}

fn check_boards(round: &Round, size: usize, count: usize) -> Checked {
    let placings = placings(&round.reply, size);
    let draw = |placing: &Placing| {
        grids::draw((0..size * size).map(|at| if placing.contains(&at) { 'Q' } else { '.' }), size)
    };
    if placings.is_empty() && round.reply.chars().count() < 2 * size * count {
        return Err(round.wrong(tr!(
            "There are {count} solutions, and each must be printed.",
            "Всего решений {count}, и каждое нужно напечатать."
        )));
    } else if placings.is_empty() {
        return Err(round.unread(tr!(
            "No board of {size}x{size} was found. Are all {count} solutions shown?",
            "Не нашлось ни одной доски {size}x{size}. Показаны ли все решения (их {count})?"
        )));
    } else if let Some(board) =
        placings.iter().find(|placing| !is_solution(placing, size)).map(draw)
    {
        return Err(round.wrong(tr!(
            "A solution has {size} queens, no two on one row, column or diagonal. This is \
             none:\n{board}",
            "В решении {size} ферзей, и никакие два не стоят на одной линии. Это не \
             решение:\n{board}"
        )));
    }
    let (printed, different) = (placings.len(), HashSet::<_>::from_iter(&placings).len());
    if (printed, different) != (count, count) {
        return Err(round.wrong(tr!(
            "There are {count} solutions, each to be printed once. Printed: {printed}; different: \
             {different}.",
            "Всего решений {count}, и каждое печатается один раз. Напечатано: {printed}; разных: \
             {different}."
        )));
    }
    Ok(())
}

fn all_boards(judge: &Judge, size: usize, count: usize) -> Checked {
    let round = puzzle::without_input(judge)?;
    check_boards(&round, size, count)?;
    let rows: Vec<&str> =
        round.reply.lines().filter(|line| grids::row(line, size).is_some()).collect();
    let code = judge.source().code();
    let is_written_out = rows.iter().all(|row| code.contains(row.trim()));
    puzzle::is_computed(judge, if is_written_out { &rows } else { &[] })
}

pub fn four(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| all_boards(judge, 4, 2))
}

pub fn eight(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| all_boards(judge, 8, 92))
}

fn check_count(judge: &Judge, size: usize, count: i64) -> Checked {
    let round = puzzle::without_input(judge)?;
    let is_text =
        |line: &&str| grids::row(line, size).is_none() && !numbers::whole(line).is_empty();
    let mut last_lines = round.reply.lines().rev().filter(is_text).take(3);
    // The last board's own number must not pass for a total that is off by one.
    let told = last_lines
        .find_map(|line| numbers::whole(line).into_iter().find(|told| told.abs_diff(count) <= 1));
    if told != Some(count) {
        return Err(round.wrong(tr!(
            "With N = {size} there are {count} solutions, and that number must be printed last.",
            "При N = {size} решений {count}, и это число нужно напечатать в конце."
        )));
    } else if !grids::find(&round.reply, size, size).is_empty() {
        check_boards(&round, size, count as usize)?;
    }
    Ok(())
}

/// 8.1.9.
pub fn count(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| check_count(judge, 8, 92))?;
    let Some((8, smaller)) = work.source.with_constant(&["N"], 7) else {
        return Err(Mark::question(tr!(
            "92 is right, but there is no constant N = 8 by which to try another size. Does the \
             program really count?",
            "Ответ 92 верен, но нет константы N = 8, чтобы проверить другой размер. Действительно \
             ли программа считает решения?"
        )));
    };
    work.changed(smaller).judge(&Style::PLAIN, |judge| check_count(judge, 7, 40))
}
