//! What the solution's replies ask of a copy, and whether a copy's replies give it.
//!
//! No rule of the task is known, so all is learned from how the solution's replies differ. What is
//! the same in all of them is wording. What differs is the answer. The words are compared
//! here, and the numbers in `numbers.rs`.

use super::numbers::{Habits, Places};
use super::playing::Run;
use super::reply::{Clause, Reply, TOPICS};
use crate::reading::{phrasebook, prompts};
use crate::text;
use crate::verdict::{Mark, Verdict};
use std::collections::{HashMap, HashSet};

const NEGATIONS: [&str; 3] = ["не", "not", "no"];
/// With so many different answers, each made of the letters typed, the answers are no wording.
const FEWEST_TEXTS: usize = 3;

/// Replies that only their words could tell apart.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Kind {
    is_opening: bool,
    has_ended: bool,
    /// How many numbers such a reply must show. `None` is any.
    numbers: Option<usize>,
    /// What the phrasebook finds it to say, on each of the topics.
    meanings: [Option<&'static str>; TOPICS.len()],
}

pub struct Standard {
    pub(super) places: Places,
    /// For each kind of reply, the words that some have and others lack.
    telling: HashMap<Kind, HashSet<String>>,
    /// The solution's prompt depends not only on the turn, so it is a part of the answer.
    has_telling_prompts: bool,
    /// The clauses with telling words, of each of its replies.
    sayings: HashSet<Vec<Vec<String>>>,
    /// The task works on text: each answer is made of the letters that were typed.
    is_on_text: bool,
}

pub(super) fn replies(runs: &[Run]) -> impl Iterator<Item = &Reply> {
    runs.iter().flat_map(|run| &run.replies)
}

impl Standard {
    pub fn of(runs: &[Run]) -> Standard {
        let (telling, has_telling_prompts, sayings, is_on_text) = Default::default();
        let mut standard = Standard {
            places: Places::of(runs),
            telling,
            has_telling_prompts,
            sayings,
            is_on_text,
        };
        let mut prompts: HashMap<usize, HashSet<Vec<&String>>> = HashMap::new();
        for reply in replies(runs).filter(|reply| !reply.has_ended) {
            let prompt = reply.clauses.iter().filter(|clause| clause.is_in_prompt);
            prompts
                .entry(reply.index)
                .or_default()
                .insert(prompt.flat_map(|clause| &clause.words).collect());
        }
        standard.has_telling_prompts = prompts.values().any(|different| different.len() > 1);
        standard.telling = standard.telling_words(runs);
        standard.sayings = replies(runs).map(|own| standard.saying(own, own)).collect();
        let answers = replies(runs).filter(|own| !standard.saying(own, own).is_empty());
        let texts: Option<HashSet<Vec<&String>>> = answers
            .map(|own| Some(standard.made_of_input(own)).filter(|words| !words.is_empty()))
            .collect();
        standard.is_on_text = texts.is_some_and(|texts| texts.len() >= FEWEST_TEXTS);
        standard
    }

