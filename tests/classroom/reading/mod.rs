//! Reads what a program has printed: its phrases, numbers and boards. It knows no game's rules.

pub mod cards;
pub mod grids;
pub mod numbers;
pub mod phrasebook;
pub mod prompts;
#[cfg(test)]
mod tests;
