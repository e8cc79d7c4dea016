//! The book's exercises, as `tests/exercises` describes them.

use crate::playing::games::{self, Game};
use crate::{course::FILES, language::Text};
use serde::Deserialize;
use std::sync::LazyLock;

/// `tests/exercises/README.md` explains each field.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    pub number: String,
    game: String,
    pub check: Reach,
    pub title: Text,
    pub hint: Text,
    pub for_the_teacher: Option<Text>,
    pub answer: Option<Text>,
    pub seconds: Option<u64>,
    #[serde(default)]
    #[cfg_attr(not(test), allow(dead_code, reason = "only the proofs read it"))]
    pub(super) listing_passes: bool,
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
        let mut all: Vec<Exercise> = Vec::new();
        for file in FILES.dirs().flat_map(|folder| folder.files()) {
            let name = file.path().file_name().unwrap().to_string_lossy();
            if name.strip_suffix(".toml").and_then(parts).is_none() {
                continue;
            }
            let exercise = toml::from_str(file.contents_utf8().unwrap());
            all.push(exercise.unwrap_or_else(|error| panic!("{:?}: {error}", file.path())));
        }
        all.sort_by_key(|exercise| parts(&exercise.number));
        all
    });
    &ALL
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
}
