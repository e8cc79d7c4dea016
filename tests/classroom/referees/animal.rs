//! `animal`, and the exercises of 11.1.8. The referee teaches animals and questions of its own,
//! and knows them again by their words.

use super::judge::{Judge, Round, Style, Work};
use super::words::{Outcome, Topics};
use crate::driver::Deal;
use crate::reading::{numbers, phrasebook, prompts};
use crate::verdict::Checked;
use std::collections::BTreeMap;

const ENDINGS: Topics = &["guessed", "game"];

/// The answers that lead to a node, as `y` and `n`.
type Path = String;

/// Where the lesson is given, the animal, and the one word of its question that no other has.
const LESSONS: [(&str, &str, &str); 6] = [
    ("n", "zebra", "stripes"),
    ("y", "otter", "whiskers"),
    ("ny", "tiger", "claws"),
    ("nn", "camel", "humps"),
    ("nyn", "okapi", "horns"),
    ("yy", "walrus", "tusks"),
];

#[derive(Clone)]
enum Node {
    /// With the word that it was taught by. The program's own first question has none.
    Question(Option<&'static str>),
    Taught(&'static str),
    /// One of the program's own animals, with the words of its first guess once they have come.
    Own(Option<String>),
}

struct Tree(BTreeMap<Path, Node>);

impl Tree {
    fn new() -> Tree {
        let nodes = [("", Node::Question(None)), ("n", Node::Own(None)), ("y", Node::Own(None))];
        Tree(nodes.map(|(path, node)| (path.to_string(), node)).into())
    }

    fn animals(&self) -> Vec<Path> {
        self.0
            .iter()
            .filter(|(_, node)| !matches!(node, Node::Question(_)))
            .map(|(path, _)| path.clone())
            .collect()
    }

    /// Answers the questions on the way, and checks that each node is the one that was taught.
    fn walk(&mut self, round: &mut Round, path: &str) -> Checked {
        for (depth, answer) in path.char_indices() {
            round.answer(answer == 'y')?;
            let reply = round.reply.trim().to_lowercase();
            let mut words = LESSONS.iter().flat_map(|(_, animal, word)| [*animal, *word]);
            let taught = words.find(|word| reply.contains(word));
            // A guess may be worded anew each time, so words show which animal it is only when they
            // repeat.
            let own = self
                .0
                .iter()
                .find(|(_, node)| matches!(node, Node::Own(Some(words)) if *words == reply));
            let own = own.map(|(path, _)| path.clone());
            if taught.is_some() || own.is_some() {
                round.judge.follow();
            }
            let here = &path[..=depth];
            let (is_right, expected) = match self.0.get_mut(here).unwrap() {
                Node::Question(word) => (taught == *word, word.unwrap_or("").to_string()),
                Node::Taught(animal) => (taught == Some(*animal), animal.to_string()),
                Node::Own(words) => {
                    let is_right = taught.is_none() && own.is_none_or(|path| path == here);
                    (is_right, words.get_or_insert(reply).clone())
                }
            };
            if !is_right {
                let expected = crate::text::quote(&expected);
                return Err(round.wrong(tr!(
                    "A new question takes the place of the wrong guess, with the two animals \
                     under it, and stays there. So these answers must lead to {expected}.",
                    "Новый вопрос встаёт на место неверной догадки, под ним — оба животных, и так \
                     остаётся. Поэтому эти ответы должны привести к {expected}."
                )));
            }
        }
        Ok(())
    }

    /// `side` is the new animal's answer, if the program asks for it.
    fn teach(&mut self, round: &mut Round, lesson: usize, side: Option<bool>) -> Checked {
        let (path, animal, word) = LESSONS[lesson];
        let path = self
            .animals()
            .into_iter()
            .find(|leaf| leaf.starts_with(path) || path.starts_with(leaf))
            .unwrap();
        self.walk(round, &path)?;
        let reply = round.answer(false)?;
        if phrasebook::stated(&reply, ENDINGS).is_some() {
            round.tells(ENDINGS, Outcome::PlayerWins, &reply, String::new());
        }
        round.say(animal)?;
        round.say(format!("Does it have {word}?"))?;
        if let Some(is_yes) = side {
            if round.offers_another_game() {
                round.judge.follow();
                return Err(round.wrong(tr!(
                    "After the question the program must ask which answer fits the new animal.",
                    "После вопроса программа должна спросить, какой ответ верен для нового \
                     животного."
                )));
            }
            round.answer(is_yes)?;
        }
        let [new, old] = if side == Some(false) { ["n", "y"] } else { ["y", "n"] };
        let guess = self.0.insert(path.clone(), Node::Question(Some(word))).unwrap();
        self.0.insert(path.clone() + old, guess);
        self.0.insert(path + new, Node::Taught(animal));
        Ok(())
    }

    /// Goes to every animal, a round for each. `next` begins a round.
    fn visit_all(&mut self, round: &mut Round, next: impl Fn(&mut Round) -> Checked) -> Checked {
        for path in self.animals() {
            next(round)?;
            self.walk(round, &path)?;
            let reply = round.answer(true)?;
            round.tells(ENDINGS, Outcome::ComputerWins, &reply, String::new());
        }
        Ok(())
    }
}

fn again(round: &mut Round) -> Checked {
    round.play_again().map(drop)
}

fn check<'a>(judge: &'a Judge, asks_side: bool) -> Checked<(Round<'a>, Tree)> {
    let mut round = judge.start(Deal::seeded(0))?;
    let mut tree = Tree::new();
    for lesson in 0..LESSONS.len() {
        if lesson > 0 {
            again(&mut round)?;
        }
        tree.teach(&mut round, lesson, asks_side.then_some(lesson % 3 != 1))?;
        tree.visit_all(&mut round, again)?;
    }
    Ok((round, tree))
}

pub fn game(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| check(judge, false).map(drop))
}

