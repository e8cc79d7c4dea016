//! One seed in three languages: `seeded.h` and `seeded.py` give C++ and Python our generator.

pub mod cells;
#[cfg(test)]
mod tests;

use crate::playing::games::Game;
use crate::project;
use std::path::Path;
use std::process::Command;

/// What a C++ program built with the header says on stderr.
pub const SEEDED_MARK: &str = "seeded by the classroom tool\n";

/// The header's place in the project.
pub const HEADER: &str = "tests/classroom/seeding/seeded.h";

pub fn python_command(interpreter: &Path, program: &Path) -> Command {
    let mut command = Command::new(interpreter);
    command.args(["-X", "utf8"]);
    command.arg(project::root().join("tests/classroom/seeding/seeded.py")).arg(program);
    command
}

/// Makes a C++ or Python program draw what ours does with `--seed`.
pub fn set_seed(command: &mut Command, game: &Game, seed: u64) {
    command.env("CLASSROOM_SEED", seed.to_string());
    command.env("CLASSROOM_SKIP", game.draws_skipped.to_string());
    command.env_remove("CLASSROOM_DRAWS");
}

/// Makes these numbers a program's first draws.
pub fn hand_over(command: &mut Command, draws: &[usize]) {
    command.env("CLASSROOM_DRAWS", common::spaced(draws));
}

/// Whether a C++ program was built with the header. Windows ends the mark's line in its own way.
pub fn is_seeded(stderr: &str) -> bool {
    stderr.contains(SEEDED_MARK.trim_end())
}
