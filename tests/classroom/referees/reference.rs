//! `--reference`: holds a copy to the teacher's own solution. Both are given the same lines and the
//! same draws, and after each line the copy must show the numbers and boards that the teacher's
//! does.

use super::judge::{Judge, Round, Style, Work};
use crate::driver::Deal;
use crate::playing::games::Game;
use crate::reading::{grids, numbers, phrasebook};
use crate::text::one_line;
use crate::verdict::{Checked, Mark};
use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

/// The topics on which two wordings can be found to agree or to differ.
const TOPICS: [&[&str]; 4] = [&["game", "guess"], &["hint"], &["shot"], &["puzzle"]];

/// What the teacher's solution printed, for each script: its opening, and its reply to each line.
pub struct Reference {
    game: &'static Game,
    runs: Vec<Run>,
    /// The labels whose number is the same in every reply of every run, as in the rules or a title.
    constant: HashSet<String>,
    /// Those of the others that come in at least one reply in five. A reply in mid-game that has
    /// none of them is a refusal, whose numbers are only its wording.
    frequent: HashSet<String>,
}

struct Run {
    typed: Vec<String>,
    replies: Vec<String>,
    has_ended: bool,
}

/// A script says `y` and `n`, and each program gets them in its own words.
fn type_line(round: &mut Round, line: &str) -> Checked<String> {
    match line {
        "y" | "n" => round.answer(line == "y"),
        _ => round.say(line),
    }
}

impl Reference {
    pub fn record(work: &Work, game: &'static Game, scripts: &[Vec<String>]) -> Checked<Reference> {
        let runs = RefCell::new(Vec::new());
        work.judge(&Style::PLAIN, |judge| {
            judge.follow();
            for (seed, script) in (0..).zip(scripts) {
                let mut round = judge.start(Deal::seeded(seed))?;
                let mut run =
                    Run { typed: Vec::new(), replies: vec![round.reply.clone()], has_ended: false };
                for line in script {
                    if round.has_ended()
                        || (round.offers_another_game() && line != "y" && line != "n")
                    {
                        break;
                    }
                    run.replies.push(type_line(&mut round, line)?);
                    run.typed.push(line.clone());
                }
                runs.borrow_mut().push(Run { has_ended: round.has_ended(), ..run });
            }
            Ok(())
        })?;
        let runs = runs.take();
        let replies: Vec<&String> = runs.iter().flat_map(|run| &run.replies).collect();
        let mut values: HashMap<String, Vec<f64>> = HashMap::new();
        for number in replies.iter().flat_map(|reply| numbers::labelled(reply)) {
            values.entry(number.label).or_default().push(number.value);
        }
        let (mut constant, mut frequent) = (HashSet::new(), HashSet::new());
        for (label, values) in values {
            // A program that reads nothing has only one answer, and all of it counts.
            if replies.len() > 1 && values.iter().all(|&value| value == values[0]) {
                constant.insert(label);
            } else if 5 * values.len() >= replies.len() {
                frequent.insert(label);
            }
        }
        Ok(Reference { game, runs, constant, frequent })
    }

    pub fn check(&self, work: &Work) -> Checked {
        work.judge(&Style::PLAIN, |judge| {
            judge.follow();
            (0..).zip(&self.runs).try_for_each(|(seed, run)| self.replay(judge, seed, run))
        })
    }

    fn replay(&self, judge: &Judge, seed: u64, run: &Run) -> Checked {
        let mut round = judge.start(Deal::seeded(seed))?;
        self.compare(&round, &run.replies[0], "")?;
        for (line, expected) in run.typed.iter().zip(&run.replies[1..]) {
            type_line(&mut round, line)?;
            self.compare(&round, expected, line)?;
        }
        if run.has_ended
            && !round.is_over(TOPICS[0])
            && (round.say("").is_err() || !round.has_ended())
        {
            return Err(round.wrong(tr!(
                "The teacher's solution ends here, and this program goes on.",
                "Решение учителя здесь заканчивается, а эта программа продолжает."
            )));
        }
        Ok(())
    }

    fn compare(&self, round: &Round, expected: &str, typed: &str) -> Checked {
        let differs = |what: String| -> Mark {
            let expected = expected.trim_end();
            round.wrong(tr!(
                "{what} The teacher's solution prints:\n{expected}",
                "{what} Решение учителя печатает:\n{expected}"
            ))
        };
        let shown = numbers::labelled(&round.reply);
        let repeats = |value: f64| typed.split(' ').any(|word| word.parse() == Ok(value));
        let prose: Vec<&str> = expected.lines().filter(|line| !self.is_row(line)).collect();
        let mut wanted = numbers::labelled(&prose.join("\n"));
        if !round.has_ended() && wanted.iter().all(|number| !self.frequent.contains(&number.label))
        {
            wanted.clear();
        }
        for number in wanted {
            let slack =
                |decimals: usize| if decimals == 0 { 0.0 } else { 0.1_f64.powi(decimals as i32) };
            let is_same = |other: &numbers::Number| {
                (other.value - number.value).abs()
                    <= slack(number.decimals).max(slack(other.decimals))
            };
            if !self.constant.contains(&number.label)
                && !repeats(number.value)
                && !shown.iter().any(is_same)
            {
                return Err(differs(tr!(
                    "The number {} is missing.",
                    "Не хватает числа {}.",
                    number.value
                )));
            }
        }
        if self
            .last_board(expected)
            .is_some_and(|board| Some(board) != self.last_board(&round.reply))
        {
            return Err(differs(tr!("The board differs.", "Доска отличается.")));
        }
        for topics in TOPICS {
            let Some(meaning) = phrasebook::stated(expected, topics).filter(|_| !typed.is_empty())
            else {
                continue;
            };
            match phrasebook::stated(&round.reply, topics) {
                Some(other) if other != meaning => {
                    return Err(differs(tr!(
                        "The words say the opposite.",
                        "По смыслу сказано другое."
                    )));
                }
                Some(_) => {}
                None => round.judge.doubt(round.unread(tr!(
                    "Does the last reply mean the same as this? {}",
                    "Значит ли последний ответ то же, что и этот? {}",
                    one_line(expected)
                ))),
            }
        }
        Ok(())
    }

    fn is_row(&self, line: &str) -> bool {
        self.game.board.as_ref().is_some_and(|board| grids::row(line, board.width).is_some())
    }

    /// The last board, with each sign replaced by the place where it first stands, so that the
    /// signs themselves are free. Digits number free cells, and count as one sign.
    fn last_board(&self, text: &str) -> Option<Vec<usize>> {
        let size = self.game.board.as_ref()?;
        let board = grids::find(text, size.width, size.height).pop()?;
        let board: Vec<char> = board
            .into_iter()
            .map(|sign| if ('1'..='9').contains(&sign) { '1' } else { sign })
            .collect();
        Some(
            board
                .iter()
                .map(|sign| board.iter().position(|first| first == sign).unwrap())
                .collect(),
        )
    }
}
