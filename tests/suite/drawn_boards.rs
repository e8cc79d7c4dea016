//! Mazes, peg boards and levels as people draw and paste them.

use crate::run::{Run, headline, play, run, run_with_file};

const CROSS: &str = "XX...XX\nXX.o.XX\n..ooo..\n...o...\n...o...\nXX...XX\nXX...XX\n";

fn indented(text: &str, margin: &str) -> String {
    text.lines().map(|line| format!("{margin}{line}\n")).collect()
}

fn assert_refused(run: Run, cause: &str) {
    assert!(run.status == Some(1) && run.stderr.contains(cause), "{cause}: {run:?}");
}

fn with_board(line: &str, board: &str) -> String {
    let run = run_with_file(&format!("{line} --board FILE"), board, "");
    assert_eq!(run.status, Some(0), "{line} on\n{board}\n{run:?}");
    run.stdout
}

/// The first board of a game, with its labels and the score below it.
fn first_board(line: &str) -> String {
    let game = play(line, "");
    let board: Vec<&str> = game.rsplit("\n\n").next().unwrap().lines().collect();
    board[..board.len() - 1].join("\n")
}

#[test]
fn the_spaces_round_a_maze_are_not_floor() {
    for maze in [
        "  S..#\n  ###.\n  E...\n",
        "\tS #\n\t## \n\tE  \n",
        "\u{a0}S.\n\u{a0}##\n\u{a0}E.\n",
        "S#E\n.#.\n   \n",
        "S#E\n   \n",
        "   \nS#E\n.#.\n",
        ".S  \n##  \n.E  \n",
    ] {
        assert!(play("labyrinth", maze).contains("no path"), "{maze}");
    }
    assert!(play("labyrinth", "  S.\n  #E\n").contains("\n  S*\n  #E\n"));
    assert_eq!(headline(&play("labyrinth", "S  \n## \nE  \n")), 6);
}

#[test]
fn a_maze_that_could_be_misread_is_refused() {
    for (maze, cause) in [
        ("# # # #\n# S . #\n# # # #\n# . E #\n", "spaces between the cells"),
        (" S   #\n # # #\n E   #\n", "spaces between the cells"),
        ("S  .\n#  #\nE  .\n", "spaces between the cells"),
        ("S.#.\n  #...\n  E..#\n", "Line 1: This row has fewer spaces"),
        ("S#E\n\n...\n", "Line 3: An empty line has ended the maze"),
        ("S#.\n\n..E\n", "Line 3: An empty line has ended the maze"),
    ] {
        assert_refused(run("labyrinth", maze), cause);
    }
    let noted = run("labyrinth", "S.E\n\nmy first maze\n");
    assert!(noted.status == Some(0) && noted.stderr.contains("Line 3"));
}

#[test]
fn a_solved_maze_pastes_back() {
    for line in ["labyrinth", "labyrinth --lang ru --explain"] {
        let output = play(line, "S.#.\n#...\nE..#\n");
        assert_eq!(play(line, &output), output);
    }
    assert!(play("labyrinth", "S.E\n***\n").contains("\nS*E\n...\n"));
}

#[test]
fn the_examples_in_the_help_paste_as_they_stand() {
    for (program, figure) in [("labyrinth", 4), ("solitaire", 1), ("pegs_solver --shortest", 4)] {
        for (language, title) in [("en", "Example:\n"), ("ru", "Пример:\n")] {
            let help = play(&format!("{program} --help --lang {language}"), "");
            let example = help.split_once(title).unwrap().1.split_once("\n\n").unwrap().0;
            assert_eq!(headline(&play(program, example)), figure, "{program}");
        }
    }
}

#[test]
fn a_blank_on_a_peg_board_is_no_hole() {
    let blank_corners = CROSS.replace('X', " ");
    let spaced = blank_corners.replace(' ', "  ").replace('.', ". ").replace('o', "o ");
    let lost_indent = indented(CROSS, "  ")[2..].to_string();
    for board in [&blank_corners, &spaced, &indented(&spaced, "\t"), &lost_indent] {
        assert_eq!(with_board("pegs --print", board), CROSS);
    }
    let board = "  ...\n  ...\n.oo.o..\n.......\n.......\n  ...\n  ...\n";
    assert_eq!(play("pegs_solver", board), play("pegs_solver", board.replace("  ...", "XX...XX")));
    assert_refused(run("solitaire", board), "Draw X");
}

#[test]
fn unclear_blanks_are_refused() {
    for board in ["oo.\n .o.\n ...\n", "  .\n o o\no o o\n", "\t\to\no\to\t.\n", " oo\no o . o\n"] {
        assert_refused(run("pegs_solver", board), "blanks are unclear");
    }
}

#[test]
fn a_board_with_x_for_its_pegs_is_told_the_signs() {
    let board = ".xx.\nxxox\n.xx.\n";
    for run in [run("pegs_solver", board), run_with_file("pegs --board FILE", board, "")] {
        assert!(run.stderr.contains("only one peg: o is the peg"), "{run:?}");
    }
    assert!(run("pegs_solver", "xxoo").stderr.contains("o is the peg"));
    assert!(run("solitaire", CROSS.replace('o', "x")).stderr.contains("o is the peg"));
}

