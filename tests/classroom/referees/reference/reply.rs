//! One reply of a program whose rules are not known, taken apart into numbers and words.

use crate::reading::phrasebook;
use crate::referees::judge::Round;
use regex_lite::Regex;
use std::sync::LazyLock;

/// The topics on which two wordings can be found to agree or to differ.
pub const TOPICS: [&[&str]; 4] = [&["game", "guess"], &["hint"], &["shot"], &["puzzle"]];
const PUNCTUATION: [char; 10] = ['.', ',', ';', ':', '!', '?', '"', '«', '»', '—'];

pub struct Reply {
    /// 0 for the opening.
    pub index: usize,
    pub text: String,
    pub has_ended: bool,
    /// All the lines typed before it.
    pub typed: Vec<String>,
    /// What the phrasebook finds it to say, on each of the topics. The rules say nothing.
    pub meanings: [Option<&'static str>; TOPICS.len()],
    pub numbers: Vec<Number>,
    /// All but those that the phrasebook knows.
    pub clauses: Vec<Clause>,
}

#[derive(Clone)]
pub struct Number {
    pub text: String,
    /// Its line with `#` for each number, and which of those it is.
    pub place: (String, usize),
    /// The two words before it, which it shares with the numbers that follow at once.
    pub label: String,
    /// Only spaces and commas part it from another number.
    pub is_in_list: bool,
    pub is_in_prompt: bool,
}

/// The words between two marks of punctuation. A row of a drawing is one word.
pub struct Clause {
    pub words: Vec<String>,
    pub is_row: bool,
    pub has_number: bool,
    pub is_in_prompt: bool,
}

impl Reply {
    /// With `has_fractions`, a comma between two digits is a decimal point.
    pub fn read(round: &Round, index: usize, has_fractions: bool) -> Reply {
        static COMMA: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"(^|[^.\d])(\d+),(\d)").unwrap());
        // The limits of a move, as in `(1-3)` or «от 1 до 3».
        static LIMITS: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"\b[01](?:-|–|\.\.=?)\d+|(?:от|from) \d+ (?:до|to) \d+").unwrap()
        });
        let (text, has_ended) = (round.reply.clone(), round.has_ended());
        let typed = round.dialogue().typed.clone();
        let meanings = TOPICS
            .map(|topics| phrasebook::stated(&text, topics).filter(|_| index > 0 || has_ended));
        let mut reply = Reply {
            index,
            text,
            has_ended,
            typed,
            meanings,
            numbers: Vec::new(),
            clauses: Vec::new(),
        };
        let text = if has_fractions {
            COMMA.replace_all(&round.reply, "$1$2.$3")
        } else {
            round.reply.as_str().into()
        };
        let lines: Vec<&str> = text.trim_end().lines().collect();
        let asks = !round.reply.ends_with('\n') || round.reply.trim_end().ends_with([':', '?']);
        // What `common` says of a move that it refuses is only wording, numbers and all.
        let is_refusal = |line: &str| {
            round.judge.source().uses_common()
                && [" Example: ", " Пример: "].iter().any(|word| line.contains(word))
        };
        for (at, line) in lines.iter().enumerate().filter(|(_, line)| !is_refusal(line)) {
            if at + 1 == lines.len() && asks && !has_ended {
                reply.add_line(&LIMITS.replace_all(line, ""), true);
            } else {
                reply.add_line(line.trim_end(), false);
            }
        }
        reply
    }

    fn add_line(&mut self, line: &str, is_in_prompt: bool) {
        let numbers = numbers_in(line, is_in_prompt);
        let has_number = !numbers.is_empty();
        self.numbers.extend(numbers);
        let has_words =
            line.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() > 1);
        if !has_words && !has_number && !line.is_empty() {
            return self.clauses.push(Clause {
                words: vec![line.into()],
                is_row: true,
                has_number,
                is_in_prompt,
            });
        }
        // Punctuation is wording, unless it was typed: then it may be what the task is about.
        let latest = self.typed.last().map_or("", String::as_str);
        let is_wording = |c: char| PUNCTUATION.contains(&c) && !latest.contains(c);
        for piece in line.split_inclusive(['.', '!', '?', ',', ';']) {
            if TOPICS.iter().any(|topics| phrasebook::stated(piece, topics).is_some()) {
                continue;
            }
            let bare = NUMBER.replace_all(piece, " ");
            let words = bare.split_whitespace().map(|word| word.trim_matches(is_wording));
            let words =
                words.filter(|word| !word.is_empty()).map(|word| plain(word, latest)).collect();
            self.clauses.push(Clause {
                words,
                is_row: false,
                has_number: bare != piece,
                is_in_prompt,
            });
        }
    }

    pub fn stated(&self) -> Vec<String> {
        self.meanings.iter().flatten().map(|meaning| meaning.to_string()).collect()
    }

    /// Its words and meanings, but for its prompt and for what only repeats the input.
    pub fn wording(&self) -> Vec<String> {
        let is_typed = |word: &&String| {
            self.typed.iter().flat_map(|line| line.split(' ')).any(|typed| typed == *word)
        };
        let words = self
            .clauses
            .iter()
            .filter(|clause| !clause.is_in_prompt)
            .flat_map(|clause| &clause.words);
        words.filter(|word| !is_typed(word)).cloned().chain(self.stated()).collect()
    }

    /// The rows of its drawings, without their spaces.
    pub fn rows(&self) -> Vec<String> {
        let rows = self.clauses.iter().filter(|clause| clause.is_row && !clause.is_in_prompt);
        rows.map(|row| row.words[0].replace(' ', "")).collect()
    }

    pub fn only_asks(&self) -> bool {
        self.numbers.iter().all(|number| number.is_in_prompt)
            && self.text.trim().lines().count()
                <= usize::from(self.clauses.iter().any(|c| c.is_in_prompt))
    }

    /// The numbers that have been typed, the latest first.
    pub fn typed_numbers(&self) -> Vec<Number> {
        self.typed.iter().flat_map(|line| numbers_in(line, false)).rev().collect()
    }
}

