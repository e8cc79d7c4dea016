//! What every referee works with: a copy to build, a judge who keeps what has been seen of it, and
//! the rounds that are played with it.
//!
//! A referee cannot tell a broken rule from a program that it has misunderstood until it has
//! followed one move. So until then a fault is only a question for the teacher.

use super::words::{Outcome, Topics, Words};
use crate::driver::{Deal, Order, Program, Source, Talk, Workshop};
use crate::reading::{phrasebook, prompts};
use crate::verdict::{Checked, Dialogue, Mark, Verdict};
use std::cell::{Cell, RefCell};
use std::{thread, time::Duration};

const MOST_OPENING_QUESTIONS: usize = 5;
const MOST_PAUSES: usize = 200;
/// After so long, a seed that is taken from the real clock has changed.
pub const CLOCK_TICK: Duration = Duration::from_millis(1100);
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

/// One run of the program.
pub struct Round<'a> {
    pub judge: &'a Judge<'a>,
    talk: Talk<'a>,
    /// All that it has printed since the latest move.
    pub reply: String,
    /// The reply tells an outcome, or is the opening, so its words are not those of mid-game.
    is_reply_special: bool,
    /// The shape of the line at which the latest move was typed.
    prompt: String,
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
        let why = tr!(
            "It crashed while being marked, but not when run by itself. Is this its fault? {}",
            "Под проверкой программа упала, а сама по себе — нет. Её ли это ошибка? {}",
            crash.why
        );
        Mark { verdict: Verdict::ToBeRead, why, ..crash }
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

    /// Starts the program, and gets past whatever it asks before the game.
    pub fn start(&'a self, deal: Deal) -> Checked<Round<'a>> {
        self.open(self.program.start(deal)?)
    }

    fn open(&'a self, talk: Talk<'a>) -> Checked<Round<'a>> {
        let reply = talk.dialogue.said[0].clone();
        let mut round =
            Round { judge: self, talk, reply, is_reply_special: true, prompt: String::new() };
        round.pass_pauses()?;
        let mut unanswered = round.reply.clone();
        for _ in 0..MOST_OPENING_QUESTIONS {
            let answer = prompts::way_in(&unanswered, &self.code).filter(|_| !round.has_ended());
            let Some(answer) = answer else { break };
            let earlier = std::mem::take(&mut round.reply);
            round.reply = round.talk.type_line(&answer)?;
            round.pass_pauses()?;
            unanswered = round.reply.clone();
            round.reply = format!("{earlier}\n{unanswered}");
        }
        Ok(round)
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

    /// A run that shows the program to seed its generator with the same number every time.
    pub fn constant_seed(&self) -> Checked<Option<Dialogue>> {
        let seeds = self.seeds.borrow().clone();
        let [(seed, dialogue)] = &seeds[..] else { return Ok(None) };
        thread::sleep(CLOCK_TICK);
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
                !typed.is_empty() && INPUT_ERRORS.iter().any(|e| mark.why.contains(e))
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
        let why = tr!(
            "The tool may have misunderstood this program. Is this a fault? {}",
            "Возможно, проверка не поняла эту программу. Ошибка ли это? {}",
            mark.why
        );
        Mark { verdict: Verdict::ToBeRead, why, ..mark }
    }
}

impl<'a> Round<'a> {
    /// Types a move, and gives the reply.
    pub fn say(&mut self, line: impl ToString) -> Checked<String> {
        self.say_line(&line.to_string())
    }

    fn say_line(&mut self, line: &str) -> Checked<String> {
        if self.has_ended() {
            return Err(self.wrong(tr!(
                "The program has ended, though the game is not over.",
                "Программа завершилась, хотя игра не окончена."
            )));
        }
        let last_line = prompts::last_line(&self.reply);
        let is_opening = self.prompt.is_empty();
        if !self.is_reply_special {
            self.judge.words.borrow_mut().add_ordinary(&self.reply);
        } else if is_opening {
            self.judge.words.borrow_mut().add_ordinary(last_line);
        }
        self.prompt = phrasebook::shape(last_line) + "\n";
        self.is_reply_special = false;
        self.reply = self.talk.type_line(line)?;
        self.pass_pauses()?;
        Ok(self.reply.clone())
    }

    /// Types a move of several parts, as the style has it.
    pub fn say_parts(&mut self, parts: &[impl ToString]) -> Checked<String> {
        let parts: Vec<String> = parts.iter().map(ToString::to_string).collect();
        let mut replies = String::new();
        for line in parts.join(self.judge.style.joint).lines() {
            replies = self.say(line)?;
            // Four bulls leave no need to ask about the cows.
            if self.has_ended() || self.offers_another_game() {
                break;
            }
        }
        Ok(replies)
    }

    /// Answers in the words that the program wants.
    pub fn answer(&mut self, is_yes: bool) -> Checked<String> {
        let [yes, no] = prompts::yes_and_no(&self.reply, &self.judge.code).unwrap_or_else(|| {
            self.judge.has_guessed.set(true);
            ["y".into(), "n".into()]
        });
        self.say(if is_yes { yes } else { no })
    }