#[test]
fn the_boards_of_pegs_paste_back() {
    for name in ["cross", "french", "carlson", "asymmetric", "german"] {
        let drawing = play(&format!("pegs --problem {name} --print"), "");
        for language in ["en", "ru"] {
            let board = first_board(&format!("pegs --problem {name} --lang {language}"));
            assert_eq!(with_board("pegs --print", &board), drawing);
            assert_eq!(with_board("pegs --print", &indented(&board, "   ")), drawing);
        }
    }
    for line in ["pegs", "pegs --lang ru"] {
        for program in ["pegs_solver", "solitaire"] {
            assert_eq!(play(program, first_board(line)), play(program, CROSS));
        }
    }
}

#[test]
fn a_board_of_the_solver_pastes_back() {
    let steps = play("pegs_solver --boards", "oo.o.");
    let board: Vec<&str> = steps.lines().skip(1).take(2).collect();
    assert_eq!(board[1], "1 . . @ o .");
    assert_eq!(with_board("pegs --print", &board.join("\n")), "..oo.\n");
    assert_eq!(headline(&play("pegs_solver", board.join("\n"))), 1);
}

#[test]
fn a_board_of_swaps_pastes_back_with_its_missing_column() {
    assert_eq!(headline(&with_board("swaps --solve", &first_board("swaps"))), 16);
    let threads = with_board("swaps --threads", "WX.\n.XB\n");
    assert_eq!(with_board("swaps --threads", "  a b c\n1 W   .\n2 .   B\n"), threads);
}

#[test]
fn a_level_pastes_back_as_it_is_shown() {
    for program in ["eliminator", "mestor"] {
        for level in 1..=15 {
            let line = format!("{program} --level {level}");
            let solutions = play(&format!("{line} --solve"), "");
            let russian = first_board(&format!("{line} --lang ru"));
            for board in [first_board(&line), indented(&russian, "    ")] {
                assert_eq!(with_board(&format!("{program} --solve"), &board), solutions);
            }
        }
    }
}

#[test]
fn a_level_with_blank_corners_pastes_back() {
    let field = "  +++\n+++R+\n+R..+\n+++++\n";
    let with_target = format!("{field}\n  +++\n+++.+\n+.RR+\n+++++\n");
    for (program, level) in [("eliminator", field), ("mestor", &with_target)] {
        let game = with_board(program, level);
        let shown = game.split_once("\n\n").unwrap().1.split_once("Moves").unwrap().0;
        assert_eq!(with_board(program, shown), game);
    }
}

#[test]
fn a_run_of_letters_plays_as_its_letters_do() {
    let letters = "RRLlUDDLRUULDR".repeat(20);
    let apart: String = letters.chars().map(|letter| format!("{letter}\n")).collect();
    for line in ["eliminator --level 30", "mestor --level 15"] {
        let ending = " undo undo hint restart";
        assert_eq!(play(line, letters.clone() + ending), play(line, apart.clone() + ending));
    }
}

#[test]
fn a_ball_walled_off_from_its_colour_is_hopeless() {
    let run = run_with_file("eliminator --board FILE", "++++++\n+R+.R+\n++++++\n", "hint");
    assert!(run.stdout.contains("par: ?") && run.stdout.contains("hopeless"));
}

#[test]
fn a_shortest_search_on_an_open_board_stays_within_the_pegs_of_the_start() {
    let empty = ".........\n".repeat(4);
    let board = format!("{empty}oo.o.....\n{empty}");
    assert_eq!(play("pegs_solver --shortest --target e5", board), "a5-c5-e5\nMoves: 1\n");
}

#[test]
fn a_flag_with_no_effect_gets_a_warning() {
    for (line, warning) in [
        ("pegs --list --problem plus", "--problem has no effect with --list"),
        ("pegs --print --input FILE", "--input has no effect with --print"),
        ("swaps --threads --alternate", "--alternate has no effect with --threads"),
        ("swaps --solve --input FILE", "--input has no effect with --solve"),
        ("eliminator --solve --input FILE", "--input has no effect with --solve"),
        ("mestor --create --seed 1 --input FILE", "--input has no effect with --create"),
    ] {
        let run = run_with_file(line, "", "");
        assert!(run.status == Some(0) && run.stderr.contains(warning), "{line}: {run:?}");
    }
}

#[test]
fn a_solution_of_solitaire_is_not_taken_for_a_board() {
    for line in ["solitaire", "solitaire --lang ru"] {
        let output = play(line, CROSS);
        let boards = output.split_once('\n').unwrap().1;
        let parts: Vec<&str> = boards.split("\n\n").collect();
        let two_boards = parts[..2].join("\n\n");
        let last_board_and_count = parts[parts.len() - 2..].join("\n\n");
        for text in [&output, boards, &two_boards, &last_board_and_count] {
            assert_refused(run("solitaire", text), "my own output");
        }
    }
}

#[test]
fn a_single_board_with_no_x_has_a_hole_in_every_cell() {
    let board = format!(".oo....\n{}", ".......\n".repeat(6));
    for ending in ["", "\n\n", "\nMy own puzzle\n"] {
        assert_eq!(headline(&play("solitaire", format!("{board}{ending}"))), 1);
    }
}
