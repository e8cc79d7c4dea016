//! Eight queens: put them on a chessboard so that none attacks another.
//!
//! The book: section 8.1, page 212, listings 8.3 (C++) and 8.4 (Python).
//! The idea: recursion is as many nested loops as the problem needs. Each call places one queen.

use common::{Help, say, start};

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
    tell_the_count(size);
}

// Not in the book.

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

const HELP: Help = Help {
    en: "\
Eight queens. Prints every way to put eight queens on a chessboard so that no
two share a row, a column or a diagonal, then their number. It reads no input.

Flags:
  --size N          the board's side and the number of queens, 1-14 (default 8)",
    ru: "\
8 ферзей. Программа находит все способы расставить восемь ферзей на шахматной
доске так, чтобы они не били друг друга, и считает эти способы. Вводить ничего
не нужно.

Флаги:
  --size N          сторона доски и число ферзей, 1-14 (по умолчанию 8)",
};
