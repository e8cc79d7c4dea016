//! A prompt that takes `hint`, `undo` and `restart` as well as a move.

use crate::{Answer, Question, question::COMMANDS_NAMED, say};
use std::fmt::Display;

const MAX_UNDO: usize = 10_000;

pub enum Turn<Move, Game> {
    Play(Move),
    /// The player wants to go on from this earlier state.
    Back(Game),
}

enum Reply<Move> {
    Play(Move),
    Hint,
    Undo,
    Restart,
}

/// Like [`Question::read`]. `history` gathers the states that the player has moved from.
pub fn ask_turn<Move, Game: Clone>(
    (history, game): (&mut Vec<Game>, &Game),
    prompt: impl Display,
    example: impl Display,
    hint: impl Fn() -> String,
    mut parse: impl FnMut(&mut Answer) -> Result<Move, String>,
) -> Turn<Move, Game> {
    let question = Question::new(prompt, example);
    loop {
        let reply = question.read(|answer| {
            let command = match answer.glance()?.as_str() {
                "hint" | "подсказка" => Reply::Hint,
                "undo" | "назад" => Reply::Undo,
                "restart" | "заново" => Reply::Restart,
                _ => return parse(answer).map(Reply::Play),
            };
            answer.word()?;
            Ok(command)
        });
        match reply {
            Reply::Play(step) => {
                // An endless game forgets its early moves, but never its start.
                if history.len() == MAX_UNDO {
                    history.remove(1);
                }
                history.push(game.clone());
                return Turn::Play(step);
            }
            Reply::Hint => say!("{}", hint()),
            _ if history.is_empty() => say!("No move has been made yet.", "Ходов ещё не было."),
            Reply::Undo => return Turn::Back(history.pop().unwrap()),
            Reply::Restart => return Turn::Back(std::mem::take(history).remove(0)),
        }
    }
}

/// Tells a newcomer what [`ask_turn`] takes.
pub fn say_commands() {
    // The first question need not name them again.
    COMMANDS_NAMED.call_once(|| {});
    say!(
        "You may also type: help, hint, undo, restart, quit.",
        "Команды: помощь, подсказка, назад, заново, выход."
    );
}
