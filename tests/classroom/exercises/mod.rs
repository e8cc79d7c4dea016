//! The book's exercises: `tests/exercises` describes and solves each, and a module here checks
//! each chapter's.

mod chapter10;
mod chapter11;
mod chapter3;
mod chapter4;
mod chapter5;
mod chapter6;
mod chapter7;
mod chapter8;
mod chapter9;
pub mod commands;
#[cfg(test)]
mod proofs;
pub mod solution;
mod work;

use crate::language;
use crate::marking::fault::{Fault, Verdict};
use crate::marking::listing::Marked;
use crate::marking::program::{Source, Workshop};
use crate::playing::games::{self, Game};
use include_dir::{Dir, include_dir};
use serde::Deserialize;
use std::sync::LazyLock;
use work::Work;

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
    #[serde(default)]
    #[cfg_attr(not(test), allow(dead_code, reason = "only the proofs read it"))]
    listing_passes: bool,
    #[serde(default)]
    #[cfg_attr(not(test), allow(dead_code, reason = "only the proofs read it"))]
    wrong: Vec<[String; 2]>,
}

/// How much of an exercise a script can check.
#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Reach {
    Auto,
    Part,
    Eye,
}

/// In English and in Russian.
#[derive(Deserialize)]
pub struct Text([String; 2]);

impl Text {
    pub fn get(&self) -> &str {
        &self.0[usize::from(language::russian())]
    }
}

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/exercises");

/// In the book's order.
pub fn all() -> &'static [Exercise] {
    static ALL: LazyLock<Vec<Exercise>> = LazyLock::new(|| {
        let mut all: Vec<Exercise> = Vec::new();
        for file in FILES.files().filter(|file| file.path().extension() == Some("toml".as_ref())) {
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

    /// A pass says what is left for the teacher to read.
    pub fn mark(&self, workshop: &Workshop, source: &Source) -> Marked {
        let work = Work { workshop, game: self.game(), source };
        let remark = match self.game().chapter() {
            _ if self.check == Reach::Eye => work.build().map(|_| String::new()),
            3 => chapter3::check(&self.number, &work),
            4 => chapter4::check(&self.number, &work),
            5 => chapter5::check(&self.number, &work),
            6 => chapter6::check(&self.number, &work),
            7 => chapter7::check(&self.number, &work),
            8 => chapter8::check(&self.number, &work),
            9 => chapter9::check(&self.number, &work),
            10 => chapter10::check(&self.number, &work),
            _ => chapter11::check(&self.number, &work),
        }?;
        let Some(left) = &self.for_the_teacher else { return Ok(remark) };
        let left = tr!("For the teacher to read: {}", "Проверит учитель: {}", left.get());
        if self.check == Reach::Eye {
            let why = tr!("It compiles.\n{left}", "Программа компилируется.\n{left}");
            return Err(Fault::new(Verdict::ToBeRead, why));
        }
        Ok(format!("{remark}\n{left}").trim().into())
    }
}
