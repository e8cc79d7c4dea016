//! One answer to a question: its words, taken from the input one by one, and their echo.

use crate::output::{help_text, leave, printable};
use crate::words::{UNREADABLE, is_separator};
use crate::{Line, unreadable, warn, words};
use crate::{Whole, at_terminal, input_lines, parse_number, print, readable, say, tr};
use std::{ops::RangeInclusive, sync::Mutex, time::Instant};

/// A line that comes within this many milliseconds of its prompt was pasted earlier, not typed.
const PASTE_TIME: u128 = 20;
/// More letters than any command has.
const GLANCE: usize = 12;

/// The latest line of input. It may hold many answers.
static LINE: Mutex<CurrentLine> = Mutex::new(CurrentLine { text: String::new(), used: 0 });

struct CurrentLine {
    text: String,
    used: usize,
}

impl CurrentLine {
    /// Passes over separators, and gives what no answer has taken yet.
    fn rest(&mut self) -> &str {
        let rest = self.text[self.used..].trim_start_matches(is_separator);
        self.used = self.text.len() - rest.len();
        rest
    }
}

/// After a refusal, drops the rest of the line if it must go, and tells whether anything went.
/// A script goes on after a move that is merely illegal. A person's next words were meant to follow
/// it.
pub(crate) fn drop_rest_of_line(why: &str) -> bool {
    let is_unreadable =
        UNREADABLE.lock().unwrap().take().is_some_and(|reason| why.contains(&reason));
    let mut line = LINE.lock().unwrap();
    let drops =
        (is_unreadable || at_terminal()) && line.used > 0 && !first_word(line.rest()).is_empty();
    if drops {
        line.used = line.text.len();
    }
    drops
}

/// Obeys a line that is just `help` or `quit`, and tells whether it was one.
fn obey(line: &str) -> bool {
    let start: String = line.trim().chars().take(GLANCE).collect();
    match start.to_lowercase().as_str() {
        "help" | "помощь" => print(help_text()),
        "quit" | "выход" => leave(),
        _ => return false,
    }
    true
}

/// The lines of a puzzle: those of the input, but for `help` and `quit`, which are obeyed.
pub fn puzzle_lines() -> impl Iterator<Item = Line> {
    input_lines().filter(|(_, text)| !text.as_deref().is_ok_and(obey))
}

/// An answer in the making. A move takes from it just the words that it needs.
#[derive(Clone, Default)]
pub struct Answer {
    /// The prompt and the words taken so far, as they should look on the screen.
    echo: String,
    /// How much of `echo` stands on the screen's last line.
    printed: usize,
    /// The terminal has shown this answer as it was typed.
    typed: bool,
    /// A word has been taken.
    begun: bool,
    /// What is wrong with the words taken, if that is known already.
    pub(crate) fault: Option<String>,
}

impl Answer {
    pub(crate) fn after(prompt: &str) -> Answer {
        Answer { echo: format!("{prompt} "), ..Answer::default() }
    }

    /// Shows an answer that was not typed, so that a scripted game reads like a typed one.
    pub(crate) fn finish(&self) {
        if !self.typed {
            say!("{}", self.echo[self.printed..].trim_end());
        }
    }

    /// The next word, in lower case, left in place. `help` and `quit` are obeyed on the way.
    pub fn peek(&mut self) -> Result<String, String> {
        self.glance()?;
        Ok(first_word(LINE.lock().unwrap().rest()).to_lowercase())
    }

    /// Like `peek`, but it gives only as much of the word as tells a command from a move. A run of
    /// moves may be one huge word, and to read all of it before each move would be slow.
    pub(crate) fn glance(&mut self) -> Result<String, String> {
        loop {
            let start: String = LINE.lock().unwrap().rest().chars().take(GLANCE).collect();
            let word = first_word(&start).to_lowercase();
            match word.as_str() {
                "" => self.go_to_next_line()?,
                "help" | "помощь" | "quit" | "выход" => self.take_command(),
                _ => return Ok(word),
            }
        }
    }

