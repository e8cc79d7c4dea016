//! `sendmoremoney`, and the exercises of 6.1.5.

use super::judge::{Judge, Round, Style, Work};
use super::puzzle;
use crate::reading::numbers;
use crate::verdict::Checked;
use regex_lite::Regex;
use std::collections::HashSet;

const SEND_MORE_MONEY: [&str; 3] = ["SEND", "MORE", "MONEY"];

/// Every solution, as the numbers in place of the words. The last word is the sum.
fn solutions(words: &[&str]) -> HashSet<Vec<i64>> {
    // What each letter adds to the difference of the two sides.
    let mut weights: Vec<(char, i64)> = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let sign = if index + 1 == words.len() { -1 } else { 1 };
        for (place, letter) in (0..).zip(word.chars().rev()) {
            match weights.iter_mut().find(|(known, _)| *known == letter) {
                Some((_, weight)) => *weight += sign * 10_i64.pow(place),
                None => weights.push((letter, sign * 10_i64.pow(place))),
            }
        }
    }
    let mut found = HashSet::new();
    assign(&weights, &mut Vec::new(), 0, &mut |digits| {
        let digit =
            |letter| digits[weights.iter().position(|(known, _)| *known == letter).unwrap()];
        if words.iter().all(|word| !word.starts_with(|letter| digit(letter) == 0)) {
            found.insert(
                words.iter().map(|word| word.chars().fold(0, |n, c| 10 * n + digit(c))).collect(),
            );
        }
    });
    found
}

fn assign(weights: &[(char, i64)], digits: &mut Vec<i64>, sum: i64, found: &mut dyn FnMut(&[i64])) {
    let Some((_, weight)) = weights.get(digits.len()) else {
        if sum == 0 {
            found(digits);
        }
        return;
    };
    for digit in 0..10 {
        if !digits.contains(&digit) {
            digits.push(digit);
            assign(weights, digits, sum + weight * digit, found);
            digits.pop();
        }
    }
}

/// The sums that a text shows, as `21+81=102` or in a column.
fn printed_sums(text: &str) -> HashSet<Vec<i64>> {
    let sum = Regex::new(r"(?:\d+\s*\+\s*)+\d+\s*[=_─—-]+\s*\d+").unwrap();
    let digits = Regex::new(r"\d+").unwrap();
    let numbers =
        |text: &str| digits.find_iter(text).filter_map(|n| n.as_str().parse().ok()).collect();
    sum.find_iter(text).map(|found| numbers(found.as_str())).collect()
}

fn written(sum: &[i64]) -> String {
    let (total, terms) = sum.split_last().unwrap();
    format!("{}={total}", common::spaced(terms).replace(' ', "+"))
}

fn check(judge: &Judge, round: &Round, words: &[&str]) -> Checked {
    let right = solutions(words);
    let printed = printed_sums(&round.reply);
    if let Some(false_sum) = printed.difference(&right).min().map(|sum| written(sum)) {
        return Err(round.wrong(tr!(
            "{false_sum} is no solution. The sum must hold, different letters must have different \
             digits, and no number may begin with 0.",
            "{false_sum} — не решение. Равенство должно выполняться, разным буквам нужны разные \
             цифры, и число не может начинаться с 0."
        )));
    }
    let shown = numbers::whole(&round.reply);
    if let Some(missing) =
        right.iter().filter(|sum| !numbers::has_all(&shown, sum)).min().map(|sum| written(sum))
    {
        // It may have told the letters' digits instead.
        let may_be_told = printed.is_empty() && shown.len() > words.len();
        return Err(match may_be_told {
            true => {
                round.unread(tr!("Does this say {missing}?", "Сказано ли здесь, что {missing}?"))
            }
            false => round.wrong(tr!(
                "The solution {missing} is not printed.",
                "Решение {missing} не напечатано."
            )),
        });
    } else if printed.is_empty()
        && shown.iter().filter(|&&n| n > 999).count() > 2 * words.len() * right.len()
    {
        return Err(round.unread(tr!(
            "Is there a false solution among these?",
            "Нет ли здесь лишних решений?"
        )));
    }
    let long_numbers: Vec<String> = right
        .iter()
        .min()
        .into_iter()
        .flatten()
        .filter(|&&n| n > 100)
        .map(i64::to_string)
        .collect();
    puzzle::is_computed(judge, &long_numbers.iter().map(String::as_str).collect::<Vec<_>>())
}

pub fn game(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| {
        check(judge, &puzzle::without_input(judge)?, &SEND_MORE_MONEY)
    })
}

/// 6.1.5/2.
pub fn another_sum(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| {
        let round = puzzle::without_input(judge)?;
        let text = round.reply.to_uppercase();
        let word = "[A-ZА-ЯЁ]{1,10}";
        let found =
            Regex::new(&format!(r"(?:{word} *\+ *)+{word} *= *{word}")).unwrap().find(&text);
        let words: Vec<&str> =
            found.map_or("", |found| found.as_str()).split(['+', '=']).map(str::trim).collect();
        if found.is_none() {
            return Err(round.unread(tr!(
                "No puzzle such as TO+GO=OUT was found. Is one solved rightly?",
                "Не нашлось ребуса вида TO+GO=OUT. Верно ли он решён?"
            )));
        } else if words == SEND_MORE_MONEY || solutions(&words).is_empty() {
            return Err(round.wrong(tr!(
                "The puzzle must be another than SEND+MORE=MONEY, and must have a solution.",
                "Нужен другой ребус, не SEND+MORE=MONEY, и у него должно быть решение."
            )));
        }
        check(judge, &round, &words)
    })
}
