//! What every referee works with: a copy to build, a judge who keeps what has been seen of it, and
//! the rounds that are played with it.
//!
//! A referee cannot tell a broken rule from a program that it has misunderstood until it has
//! followed one move. So until then a fault is only a question for the teacher.

mod round;

pub use round::Round;

use super::words::Words;
use crate::driver::{Deal, Order, Program, Source, Workshop};
use crate::verdict::{Checked, Dialogue, Mark, Verdict};
use std::cell::{Cell, RefCell};
use std::{thread, time::Duration};

/// After so long, a seed that is taken from the real clock has changed.
const CLOCK_TICK: Duration = Duration::from_millis(1100);
/// Errors with which a program may meet a move that is typed otherwise than it expects.
const INPUT_ERRORS: [&str; 8] = [
    "ValueError",
    "IndexError",
    "KeyError",
    "EOFError",
    "Parse",
    "unwrap",
    "out of bounds",
    "terminate called",
];

/// A way in which a program may want a move typed, and may draw its board.
#[derive(Clone, Copy)]
pub struct Style {
    /// What stands between the parts of a move. After `"\n"` each part is asked for by itself.
    pub joint: &'static str,
    /// The rows come in the other order than in the book.
    pub is_upside_down: bool,
}

impl Style {
    pub const PLAIN: [Style; 1] = [Style::joined(" ")];
    /// For `x y`.
    pub const PAIRS: [Style; 3] = [Style::joined(" "), Style::joined("\n"), Style::joined(",")];

    pub const fn joined(joint: &'static str) -> Style {
        Style { joint, is_upside_down: false }
    }

    /// Each of these joints, with the board either way up.
    pub fn of_boards(joints: &[&'static str]) -> Vec<Style> {
        let both = |&joint| [false, true].map(|is_upside_down| Style { joint, is_upside_down });
        joints.iter().flat_map(both).collect()
    }
}

/// A handed-in program.
pub struct Work<'a> {
    pub workshop: &'a Workshop,
    pub source: Source,
    pub order: Order,
    /// What a pass should mention.
    pub remarks: &'a RefCell<Vec<String>>,
}

pub struct Judge<'a> {
    program: &'a Program,
    pub style: Style,
    /// The source without its comments.
    code: String,
    has_followed: Cell<bool>,
    /// The driver or the referee has had to guess, so a fault may be their own.
    has_guessed: Cell<bool>,
    words: RefCell<Words>,
    first_doubt: RefCell<Option<Mark>>,
    /// Each seed that the program has used, and a run in which it did.
    seeds: RefCell<Vec<(String, Dialogue)>>,
}

impl<'a> Work<'a> {
    /// The same work with a constant lowered.
    pub fn changed(&self, source: Source) -> Work<'a> {
        Work { source, ..*self }
    }

    pub fn remark(&self, remark: String) {
        self.remarks.borrow_mut().push(remark);
    }

    /// Builds the program, and holds it to `check` in the first style that it can be followed in.
    pub fn judge(&self, styles: &[Style], check: impl Fn(&Judge) -> Checked) -> Checked {
        // A generic body would be compiled anew for each of seventy referees.
        self.try_styles(styles, &check)
    }

    fn try_styles(&self, styles: &[Style], check: &dyn Fn(&Judge) -> Checked) -> Checked {
        let program = self.workshop.build(&self.source, self.order)?;
        let mut first_doubt = None;
        for &style in styles {
            let judge = Judge::new(&program, style);
            match judge.conclude(check(&judge)) {
                Err(mark) if mark.verdict == Verdict::ToBeRead && !judge.has_followed.get() => {
                    first_doubt.get_or_insert(mark);
                }
                Err(mark) if mark.verdict == Verdict::Crashed && !mark.is_past_a_limit => {
                    return Err(self.confirm(mark));
                }
                result => return result,
            }
        }
        Err(first_doubt.expect("a referee has at least one style"))
    }

    /// A crash stands unless the disk or the shim may have caused it. One that came after random
    /// draws cannot be repeated without the shim.
    fn confirm(&self, crash: Mark) -> Mark {
        let crash = self.workshop.unless_disk_is_full(crash);
        let Some(dialogue) = crash.dialogue.as_ref().filter(|seen| seen.draws.is_empty()) else {
            return crash;
        };
        let without_shim = || -> Checked {
            let program =
                self.workshop.build(&self.source, Order { has_shim: false, ..self.order })?;
            let mut talk = program.start(Deal::seeded(0))?;
            dialogue.typed.iter().try_for_each(|line| talk.type_line(line).map(drop))
        };
        if without_shim().is_err() {
            return crash;
        }
        crash.in_doubt(tr!(
            "It crashed while being marked, but not when run by itself. Is this its fault?",
            "Под проверкой программа упала, а сама по себе — нет. Её ли это ошибка?"
        ))
    }
}

