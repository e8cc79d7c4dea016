//! However moves are typed, pasted or saved, they give the same game.

use crate::run::{play, run};

const CHESS: &str = "minichess --depth 1";

/// A game without the echo of its moves, which shows them as they were spelled.
fn boards(input: impl AsRef<[u8]>) -> Vec<String> {
    play(CHESS, input)
        .lines()
        .filter(|line| !line.starts_with("Your move:"))
        .map(String::from)
        .collect()
}

#[test]
fn separators_comments_and_line_ends_change_nothing() {
    let expected = play("23matches", "3\n1\n1\n2\n");
    assert_eq!(expected.matches("You take").count(), 4);
    for input in [
        "3 1 1 2",
        "3\r\n1\r\n1\r\n2\r\n",
        "\n\n3\n \n\t1\u{a0}1\n\n2",
        "3,1;1, 2;",
        "# an opening, 1 2 3\n3 1# two moves\n1 2 # the last 1",
        "\u{feff}3 1\n1 2",
    ] {
        assert_eq!(play("23matches", input), expected, "{input:?}");
    }
    let units = || "\u{feff}3 1 # ход\r\n1\r\n2".encode_utf16();
    assert_eq!(play("23matches", units().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), expected);
    assert_eq!(play("23matches", units().flat_map(u16::to_be_bytes).collect::<Vec<_>>()), expected);
}

#[test]
fn every_spelling_of_a_move_gives_the_same_game() {
    let expected = boards("c2c3\ne2e3\n");
    assert_eq!(expected.iter().filter(|line| line.starts_with("I play")).count(), 2);
    for input in ["c2-c3 e2-e3", "c2 c3 e2 e3", "C2C3 E2,E3", "c2\nc3\ne2 - e3", "с2с3 Е2-Е3"] {
        assert_eq!(boards(input), expected, "{input}");
    }
}

#[test]
fn a_refusal_is_one_line_and_costs_only_its_own_words_or_its_line() {
    let expected = boards("c2c3 e2e3");
    for (bad, cause) in [
        (&b"hello"[..], "Cannot read"),
        (b"a2", "two squares"),
        (b"a2a3a4", "two squares"),
        (b"a2 a9", "off the board"),
        (b"a9 a2", "off the board"),
        (b"a2 xx", "Cannot read"),
        (b"a3a4", "no figure on a3"),
        (b"a1a2", "own figure"),
        (b"a2a4", "pawn"),
        (b"a1 a3", "blocked"),
        (b"b1b3", "knight"),
        ("б2 б3".as_bytes(), "keyboard layout"),
        (b"\xe02\xe03", "UTF-8"),
        (&[[b'a'; 2 << 20].as_slice(), b"\n"].concat(), "1 MiB"),
    ] {
        let is_unreadable = ["Cannot read", "keyboard layout", "UTF-8"].contains(&cause);
        let between: &[u8] = if is_unreadable { b" d2d3\n" } else { b" " };
        let mut game = boards([bad, between, b"c2c3 e2e3"].concat());
        let refusal = game.remove(game.iter().position(|line| line.contains("Example: ")).unwrap());
        assert!(refusal.contains(cause), "{refusal}");
        assert_eq!(game, expected, "{refusal}");
    }
}

#[test]
fn the_example_in_a_refusal_is_a_legal_move() {
    let output = play("kalah --depth 0", "1 1");
    assert!(output.contains("Pit 1 is empty. Example: 2\n"), "{output}");
}

#[test]
fn a_refusal_costs_no_random_draw() {
    for seed in 0..10 {
        let last_line =
            |input| play(&format!("dice --seed {seed}"), input).lines().last().map(String::from);
        assert_eq!(last_line("7 x 5\n0 3"), last_line("3"));
    }
}

#[test]
fn the_end_of_input_leaves_the_game_with_one_line() {
    for input in ["", "a2", "a2a3 # and then"] {
        let run = run(CHESS, input);
        assert_eq!((run.status, run.stderr.lines().count()), (Some(0), 1), "{input}");
        assert!(run.stdout.ends_with('\n'));
    }
}

