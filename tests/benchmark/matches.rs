//! Matches. Our engine in `--two-players` mode is the referee of every game, and its own moves are
//! its hints, so a match needs no second copy of the rules.

use crate::dialog::Dialog;
use common::{Random, Square, say};
use std::{collections::HashMap, process::Command, time::Instant};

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

/// So many plies of random sound moves.
#[derive(Clone, Copy)]
struct Opening {
    seed: u64,
    plies: usize,
}

#[derive(Default)]
struct Log {
    /// The seconds of each move: the engine's, and the rival's.
    clocks: [Vec<f64>; 2],
    /// The seed of the opening that first led to each board.
    seen: HashMap<String, u64>,
    /// The sound moves after each line that has been judged, where the judge is slow.
    sound: HashMap<Vec<String>, Vec<String>>,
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
    let (name, rest) = game
        .reply
        .split_once("Hint: ")
        .and_then(|(_, hint)| hint.split_once(" (score "))
        .expect("a hint");
    (name.into(), rest.split(')').next().unwrap().parse().unwrap())
}

/// The moves that the judge, a shorter search, finds nearly as good as the best.
fn sound_moves(program: &str, judge: &mut Dialog) -> Vec<String> {
    let squares = |size: usize| {
        (0..size * size).map(move |index| Square { x: index % size, y: index / size })
    };
    let pairs = |size, dash| {
        squares(size).flat_map(move |a| squares(size).map(move |b| format!("{a}{dash}{b}")))
    };
    let (names, margin): (Vec<String>, i32) = match program {
        "kalah" => ((1..=6).map(|pit| pit.to_string()).collect(), 2),
        "reversi" => (squares(8).map(|square| square.to_string()).collect(), 3),
        "minichess" => (pairs(5, "").collect(), 60),
        _ => (pairs(8, "-").collect(), 30),
    };
    let (side, mut scored) = (side_to_move(judge), Vec::new());
    for name in names {
        if judge.enter(&name) {
            if judge.ended {
                return vec![name];
            }
            scored.push((name, if side_to_move(judge) == side { 1 } else { -1 } * hint(judge).1));
            judge.enter("undo");
        }
    }
    let best = scored.iter().map(|&(_, score)| score).max().unwrap_or(0);
    scored.retain(|&(_, score)| score >= best - margin);
    // Two squares do not name a capture that has several routes.
    if scored.is_empty() {
        vec![hint(judge).0]
    } else {
        scored.into_iter().map(|(name, _)| name).collect()
    }
}

/// The squares of the last board that was printed, with what stands on each.
fn pieces(game: &Dialog, size: usize) -> Vec<(Square, char)> {
    let gap = if size == 5 { 1 } else { 2 };
    let rows = game.reply.lines().rev().filter(|line| {
        line.starts_with(|c: char| c.is_ascii_digit())
            && line[1..].starts_with(' ')
            && line.len() < 20
    });
    let row = |(y, line): (usize, &str)| {
        line[2..]
            .chars()
            .step_by(gap)
            .enumerate()
            .map(|(x, c)| (Square { x, y }, c))
            .collect::<Vec<_>>()
    };
    rows.take(size).enumerate().flat_map(row).filter(|(_, c)| c.is_alphabetic()).collect()
}

