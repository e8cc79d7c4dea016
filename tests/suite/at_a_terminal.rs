//! Games typed and pasted at a pseudo-terminal, and what its screen shows.

use crate::run::{command, play};
use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::{fs::File, process::Child, thread, time::Duration};

struct Terminal {
    program: Child,
    keyboard: File,
    output: Receiver<u8>,
    screen: Vec<u8>,
}

impl Terminal {
    /// Starts a program that finds `pasted` already waiting.
    fn start(line: &str, pasted: &str) -> Terminal {
        let pty = nix::pty::openpty(None, None).unwrap();
        let mut keyboard = File::from(pty.master);
        keyboard.write_all(pasted.as_bytes()).unwrap();
        let side = || pty.slave.try_clone().unwrap();
        let program = command(line).stdin(side()).stdout(side()).stderr(side()).spawn().unwrap();
        let mut display = keyboard.try_clone().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut byte = [0];
            while display.read_exact(&mut byte).is_ok() && sender.send(byte[0]).is_ok() {}
        });
        Terminal { program, keyboard, output, screen: Vec::new() }
    }

    /// Waits for this text, and gives the whole screen up to its end.
    fn wait_for(&mut self, text: &str) -> String {
        loop {
            let byte = self.output.recv_timeout(Duration::from_secs(60));
            let screen = String::from_utf8_lossy(&self.screen);
            self.screen.extend([byte.unwrap_or_else(|_| panic!("no {text:?} after:\n{screen}"))]);
            if self.screen.ends_with(text.as_bytes()) {
                return String::from_utf8_lossy(&self.screen).replace('\r', "");
            }
        }
    }

    /// Waits for the prompt, thinks for a moment as a person would, and types a line.
    fn answer(&mut self, prompt: &str, line: &str) {
        self.wait_for(prompt);
        thread::sleep(Duration::from_millis(200));
        writeln!(self.keyboard, "{line}").unwrap();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.program.kill();
        let _ = self.program.wait();
    }
}

/// The screen after these lines are pasted, followed by `help`, which marks the end.
fn paste(line: &str, lines: &str) -> String {
    Terminal::start(line, &format!("{lines}\nhelp\n")).wait_for("--version")
}

fn lines_with<'a>(text: &'a str, sign: &str) -> Vec<&'a str> {
    text.lines().filter_map(|line| line.find(sign).map(|at| &line[at..])).collect()
}

#[test]
fn a_typed_answer_is_shown_once_and_the_rest_of_its_line_is_echoed() {
    let mut terminal = Terminal::start("23matches", "");
    terminal.answer("take? ", "2 3");
    let screen = terminal.wait_for("left: 17");
    assert!(screen.contains("\nHow many do you take? 2 3\nYou take 2."), "{screen}");
    assert!(screen.contains("\nHow many do you take? 3\nYou take 3."), "{screen}");
}

/// A paste is told by how soon it is read, so a busy machine may need another try.
#[test]
fn a_pasted_answer_is_echoed_after_its_prompt() {
    let echoed = || paste("23matches", "2\n3").contains("\nHow many do you take? 3\nYou take 3.");
    assert!((0..5).any(|_| echoed()));
}

#[test]
fn one_slip_never_shifts_the_later_moves() {
    for (line, sign, slips, good) in [
        ("mugwump --seed 1", "Distance", &["55", "5", "x 5", "5 55", "55\n66"][..], "5 5\n2 7"),
        ("battleship --auto --seed 1", "I fire", &["55", "5", "0"], "5 5\n2 7"),
        ("battleship --seed 1", " O", &["55", "1 1", "1 11", "1"], "1 1 v\n3 1 h"),
        ("battleship_engine --seed 1", " O", &["55", "1 1", "1 11"], "1 1 v\n3 1 h"),
        ("bullcowComputer", "My guess", &["12", "1"], "0 1\n1 1"),
        ("minichess --depth 1", "I play", &["a9", "a2"], "c2 c3\ne2 e3"),
    ] {
        let clean = paste(line, good);
        let expected = lines_with(&clean, sign);
        assert!(expected.len() > 1, "{clean}");
        for slip in slips {
            let screen = paste(line, &format!("{slip}\n{good}"));
            assert_eq!(lines_with(&screen, sign), expected, "{line} after {slip}:\n{screen}");
            assert!(screen.contains("Example: "), "{line} after {slip}:\n{screen}");
        }
    }
}

#[test]
fn one_number_a_line_still_plays_even_after_a_slip() {
    let piped = play("mugwump --seed 1", "5 5 2 7");
    for lines in ["5\n5\n2\n7", "55\n5\n5\n2\n7"] {
        let screen = paste("mugwump --seed 1", lines);
        assert_eq!(lines_with(&screen, "Distance"), lines_with(&piped, "Distance"), "{screen}");
    }
}

#[test]
fn a_newcomer_gets_advice_that_no_transcript_has() {
    for (line, advice) in [
        ("dice", "help, quit"),
        ("23matches --lang ru", "Кто взял последнюю"),
        ("blackjack --seed 1", "hearts"),
        ("minichess", "rook"),
        ("kalah_engine", "--level"),
        ("minichess_engine", "--level"),
        ("reversi_engine", "--level"),
        ("checkers_engine", "--level"),
    ] {
        Terminal::start(line, "").wait_for(advice);
        let piped = crate::run::run(line, "");
        assert!(!(piped.stdout + &piped.stderr).contains(advice), "{line}");
    }
}

#[test]
fn quit_ends_a_listing_with_status_0() {
    let mut terminal = Terminal::start("kalah --lang ru", "");
    terminal.answer("(1-6): ", "выход");
    assert!(terminal.program.wait().unwrap().success());
}

#[test]
fn the_goal_and_the_latest_shots_are_told_only_at_a_terminal() {
    for (line, input, words) in [
        ("dice", "7", "you win if it comes up"),
        ("guessnumber", "0", "higher or lower"),
        ("kalah --depth 1", "1", "in your store: move again"),
        ("hexapawn", "a1a2", "reach the far row"),
        ("checkers", "c3-d4", "Captures are forced"),
        ("battleship --auto --seed 1", "5 5", "Your shot 5 5: "),
        ("battleship_engine --auto --seed 1", "5 5", "\nMy shot "),
    ] {
        assert!(paste(line, input).contains(words), "{line}");
        assert!(!crate::run::play(line, input).contains(words), "{line}");
    }
}

#[test]
fn an_illegal_move_takes_the_rest_of_its_line_with_it() {
    let screen = paste("river --problem couples", "м1 ж1");
    assert!(screen.contains("line is skipped") && !screen.contains("Right bank: W1"), "{screen}");
}
