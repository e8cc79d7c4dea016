//! A copy's own words, seen over all its runs. What they mean may be unknown, but not whether they
//! follow the solution's answers.

use super::comparing::Standard;
use super::playing::Run;
use super::reply::Reply;
use crate::text::{one_line, quote};
use crate::verdict::Mark;

const MOST_CASES_SHOWN: usize = 8;

/// One pair of an answer of the solution's and the copy's words for it, and where it was first
/// seen.
struct Case<'a> {
    meant: Vec<String>,
    said: Vec<String>,
    own: &'a Reply,
    reply: &'a Reply,
    run: &'a Run,
}

pub struct Wordings<'a> {
    cases: Vec<Case<'a>>,
}

impl<'a> Wordings<'a> {
    /// With chance, the two programs may not have been in the same case.
    pub fn of(standard: &Standard, own_runs: &'a [Run], runs: &'a [Run]) -> Wordings<'a> {
        let mut cases: Vec<Case> = Vec::new();
        for (own_run, run) in own_runs.iter().zip(runs).filter(|(own, _)| !own.has_draws()) {
            for (own, reply) in own_run.replies.iter().zip(&run.replies) {
                let Some(meant) = standard.answer(own) else { continue };
                let said = reply.wording();
                if cases.iter().all(|case| (&case.meant, &case.said) != (&meant, &said)) {
                    cases.push(Case { meant, said, own, reply, run });
                }
            }
        }
        Wordings { cases }
    }

    /// A copy may draw fewer distinctions than the solution, or more. It is wrong if it does both
    /// with the same words: uses them for two answers, one of which it also tells otherwise.
    pub fn crossing(&self) -> Option<Mark> {
        self.cases.iter().rev().find_map(|case| {
            let is_alike = |other: &&Case| other.own.has_ended == case.own.has_ended;
            let others = || self.cases.iter().filter(is_alike);
            let twin =
                others().find(|other| other.said == case.said && other.meant != case.meant)?;
            let rival =
                others().find(|other| other.meant == case.meant && other.said != case.said)?;
            let lines = [twin, rival, case].map(Case::line).concat();
            let why = tr!(
                "Its answers do not follow the solution's. In each line stand the input, the \
                 solution's answer and the program's:{lines}",
                "Её ответы расходятся с решением учителя. В каждой строке — ввод, ответ решения и \
                 ответ программы:{lines}"
            );
            Some(Mark::wrong(why).showing(&case.run.up_to(case.reply)))
        })
    }

    /// So that a teacher who is asked about one reply sees the others too.
    pub fn with_the_cases(&self, doubt: Mark) -> Mark {
        if self.cases.len() < 2 || self.cases.iter().all(|case| case.own.text == case.reply.text) {
            return doubt;
        }
        let lines: String = self.cases.iter().take(MOST_CASES_SHOWN).map(Case::line).collect();
        let why = tr!(
            "{}\nLook at its other answers too. In each line stand the input, the solution's \
             answer and the program's:{lines}",
            "{}\nПосмотрите и на другие ответы. В каждой строке — ввод, ответ решения и ответ \
             программы:{lines}",
            doubt.why
        );
        Mark { why, ..doubt }
    }
}

impl Case<'_> {
    fn line(&self) -> String {
        let typed = one_line(&self.reply.typed.join("\n"));
        format!("\n- {typed}: {}, {}", quote(&self.own.text), quote(&self.reply.text))
    }
}