#[test]
fn a_line_with_no_end_stops_the_program() {
    let run = run("dice", vec![0; 40 << 20]);
    assert_eq!(run.status, Some(1));
    assert!(run.stderr.contains("Line 1: The line is longer than 1 MiB."), "{}", run.stderr);
}

#[test]
fn the_echo_never_passes_an_escape_sequence_to_the_terminal() {
    assert!(!play("dice", "\u{1b}[2J").contains('\u{1b}'));
}

#[test]
fn a_stray_byte_costs_nothing_in_a_comment_and_is_named_anywhere_else() {
    for (line, good) in [
        ("23matches", "3"),
        ("8", "1 2 3 4 5 6 7 0 8"),
        ("fifteen", "1 2 3 4 5 6 7 0 8"),
        ("cryptarithm", "TO+GO=OUT"),
        ("kalah_engine --analyse --level 1", "1 1 0 1 1 0 32 1 5 0 0 1 1 28"),
        ("checkers_engine --analyse --level 1", "W:Wc3:Bf6"),
        ("minichess_engine --analyse --level 1", "rnbqk/ppppp/5/PPPPP/RNBQK w"),
    ] {
        let commented = [good.as_bytes(), b" # \xf5\xee\xe4\n"].concat();
        assert_eq!(run(line, commented), run(line, good), "{line}");
        let refused = run(line, [b"\xf5", good.as_bytes()].concat());
        assert!((refused.stdout + &refused.stderr).contains("UTF-8"), "{line}");
    }
    for (line, input) in [
        ("labyrinth", &b"S.E\n#\xf5#"[..]),
        ("solitaire", b"\xee\xee....."),
        ("animal", b"n n\n\xea\xee\xf2"),
    ] {
        let refused = run(line, input);
        assert!((refused.stdout + &refused.stderr).contains("UTF-8"), "{line}");
    }
}

#[test]
fn help_and_quit_work_at_any_prompt_but_one_for_free_text() {
    let help = play("mugwump --help", "");
    let game = run("mugwump --seed 1", "5 HELP 6 выход 7 7");
    assert_eq!((game.status, game.stderr.as_str()), (Some(0), ""));
    assert!(game.stdout.contains(&format!(" 5 HELP\n{help}")), "{}", game.stdout);
    assert!(game.stdout.contains(" 5 6\n") && game.stdout.ends_with(" выход\n"), "{}", game.stdout);
    assert!(play("animal", "n n\nquit\nhelp\ny n y").contains("My guess: quit."));
}

#[test]
fn yes_in_the_wrong_layout_gets_a_hint() {
    assert!(play("animal --lang ru", "lf").contains("раскладку"));
    assert!(play("animal", "нуы").contains("keyboard layout"));
}

#[test]
fn nothing_after_an_unreadable_word_is_played() {
    for (line, slip, next) in [
        ("hammurabi --seed 1", "продать 10", "0 2000 0"),
        ("coins", "4 на 1", "hint"),
        ("hanoi", "x c", "a c"),
        ("battleship --seed 1", "1 1 up 3", "1 1 v"),
        ("eliminator", "go d", "hint"),
        ("mestor", "go d", "hint"),
    ] {
        let output = play(line, format!("{slip}\n{next}"));
        let after = output.split_once("The rest of the line is skipped.");
        let (_, after) = after.unwrap_or_else(|| panic!("{line}: {output}"));
        let (_, after) = after.split_once('\n').unwrap();
        assert!(play(line, next).ends_with(after), "{line}: {output}");
    }
}

#[test]
fn help_and_quit_work_where_a_puzzle_is_read() {
    for program in ["8", "labyrinth", "solitaire", "fifteen", "cryptarithm", "pegs_solver"] {
        let output = play(program, "помощь\nquit\nnonsense");
        assert!(output.ends_with(&play(&format!("{program} --help"), "")), "{program}: {output}");
    }
}
