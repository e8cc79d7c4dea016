//! Our own built listings stand in for the book's C++, and programs of our own for its Python.

use super::*;
use crate::playing::running::{End, Output};
use crate::playing::{facts, games};
use crate::tools;
use std::fs;
use tempfile::TempDir;

const MATCHES: &str = include_str!("../../benchmark/class/matches.py");

fn game(name: &str) -> &'static Game {
    let game = games::find(name).unwrap();
    project::build(&[game]).unwrap();
    game
}

fn setting(peers: [Result<Peer, String>; 2], input: Option<&str>) -> Setting {
    let own_input = input.map(String::from);
    Setting { peers, seed: 1, own_input, time: Duration::from_secs(60), is_time_given: false }
}

fn beside_itself(name: &str, input: Option<&str>) -> Comparison {
    let game = game(name);
    let cpp = Peer { folder: project::program(game).parent().unwrap().into(), python: None };
    compare(game, &setting([Ok(cpp), Err("no Python".into())], input)).unwrap()
}

fn beside_python(name: &str, source: &str, input: Option<&str>) -> Comparison {
    let folder = TempDir::with_prefix("книга 1 ").unwrap();
    fs::write(folder.path().join(format!("{name}.py")), source).unwrap();
    let python = Peer { folder: folder.path().into(), python: Some(tools::python(None).unwrap()) };
    compare(game(name), &setting([Err("no C++".into()), Ok(python)], input)).unwrap()
}

/// How this output compares with our game of matches in which the player takes 1 and then 3.
fn matches_outcome(stdout: &str, end: End) -> Outcome {
    let game = game("23matches");
    let play = project::play(game, "", "1\n3\n").unwrap();
    let (stdout, stderr) = (stdout.to_string(), String::new());
    Outcome::of(game, &play, &Output { stdout, stderr, end, time: Duration::ZERO, megabytes: None })
}

#[test]
fn a_missing_language_costs_only_its_column() {
    let comparison = beside_itself("23matches", None);
    assert_eq!(comparison.last_line, "C++ agrees with Rust (facts: 21). Python was not compared.");
    assert_eq!(comparison.tables[0].notes[1].as_deref(), Some("no Python"));
    assert_eq!(comparison.status, ExitCode::SUCCESS);
    assert!(comparison.tables[0].rows.iter().all(|row| row.texts[1].is_empty()));
}

#[test]
fn a_program_without_the_header_is_no_difference() {
    let comparison = beside_itself("mugwump", None);
    assert!(comparison.tables[0].notes[0].as_ref().unwrap().contains("built without"));
    assert!(!comparison.differs);
    assert_eq!(comparison.status, ExitCode::from(2));
}

#[test]
fn a_game_without_a_random_move_needs_no_header() {
    let comparison = beside_itself("tictactoe", Some("1\n9\n7\n8\n"));
    assert!(comparison.last_line.starts_with("C++ agrees"), "{}", comparison.last_line);
}

#[test]
fn a_move_that_cannot_be_read_is_not_passed_on() {
    let comparison = beside_itself("23matches", Some("1\nmany\n3\n"));
    let typed: Vec<&str> = comparison.tables[0].rows.iter().map(|row| row.typed.as_str()).collect();
    assert_eq!(typed, ["", "1", "3"]);
    assert!(comparison.tables[0].rows[2].texts[2].starts_with("How many do you take? 3"));
}

#[test]
fn the_first_differing_move_is_named() {
    let outcome = matches_outcome("23\n22\n1\n21\n18\n2\n16\n", End::Exited(Some(0)));
    assert!(outcome.sentence("C++").starts_with("C++ differs at move 2 (3). Rust: 1."));
}

#[test]
fn a_game_cut_short_is_no_difference() {
    let stopped = matches_outcome("23\n22\n1\n2", End::OutOfTime);
    assert!(matches!(stopped, Outcome::CutShort { facts: 3, of: 7, .. }));
    assert_eq!(matches_outcome("23\n22\n1\n", End::Exited(Some(0))).differs_at(), Some(1));
}

#[test]
fn nothing_compared_is_no_success() {
    let stopped = matches_outcome("", End::OutOfTime);
    assert_eq!(status([&stopped].into_iter()), ExitCode::from(2));
    assert_eq!(last_line([&stopped, &stopped], true), "Nothing was compared.");
}

