//! What the programs share: asking, printing and chance. No game's rules live here.
//!
//! What a pupil needs:
//!
//! | To | Use | In |
//! |---|---|---|
//! | print a line | [`say!`]; [`tr!`] gives the text instead | `output.rs` |
//! | ask | [`ask_number`], [`ask_yes_no`], [`Question`] | `question.rs` |
//! | read an unusual move | [`Answer`], [`parse_number`] | `answer.rs`, `words.rs` |
//! | roll a die | [`Random::roll`] | `random.rs` |
//! | name a square, print a board | [`Square`], [`print_grid`], [`print_ranks`] | `board.rs` |
//! | explain, advise or stop | [`explain!`], [`tip`], [`fail`] | `output.rs`, `lines.rs` |
//!
//! What the book's programs do without is in `extras`, and nothing above depends on it:
//!
//! | To | Use | In |
//! |---|---|---|
//! | begin `main`, with its flags and its seed | [`start`], [`Help`], [`Flags`] | `flags.rs` |
//! | read a maze or a board | [`read_drawing`], [`read_boards`] | `drawing.rs` |
//! | offer undo and hints | [`ask_turn`] | `turn.rs` |
//! | remember between runs | [`Memory`], [`save_file`] | `memory.rs`, `saving.rs` |

mod answer;
mod board;
mod extras;
mod lines;
mod output;
mod question;
mod random;
mod words;

pub use answer::{Answer, puzzle_lines};
pub use board::{Square, latin, parse_squares, print_grid, print_ranks};
pub use extras::drawing::{Drawing, read_boards, read_drawing};
pub use extras::flags::{Flags, HELP, Help, start};
pub use extras::memory::Memory;
pub use extras::saving::{finish_saving, save_file};
pub use extras::turn::{Turn, ask_turn, say_commands};
pub use lines::{Line, at_terminal, file_lines, input_lines, tip};
pub use output::{bad_flag, explaining, fail, fail_at, print};
pub use output::{progress, quote, russian, spaced, warn};
pub use question::{Question, ask_number, ask_yes_no};
pub use random::Random;
pub use words::{Whole, parse_number, readable, unreadable, without_comment, words};

#[cfg(doctest)]
#[doc = include_str!("../../docs/languages.md")]
#[doc = include_str!("../../docs/ru/languages.md")]
mod the_manuals_rust_examples {}
