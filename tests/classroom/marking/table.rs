//! The spreadsheet of `--csv`. It is the teacher's as much as ours: a marking changes only the
//! `verdict` and `detail` of its own rows, and whatever else the file holds stays.

use crate::files::{folder_of, replace};
use crate::text;
use std::io::ErrorKind;
use std::{fs, path::Path};

const HEADER: [&str; 4] = ["file", "verdict", "detail", "task"];
/// A Russian Excel parts columns at semicolons, since its comma is the decimal point.
const DELIMITERS: [u8; 3] = [b';', b',', b'\t'];
/// This tells Excel that the file is UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Table {
    rows: Vec<Vec<String>>,
    delimiter: u8,
    /// Where each column of [`HEADER`] stands.
    columns: [usize; 4],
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
        let header = rows.iter_mut().find(|row| column(row, "verdict").is_some())?;
        // The first tables had no such column. It goes to the right of all that the teacher added.
        if column(header, "task").is_none() {
            header.resize(width, String::new());
            header.push("task".into());
        }
        let [file, verdict, detail, task] = HEADER.map(|name| column(header, name));
        Some(Table { columns: [file?, verdict?, detail?, task?], rows, delimiter })
    }

    /// Puts a mark in the row of this file and task, which is added if it is new.
    pub fn set(&mut self, file: &str, task: &str, verdict: &str, detail: &str) {
        let cells = [as_text(file), as_text(verdict), as_text(detail), task_cell(task)];
        // A spreadsheet may drop the apostrophe when it saves the file.
        let bare = |cell: &str| cell.trim().trim_start_matches('\'').to_string();
        let holds = |row: &[String], i: usize| {
            row.get(self.columns[i]).is_some_and(|cell| bare(cell) == bare(&cells[i]))
        };
        let found = self.rows.iter().position(|row| holds(row, 0) && holds(row, 3));
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let index = found.unwrap_or(self.rows.len());
        if found.is_none() {
            self.rows.push(Vec::new());
        }
        self.rows[index].resize(width, String::new());
        for (column, cell) in self.columns.into_iter().zip(cells) {
            self.rows[index][column] = cell;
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

/// It would take the exercise `3.2.2` for a date, and save it as another text.
fn task_cell(task: &str) -> String {
    if task.contains('.') { format!("'{task}") } else { task.to_string() }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The file after one pupil's `dice` has been marked `correct` in it.
    fn marked(old: &[u8]) -> Result<String, String> {
        let folder = tempfile::TempDir::new().unwrap();
        let path = folder.path().join("marks.csv");
        fs::write(&path, old).unwrap();
        let mut table = Table::open(&path)?;
        table.set("=Аня.py", "dice", "correct", "");
        table.save(&path)?;
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        Ok(fs::read_to_string(&path).unwrap().replace("\r\n", "\n").replace(BYTE_ORDER_MARK, ""))
    }

    #[test]
    fn the_teachers_columns_and_other_tasks_stay() {
        let old = "Седьмой класс\nоценка;file;verdict;detail;task\n\
            =2+2;'=Аня.py;wrong;\"две\nстроки\";dice;зачёт\n5;'=Аня.py;wrong;;queen\n";
        let new = old.replace("wrong;\"две\nстроки\"", "correct;");
        assert_eq!(marked(old.as_bytes()).unwrap(), new);
        assert_eq!(marked(&encoding_rs::WINDOWS_1251.encode(old).0).unwrap(), new);
        assert_eq!(marked(old.replace(';', ",").as_bytes()).unwrap(), new.replace(';', ","));
    }

    #[test]
    fn a_table_without_tasks_opens_whole() {
        let old = include_str!("../../formats/marks-1.csv");
        let new = marked(old.as_bytes()).unwrap();
        let (_, old_rows) = old.split_once("\r\n").unwrap();
        let rows = old_rows.replace("\r\n", "\n") + "'=Аня.py;correct;;dice\n";
        assert_eq!(new, format!("file;verdict;detail;task\n{rows}"));
    }

    #[test]
    fn a_table_with_tasks_opens_whole() {
        let old = include_str!("../../formats/marks-2.csv");
        let rows = old.replace("\r\n", "\n").replace(BYTE_ORDER_MARK, "");
        assert_eq!(marked(old.as_bytes()).unwrap(), rows + "'=Аня.py;correct;;dice\n");
    }

    #[test]
    fn a_column_without_a_name_is_not_taken_for_the_task() {
        let new = marked(b"file;verdict;detail\nb.py;wrong;;3\n").unwrap();
        assert_eq!(new, "file;verdict;detail;;task\nb.py;wrong;;3\n'=Аня.py;correct;;;dice\n");
    }

    #[test]
    fn another_file_is_refused() {
        assert!(marked(b"name;grade\nAnn;5\n").unwrap_err().contains("other than marks"));
    }
}
