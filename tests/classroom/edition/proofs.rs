//! Every comment that the tool can show has a translation, and every translation a comment. These
//! tests read the files afresh, and `ONLY=kalah` limits them to one game.

use super::comments::{self, Translations};
use super::{WIDTH, messages, numbered};
use crate::course::on_disk;
use crate::project;
use std::{collections::BTreeSet, fs};
use walkdir::WalkDir;

fn faults(name: &str, file: &str, programs: &[String]) -> Vec<String> {
    let translations = Translations::parse(file);
    let (mut faults, mut used) = (Vec::new(), BTreeSet::new());
    for words in programs.iter().flat_map(|program| comments::english(program)) {
        let is_translated = translations.0.get(&words).is_some_and(|russian| !russian.is_empty());
        if used.insert(words.clone()) && !is_translated {
            faults.push(format!("// {words}\n(no translation in {name})"));
        }
    }
    for words in translations.0.keys().filter(|words| !used.contains(*words)) {
        faults.push(format!("// {words}\n(left over in {name})"));
    }
    let lines = programs.iter().flat_map(|program| translations.apply(numbered(program)));
    let is_wide = |text: &String| text.contains("//") && text.chars().count() > WIDTH;
    let wide: BTreeSet<String> = lines.map(|line| line.text).filter(is_wide).collect();
    faults.extend(wide.iter().map(|text| format!("{text}\n(too wide in {name})")));
    faults
}

#[test]
fn each_games_comments_are_translated() {
    let mut all = Vec::new();
    for game in on_disk::chosen_games() {
        let mut programs = vec![fs::read_to_string(project::listing(game)).unwrap()];
        programs.extend(on_disk::steps(game).into_iter().map(|step| step.after));
        let last_step = programs.last().unwrap().clone();
        for exercise in on_disk::exercises(game) {
            programs.push(exercise.solved(&last_step).unwrap_or_else(|why| panic!("{why}")));
        }
        let in_russian =
            |program: &String| super::joined(&messages::in_one_language(program, true));
        let programs: Vec<String> = programs.iter().map(in_russian).collect();
        let name = format!("{}/{}", game.name, super::COMMENTS);
        all.extend(faults(&name, &on_disk::read(game, super::COMMENTS), &programs));
    }
    assert!(all.is_empty(), "\n{}", all.join("\n\n"));
}

#[test]
fn the_comments_of_a_bundles_library_are_translated() {
    let read = |path: &str| fs::read_to_string(project::root().join(path)).unwrap();
    let mut programs =
        vec![read("tests/classroom/bundle/rand.rs"), read("tests/classroom/bundle/text_io.rs")];
    for entry in WalkDir::new(project::root().join("src/common")).into_iter().flatten() {
        // A bundle has its own list of modules.
        if entry.file_type().is_file() && entry.file_name() != "mod.rs" {
            programs.push(fs::read_to_string(entry.path()).unwrap());
        }
    }
    let name = "tests/classroom/bundle/comments.ru.txt";
    let faults = faults(name, &read(name), &programs);
    assert!(faults.is_empty(), "\n{}", faults.join("\n\n"));
}
