//! An exercise's solution: a patch to its listing.

use super::exercises::Exercise;
use crate::playing::running::{self, Limits};
use crate::project;
use std::{fs, process::Command};

pub fn patch(exercise: &Exercise) -> String {
    let name = format!("{}.patch", exercise.number.replace('/', "-"));
    crate::course::file(exercise.game(), &name).unwrap().into()
}

/// The listing with the patch applied, unless the lines that it changes are no longer there.
pub fn apply(exercise: &Exercise, listing: &str) -> Option<String> {
    let patch = patch(exercise);
    diffy::apply(&listing.replace("\r\n", "\n"), &diffy::Patch::from_str(&patch).ok()?).ok()
}

/// The solved program. The pupil has most likely edited the listing, so git is asked for it first.
pub fn solved(exercise: &Exercise) -> Result<String, String> {
    let name = format!("src/bin/{}.rs", exercise.game().name);
    let mut git = Command::new("git");
    git.current_dir(project::root()).args(["show", &format!("HEAD:./{name}")]);
    let committed = running::run(&mut git, b"", Limits::seconds(30)).map(|output| output.stdout);
    let listings = [committed, fs::read_to_string(project::listing(exercise.game()))];
    listings.iter().flatten().find_map(|listing| apply(exercise, listing)).ok_or(tr!(
        "The solution does not fit {name}, which has been changed: put the original back first.",
        "Решение не подходит к изменённому {name}: сначала верните исходный файл."
    ))
}