    /// The telling words of the solution's reply that have no sign but those typed.
    fn made_of_input<'a>(&self, own: &'a Reply) -> Vec<&'a String> {
        let (typed, vocabulary) = (phrasebook::shape(&own.typed.concat()), self.vocabulary(own));
        let is_made = |word: &&String| {
            vocabulary.contains(&***word)
                && phrasebook::shape(word).chars().all(|c| typed.contains(c))
        };
        own.clauses.iter().flat_map(|clause| &clause.words).filter(is_made).collect()
    }

    fn telling_words(&self, runs: &[Run]) -> HashMap<Kind, HashSet<String>> {
        let mut groups: HashMap<Kind, Vec<Vec<&String>>> = HashMap::new();
        for own in replies(runs) {
            let mut words: HashMap<Kind, Vec<&String>> =
                self.kinds(own).map(|kind| (kind, Vec::new())).into();
            for clause in
                own.clauses.iter().filter(|clause| !clause.is_in_prompt || self.has_telling_prompts)
            {
                words
                    .get_mut(&self.kinds(own)[usize::from(clause.has_number)])
                    .unwrap()
                    .extend(&clause.words);
            }
            words.into_iter().for_each(|(kind, words)| groups.entry(kind).or_default().push(words));
        }
        // A program that reads nothing and draws nothing has one answer, and all of it counts.
        let is_one_answer =
            replies(runs).all(|own| own.index == 0 && own.text == runs[0].replies[0].text);
        // A label may stand alone in one ending, and before numbers in the others.
        let is_in_every_ending = |word: &String| {
            let mut endings = replies(runs).filter(|own| own.has_ended);
            endings.all(|own| {
                own.clauses.iter().any(|clause| !clause.is_row && clause.words.contains(word))
            })
        };
        let mut telling = HashMap::new();
        for (kind, group) in groups {
            let count =
                |words: &[&String], word: &String| words.iter().filter(|own| **own == word).count();
            let differs = |word: &&String| {
                group.iter().any(|words| count(words, word) != count(&group[0], word))
            };
            let all: HashSet<&String> = group.iter().flatten().copied().collect();
            let mut words: HashSet<String> = all.iter().copied().filter(differs).cloned().collect();
            // The same words may come in another order, as the marks on a board do.
            if is_one_answer || (words.is_empty() && group.iter().any(|other| *other != group[0])) {
                words = all.into_iter().cloned().collect();
            }
            if kind.numbers.is_none() && !is_one_answer && group.iter().any(Vec::is_empty) {
                words.retain(|word| !is_in_every_ending(word));
            }
            telling.insert(kind, words);
        }
        telling
    }

    /// The kind that the reply's clauses without a number belong to, and that of its others. Any
    /// two endings are compared, however many numbers come before them.
    fn kinds(&self, own: &Reply) -> [Kind; 2] {
        let numbers = Some(self.required(own).len());
        let kind = Kind {
            is_opening: own.index == 0,
            has_ended: own.has_ended,
            numbers,
            meanings: own.meanings,
        };
        [if own.has_ended { Kind { numbers: None, ..kind } } else { kind }, kind]
    }

    /// The words that tell the solution's reply from others of its kind.
    fn vocabulary(&self, own: &Reply) -> HashSet<&str> {
        let kinds = self.kinds(own).into_iter();
        kinds.filter_map(|kind| self.telling.get(&kind)).flatten().map(String::as_str).collect()
    }

    /// The clauses of `reply` that have a word of that vocabulary.
    fn saying(&self, own: &Reply, reply: &Reply) -> Vec<Vec<String>> {
        let vocabulary = self.vocabulary(own);
        let tells = |clause: &&Clause| {
            (!clause.is_in_prompt || self.has_telling_prompts)
                && clause.words.iter().any(|word| vocabulary.contains(&**word))
        };
        reply.clauses.iter().filter(tells).map(|clause| clause.words.clone()).collect()
    }

    /// What the solution's reply answers in words, if it is of a kind whose words tell anything.
    pub fn answer(&self, own: &Reply) -> Option<Vec<String>> {
        let vocabulary = self.vocabulary(own);
        let mut words = self.saying(own, own).concat();
        words.retain(|word| vocabulary.contains(&**word));
        words.extend(own.stated());
        (!vocabulary.is_empty() || !words.is_empty()).then_some(words)
    }

    /// Whether a program that prints nothing, or the same whatever it reads, would pass.
    pub fn asks_nothing(&self, runs: &[Run]) -> bool {
        let endings: HashSet<_> =
            replies(runs).filter(|own| own.index > 0).map(|own| own.meanings).collect();
        endings.len() < 2
            && self.telling.values().all(HashSet::is_empty)
            && replies(runs).all(|own| self.required(own).is_empty())
    }

    /// The run's first fault, or else its first doubt.
    pub fn finding(&self, habits: &Habits, own_run: &Run, run: &Run) -> Option<Mark> {
        let mut doubt = None;
        for (own, reply) in own_run.replies.iter().zip(&run.replies) {
            let earlier = &own_run.replies[..own.index];
            let is_last = own.index + 1 == own_run.replies.len();
            let mut found = Vec::new();
            if own.text != reply.text {
                found.extend(
                    [self.of_numbers(habits, earlier, own, reply), self.of_words(own, reply, run)]
                        .into_iter()
                        .flatten(),
                );
            }
            found.extend(of_ending(own, reply, is_last, found.is_empty()));
            for mark in found {
                let expected: String = own
                    .text
                    .trim_end()
                    .trim_start_matches('\n')
                    .lines()
                    .map(|line| format!("\n| {line}"))
                    .collect();
                let why = match expected.is_empty() {
                    true => tr!(
                        "{} The teacher's solution prints nothing here.",
                        "{} Решение учителя здесь ничего не печатает.",
                        mark.why
                    ),
                    false => tr!(
                        "{} The teacher's solution prints:{expected}",
                        "{} Решение учителя печатает:{expected}",
                        mark.why
                    ),
                };
                let mark = Mark { why, ..mark }.showing(&run.up_to(reply));
                if mark.verdict == Verdict::Wrong {
                    return Some(mark);
                }
                doubt.get_or_insert(mark);
            }
        }
        doubt
    }

    fn of_words(&self, own: &Reply, reply: &Reply, run: &Run) -> Option<Mark> {
        let other_words = || {
            Mark::wrong(tr!(
                "The last reply says something else.",
                "По смыслу в последнем ответе сказано другое."
            ))
        };
        let mut is_unread = false;
        for (&meant, &said) in own.meanings.iter().zip(&reply.meanings) {
            match (meant, said) {
                (Some(meant), Some(said)) if meant != said => return Some(other_words()),
                (Some(_), None) => is_unread = true,
                // It says here what the solution says only in other cases.
                (None, Some(said)) => {
                    is_unread |= self.telling.keys().any(|kind| kind.meanings.contains(&Some(said)))
                }
                _ => {}
            }
        }
        let vocabulary = self.vocabulary(own);
        let essence = |saying: &[Vec<String>]| -> Vec<String> {
            let counts =
                |word: &&String| vocabulary.contains(&***word) || NEGATIONS.contains(&&***word);
            saying.iter().flatten().filter(counts).cloned().collect()
        };
        let (meant, said) = (self.saying(own, own), self.saying(own, reply));
        if essence(&meant) == essence(&said) && !is_unread {
            return None;
        } else if essence(&meant) != essence(&said)
            && !said.is_empty()
            && !meant.is_empty()
            && self.sayings.contains(&said)
        {
            // These very words are the solution's answer in another case.
            return Some(other_words());
        }
        // A greeting by name may come a turn earlier.
        let printed = phrasebook::shape(&run.dialogue.said.concat());
        let is_lacking =
            |word: &&String| self.is_on_text && !printed.contains(&phrasebook::shape(word));
        if let Some(word) = self.made_of_input(own).into_iter().find(is_lacking) {
            let word = text::quote(word);
            return Some(Mark::wrong(tr!(
                "The last reply lacks {word}.",
                "В последнем ответе нет {word}."
            )));
        } else if is_drawn_otherwise(own, reply) {
            return Some(Mark::wrong(tr!("The drawing differs.", "Рисунок отличается.")));
        }
        Some(Mark::question(tr!(
            "Does the last reply mean what the solution's does? It says {}.",
            "Значит ли последний ответ то же, что и в решении учителя? Программа пишет {}.",
            text::quote(&own_wording(own, reply))
        )))
    }
}

