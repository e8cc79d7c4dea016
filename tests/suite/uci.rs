//! The UCI protocol, and positions as people give them to the engines.

use crate::run::{Run, command, finish, play, run};
use std::io::{BufRead, BufReader, Write};
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::{thread, time::Duration};

/// The engine as a graphical board sees it, with its input still open.
struct Dialogue {
    child: Child,
    lines: Receiver<String>,
}

impl Dialogue {
    fn new() -> Dialogue {
        let mut child = command("minichess_engine --uci --level 3").spawn().unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || stdout.lines().try_for_each(|line| sender.send(line.unwrap())));
        Dialogue { child, lines }
    }

    /// Sends commands, and gives the next line that is not the report of an iteration.
    fn ask(&mut self, commands: &str) -> String {
        writeln!(self.child.stdin.as_mut().unwrap(), "{commands}").unwrap();
        loop {
            let line = self.lines.recv_timeout(Duration::from_secs(60)).unwrap();
            if !line.starts_with("info depth") {
                return line;
            }
        }
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn uci(commands: &str) -> String {
    play("minichess_engine --uci --level 3", commands)
}

fn best_moves(commands: &str) -> Vec<String> {
    let output = uci(commands);
    output.lines().filter_map(|line| line.strip_prefix("bestmove ")).map(String::from).collect()
}

const MATE_IN_ONE: &str = "position fen 4k/5/4K/5/R4 w - - 0 1";

#[test]
fn the_engine_names_its_author_and_describes_its_board() {
    assert_eq!(
        uci("uci\nsetoption name UCI_Variant value gardner\nnonsense \t isready"),
        "id name minichess_engine\n\
         id author the classic-games authors\n\
         option name UCI_Variant type combo default gardner var gardner\n\
         uciok\n\
         info string variant gardner files 5 ranks 5 pocket 0 template fairy \
         startpos rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1\n\
         readyok\n"
    );
}

#[test]
fn other_lines_neither_block_nor_end_a_search_and_stop_does() {
    let mut engine = Dialogue::new();
    for go in ["go infinite", "go movetime 600000", "go depth 60", "go ponder depth 1"] {
        assert_eq!(engine.ask(&format!("position startpos\n{go}\nisready")), "readyok");
        for line in ["debug on", "nonsense", "", "setoption name Hash value 1"] {
            assert_eq!(engine.ask(&format!("{line}\nisready")), "readyok", "{go}, {line}");
        }
        let answer = engine.ask("stop");
        assert!(answer.starts_with("bestmove ") && answer != "bestmove 0000", "{go}: {answer}");
    }
}

#[test]
fn quit_ends_the_search_and_those_that_wait() {
    for go in ["go movetime 600000", "go depth 60", "go infinite"] {
        let commands = format!("uci\n{go}\nucinewgame\nposition startpos\n{go}\nquit\ngo");
        assert_eq!(best_moves(&commands).len(), 2, "{go}");
    }
}

#[test]
fn at_the_end_of_input_bounded_searches_finish_and_an_infinite_one_stops() {
    let output = uci("go depth 9\nposition startpos moves b2b3\ngo depth 9\ngo infinite");
    let lines: Vec<&str> = output.lines().collect();
    let ends: Vec<_> = lines.windows(2).filter(|pair| pair[1].starts_with("bestmove")).collect();
    assert_eq!(ends.len(), 3);
    assert!(ends[..2].iter().all(|pair| pair[0].starts_with("info depth 9 ")), "{output}");
}

#[test]
fn every_go_but_an_infinite_one_answers_by_itself() {
    let mut engine = Dialogue::new();
    for go in ["mate 1", "btime 1000", "wtime 99999999999", "movestogo 3", "depth", "what"] {
        assert!(engine.ask(&format!("go {go}")).starts_with("bestmove "), "{go}");
    }
    for go in ["mate 1", "wtime 1000 btime 1000", "ponder wtime 1000\nponderhit"] {
        assert_eq!(engine.ask(&format!("{MATE_IN_ONE}\ngo {go}")), "bestmove a1a5", "{go}");
    }
}

#[test]
fn searchmoves_holds_for_its_own_search_only() {
    let searches = "go searchmoves a1b1 depth 4\ngo depth 4 searchmoves a1b1 a1e5 a1a5\n\
                    go searchmoves a1e5\ngo";
    assert_eq!(best_moves(&format!("{MATE_IN_ONE}\n{searches}")), ["a1b1", "a1a5", "0000", "a1a5"]);
}

#[test]
fn after_a_refused_position_there_is_no_move() {
    for bad in
        ["startpos moves b2b4", "startpos b2b3", "fen 8/8/8/8/8/8/8/K6k w", "4k/5/5/5/K4", ""]
    {
        let commands = format!("{MATE_IN_ONE}\nposition {bad}\ngo\n{MATE_IN_ONE}\ngo");
        assert!(uci(&commands).starts_with("info string "), "{bad}");
        assert_eq!(best_moves(&commands), ["0000", "a1a5"], "{bad}");
    }
}

fn analyse(engine: &str, positions: &str) -> Run {
    run(&format!("{engine} --analyse --level 3"), positions)
}

#[test]
fn a_position_with_no_side_is_the_starters_and_stderr_says_so() {
    let chess = analyse("minichess_engine", "k4/5/K4/5/4R");
    assert!(chess.stdout.starts_with("e1e5 29999 ") && chess.stderr.contains("White moves"));

    let cells = format!("{:-^64}", "XO------OX");
    let reversi = analyse("reversi_engine", &cells);
    assert_eq!(reversi.stdout, analyse("reversi_engine", &format!("{cells} X")).stdout);
    assert!(reversi.status == Some(0) && reversi.stderr.contains("not given"));
    let cell_too_few = analyse("reversi_engine", &format!("{} O", &cells[..63]));
    assert!(cell_too_few.status == Some(1) && cell_too_few.stderr.contains("64 cells"));
}

/// A game's first move, and how to write the positions before and after it.
struct Opening {
    listing: &'static str,
    first_move: &'static str,
    before: String,
    after: String,
}

fn openings() -> [Opening; 3] {
    [
        Opening {
            listing: "kalah",
            first_move: "2",
            before: "6 6 6 6 6 6 0 6 6 6 6 6 6 0".into(),
            after: "7 6 6 6 6 6 0 6 0 7 7 7 7 1".into(),
        },
        Opening {
            listing: "minichess",
            first_move: "b2b3",
            before: "rnbqk/ppppp/5/PPPPP/RNBQK w".into(),
            after: "rnbqk/ppppp/1P3/P1PPP/RNBQK b".into(),
        },
        Opening {
            listing: "reversi",
            first_move: "e3",
            before: format!("{:-^64} X", "XO------OX"),
            after: format!("{:-<64} O", "-".repeat(20) + "X------XX------OX"),
        },
    ]
}

/// A transcript without the words before its first board.
fn from_first_board(transcript: &str) -> &str {
    &transcript[transcript.find("\n  ").unwrap() + 1..]
}

#[test]
fn printed_boards_are_read_back_with_the_side_that_their_prompts_name() {
    for Opening { listing, first_move, before, after } in openings() {
        let engine = format!("{listing}_engine");
        let same = |pasted: &str, written: &str| {
            let answers = analyse(&engine, pasted);
            assert_eq!(answers, analyse(&engine, written), "{pasted}");
            assert_eq!((answers.status, answers.stderr.as_str()), (Some(0), ""));
        };
        for language in ["en", "ru"] {
            let game = play(&format!("{engine} --two-players --lang {language}"), first_move);
            same(from_first_board(&game), &format!("{before}\n{after}"));
            let plain = play(&format!("{listing} --lang {language}"), "");
            same(from_first_board(&plain), &before);
            same(&from_first_board(&plain).replace(' ', "\u{a0}"), &before);
            same(&from_first_board(&plain).replace('\n', "  \r\n\t"), &before);
        }
    }
}

#[test]
fn a_board_alone_is_the_starters_and_a_damaged_one_is_refused() {
    for Opening { listing, before, .. } in openings() {
        let engine = format!("{listing}_engine");
        let plain = play(listing, "");
        let (board, _) = from_first_board(&plain).split_once("\n\n").unwrap();
        let answer = analyse(&engine, board);
        assert_eq!(answer.stdout, analyse(&engine, &before).stdout);
        assert!(answer.status == Some(0) && answer.stderr.contains("not given"), "{answer:?}");
        for lost in 2..5 {
            let mut rows: Vec<&str> = board.lines().collect();
            rows.remove(lost);
            let answer = analyse(&engine, &rows.join("\n"));
            assert_eq!((answer.status, answer.stdout.as_str()), (Some(1), ""), "{rows:?}");
        }
    }
}

#[test]
fn a_game_goes_on_from_a_printed_board() {
    for Opening { listing, first_move, .. } in openings() {
        let line = format!("{listing}_engine --two-players");
        let game = play(&line, first_move);
        let (_, last_board) = game.split_once(&format!(": {first_move}\n")).unwrap();
        let resumed = finish(command(&line).args(["--position", last_board]), "");
        assert_eq!(from_first_board(&resumed.stdout), last_board);
    }
}

#[test]
fn kalah_reads_a_list_and_a_board_without_the_numbers_of_its_pits() {
    let expected = play("kalah_engine --solve --position \"1 0 2 0 0 1 9 0 0 3 0 1 1 4\"", "");
    for text in ["1 1 0 3 0 0\n4 9\n1 0 2 0 0 1", "[1, 0, 2, 0, 0, 1, 9, 0, 0, 3, 0, 1, 1, 4]"] {
        assert_eq!(play(&format!("kalah_engine --solve --position \"{text}\""), ""), expected);
    }
}

#[test]
fn reversi_names_the_start_that_a_refused_opening_belongs_to() {
    let refusal = |flags: &str, moves: &str| {
        let game = play(&format!("reversi_engine --two-players {flags}"), moves);
        game.lines().find(|line| line.contains("Example: ")).map(String::from)
    };
    assert!(refusal("", "f5f6e6f4e3").unwrap().contains("need --standard"));
    assert!(refusal("--standard", "e3").unwrap().contains("without --standard"));
    assert!(!refusal("", "a1").unwrap().contains("--standard"));
    // Here е is Cyrillic.
    assert_eq!(refusal("--standard", "f5f6е6f4е3"), None);
}

#[test]
fn a_flag_that_does_nothing_gets_a_warning() {
    for (line, flag, mode) in [
        ("minichess_engine --uci --position \"4k/5/5/5/R3K w\"", "--position", "--uci"),
        ("minichess_engine --uci --explain", "--explain", "--uci"),
        ("minichess_engine --perft 1 --time 5", "--time", "--perft"),
        ("minichess_engine --analyse --level 2 --depth 2", "--level", "--depth"),
        ("kalah_engine --analyse --stones 3", "--stones", "--analyse"),
        ("kalah_engine --perft 1 --explain", "--explain", "--perft"),
        ("kalah_engine --solve --stones 1 --two-players", "--two-players", "--solve"),
        ("reversi_engine --analyse --standard", "--standard", "--analyse"),
        ("reversi_engine --analyse --solve --depth 3", "--depth", "--solve"),
        ("reversi_engine --analyse --level 2 --time 5", "--level", "--time"),
    ] {
        let run = run(line, "");
        assert_eq!(run.stderr, format!("{flag} has no effect with {mode}.\n"), "{line}");
        assert_eq!(run.status, Some(0));
    }
}

#[test]
fn uci_as_the_first_word_starts_the_protocol_without_the_flag() {
    let commands = "uci\nposition fen 4k/5/4K/5/RQ3 w - - 0 1\ngo depth 3\n";
    let output = play("minichess_engine", commands);
    assert!(output.contains("\nid name ") && output.contains("\nuciok\n"), "{output}");
    assert!(output.ends_with("\nbestmove a1a5\n"), "{output}");
    assert!(!play("minichess_engine --two-players", "b2b3\nuci\n").contains("uciok"));
}
