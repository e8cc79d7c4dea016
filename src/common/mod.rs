//! What every program shares: flags, input, printing and chance. No game's rules live here.
//!
//! A program calls [`start`] once, then prints with [`say!`] and reads a move with [`ask`].

#[cfg(doctest)]
#[doc = include_str!("../../docs/languages.md")]
mod the_manuals_rust_examples {}

mod ask;
mod board;
mod flags;
mod lines;
mod memory;
mod output;
mod random;
mod turn;

pub use ask::{Answer, Whole, ask, ask_number, ask_yes_no, parse_number, words};
pub use board::{Square, latin, parse_squares, print_grid, print_ranks};
pub use flags::{Flags, Help, bad_flag, start};
pub use lines::{Drawing, Line, at_terminal, file_lines, input_lines, read_boards, read_drawing};
pub use memory::{Memory, replace_file};
pub use output::{explaining, fail, fail_at, print, progress, quote, russian, spaced, warn};
pub use random::Random;
pub use turn::{Turn, ask_turn, say_commands};