/// Whether both draw with the same signs, and it is not only the spaces that differ.
fn is_drawn_otherwise(own: &Reply, reply: &Reply) -> bool {
    let (meant, drawn) = (own.rows(), reply.rows());
    let signs = |rows: &[String]| HashSet::<char>::from_iter(rows.concat().chars());
    let is_only_rules = signs(&meant).iter().all(|sign| "-=_".contains(*sign));
    meant.len() > 1 && signs(&meant) == signs(&drawn) && meant != drawn && !is_only_rules
}

/// The lines of the copy's reply that the solution's does not have, or else all of them.
fn own_wording(own: &Reply, reply: &Reply) -> String {
    let is_new = |line: &&str| !own.text.lines().any(|known| known.trim() == line.trim());
    let lines: Vec<&str> = reply.text.lines().filter(is_new).collect();
    if lines.is_empty() { reply.text.clone() } else { lines.join("\n") }
}

/// `is_alike` tells that nothing else is amiss in the reply.
fn of_ending(own: &Reply, reply: &Reply, is_last: bool, is_alike: bool) -> Option<Mark> {
    let only_lingers =
        is_last && (prompts::offers_another_game(&own.text) || prompts::is_pause(&own.text));
    match (own.has_ended, reply.has_ended) {
        (false, true) if !only_lingers => Some(Mark::wrong(tr!(
            "The program has ended too soon.",
            "Программа завершилась раньше времени."
        ))),
        (true, false) if is_alike => Some(Mark::question(tr!(
            "May the program go on where the solution ends?",
            "Может ли программа продолжать работу там, где решение учителя заканчивается?"
        ))),
        (true, false) => Some(Mark::wrong(tr!(
            "The program should end here, but it goes on.",
            "Здесь программа должна закончиться, а она продолжает."
        ))),
        _ => None,
    }
}
