//! Matches. Our engine in `--two-players` mode is the referee of every game, and its own moves are
//! its hints, so a match needs no second copy of the rules.

use crate::dialog::Dialog;
use common::{Random, Square, say};
use std::{collections::HashSet, process::Command, time::Instant};

#[derive(Clone)]
pub enum Rival {
    /// The same engine with other flags.
    Engine(String),
    /// The plain program, in which the engine takes the player's seat.
    Plain,
    /// A UCI engine's command, and its milliseconds a move.
    Uci(String, u32),
    /// A GTP engine's command.
    Gtp(String),
    /// A command that answers each FEN line with a move, as `--analyse` does.
    Fen(String),
}

pub struct Match {
    /// Such as `kalah_engine --level 3`.
    pub engine: String,
    pub rival: Rival,
    pub games: u64,
    /// Starting positions; without them, games open with random sound moves.
    pub ballots: Vec<String>,
}

fn spawn(line: &str) -> Dialog {
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next().unwrap());
    command.args(words);
    Dialog::start(command)
}

/// 0 if the prompt is the starting side's.
fn side_to_move(game: &Dialog) -> usize {
    let prompt = game.reply.lines().last().unwrap_or("");
    usize::from(["Black", "Upper", "#"].iter().any(|name| prompt.starts_with(name)))
}

fn hint(game: &mut Dialog) -> (String, i32) {
    game.enter("hint");
    let (name, rest) =
        game.reply.split_once("Hint: ").and_then(|(_, hint)| hint.split_once(" (score ")).expect("a hint");
    (name.into(), rest.split(')').next().unwrap().parse().unwrap())
}

/// A random move that the judge, a quick search, finds nearly as good as its best. It plays the move.
fn sound_move(program: &str, judge: &mut Dialog, random: &mut Random) -> String {
    let (side, (best, score)) = (side_to_move(judge), hint(judge));
    let mut square = |size| Square { x: random.roll(0..size), y: random.roll(0..size) };
    let mut tried = HashSet::new();
    for _ in 0..20_000 {
        let (name, margin) = match program {
            "kalah" => ((square(6).x + 1).to_string(), 2),
            "reversi" => (square(8).to_string(), 3),
            "minichess" => (format!("{}{}", square(5), square(5)), 60),
            _ => (format!("{}-{}", square(8), square(8)), 30),
        };
        if tried.insert(name.clone()) && judge.enter(&name) {
            if judge.ended || (if side_to_move(judge) == side { 1 } else { -1 }) * hint(judge).1 >= score - margin {
                return name;
            }
            judge.enter("undo");
        }
    }
    judge.enter(&best);
    best
}

/// The squares of the last board that was printed, with what stands on each.
fn pieces(game: &Dialog, size: usize) -> Vec<(Square, char)> {
    let gap = if size == 5 { 1 } else { 2 };
    let rows =
        game.reply.lines().rev().filter(|line| {
            line.starts_with(|c: char| c.is_ascii_digit()) && line[1..].starts_with(' ') && line.len() < 20
        });
    let row = |(y, line): (usize, &str)| {
        line[2..].chars().step_by(gap).enumerate().map(|(x, c)| (Square { x, y }, c)).collect::<Vec<_>>()
    };
    rows.take(size).enumerate().flat_map(row).filter(|(_, c)| c.is_alphabetic()).collect()
}

/// The starting side's points, by the material on a minichess board.
fn by_material(game: &Dialog) -> f64 {
    let value = |c: char| {
        "PNBRQ".find(c.to_ascii_uppercase()).map_or(0, |kind| [1, 3, 3, 5, 9][kind])
            * if c.is_uppercase() { 1 } else { -1 }
    };
    f64::from(pieces(game, 5).iter().map(|&(_, c)| value(c)).sum::<i32>().signum() + 1) / 2.0
}

fn draughts_fen(board: &[(Square, char)], side: usize) -> String {
    let [white, black] = ['w', 'b'].map(|colour| {
        let own = board.iter().filter(|(_, c)| c.eq_ignore_ascii_case(&colour));
        own.map(|(square, c)| format!("{}{square}", if c.is_uppercase() { "K" } else { "" }))
            .collect::<Vec<_>>()
            .join(",")
    });
    format!("{}:W{white}:B{black}", ["W", "B"][side])
}

