//! Russian draughts: counts of moves, positions and game files.

use crate::run::{command, data, data_rows, finish, headline, play, run, run_with_file, scratch};
use std::fs;

const SAVED_1: &str = include_str!("../formats/checkers-1.pdn");

fn replay(pdn: impl AsRef<[u8]>) -> String {
    let run = run_with_file("checkers --replay FILE", pdn, "");
    assert_eq!((run.status, &run.stderr[..]), (Some(0), ""));
    run.stdout
}

#[test]
fn the_start_has_the_published_number_of_move_sequences() {
    assert_eq!(headline(&play("checkers --perft 8", "")), 929_899);
}

#[test]
#[ignore = "outside data"]
fn outside_data_move_counts_and_tournament_games() {
    for row in data_rows("checkers-perft.tsv") {
        let counts: Vec<i64> = row[2].split(',').map(headline).collect();
        let output = play(&format!("checkers --position {} --perft {}", row[1], counts.len()), "");
        assert_eq!(output.lines().map(headline).collect::<Vec<_>>(), counts, "{}", row[0]);
    }
    assert!(
        replay(fs::read(data("ussr1947.pdn")).unwrap())
            .ends_with("Games: 153\nPlies replayed: 8730\n")
    );
}

#[test]
fn games_are_read_as_people_and_servers_write_them() {
    let expected = replay("1. c3-d4 f6-e5 2. d4:f6 g7:e5 *");
    assert_eq!(headline(&expected), 4);
    for pdn in [
        "[Event \"Rated [blitz] \\\"x\\\"\"] [GameType \"25\"]\n\n\
         1. c3-d4 { [%clock w0:03:00 B0:03:00] } f6-e5 2. d4xf6 g7xe5 2-0",
        "\u{feff}[White \"Иванов\"]\r\n[GameType \"25,W,8,8,A0,0\"]\r\n\
         1.c3-d4! f6-e5?! 2.d4:f6$1 2...g7:e5 $14 1/2-1/2\r\n",
        "1. c3-d4 (1. g3-h4 {a ) here} (1. a3-b4)\n b6-a5) f6-e5 ; 2. zz\n%zz\n\
         2. d4:f6{two\nlines}g7:e5(?) ½-½",
        "[FEN \"W:W21-32:B1-12:H0:F1\"]\n1. 22-18 11-15 2. 18x11 8x15 1-1",
        "1. C3-D4 f6-е5 2. d4:f6 g7:e5",
    ] {
        assert_eq!(replay(pdn), expected, "{pdn}");
    }
}

#[test]
fn a_fault_names_its_line_game_and_move_and_spares_the_other_games() {
    for (bad, message) in [
        (
            "1. c3-d4 f6-e5\n2. a3-b4 b6-a5 0-1",
            "Line 3: game 2, move 2, \"a3-b4\": A capture is due",
        ),
        ("[FEN \"W:Wa2:Bh8\"] 1. a2-b3 *", "a2 is a light square"),
        ("[GameType \"20\"] 1. 32-28 *", "Only GameType 25"),
        ("1. c3-d4 oops *", "Cannot read \"oops\""),
    ] {
        let run = run_with_file(
            "checkers --replay FILE",
            format!("1. a3-b4 1-0\n{bad}\n1. g3-h4 h6-g5 *"),
            "",
        );
        assert!(
            run.status == Some(1)
                && run.stderr.contains(message)
                && run.stdout.contains("Game 3 ends"),
            "{run:?}"
        );
    }
    for (pdn, message) in [
        ("1. c3-d4\n{ never\nclosed", "Line 2: A comment or variation is never closed"),
        ("", "no game"),
    ] {
        let run = run_with_file("checkers --replay FILE", pdn, "");
        assert!(run.status == Some(1) && run.stderr.contains(message), "{run:?}");
    }
}

#[test]
fn a_malformed_position_names_its_cause() {
    for (fen, cause) in [
        ("W:Wa1", "looks like"),
        ("W:Wa1:Wc3", "looks like"),
        ("W:Wb1:Bh8", "b1 is a light square"),
        ("W:Wa1:Ba1", "two pieces on a1"),
        ("W:Wh8:Ba7", "would be a king"),
        ("W:W33:B1", "outside 1 to 32"),
        ("W:W20-32:B1", "more than 12"),
    ] {
        let run = run(&format!("checkers --position {fen}"), "");
        assert!(run.status == Some(2) && run.stderr.contains(cause), "{fen}: {}", run.stderr);
    }
}

