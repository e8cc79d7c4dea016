//! Mazes and boards that are drawn in the input, or in a file.

use crate::{Line, fail_at, quote, readable, spaced, tr};

const MAX_CELLS: usize = 25_000_000;

/// A maze or a board. `text` holds `height` lines, the longest of `width` characters.
#[derive(Default)]
pub struct Drawing {
    pub text: String,
    pub first_line: usize,
    pub width: usize,
    pub height: usize,
}

/// Passes over empty lines, then reads rows up to an empty line or the end.
pub fn read_drawing(lines: impl Iterator<Item = Line>) -> Drawing {
    let mut drawing = Drawing { first_line: 1, ..Drawing::default() };
    for (line, row) in lines {
        let row = row.unwrap_or_else(|why| fail_at(line, why));
        if row.is_empty() && drawing.height == 0 {
            continue;
        } else if row.is_empty() {
            break;
        }
        drawing.text += readable(&row).unwrap_or_else(|why| fail_at(line, why));
        drawing.text += "\n";
        drawing.first_line = line - drawing.height;
        drawing.height += 1;
        drawing.width = drawing.width.max(row.chars().count());
        if drawing.width.saturating_mul(drawing.height) > MAX_CELLS {
            fail_at(line, tr!("The drawing is over 25 million cells.", "Клеток больше 25 млн."));
        }
    }
    drawing
}

/// One to `most` boards drawn with the letters of `alphabet`, in either case, each with the number
/// of its first line. A blank cell becomes `X`, no cell, unless the alphabet has a space.
pub fn read_boards(
    lines: impl Iterator<Item = Line>,
    alphabet: &str,
    side: usize,
    most: usize,
) -> Vec<(usize, Vec<Vec<char>>)> {
    let mut lines = lines.map(|(line, row)| (line, row.map(without_status))).fuse();
    let mut boards = Vec::new();
    loop {
        let drawing = read_drawing(&mut lines);
        let line = drawing.first_line;
        if drawing.height == 0 && boards.is_empty() {
            fail_at(line, tr!("No board is drawn.", "Доска не нарисована."));
        } else if drawing.height == 0 {
            return boards;
        } else if boards.len() == most {
            fail_at(line, tr!("There is more after the board.", "После доски идёт что-то ещё."));
        }
        boards.push(board_rows(&drawing, alphabet, side));
    }
}

/// A line such as `Moves: 3`, copied along with a board, counts as an empty one.
fn without_status(row: String) -> String {
    let row = row.trim_end();
    let is_status = row.contains(": ") && row.ends_with(|c: char| c.is_ascii_digit() || c == '?');
    if is_status { String::new() } else { row.to_string() }
}

fn board_rows(drawing: &Drawing, alphabet: &str, side: usize) -> (usize, Vec<Vec<char>>) {
    let mut texts: Vec<&str> = drawing.text.lines().collect();
    let mut first_line = drawing.first_line;
    // The letters that `print_grid` puts above a board.
    if texts.len() > 1 && spaced('a'..='z').starts_with(texts[0].trim()) {
        texts.remove(0);
        first_line += 1;
    }
    let is_numbered = remove_numbers(&mut texts);
    let lines = (first_line..).zip(texts);
    let rows: Vec<String> = lines.map(|(line, text)| signs(line, text, alphabet)).collect();
    // After a number comes one space: any more are blank cells.
    let is_grid = is_numbered && rows.iter().all(|row| has_gaps(row, 1));
    let cells = if is_grid {
        filled(&close_up(&rows, 1), if alphabet.contains(' ') { " " } else { "X" })
    } else {
        read_blanks(&rows, alphabet, side).unwrap_or_else(|why| fail_at(first_line, why))
    };
    for (y, row) in cells.iter().enumerate() {
        let line = first_line + y;
        if row.len() > side || y == side {
            fail_at(line, tr!("The board is larger than {0}x{0}.", "Доска больше {0}x{0}.", side));
        } else if row.len() != cells[0].len() {
            fail_at(line, tr!("This row is not as long as the first.", "Строки разной длины."));
        }
    }
    (first_line, cells.iter().map(|row| row.chars().collect()).collect())
}

