//! What a pupil has checked, and how it went. It is kept in the project's folder, or in the current
//! one if there is no project.

use crate::verdict::{Mark, Setting, Verdict};
use crate::{files, project, text};
use serde::{Deserialize, Serialize};
use std::path::{self, Path, PathBuf};
use std::{fs, io::ErrorKind};

pub const FILE: &str = "my_progress.toml";
const FORMAT: u32 = 1;

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    format: u32,
    /// The latest check comes last.
    #[serde(default, rename = "task")]
    pub records: Vec<Record>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub name: String,
    pub state: State,
    /// How many checks have found a fault in a run since the last pass.
    pub failures: u32,
    pub failed_run: Option<FailedRun>,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    Solved,
    /// The runs show no fault, and the rest is for a person to read.
    ToBeRead,
    /// The check could not tell.
    InDoubt,
    Failed,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct FailedRun {
    /// From the folder of this file, if it lies within.
    file: PathBuf,
    pub typed: Vec<String>,
    pub setting: Setting,
}

fn folder() -> &'static Path {
    project::find().unwrap_or(Path::new("."))
}

impl Progress {
    pub fn open() -> Result<Progress, String> {
        let path = folder().join(FILE);
        let read = match fs::read(&path) {
            Ok(bytes) => Progress::parse(&text::decode(&bytes).0),
            Err(error) if error.kind() == ErrorKind::NotFound => Progress::parse(""),
            Err(error) => Err(error.to_string()),
        };
        read.map_err(|why| {
            tr!(
                "Cannot read {}: mend it, or delete it to begin afresh. {}",
                "Не удалось прочитать {}: исправьте его или удалите, чтобы начать заново. {}",
                path.display(),
                why.lines().next().unwrap_or("")
            )
        })
    }

    fn parse(text: &str) -> Result<Progress, String> {
        if text.trim().is_empty() {
            return Ok(Progress { format: FORMAT, records: Vec::new() });
        }
        let progress: Progress = toml::from_str(text).map_err(|error| error.to_string())?;
        if progress.format != FORMAT {
            return Err(tr!("It is from a newer version.", "Он создан более новой версией."));
        }
        Ok(progress)
    }

    pub fn save(&self) -> Result<(), String> {
        let path = folder().join(FILE);
        let text = toml::to_string(self).map_err(|error| error.to_string())?;
        files::replace(&path, text.as_bytes()).map_err(|error| files::cannot_write(&path, error))
    }

    pub fn of(&self, task: &str) -> Option<&Record> {
        self.records.iter().find(|record| record.name == task)
    }

    pub fn is_done(&self, task: &str) -> bool {
        self.of(task).is_some_and(|record| matches!(record.state, State::Solved | State::ToBeRead))
    }

    /// Notes the mark of this file. A fault of the machine tells nothing of the work, and what has
    /// been solved once stays solved.
    pub fn note(&mut self, task: &str, file: &Path, mark: &Mark, is_in_doubt: bool) {
        let earlier = self.of(task).map_or(0, |record| record.failures);
        let (state, failures) = match mark.verdict {
            Verdict::NotMarked => return,
            Verdict::Correct => (State::Solved, 0),
            Verdict::ToBeRead if is_in_doubt => (State::InDoubt, earlier),
            Verdict::ToBeRead => (State::ToBeRead, 0),
            Verdict::DoesNotCompile => (State::Failed, earlier),
            Verdict::Wrong | Verdict::Crashed | Verdict::TimedOut => (State::Failed, earlier + 1),
        };
        let was_done = self.of(task).map(|record| record.state).filter(|_| self.is_done(task));
        let state = if state == State::Solved { state } else { was_done.unwrap_or(state) };
        let whole = |path: &Path| path::absolute(path).unwrap_or(path.into());
        let file = whole(file);
        let file = file.strip_prefix(whole(folder())).unwrap_or(&file).to_path_buf();
        let failed_run = mark.dialogue.as_ref().and_then(|dialogue| {
            Some(FailedRun {
                file,
                typed: dialogue.typed.clone(),
                setting: dialogue.setting.clone()?,
            })
        });
        self.records.retain(|record| record.name != task);
        self.records.push(Record { name: task.into(), state, failures, failed_run });
    }
}

impl FailedRun {
    pub fn file(&self) -> PathBuf {
        folder().join(&self.file)
    }
}

#[test]
fn the_first_format_opens_whole_and_a_newer_one_is_refused() {
    let sample = include_str!("../../formats/progress-1.toml");
    let progress = Progress::parse(sample).unwrap();
    assert_eq!(toml::to_string(&progress).unwrap(), sample);
    assert!(progress.is_done("3.1.3/1") && progress.is_done("3.3.4/3"));
    assert!(!progress.is_done("10.2.19/3") && !progress.is_done("3.2.2"));
    assert!(Progress::parse(&sample.replace("format = 1", "format = 2")).is_err());
}
