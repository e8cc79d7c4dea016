//! The command `compare`: one script in three languages. Our listing is the standard, and each of
//! the other two must print its facts.

mod columns;
mod outcome;
mod peer;
mod rows;
mod script;
mod survey;
#[cfg(test)]
mod tests;

use crate::options::Options;
use crate::playing::games::Game;
use crate::{parallel, project, tasks::scripts};
use outcome::Outcome;
use peer::{Peer, Played, Standard};
use std::{num::NonZeroU32, process::ExitCode, time::Duration};

/// The order of the columns.
pub const LANGUAGES: [&str; 3] = ["C++", "Python", "Rust"];

/// How long a program may take when its game is the only one, and when it is one of many.
const SECONDS_ALONE: u32 = 120;
const SECONDS_AMONG_MANY: u32 = 40;
const MOST_SEEDS: u64 = 10_000;

/// One game in the three languages.
pub struct Comparison {
    /// One, or one for each depth if C++ and Python search to different depths.
    pub tables: Vec<Table>,
    /// How many facts agree, or the first that differs.
    pub last_line: String,
    pub differs: bool,
    status: ExitCode,
}

/// The programs that play one and the same game, side by side.
pub struct Table {
    pub rows: Vec<Row>,
    /// For each language, its time or why it is missing. `None` if it is in the other table.
    pub notes: [Option<String>; 3],
}

/// What each language printed after a move.
pub struct Row {
    /// How many moves have been typed so far.
    pub moves: usize,
    /// Empty in the first row. Moves whose output cannot be told apart share a row, one a line.
    pub typed: String,
    pub texts: [String; 3],
}

/// What the options ask for.
struct Setting {
    /// C++ and Python, or why either is missing.
    peers: [Result<Peer, String>; 2],
    seed: u64,
    own_input: Option<String>,
    /// For one program's game.
    time: Duration,
    is_time_given: bool,
}

impl Setting {
    fn from(options: &Options) -> Result<Setting, String> {
        let is_all = options.subject().is_ok_and(|subject| subject == "all");
        let own_input = options.path("--input").map(|path| script::read(&path)).transpose()?;
        if is_all && own_input.is_some() {
            return Err(tr!(
                "--input holds the moves of one game: name it in place of all.",
                "В --input записаны ходы одной игры: назовите её вместо all."
            ));
        }
        let is_many = is_all || options.path("--seeds").is_some();
        let usual = if is_many { SECONDS_AMONG_MANY } else { SECONDS_ALONE };
        let given = options.number::<NonZeroU32>("--time")?;
        Ok(Setting {
            seed: options.number("--seed")?.unwrap_or(1),
            time: Duration::from_secs(given.map_or(usual, NonZeroU32::get).into()),
            is_time_given: given.is_some(),
            own_input,
            peers: peer::both(options),
        })
    }

    fn input(&self, game: &Game, seed: u64) -> String {
        self.own_input.clone().unwrap_or_else(|| scripts::usual(game, seed).join("\n") + "\n")
    }
}

pub fn command(options: &Options) -> Result<ExitCode, String> {
    let games = options.games()?;
    let seeds = seeds(options)?;
    let setting = Setting::from(options)?;
    if let [Err(cpp), Err(python)] = &setting.peers {
        return Err(tr!(
            "There is nothing to compare with. {cpp} {python}",
            "Сравнивать не с чем. {cpp} {python}"
        ));
    }
    project::build(&games)?;
    if let ([game], None) = (&games[..], &seeds) {
        let comparison = compare(game, &setting)?;
        say!("{}", columns::draw(&comparison, columns::width()));
        return Ok(comparison.status);
    }
    survey::run(&games, &setting, &seeds.unwrap_or(vec![setting.seed]))
}

fn seeds(options: &Options) -> Result<Option<Vec<u64>>, String> {
    match options.number::<u64>("--seeds")? {
        None => Ok(None),
        Some(_) if options.path("--seed").is_some() => {
            Err(tr!("Give --seed or --seeds, not both.", "Нужно что-то одно: --seed или --seeds."))
        }
        Some(count @ 1..=MOST_SEEDS) => Ok(Some((1..=count).collect())),
        Some(_) => Err(tr!(
            "--seeds needs a number from 1 to {MOST_SEEDS}.",
            "После --seeds нужно число от 1 до {MOST_SEEDS}."
        )),
    }
}

