use super::*;
use crate::playing::running::{self, Limits};
use crate::playing::{facts::Fact, games};
use crate::tools;
use common::{Random, spaced};
use std::fs;
use tempfile::TempDir;

/// So many draws below so large a number meet the rare second word as well.
const DRAWS: usize = 200;
const BELOW: u32 = 2_000_000_000;

fn game(name: &str) -> &'static Game {
    let game = games::find(name).unwrap();
    project::build(&[game]).unwrap();
    game
}

/// The program prints its draws. They must be ours, unless others are handed over.
fn check_draws(command: &mut Command) -> String {
    let run = |command: &mut Command| running::run(command, b"", Limits::seconds(60)).unwrap();
    for seed in [0, 7, u64::MAX] {
        set_seed(command, games::find("dice").unwrap(), seed);
        let mut random = Random::new(seed);
        let ours = spaced((0..DRAWS).map(|_| random.roll(0..BELOW)));
        assert_eq!(spaced(run(command).stdout.split_whitespace()), ours);
    }
    hand_over(command, &[5, 0, 9]);
    let output = run(command);
    assert!(spaced(output.stdout.split_whitespace()).starts_with("5 0 9 "));
    output.stderr
}

#[test]
#[ignore = "needs Python"]
fn python_draws_what_we_draw() {
    let folder = TempDir::new().unwrap();
    let program = folder.path().join("draws.py");
    let source =
        format!("import random\nfor _ in range({DRAWS}):\n    print(random.randrange({BELOW}))\n");
    fs::write(&program, source).unwrap();
    check_draws(&mut python_command(&tools::python(None).unwrap().path, &program));
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_draws_what_we_draw() {
    let folder = TempDir::new().unwrap();
    let body = format!("for (int i = 0; i < {DRAWS}; ++i) std::printf(\"%d \", rand() % {BELOW});");
    fs::write(folder.path().join("draws.cpp"), format!("int main() {{ srand(3); {body} }}"))
        .unwrap();
    let mut compiler = Command::new(tools::cpp_compiler().unwrap());
    compiler
        .current_dir(&folder)
        .args(["draws.cpp", "-o", "draws.exe", "-include"])
        .arg(project::root().join(HEADER));
    assert!(compiler.status().unwrap().success());
    assert!(is_seeded(&check_draws(&mut Command::new(folder.path().join("draws.exe")))));
}

fn chosen(game: &Game, seed: u64, input: &str) -> cells::Draws {
    let explained = project::run(game, &format!("--seed {seed} --explain"), input).unwrap().stdout;
    cells::chosen(game, seed, &explained).unwrap()
}

#[test]
fn only_random_noughts_are_handed_over() {
    let game = game("tictactoe");
    assert!(chosen(game, 1, "1\n9\n7\n8\n").cpp.is_empty());
    // The centre and the corners are gone and no line is open, so cell 2 or cell 8 is picked.
    let draws = chosen(game, 1, "5\n3\n4\n9\n");
    assert!([[0, 1], [2, 1]].iter().any(|cell| draws.cpp == cell), "{:?}", draws.cpp);
    assert_eq!(draws.python, draws.cpp);
}

#[test]
fn on_the_larger_board_python_draws_the_column_first() {
    let rest = "2 . . . .\n3 . . . .\n4 . . . .\n";
    let explained = format!("1 . X . .\n{rest}| nothing wins: a random cell\n1 . X . O\n{rest}");
    let draws = cells::chosen(games::find("tictactoe4").unwrap(), 1, &explained).unwrap();
    assert_eq!((draws.cpp, draws.python), (vec![0, 3], vec![3, 0]));
}

#[test]
fn the_fleet_handed_over_is_the_one_shown_at_the_end() {
    let game = game("battleship");
    let mut input = "1 1 h\n6 1 h\n1 3 h\n5 3 h\n8 3 h\n1 5 h\n4 5\n6 5\n8 5\n10 5\n".to_string();
    input.extend((0..100).map(|cell| format!("{} {}\n", cell % 10 + 1, cell / 10 + 1)));
    let draws = chosen(game, 3, &input);
    let mut decks = Vec::new();
    for (ship, length) in draws.cpp.chunks(3).zip([4, 3, 3, 2, 2, 2, 1, 1, 1, 1]) {
        let step = if ship[2] == 1 { 10 } else { 1 };
        decks.extend((0..length).map(|deck| ship[0] + 10 * ship[1] + deck * step));
    }
    decks.sort();

    let steps = project::play(game, "--seed 3", &input).unwrap().steps;
    let last = steps.iter().rfind(|step| matches!(step.fact, Fact::Exact(_))).unwrap();
    let shown = last.fact.text().replace('/', "");
    assert_eq!(decks, shown.match_indices(['O', '*']).map(|(at, _)| at).collect::<Vec<usize>>());
}
