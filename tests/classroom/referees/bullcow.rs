//! `bullcowHuman`, `bullcowComputer`, and the exercises of 6.2.15.

use super::judge::{Judge, Round, Style, Work, must_refuse};
use super::words::{Outcome, Topics};
use super::{chance, puzzle};
use crate::driver::Deal;
use crate::reading::{numbers, phrasebook};
use crate::verdict::{Checked, Mark};
use common::Random;
use regex_lite::Regex;
use std::sync::LazyLock;

const PLAYER_GUESSES: Topics = &["guess", "game"];
const COMPUTER_GUESSES: Topics = &["guessed", "game"];

/// Bulls, then cows.
type Score = [usize; 2];
const WIN: Score = [4, 0];

/// In rising order.
static SECRETS: LazyLock<Vec<String>> =
    LazyLock::new(|| (0..10_000).map(|n| format!("{n:04}")).filter(|n| is_secret(n)).collect());

fn is_secret(number: &str) -> bool {
    number.chars().all(|digit| number.matches(digit).count() == 1)
}

fn score(secret: &str, guess: &str) -> Score {
    let bulls = secret.chars().zip(guess.chars()).filter(|(a, b)| a == b).count();
    [bulls, guess.chars().filter(|&digit| secret.contains(digit)).count() - bulls]
}

fn all_secrets() -> Vec<&'static str> {
    SECRETS.iter().map(String::as_str).collect()
}

/// The last bulls and cows that a text tells, as «быков: 1» or as «1 бык».
fn told_score(text: &str) -> Option<Score> {
    let text = text.to_lowercase();
    let tokens: Vec<&str> = text
        .split_inclusive('\n')
        .flat_map(|line| [numbers::tokens(line), vec![";"]].concat())
        .collect();
    let tokens: Vec<&str> = tokens.into_iter().filter(|token| !":=-—–.".contains(token)).collect();
    let beside = |animal: &str, step: isize| {
        let is_animal = |at: &usize| phrasebook::meaning_of(tokens[*at], "count") == Some(animal);
        let number = |at: usize| {
            numbers::value(tokens.get(at.checked_add_signed(step)?)?).filter(|&n| n <= 4.0)
        };
        (0..tokens.len()).rev().filter(is_animal).find_map(number).map(|count| count as usize)
    };
    let reading = |step| Some([beside("bulls", step)?, beside("cows", step)?]);
    // In «ход 3: быки 1 коровы 2» both fit, and the labels that have a colon or nothing after come
    // first.
    reading(1).or(reading(-1))
}

/// Guesses until the game is won, and gives the secret.
fn find_secret(round: &mut Round, random: &mut Random) -> Checked<&'static str> {
    let mut fitting = all_secrets();
    loop {
        // A program for exercise 6.2.15/1 may refuse a guess that begins with 0.
        let without_zero = &fitting[fitting.partition_point(|secret| secret.starts_with('0'))..];
        let guess = random.pick(if without_zero.is_empty() { &fitting } else { without_zero });
        let reply = round.say(guess)?;
        let told = told_score(&reply).filter(|&told| told != WIN);
        let Some(told) = told else {
            if !round.is_over(PLAYER_GUESSES) && fitting.len() > 1 {
                return Err(round.unread(tr!(
                    "The bulls and cows were not found in the last reply. Are they told rightly?",
                    "В последнем ответе не нашлось быков и коров. Верно ли они названы?"
                )));
            }
            let grounds = tr!("The secret is {guess}.", "Загадано число {guess}.");
            return round.ends(PLAYER_GUESSES, Outcome::PlayerWins, grounds).map(|()| guess);
        };
        round.judge.follow();
        fitting.retain(|secret| score(secret, guess) == told);
        if fitting.is_empty() {
            return Err(round.wrong(tr!(
                "No number of four different digits fits all these replies. A bull is a right \
                 digit in its place, and a cow is a right digit out of place.",
                "Ни одно число из четырёх разных цифр не подходит ко всем этим ответам. Бык — \
                 верная цифра на своём месте, корова — верная цифра не на своём."
            )));
        }
    }
}

