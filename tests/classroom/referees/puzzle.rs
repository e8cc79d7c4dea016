//! What the referees of puzzles have in common.

use super::judge::{Judge, Round};
use super::words::{Outcome, Topics};
use crate::driver::Deal;
use crate::verdict::{Checked, Mark};

const ANSWERS: Topics = &["puzzle"];
const MOST_ENTERS: usize = 100;

/// The run of a program that needs no input. It may wait for Enter, at its end or between moves.
pub fn without_input<'a>(judge: &'a Judge) -> Checked<Round<'a>> {
    run_alone(judge, |round| {
        round.unread(tr!(
            "The program should need no input, but it waits for some. Is its answer right?",
            "Программе не нужен ввод, а она его ждёт. Верен ли её ответ?"
        ))
    })
}

/// The same, where the task is to make the program play by itself.
pub fn by_itself<'a>(judge: &'a Judge) -> Checked<Round<'a>> {
    run_alone(judge, |round| {
        round.wrong(tr!(
            "The program must play by itself, but it waits for input.",
            "Программа должна играть сама, а она ждёт ввода."
        ))
    })
}

fn run_alone<'a>(judge: &'a Judge, objection: impl Fn(&Round) -> Mark) -> Checked<Round<'a>> {
    let mut round = judge.start(Deal::seeded(0))?;
    let (mut printed, objection) = (round.reply.clone(), objection(&round));
    judge.follow();
    for _ in 0..MOST_ENTERS {
        if round.has_ended() {
            round.reply = printed;
            return Ok(round);
        }
        let Ok(more) = round.say("") else { break };
        printed += &format!("\n{more}");
    }
    Err(objection)
}

/// Starts the program, types a puzzle, and leaves all its answer in the round's `reply`.
pub fn pose<'a>(judge: &'a Judge, lines: &[String]) -> Checked<Round<'a>> {
    let mut round = judge.start(Deal::seeded(0))?;
    round.say_puzzle(lines)?;
    Ok(round)
}

pub fn has_no_solution(round: &mut Round) {
    round.tells(ANSWERS, Outcome::Unsolvable, &round.reply.clone(), String::new());
}

/// A right answer proves nothing if it stands in the source, or if the source has no search.
pub fn is_computed(judge: &Judge, answers: &[&str]) -> Checked {
    let source = judge.source();
    let code = source.code();
    let stands_alone = |answer: &&&str| {
        code.match_indices(**answer).any(|(at, found)| {
            let is_digit = |c: char| c.is_ascii_digit();
            !code[..at].ends_with(is_digit) && !code[at + found.len()..].starts_with(is_digit)
        })
    };
    let why = if let Some(answer) = answers.iter().find(stands_alone) {
        tr!(
            "The answer is right, but {answer} stands in the source. Does the program find it by \
             itself?",
            "Ответ верен, но {answer} записано в самой программе. Находит ли она его сама?"
        )
    } else if !source.has_word(&["for", "while", "loop", "permutations", "product"]) {
        tr!(
            "The answer is right, but the source has no loop. Does the program find it by itself?",
            "Ответ верен, но в программе нет ни одного цикла. Находит ли она его сама?"
        )
    } else {
        return Ok(());
    };
    Err(Mark::question(why))
}