/// The starting side's points, by the material on a minichess board. The listing has other rules
/// from the first promotion on, so a game against it stops there and is counted so.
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
    /// The engine's points from one game, or nothing if its opening leads where another has been.
    fn game(
        &self,
        Opening { seed, plies }: Opening,
        our_side: usize,
        log: &mut Log,
    ) -> Option<f64> {
        let name = self.engine.split(' ').next().unwrap();
        let (program, plain) =
            (name.trim_end_matches("_engine"), matches!(self.rival, Rival::Plain));
        let ballot = self.ballots.get(seed as usize % self.ballots.len().max(1));
        let plies = if ballot.is_some() { 0 } else { plies };
        let setup = ballot.map_or(String::new(), |fen| format!("--position {fen}"))
            + if matches!(self.rival, Rival::Gtp(_)) { " --standard" } else { "" };
        let mut referee = Dialog::game(&format!("{} --two-players {setup}", self.engine));
        // Against a plain program only the engine opens at random, so the judge's errors do not
        // cancel out.
        let level = if plain { 7 } else { 5 };
        let mut judge = Dialog::game(&format!("{name} --two-players --level {level} {setup}"));
        let mut rival = match &self.rival {
            Rival::Engine(flags) => Dialog::game(&format!("{name} --two-players {flags} {setup}")),
            Rival::Plain => Dialog::game(&format!("{program} --seed {seed}")),
            Rival::Uci(line, _) | Rival::Gtp(line) | Rival::Fen(line) => spawn(line),
        };
        if let Rival::Uci(..) = self.rival {
            rival.ask("uci\nsetoption name UCI_Variant value gardner\nisready", |text| {
                text.contains("readyok")
            });
        }
        let (mut random, mut moves, mut replies) =
            (Random::new(seed), Vec::<String>::new(), Vec::<String>::new());
        while !referee.ended {
            let screen = referee.reply.split_once('\n').map_or("", |(_echo, screen)| screen);
            if *log.seen.entry(screen.into()).or_insert(seed) != seed
                && moves.len() == plies
                && plies > 0
            {
                return None;
            }
            let (side, board) = (
                side_to_move(&referee),
                pieces(&referee, if program == "minichess" { 5 } else { 8 }),
            );
            let is_opening = moves.len() < plies;
            let (opens, colour) = (is_opening && (!plain || side == 0), ["black", "white"][side]);
            // A game that ends in its opening was not the engine's.
            let result = |points| (!is_opening).then_some(points);
            let started = Instant::now();
            let step = match &self.rival {
                _ if opens && plain => random.pick(
                    log.sound
                        .entry(moves.clone())
                        .or_insert_with(|| sound_moves(program, &mut judge)),
                ),
                _ if opens => random.pick(&sound_moves(program, &mut judge)),
                _ if side == our_side => hint(&mut referee).0,
                Rival::Engine(_) => hint(&mut rival).0,
                // The minichess listing can be left with no move, and then it has lost.
                Rival::Plain if replies.is_empty() => {
                    return result(f64::from(rival.reply.contains("You win")));
                }
                Rival::Plain => replies.remove(0),
                Rival::Uci(_, time) => {
                    let request =
                        format!("position startpos moves {}\ngo movetime {time}", moves.join(" "));
                    let reply = rival
                        .ask(&request, |text| text.contains("bestmove") && text.ends_with('\n'));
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
                log.clocks[usize::from(side != our_side)].push(started.elapsed().as_secs_f64());
            }
            if !referee.enter(&step) {
                // The minichess listing knows no check, and plays on when it is lost. Its king
                // would be taken.
                assert!(
                    plain && referee.reply.contains("in check"),
                    "{step} after {moves:?}: {}",
                    referee.reply
                );
                return result(1.0);
            }
            let pawns = |board: &[(Square, char)]| {
                board.iter().filter(|(_, c)| *c == ['P', 'p'][side]).count()
            };
            if plain
                && program == "minichess"
                && !referee.ended
                && pawns(&pieces(&referee, 5)) < pawns(&board)
            {
                return result(by_material(&referee));
            }
            if is_opening && !judge.ended {
                judge.enter(&step);
            }
            match self.rival {
                Rival::Engine(_) => assert!(rival.enter(&step)),
                Rival::Plain if side == 0 && !referee.ended => {
                    assert!(rival.enter(&step), "{step} after {moves:?}: {}", rival.reply);
                    let said = rival.reply.lines().filter_map(|line| {
                        line.strip_prefix("I play ").or(line.strip_prefix("I sow pit "))
                    });
                    replies.extend(said.map(|step| step.trim_end_matches('.').to_string()));
                }
                Rival::Gtp(_) if opens || side == our_side => {
                    assert!(
                        rival
                            .ask(&format!("play {colour} {step}"), |text| text.ends_with("\n\n"))
                            .starts_with('=')
                    )
                }
                _ => {}
            }
            moves.push(step);
        }
        let verdict = referee.reply.lines().last().unwrap();
        let winner = [
            ["White wins", "Lower row wins", "O wins"],
            ["Black wins", "Upper row wins", "# wins"],
        ]
        .iter()
        .position(|words| words.iter().any(|w| verdict.contains(w)));
        assert!(winner.is_some() || verdict.starts_with("Draw"), "{verdict}");
        (moves.len() > plies).then(|| winner.map_or(0.5, |side| f64::from(side == our_side)))
    }

    /// Prints the score with its 95% margin, two standard errors of the games' points. Each opening
    /// is played from both sides, except against a plain program.
    pub fn play(&self, rival_name: &str) {
        let sides = if matches!(self.rival, Rival::Plain) { 0..1 } else { 0..2 };
        let (mut points, mut log, mut repeats) = (Vec::new(), Log::default(), 0);
        for seed in 0.. {
            // Where sound openings are few, they grow longer until a new one is found. They start
            // again after 14 plies, or a short game would always be over before its opening was.
            let opening = Opening { seed, plies: 6 + 2 * (repeats / 3 % 5) };
            let round: Vec<f64> =
                sides.clone().map_while(|side| self.game(opening, side, &mut log)).collect();
            repeats = if round.is_empty() { repeats + 1 } else { 0 };
            points.extend(round);
            common::progress(format!(
                "{} games, {} points",
                points.len(),
                points.iter().sum::<f64>()
            ));
            if points.len() as u64 >= self.games {
                break;
            } else if repeats == 60 {
                say!("The sound openings have run out.");
                break;
            }
        }
        let (games, engine) = (points.len() as f64, &self.engine);
        let mean = points.iter().sum::<f64>() / games;
        let margin = 200.0
            * (points.iter().map(|point| (point - mean).powi(2)).sum::<f64>() / games / games)
                .sqrt();
        let ([won, drawn, lost], percent) = (
            [1.0, 0.5, 0.0].map(|value| points.iter().filter(|&&point| point == value).count()),
            100.0 * mean,
        );
        say!("{engine} against {rival_name}: +{won} ={drawn} -{lost}, {percent:.1}% ± {margin:.1}");
        let [ours, theirs] =
            log.clocks.map(|times| 1000.0 * times.iter().sum::<f64>() / times.len() as f64);
        match self.rival {
            Rival::Plain => say!("    mean time a move: {ours:.0} ms"),
            _ => say!("    mean time a move: {ours:.0} ms against {theirs:.0} ms"),
        }
    }
}
