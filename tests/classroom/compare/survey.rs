//! Many games, or many seeds of one, with a line for each game.

use super::outcome::{Outcome, seconds};
use super::peer::Standard;
use super::{LANGUAGES, Setting, status};
use crate::{parallel, playing::games::Game, tasks::scripts};
use std::collections::BTreeMap;
use std::process::ExitCode;
use std::time::{Duration, Instant};

/// With the last programs still to stop, the whole ends within three minutes.
const WHOLE_TIME: Duration = Duration::from_secs(165);

struct Job {
    game: usize,
    language: usize,
    seed: u64,
}

/// What one program did over all its seeds.
#[derive(Default)]
struct Tally {
    outcomes: Vec<(u64, Outcome)>,
    /// How many games there was no time to begin.
    unplayed: usize,
}

pub fn run(games: &[&Game], setting: &Setting, seeds: &[u64]) -> Result<ExitCode, String> {
    let jobs = jobs(games, setting, seeds);
    let began = Instant::now();
    let results = parallel::map(&jobs, |job| {
        // A teacher who gives the programs more time is ready to wait.
        let whole_time = if setting.is_time_given { Duration::MAX } else { WHOLE_TIME };
        let time_left = whole_time.checked_sub(began.elapsed())?;
        Some(play(games[job.game], job, setting, time_left))
    })?;
    let mut tallies: BTreeMap<(usize, usize), Tally> = BTreeMap::new();
    for (job, result) in jobs.iter().zip(results) {
        let tally = tallies.entry((job.game, job.language)).or_default();
        match result {
            Some(outcome) => tally.outcomes.push((job.seed, outcome?)),
            None => tally.unplayed += 1,
        }
    }
    for (index, game) in games.iter().enumerate() {
        let of_game = tallies.range((index, 0)..(index + 1, 0));
        let cells = of_game.map(|(&(_, language), tally)| tally.cell(LANGUAGES[language]));
        say!("{:16} {}", game.name, cells.collect::<Vec<String>>().join("  ").trim_end());
    }
    for (language, peer) in LANGUAGES.iter().zip(&setting.peers) {
        if let Err(why) = peer {
            say!("{language}: {why}");
        }
    }
    say!("{}", last_line(games, &tallies));
    Ok(status(tallies.values().flat_map(|tally| &tally.outcomes).map(|(_, outcome)| outcome)))
}

/// In case the time runs out, every program has its first game before any has a second, the quick
/// games come before the slow ones, and C++ before Python.
fn jobs(games: &[&Game], setting: &Setting, seeds: &[u64]) -> Vec<Job> {
    let mut jobs = Vec::new();
    for (index, game) in games.iter().enumerate() {
        let seeds = if scripts::has_chance(game) { seeds } else { &seeds[..1] };
        for language in (0..setting.peers.len()).filter(|&i| setting.peers[i].is_ok()) {
            jobs.extend(seeds.iter().map(|&seed| Job { game: index, language, seed }));
        }
    }
    let is_slow = |job: &Job| games[job.game].seconds.is_some();
    jobs.sort_by_key(|job| (job.seed != seeds[0], is_slow(job), job.language));
    jobs
}

fn play(game: &Game, job: &Job, setting: &Setting, time_left: Duration) -> Result<Outcome, String> {
    let began = Instant::now();
    let peer = setting.peers[job.language].as_ref()?;
    let input = setting.input(game, job.seed);
    let standard = Standard::play(game, peer.flags(game), job.seed, &input)?;
    let time_left = time_left.saturating_sub(began.elapsed());
    Ok(peer.play(&standard, setting.time.min(time_left)).outcome)
}

impl Tally {
    fn first_difference(&self) -> Option<&(u64, Outcome)> {
        self.outcomes.iter().find(|(_, outcome)| outcome.differs_at().is_some())
    }

    fn count(&self, wanted: impl Fn(&Outcome) -> bool) -> usize {
        self.outcomes.iter().filter(|(_, outcome)| wanted(outcome)).count()
    }

    fn agreed(&self) -> usize {
        self.count(|outcome| matches!(outcome, Outcome::Agrees { .. }))
    }

    fn is_cut_short(&self) -> bool {
        self.unplayed + self.count(|outcome| matches!(outcome, Outcome::CutShort { .. })) > 0
    }

    fn missing(&self) -> Option<&str> {
        self.outcomes.iter().find_map(|(_, outcome)| match outcome {
            Outcome::Missing(why) => Some(why.as_str()),
            _ => None,
        })
    }

    /// The facts that agree, and the time that they took.
    fn totals(&self) -> (usize, Duration) {
        let mut totals = (0, Duration::ZERO);
        for (_, outcome) in &self.outcomes {
            if let Outcome::Agrees { facts, time } | Outcome::CutShort { facts, time, .. } = outcome
            {
                totals = (totals.0 + facts, totals.1 + *time);
            }
        }
        totals
    }

    fn cell(&self, language: &str) -> String {
        let (facts, time) = self.totals();
        let figures = tr!("facts: {facts}, {}", "сравнений: {facts}, {}", seconds(time));
        let (agreed, all) = (self.agreed(), self.outcomes.len() + self.unplayed);
        let games = match all {
            1 => String::new(),
            _ => tr!("games: {agreed} of {all}, ", "партий: {agreed} из {all}, "),
        };
        let text = if let Some((_, outcome)) = self.first_difference() {
            let moves = outcome.differs_at().unwrap_or(0);
            tr!("DIFFERS ({games}move {moves})", "РАСХОДИТСЯ ({games}ход {moves})")
        } else if let Some(why) = self.missing() {
            why.to_string()
        } else if self.is_cut_short() {
            tr!("cut short ({games}{figures})", "не успел ({games}{figures})")
        } else {
            tr!("agrees ({games}{figures})", "совпадает ({games}{figures})")
        };
        format!("{:54}", format!("{language}: {text}"))
    }
}

fn last_line(games: &[&Game], tallies: &BTreeMap<(usize, usize), Tally>) -> String {
    for (&(game, language), tally) in tallies {
        if let Some((seed, outcome)) = tally.first_difference() {
            let game = games[game];
            let seed =
                if scripts::has_chance(game) { format!(" --seed {seed}") } else { "".into() };
            return format!("{}{seed}: {}", game.name, outcome.sentence(LANGUAGES[language]));
        }
    }
    let list = |wanted: &dyn Fn(&Tally) -> bool| {
        let found = tallies.iter().filter(|(_, tally)| wanted(tally));
        let name = |&(game, language): &(usize, usize)| {
            format!("{} ({})", games[game].name, LANGUAGES[language])
        };
        found.map(|(key, _)| name(key)).collect::<Vec<String>>().join(", ")
    };
    let facts: usize = tallies.values().map(|tally| tally.totals().0).sum();
    let mut line = match facts {
        0 => tr!("Nothing was compared.", "Сравнить ничего не удалось."),
        _ => {
            tr!("No difference. Facts that agree: {facts}.", "Расхождений нет. Сравнений: {facts}.")
        }
    };
    let cut_short = list(&Tally::is_cut_short);
    if !cut_short.is_empty() {
        line += &tr!(" Cut short: {cut_short}.", " Не успели доиграть: {cut_short}.");
    }
    let missing = list(&|tally| tally.missing().is_some());
    if !missing.is_empty() && facts > 0 {
        line += &tr!(" Not compared: {missing}.", " Не сравнивались: {missing}.");
    }
    line
}
