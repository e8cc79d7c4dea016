//! One of the book's programs: finding it, playing it, and holding it to our game.

use super::outcome::Outcome;
use super::script;
use crate::options::Options;
use crate::playing::facts::{self, Play};
use crate::playing::running::{self, End, Limits, Output};
use crate::playing::{games::Game, matching};
use crate::seeding::{self, cells};
use crate::{project, tasks::scripts, tools};
use std::path::{self, PathBuf};
use std::time::{Duration, Instant};
use std::{env, process::Command};
use tempfile::TempDir;

/// A program that prints this much more than twice our output has run out of input, and floods.
const SPARE_OUTPUT: usize = 32 << 10;
const MOST_MEGABYTES: u64 = 8192;

/// A folder of the book's programs in one language.
pub struct Peer {
    pub folder: PathBuf,
    /// `None` for C++.
    pub python: Option<tools::Python>,
}

/// Our own game, which another program is held to.
pub struct Standard<'a> {
    pub game: &'a Game,
    pub seed: u64,
    pub flags: &'a str,
    pub play: Play,
    pub output: Output,
    input: &'a str,
    /// `None` if the seed is enough.
    draws: Option<cells::Draws>,
}

/// A program's game, and how it compares with ours.
pub struct Played {
    pub stdout: String,
    pub outcome: Outcome,
}

impl<'a> Standard<'a> {
    pub fn play(game: &'a Game, flags: &'a str, seed: u64, input: &'a str) -> Result<Self, String> {
        let explain = if cells::are_needed(game) { "--explain" } else { "" };
        let mut output = project::run(game, &format!("{flags} --seed {seed} {explain}"), input)?;
        let mut draws = None;
        if cells::are_needed(game) {
            draws = Some(cells::chosen(game, seed, &output.stdout)?);
            let lines = output.stdout.split_inclusive('\n');
            output.stdout = lines.filter(|line| !line.starts_with('|')).collect();
        }
        let unfinished = output.stderr.contains("End of input");
        let play = facts::of_our_transcript(game, input, &output.stdout, unfinished);
        Ok(Standard { game, seed, flags, play, output, input, draws })
    }

    /// What ours prints in the tool's language.
    pub fn shown(&self) -> Result<String, String> {
        if !crate::language::russian() {
            return Ok(self.output.stdout.clone());
        }
        let flags = format!("{} --seed {} --lang ru", self.flags, self.seed);
        Ok(project::run(self.game, &flags, self.input)?.stdout)
    }
}

/// C++ and Python, or why either is missing.
pub fn both(options: &Options) -> [Result<Peer, String>; 2] {
    let cpp = folder(options, "--cpp").map(|folder| Peer { folder, python: None });
    let python = folder(options, "--python").and_then(|folder| {
        let python = tools::python(options.path("--interpreter").as_deref())?;
        Ok(Peer { folder, python: Some(python) })
    });
    [cpp, python]
}

fn folder(options: &Options, flag: &str) -> Result<PathBuf, String> {
    let given = options.path(flag);
    let given = given.ok_or(tr!("{flag} FOLDER is not given.", "Не указан флаг {flag} ПАПКА."))?;
    // The programs run in a scratch folder, from which a relative path leads nowhere.
    let whole = path::absolute(&given).ok().filter(|path| path.is_dir());
    whole.ok_or(tr!("There is no folder {}.", "Нет папки {}.", given.display()))
}

impl Peer {
    /// The flags that make ours play as this language does.
    pub fn flags<'a>(&self, game: &'a Game) -> &'a str {
        if self.python.is_some() { &game.python_flags } else { &game.cpp_flags }
    }

    /// Plays our game's script, in whichever spelling the program follows furthest.
    pub fn play(&self, standard: &Standard, time: Duration) -> Played {
        let missing = |why| Played { stdout: String::new(), outcome: Outcome::Missing(why) };
        self.try_spellings(standard, time).unwrap_or_else(missing)
    }

    fn try_spellings(&self, standard: &Standard, time: Duration) -> Result<Played, String> {
        let mut command = self.command(standard.game)?;
        let needs_header = self.seed(&mut command, standard);
        let scratch = TempDir::with_prefix("classroom-").map_err(|error| error.to_string())?;
        command.current_dir(&scratch);

        let began = Instant::now();
        let mut best: Option<Played> = None;
        for script in script::spellings(standard.game, &standard.play.script) {
            let time_left = time.saturating_sub(began.elapsed());
            let output = run(&mut command, standard, &script, time_left)?;
            self.check_fitness(&output, needs_header)?;
            let outcome = Outcome::of(standard.game, &standard.play, &output);
            let played = Played { stdout: output.stdout, outcome };
            let Some(moves) = played.outcome.differs_at() else { return Ok(played) };
            if best.as_ref().is_none_or(|best| best.outcome.differs_at() < Some(moves)) {
                best = Some(played);
            }
        }
        Ok(best.expect("a script has at least one spelling"))
    }

    fn command(&self, game: &Game) -> Result<Command, String> {
        let ending = if self.python.is_some() { ".py" } else { env::consts::EXE_SUFFIX };
        let program = self.folder.join(format!("{}{ending}", game.name));
        if !program.is_file() {
            return Err(tr!("There is no file {}.", "Нет файла {}.", program.display()));
        }
        Ok(match &self.python {
            Some(python) => seeding::python_command(&python.path, &program),
            None => Command::new(program),
        })
    }

    /// Gives the program our draws, and tells whether it needs the header to follow them.
    fn seed(&self, command: &mut Command, standard: &Standard) -> bool {
        seeding::set_seed(command, standard.game, standard.seed);
        let is_cpp = self.python.is_none();
        let Some(draws) = &standard.draws else {
            return is_cpp && scripts::has_chance(standard.game);
        };
        seeding::hand_over(command, if is_cpp { &draws.cpp } else { &draws.python });
        is_cpp && !draws.cpp.is_empty()
    }

    /// Refuses a run that could not have agreed, whatever the program's rules.
    fn check_fitness(&self, output: &Output, needs_header: bool) -> Result<(), String> {
        let had_no_time = output.end == End::OutOfTime && output.stdout.is_empty();
        if needs_header && !seeding::is_seeded(&output.stderr) && !had_no_time {
            return Err(tr!(
                "It was built without {}, so it cannot follow a seed.",
                "Программа собрана без {}, поэтому случайные числа у неё свои.",
                seeding::HEADER
            ));
        }
        let too_old =
            self.python.as_ref().and_then(|python| tools::too_old(python, &output.stderr));
        too_old.map_or(Ok(()), Err)
    }
}

fn run(
    command: &mut Command,
    standard: &Standard,
    script: &[String],
    time: Duration,
) -> Result<Output, String> {
    let Standard { game, play, .. } = standard;
    let output = 2 * standard.output.stdout.len() + SPARE_OUTPUT;
    let limits = Limits { time, output, megabytes: MOST_MEGABYTES };
    let is_settled = |stdout: &str| match matching::follow(
        game,
        play,
        &facts::read(game, running::whole_lines(stdout)),
    ) {
        Ok(_) => play.unfinished,
        Err(difference) => difference.is_certain,
    };
    // Reading along would add to the time of a program that ends soon enough by itself.
    let stops_early = play.unfinished || game.seconds.is_some();
    let is_enough = |stdout: &str| stops_early && is_settled(stdout);
    running::run_until(command, &facts::typed(script), limits, is_enough).map_err(|error| {
        let name = command.get_program().display();
        tr!("Cannot run {name}: {error}", "Не удалось запустить {name}: {error}")
    })
}
