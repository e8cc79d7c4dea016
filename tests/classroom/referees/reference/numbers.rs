//! Which of the solution's numbers a copy must show, and which numbers of its own it may add.

use super::comparing::{Standard, replies};
use super::playing::Run;
use super::reply::{Number, Reply};
use crate::verdict::Mark;
use std::collections::{HashMap, HashSet};

type Place = (String, usize);

/// How the numbers of one program behave, at each place where it prints one.
pub struct Places {
    /// Always the same number, and how often it was seen.
    constant: HashMap<Place, usize>,
    /// Always a number that was typed, and always the same one counting back.
    echo: HashSet<Place>,
}

/// How a copy prints, as seen over all its runs.
pub struct Habits {
    places: Places,
    /// The labels under which it has shown a number of the solution's.
    answer_labels: HashSet<String>,
    /// The places of the solution's whose numbers it has shown.
    shown: HashSet<Vec<Place>>,
    /// There were numbers to show, and it has shown them all.
    pub has_every_number: bool,
}

impl Places {
    pub(super) fn of(runs: &[Run]) -> Places {
        let mut seen: HashMap<&Place, Vec<(&Number, Vec<usize>)>> = HashMap::new();
        for reply in replies(runs) {
            let typed = reply.typed_numbers();
            for number in &reply.numbers {
                let echoes = (0..typed.len()).filter(|&back| typed[back].is_same(number)).collect();
                seen.entry(&number.place).or_default().push((number, echoes));
            }
        }
        let mut places = Places { constant: HashMap::new(), echo: HashSet::new() };
        for (place, all) in seen {
            let (first, echoes) = &all[0];
            if all.iter().all(|(number, _)| number.text == first.text) {
                places.constant.insert(place.clone(), all.len());
            }
            if !first.is_in_list
                && echoes.iter().any(|back| all.iter().all(|(_, own)| own.contains(back)))
            {
                places.echo.insert(place.clone());
            }
        }
        places
    }

    /// Which of the reply's numbers are the required ones, if they all come in order. One that is
    /// only an echo or wording is taken last of all.
    fn matched(&self, required: &[&Number], reply: &Reply) -> Option<Vec<usize>> {
        let is_aside = |number: &Number| {
            self.echo.contains(&number.place) || self.constant.get(&number.place) > Some(&1)
        };
        [false, true].into_iter().find_map(|takes_any| {
            let usable = |(_, number): &(usize, &Number)| takes_any || !is_aside(number);
            let mut numbers = reply.numbers.iter().enumerate().filter(usable);
            required
                .iter()
                .map(|wanted| Some(numbers.find(|(_, number)| number.is_same(wanted))?.0))
                .collect()
        })
    }
}

