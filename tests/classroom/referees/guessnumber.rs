//! `guessnumber`, and exercise 3.2.2.

use super::chance;
use super::judge::{Judge, Round, Style, Work};
use super::words::{Outcome, Topics};
use crate::driver::Deal;
use crate::reading::{numbers, phrasebook};
use crate::verdict::Checked;
use std::collections::HashSet;

const HINTS: Topics = &["hint"];
const ENDINGS: Topics = &["guess", "game"];
const GUESSES: usize = 7;

/// The clauses that a program was seen to print when the secret had to be higher, and lower.
struct Hints {
    higher: HashSet<String>,
    lower: HashSet<String>,
}

pub fn game(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| check(judge).map(drop))
}

fn check(judge: &Judge) -> Checked<Hints> {
    let hints = Hints::at_the_edges(judge)?;
    let what = tr!("The secret", "Загаданное число");
    chance::covers(judge, 1..=100, what, &|deal| hints.find_secret(judge.start(deal)?))?;
    let mut giveaways = Vec::new();
    for seed in 0..6 {
        let round = judge.start(Deal::seeded(seed))?;
        let opening = numbers::whole(&round.reply);
        let (secret, round) = hints.find_secret(round)?;
        giveaways.extend(opening.contains(&secret).then_some(round));
    }
    match &giveaways[..] {
        [round, _, _, _, _, _] => Err(round.wrong(tr!(
            "The secret is printed before the first guess.",
            "Загаданное число напечатано ещё до первой попытки."
        ))),
        _ => Ok(hints),
    }
}

impl Hints {
    /// No secret is below 1 or above 100, so the replies to those guesses have a known meaning.
    fn at_the_edges(judge: &Judge) -> Checked<Hints> {
        let mut said = [HashSet::new(), HashSet::new()];
        for seed in 0..3 {
            for (index, guess, outcome) in [(0, 1, Outcome::Higher), (1, 100, Outcome::Lower)] {
                let mut round = judge.start(Deal::seeded(seed))?;
                let reply = round.say(guess)?;
                if phrasebook::stated(&reply, HINTS).is_some() {
                    judge.follow();
                } else if round.is_over(ENDINGS) {
                    continue;
                }
                let grounds = tr!("The guess was {guess}.", "Названо число {guess}.");
                round.tells(HINTS, outcome, &reply, grounds);
                said[index].extend(judge.telling(&reply));
            }
        }
        judge.check_words()?;
        let [higher, lower] = said;
        Ok(Hints { higher: &higher - &lower, lower: &lower - &higher })
    }

    fn read(&self, round: &Round) -> Option<Outcome> {
        let stated = phrasebook::stated(&round.reply, HINTS);
        let clauses = round.judge.telling(&round.reply);
        let has = |known: &HashSet<String>| clauses.iter().any(|clause| known.contains(clause));
        match (has(&self.higher), has(&self.lower)) {
            _ if stated == Some(Outcome::Higher.key()) && !has(&self.lower) => {
                Some(Outcome::Higher)
            }
            _ if stated == Some(Outcome::Lower.key()) && !has(&self.higher) => Some(Outcome::Lower),
            (true, false) => Some(Outcome::Higher),
            (false, true) => Some(Outcome::Lower),
            _ => None,
        }
    }

    /// Halves the range until the game is won. Hints that lead off its end give 0 or 101.
    fn find_secret<'a>(&self, mut round: Round<'a>) -> Checked<(i64, Round<'a>)> {
        let (mut low, mut high) = (1, 100);
        for number in 1.. {
            let guess = (low + high) / 2;
            let reply = round.say(guess)?;
            let ending = phrasebook::stated(&reply, ENDINGS);
            let hint = self.read(&round).filter(|_| ending != Some(Outcome::PlayerWins.key()));
            match hint {
                Some(Outcome::Higher) => low = guess + 1,
                Some(_) => high = guess - 1,
                None if round.is_over(ENDINGS) || low == high => {
                    round.judge.follow();
                    let grounds = tr!("Guess {number} is right.", "Попытка {number} — верная.");
                    round.ends(ENDINGS, Outcome::PlayerWins, grounds)?;
                    return Ok((guess, round));
                }
                None => {
                    return Err(round.unread(tr!(
                        "The last reply was not understood. Is it the right hint?",
                        "Последний ответ не удалось понять. Верна ли эта подсказка?"
                    )));
                }
            }
            round.tells(HINTS, hint.unwrap(), &reply, String::new());
            if low > high {
                break;
            } else if round.has_ended() || round.offers_another_game() {
                return Err(round.wrong(tr!(
                    "The game ends too soon, after guess {number}.",
                    "Игра кончилась слишком рано, после попытки {number}."
                )));
            }
        }
        if low == 1 || high == 100 {
            return Ok((if low == 1 { 0 } else { 101 }, round));
        }
        Err(round.wrong(tr!(
            "The hints contradict each other: no whole number is above {high} and below {low}.",
            "Подсказки противоречат друг другу: нет целого числа больше {high} и меньше {low}."
        )))
    }
}

/// 3.2.2. Halving wins within seven guesses, often with the last, so only losing is left to try.
pub fn seven_guesses(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| {
        let hints = check(judge)?;
        for seed in 0..4 {
            let mut round = judge.start(Deal::seeded(seed))?;
            round.say(50)?;
            // Whichever half the secret is in, the other is full of wrong guesses.
            let Some(hint) = hints.read(&round) else { continue };
            let first_miss = if hint == Outcome::Higher { 10 } else { 80 };
            for guess in (first_miss..).take(GUESSES - 1) {
                if round.has_ended() || round.offers_another_game() {
                    return Err(round.wrong(tr!(
                        "The player must have {GUESSES} guesses, but the game ends sooner.",
                        "У игрока должно быть {GUESSES} попыток, а игра кончилась раньше."
                    )));
                }
                round.tells(HINTS, hint, &round.reply.clone(), String::new());
                round.say(guess)?;
            }
            let grounds =
                tr!("All {GUESSES} guesses were wrong.", "Все {GUESSES} попыток неверны.");
            round.ends(ENDINGS, Outcome::ComputerWins, grounds)?;
        }
        Ok(())
    })
}
