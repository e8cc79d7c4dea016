//! Looks words up in `phrasebook.txt`. Nothing is parsed, and nothing is learned from a program.

use std::collections::HashMap;
use std::sync::LazyLock;

/// No phrase has more words.
const LONGEST_PHRASE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    Anywhere,
    WholeClause,
    Mood,
}

#[derive(Debug)]
pub struct Entry {
    topic: &'static str,
    pub meaning: &'static str,
    pub reach: Reach,
    /// Its place in the book.
    order: usize,
}

static BOOK: LazyLock<HashMap<String, Vec<Entry>>> = LazyLock::new(|| {
    let mut book: HashMap<String, Vec<Entry>> = HashMap::new();
    let mut names: Vec<(String, &str)> = Vec::new();
    let (mut topic, mut meaning) = ("", "");
    for line in include_str!("phrasebook.txt").lines().filter(|line| !line.starts_with(';')) {
        if let Some(heading) = line.strip_prefix('[') {
            (topic, meaning) = heading.trim_end_matches(']').split_once(' ').unwrap();
        } else if let Some((name, choice)) = line.split_once(" = ") {
            names.push((format!("{{{name}}}"), choice));
        } else if !line.is_empty() {
            let reach = match line.chars().next() {
                Some('=') => Reach::WholeClause,
                Some('~') => Reach::Mood,
                _ => Reach::Anywhere,
            };
            let mut line = line.trim_start_matches(['=', '~']).to_string();
            for (name, choice) in &names {
                line = line.replace(name, choice);
            }
            for phrase in spell_out(&mut line.chars()) {
                let entry = Entry { topic, meaning, reach, order: book.len() };
                book.entry(common::spaced(phrase.split_whitespace())).or_default().push(entry);
            }
        }
    }
    book
});

/// Every phrase that `a (b|c)|d` stands for, up to the bracket that closes it.
fn spell_out(pattern: &mut std::str::Chars) -> Vec<String> {
    let mut finished = Vec::new();
    let mut begun = vec![String::new()];
    while let Some(c) = pattern.next().filter(|&c| c != ')') {
        if c == '|' {
            finished.append(&mut begun);
            begun.push(String::new());
        } else if c == '(' {
            let ends = spell_out(pattern);
            let longer =
                |start: &String| Vec::from_iter(ends.iter().map(|end| format!("{start}{end}")));
            begun = begun.iter().flat_map(longer).collect();
        } else {
            begun.iter_mut().for_each(|phrase| phrase.push(c));
        }
    }
    [finished, begun].concat()
}

/// What this word or phrase means within the topic.
pub fn meaning_of(phrase: &str, topic: &str) -> Option<&'static str> {
    BOOK.get(phrase)?.iter().find(|entry| entry.topic == topic).map(|entry| entry.meaning)
}

/// All the phrases of one list, in the book's order.
pub fn list(topic: &str, meaning: &str) -> Vec<&'static str> {
    let mut found = Vec::new();
    for (phrase, entries) in BOOK.iter() {
        let wanted =
            entries.iter().filter(|entry| entry.topic == topic && entry.meaning == meaning);
        found.extend(wanted.map(|entry| (entry.order, phrase.as_str())));
    }
    found.sort();
    found.into_iter().map(|(_, phrase)| phrase).collect()
}

/// A piece of text between two marks of punctuation.
#[derive(Clone, Debug)]
pub struct Clause {
    /// In lower case, with `#` for each number. Signs such as `>` and emoji are still there.
    pub shape: String,
    pub is_question: bool,
    /// Which line of the text it is on.
    pub line: usize,
}

pub fn clauses(text: &str) -> Vec<Clause> {
    let mut clauses = Vec::new();
    for (line, text) in text.lines().enumerate() {
        // «Больше, чем нужно» must not be cut into a hint that says the opposite.
        let text = shape(text).replace(", чем", " чем");
        for piece in text.split_inclusive(['.', '!', '?', ',', ';', '(', ')', '…']) {
            let shape = piece.trim_end_matches(['.', '!', '?', ',', ';', '(', ')', '…']).trim();
            if !shape.is_empty() {
                let is_question = piece.ends_with('?');
                clauses.push(Clause { shape: shape.into(), is_question, line });
            }
        }
    }
    clauses
}