/// The word in lower case, and `yes` or `no` for any word that means so. One made of the letters
/// typed stays as it is, since its case may be what the task is about.
fn plain(word: &str, typed: &str) -> String {
    let lower = phrasebook::shape(word);
    let typed = phrasebook::shape(typed);
    if lower.chars().all(|c| typed.contains(c)) && lower.chars().count() > 1 {
        return word.into();
    }
    let answer = phrasebook::meaning_of(&lower, "answer").filter(|_| lower.chars().count() > 1);
    answer.map_or(lower, String::from)
}

/// A dash after a digit or a letter is no minus.
static NUMBER: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?:\B-)?\d+(?:\.\d+)?").unwrap());

fn numbers_in(line: &str, is_in_prompt: bool) -> Vec<Number> {
    let shape = NUMBER.replace_all(line, "#").into_owned();
    let gaps: Vec<&str> = NUMBER.split(line).collect();
    let is_close = |gap: usize| {
        (1..gaps.len() - 1).contains(&gap) && gaps[gap].trim_matches([' ', ',', '\t']).is_empty()
    };
    let mut label = String::new();
    let mut numbers = Vec::new();
    for (index, found) in NUMBER.find_iter(line).enumerate() {
        let words = gaps[index].split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        if !is_close(index) {
            label = common::spaced(words.rev().take(2)).to_lowercase();
        }
        numbers.push(Number {
            text: found.as_str().into(),
            place: (shape.clone(), index),
            label: label.clone(),
            is_in_list: is_close(index) || is_close(index + 1),
            is_in_prompt,
        });
    }
    numbers
}

impl Number {
    pub fn decimals(&self) -> usize {
        self.text.split_once('.').map_or(0, |(_, end)| end.len())
    }

    fn value(&self) -> f64 {
        self.text.parse().unwrap_or(f64::NAN)
    }

    /// Whole numbers must have the same digits. A fraction may be rounded otherwise, but not away.
    pub fn is_same(&self, other: &Number) -> bool {
        if self.decimals() + other.decimals() == 0 {
            return self.text.trim_start_matches('0') == other.text.trim_start_matches('0');
        }
        let fewest = self.decimals().min(other.decimals());
        let rounding = if fewest == 0 { 0.0 } else { 0.5 * 0.1_f64.powi(fewest as i32) };
        (self.value() - other.value()).abs() <= rounding + 1e-9
    }

    /// Whether one of two such numbers was rounded on purpose, and not just by its language.
    pub fn is_rounded_otherwise(&self, other: &Number) -> bool {
        const UNROUNDED: usize = 4;
        self.decimals().min(other.decimals()) < UNROUNDED && self.value() != other.value()
    }
}
