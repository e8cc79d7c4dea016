//! The spreadsheet of `--csv`. It is the teacher's as much as ours: a marking changes only its own
//! cells of its own rows, and whatever else the file holds stays.

use crate::files::{folder_of, replace};
use crate::{hand_in::sort_key, text};
use std::io::ErrorKind;
use std::{fs, path::Path};

/// `decision` is the teacher's. `as_marked` repeats the verdict, so that a change to it is seen.
const HEADER: [&str; 7] = ["file", "verdict", "detail", "task", "pupil", "decision", "as_marked"];
const FILE: usize = 0;
const VERDICT: usize = 1;
const DETAIL: usize = 2;
const TASK: usize = 3;
const PUPIL: usize = 4;
const DECISION: usize = 5;
const AS_MARKED: usize = 6;
/// A Russian Excel parts columns at semicolons, since its comma is the decimal point.
const DELIMITERS: [u8; 3] = [b';', b',', b'\t'];
/// This tells Excel that the file is UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Table {
    rows: Vec<Vec<String>>,
    delimiter: u8,
    /// Where each column of [`HEADER`] stands.
    columns: [usize; HEADER.len()],
    /// The row after the header, and the length of the longest row.
    first_row: usize,
    width: usize,
}

/// What a marking writes in a row.
pub struct Cells<'a> {
    pub file: &'a str,
    pub verdict: &'a str,
    pub detail: &'a str,
    pub task: &'a str,
    pub pupil: &'a str,
    /// For a row that is new.
    pub decision: &'a str,
}

impl Table {
    /// The marks in this file, or an empty table if there is none yet.
    pub fn open(path: &Path) -> Result<Table, String> {
        let name = path.display();
        let text = match fs::read(path) {
            Ok(bytes) => text::decode(&bytes).0,
            Err(error) if error.kind() != ErrorKind::NotFound => {
                return Err(tr!(
                    "Cannot read {name}: {error}",
                    "Не удалось прочитать {name}: {error}"
                ));
            }
            Err(_) if !folder_of(path).is_dir() => {
                return Err(tr!("There is no folder for {name}.", "Нет папки для {name}."));
            }
            Err(_) => String::new(),
        };
        let text = if text.trim().is_empty() { HEADER.join(";") } else { text };
        DELIMITERS.into_iter().find_map(|delimiter| Table::parse(&text, delimiter)).ok_or(tr!(
            "{name} holds something other than marks: no row names the columns file, verdict and \
             detail.",
            "В {name} записано что-то другое: нет строки с названиями столбцов file, verdict и \
             detail."
        ))
    }

