//! Each game's steps, as its `steps.toml` and `runs.toml` describe them.
//! `tests/exercises/README.md` explains each field.

use super::change;
use crate::playing::games::{self, Game};
use crate::{edition::Edition, language::Text};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, path::Path};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Series {
    step: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// The book's subsection, and the stage if it has several: `3.3.2b`.
    pub number: String,
    pub title: Text,
    pub note: Text,
    #[serde(default)]
    change: String,
    /// It is a small program of its own, and the next step goes on from the one before it.
    #[serde(default)]
    pub aside: bool,
    pub run: Option<Run>,
    /// The whole program before the change, and after it.
    #[serde(skip)]
    pub before: String,
    #[serde(skip)]
    pub after: String,
}

/// A sample run.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    typed: String,
    typed_ru: Option<String>,
    pub seed: Option<u64>,
    #[serde(default)]
    pub ends: Ending,
    /// How many of the first lines and of the last are kept.
    #[cfg_attr(not(test), allow(dead_code, reason = "only the proofs read it"))]
    pub(super) shown: Option<[usize; 2]>,
    #[serde(skip)]
    pub printed: Printed,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// The program is over, or waits for a line that the sample does not type.
    #[default]
    Well,
    Hangs,
    Floods,
    Overflows,
    Panics,
}

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Printed {
    pub en: String,
    pub ru: String,
}

/// The steps in these two files, each with its programs and its run's output.
pub fn parse(steps: &str, runs: &str) -> Result<Vec<Step>, String> {
    let mut steps = toml::from_str::<Series>(steps).map_err(|error| error.to_string())?.step;
    let runs: BTreeMap<String, Printed> =
        toml::from_str(runs).map_err(|error| error.to_string())?;
    let mut program = String::new();
    for step in &mut steps {
        step.before = if step.aside { String::new() } else { program.clone() };
        step.after = change::apply(&step.before, &step.change)
            .map_err(|why| format!("step {}: {why}", step.number))?;
        if !step.aside {
            program = step.after.clone();
        }
        if let (Some(run), Some(printed)) = (&mut step.run, runs.get(&step.number)) {
            run.printed = printed.clone();
        }
    }
    Ok(steps)
}

/// From an empty file to the book's program, in the reader's language.
pub fn of(game: &Game) -> Vec<Step> {
    let mut steps = as_stored(game);
    let edition = Edition::of(game);
    for step in &mut steps {
        step.before = edition.text(&step.before);
        step.after = edition.text(&step.after);
    }
    steps
}

/// The book's program, with both texts of each message.
pub fn last_as_stored(game: &Game) -> String {
    as_stored(game).pop().unwrap().after
}

fn as_stored(game: &Game) -> Vec<Step> {
    let file = |name| super::file(game, name).unwrap_or_default();
    let steps = parse(file("steps.toml"), file("runs.toml"));
    steps.unwrap_or_else(|why| panic!("{}/steps.toml: {why}", game.name))
}

/// What the run of this name prints.
pub fn printed(game: &Game, name: &str) -> Printed {
    let runs = super::file(game, "runs.toml").unwrap_or_default();
    toml::from_str::<BTreeMap<String, Printed>>(runs).unwrap().remove(name).unwrap_or_default()
}

/// The stages of a subsection such as `3.3.2`, or the one that `3.3.2a` names, and their game.
pub fn find(number: &str) -> Option<(&'static Game, Vec<Step>)> {
    // These Cyrillic letters look like the Latin ones, or stand in their place in the alphabet.
    let number = number.to_lowercase().replace('а', "a").replace('б', "b").replace('с', "c");
    let number = number.trim_end_matches('.');
    games::all().iter().filter(|game| number.starts_with(&game.section)).find_map(|game| {
        let mut steps = of(game);
        steps.retain(|step| step.number == number || step.subsection() == number);
        (!steps.is_empty()).then_some((game, steps))
    })
}

impl Step {
    /// Its number without the stage.
    pub fn subsection(&self) -> &str {
        self.number.trim_end_matches(char::is_alphabetic)
    }

    pub fn has_code(&self) -> bool {
        self.before != self.after
    }
}

impl Run {
    /// A drawing's rows, or moves with ` / ` between the lines.
    pub fn typed(&self, in_russian: bool) -> &str {
        self.typed_ru.as_ref().filter(|_| in_russian).unwrap_or(&self.typed)
    }

    pub fn printed(&self, in_russian: bool) -> &str {
        if in_russian { &self.printed.ru } else { &self.printed.en }
    }

    /// What a reader sees at the end of a run that fails.
    pub fn remark(&self) -> Option<String> {
        Some(match self.ends {
            Ending::Well => return None,
            Ending::Hangs => tr!(
                "Here the program hangs. Stop it with Ctrl+C.",
                "Здесь программа зависает. Остановите её клавишами Ctrl+C."
            ),
            Ending::Floods => tr!(
                "It prints on and on. Stop it with Ctrl+C.",
                "Программа печатает и печатает. Остановите её клавишами Ctrl+C."
            ),
            Ending::Overflows => tr!(
                "Here the program crashes with `has overflowed its stack`.",
                "Здесь программа падает с сообщением `has overflowed its stack`: стек переполнен."
            ),
            Ending::Panics => tr!(
                "Here the program crashes with `panicked at`.",
                "Здесь программа падает с сообщением `panicked at`."
            ),
        })
    }
}

/// The file in which a reader types this game's steps, without its folder and extension.
pub fn pupils_program(game: &Game) -> String {
    format!("my_{}", game.name)
}

/// The command that runs a pupil's program in the tool's language.
pub fn run_command(program: &str, seed: Option<u64>) -> String {
    let mut flags = tr!("", " --lang ru");
    if let Some(seed) = seed {
        flags += &format!(" --seed {seed}");
    }
    let dashes = if flags.is_empty() { "" } else { " --" };
    format!("cargo run --bin {program}{dashes}{flags}")
}

/// Cargo finds a program only in `src/bin`.
pub fn tell_how_to_run(file: &Path) {
    if file.parent().is_some_and(|folder| folder.ends_with("src/bin")) {
        let command = run_command(&file.file_stem().unwrap_or_default().to_string_lossy(), None);
        say!("{}", tr!("Run: {command}", "Запуск: {command}"));
    }
}
