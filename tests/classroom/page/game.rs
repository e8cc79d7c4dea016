//! One game's page: the three listings, our additions, and the compared game.

use super::align::{self, Row};
use super::html::{self, escape};
use super::outline::{MAIN, Outline};
use super::sources::Listing;
use super::syntax::Line;
use super::{RUST, Three};
use crate::compare::{self, Comparison, LANGUAGES};
use crate::playing::games::Game;
use std::array;

const PYTHON: usize = 1;
/// A function of at most this many lines is not parted between two printed sheets.
const SHORT: usize = 36;
/// An indent of this many spaces leaves too little of a column, so the page draws them narrower.
const DEEP: usize = 20;

pub struct Page<'a> {
    pub game: &'a Game,
    /// Each listing, or why it is missing.
    pub listings: Three<Result<Listing, String>>,
    pub comparison: Option<Comparison>,
    /// HTML for the head of the page.
    pub links: String,
}

impl Page<'_> {
    pub fn html(&self) -> String {
        let nothing = Outline::default();
        let outlines = self.listings.each_ref().map(|listing| match listing {
            Ok(listing) => &listing.outline,
            Err(_) => &nothing,
        });
        let rows = align::rows(outlines);
        let mut parts = declarations(outlines);
        for row in &rows {
            parts += &self.function(row);
        }
        let mut body = self.heading(&rows);
        body += &preface(outlines[RUST]);
        let is_deep = outlines.iter().any(|outline| outline.deepest_indent() >= DEEP);
        let class = if is_deep { "listings deep" } else { "listings" };
        body += &html::table(class, self.heads(), &parts);
        body += &additions(outlines[RUST]);
        if let Some(comparison) = &self.comparison {
            body += &played(comparison);
        }
        html::document(self.game.title(), &body)
    }

    fn heading(&self, rows: &[Row]) -> String {
        let mut links = String::new();
        for row in rows {
            links += &format!("<a href=\"#fn-{0}\">{0}</a>\n", escape(row.name()));
        }
        if self.comparison.is_some() {
            links += &format!("<a href=\"#played\">{}</a>\n", tr!("a game", "партия"));
        }
        let header = html::header(&self.game.section, self.game.title(), &self.links);
        format!("{header}<nav>\n{links}</nav>\n")
    }

    fn heads(&self) -> Three<String> {
        array::from_fn(|column| match &self.listings[column] {
            Ok(listing) => head(column, &listing.label),
            Err(why) => head(column, why) + &missing_mark(column),
        })
    }

    fn function(&self, row: &Row) -> String {
        let names = array::from_fn(|column| self.names(row, column));
        let cells = row.cells.each_ref().map(|cell| {
            cell.iter().map(|function| html::code(&function.lines)).collect::<String>()
        });
        let is_short = row
            .cells
            .iter()
            .all(|cell| cell.iter().map(|function| function.lines.len()).sum::<usize>() <= SHORT);
        part(&format!("fn-{}", row.name()), is_short, names, cells)
    }

    /// What stands above a cell: its function, and then the pieces that we have taken out of it.
    fn names(&self, row: &Row, column: usize) -> String {
        let Some(chief) = row.chief(column) else {
            let remark = tr!("no such function", "такой функции нет");
            let is_there = self.listings[column].is_ok();
            return if is_there { format!("<small>{remark}</small>") } else { String::new() };
        };
        if column == PYTHON && chief.name == MAIN {
            return tr!("The main program", "Основная программа");
        }
        let mut html = format!("<code>{}</code>", escape(&chief.name));
        let names = row.cells[column].iter().map(|function| function.name.as_str());
        let pieces: Vec<&str> = names.filter(|name| *name != chief.name).collect();
        if !pieces.is_empty() {
            html += &format!(" <small>+ {}</small>", escape(&pieces.join(", ")));
        }
        html
    }
}

/// By this a later run knows that the page has no listing in this column.
pub fn missing_mark(column: usize) -> String {
    format!("<!-- No {} here. -->", LANGUAGES[column])
}

fn head(column: usize, remark: &str) -> String {
    format!("{} <small>{}</small>", LANGUAGES[column], escape(remark))
}

fn part(id: &str, is_short: bool, names: Three<String>, cells: Three<String>) -> String {
    let class = if is_short { "short" } else { "long" };
    let rows = html::row("names", names) + &html::row("source", cells);
    format!("<tbody id=\"{}\" class=\"{class}\">\n{rows}</tbody>\n", escape(id))
}

/// It tells of the whole game, and its drawings need the whole width.
fn preface(outline: &Outline) -> String {
    let mut text = String::new();
    for line in outline.preface.iter().map(Line::text) {
        let words = line.trim_start_matches("//!");
        if words.starts_with(" ```") {
            text += "\n";
        } else if !words.is_empty() {
            text += words.strip_prefix(' ').unwrap_or(words);
            text += "\n";
        }
    }
    format!("<pre class=\"preface\">{}</pre>\n", escape(text.trim_end()))
}

fn declarations(outlines: Three<&Outline>) -> String {
    let names = outlines.map(|outline| match outline.declarations[..] {
        [] => String::new(),
        _ => tr!("Declarations", "Объявления"),
    });
    part("declarations", false, names, outlines.map(|outline| html::code(&outline.declarations)))
}

fn additions(outline: &Outline) -> String {
    let [first, .., last] = &outline.additions[..] else { return String::new() };
    let (first, last) = (first.number, last.number);
    let summary = tr!(
        "Not in the book: the rest of the Rust listing, lines {first}–{last}",
        "Этого нет в книге: остальная часть листинга на Rust, строки {first}–{last}"
    );
    let code = html::code(&outline.additions);
    format!("<details><summary>{summary}</summary>\n{code}</details>\n")
}

/// The output of the programs in these columns, move beside move.
pub fn moves(rows: &[compare::Row], columns: &[usize]) -> String {
    let mut body = String::new();
    for row in rows {
        body += "<tbody class=\"short\">\n";
        if !row.typed.is_empty() {
            let moves = escape(&row.typed.lines().collect::<Vec<_>>().join(" ⏎ "));
            let label = tr!("Typed:", "Ввод:");
            let span = columns.len();
            body += &format!("<tr class=\"names\"><td colspan=\"{span}\"><small>{label}</small> ");
            body += &format!("<code>{moves}</code></td></tr>\n");
        }
        let texts =
            columns.iter().map(|&column| format!("<pre>\n{}</pre>", escape(&row.texts[column])));
        body += &html::row("output", texts);
        body += "</tbody>\n";
    }
    body
}

fn played(comparison: &Comparison) -> String {
    let mut tables = String::new();
    for compare::Table { rows, notes } in &comparison.tables {
        let columns: Vec<usize> =
            (0..notes.len()).filter(|&column| notes[column].is_some()).collect();
        let heads = columns.iter().map(|&column| head(column, notes[column].as_deref().unwrap()));
        tables += &html::table("played", heads, &moves(rows, &columns));
    }
    let heading = tr!("One game in three languages", "Одна партия на трёх языках");
    let class = if comparison.differs { "differs" } else { "agrees" };
    format!(
        "<section id=\"played\">\n<h2>{heading}</h2>\n<p class=\"{class}\">{}</p>\n{}</section>\n",
        escape(&comparison.last_line),
        tables
    )
}
