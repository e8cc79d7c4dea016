//! A term's marks, as the report's folder keeps them in `term.json`. The pages are made from it.

use crate::files;
use crate::hand_in::sort_key;
use crate::verdict::Verdict;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::{fs, io::ErrorKind};

pub const FILE: &str = "term.json";
const FORMAT: u32 = 1;

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Term {
    format: u32,
    /// The table with the teacher's decisions, from the report's folder if it can be named so.
    pub table: PathBuf,
    /// In the order in which they were first marked.
    pub tasks: Vec<SetTask>,
    /// In order of name.
    pub pupils: Vec<Pupil>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct SetTask {
    pub name: String,
    pub title: String,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Pupil {
    pub name: String,
    /// The file of the pupil's page. It never changes, so that a link to it lasts.
    pub page: String,
    pub entries: Vec<Entry>,
}

/// One pupil's work on one task.
#[derive(Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub task: String,
    /// `None` if the teacher has decided on work that the tool never saw.
    pub marked: Option<Marked>,
    pub decision: String,
    /// Other work has been handed in since the decision was made.
    pub is_decision_older: bool,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Marked {
    pub file: String,
    /// When the file was last changed, in seconds since 1970.
    pub time: Option<i64>,
    pub source: String,
    pub verdict: Verdict,
    pub why: String,
    /// What the row says of attempts and files.
    pub remark: String,
    pub draws: String,
    /// The dialogue, parted where its last reply begins.
    pub dialogue: [String; 2],
}

impl Term {
    /// A folder with no term in it gives an empty one, whose table is in that folder.
    pub fn open(folder: &Path) -> Result<Term, String> {
        let path = folder.join(FILE);
        let read = match fs::read_to_string(&path) {
            Ok(text) => Term::parse(&text),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Term {
                format: FORMAT,
                table: "marks.csv".into(),
                tasks: Vec::new(),
                pupils: Vec::new(),
            }),
            Err(error) => Err(error.to_string()),
        };
        let name = path.display();
        read.map_err(|why| tr!("Cannot read {name}: {why}", "Не удалось прочитать {name}: {why}"))
    }

    fn parse(text: &str) -> Result<Term, String> {
        let value: serde_json::Value =
            serde_json::from_str(text).map_err(|error| error.to_string())?;
        if value["format"].as_u64() > Some(FORMAT.into()) {
            return Err(tr!("it is from a newer version.", "он создан более новой версией."));
        }
        serde_json::from_value(value).map_err(|error| error.to_string())
    }

    pub fn save(&self, folder: &Path) -> Result<(), String> {
        let path = folder.join(FILE);
        let text = serde_json::to_string_pretty(self).map_err(|error| error.to_string())?;
        files::replace(&path, text.as_bytes()).map_err(|error| files::cannot_write(&path, error))
    }

    pub fn add_task(&mut self, name: &str, title: &str) {
        match self.tasks.iter_mut().find(|task| task.name == name) {
            Some(task) if !title.is_empty() => task.title = title.into(),
            Some(_) => {}
            None => self.tasks.push(SetTask { name: name.into(), title: title.into() }),
        }
    }

    /// The pupil of this name, who is added if new.
    pub fn pupil(&mut self, name: &str) -> &mut Pupil {
        let found =
            self.pupils.binary_search_by_key(&sort_key(name), |pupil| sort_key(&pupil.name));
        let index = found.unwrap_or_else(|index| {
            let page = self.free_page(name);
            self.pupils.insert(index, Pupil { name: name.into(), page, entries: Vec::new() });
            index
        });
        &mut self.pupils[index]
    }

    /// A name that any system takes for a file, and no other pupil has in any case of letters.
    fn free_page(&self, pupil: &str) -> String {
        let plain = |c: char| if c.is_alphanumeric() { c } else { '_' };
        let stem: String = pupil.chars().take(60).map(plain).collect();
        // A short name may be that of a device on Windows, such as `con` or `com1`.
        let first =
            if stem.is_ascii() && stem.len() <= 4 { format!("{stem}_") } else { stem.clone() };
        let stems = [first].into_iter().chain((2..).map(|count| format!("{stem}_{count}")));
        let is_free = |page: &String| {
            let page = page.to_lowercase();
            self.pupils.iter().all(|other| other.page.to_lowercase() != page)
        };
        stems.map(|stem| stem + ".html").find(is_free).unwrap()
    }
}

impl Pupil {
    pub fn find(&self, task: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.task == task)
    }

    /// The entry of this task, which is added if new.
    pub fn entry(&mut self, task: &str) -> &mut Entry {
        if self.find(task).is_none() {
            self.entries.push(Entry { task: task.into(), ..Entry::default() });
        }
        self.entries.iter_mut().find(|entry| entry.task == task).unwrap()
    }
}

impl Entry {
    pub fn decide(&mut self, decision: &str) {
        if self.decision != decision {
            self.decision = decision.into();
            self.is_decision_older = false;
        }
    }

    pub fn mark(&mut self, marked: Marked) {
        let is_other_work = self.marked.as_ref().is_none_or(|old| old.source != marked.source);
        self.is_decision_older |= is_other_work && !self.decision.is_empty();
        self.marked = Some(marked);
    }

    /// The work, if it has a question that the teacher has yet to answer.
    pub fn open_question(&self) -> Option<&Marked> {
        let is_open = self.decision.is_empty() || self.is_decision_older;
        self.marked.as_ref().filter(|marked| marked.verdict == Verdict::ToBeRead && is_open)
    }
}

#[test]
fn the_first_format_opens_whole_and_a_newer_one_is_refused() {
    let sample = include_str!("../../formats/term-1.json");
    let term = Term::parse(sample).unwrap();
    assert_eq!(serde_json::to_string_pretty(&term).unwrap(), sample.trim_end());
    assert!(Term::parse(&sample.replace("\"format\": 1", "\"format\": 2")).is_err());
}