impl<'a> Judge<'a> {
    fn new(program: &'a Program, style: Style) -> Judge<'a> {
        let (has_followed, has_guessed, words, first_doubt, seeds) = Default::default();
        let code = program.source.code();
        Judge { program, style, code, has_followed, has_guessed, words, first_doubt, seeds }
    }

    pub fn source(&self) -> &Source {
        &self.program.source
    }

    /// Starts the program, and comes to its first move.
    pub fn start(&'a self, deal: Deal) -> Checked<Round<'a>> {
        Round::open(self, self.program.start(deal)?)
    }

    /// Starts the program, and answers none of its questions unasked.
    pub fn start_bare(&'a self, deal: Deal) -> Checked<Round<'a>> {
        Ok(Round::bare(self, self.program.start(deal)?))
    }

    /// A move has been understood, so from now on a broken rule is the program's fault.
    pub fn follow(&self) {
        self.has_followed.set(true);
    }

    pub fn has_followed(&self) -> bool {
        self.has_followed.get()
    }

    /// Keeps a question for the teacher, and lets the marking go on in search of a fault.
    pub fn doubt(&self, question: Mark) {
        self.first_doubt.borrow_mut().get_or_insert(question);
    }

    /// The shapes of the clauses that mid-game replies do not have.
    pub fn telling(&self, text: &str) -> Vec<String> {
        self.words.borrow().telling(text).into_iter().map(|clause| clause.shape).collect()
    }

    /// Whether an outcome has been told wrongly so far.
    pub fn check_words(&self) -> Checked {
        self.words.borrow().find_fault()
    }

    /// Waits only for a program that may read the clock.
    pub fn let_the_clock_tick(&self) {
        let code = self.code.to_lowercase();
        if ["time", "clock", "tick", "now"].iter().any(|word| code.contains(word)) {
            thread::sleep(CLOCK_TICK);
        }
    }

    /// A run that shows the program to seed its generator with the same number every time.
    pub fn constant_seed(&self) -> Checked<Option<Dialogue>> {
        let seeds = self.seeds.borrow().clone();
        let [(seed, dialogue)] = &seeds[..] else { return Ok(None) };
        self.let_the_clock_tick();
        let mut talk = self.program.start(Deal::seeded(999_999))?;
        for line in &dialogue.typed {
            if talk.seed.is_none() && !talk.has_ended {
                talk.type_line(line)?;
            }
        }
        Ok(Some(dialogue.clone()).filter(|_| talk.seed.as_ref() == Some(seed)))
    }

    fn conclude(&self, result: Checked) -> Checked {
        let settled = result.and_then(|()| {
            self.check_words()?;
            self.first_doubt.take().map_or(Ok(()), Err)?;
            self.words.borrow().find_doubt()
        });
        settled.map_err(|mark| self.temper(mark))
    }

    /// Turns a fault that may be a misunderstanding into a question.
    fn temper(&self, mark: Mark) -> Mark {
        let typed = mark.dialogue.as_ref().map_or(&[][..], |dialogue| &dialogue.typed);
        let is_unsure = !self.has_followed.get() || self.has_guessed.get();
        let may_be_ours = match mark.verdict {
            Verdict::Wrong => true,
            Verdict::Crashed => {
                // `common` asks again after a move that it cannot read.
                !typed.is_empty()
                    && !self.source().uses_common()
                    && INPUT_ERRORS.iter().any(|e| mark.why.contains(e))
            }
            // `cin >> number` fails for ever once it has met a letter.
            Verdict::TimedOut => {
                let is_flood = mark.dialogue.as_ref().is_some_and(|seen| seen.is_flood());
                is_flood && typed.iter().any(|line| line.parse::<i64>().is_err())
            }
            _ => false,
        };
        if !is_unsure || !may_be_ours {
            return mark;
        }
        mark.in_doubt(tr!(
            "The tool may have misunderstood this program. Is this a fault?",
            "Возможно, проверка не поняла эту программу. Ошибка ли это?"
        ))
    }
}

/// Whatever goes wrong after an illegal move, when games without one went well, comes of that move.
pub fn after_illegal<T>(typed: &str, why: &str, result: Checked<T>) -> Checked<T> {
    result.map_err(|mark| match mark.verdict {
        Verdict::Wrong => Mark { why: must_refuse(typed, why), ..mark },
        _ => mark,
    })
}

pub fn must_refuse(typed: &str, why: &str) -> String {
    let typed = crate::text::quote(typed);
    tr!(
        "The program must refuse {typed} and ask again, at no cost to the player: {why}.",
        "Программа должна отклонить {typed} и переспросить, не отнимая хода: {why}."
    )
}
