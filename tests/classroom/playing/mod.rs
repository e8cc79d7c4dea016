//! Running a program and reading the facts of its game. The classroom tool, the tests and the
//! benchmark all do it this way.

pub mod cargo;
pub mod facts;
pub mod games;
pub mod matching;
pub mod running;
pub mod usage;
