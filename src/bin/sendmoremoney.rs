//! SEND + MORE = MONEY: find the digit that each letter stands for.
//!
//! The book: section 6.1, page 124, listings 6.1 (C++) and 6.2 (Python).
//! The idea: brute force. One loop for each letter tries all 81 million combinations.

use common::{Help, say, start};

/// Compares each digit with every later one. The book writes these 28 comparisons out.
fn all_different(digits: &[i32]) -> bool {
    for i in 0..digits.len() {
        for j in i + 1..digits.len() {
            if digits[i] == digits[j] {
                return false;
            }
        }
    }
    true
}

fn main() {
    start(HELP);
    // Try every digit for every letter.
    // A number does not begin with 0, so S and M start from 1.
    for s in 1..=9 {
        for e in 0..=9 {
            for n in 0..=9 {
                for d in 0..=9 {
                    for m in 1..=9 {
                        for o in 0..=9 {
                            for r in 0..=9 {
                                for y in 0..=9 {
                                    // Put the three numbers together from their digits.
                                    let send = s * 1000 + e * 100 + n * 10 + d;
                                    let more = m * 1000 + o * 100 + r * 10 + e;
                                    let money = m * 10000 + o * 1000 + n * 100 + e * 10 + y;
                                    // The sum must hold, and no two letters may share a digit.
                                    if send + more == money
                                        && all_different(&[s, e, n, d, m, o, r, y])
                                    {
                                        say!("SEND+MORE=MONEY");
                                        say!("{send}+{more}={money}");
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

// Not in the book.

const HELP: Help = Help {
    en: "\
SEND+MORE=MONEY. Each letter stands for its own digit, and no number begins
with 0. The program tries every combination and prints the one that makes the
sum true. It reads no input.

Flags:",
    ru: "\
Числовой ребус SEND+MORE=MONEY. Каждая буква обозначает свою цифру, и числа не
начинаются с нуля. Программа перебирает все сочетания цифр и печатает то, при
котором равенство верно. Вводить ничего не нужно.

Флаги:",
};