/// 11.1.8/1.
pub fn either_answer(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| check(judge, true).map(drop))
}

/// 11.1.8/2.
pub fn saving(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| {
        let (mut round, mut tree) = check(judge, false)?;
        round.answer(false)?;
        let mut round = round.restart()?;
        let is_first = std::cell::Cell::new(true);
        let visited =
            tree.visit_all(&mut round, |round| if is_first.take() { Ok(()) } else { again(round) });
        visited.map_err(|mut mark| {
            mark.why = tr!(
                "This is a second run, after six lessons in the first. It must know them all. {}",
                "Это второй запуск, а в первом было шесть уроков. Программа должна их помнить. {}",
                mark.why
            );
            mark
        })
    })
}

/// 11.1.8/3.
pub fn topics(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| {
        let mut round = judge.start(Deal::seeded(0))?;
        let listed = |number: &i64| numbers::whole(&round.reply).contains(number);
        if !listed(&2) && !round.reply.contains('2') {
            if prompts::yes_and_no(&round.reply, "").is_some() {
                judge.follow();
            }
            return Err(round.wrong(tr!(
                "Before every round the player must choose a topic by its number: 1, 2 and so on.",
                "Перед каждой игрой нужно выбирать тему по номеру: 1, 2 и так далее."
            )));
        }
        let is_leaving = |line: &&str| phrasebook::mentions(line, "menu", "leave");
        let has_third = round
            .reply
            .lines()
            .filter(|line| !is_leaving(line))
            .any(|line| numbers::whole(line).contains(&3));
        let mut trees: Vec<Tree> =
            (0..if has_third { 3 } else { 2 }).map(|_| Tree::new()).collect();
        for lesson in 0..2 * trees.len() {
            let topic = lesson % trees.len();
            if lesson > 0 {
                again(&mut round)?;
            }
            round.say(topic + 1)?;
            trees[topic].teach(&mut round, lesson, None)?;
            for (topic, tree) in trees.iter_mut().enumerate() {
                tree.visit_all(&mut round, |round| {
                    again(round).and_then(|()| round.say(topic + 1).map(drop))
                })?;
            }
        }
        Ok(())
    })
}