#[test]
#[ignore = "needs Python"]
fn each_depth_stands_beside_its_own_twin() {
    let kalah = game("kalah");
    let folder = TempDir::new().unwrap();
    let ours = project::program(kalah);
    let twin = format!("import os\nos.execv({ours:?}, ['kalah', '--depth', '10', '--lang', 'en'])");
    fs::write(folder.path().join("kalah.py"), twin).unwrap();
    let cpp = Peer { folder: ours.parent().unwrap().into(), python: None };
    let python = Peer { folder: folder.path().into(), python: Some(tools::python(None).unwrap()) };
    let comparison = compare(kalah, &setting([Ok(cpp), Ok(python)], None)).unwrap();
    let moves = |table: usize, column: usize| {
        let texts = comparison.tables[table].rows.iter().flat_map(|row| row.texts[column].lines());
        Vec::from_iter(texts.filter(|line| line.starts_with("I sow")))
    };
    assert_eq!((moves(0, 0), moves(1, 1)), (moves(0, 2), moves(1, 2)));
    assert_ne!(moves(0, 2), moves(1, 2));
    assert!(moves(0, 1).is_empty() && moves(1, 0).is_empty() && !comparison.differs);
}

#[test]
fn a_board_after_a_prompt_stays_straight_and_a_flood_is_left_out() {
    let game = game("tictactoe");
    let play = project::play(game, "--seed 1", "1\n").unwrap();
    let stdout = "1 2 3\n4 5 6\n7 8 9\nCell: X 2 3\n4 5 6\n7 8 9\nX 2 3\n4 O 6\n7 8 9\n";
    let column = rows::theirs(game, &play, &(stdout.to_string() + &"Cell: ".repeat(1000)));
    let after_the_move = "Cell: \nX 2 3\n4 5 6\n7 8 9\nX 2 3\n4 O 6\n7 8 9\n";
    assert_eq!(column, [Some("1 2 3\n4 5 6\n7 8 9\n".into()), Some(after_the_move.into())]);
}

#[test]
fn sentences_wrap_and_boards_do_not() {
    let drawn = columns::draw(&beside_itself("reversi", None), 50);
    let (table, _) = drawn.rsplit_once("-\n").unwrap();
    assert!(table.lines().all(|line| line.chars().count() <= 50), "{table}");

    let wall = "#".repeat(70);
    let maze = format!("{wall}\n#SE{}#\n{wall}\n", ".".repeat(66));
    let drawn = columns::draw(&beside_itself("labyrinth", Some(&maze)), 50);
    for row in maze.lines() {
        assert!(drawn.contains(&format!("{row} | {row}")), "{drawn}");
    }
}

#[test]
fn answers_are_respelled() {
    let script = ["Да".to_string(), "zebra".to_string()];
    let typed = script::spellings(games::find("animal").unwrap(), &script);
    assert_eq!(typed[..2], [["y", "zebra"], ["д", "zebra"]]);
    let script = ["3 5 вниз".to_string()];
    assert_eq!(script::spellings(games::find("battleship").unwrap(), &script), [["3 5 v"]]);
}

#[test]
fn every_game_has_a_usual_script() {
    for game in games::all() {
        assert!(game.prompt.is_none() || !scripts::usual(game, 1).is_empty(), "{}", game.name);
    }
    let animal = game("animal");
    let play = project::play(animal, "", &scripts::usual(animal, 1).join("\n")).unwrap();
    assert!(play.steps.iter().any(|step| step.fact == facts::Fact::Number("zebra".into())));
}

#[test]
#[ignore = "needs Python"]
fn python_agrees_until_a_rule_is_changed() {
    let right = beside_python("23matches", MATCHES, None);
    assert!(right.last_line.ends_with("Python agrees with Rust (facts: 21)."));
    assert!(right.tables[0].rows[1].texts[1].contains("Теперь в кучке 21"));

    let wrong = beside_python("23matches", &MATCHES.replace("max(1, ", "max(2, "), None);
    assert!(wrong.last_line.starts_with("Python differs at move 1 (2)."), "{}", wrong.last_line);
    assert_eq!(wrong.status, ExitCode::FAILURE);
    for formula in ["% 3", "% 5", "% 2"] {
        assert!(
            beside_python("23matches", &MATCHES.replace("% 4", formula), None).differs,
            "{formula}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn the_end_of_a_short_script_is_no_difference() {
    let comparison = beside_python("23matches", MATCHES, Some("1\n"));
    assert!(comparison.last_line.ends_with("Python agrees with Rust (facts: 4)."));
}
