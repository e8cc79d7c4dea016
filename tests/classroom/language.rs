//! The tool's two languages. It has commands as well as flags, so it cannot use `common::start`.

use crate::playing::games::{self, Game};
use crate::project;
use serde::Deserialize;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static RUSSIAN: AtomicBool = AtomicBool::new(false);

/// The given language, or else the locale's, as in the games.
pub fn choose(given: Option<&str>) {
    let locale =
        ["LC_ALL", "LC_MESSAGES", "LANG"].map(|name| std::env::var(name).unwrap_or_default());
    let name = given.or(locale.iter().map(String::as_str).find(|value| !value.is_empty()));
    RUSSIAN.store(name.is_some_and(|name| name.to_lowercase().starts_with("ru")), Relaxed);
}

pub fn russian() -> bool {
    RUSSIAN.load(Relaxed)
}

/// In English and in Russian.
#[derive(Clone, Default, Deserialize)]
pub struct Text(pub [String; 2]);

impl Text {
    pub fn get(&self) -> &str {
        &self.0[usize::from(russian())]
    }
}

impl Game {
    pub fn title(&self) -> &str {
        &self.title[usize::from(russian())]
    }

    /// In the book's order, from 0.
    pub fn place(&self) -> usize {
        games::all().iter().position(|game| game.name == self.name).unwrap()
    }

    /// The manual's page for the game's chapter, from the project's folder.
    pub fn chapter_page(&self) -> String {
        let subjects = [
            "first-games",
            "game-structure",
            "boards",
            "brute-force",
            "heuristics",
            "recursion",
            "breadth-first-search",
            "alpha-beta",
            "learning",
        ];
        let (chapter, folder) = (self.chapter(), if russian() { "docs/ru" } else { "docs" });
        format!("{folder}/{chapter:02}-{}.md", subjects[chapter as usize - 3])
    }
}

/// A command of this tool as the user would type it: through Cargo, if there is a project.
pub fn command(words: &str) -> String {
    if project::find().is_some() {
        in_project(words)
    } else {
        format!("classroom {words}{}", flag())
    }
}

pub fn in_project(words: &str) -> String {
    format!("cargo run --example classroom -- {words}{}", flag())
}

fn flag() -> &'static str {
    if russian() { " --lang ru" } else { "" }
}

/// A `String` in the current language, as `common::tr!` gives.
macro_rules! tr {
    ($en:literal, $ru:literal $(, $value:expr)* $(,)?) => {
        if $crate::language::russian() { format!($ru $(, $value)*) } else { format!($en $(, $value)*) }
    };
}

/// Prints a line, and ends quietly if nobody reads it.
macro_rules! say {
    ($($text:tt)*) => { common::print(&(format!($($text)*) + "\n")) };
}