    fn parse(text: &str, delimiter: u8) -> Option<Table> {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true);
        let mut rows: Vec<Vec<String>> = Vec::new();
        for record in builder.from_reader(text.as_bytes()).records() {
            rows.push(record.ok()?.iter().map(String::from).collect());
        }
        let width = rows.iter().map(Vec::len).max()?;
        let column = |row: &[String], name: &str| {
            row.iter().position(|cell| cell.trim().eq_ignore_ascii_case(name))
        };
        let first_row = rows.iter().position(|row| column(row, "verdict").is_some())? + 1;
        let header = &mut rows[first_row - 1];
        // Older tables lack some columns. They go to the right of all that the teacher added.
        header.resize(width, String::new());
        for name in &HEADER[TASK..] {
            if column(header, name).is_none() {
                header.push(name.to_string());
            }
        }
        let columns: Option<Vec<usize>> = HEADER.iter().map(|name| column(header, name)).collect();
        let (columns, width) = (columns?.try_into().ok()?, header.len());
        Some(Table { rows, delimiter, columns, first_row, width })
    }

    /// A spreadsheet may drop the apostrophe when it saves the file.
    fn cell(&self, row: usize, column: usize) -> &str {
        let cell = self.rows[row].get(self.columns[column]).map_or("", |cell| cell.trim());
        cell.strip_prefix('\'').unwrap_or(cell)
    }

    /// The verdict, if the teacher has written another over it.
    fn changed_verdict(&self, row: usize) -> Option<&str> {
        let (verdict, as_marked) = (self.cell(row, VERDICT), self.cell(row, AS_MARKED));
        (!verdict.is_empty() && !as_marked.is_empty() && verdict != as_marked).then_some(verdict)
    }

    fn decision(&self, row: usize) -> String {
        match (self.cell(row, DECISION), self.changed_verdict(row)) {
            ("", Some(verdict)) => verdict.into(),
            (decision, Some(verdict)) if verdict != decision => format!("{decision}; {verdict}"),
            (decision, _) => decision.into(),
        }
    }

    /// The pupil, the task and the teacher's decision, of each row that names a pupil.
    pub fn decisions(&self) -> impl Iterator<Item = (&str, &str, String)> {
        let rows =
            (self.first_row..self.rows.len()).filter(|&row| !self.cell(row, PUPIL).is_empty());
        rows.map(|row| (self.cell(row, PUPIL), self.cell(row, TASK), self.decision(row)))
    }

    pub fn has_row(&self, pupil: &str, task: &str) -> bool {
        (self.first_row..self.rows.len())
            .any(|row| self.cell(row, TASK) == task && self.cell(row, PUPIL) == pupil)
    }

    /// Puts a mark in the row of this pupil and task, which is added if it is new. A row that names
    /// no pupil is known by its file.
    pub fn set(&mut self, cells: &Cells) {
        let pupil = sort_key(cells.pupil);
        let is_theirs = |&row: &usize| match self.cell(row, PUPIL) {
            "" => self.cell(row, FILE) == cells.file,
            name => sort_key(name) == pupil,
        };
        let mut of_task =
            (self.first_row..self.rows.len()).filter(|&row| self.cell(row, TASK) == cells.task);
        let (row, decision) = match of_task.find(is_theirs) {
            Some(row) => (row, self.changed_verdict(row).map(|_| self.decision(row))),
            None => {
                self.rows.push(Vec::new());
                (self.rows.len() - 1, Some(cells.decision.into()))
            }
        };
        let mut written = vec![
            (FILE, as_text(cells.file)),
            (VERDICT, as_text(cells.verdict)),
            (DETAIL, as_text(cells.detail)),
            (TASK, as_key(cells.task)),
            (PUPIL, as_key(cells.pupil)),
            (AS_MARKED, as_text(cells.verdict)),
        ];
        written.extend(decision.map(|decision| (DECISION, as_text(&decision))));
        self.rows[row].resize(self.width, String::new());
        for (column, cell) in written {
            self.rows[row][self.columns[column]] = cell;
        }
    }

    pub fn save(&self, path: &Path) -> Result<(), String> {
        let mut builder = csv::WriterBuilder::new();
        builder.delimiter(self.delimiter).terminator(csv::Terminator::CRLF).flexible(true);
        let mut writer = builder.from_writer(Vec::from(BYTE_ORDER_MARK));
        for row in &self.rows {
            writer.write_record(row).unwrap();
        }
        replace(path, &writer.into_inner().unwrap()).map_err(|error| {
            tr!(
                "Cannot write {}, so it is left as it was: {error}",
                "Не удалось записать {}, файл остался прежним: {error}",
                path.display()
            )
        })
    }
}

/// A spreadsheet takes a cell such as `=1+1.py` for a formula, unless an apostrophe comes first.
fn as_text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{cell}") } else { cell.to_string() }
}

/// A row is found by such a cell. A spreadsheet would take `3.2.2` or `01` for a date or a number,
/// and save it as another text.
fn as_key(cell: &str) -> String {
    let is_at_risk = cell.starts_with('\'')
        || (cell.contains(|c: char| c.is_ascii_digit())
            && !cell.starts_with(char::is_alphabetic)
            && !cell.ends_with(char::is_alphabetic));
    if is_at_risk { format!("'{cell}") } else { as_text(cell) }
}

#[cfg(test)]
#[path = "table_tests.rs"]
mod tests;
