//! The course that a pupil follows: the book's steps in Rust, and its exercises. The data is in
//! `tests/exercises`.

#[cfg(all(test, unix))]
pub mod built;
pub mod change;
#[cfg(all(test, unix))]
mod command_tests;
pub mod exercise_commands;
#[cfg(test)]
pub mod on_disk;
pub mod progress;
#[cfg(test)]
mod proofs;
pub mod step_command;
pub mod steps;

use crate::playing::games::Game;
use include_dir::{Dir, include_dir};

pub static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/exercises");

/// A file in the game's folder of `tests/exercises`.
pub fn file(game: &Game, name: &str) -> Option<&'static str> {
    FILES.get_file(format!("{}/{name}", game.name))?.contents_utf8()
}
