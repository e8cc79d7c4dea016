//! The book's exercises, as `tests/exercises` describes them.

use crate::course::steps::{self, Run};
use crate::course::{FILES, change};
use crate::playing::games::{self, Game};
use crate::{language::Text, project};
use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// `tests/exercises/README.md` explains each field.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    pub number: String,
    game: String,
    pub check: Reach,
    pub title: Text,
    pub task: Text,
    pub checked: Text,
    pub run: Run,
    pub in_rust: Text,
    pub hint: Text,
    pub second_hint: Text,
    #[serde(default)]
    pub points: Vec<Text>,
    pub answer: Option<Text>,
    pub seconds: Option<u64>,
    solution: String,
    #[serde(default)]
    #[cfg_attr(not(test), allow(dead_code, reason = "only the proofs read it"))]
    pub(super) keeps_the_game: bool,
    #[serde(default)]
    #[cfg_attr(not(test), allow(dead_code, reason = "only the proofs read it"))]
    pub(super) wrong: Vec<[String; 2]>,
}

/// How much of an exercise a script can check.
#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Reach {
    Auto,
    Part,
    Eye,
}

/// In the book's order.
pub fn all() -> &'static [Exercise] {
    static ALL: LazyLock<Vec<Exercise>> = LazyLock::new(|| {
        let files = FILES.dirs().flat_map(|folder| folder.files());
        let mut all: Vec<Exercise> =
            files.filter_map(|file| parse(file.path(), file.contents_utf8()?)).collect();
        all.sort_by_key(|exercise| parts(&exercise.number));
        all
    });
    &ALL
}

/// The exercise in this file, if the file is named after one.
pub fn parse(path: &Path, text: &str) -> Option<Exercise> {
    parts(path.file_name()?.to_str()?.strip_suffix(".toml")?)?;
    Some(toml::from_str(text).unwrap_or_else(|error| panic!("{}: {error}", path.display())))
}

/// `3.3.4/1`, `3.3.4.1` and `3.3.4-1` all give 3, 3, 4, 1.
fn parts(number: &str) -> Option<Vec<u32>> {
    number.split(['.', '/', '\\', '-']).map(|part| part.parse().ok()).collect()
}

/// A task from the running text has no number within its section, but `/1` may be added.
pub fn find(number: &str) -> Option<&'static Exercise> {
    let wanted = parts(number)?;
    all().iter().find(|exercise| {
        let own = parts(&exercise.number).unwrap();
        wanted == own || (own.len() == 3 && wanted == [own, vec![1]].concat())
    })
}

impl Exercise {
    pub fn game(&self) -> &'static Game {
        games::find(&self.game).unwrap()
    }

    /// The game's last step with our solution in it.
    pub fn solved(&self, last_step: &str) -> Result<String, String> {
        change::apply(last_step, &self.solution).map_err(|why| format!("{}: {why}", self.number))
    }

    /// Its name in `runs.toml`, where a step may have the same number.
    pub fn run_name(&self) -> String {
        format!("exercise {}", self.number)
    }

    /// A run of our solution.
    pub fn sample(&self) -> Run {
        let mut run = self.run.clone();
        run.printed = steps::printed(self.game(), &self.run_name());
        run
    }

    /// Some exercises ask for what no run can show, such as how the code is arranged.
    pub fn left_to_read(&self) -> Option<String> {
        let points: String =
            self.points.iter().map(|point| format!("\n- {}", point.get())).collect();
        (!points.is_empty())
            .then(|| tr!("No run can show this:{points}", "По запускам не видно вот чего:{points}"))
    }

    /// The name under which Cargo knows a pupil's answer.
    pub fn pupils_program(&self) -> String {
        format!("my_{}", self.number.replace(['.', '/'], "_"))
    }

    /// Where `start` writes, from the project's folder.
    pub fn file_name(&self) -> String {
        format!("src/bin/{}.rs", self.pupils_program())
    }

    /// That file, if it is there.
    pub fn pupils_file(&self) -> Option<PathBuf> {
        Some(project::find()?.join(self.file_name())).filter(|path| path.is_file())
    }
}
