//! Holds a copy to the teacher's own solution. Both are given the same lines and the same draws.
//! After each line the copy must show the solution's numbers, and tell apart the cases that it
//! does. Its other words are free.

mod comparing;
mod numbers;
mod playing;
mod reply;
#[cfg(all(test, unix))]
mod tests;
mod wordings;

pub use playing::Script;

use super::chance;
use super::judge::{Judge, Style, Work};
use crate::driver::Deal;
use crate::verdict::{Checked, Dialogue, Mark, Verdict};
use comparing::Standard;
use numbers::Habits;
use playing::Run;
use std::cell::RefCell;
use std::collections::HashSet;
use wordings::Wordings;

/// The scripts of a game of chance share about so many ordinary deals, each within these limits.
const DEALS: usize = 36;
const FEWEST_DEALS: usize = 4;
const MOST_DEALS: usize = 12;
/// A draw of so few values is tried with each of them, and any other with both its ends.
const FEW_VALUES: u64 = 6;

pub struct Reference {
    /// What the solution printed, for each script under each deal.
    runs: Vec<Run>,
    standard: Standard,
    /// The solution itself asks for a name or waits for Enter, so the scripts answer that.
    is_bare: bool,
}

impl Reference {
    /// The error tells the teacher what is wrong with the solution or with the scripts.
    pub fn record(work: &Work, scripts: &[Script]) -> Checked<Reference> {
        let runs = RefCell::new(Vec::new());
        work.judge(&Style::PLAIN, |judge| {
            judge.follow();
            for (index, script) in scripts.iter().enumerate() {
                let named =
                    |mark: Mark| Mark { why: format!("{}: {}", script.name, mark.why), ..mark };
                runs.borrow_mut().extend(record_script(judge, index, scripts).map_err(named)?);
            }
            Ok(())
        })?;
        let runs = runs.take();
        let standard = Standard::of(&runs);
        if standard.asks_nothing(&runs) {
            return Err(Mark::wrong(tr!(
                "On these scripts it prints nothing that depends on them, so they cannot tell it \
                 from an empty program. Add scripts on which it answers otherwise.",
                "На этих сценариях оно не печатает ничего, что от них зависит, и его не отличить \
                 от пустой программы. Добавьте сценарии, на которых ответы будут другими."
            )));
        }
        let is_bare = runs.iter().any(Run::has_side_questions);
        Ok(Reference { runs, standard, is_bare })
    }

    /// The first script's first run.
    pub fn sample(&self) -> &Dialogue {
        &self.runs[0].dialogue
    }

    pub fn has_chance(&self) -> bool {
        self.runs.iter().any(Run::has_draws)
    }

    pub fn check(&self, work: &Work) -> Checked {
        work.judge(&Style::PLAIN, |judge| {
            let mut runs = Vec::new();
            for own in &self.runs {
                runs.push(playing::repeat(judge, own, self.is_bare)?);
                judge.follow();
            }
            let habits = Habits::of(&self.standard, &self.runs, &runs);
            let pairs = self.runs.iter().zip(&runs);
            let findings: Vec<Option<Mark>> =
                pairs.map(|(own, run)| self.standard.finding(&habits, own, run)).collect();
            let wordings = Wordings::of(&self.standard, &self.runs, &runs);
            for (index, finding) in findings.iter().enumerate() {
                let Some(mark) = finding.clone() else { continue };
                if mark.verdict == Verdict::ToBeRead {
                    judge.doubt(wordings.with_the_cases(mark));
                } else if self.may_be_chance(index, &runs, &findings, &habits) {
                    judge.doubt(drawn_otherwise(mark));
                } else {
                    return Err(mark);
                }
            }
            if findings.iter().any(Option::is_some) {
                wordings.crossing().map_or(Ok(()), Err)?;
            }
            if self.has_chance() { chance::is_seeded(judge) } else { Ok(()) }
        })
    }

    /// Whether the fault in this run may come only of the copy's using its draws in another way,
    /// such as picking from a list that is in another order.
    fn may_be_chance(
        &self,
        index: usize,
        runs: &[Run],
        findings: &[Option<Mark>],
        habits: &Habits,
    ) -> bool {
        let (own, run) = (&self.runs[index], &runs[index]);
        let siblings: Vec<usize> =
            (0..runs.len()).filter(|&other| self.runs[other].script == own.script).collect();
        let has_no_chance = siblings.iter().all(|&other| {
            !runs[other].has_draws() && runs[other].dialogue.said == run.dialogue.said
        });
        if !own.has_draws() || has_no_chance {
            return false;
        }
        let is_fault = |finding: &Option<Mark>| {
            finding.as_ref().is_some_and(|mark| mark.verdict != Verdict::ToBeRead)
        };
        let draws_alike = siblings.iter().any(|&other| self.runs[other].draws_as(&runs[other]));
        let fits_another_deal = siblings
            .iter()
            .any(|&other| !is_fault(&self.standard.finding(habits, &self.runs[other], run)));
        if !draws_alike || fits_another_deal {
            return true;
        }
        let seen: HashSet<Vec<u64>> =
            siblings.iter().map(|&other| self.runs[other].values()).collect();
        let has_seen_all = own.ways().is_some_and(|ways| ways <= seen.len() as u64);
        let faults = findings.iter().filter(|finding| is_fault(finding)).count();
        let shows_same_draws = habits.has_every_number || 2 * faults < findings.len();
        !has_seen_all && !shows_same_draws
    }
}

/// The solution's runs on one script: one, or many if it draws.
fn record_script(judge: &Judge, index: usize, scripts: &[Script]) -> Checked<Vec<Run>> {
    let play = |deal| playing::record(judge, index, &scripts[index], deal);
    let first = play(Deal::seeded(index as u64))?;
    if play(first.deal)?.dialogue.said != first.dialogue.said {
        return Err(Mark::wrong(tr!(
            "It prints different things in two runs with the same input and the same draws. Take \
             its chance from the language's usual generator, and print no times.",
            "При одном и том же вводе и тех же случайных числах оно печатает разное. Берите \
             случайные числа из обычного генератора и не печатайте время."
        )));
    }
    let Some(count) = first.dialogue.draws.first().map(|draw| draw.count) else {
        return Ok(vec![first]);
    };
    let ordinary = (DEALS / scripts.len()).clamp(FEWEST_DEALS, MOST_DEALS);
    let seeds = (1..ordinary).map(|turn| (index + turn * scripts.len()) as u64);
    let values = match count {
        // The program scales the draw by itself.
        0 => Vec::from_iter(0..FEW_VALUES),
        1..=FEW_VALUES => Vec::from_iter(0..count),
        _ => vec![0, count - 1],
    };
    let ruled = values.into_iter().filter_map(|value| u32::try_from(value).ok()).map(Deal::each);
    [Ok(first)].into_iter().chain(seeds.map(Deal::seeded).chain(ruled).map(play)).collect()
}

fn drawn_otherwise(fault: Mark) -> Mark {
    fault.in_doubt(tr!(
        "Is this a fault, or does it only use its random numbers otherwise than the solution?",
        "Это ошибка, или программа просто использует случайные числа не так, как решение учителя?"
    ))
}
