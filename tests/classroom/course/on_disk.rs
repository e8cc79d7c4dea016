//! The files of `tests/exercises` as they are now, so that the proofs need no new build after an
//! edit.

use super::steps::{self, Step};
#[cfg(unix)]
use crate::edition::{self, Edition};
use crate::playing::games::{self, Game};
use crate::project;
use crate::tasks::exercises::{self, Exercise};
use std::{env, fs, path::PathBuf};

/// All, or the one that `ONLY` or `RECORD` names.
pub fn chosen_games() -> Vec<&'static Game> {
    match env::var("ONLY").or(env::var("RECORD")) {
        Ok(name) if name != "all" => vec![games::find(&name).expect("the name of a game")],
        _ => games::all().iter().collect(),
    }
}

pub fn folder(game: &Game) -> PathBuf {
    project::root().join("tests/exercises").join(&game.name)
}

pub fn read(game: &Game, name: &str) -> String {
    fs::read_to_string(folder(game).join(name)).unwrap_or_default()
}

pub fn steps(game: &Game) -> Vec<Step> {
    let steps = steps::parse(&read(game, "steps.toml"), &read(game, "runs.toml"));
    steps.unwrap_or_else(|why| panic!("{}/steps.toml: {why}", game.name))
}

pub fn last_step(game: &Game) -> String {
    steps(game).pop().unwrap().after
}

pub fn exercises(game: &Game) -> Vec<Exercise> {
    let files = fs::read_dir(folder(game)).unwrap().flatten().map(|entry| entry.path());
    files.filter_map(|path| exercises::parse(&path, &fs::read_to_string(&path).unwrap())).collect()
}

/// The English one and the Russian one.
#[cfg(unix)]
pub fn editions(game: &Game) -> [Edition; 2] {
    [Edition::English, Edition::russian(&read(game, edition::COMMENTS))]
}

/// A search is slow to mark, and the editions differ only in their words. So it is marked in
/// Russian alone, and its listing in English.
#[cfg(unix)]
pub fn editions_to_mark(game: &Game) -> Vec<Edition> {
    let [english, russian] = editions(game);
    if game.seconds.is_some() { vec![russian] } else { vec![russian, english] }
}