/// Plays until `is_enough` accepts the secrets found.
fn secrets(judge: &Judge, is_enough: impl Fn(&[&str]) -> bool) -> Checked<Vec<&'static str>> {
    let mut random = Random::new(1);
    let mut found = Vec::new();
    let mut giveaways = 0;
    for deal in chance::some_deals(20).chain((20..150).map(Deal::seeded)) {
        let mut round = judge.start(deal)?;
        let opening = round.reply.replace([' ', ',', '\''], "");
        found.push(find_secret(&mut round, &mut random)?);
        giveaways += usize::from(opening.contains(found[found.len() - 1]));
        if giveaways == 3 || (found.len() == 5 && found.iter().all(|secret| *secret == found[0])) {
            return Err(round.wrong(tr!(
                "The secret must be chosen at random and kept hidden, but it is printed or always \
                 the same.",
                "Число нужно загадывать случайно и держать в тайне, а оно напечатано или всегда \
                 одно и то же."
            )));
        } else if found.len() >= 22 && is_enough(&found) {
            break;
        }
    }
    let mut round = judge.start(Deal::seeded(0))?;
    for guess in ["1123", "123", "12345"] {
        let reply = round.say(guess)?;
        if told_score(&reply).is_some() || round.has_ended() {
            let why =
                tr!("a guess is four different digits", "в числе должны быть четыре разные цифры");
            return Err(round.wrong(must_refuse(guess, &why)));
        }
    }
    chance::is_seeded(judge).map(|()| found)
}

fn has_zero_at(found: &[&str], place: usize) -> bool {
    found.iter().any(|secret| secret.find('0') == Some(place))
}

pub fn human(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| {
        if has_zero_at(&secrets(judge, |found| has_zero_at(found, 0))?, 0) {
            return Ok(());
        }
        Err(Mark::question(tr!(
            "In the book a secret may begin with 0, and here none does. Do you accept that?",
            "В книге число может начинаться с 0, а здесь такого не бывает. Принимаете ли вы это?"
        )))
    })
}

/// 6.2.15/1.
pub fn no_leading_zero(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| {
        let has_every_place = |found: &[&str]| (1..4).all(|place| has_zero_at(found, place));
        let found = secrets(judge, |found| {
            has_zero_at(found, 0) || (found.len() > 80 && has_every_place(found))
        })?;
        let mut deals = chance::some_deals(20).chain((20..150).map(Deal::seeded));
        let shown = found.iter().position(|secret| secret.starts_with('0'));
        let mut round = judge.start(deals.nth(shown.unwrap_or(0)).unwrap())?;
        find_secret(&mut round, &mut Random::new(1))?;
        if let Some(secret) = shown.map(|index| found[index]) {
            return Err(round.wrong(tr!(
                "The secret must not begin with 0, but it can be {secret}.",
                "Число не должно начинаться с 0, а программа может загадать {secret}."
            )));
        } else if !has_every_place(&found) {
            return Err(round.wrong(tr!(
                "0 must be possible in the second, third and fourth place, but in {} games it \
                 missed one.",
                "0 может стоять на втором, третьем и четвёртом месте, а здесь бывает не везде \
                 (партий: {}).",
                found.len()
            )));
        }
        Ok(())
    })
}

/// The numbers of four digits in a text, also as `0 1 2 3` or `[0, 1, 2, 3]`.
fn four_digits(text: &str) -> Vec<String> {
    static NUMBER: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\b\d{4}\b|\b\d(?:'?,? '?\d){3}\b").unwrap());
    NUMBER
        .find_iter(text)
        .map(|found| found.as_str().replace(|c: char| !c.is_ascii_digit(), ""))
        .collect()
}

/// A game in which the program guesses.
struct Quiz<'a> {
    round: Round<'a>,
    fitting: Vec<&'static str>,
    guesses: Vec<&'static str>,
}

impl<'a> Quiz<'a> {
    fn new(round: Round<'a>) -> Quiz<'a> {
        Quiz { round, fitting: all_secrets(), guesses: Vec::new() }
    }

    /// The program's new guess, which must fit every answer so far.
    fn guess(&mut self, must_be_smallest: bool) -> Checked<&'static str> {
        let named = four_digits(&self.round.reply);
        let fitting = if must_be_smallest { &self.fitting[..1] } else { &self.fitting };
        if let Some(&guess) =
            named.iter().rev().find_map(|number| fitting.iter().find(|&fit| fit == number))
        {
            if !self.guesses.is_empty() {
                self.round.judge.follow();
            }
            self.guesses.push(guess);
            return Ok(guess);
        }
        if !self.guesses.is_empty() && named.iter().any(|number| number != self.guesses[0]) {
            self.round.judge.follow();
        }
        let smallest = self.fitting[0];
        Err(self.round.wrong(tr!(
            "The next guess must be four different digits that fit every answer so far. The \
             smallest such number is {smallest}.",
            "Следующая попытка — четыре разные цифры, подходящие ко всем ответам. Наименьшее \
             такое число — {smallest}."
        )))
    }

