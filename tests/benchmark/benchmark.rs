//! Times our programs beside other people's, which must be built already.
//! `docs/performance.md` has the method and the figures.

mod classroom;
mod dialog;
mod engines;
mod fitting;
mod listings;
mod matches;
#[allow(dead_code, reason = "the classroom tool uses the rest of it")]
#[path = "../classroom/playing/mod.rs"]
mod playing;
#[allow(dead_code, reason = "the tests use the rest of it")]
#[path = "../suite/run.rs"]
mod run;
mod solvers;
mod timing;

use common::say;
use playing::running::INTERRUPTED;
use std::process::{ExitCode, exit};
use std::sync::atomic::Ordering::Relaxed;
use std::{collections::HashMap, env, thread, time::Duration};

const USAGE: &str = "\
cargo bench --profile dev --bench benchmark -- [OPTIONS] [PROGRAM ...]

The listings are measured when the book's programs are given:
  --cpp FOLDER         the book's C++ programs, built
  --python FOLDER      the book's Python listings
  --interpreter PATH   Python 3.12 or later (default python3)
  --english yes        also solitaire on the full English board: a quarter of an hour and 8 GB

`classroom` marks a class of 30 with the classroom tool. It needs Python and a C++ compiler.

A sequel is measured when it is named. GAMES_DATA is the folder of outside data. The peers:
  --cp-sat PATH        a Python that has OR-Tools
  --15puzzle PATH      MichaelKim/15puzzle
  --zebra PATH         hoshir/zebra's scrzebra
  --uci COMMAND        a chess engine that knows the variant gardner; 100 ms a move each
  --gtp COMMAND        a reversi engine that speaks GTP
  --draughts COMMAND   a draughts engine that answers each FEN line with a move
  --time MS            our time a move against it (default 100)
  --games N            the length of each match
  --only PART          of an engine's own runs, just plain, levels or solve

The weights of an evaluation are fitted anew, in about a minute:
  --fit ENGINE         kalah_engine or minichess_engine; --games sets how many games it learns from
  --seed N             the seed of those games (default 1)";

/// The command line: options with their values, and the programs to measure.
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
            } else if arg == "classroom" || run::programs().contains(&arg) {
                options.programs.push(arg);
            } else {
                return None;
            }
        }
        Some(options).filter(|options| !options.values.is_empty() || !options.programs.is_empty())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(String::as_str)
    }

    pub fn wants(&self, program: &str) -> bool {
        self.programs.iter().any(|name| name == program)
    }
}

fn main() -> ExitCode {
    let Some(options) = Options::parse() else {
        say!("{USAGE}");
        return ExitCode::from(2);
    };
    // Ctrl+C does not reach the program being timed, so it is given a moment to be stopped.
    let _ = ctrlc::set_handler(|| {
        INTERRUPTED.store(true, Relaxed);
        thread::sleep(Duration::from_millis(500));
        exit(130);
    });
    let agreed = listings::compare(&options);
    let sequels =
        solvers::compare(&options).and_then(|()| engines::compare(&options)).map_err(common::warn);
    let class = classroom::measure(&options).map_err(common::warn);
    let fitted = fitting::fit(&options).map_err(common::warn);
    if agreed && sequels.is_ok() && class.is_ok() && fitted.is_ok() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
