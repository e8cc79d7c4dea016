//! Finds the boards in a text, whatever their signs, frames and numbers.

use std::collections::HashSet;

/// A board's signs, row after row from the top. A blank cell is a space.
pub type Grid = Vec<char>;

const BARS: [char; 4] = ['|', '│', '║', '┃'];

pub fn find(text: &str, width: usize, height: usize) -> Vec<Grid> {
    let mut grids = Vec::new();
    let mut rows: Vec<Grid> = Vec::new();
    let mut rows_since_gap = 0;
    for line in text.lines() {
        let line = line.replace(['\u{fe0f}', '\u{20e3}'], "");
        let ends_the_run = match row(&line, width) {
            Some(cells) if is_heading(&cells) => true,
            Some(cells) => {
                rows_since_gap += usize::from(!is_ruler(&cells));
                rows.push(cells);
                false
            }
            // A board may have an empty line under each of its rows.
            None if line.trim().is_empty() => std::mem::take(&mut rows_since_gap) != 1,
            None => !line.chars().all(|c| c.is_whitespace() || is_frame(c)),
        };
        if ends_the_run {
            grids.extend(stacked(std::mem::take(&mut rows), height));
        }
    }
    grids.extend(stacked(rows, height));
    grids
}

fn is_frame(c: char) -> bool {
    "+-=_|—~".contains(c) || ('─'..='╿').contains(&c)
}

fn is_ruler(row: &Grid) -> bool {
    row.iter().all(|&c| c == row[0] && (is_frame(c) || c == '*'))
}

/// `a b c`, or `1 2 3 4`. Three digits may be the free cells of noughts and crosses.
fn is_heading(cells: &[char]) -> bool {
    let text = String::from_iter(cells).to_lowercase();
    let is_numbered = cells.len() > 3 && ("0123456789".contains(&text) || text == "абвгдежзик");
    cells.len() > 2 && ("abcdefghijklmnop".starts_with(&text) || is_numbered)
}

/// The boards in an unbroken run of rows. A ruler or a short word may have passed for a row, and
/// is known by bringing signs of its own.
fn stacked(mut rows: Vec<Grid>, height: usize) -> Vec<Grid> {
    let rulers = rows.iter().filter(|row| is_ruler(row)).count();
    if rows.len() % height != 0 && (rows.len() - rulers) % height == 0 {
        rows.retain(|row| !is_ruler(row));
    }
    let kept = rows.len() - rows.len() % height;
    if kept == 0 {
        return Vec::new();
    }
    let signs = |run: &&[Grid]| run.iter().flatten().collect::<HashSet<_>>().len();
    rows.windows(kept)
        .rev()
        .min_by_key(signs)
        .unwrap()
        .chunks(height)
        .map(<[Grid]>::concat)
        .collect()
}

/// The cells of a line, if it can be a row of this width.
pub fn row(line: &str, width: usize) -> Option<Grid> {
    let is_word =
        line.chars().filter(|&c| ('а'..='я').contains(&c) && !"хо".contains(c)).count() > 1;
    if is_word || line.trim().is_empty() {
        return None;
    }
    enclosed(line, width)
        .or_else(|| barred(line, width))
        .or_else(|| spaced(line, width))
        .or_else(|| with_blanks(line, width))
}

/// `[X][ ][O]`, or a Python list of strings.
fn enclosed(line: &str, width: usize) -> Option<Grid> {
    let signs: Vec<char> =
        line.replace("[ ", "[").replace(" ]", "]").replace("[]", "[ ]").chars().collect();
    let is_cell = |three: &&[char]| matches!(three, ['[', _, ']'] | ['\'', _, '\'']);
    let cells: Grid = signs.windows(3).filter(is_cell).map(|three| three[1]).collect();
    (cells.len() == width).then_some(cells)
}

/// `X |   | O`, with or without the outer bars and the row's number.
fn barred(line: &str, width: usize) -> Option<Grid> {
    let mut parts: Vec<&str> = line.split(BARS).collect();
    if width < 2 || parts.len() < width || parts.len() > width + 2 {
        return None;
    }
    let ends_with_bar = parts[parts.len() - 1].len() < parts[1].chars().count();
    if parts.len() == width + 2 || (parts.len() > width && ends_with_bar) {
        parts.pop();
    }
    let cell = |part: &&str| {
        let words: Vec<&str> = part.split_whitespace().collect();
        match words[..] {
            [] => Some(' '),
            [sign] => single(sign),
            [label, sign] if is_label(label) => single(sign),
            _ => None,
        }
    };
    parts[parts.len() - width..].iter().map(cell).collect()
}

/// `1 X . O`, `1 X.O` or `[0, 1, 0]`.
fn spaced(line: &str, width: usize) -> Option<Grid> {
    let is_list = line.trim_start().starts_with(['[', '(']);
    let is_gap =
        |c: char| c.is_whitespace() || BARS.contains(&c) || (is_list && "[](),".contains(c));
    let words: Vec<&str> = line.split(is_gap).filter(|word| !word.is_empty()).collect();
    let cells = |words: &[&str]| match words {
        [word] if word.chars().count() == width => Some(word.chars().collect()),
        _ if words.len() == width => words.iter().map(|word| single(word)).collect(),
        _ => None,
    };
    let [first, .., last] = words[..] else { return cells(&words) };
    let (after_first, before_last) = (&words[1..], &words[..words.len() - 1]);
    cells(&words)
        .or_else(|| cells(after_first).filter(|_| is_label(first)))
        .or_else(|| cells(before_last).filter(|_| last.parse::<u8>().is_ok()))
        .or_else(|| cells(&before_last[1..]).filter(|_| is_label(first) && first == last))
}

/// `#S  #` or `# S     #`: a space is a cell too.
fn with_blanks(line: &str, width: usize) -> Option<Grid> {
    let signs: Vec<char> = line.chars().collect();
    let is_spread =
        signs.len().div_ceil(2) == width && signs.iter().skip(1).step_by(2).all(|&c| c == ' ');
    let cells: Grid = signs.into_iter().step_by(if is_spread { 2 } else { 1 }).collect();
    // Any short line of text has spaces too, so only the signs that boards usually have will do.
    let is_sign =
        |c: &char| "SEXOQxo".contains(*c) || !(c.is_alphanumeric() || ":=!?".contains(*c));
    (cells.len() == width && cells.iter().all(is_sign)).then_some(cells)
}

fn single(word: &str) -> Option<char> {
    word.parse().ok()
}

fn is_label(word: &str) -> bool {
    let word = word.trim_end_matches([':', '.', ')']);
    word.parse::<u8>().is_ok() || single(word).is_some_and(char::is_alphabetic)
}

/// A board in a message: its rows on lines of their own.
pub fn draw(cells: impl IntoIterator<Item = char>, width: usize) -> String {
    let cells: Grid = cells.into_iter().collect();
    cells
        .chunks(width)
        .map(|row| format!("  {}", common::spaced(row)))
        .collect::<Vec<_>>()
        .join("\n")
}