    fn answer(&mut self, guess: &str, told: Score) -> Checked {
        self.fitting.retain(|secret| score(secret, guess) == told);
        self.round.say_parts(&told).map(drop)
    }

    fn play(&mut self, secret: &str, must_be_smallest: bool) -> Checked {
        loop {
            let guess = self.guess(must_be_smallest)?;
            self.answer(guess, score(secret, guess))?;
            if guess == secret {
                return self.round.ends(COMPUTER_GUESSES, Outcome::ComputerWins, String::new());
            } else if self.fitting.len() == 1 && self.round.is_over(COMPUTER_GUESSES) {
                // With one number left it may name that and stop.
                return self.guess(false).map(drop);
            }
        }
    }
}

fn honest_games(judge: &Judge) -> Checked {
    for (seed, secret) in
        (0..).zip(["5784", "0123", "0987", "3210", "9876", "1023", "4096", "0132"])
    {
        Quiz::new(judge.start(Deal::seeded(seed))?).play(secret, false)?;
    }
    Ok(())
}

pub fn computer(work: &Work) -> Checked {
    work.judge(&Style::PAIRS, |judge| {
        honest_games(judge)?;
        let mut quiz = Quiz::new(judge.start(Deal::seeded(0))?);
        let first = quiz.guess(false)?;
        let named = quiz.round.say_parts(&[3, 2]).map(|reply| four_digits(&reply));
        if quiz.round.has_ended()
            || !named.is_ok_and(|named| named.iter().all(|number| number == first))
        {
            judge.doubt(quiz.round.unread(tr!(
                "The book asks again after an impossible answer, such as 3 bulls and 2 cows. This \
                 program does not. Do you accept that?",
                "После невозможного ответа, например 3 быка и 2 коровы, программа из книги \
                 переспрашивает, а эта — нет. Принимаете ли вы это?"
            )));
        }
        Ok(())
    })
}

/// 6.2.15/2.
pub fn going_over(work: &Work) -> Checked {
    work.judge(&Style::PAIRS, |judge| {
        honest_games(judge)?;
        for (secret, lie_at, lie) in [("5784", 0, [0, 1]), ("4567", 1, [0, 0]), ("9021", 1, [1, 1])]
        {
            let mut quiz = Quiz::new(judge.start(Deal::seeded(0))?);
            while !quiz.fitting.is_empty() {
                let guess = quiz.guess(true)?;
                quiz.answer(
                    guess,
                    if quiz.guesses.len() == lie_at + 1 { lie } else { score(secret, guess) },
                )?;
            }
            quiz.fitting = all_secrets();
            for guess in std::mem::take(&mut quiz.guesses) {
                if quiz.round.has_ended()
                    || !four_digits(&quiz.round.reply).iter().any(|named| named == guess)
                {
                    return Err(quiz.round.wrong(tr!(
                        "No number fits the answers, so the program must show each guess in turn \
                         and read its answer anew. The next is {guess}.",
                        "Ни одно число не подходит, поэтому программа должна по очереди показать \
                         каждую попытку и заново прочитать ответ. Следующая — {guess}."
                    )));
                } else if guess == secret {
                    break;
                }
                quiz.answer(guess, score(secret, guess))?;
                quiz.guesses.push(guess);
            }
            quiz.play(secret, true)?;
        }
        Ok(())
    })
}

/// 6.2.15/3. The mean is 5.56, and that of 100 random games strays from it by about 0.1.
pub fn plays_itself(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| {
        let round = puzzle::by_itself(judge)?;
        let printed = numbers::labelled(&numbers::with_decimal_points(&round.reply));
        let last = &printed[printed.len().saturating_sub(5)..];
        if last.iter().any(|number| number.decimals > 0 && (5.15..5.95).contains(&number.value)) {
            return puzzle::is_computed(judge, &["5.56", "5,56", "28024"]);
        }
        Err(round.wrong(tr!(
            "The program must end with the mean number of guesses, the last one counted, to two \
             decimals. That is about 5.56.",
            "В конце нужно напечатать среднее число попыток, считая последнюю, с двумя знаками \
             после точки. Оно равно примерно 5.56."
        )))
    })
}