    /// Types a puzzle's lines, and gives all that is printed from the first on. A program may
    /// stop reading when it finds a fault, or want an empty line or the end of input after them.
    pub fn say_puzzle(&mut self, lines: &[String]) -> Checked<String> {
        let mut replies = String::new();
        for line in lines {
            if !self.has_ended() {
                replies += &self.say(line)?;
            }
        }
        let is_silent =
            |round: &Round| !round.has_ended() && !round.reply.trim_end().contains('\n');
        if is_silent(self) && !self.offers_another_game() {
            self.keep_apart();
            replies += &self.say("")?;
        }
        if !self.has_ended() && self.reply.trim().is_empty() && replies.trim().is_empty() {
            replies += &self.talk.end_input()?;
        }
        self.reply = replies.clone();
        Ok(replies)
    }

    /// Runs the program again, among the files that it has left.
    pub fn restart(mut self) -> Checked<Round<'a>> {
        let folder = self.talk.take_folder();
        self.judge.open(self.judge.program.start_in(folder, Deal::seeded(1))?)
    }

    fn pass_pauses(&mut self) -> Checked {
        let mut latest = self.reply.clone();
        for _ in 0..MOST_PAUSES {
            if self.has_ended() || !prompts::is_pause(&latest) {
                break;
            }
            latest = self.talk.type_line("")?;
            self.reply += &format!("\n{latest}");
        }
        if self.talk.is_blind {
            self.judge.has_guessed.set(true);
        }
        Ok(())
    }

    pub fn has_ended(&self) -> bool {
        self.talk.has_ended
    }

    pub fn offers_another_game(&self) -> bool {
        !self.has_ended() && prompts::offers_another_game(&self.reply)
    }

    /// Whether the program takes its game to be over.
    pub fn is_over(&self, topics: Topics) -> bool {
        self.has_ended()
            || self.offers_another_game()
            || phrasebook::stated(&self.reply, topics).is_some()
    }

    pub fn dialogue(&self) -> &Dialogue {
        &self.talk.dialogue
    }

    /// This part of a reply must tell the outcome. The words are weighed when all are in.
    pub fn tells(&mut self, topics: Topics, outcome: Outcome, text: &str, grounds: String) {
        self.keep_apart();
        self.judge.words.borrow_mut().note(topics, outcome, text, grounds, self.dialogue());
    }

    /// The reply may tell an outcome that is not known yet, so its words are not those of mid-game.
    pub fn keep_apart(&mut self) {
        self.is_reply_special = true;
    }

    /// The reply's words come whatever the outcome.
    pub fn tells_nothing(&mut self) {
        self.judge.words.borrow_mut().add_ordinary(&self.reply);
    }

    /// Says yes to another game, or goes through the menu again.
    pub fn play_again(&mut self) -> Checked<String> {
        match prompts::menu_key(&self.reply) {
            Some(key) => self.say(key),
            None => self.answer(true),
        }
    }

    /// The game is over: the reply must tell the outcome, and no more moves may be asked for.
    pub fn ends(&mut self, topics: Topics, outcome: Outcome, grounds: String) -> Checked {
        let asks_again = self.prompt.trim() == phrasebook::shape(prompts::last_line(&self.reply));
        let goes_on = !self.is_over(topics) && asks_again && !self.prompt.trim().is_empty();
        if goes_on {
            return Err(self.wrong(tr!(
                "The game is over, but the program asks for another move. {grounds}",
                "Игра окончена, а программа просит следующий ход. {grounds}"
            )));
        }
        self.tells(topics, outcome, &self.reply.clone(), grounds);
        if self.has_ended() || self.offers_another_game() {
            return Ok(());
        }
        let question = self.unread(tr!(
            "The game is over, but the program waits for input. Is that right?",
            "Игра окончена, а программа ждёт ввода. Так и задумано?"
        ));
        // It may only be keeping its window open.
        if self.talk.type_line("").is_err() || !self.has_ended() {
            self.judge.doubt(question);
        }
        Ok(())
    }

    pub fn wrong(&self, rule: String) -> Mark {
        Mark::new(Verdict::Wrong, rule).showing(self.dialogue())
    }

    pub fn unread(&self, question: String) -> Mark {
        Mark::new(Verdict::ToBeRead, question).showing(self.dialogue())
    }
}

impl Drop for Round<'_> {
    fn drop(&mut self) {
        let mut seeds = self.judge.seeds.borrow_mut();
        if let Some(seed) = self.talk.seed.take()
            && seeds.len() < 2
            && seeds.iter().all(|(known, _)| *known != seed)
        {
            seeds.push((seed, self.talk.dialogue.clone()));
        }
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
    let typed = common::quote(typed);
    tr!(
        "The program must refuse {typed} and ask again, at no cost to the player: {why}.",
        "Программа должна отклонить {typed} и переспросить, не отнимая хода: {why}."
    )
}