/// The text in lower case, with `#` for each number.
pub fn shape(text: &str) -> String {
    let mut shape = String::new();
    let mut in_number = false;
    for c in text.to_lowercase().chars() {
        if !c.is_ascii_digit() {
            shape.push(if c == 'ё' { 'е' } else { c });
        } else if !in_number {
            shape.push('#');
        }
        in_number = c.is_ascii_digit();
    }
    shape
}

/// What a clause was found to say.
#[derive(Default)]
pub struct Reading {
    pub entries: Vec<&'static Entry>,
    /// The book has every word of it.
    pub is_whole: bool,
    /// It has a word such as "if" or "not", outside any phrase.
    pub has_doubt: bool,
}

impl Clause {
    fn words(&self) -> Vec<String> {
        let text = self.shape.replace(" - ", ":").replace(['—', '–'], ":");
        let text = text.replace(':', " : ").replace('#', " # ");
        let words = text.split(|c: char| !c.is_alphabetic() && c != ':' && c != '#');
        words.filter(|word| !word.is_empty()).map(String::from).collect()
    }

    pub fn read(&self, topics: &[&str]) -> Reading {
        let whole = self.read_with(topics, true);
        if whole.is_whole { whole } else { self.read_with(topics, false) }
    }

    /// Takes the longest phrase at each place, from left to right.
    fn read_with(&self, topics: &[&str], as_whole: bool) -> Reading {
        let words = self.words();
        let mut reading = Reading { is_whole: true, ..Reading::default() };
        let mut at = 0;
        while at < words.len() {
            let entry_of = |length: usize| {
                let entries = BOOK.get(&words[at..at + length].join(" "))?;
                let usable =
                    || entries.iter().filter(|entry| as_whole || entry.reach == Reach::Anywhere);
                let of_topic = usable().find(|entry| topics.contains(&entry.topic));
                Some((length, of_topic.or(usable().rfind(|entry| entry.topic == "any"))?))
            };
            let found = (1..=LONGEST_PHRASE.min(words.len() - at)).rev().find_map(entry_of);
            match found {
                Some((_, entry)) if entry.meaning == "filler" => {}
                Some((_, entry)) if entry.meaning == "doubt" => reading.has_doubt = true,
                Some((_, entry)) => reading.entries.push(entry),
                None => reading.is_whole &= ["#", ":"].contains(&words[at].as_str()),
            }
            at += found.map_or(1, |(length, _)| length);
        }
        reading.is_whole &= !reading.has_doubt;
        reading
    }

    /// What it states as a fact: a question or a condition states nothing.
    pub fn statements(&self, topics: &[&str]) -> Vec<&'static Entry> {
        let reading = self.read(topics);
        if self.is_question || reading.has_doubt { Vec::new() } else { reading.entries }
    }
}

/// The one thing that the text states on these topics. A mood counts only if nothing firmer does.
pub fn stated(text: &str, topics: &[&str]) -> Option<&'static str> {
    let mut entries: Vec<&Entry> =
        clauses(text).iter().flat_map(|clause| clause.statements(topics)).collect();
    if entries.iter().any(|entry| entry.reach != Reach::Mood) {
        entries.retain(|entry| entry.reach != Reach::Mood);
    }
    let first = entries.first()?.meaning;
    entries.iter().all(|entry| entry.meaning == first).then_some(first)
}

/// Whether the text has a phrase of this meaning, even as a question.
pub fn mentions(text: &str, topic: &str, meaning: &str) -> bool {
    let has_it =
        |clause: &Clause| clause.read(&[topic]).entries.iter().any(|e| e.meaning == meaning);
    clauses(text).iter().any(has_it)
}
