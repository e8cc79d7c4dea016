//! Plays a script with the teacher's solution, and the same lines with a copy.

use super::reply::Reply;
use crate::driver::{Deal, END_OF_INPUT};
use crate::reading::prompts;
use crate::referees::judge::{Judge, Round};
use crate::verdict::{Checked, Dialogue};

pub struct Script {
    pub name: String,
    pub lines: Vec<String>,
    /// Its `y` and `n` stand for whichever words a program wants, and a program may end early.
    pub is_the_books: bool,
}

pub struct Run {
    /// Which of the scripts it follows.
    pub script: usize,
    pub deal: Deal,
    lines: Vec<Line>,
    /// The opening, and then the reply to each line.
    pub replies: Vec<Reply>,
    pub dialogue: Dialogue,
    /// It is a copy's, and the solution prints fractions.
    has_fractions: bool,
}

#[derive(Clone)]
enum Line {
    Typed(String),
    Answer(bool),
}

pub fn record(judge: &Judge, index: usize, script: &Script, deal: Deal) -> Checked<Run> {
    let mut round =
        if script.is_the_books { judge.start(deal)? } else { judge.start_bare(deal)? };
    let mut run = Run::opened(index, deal, &round, false);
    let length = script.lines.iter().rposition(|line| !line.is_empty()).map_or(0, |last| last + 1);
    for text in &script.lines[..length] {
        let is_answer = script.is_the_books && ["y", "n"].contains(&&**text);
        if round.has_ended() || (script.is_the_books && round.offers_another_game() && !is_answer) {
            break;
        }
        run.add(
            &mut round,
            if is_answer { Line::Answer(text == "y") } else { Line::Typed(text.clone()) },
        )?;
    }
    // A program that reads all its input before it answers needs an empty line, or the input's end.
    let has_empty_end = length < script.lines.len();
    for last in has_empty_end.then_some("").into_iter().chain([END_OF_INPUT]) {
        if !round.has_ended() && run.replies[1..].iter().all(Reply::only_asks) {
            run.add(&mut round, Line::Typed(last.into()))?;
        }
    }
    Ok(Run { dialogue: round.dialogue().clone(), ..run })
}

/// Types to a copy what the solution was typed in this run.
pub fn repeat(judge: &Judge, own: &Run, is_bare: bool) -> Checked<Run> {
    let mut round = if is_bare { judge.start_bare(own.deal)? } else { judge.start(own.deal)? };
    let has_fractions =
        own.replies.iter().flat_map(|reply| &reply.numbers).any(|number| number.decimals() > 0);
    let mut run = Run::opened(own.script, own.deal, &round, has_fractions);
    for line in &own.lines {
        if !round.has_ended() {
            run.add(&mut round, line.clone())?;
        }
    }
    let dialogue = round.dialogue().clone();
    if own.replies.last().unwrap().has_ended && !round.has_ended() {
        // It may offer another game, or only be keeping its window open.
        let is_over = round.offers_another_game() || (round.say("").is_ok() && round.has_ended());
        run.replies.last_mut().unwrap().has_ended = is_over;
    }
    Ok(Run { dialogue, ..run })
}

impl Run {
    fn opened(script: usize, deal: Deal, round: &Round, has_fractions: bool) -> Run {
        let replies = vec![Reply::read(round, 0, has_fractions)];
        Run {
            script,
            deal,
            lines: Vec::new(),
            replies,
            dialogue: Dialogue::default(),
            has_fractions,
        }
    }

    fn add(&mut self, round: &mut Round, line: Line) -> Checked {
        match &line {
            Line::Typed(text) => round.say(text)?,
            Line::Answer(is_yes) => round.answer(*is_yes)?,
        };
        self.lines.push(line);
        self.replies.push(Reply::read(round, self.lines.len(), self.has_fractions));
        Ok(())
    }

    /// Whether the script has answered what a referee would answer by itself.
    pub fn has_side_questions(&self) -> bool {
        let answered = &self.replies[..self.lines.len()];
        let is_side_question = |reply: &Reply| {
            prompts::is_pause(&reply.text)
                || (reply.index == 0 && prompts::way_in(&reply.text, "").is_some())
        };
        self.dialogue.typed.len() == self.lines.len() && answered.iter().any(is_side_question)
    }

    pub fn has_draws(&self) -> bool {
        !self.dialogue.draws.is_empty()
    }

    pub fn values(&self) -> Vec<u64> {
        self.dialogue.draws.iter().map(|draw| draw.value).collect()
    }

    /// In how many ways its draws could have come out, if that is known and not huge.
    pub fn ways(&self) -> Option<u64> {
        let mut counts = self.dialogue.draws.iter().map(|draw| draw.count);
        counts.try_fold(1, |ways: u64, count| ways.checked_mul(count).filter(|_| count > 0))
    }

    /// Whether both drew as many times, from ranges of one size as far as that can be seen.
    pub fn draws_as(&self, other: &Run) -> bool {
        let (own, others) = (&self.dialogue.draws, &other.dialogue.draws);
        own.len() == others.len()
            && own.iter().zip(others).all(|(a, b)| a.count == b.count || a.count.min(b.count) == 0)
    }

    /// The dialogue as far as this reply.
    pub fn up_to(&self, reply: &Reply) -> Dialogue {
        let mut dialogue = self.dialogue.clone();
        dialogue.said.truncate(reply.typed.len() + 1);
        dialogue.typed.truncate(reply.typed.len());
        dialogue
    }
}
