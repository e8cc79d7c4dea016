//! Eight queens: put them on a chessboard so that none attacks another.
//!
//! The book: section 8.1, page 212, listings 8.3 (C++) and 8.4 (Python).
//! The idea: recursion is as many nested loops as the problem needs. Each call places one queen.

use common::{Help, explain, explaining, say, start, tr};

/// The side of the board and the number of queens, unless `--size` gives another.
const N: usize = 8;

/// Whether two queens in different rows leave each other alone.
fn check(row1: usize, column1: usize, row2: usize, column2: usize) -> bool {
    // The same column.
    if column1 == column2 {
        return false;
    }
    // The same diagonal: as many rows apart as columns. `abs_diff` is the distance between numbers.
    if row1.abs_diff(row2) == column1.abs_diff(column2) {
        return false;
    }
    true
}

/// Prints every way to fill the rows from `row` on. `queens[y]` is the queen's column in row `y`.
fn find(queens: &mut Vec<usize>, row: usize) {
    let size = queens.len();
    // Every row has its queen: this is a solution.
    if row == size {
        let mut picture = String::new();
        for y in 0..size {
            let mut line = vec!['.'; size];
            line[queens[y]] = 'Q';
            // `from_iter` joins the characters into a string.
            picture += &String::from_iter(line);
            picture += "\n";
        }
        say!("{picture}");
        return;
    }
    // Try this row's queen in each column.
    for column in 0..size {
        // Does any queen above attack her?
        let mut safe = true;
        for above in 0..row {
            if !check(above, queens[above], row, column) {
                safe = false;
                break;
            }
        }
        // If not, leave her there and go on to the next row.
        if safe {
            queens[row] = column;
            find(queens, row + 1);
        }
    }
}

fn main() {
    let size = read_size();
    let mut queens = vec![0; size];
    find(&mut queens, 0);
    explain_search(size);
    tell_the_count(size);
}

// Not in the book.

/// The largest board whose search `--explain` shows. The next one would take nearly 300 lines.
const MAX_EXPLAINED: usize = 4;

/// Reads the flags, and gives the side of the board.
fn read_size() -> usize {
    let flags = start(HELP);
    flags.number("--size", 1..=14).unwrap_or(N)
}

fn tell_the_count(size: usize) {
    let solutions = count(&mut vec![0; size], 0);
    say!("Solutions: {solutions}", "Всего решений: {solutions}");
}

/// The search of `find` once more, with no boards printed: how many ways there are.
fn count(queens: &mut Vec<usize>, row: usize) -> u32 {
    if row == queens.len() {
        return 1;
    }
    let mut solutions = 0;
    for column in 0..queens.len() {
        if (0..row).all(|above| check(above, queens[above], row, column)) {
            queens[row] = column;
            solutions += count(queens, row + 1);
        }
    }
    solutions
}

fn explain_search(size: usize) {
    if !explaining() {
        return;
    }
    if size > MAX_EXPLAINED {
        explain!(
            "This search is too long to show. To see every step, use --size {MAX_EXPLAINED}.",
            "Этот перебор слишком длинный. Чтобы увидеть все шаги, укажите --size {MAX_EXPLAINED}."
        );
        return;
    }
    explain!(
        "Rows and columns count from 0. Each indent is one more call on the stack.",
        "Строки и столбцы считаем с нуля. Каждый отступ — ещё один вызов в стеке."
    );
    let mut lines = Vec::new();
    trace(&mut vec![0; size], 0, &mut lines);
    for line in lines {
        explain!("{line}");
    }
}

/// The search of `find` in words: a line for each square that it tries, and for each return.
fn trace(queens: &mut Vec<usize>, row: usize, lines: &mut Vec<String>) {
    let indent = "  ".repeat(row);
    if row == queens.len() {
        lines.push(tr!(
            "{indent}a solution: {queens:?}; go back",
            "{indent}решение: {queens:?}; возвращаемся"
        ));
        return;
    }
    for column in 0..queens.len() {
        let square =
            tr!("{indent}row {row}, column {column}", "{indent}строка {row}, столбец {column}");
        if let Some(above) = attacker(queens, row, column) {
            lines.push(tr!(
                "{square}: attacked from row {above}",
                "{square}: бьёт ферзь из строки {above}"
            ));
        } else {
            lines.push(tr!("{square}: place a queen", "{square}: ставим ферзя"));
            queens[row] = column;
            trace(queens, row + 1, lines);
        }
    }
    lines.push(tr!(
        "{indent}row {row} has no more columns; go back",
        "{indent}в строке {row} столбцы кончились; возвращаемся"
    ));
}

/// The row of the first queen that attacks this square from above, if any does.
fn attacker(queens: &[usize], row: usize, column: usize) -> Option<usize> {
    for above in 0..row {
        if !check(above, queens[above], row, column) {
            return Some(above);
        }
    }
    None
}

#[cfg(test)]
#[path = "../../tests/unit/8queens.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
Eight queens. Prints every way to put eight queens on a chessboard so that no
two share a row, a column or a diagonal, then their number. It reads no input.

Flags:
  --size N          the board's side and the number of queens, 1-14 (default 8)
  --explain         after the boards, every step of the search (--size up to 4)",
    ru: "\
8 ферзей. Программа находит все способы расставить восемь ферзей на шахматной
доске так, чтобы они не били друг друга, и считает эти способы. Вводить ничего
не нужно.

Флаги:
  --size N          сторона доски и число ферзей, 1-14 (по умолчанию 8)
  --explain         после досок показать все шаги перебора (при --size до 4)",
};
