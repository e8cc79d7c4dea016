//! How one program's game compares with ours, and that put into words.

use crate::playing::facts::{self, Fact, Play};
use crate::playing::running::{self, End, Output};
use crate::playing::{games::Game, matching};
use crate::{seeding::SEEDED_MARK, text::one_line};
use std::time::Duration;

pub enum Outcome {
    Agrees {
        facts: usize,
        time: Duration,
    },
    /// It was stopped while still at work, and had agreed so far.
    CutShort {
        facts: usize,
        of: usize,
        time: Duration,
    },
    Differs {
        moves: usize,
        what: String,
        time: Duration,
    },
    Missing(String),
}

impl Outcome {
    pub fn of(game: &Game, play: &Play, output: &Output) -> Outcome {
        let was_stopped = matches!(output.end, End::OutOfTime | End::TooMuchMemory);
        let stdout =
            if was_stopped { running::whole_lines(&output.stdout) } else { &output.stdout };
        let reading = facts::read(game, stdout);
        let time = output.time;
        let difference = match matching::follow(game, play, &reading) {
            Ok(follower) => return Outcome::Agrees { facts: follower.facts, time },
            Err(difference) => difference,
        };
        if was_stopped && !difference.is_certain {
            let mut follower = matching::Follower::new(game, &reading);
            let _ = play.steps.iter().try_for_each(|step| follower.expect(&step.fact, step.moves));
            return Outcome::CutShort { facts: follower.facts, of: play.steps.len(), time };
        }
        let moves = difference.moves;
        let place = match play.script[..moves].last().filter(|_| game.prompt.is_some()) {
            Some(typed) => tr!("at move {moves} ({})", "на {moves}-м ходу ({})", one_line(typed)),
            None if game.prompt.is_none() => tr!("in its answer", "в ответе"),
            None => tr!("before the first move", "до первого хода"),
        };
        let expected = describe(difference.expected.as_ref());
        let came = match crash(output).filter(|_| !difference.is_certain) {
            Some(why) => why,
            None if difference.came.is_empty() => tr!("nothing", "ничего"),
            None => one_line(&difference.came),
        };
        let what = tr!(
            "{place}. Rust: {expected}. Got: {came}",
            "{place}. В Rust: {expected}. Получено: {came}"
        );
        Outcome::Differs { moves, what, time }
    }

    /// How many facts have been found to agree.
    pub fn facts(&self) -> usize {
        match self {
            Outcome::Agrees { facts, .. } | Outcome::CutShort { facts, .. } => *facts,
            Outcome::Differs { .. } | Outcome::Missing(_) => 0,
        }
    }

    /// How many moves it takes to show the difference, if there is one.
    pub fn differs_at(&self) -> Option<usize> {
        match self {
            Outcome::Differs { moves, .. } => Some(*moves),
            _ => None,
        }
    }

    /// The time, or why there is none.
    pub fn note(&self) -> String {
        match self {
            Outcome::Agrees { time, .. } | Outcome::Differs { time, .. } => seconds(*time),
            Outcome::CutShort { time, .. } => tr!(
                "cut short after {}; --time SECONDS gives it longer",
                "остановлен через {}; чтобы ждать дольше, укажите --time СЕКУНДЫ",
                seconds(*time)
            ),
            Outcome::Missing(why) => why.clone(),
        }
    }

    /// A sentence about the program in this language.
    pub fn sentence(&self, language: &str) -> String {
        match self {
            Outcome::Agrees { facts, .. } => tr!(
                "{language} agrees with Rust (facts: {facts}).",
                "{language} совпадает с Rust (сравнений: {facts})."
            ),
            Outcome::CutShort { facts, of, .. } => tr!(
                "{language} was cut short, with no difference so far (facts: {facts} of {of}).",
                "{language} не успел доиграть, расхождений пока нет (сравнений: {facts} из {of})."
            ),
            Outcome::Differs { what, .. } => {
                tr!("{language} differs {what}", "{language} расходится с Rust {what}")
            }
            Outcome::Missing(_) => {
                tr!("{language} was not compared.", "{language} не сравнивался.")
            }
        }
    }
}

/// `None` is the end of the game.
fn describe(fact: Option<&Fact>) -> String {
    let Some(fact) = fact else { return tr!("the end of the game", "конец игры") };
    match (fact, fact.text()) {
        (Fact::Ending(_), "player") => tr!("the player has won", "выиграл игрок"),
        (Fact::Ending(_), "computer") => tr!("the computer has won", "выиграл компьютер"),
        (Fact::Ending(_), "draw") => tr!("a draw", "ничья"),
        (Fact::Ending(_), "unsolvable") => tr!("there is no solution", "решения нет"),
        (Fact::Ending(_), "deposed") => tr!("the ruler is deposed", "правителя свергли"),
        (Fact::Ending(_), "tyrant") => tr!("the ruler was a tyrant", "правитель был тираном"),
        (Fact::Ending(_), "passable") => tr!("a passable reign", "сносное правление"),
        (Fact::Exact(_), "higher") => tr!("the secret is higher", "загаданное число больше"),
        (Fact::Exact(_), "lower") => tr!("the secret is lower", "загаданное число меньше"),
        (_, text) => text.to_string(),
    }
}

pub fn seconds(time: Duration) -> String {
    let seconds = time.as_secs_f64();
    let decimals = if seconds < 1.0 { 3 } else { 1 };
    tr!("{seconds:.decimals$} s", "{seconds:.decimals$} с")
}

/// The last words of a program that crashed. Python's at the end of input explain nothing.
fn crash(output: &Output) -> Option<String> {
    let last = output.stderr.lines().next_back().filter(|line| *line != SEEDED_MARK.trim_end());
    match (output.end, last) {
        (End::Exited(Some(0)), _) => None,
        (End::Exited(_), Some(line)) if line.starts_with("EOFError") => None,
        (End::Exited(_), Some(line)) => Some(one_line(line)),
        (End::Exited(_), None) => Some(tr!("a crash", "аварийная остановка")),
        _ => None,
    }
}