impl Standard {
    /// The numbers of the solution's reply that a copy must show.
    pub(super) fn required<'a>(&self, own: &'a Reply) -> Vec<&'a Number> {
        let is_constant = |number: &Number| self.places.constant.contains_key(&number.place);
        // The rules, a title and a refusal have numbers that are only their wording.
        let is_wording = !own.has_ended && (own.index == 0 || own.numbers.iter().all(is_constant));
        let last = own.numbers.iter().rposition(|number| !number.is_in_prompt);
        let is_required = |&(index, number): &(usize, &Number)| {
            let is_echo = self.places.echo.contains(&number.place) && Some(index) != last;
            !is_echo && !(is_constant(number) && (is_wording || number.is_in_prompt))
        };
        own.numbers.iter().enumerate().filter(is_required).map(|(_, number)| number).collect()
    }

    pub(super) fn of_numbers(
        &self,
        habits: &Habits,
        earlier: &[Reply],
        own: &Reply,
        reply: &Reply,
    ) -> Option<Mark> {
        let required = self.required(own);
        let in_order = habits.places.matched(&required, reply);
        let mut rest: Vec<&Number> = reply.numbers.iter().collect();
        let mut missing = Vec::new();
        match &in_order {
            Some(matched) => {
                for &index in matched.iter().rev() {
                    rest.remove(index);
                }
            }
            None => missing = required.iter().filter(|number| !take(&mut rest, number)).collect(),
        }
        let stray = rest
            .into_iter()
            .find(|number| !habits.explains(number, earlier, own, reply, required.is_empty()));
        let places: Vec<Place> = required.iter().map(|number| number.place.clone()).collect();
        Some(match (missing.first().map(|number| &number.text), stray.map(|number| &number.text)) {
            (Some(missing), Some(stray)) => Mark::wrong(tr!(
                "The last reply has {stray}, and lacks {missing}.",
                "В последнем ответе есть число {stray}, но нет числа {missing}."
            )),
            (Some(missing), None) if habits.shown.contains(&places) => Mark::wrong(tr!(
                "The last reply lacks {missing}.",
                "В последнем ответе нет числа {missing}."
            )),
            (Some(missing), None) => Mark::question(tr!(
                "May a number be left out? The last reply lacks {missing}.",
                "Можно ли не печатать одно из чисел? В последнем ответе нет числа {missing}."
            )),
            (None, Some(stray)) => Mark::question(tr!(
                "May it print a number more? The last reply also has {stray}.",
                "Можно ли печатать лишнее число? В последнем ответе есть ещё {stray}."
            )),
            (None, None) if in_order.is_none() => Mark::question(tr!(
                "May the numbers of the last reply come in this order?",
                "Можно ли печатать числа последнего ответа в таком порядке?"
            )),
            (None, None) => {
                let shown = in_order?.into_iter().map(|index| &reply.numbers[index]);
                let (meant, said) = required
                    .iter()
                    .zip(shown)
                    .find(|(meant, said)| meant.is_rounded_otherwise(said))?;
                Mark::question(tr!(
                    "May {} be rounded to {}?",
                    "Можно ли вместо {} печатать {}?",
                    meant.text,
                    said.text
                ))
            }
        })
    }
}

/// Takes the number out, if it is there.
fn take(numbers: &mut Vec<&Number>, wanted: &Number) -> bool {
    let found = numbers.iter().position(|number| number.is_same(wanted));
    found.map(|index| numbers.remove(index)).is_some()
}

impl Habits {
    pub fn of(standard: &Standard, own_runs: &[Run], runs: &[Run]) -> Habits {
        let (answer_labels, shown) = Default::default();
        let mut habits =
            Habits { places: Places::of(runs), answer_labels, shown, has_every_number: true };
        for (own, reply) in
            own_runs.iter().zip(runs).flat_map(|(own, run)| own.replies.iter().zip(&run.replies))
        {
            let required = standard.required(own);
            match habits.places.matched(&required, reply) {
                Some(matched) if matched.is_empty() => {}
                Some(matched) => {
                    habits
                        .answer_labels
                        .extend(matched.iter().map(|&index| reply.numbers[index].label.clone()));
                    habits
                        .shown
                        .insert(required.iter().map(|number| number.place.clone()).collect());
                }
                None => habits.has_every_number = false,
            }
        }
        habits.has_every_number &= !habits.shown.is_empty();
        habits
    }

    /// Whether a number that the solution does not ask for here is harmless: wording, an echo, a
    /// count of turns, or something that has been told before.
    fn explains(
        &self,
        number: &Number,
        earlier: &[Reply],
        own: &Reply,
        reply: &Reply,
        is_refusal: bool,
    ) -> bool {
        let is_opening = own.index == 0 && !own.has_ended;
        let is_an_answer = self.answer_labels.contains(&number.label);
        let times_constant = self.places.constant.get(&number.place).copied().unwrap_or(0);
        let mut told = earlier.iter().chain([own]).flat_map(|reply| &reply.numbers);
        let is_told = told.any(|other| other.is_same(number));
        let is_typed = reply.typed_numbers().iter().any(|typed| typed.is_same(number));
        let is_turn = [own.index, own.index + 1].iter().any(|turn| turn.to_string() == number.text);
        if number.is_in_prompt || (is_opening && times_constant > 0) {
            true
        } else if number.is_in_list {
            !is_an_answer && !number.label.is_empty() && times_constant > 1
        } else if is_an_answer {
            (is_refusal && is_told)
                || (number.label.is_empty()
                    && self.places.echo.contains(&number.place)
                    && number.place.0 != "#")
        } else {
            is_told || is_typed || is_turn || times_constant > 1 || is_refusal
        }
    }
}
