//! Words and whole numbers in a line of text.

use crate::{quote, tr};
use std::{convert::TryFrom, fmt::Display, ops::RangeInclusive, sync::Mutex};

/// The latest reason that [`unreadable`] has marked.
pub(crate) static UNREADABLE: Mutex<Option<String>> = Mutex::new(None);

/// Any integer type: `i32`, `usize` and so on.
pub trait Whole: TryFrom<i128> + PartialOrd + Display + Clone {}
impl<T: TryFrom<i128> + PartialOrd + Display + Clone> Whole for T {}

/// The words of a line, up to the `#` that starts its comment.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    let end = line.find('#').unwrap_or(line.len());
    line[..end].split(is_separator).filter(|word| !word.is_empty())
}

/// Marks the reason why a word is no move at all, as against a move that the rules forbid. Nobody
/// knows what the words after it mean, so a refusal with this reason drops the rest of the line.
pub fn unreadable(why: String) -> String {
    UNREADABLE.lock().unwrap().insert(why).clone()
}

/// Refuses text that had bytes of another encoding, which reading has turned into U+FFFD.
pub fn readable(text: &str) -> Result<&str, String> {
    let why = || tr!("Unknown encoding: use UTF-8.", "Неизвестная кодировка: нужна UTF-8.");
    if text.contains(char::REPLACEMENT_CHARACTER) { Err(unreadable(why())) } else { Ok(text) }
}

/// What a line says before its comment. A stray byte is refused only there.
pub fn without_comment(line: String) -> Result<String, String> {
    let end = line.find('#').unwrap_or(line.len());
    Ok(readable(&line[..end])?.to_string())
}

pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

/// A whole number in the range, or why the word is not one.
pub fn parse_number<T: Whole>(word: &str, range: RangeInclusive<T>) -> Result<T, String> {
    // A word processor turns the hyphen into a true minus sign.
    let text = readable(word)?.trim().replace('−', "-");
    let digits = text.strip_prefix(['-', '+']).unwrap_or(&text);
    let is_number = !digits.is_empty() && digits.chars().all(|c| c.is_ascii_digit());
    if is_number {
        let number: Result<i128, _> = text_io::try_read!("{}", text.bytes());
        let number = number.ok().and_then(|number| T::try_from(number).ok());
        if let Some(number) = number.filter(|number| range.contains(number)) {
            return Ok(number);
        }
    }

    let word = quote(word);
    let (low, high) = range.into_inner();
    if is_number {
        return Err(tr!(
            "{word} is outside {low} to {high}.",
            "Нужно целое число от {low} до {high}, а не {word}."
        ));
    }
    Err(unreadable(tr!(
        "Cannot read {word} as a whole number from {low} to {high}.",
        "Не могу прочитать {word}: нужно целое число от {low} до {high}."
    )))
}
