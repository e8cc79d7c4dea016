//! The one integration-test target. Its tests drive the real programs; a program's rules are
//! tested at the end of its own file.

mod chance;
mod checkers;
mod companions;
mod conversation;
mod docs;
mod engines;
mod flags;
mod input;
mod memory;
mod puzzles;
mod recorded;
mod robustness;
mod run;
mod scripts;
mod search;
mod solvers;
