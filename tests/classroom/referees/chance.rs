//! Whether a program's chance is real, and covers what it should.

use super::judge::{Judge, Round};
use crate::driver::{Deal, Language};
use crate::reading::numbers;
use crate::verdict::{Checked, Dialogue, Mark, Verdict};
use std::{collections::HashSet, ops::RangeInclusive};

/// With so many runs for each value, a fair draw misses a given one less than once in a million.
const RUNS_PER_VALUE: u64 = 15;

/// The two extremes, and some ordinary deals.
pub fn some_deals(ordinary: u64) -> impl Iterator<Item = Deal> {
    (0..ordinary).map(Deal::seeded).chain([Deal::LOWEST, Deal::HIGHEST])
}

/// A generator that is never seeded, or seeded with a constant, gives the same game every time.
pub fn is_seeded(judge: &Judge) -> Checked {
    let Some(dialogue) = judge.constant_seed()? else { return Ok(()) };
    let advice = match judge.source().language {
        Language::Cpp => tr!(
            "Seed the generator once, from the clock: srand(time(0)).",
            "Один раз задайте генератору начальное значение по часам: srand(time(0))."
        ),
        _ => tr!(
            "Do not seed it with a constant.",
            "Не задавайте генератору постоянное начальное значение."
        ),
    };
    let why = tr!(
        "The random numbers are the same in every run. {advice}",
        "Случайные числа одни и те же при каждом запуске. {advice}"
    );
    Err(Mark::wrong(why).showing(&dialogue))
}

/// The label of the one number in the opening that differs from run to run; `None` if none does.
pub fn label_in_opening(judge: &Judge) -> Checked<Option<Vec<String>>> {
    let mut openings = Vec::new();
    for deal in some_deals(6) {
        openings.push(judge.start(deal)?.reply.clone());
    }
    if numbers::varying(&openings).is_empty() {
        judge.let_the_clock_tick();
        openings.push(judge.start(Deal::seeded(6))?.reply.clone());
    }
    Ok(numbers::varying(&openings).into_iter().next().map(|label| vec![label]))
}

/// The values that have been seen of something that must be drawn from a range.
struct Tally {
    range: RangeInclusive<i64>,
    /// Its name, as the subject of a sentence.
    what: String,
    seen: HashSet<i64>,
    runs: usize,
    latest: Dialogue,
}

impl Tally {
    fn add(&mut self, (value, round): (i64, Round)) -> Checked {
        let (what, low, high) = (&self.what, self.range.start(), self.range.end());
        if !self.range.contains(&value) {
            return Err(round.wrong(tr!(
                "{what} must be from {low} to {high}, but here it is {value}.",
                "{what} — от {low} до {high}, а здесь вышло {value}."
            )));
        }
        self.seen.insert(value);
        self.runs += 1;
        self.latest = round.dialogue().clone();
        Ok(())
    }

    fn missing_end(&self) -> Option<i64> {
        [*self.range.start(), *self.range.end()].into_iter().find(|end| !self.seen.contains(end))
    }
}

/// Both ends of the range must come up, and nothing beyond them. `observe` gives the value that a
/// deal leads to.
pub fn covers<'a>(
    judge: &Judge,
    range: RangeInclusive<i64>,
    what: String,
    observe: &dyn Fn(Deal) -> Checked<(i64, Round<'a>)>,
) -> Checked {
    let count = (range.end() - range.start() + 1) as u32;
    let mut tally =
        Tally { range, what, seen: HashSet::new(), runs: 0, latest: Dialogue::default() };
    tally.add(observe(Deal::LOWEST)?)?;
    tally.add(observe(Deal::HIGHEST)?)?;
    let draws = tally.latest.draws.clone();
    // A raw number is scaled by the program itself, so its highest value need not give the top.
    let is_settled = tally.missing_end().is_none() && draws.iter().all(|draw| draw.count > 0);
    if draws.is_empty() {
        return covers_undealt(judge, tally, observe);
    } else if !is_settled {
        (1..=count).try_for_each(|index| tally.add(observe(Deal::each(index))?))?;
    }
    let has_tried_all = matches!(draws[..], [draw] if (1..=count.into()).contains(&draw.count));
    for seed in 0..RUNS_PER_VALUE * u64::from(count) {
        if tally.missing_end().is_some() && !has_tried_all {
            tally.add(observe(Deal::seeded(seed))?)?;
        }
    }
    match tally.missing_end() {
        Some(end) => Err(never(&tally, end, Verdict::Wrong)),
        None => is_seeded(judge),
    }
}

/// Chance from the clock or from another library is judged by enough runs never to flip.
fn covers_undealt<'a>(
    judge: &Judge,
    mut tally: Tally,
    observe: &dyn Fn(Deal) -> Checked<(i64, Round<'a>)>,
) -> Checked {
    (0..20).try_for_each(|seed| tally.add(observe(Deal::seeded(seed))?))?;
    if tally.seen.len() == 1 {
        judge.let_the_clock_tick();
        tally.add(observe(Deal::seeded(20))?)?;
    }
    if let [value] = Vec::from_iter(&tally.seen)[..] {
        return Err(always(&tally.what, *value).showing(&tally.latest));
    } else if judge.source().language == Language::Python {
        let (what, low, high) = (&tally.what, tally.range.start(), tally.range.end());
        judge.doubt(Mark::question(tr!(
            "It does not draw with the module random. {what} must be from {low} to {high}: is it?",
            "Программа обходится без модуля random. {what} — от {low} до {high}: так ли это?"
        )));
        return Ok(());
    }
    for seed in 0..RUNS_PER_VALUE * tally.range.clone().count() as u64 {
        tally.add(observe(Deal::seeded(seed + 21))?)?;
    }
    tally.missing_end().map_or(Ok(()), |end| Err(never(&tally, end, Verdict::ToBeRead)))
}

pub fn always(what: &str, value: i64) -> Mark {
    let why = tr!(
        "{what} must be chosen at random, but it is {value} in every game.",
        "{what} выбирается случайно, а здесь в каждой партии выходит {value}."
    );
    Mark::wrong(why)
}

fn never(tally: &Tally, end: i64, verdict: Verdict) -> Mark {
    let (what, low, high, runs) = (&tally.what, tally.range.start(), tally.range.end(), tally.runs);
    let (least, most) = (tally.seen.iter().min().unwrap(), tally.seen.iter().max().unwrap());
    let why = tr!(
        "{what} must be any from {low} to {high}, but {end} never comes up. The lowest draw, the \
         highest and others (runs: {runs}) gave only {least} to {most}.",
        "{what} — любое от {low} до {high}, но {end} не выпадает никогда. При наименьшем, \
         наибольшем и других случайных числах (запусков: {runs}) выходило от {least} до {most}."
    );
    Mark::new(verdict, why).showing(&tally.latest)
}
