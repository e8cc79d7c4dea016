//! One run of a program, as a referee sees it: moves go in, and replies come out.

use super::Judge;
use crate::driver::{Deal, END_OF_INPUT, Talk};
use crate::reading::{phrasebook, prompts};
use crate::referees::words::{Outcome, Topics};
use crate::verdict::{Checked, Dialogue, Mark};

const MOST_OPENING_QUESTIONS: usize = 5;
const MOST_PAUSES: usize = 200;

pub struct Round<'a> {
    pub judge: &'a Judge<'a>,
    talk: Talk<'a>,
    /// All that it has printed since the latest move.
    pub reply: String,
    /// The reply tells an outcome, or is the opening, so its words are not those of mid-game.
    is_reply_special: bool,
    /// The shape of the line at which the latest move was typed.
    prompt: String,
    /// A wait for Enter is answered for the referee.
    passes_pauses: bool,
}

impl<'a> Round<'a> {
    pub(super) fn bare(judge: &'a Judge<'a>, talk: Talk<'a>) -> Round<'a> {
        let reply = talk.dialogue.said[0].clone();
        Round {
            judge,
            talk,
            reply,
            is_reply_special: true,
            prompt: String::new(),
            passes_pauses: false,
        }
    }

    /// Gets past whatever the program asks before the game.
    pub(super) fn open(judge: &'a Judge<'a>, talk: Talk<'a>) -> Checked<Round<'a>> {
        let mut round = Round::bare(judge, talk);
        round.passes_pauses = true;
        round.pass_pauses()?;
        let mut unanswered = round.reply.clone();
        for _ in 0..MOST_OPENING_QUESTIONS {
            let answer = prompts::way_in(&unanswered, &judge.code).filter(|_| !round.has_ended());
            let Some(answer) = answer else { break };
            let earlier = std::mem::take(&mut round.reply);
            round.reply = round.talk.type_line(&answer)?;
            round.pass_pauses()?;
            unanswered = round.reply.clone();
            round.reply = format!("{earlier}\n{unanswered}");
        }
        Ok(round)
    }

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
            replies += &self.talk.type_line(END_OF_INPUT)?;
        }
        self.reply = replies.clone();
        Ok(replies)
    }

    /// Runs the program again, among the files that it has left.
    pub fn restart(mut self) -> Checked<Round<'a>> {
        let folder = self.talk.take_folder();
        Round::open(self.judge, self.judge.program.start_in(folder, Deal::seeded(1))?)
    }

    fn pass_pauses(&mut self) -> Checked {
        let mut latest = self.reply.clone();
        for _ in 0..MOST_PAUSES {
            if !self.passes_pauses || self.has_ended() || !prompts::is_pause(&latest) {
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
        Mark::wrong(rule).showing(self.dialogue())
    }

    pub fn unread(&self, question: String) -> Mark {
        Mark::question(question).showing(self.dialogue())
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
