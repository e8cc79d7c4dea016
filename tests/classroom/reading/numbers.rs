//! The numbers in a text, each with the words beside it.

use super::phrasebook;
use regex_lite::Regex;
use std::sync::LazyLock;

/// So many letters of a word are the same in all its forms: «спичка», «спички», «спичек».
const STEM: usize = 3;

#[derive(Clone, Debug)]
pub struct Number {
    pub value: f64,
    /// How many digits follow its point.
    pub decimals: usize,
    /// A minus stands close before it. `value` leaves it out, since it may be a dash.
    pub has_minus: bool,
    /// The stems of the word before it and of the word after it. A program prints one quantity
    /// under one label, whatever else is on the line.
    pub label: String,
}

/// A word, a number, or any other sign but a space.
pub fn tokens(line: &str) -> Vec<&str> {
    static TOKEN: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\d+(?:\.\d+)?|[a-zA-Zа-яА-ЯёЁ]+|[^\s\x{fe0f}]").unwrap());
    TOKEN.find_iter(line).map(|token| token.as_str()).collect()
}

/// What a token in digits or in words stands for.
pub fn value(token: &str) -> Option<f64> {
    if token.starts_with(|c: char| c.is_ascii_digit()) {
        return token.parse().ok();
    }
    phrasebook::meaning_of(&phrasebook::shape(token), "number")?.parse().ok()
}

/// All but those that only tell the limits of a move, such as `(1-3)`.
pub fn labelled(text: &str) -> Vec<Number> {
    static LIMITS: LazyLock<Regex> = LazyLock::new(|| {
        let choice = r"\b1[,/] ?2(?:,|/|,? или|,? or) ?3\b|\b1 (?:или|or) 2\b";
        Regex::new(&format!(r"{choice}|\b[01](?:-|–|\.\.=?)\d+|(?:от|from) \d+ (?:до|to) \d+"))
            .unwrap()
    });
    let stem = |token: &&str| phrasebook::shape(token).chars().take(STEM).collect::<String>();
    let is_word = |token: &&&str| token.starts_with(char::is_alphanumeric);
    let mut numbers = Vec::new();
    for line in LIMITS.replace_all(text, " ").lines() {
        let tokens = tokens(line);
        for (at, token) in tokens.iter().enumerate() {
            let Some(value) = value(token) else { continue };
            let mut before = tokens[..at].iter().rfind(is_word).map(stem).unwrap_or_default();
            // After another number only the sign tells "monster 2: 10" from "turn 2/10".
            if before == "#" && !is_word(&&tokens[at - 1]) {
                before += tokens[at - 1];
            }
            let after = tokens.get(at + 1).filter(is_word).map(stem).unwrap_or_default();
            let decimals = token.split_once('.').map_or(0, |(_, decimals)| decimals.len());
            let has_minus = at > 0 && tokens[at - 1] == "-" && line.contains(&format!("-{token}"));
            numbers.push(Number { value, decimals, has_minus, label: format!("{before} {after}") });
        }
    }
    numbers
}

pub fn whole(text: &str) -> Vec<i64> {
    labelled(text).iter().filter(|n| n.decimals == 0).map(|n| n.value as i64).collect()
}

/// The last number under one of these labels.
pub fn under(text: &str, labels: &[String]) -> Option<i64> {
    let found = labelled(text).into_iter().rfind(|number| labels.contains(&number.label));
    found.map(|number| number.value as i64)
}

/// Whether all the wanted numbers are there, each as many times as it is wanted.
pub fn has_all(numbers: &[i64], wanted: &[i64]) -> bool {
    let count = |among: &[i64], value: &i64| among.iter().filter(|&other| other == value).count();
    wanted.iter().all(|value| count(numbers, value) >= count(wanted, value))
}

/// The labels under which these texts have different numbers, in the order of their first use.
pub fn varying(texts: &[String]) -> Vec<String> {
    let all: Vec<Vec<Number>> = texts.iter().map(|text| labelled(text)).collect();
    let mut labels: Vec<String> = Vec::new();
    for Number { label, .. } in all.iter().flatten() {
        let last =
            |numbers: &Vec<Number>| numbers.iter().rfind(|n| n.label == *label).map(|n| n.value);
        let values: Vec<f64> = all.iter().filter_map(last).collect();
        if !labels.contains(label) && values.iter().any(|&value| value != values[0]) {
            labels.push(label.clone());
        }
    }
    labels
}

/// Under a Russian locale 8.06 is printed as 8,06. A cell such as (3,4) is no fraction.
pub fn with_decimal_points(text: &str) -> String {
    static POINT: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\d\.\d").unwrap());
    static COMMA: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"( \d+),(\d+(?:[^\d,):]|$))").unwrap());
    if POINT.is_match(text) { text.into() } else { COMMA.replace_all(text, "$1.$2").into() }
}