/// Takes off the numbers 1, 2, 3... of `print_grid`, if every row has its own.
fn remove_numbers(texts: &mut Vec<&str>) -> bool {
    let mut bare = Vec::new();
    for (y, text) in texts.iter().enumerate() {
        let Some(rest) = text.trim().strip_prefix(&(y + 1).to_string()) else { return false };
        bare.push(rest);
    }
    if bare.iter().all(|rest| rest.len() < 2) {
        return false;
    }
    *texts = bare;
    true
}

/// A row in the alphabet's own letters, with its spaces and tabs.
fn signs(line: usize, text: &str, alphabet: &str) -> String {
    let mut row = String::new();
    // Cyrillic о and х look just like the Latin letters.
    for c in text.replace(['о', 'О'], "o").replace(['х', 'Х'], "x").chars() {
        if let Some(letter) = alphabet.chars().find(|letter| letter.eq_ignore_ascii_case(&c)) {
            row.push(letter);
        } else if c.is_whitespace() {
            row.push(if c == '\t' { c } else { ' ' });
        } else {
            let (c, all) = (quote(&c.to_string()), quote(alphabet));
            fail_at(line, tr!("{c} is not one of {all}.", "Знака {c} нет среди {all}."));
        }
    }
    row
}

/// Whether every other column after the margin is blank.
fn has_gaps(row: &str, margin: usize) -> bool {
    row.chars().skip(margin + 1).step_by(2).all(char::is_whitespace)
}

/// The rows without their margin, and without the gaps if there is one after every cell.
fn close_up(rows: &[String], margin: usize) -> Vec<String> {
    let step = if rows.iter().all(|row| has_gaps(row, margin)) { 2 } else { 1 };
    rows.iter().map(|row| row.chars().skip(margin).step_by(step).collect()).collect()
}

/// Decides whether spaces only set the cells apart, or stand for missing ones.
fn read_blanks(drawn: &[String], alphabet: &str, side: usize) -> Result<Vec<String>, String> {
    let margin = drawn.iter().filter_map(|row| row.find(|c| c > ' ')).min().unwrap_or(0);
    let rows = close_up(drawn, margin);
    let text = rows.concat();
    if alphabet.contains(' ') {
        if text.contains('\t') {
            return Err(tr!("Draw with spaces, not tabs.", "Замените табуляцию пробелами."));
        }
        // A margin that fits is shown as it was drawn.
        let fits = drawn.iter().all(|row| row.len() <= side) && drawn[0].ends_with(&rows[0]);
        return Ok(filled(if fits { drawn } else { &rows }, " "));
    }
    let packed: Vec<String> = rows.iter().map(|row| row.replace([' ', '\t'], "")).collect();
    let is_rectangle = packed.iter().all(|row| row.len() == packed[0].len());
    let is_flush = rows.iter().all(|row| !row.starts_with([' ', '\t']));
    // A row such as `o o o`, in a triangle or among rows with no gaps, fits no grid of squares.
    let is_spaced = |row: &String| row.split(' ').filter(|part| part.len() == 1).count() > 2;
    if packed == rows || text.contains('X') || (is_rectangle && is_flush) {
        Ok(packed)
    } else if is_rectangle || text.contains('\t') || rows.iter().any(is_spaced) {
        Err(tr!(
            "The blanks are unclear: draw X for no cell, and no spaces or tabs.",
            "Непонятно, что значат пробелы: уберите их, а где клетки нет, пишите X."
        ))
    } else {
        Ok(filled(&rows, "X"))
    }
}

/// The rows made equally long, with `blank` wherever nothing is drawn.
fn filled(rows: &[String], blank: &str) -> Vec<String> {
    let width = rows.iter().map(String::len).max().unwrap_or(0);
    let padded = rows.iter().map(|row| row.clone() + &" ".repeat(width - row.len()));
    padded.map(|row| row.replace([' ', '\t'], blank)).collect()
}
