//! `--report`: a folder that keeps a term, with a page to hand back to each pupil, an index for
//! the teacher, and the questions that wait for an answer.

mod pages;
mod term;
#[cfg(all(test, unix))]
mod tests;

pub use term::Marked;

use crate::marking::table::Table;
use crate::options::Options;
use crate::page::saving;
use crate::{files, hand_in::SAME_TIME};
use std::path::{self, Component, Path, PathBuf};
use std::{fs, process::ExitCode};
use term::Term;

pub struct Report {
    folder: PathBuf,
    term: Term,
}

impl Report {
    /// `table` replaces the one that the term has had so far.
    pub fn open(folder: &Path, table: Option<&Path>) -> Result<Report, String> {
        let term = Term::open(folder)?;
        for name in [pages::INDEX, pages::QUESTIONS] {
            saving::may_replace(&folder.join(name))?;
        }
        fs::create_dir_all(folder).map_err(|error| files::cannot_write(folder, error))?;
        let mut report = Report { folder: folder.into(), term };
        if let Some(table) = table.map(|table| from_folder(folder, table)) {
            // The last table may hold decisions that have not been read yet.
            if table != report.term.table && report.table().is_file() {
                report.read_decisions(&Table::open(&report.table())?);
            }
            report.term.table = table;
        }
        Ok(report)
    }

    pub fn table(&self) -> PathBuf {
        // The path is shown, and `marks.csv` reads better than `report/../marks.csv`.
        let mut path = self.folder.clone();
        for part in self.term.table.components() {
            if part != Component::ParentDir || path.is_symlink() || path.file_name().is_none() {
                path.push(part)
            } else {
                path.pop();
            }
        }
        path
    }

    /// Takes in what the teacher has written in the table. A row with only a name adds a pupil.
    pub fn read_decisions(&mut self, table: &Table) {
        for (name, task, decision) in table.decisions() {
            let pupil = self.term.pupil(name);
            if !task.is_empty() && (pupil.find(task).is_some() || !decision.is_empty()) {
                pupil.entry(task).decide(&decision);
                self.term.add_task(task, "");
            }
        }
    }

    /// Marking an old folder again must not undo a late hand-in.
    pub fn has_later_work(&mut self, pupil: &str, task: &str, new: &Marked) -> bool {
        let kept = self.term.pupil(pupil).find(task).and_then(|entry| entry.marked.as_ref());
        kept.filter(|kept| kept.source != new.source).is_some_and(|kept| {
            match (kept.time, new.time) {
                (Some(kept), Some(new)) => kept - new > SAME_TIME,
                (Some(_), None) => true,
                (None, _) => false,
            }
        })
    }

    /// Gives the decision that the term has on this work.
    pub fn add(&mut self, pupil: &str, [task, title]: [&str; 2], marked: Marked) -> String {
        self.term.add_task(task, title);
        let entry = self.term.pupil(pupil).entry(task);
        entry.mark(marked);
        entry.decision.clone()
    }

    /// Writes the term and its pages, and says which to open.
    pub fn save(&self) -> Result<(), String> {
        self.term.save(&self.folder)?;
        saving::write_all(&self.folder, &pages::all(&self.term))?;
        let (index, table) = (self.folder.join(pages::INDEX), self.table());
        let (index, table) = (index.display(), table.display());
        say!("{}", tr!("Open in a browser: {index}", "Откройте в браузере: {index}"));
        say!(
            "{}",
            tr!(
                "Your own decisions go in the column decision of {table}",
                "Свои решения вписывайте в столбец decision таблицы {table}"
            )
        );
        Ok(())
    }
}

/// The way from the folder to the table, so that the two can be moved together.
fn from_folder(folder: &Path, table: &Path) -> PathBuf {
    let real = |path: &Path| fs::canonicalize(path).or(path::absolute(path)).unwrap_or(path.into());
    let (folder, home) = (real(folder), real(files::folder_of(table)));
    let table = home.join(table.file_name().unwrap_or_default());
    let mut way = PathBuf::new();
    for above in folder.ancestors() {
        if let Ok(rest) = table.strip_prefix(above) {
            return way.join(rest);
        }
        way.push("..");
    }
    table
}

/// The command `report`: the pages anew, with the decisions that the table now holds.
pub fn command(options: &Options) -> Result<ExitCode, String> {
    let folder =
        options.paths().pop().filter(|folder| folder.join(term::FILE).is_file()).ok_or(tr!(
            "Name a folder that mark --report has made.",
            "Назовите папку, которую создала команда mark с флагом --report."
        ))?;
    let mut report = Report::open(&folder, options.path("--csv").as_deref())?;
    let table = report.table();
    if !table.is_file() {
        return Err(tr!(
            "There is no table {}: name it with --csv.",
            "Нет таблицы {}: укажите её после --csv.",
            table.display()
        ));
    }
    report.read_decisions(&Table::open(&table)?);
    report.save()?;
    Ok(ExitCode::SUCCESS)
}