    /// At a terminal a slip must not shift the moves after it. So there an answer goes on to a new
    /// line only if it is right so far, and only if that line is a single word.
    fn go_to_next_line(&mut self) -> Result<(), String> {
        if let Some(why) = self.fault.clone().filter(|_| at_terminal()) {
            return Err(why);
        }
        let text = self.next_line()?;
        let is_new_answer = at_terminal() && self.begun && words(&text).count() > 1;
        *LINE.lock().unwrap() = CurrentLine { text, used: 0 };
        if is_new_answer {
            return Err(tr!(
                "The line before was not a whole move.",
                "Предыдущий ход введён не полностью."
            ));
        }
        Ok(())
    }

    /// A command gets a line of its own on the screen, and the question then goes on as it was.
    fn take_command(&mut self) {
        let before = Answer { printed: 0, typed: false, ..self.clone() };
        let command = self.take(|rest| first_word(rest).len());
        self.finish();
        obey(&command);
        *self = before;
    }

    /// Takes the next word, in lower case.
    pub fn word(&mut self) -> Result<String, String> {
        let word = self.peek()?;
        self.take(|rest| first_word(rest).len());
        readable(&word)?;
        Ok(word)
    }

    pub fn number<T: Whole>(&mut self, range: RangeInclusive<T>) -> Result<T, String> {
        parse_number(&self.word()?, range).inspect_err(|why| self.fault = Some(why.clone()))
    }

    /// Two numbers such as `x y`. The second is taken even when the first is out of range.
    pub fn two_numbers<T: Whole>(&mut self, range: RangeInclusive<T>) -> Result<(T, T), String> {
        let is_number = self.peek()?.parse::<i128>().is_ok();
        let first = self.number(range.clone());
        let second = if is_number || first.is_ok() { self.number(range) } else { first.clone() };
        Ok((first?, second?))
    }

    pub(crate) fn yes_or_no(&mut self) -> Result<bool, String> {
        let why = match self.word()?.as_str() {
            "y" | "yes" | "д" | "да" | "1" => return Ok(true),
            "n" | "no" | "н" | "нет" | "0" => return Ok(false),
            // The same keys, pressed in the other layout.
            "l" | "lf" | "ytn" | "т" | "тщ" | "нуы" => {
                tr!("Switch the keyboard layout.", "Переключите раскладку клавиатуры.")
            }
            _ => tr!("Answer yes or no.", "Ответьте «да» или «нет»."),
        };
        Err(unreadable(why))
    }

    /// Takes as many bytes of the current line as `length` says, given what is left of it.
    pub fn take(&mut self, length: impl FnOnce(&str) -> usize) -> String {
        let mut line = LINE.lock().unwrap();
        let rest = &line.text[line.used..];
        let text = rest[..length(rest)].to_string();
        line.used += text.len();
        if !text.is_empty() {
            self.echo += &format!("{} ", printable(&text));
            self.begun = true;
        }
        text
    }

    /// Free text: what is left of the current line, or else the next line that is not blank.
    pub fn text(&mut self) -> Result<String, String> {
        let mut line = LINE.lock().unwrap();
        let mut text = line.rest().trim_end().to_string();
        line.used = line.text.len();
        if text.starts_with('#') {
            text.clear();
        }
        while text.is_empty() {
            text = self.next_line()?.trim().to_string();
        }
        self.echo += &printable(&text);
        readable(&text)?;
        Ok(text)
    }

    /// Shows the prompt and reads a line. The end of the input is the end of the game.
    fn next_line(&mut self) -> Result<String, String> {
        print(&self.echo[self.printed..]);
        let asked = Instant::now();
        let Some((_, text)) = input_lines().next() else {
            say!();
            warn(tr!("End of input: leaving the game.", "Ввод закончился: выхожу из игры."));
            leave();
        };
        // A Windows console shows a line while it is read, even one that was pasted earlier.
        self.typed = at_terminal() && (cfg!(windows) || asked.elapsed().as_millis() > PASTE_TIME);
        // Enter has taken the cursor to a new line, where the prompt must be shown afresh.
        self.printed = if self.typed { 0 } else { self.echo.len() };
        text
    }
}

fn first_word(text: &str) -> &str {
    text.split(|c| is_separator(c) || c == '#').next().unwrap_or("")
}
