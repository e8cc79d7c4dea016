//! Times our programs beside other people's, which must be built already.
//! `docs/performance.md` has the method and the figures.

mod listings;
#[allow(dead_code, reason = "the tests use the rest of it")]
#[path = "../suite/run.rs"]
mod run;
mod timing;

use common::say;
use std::{collections::HashMap, env, process::ExitCode};

const USAGE: &str = "\
cargo bench --profile dev --bench benchmark -- OPTIONS [PROGRAM ...]

  --cpp FOLDER         the book's C++ programs, built
  --python FOLDER      the book's Python listings
  --interpreter PATH   Python 3.12 or later (default python3)
  --english yes        also solitaire on the full English board: a quarter of an hour and 8 GB";

/// The command line: options with their values, and the programs to measure (none means all).
pub struct Options {
    values: HashMap<String, String>,
    programs: Vec<String>,
}

impl Options {
    fn parse() -> Option<Options> {
        let mut options = Options { values: HashMap::new(), programs: Vec::new() };
        // Cargo adds `--bench` of its own accord.
        let mut args = env::args().skip(1).filter(|arg| arg != "--bench");
        while let Some(arg) = args.next() {
            if USAGE.contains(&format!("  {arg} ")) && arg.starts_with("--") {
                options.values.insert(arg, args.next()?);
            } else if run::programs().contains(&arg) {
                options.programs.push(arg);
            } else {
                return None;
            }
        }
        Some(options).filter(|options| !options.values.is_empty())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(String::as_str)
    }

    pub fn wants(&self, program: &str) -> bool {
        self.programs.is_empty() || self.programs.iter().any(|name| name == program)
    }
}

fn main() -> ExitCode {
    let Some(options) = Options::parse() else {
        say!("{USAGE}");
        return ExitCode::from(2);
    };
    if listings::compare(&options) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