/// 1 after a difference, 2 if not one fact could be compared, and otherwise 0.
fn status<'a>(mut outcomes: impl Iterator<Item = &'a Outcome> + Clone) -> ExitCode {
    if outcomes.clone().any(|outcome| outcome.differs_at().is_some()) {
        ExitCode::FAILURE
    } else if outcomes.all(|outcome| outcome.facts() == 0) {
        ExitCode::from(2)
    } else {
        ExitCode::SUCCESS
    }
}

/// Builds our listing, and plays it beside the programs that the options name.
pub fn compared(game: &Game, options: &Options) -> Result<Comparison, String> {
    let setting = Setting::from(options)?;
    project::build(&[game])?;
    compare(game, &setting)
}

fn compare(game: &Game, setting: &Setting) -> Result<Comparison, String> {
    let input = setting.input(game, setting.seed);
    // C++ and Python may search to different depths, and then each has a twin of its own.
    let flags = setting.peers.iter().flatten().next().map_or("", |peer| peer.flags(game));
    let ours = Standard::play(game, flags, setting.seed, &input)?;
    let mut other = None;
    if let Ok(python) = &setting.peers[1]
        && python.flags(game) != flags
    {
        other = Some(Standard::play(game, python.flags(game), setting.seed, &input)?);
    }
    let standards = [&ours, other.as_ref().unwrap_or(&ours)];
    let played = parallel::map(&[0, 1], |&index| match &setting.peers[index] {
        Ok(peer) => peer.play(standards[index], setting.time),
        Err(why) => Played { stdout: String::new(), outcome: Outcome::Missing(why.clone()) },
    })?;

    let tables = match &other {
        None => vec![table(&ours, [Some(&played[0]), Some(&played[1])])?],
        Some(other) => {
            vec![table(&ours, [Some(&played[0]), None])?, table(other, [None, Some(&played[1])])?]
        }
    };
    let outcomes = [&played[0].outcome, &played[1].outcome];
    Ok(Comparison {
        tables,
        last_line: last_line(outcomes, other.is_none()),
        differs: outcomes.iter().any(|outcome| outcome.differs_at().is_some()),
        status: status(outcomes.into_iter()),
    })
}

/// Our game beside those of C++ and Python that were held to it.
fn table(ours: &Standard, played: [Option<&Played>; 2]) -> Result<Table, String> {
    let [cpp, python] = played.map(|played| match played {
        None | Some(Played { outcome: Outcome::Missing(_), .. }) => rows::Column::new(),
        Some(played) => rows::theirs(ours.game, &ours.play, &played.stdout),
    });
    let rust = rows::ours(ours.game, &ours.output.stdout, &ours.shown()?);
    let rows = rows::join(&ours.play.script, &[cpp, python, rust]);
    let [cpp, python] = played.map(|played| played.map(|played| played.outcome.note()));
    let rust = format!("{} {}", outcome::seconds(ours.output.time), ours.flags);
    Ok(Table { rows, notes: [cpp, python, Some(rust.trim().into())] })
}

fn last_line(outcomes: [&Outcome; 2], is_one_game: bool) -> String {
    let named = || LANGUAGES.iter().zip(outcomes);
    let differing = named().filter(|(_, outcome)| outcome.differs_at().is_some());
    if let Some((language, first)) = differing.min_by_key(|(_, outcome)| outcome.differs_at()) {
        return first.sentence(language);
    }
    match outcomes {
        _ if outcomes.iter().all(|outcome| outcome.facts() == 0) => {
            tr!("Nothing was compared.", "Сравнить ничего не удалось.")
        }
        [Outcome::Agrees { facts, .. }, Outcome::Agrees { facts: also, .. }]
            if facts == also && is_one_game =>
        {
            tr!(
                "C++, Python and Rust agree (facts: {facts}).",
                "Результаты на C++, Python и Rust совпали (сравнений: {facts})."
            )
        }
        _ => common::spaced(named().map(|(language, outcome)| outcome.sentence(language))),
    }
}
