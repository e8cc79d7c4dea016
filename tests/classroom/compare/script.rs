//! What is typed: the teacher's own moves, and how the book's programs want them spelt.

use crate::playing::games::Game;
use std::{collections::BTreeMap, fs, path::Path};

/// Our words for a ship's direction, and the book's.
const DIRECTIONS: [(&str, &str); 4] = [("вниз", "v"), ("в", "v"), ("вправо", "h"), ("г", "h")];

/// Reads a file as the games do, in whichever way Notepad has saved it.
pub fn read(path: &Path) -> Result<String, String> {
    let name = path.display();
    if !path.is_file() {
        return Err(tr!("There is no file {name}.", "Нет файла {name}."));
    }
    let unreadable =
        |why: String| tr!("Cannot read {name}: {why}", "Не удалось прочитать {name}: {why}");
    fs::File::open(path).map_err(|error| unreadable(error.to_string()))?;
    let mut text = String::new();
    for (_, line) in common::file_lines(&path.to_string_lossy()) {
        text += &line.map_err(unreadable)?;
        text += "\n";
    }
    Ok(text)
}

/// The ways in which another program may want the script typed, the likeliest first.
/// Ours take every spelling of an answer, and each of the book's takes one.
pub fn spellings(game: &Game, script: &[String]) -> Vec<Vec<String>> {
    let mut plain: Vec<String> = script.iter().map(|line| plainly(game, line)).collect();
    // The book's programs need an empty line after a maze, where the end of input will do for ours.
    if game.prompt.is_none() {
        plain.push(String::new());
    }
    let spell = |spelling: &BTreeMap<String, String>| {
        plain.iter().map(|line| spelling.get(line).unwrap_or(line).clone()).collect()
    };
    let mut all = vec![plain.clone()];
    all.extend(game.spellings.iter().map(spell));
    all.dedup();
    all
}

/// An answer in Latin letters: `y` for «да», `3 5 v` for «3 5 вниз».
fn plainly(game: &Game, line: &str) -> String {
    let lower = line.to_lowercase();
    let mut answers = game.spellings.iter().flatten();
    if let Some((plain, _)) = answers.find(|(plain, other)| [*plain, *other].contains(&&lower)) {
        return plain.clone();
    }
    if game.name == "battleship"
        && let Some((cell, word)) = lower.rsplit_once(' ')
        && let Some((_, letter)) = DIRECTIONS.iter().find(|(ours, _)| *ours == word)
    {
        return format!("{cell} {letter}");
    }
    line.to_string()
}
