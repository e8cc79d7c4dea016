//! Games recorded from the book's C++ programs: the independent check that ours play the same.
//! `tests/recorded/README.md` describes the files.

use crate::playing::facts::{self, Fact};
use crate::playing::games::{self, Game};
use crate::robustness::THINKERS;
use crate::run::{entries, play, root};
use rayon::prelude::*;
use std::{fs, path::Path};

fn replay(path: &Path, game: &Game) {
    let case = fs::read_to_string(path).unwrap();
    let (head, rest) = case.split_once("--- input\n").unwrap();
    let (input, expected) = rest.split_once("--- expect\n").unwrap();
    let field = |name: &str| head.lines().find_map(|line| line.strip_prefix(name));
    let output = play(&format!("{} {}", game.name, field("args: ").unwrap_or("")), input);
    let steps = facts::of_our_transcript(game, input, &output, false).steps;
    let ours = |is_wanted: fn(&Fact) -> bool| -> Vec<String> {
        steps.iter().map(|step| &step.fact).filter(|fact| is_wanted(fact)).map(written).collect()
    };
    let (verdicts, items): (Vec<&str>, Vec<&str>) =
        expected.lines().partition(|line| line.starts_with("= "));

    let name = path.display();
    if field("lines: ").is_some() {
        let ours = ours(|fact| matches!(fact, Fact::Exact(_)) || is_verdict(fact));
        assert_eq!(ours, boards_and_verdicts(game, expected), "{name}");
        assert_eq!(first_missing(&items, output.lines().map(str::trim_end)), None, "{name}");
    } else if field("numbers: ").is_some() {
        let tokens = facts::read(game, &output).tokens;
        assert_eq!(first_missing(&items, tokens.iter().map(|token| &*token.text)), None, "{name}");
        assert_eq!(ours(is_verdict), verdicts, "{name}");
    } else {
        assert_eq!(ours(|_| true), expected.lines().collect::<Vec<&str>>(), "{name}");
    }
}

fn is_verdict(fact: &Fact) -> bool {
    matches!(fact, Fact::Ending(kind) if ["player", "computer", "draw"].contains(&kind.as_str()))
}

/// A fact as a case has it.
fn written(fact: &Fact) -> String {
    match fact {
        Fact::Ending(kind) => format!("= {kind}"),
        _ => fact.text().to_string(),
    }
}

/// The facts of recorded pictures, with the verdicts in their places between them.
fn boards_and_verdicts(game: &Game, expected: &str) -> Vec<String> {
    let boards = |pictures: &str| {
        let tokens = facts::read(game, pictures).tokens.into_iter();
        tokens.filter(|token| token.is_exact).map(|token| token.text)
    };
    let mut found = Vec::new();
    let mut pictures = String::new();
    for line in expected.lines() {
        if line.starts_with("= ") {
            found.extend(boards(&pictures));
            found.push(line.to_string());
            pictures.clear();
        } else {
            pictures += &format!("{line}\n");
        }
    }
    found.extend(boards(&pictures));
    found
}

/// The first of the items that does not come in its turn.
fn first_missing<'a>(
    items: &[&'a str],
    mut among: impl Iterator<Item = &'a str>,
) -> Option<&'a str> {
    items.iter().copied().find(|item| !among.any(|other| other == *item))
}

#[test]
fn the_books_games_replay() {
    replay_all(false);
}

#[test]
#[ignore = "slow"]
fn the_books_long_searches_replay() {
    replay_all(true);
}

fn replay_all(slow: bool) {
    for game in games::all().iter().filter(|game| THINKERS.contains(&game.name.as_str()) == slow) {
        // A pupil's copy may leave out a repeated board or a round's verdict, but ours may not.
        let game = Game { ignore_repeats: false, last_ending_only: false, ..game.clone() };
        let cases = entries(&root().join("tests/recorded").join(&game.name));
        assert!(!cases.is_empty(), "{} has no recorded game", game.name);
        cases.par_iter().for_each(|case| replay(case, &game));
    }
}
