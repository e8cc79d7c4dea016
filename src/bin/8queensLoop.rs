//! Four queens on a 4x4 board, none attacking another, by nested loops.
//!
//! Chapter 8 of the book: `8queensLoop.cpp`, `8queensLoop.py`.
//! The idea: one loop for each queen works, but a larger board needs a longer program. `8queens`
//! replaces the loops with recursion.

use common::{Help, say, start};

/// Whether two queens in different columns leave each other alone.
fn check(x1: usize, y1: usize, x2: usize, y2: usize) -> bool {
    y1 != y2 && x1.abs_diff(x2) != y1.abs_diff(y2)
}

fn main() {
    start(HELP);
    // a, b, c and d are the rows of the queens in columns 0, 1, 2 and 3.
    for a in 0..4 {
        for b in 0..4 {
            if !check(0, a, 1, b) {
                continue;
            }
            for c in 0..4 {
                if !check(0, a, 2, c) || !check(1, b, 2, c) {
                    continue;
                }
                for d in 0..4 {
                    if !check(0, a, 3, d) || !check(1, b, 3, d) || !check(2, c, 3, d) {
                        continue;
                    }
                    let mut field = [['.'; 4]; 4];
                    field[a][0] = 'Q';
                    field[b][1] = 'Q';
                    field[c][2] = 'Q';
                    field[d][3] = 'Q';
                    for row in field.map(String::from_iter) {
                        say!("{row}");
                    }
                    say!();
                }
            }
        }
    }
}

const HELP: Help = Help {
    en: "\
Four queens. Prints every way to put four queens on a 4x4 board so that no two
share a row, a column or a diagonal. It reads no input.

Flags:",
    ru: "\
Четыре ферзя. Печатает все расстановки четырёх ферзей на доске 4x4, в которых
никакие два не стоят на одной строке, столбце или диагонали. Вводить ничего не
нужно.

Флаги:",
};
