//! Asking the player. A question comes again until its answer can be read.

use crate::{Answer, Square, Whole, answer::drop_rest_of_line, say, tip, tr};
use std::{fmt::Display, ops::RangeInclusive, sync::Once};

pub(crate) static COMMANDS_NAMED: Once = Once::new();

/// Asks for a whole number: `ask_number("Your bet:", 1..=6)`.
pub fn ask_number<T: Whole>(prompt: impl Display, range: RangeInclusive<T>) -> T {
    Question::new(prompt, range.start()).number(range)
}

/// Gives `true` for yes and `false` for no, in either language.
pub fn ask_yes_no(question: impl Display) -> bool {
    let prompt = tr!("{question} (y/n)", "{question} (д/н)");
    Question::new(prompt, tr!("yes", "да")).read(Answer::yes_or_no)
}

/// A prompt for a move that the game may have to refuse.
///
/// ```no_run
/// let question = common::Question::new("An even number:", 2);
/// while question.number(1..=10) % 2 == 1 {
///     question.refuse("That one is odd.");
/// }
/// ```
pub struct Question {
    prompt: String,
    example: String,
}

impl Question {
    /// `example` is a good answer. It is shown after a bad one.
    pub fn new(prompt: impl Display, example: impl Display) -> Question {
        Question { prompt: prompt.to_string(), example: example.to_string() }
    }

    pub fn number<T: Whole>(&self, range: RangeInclusive<T>) -> T {
        self.read(|answer| answer.number(range.clone()))
    }

    /// Two numbers such as `x y`.
    pub fn two_numbers<T: Whole>(&self, range: RangeInclusive<T>) -> (T, T) {
        self.read(|answer| answer.two_numbers(range.clone()))
    }

    /// A square such as `c4`, on a board of this size.
    pub fn square(&self, width: usize, height: usize) -> Square {
        self.read(|answer| answer.square(width, height))
    }

    /// A move such as `a2a3`, on a board of this size.
    pub fn two_squares(&self, width: usize, height: usize) -> (Square, Square) {
        self.read(|answer| answer.two_squares(width, height))
    }

    /// One word, in lower case.
    pub fn word(&self) -> String {
        self.read(Answer::word)
    }

    /// A whole line of free text.
    pub fn text(&self) -> String {
        self.read(Answer::text)
    }

    /// Says why the answer will not do.
    pub fn refuse(&self, why: impl Display) {
        let mut why = why.to_string();
        if drop_rest_of_line(&why) {
            why += &tr!(" The rest of the line is skipped.", " Остаток строки пропущен.");
        }
        say!("{why} Example: {}", "{why} Пример: {}", self.example);
    }

    /// An answer of any other form. `parse` takes its words and gives `Ok(value)` or `Err(why)`.
    pub fn read<T>(&self, mut parse: impl FnMut(&mut Answer) -> Result<T, String>) -> T {
        COMMANDS_NAMED.call_once(|| tip(tr!("Commands: help, quit.", "Команды: помощь, выход.")));
        loop {
            let mut answer = Answer::after(&self.prompt);
            let result = parse(&mut answer);
            answer.finish();
            match result {
                Ok(value) => return value,
                Err(why) => self.refuse(why),
            }
        }
    }
}
