//! Squares such as `c4`: reading them, and printing a board with its letters and numbers.

use crate::{Answer, quote, readable, say, tr, unreadable};
use std::fmt::{self, Display};

/// Column `x` and row `y`, both from 0: `a1` is (0, 0).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub x: usize,
    pub y: usize,
}

impl Square {
    /// The square `dx` columns and `dy` rows away, unless that is off the board.
    #[inline]
    pub fn step(self, dx: isize, dy: isize, width: usize, height: usize) -> Option<Square> {
        // A step below 0 wraps round to a huge number, which is off the board too.
        let x = self.x.wrapping_add_signed(dx);
        let y = self.y.wrapping_add_signed(dy);
        if x < width && y < height { Some(Square { x, y }) } else { None }
    }
}

impl Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", (b'a' + self.x as u8) as char, self.y + 1)
    }
}

/// Lower-case text with Cyrillic look-alikes made Latin, or a message about the keyboard layout.
pub fn latin(text: &str) -> Result<String, String> {
    let lower = readable(text)?.to_lowercase();
    let latin = lower.replace('а', "a").replace('с', "c").replace('е', "e");
    if latin.contains(|c| ('а'..='џ').contains(&c)) {
        let text = quote(text);
        return Err(unreadable(tr!(
            "{text} has a Cyrillic letter: switch the keyboard layout to English.",
            "В {text} есть русская буква: переключите раскладку на английскую."
        )));
    }
    Ok(latin)
}

/// The squares in a word: one in `a2`, two in `a2a3` or `a2-a3`, and so on.
pub fn parse_squares(word: &str, width: usize, height: usize) -> Result<Vec<Square>, String> {
    let text = latin(word)?;
    let word = quote(word);
    let mut rest = text.as_str();
    let mut squares = Vec::new();
    while !rest.is_empty() || squares.is_empty() {
        let digits = rest.bytes().skip(1).take_while(u8::is_ascii_digit).count();
        if digits == 0 || !rest.starts_with(|c: char| c.is_ascii_lowercase()) {
            return Err(unreadable(tr!(
                "Cannot read {word}: a square is a letter and a number.",
                "Не могу прочитать {word}: клетка задаётся буквой и числом."
            )));
        }
        let x = usize::from(rest.as_bytes()[0] - b'a');
        // Row 0, and a number too long to read, become a huge `y` that is off the board.
        let y = rest[1..=digits].parse().unwrap_or(0_usize).wrapping_sub(1);
        squares.push(Square { x, y });
        rest = rest[1 + digits..].trim_start_matches(DASHES);
    }
    if squares.iter().any(|square| square.x >= width || square.y >= height) {
        let last = Square { x: width - 1, y: height - 1 };
        return Err(tr!("{word} is off the board, a1 to {last}.", "{word} вне доски a1-{last}."));
    }
    Ok(squares)
}

const DASHES: [char; 3] = ['-', '–', '—'];

impl Answer {
    pub fn square(&mut self, width: usize, height: usize) -> Result<Square, String> {
        match parse_squares(&self.word()?, width, height)?[..] {
            [square] => Ok(square),
            _ => Err(tr!("Name one square.", "Назовите одну клетку.")),
        }
    }

    /// A move from one square to another: `a2a3`, `a2-a3` or `a2 a3`.
    pub fn two_squares(&mut self, width: usize, height: usize) -> Result<(Square, Square), String> {
        let mut text = self.word()?;
        // Half a move claims the next word even if it is off the board, so a script stays in step.
        if is_half_a_move(&latin(&text)?) {
            self.fault = parse_squares(&text, width, height).err();
            if self.peek()?.trim_matches(DASHES).is_empty() {
                self.word()?;
            }
            if self.peek()?.trim_matches(DASHES).chars().count() <= 3 {
                text += &self.word()?;
            }
        }
        match parse_squares(&text, width, height)?[..] {
            [from, to] => Ok((from, to)),
            _ => Err(tr!("Name two squares: from and to.", "Назовите две клетки: откуда и куда.")),
        }
    }
}

fn is_half_a_move(word: &str) -> bool {
    let number = word.trim_matches(DASHES).strip_prefix(char::is_alphabetic);
    number.is_some_and(|number| number.parse::<u8>().is_ok())
}

/// Prints a board as in chess: row 1 at the bottom, the cells close together.
pub fn print_ranks<T: Display>(rows: &[impl AsRef<[T]>]) {
    print_rows(rows, (0..rows.len()).rev(), "");
}

/// Prints a board with row 1 on top and a space between the cells.
pub fn print_grid<T: Display>(rows: &[impl AsRef<[T]>]) {
    print_rows(rows, 0..rows.len(), " ");
}

fn print_rows<T: Display>(rows: &[impl AsRef<[T]>], order: impl Iterator<Item = usize>, gap: &str) {
    let letters: Vec<String> = ('a'..='z').take(rows[0].as_ref().len()).map(String::from).collect();
    let margin = rows.len().to_string().len();
    say!("{} {}", " ".repeat(margin), letters.join(gap));
    for y in order {
        let cells: Vec<String> = rows[y].as_ref().iter().map(T::to_string).collect();
        say!("{:margin$} {}", y + 1, cells.join(gap).trim_end());
    }
}