#[test]
fn a_saved_game_is_current_reads_back_and_is_never_overwritten() {
    let folder = scratch("checkers-save");
    let save = |input| {
        finish(command("checkers --two-players --save game.pdn").current_dir(&folder), input)
    };
    assert_eq!(save("c3-d4 f6-e5 d4:f6 e7:g5 undo g7:e5").status, Some(0));
    assert_eq!(save("a3-b4").status, Some(2));
    assert_eq!(fs::read_to_string(folder.join("game.pdn")).unwrap(), SAVED_1);
    assert_eq!(replay(SAVED_1), replay("1. c3-d4 f6-e5 2. d4:f6 g7:e5"));
}

#[test]
fn a_failed_save_lets_the_game_go_on_and_is_reported_at_its_end() {
    for (moves, last_words) in [("c3-d4 b6-c5 d4:b6", "White wins!"), ("c3-d4 quit", "quit")] {
        // The name is so long that the draft's is too long, and every save fails.
        let folder = scratch("checkers-unsaved");
        let name = "g".repeat(245);
        let line = format!("checkers --two-players --position W:Wc3:Bb6 --save {name}");
        let run = finish(command(&line).current_dir(&folder), moves);
        assert!(run.stdout.trim_end().ends_with(last_words), "{run:?}");
        assert!(run.stderr.contains("Cannot save \"ggg"), "{run:?}");
        assert!(run.status == Some(1) && run.stderr.ends_with("are not saved.\n"), "{run:?}");
    }
}

#[test]
fn a_finished_game_that_black_began_is_saved_with_its_result() {
    let folder = scratch("checkers-result");
    finish(
        command("checkers --position B:Wc3:Bb6 --seed 1 --two-players --save game.pdn")
            .current_dir(&folder),
        "b6-c5 c3-d4 c5 e3",
    );
    let saved = fs::read_to_string(folder.join("game.pdn")).unwrap();
    assert!(saved.ends_with("\n1... b6-c5\n2. c3-d4 c5:e3\n0-1\n"), "{saved}");
    assert_eq!(headline(&replay(saved)), 3);
}

#[test]
fn a_position_that_comes_up_three_times_is_a_draw() {
    let shuffle = |times| {
        play(
            "checkers --two-players --position W:WKc1:BKb8",
            "c1-d2 b8-a7 d2-c1 a7-b8 ".repeat(times),
        )
    };
    assert!(
        !shuffle(1).contains("Draw")
            && shuffle(2).ends_with("Draw: the position has come up three times.\n")
    );
}

#[test]
fn a_setup_command_gives_a_game_a_new_position() {
    for pdn in [
        "1. c3-d4 /FEN \"B:Wa1:Bh8\"/ 1... h8-g7 1/2-1/2",
        "1. c3-d4/FEN \"B:Wa1:Bh8\"/h8-g7 *",
        "1. c3-d4 / fen\n\"?:Wa1:Bh8\" /\nh8-g7 (/FEN \"W:Wc1:Bb8\"/ c1-d2) *",
        "/FEN \"W:Wc3:Bb8\"/ 1. c3-d4 /FEN \"B:Wa1:Bh8\"/ h8-g7",
    ] {
        assert_eq!(replay(pdn), "Game 1 ends at W:Wa1:Bg7\nGames: 1\nPlies replayed: 2\n", "{pdn}");
    }
    let unclosed = run_with_file("checkers --replay FILE", "/FEN \"B:Wa1:Bh8\" h8-g7", "");
    assert!(unclosed.status == Some(1) && unclosed.stderr.contains("A setup command looks like"));
}

#[test]
fn the_first_move_tells_a_side_that_the_fen_leaves_open() {
    let game = |moves: &str| format!("[FEN \"?:Wc3:Bc5\"]\n{moves} *");
    assert!(replay(game("1. c3-b4")).starts_with("Game 1 ends at B:Wb4:Bc5\n"));
    assert!(replay(game("1. c5-b4")).starts_with("Game 1 ends at W:Wc3:Bb4\n"));
    for (moves, status, cause) in
        [("", 0, "no move tells"), ("1. cd4", 1, "Either side"), ("1. c3-b2", 1, "Neither side")]
    {
        let run = run_with_file("checkers --replay FILE", game(moves), "");
        assert!(run.status == Some(status) && run.stderr.contains(cause), "{run:?}");
    }
    assert!(run("checkers --position ?:Wc3:Bc5", "").stderr.contains("Say whose move it is"));
}