impl Match {
    /// The engine's points from one game. Each opening is played from both sides, except against a
    /// plain program. The seconds of each move go to `clocks`, the engine's first.
    fn game(&self, number: u64, clocks: &mut [Vec<f64>; 2]) -> f64 {
        let name = self.engine.split(' ').next().unwrap();
        let (program, plain) = (name.trim_end_matches("_engine"), matches!(self.rival, Rival::Plain));
        let (opening, our_side) = if plain { (number, 0) } else { (number / 2, number as usize % 2) };
        let ballot = self.ballots.get(opening as usize % self.ballots.len().max(1));
        let setup = ballot.map_or(String::new(), |fen| format!("--position {fen}"))
            + if matches!(self.rival, Rival::Gtp(_)) { " --standard" } else { "" };
        let mut referee = Dialog::game(&format!("{} --two-players {setup}", self.engine));
        let mut judge = Dialog::game(&format!("{name} --two-players --level 5 {setup}"));
        let mut rival = match &self.rival {
            Rival::Engine(flags) => Dialog::game(&format!("{name} --two-players {flags} {setup}")),
            Rival::Plain => Dialog::game(&format!("{program} --seed {number}")),
            Rival::Uci(line, _) | Rival::Gtp(line) | Rival::Fen(line) => spawn(line),
        };
        if let Rival::Uci(..) = self.rival {
            rival.ask("uci\nsetoption name UCI_Variant value gardner\nisready", |text| text.contains("readyok"));
        }
        let (mut random, mut moves, mut replies) = (Random::new(opening), Vec::<String>::new(), Vec::<String>::new());
        while !referee.ended {
            let (side, board) = (side_to_move(&referee), pieces(&referee, if program == "minichess" { 5 } else { 8 }));
            let (opens, colour) =
                (ballot.is_none() && moves.len() < 6 && (!plain || side == 0), ["black", "white"][side]);
            let started = Instant::now();
            let step = match &self.rival {
                _ if opens => sound_move(program, &mut judge, &mut random),
                _ if side == our_side => hint(&mut referee).0,
                Rival::Engine(_) => hint(&mut rival).0,
                // The minichess listing can be left with no move, and then it has lost.
                Rival::Plain if replies.is_empty() => return f64::from(rival.reply.contains("You win")),
                Rival::Plain => replies.remove(0),
                Rival::Uci(_, time) => {
                    let request = format!("position startpos moves {}\ngo movetime {time}", moves.join(" "));
                    let reply = rival.ask(&request, |text| text.contains("bestmove") && text.ends_with('\n'));
                    reply
                        .split("bestmove ")
                        .nth(1)
                        .and_then(|rest| rest.split_whitespace().next())
                        .expect("a move")
                        .into()
                }
                Rival::Gtp(_) => rival
                    .ask(&format!("genmove {colour}"), |text| text.ends_with("\n\n"))
                    .trim_matches(['=', ' ', '\n'])
                    .into(),
                Rival::Fen(_) => rival
                    .ask(&draughts_fen(&board, side), |text| text.ends_with('\n'))
                    .split_whitespace()
                    .next()
                    .expect("a move")
                    .into(),
            };
            if !opens {
                clocks[usize::from(side != our_side)].push(started.elapsed().as_secs_f64());
            }
            if !referee.enter(&step) {
                // The minichess listing knows no check, and plays on when it is lost. Its king would be taken.
                assert!(plain && referee.reply.contains("in check"), "{step} after {moves:?}: {}", referee.reply);
                return 1.0;
            }
            let pawns = |board: &[(Square, char)]| board.iter().filter(|(_, c)| *c == ['P', 'p'][side]).count();
            if plain && program == "minichess" && !referee.ended && pawns(&pieces(&referee, 5)) < pawns(&board) {
                return by_material(&referee);
            }
            if !opens && moves.len() < 6 {
                judge.enter(&step);
            }
            match self.rival {
                Rival::Engine(_) => assert!(rival.enter(&step)),
                Rival::Plain if side == 0 && !referee.ended => {
                    assert!(rival.enter(&step), "{step} after {moves:?}: {}", rival.reply);
                    let said = rival
                        .reply
                        .lines()
                        .filter_map(|line| line.strip_prefix("I play ").or(line.strip_prefix("I sow pit ")));
                    replies.extend(said.map(|step| step.trim_end_matches('.').to_string()));
                }
                Rival::Gtp(_) if opens || side == our_side => {
                    assert!(rival.ask(&format!("play {colour} {step}"), |text| text.ends_with("\n\n")).starts_with('='))
                }
                _ => {}
            }
            moves.push(step);
        }
        let verdict = referee.reply.lines().last().unwrap();
        let winner = [["White wins", "Lower row wins", "O wins"], ["Black wins", "Upper row wins", "# wins"]]
            .iter()
            .position(|words| words.iter().any(|w| verdict.contains(w)));
        assert!(winner.is_some() || verdict.starts_with("Draw"), "{verdict}");
        winner.map_or(0.5, |side| f64::from(side == our_side))
    }

    /// Prints the score with its 95% margin, two standard errors of the games' points.
    pub fn play(&self, rival_name: &str) {
        let (mut points, mut clocks) = (Vec::new(), [Vec::new(), Vec::new()]);
        for number in 0..self.games {
            points.push(self.game(number, &mut clocks));
            common::progress(format!("{} games, {} points", points.len(), points.iter().sum::<f64>()));
        }
        let (games, engine) = (points.len() as f64, &self.engine);
        let mean = points.iter().sum::<f64>() / games;
        let margin = 200.0 * (points.iter().map(|point| (point - mean).powi(2)).sum::<f64>() / games / games).sqrt();
        let ([won, drawn, lost], percent) =
            ([1.0, 0.5, 0.0].map(|value| points.iter().filter(|&&point| point == value).count()), 100.0 * mean);
        say!("{engine} against {rival_name}: +{won} ={drawn} -{lost}, {percent:.1}% ± {margin:.1}");
        let [ours, theirs] = clocks.map(|times| 1000.0 * times.iter().sum::<f64>() / times.len() as f64);
        match self.rival {
            Rival::Plain => say!("    mean time a move: {ours:.0} ms"),
            _ => say!("    mean time a move: {ours:.0} ms against {theirs:.0} ms"),
        }
    }
}
