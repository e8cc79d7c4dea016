//! A compared game as columns of text, for a terminal.

use super::{Comparison, LANGUAGES, Row, Table};
use crate::playing::matching::has_words;

const USUAL_WIDTH: usize = 120;
const NARROWEST_COLUMN: usize = 16;
const GUTTER: &str = " | ";

/// The window's width, if the shell tells it.
pub fn width() -> usize {
    let told = std::env::var("COLUMNS").ok().and_then(|text| text.parse::<u16>().ok());
    told.map_or(USUAL_WIDTH, usize::from)
}

pub fn draw(comparison: &Comparison, width: usize) -> String {
    let tables: Vec<String> =
        comparison.tables.iter().map(|table| draw_table(table, width)).collect();
    format!("{}\n{}", tables.join("\n\n"), comparison.last_line)
}

/// A language that printed nothing has no column. A wide board widens its column.
fn draw_table(table: &Table, width: usize) -> String {
    let texts = |column: usize| table.rows.iter().map(move |row| row.texts[column].as_str());
    let shown: Vec<usize> =
        (0..LANGUAGES.len()).filter(|&column| texts(column).any(|text| !text.is_empty())).collect();
    let gutters = GUTTER.len() * shown.len().saturating_sub(1);
    let share = (width.saturating_sub(gutters) / shown.len().max(1)).max(NARROWEST_COLUMN);
    let mut widths = Vec::new();
    for &column in &shown {
        let pictures = texts(column).flat_map(str::lines).filter(|line| is_picture(line));
        widths.push(pictures.map(length).fold(share, usize::max));
    }
    let whole_width = widths.iter().sum::<usize>() + gutters;

    let mut lines = beside(shown.iter().map(|&column| LANGUAGES[column]), &widths);
    for row in &table.rows {
        lines.push(format!("{:-<whole_width$}", heading(row)));
        lines.extend(beside(shown.iter().map(|&column| row.texts[column].as_str()), &widths));
    }
    lines.push("-".repeat(whole_width));
    for (language, note) in LANGUAGES.iter().zip(&table.notes) {
        lines.extend(note.iter().map(|note| format!("{language:8}{note}")));
    }
    lines.join("\n")
}

fn heading(row: &Row) -> String {
    if row.typed.is_empty() {
        return String::new();
    }
    let typed: Vec<&str> = row.typed.lines().collect();
    let (last, all) = (row.moves, typed.join(" / "));
    match typed.len() {
        1 => tr!("--- move {last}: {all} ", "--- ход {last}: {all} "),
        count => {
            let first = last + 1 - count;
            tr!("--- moves {first}-{last}: {all} ", "--- ходы {first}-{last}: {all} ")
        }
    }
}

fn beside<'a>(texts: impl Iterator<Item = &'a str>, widths: &[usize]) -> Vec<String> {
    let mut columns: Vec<Vec<String>> = Vec::new();
    for (text, &width) in texts.zip(widths) {
        columns.push(
            text.lines().flat_map(|line| textwrap::wrap(line, width)).map(String::from).collect(),
        );
    }
    level(&mut columns);
    let mut lines = Vec::new();
    for index in 0..columns.iter().map(Vec::len).max().unwrap_or(0) {
        let mut cells = Vec::new();
        for (column, &width) in columns.iter().zip(widths) {
            cells.push(format!("{:width$}", column.get(index).map_or("", |line| line)));
        }
        lines.push(cells.join(GUTTER).trim_end().to_string());
    }
    lines
}

/// Moves each column's first board down to the lowest of them, so that they are read across.
fn level(columns: &mut [Vec<String>]) {
    let top = |column: &Vec<String>| {
        let is_row = |line: &String| !line.is_empty() && is_picture(line);
        column.windows(2).position(|pair| pair.iter().all(is_row))
    };
    let lowest = columns.iter().filter_map(top).max().unwrap_or(0);
    for column in columns {
        if let Some(top) = top(column) {
            column.splice(top..top, vec![String::new(); lowest - top]);
        }
    }
}

/// A row of a board, which must not be broken. Pieces side by side make no word.
fn is_picture(line: &str) -> bool {
    let is_sign = |c: char| c.is_ascii_digit() || " .#*SEoPNBRQKpnbrqk".contains(c);
    !has_words(line) || line.chars().all(is_sign)
}

fn length(text: &str) -> usize {
    text.chars().count()
}
