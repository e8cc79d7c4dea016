//! The Universal Chess Interface (UCI), through which a graphical board or a match runner plays.
//!
//! One thread reads the commands and another searches, so a command is heard at any moment.
//! Searches wait their turn in a queue, and every `go` gets one `bestmove`.

use super::bitboards::SIZE;
use super::board::{Position, Side};
use super::limits::{Limits, MAX_DEPTH, MAX_NODES, MAX_TIME};
use super::moves::Move;
use super::notation::{START, parse_fen, warn_of_missing_side};
use super::scores::{MATE, MATING};
use super::search::{Engine, Iteration};
use common::{input_lines, parse_squares, quote, say, spaced, tr, warn, words};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::{thread, time::Duration};

const COMMANDS: &str =
    "uci debug isready setoption register ucinewgame position go stop ponderhit quit";
const GO_WORDS: &str =
    "searchmoves ponder wtime btime winc binc movestogo depth nodes mate movetime infinite";
/// With this many searches in the queue, reading waits for the first of them.
const MAX_QUEUE: usize = 10_000;
/// However much is on the clock, a move takes no more milliseconds than this.
const MAX_SHARE: u64 = 5_000;
/// The moves that the clock must last for, when `go` does not say.
const MOVES_TO_GO: u64 = 25;

/// How strongly to play when `go` does not say.
#[derive(Clone, Copy)]
pub struct Strength {
    pub limits: Limits,
    /// A flag has set the limits, so they hold in a game with a clock too.
    pub is_chosen: bool,
}

/// Obeys commands up to `quit` or the end of the input.
pub fn run(strength: Strength) {
    let (jobs, queue) = mpsc::sync_channel(MAX_QUEUE);
    let searcher = thread::spawn(|| work(queue));
    let game = read_game(&["startpos"]).ok();
    let mut session = Session { strength, game, jobs, stop: Arc::default(), open: None };
    for (_, line) in input_lines() {
        let text = line.unwrap_or_else(|why| {
            // The line may have been a new position, so the old one can no longer be trusted.
            session.game = None;
            warn(why);
            String::new()
        });
        // The protocol says to skip unknown words, and to try the rest of the line.
        let command: Vec<&str> = words(&text).skip_while(|word| !is_in(COMMANDS, word)).collect();
        session.obey(&command);
        if command.first() == Some(&"quit") {
            break;
        }
    }
    session.close();
    // The queue ends with the session, and the searcher after the last job in it.
    drop(session);
    searcher.join().unwrap();
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

// The thread that reads.

struct Session {
    strength: Strength,
    /// The positions so far, or `None` when the latest `position` was refused.
    game: Option<Vec<Position>>,
    jobs: SyncSender<Job>,
    /// Ends all the searches that were asked for since the last `stop`.
    stop: Arc<AtomicBool>,
    open: Option<OpenSearch>,
}

/// A `go infinite` or `go ponder`, which must keep its move to itself until it is told.
struct OpenSearch {
    /// An infinite search has a flag of its own, since it is ended while the others run on.
    infinite_stop: Option<Arc<AtomicBool>>,
    release: Sender<()>,
}

impl Session {
    fn obey(&mut self, command: &[&str]) {
        match command {
            ["uci", ..] => introduce(),
            ["isready", ..] => say!("readyok"),
            ["setoption", rest @ ..] => set_option(rest),
            ["ucinewgame", ..] => {
                self.close();
                self.jobs.send(Job::Forget).unwrap();
            }
            ["position", rest @ ..] => {
                self.close();
                self.set_position(rest);
            }
            ["go", rest @ ..] => {
                self.close();
                self.go(rest);
            }
            ["ponderhit", ..] if !self.is_infinite() => self.close(),
            ["stop" | "quit", ..] => {
                self.close();
                self.stop.store(true, Relaxed);
                self.stop = Arc::default();
            }
            _ => {}
        }
    }

    fn set_position(&mut self, words: &[&str]) {
        match read_game(words) {
            Ok(game) => self.game = Some(game),
            Err(why) => {
                say!("info string {why}");
                self.game = None;
            }
        }
    }

    fn go(&mut self, words: &[&str]) {
        let Some(game) = self.game.clone() else {
            say!("info string no position to search");
            return self.jobs.send(Job::NoMove).unwrap();
        };
        let position = game[game.len() - 1];
        let root_moves = search_moves(words, &position);
        if root_moves.as_ref().is_some_and(Vec::is_empty) {
            return self.jobs.send(Job::NoMove).unwrap();
        }
        let limits = limits(words, position.mover, self.strength);
        let mut search = Search { game, root_moves, limits, stop: self.stop.clone(), hold: None };
        if words.contains(&"infinite") || words.contains(&"ponder") {
            let (release, hold) = mpsc::channel();
            search.hold = Some(hold);
            let mut infinite_stop = None;
            if words.contains(&"infinite") {
                search.stop = Arc::default();
                infinite_stop = Some(search.stop.clone());
            }
            self.open = Some(OpenSearch { infinite_stop, release });
        }
        self.jobs.send(Job::Search(search)).unwrap();
    }

    fn is_infinite(&self) -> bool {
        self.open.as_ref().is_some_and(|open| open.infinite_stop.is_some())
    }

    /// Lets the open search answer, since the queue would wait behind it for ever.
    fn close(&mut self) {
        let Some(open) = self.open.take() else { return };
        if let Some(stop) = open.infinite_stop {
            stop.store(true, Relaxed);
        }
        open.release.send(()).unwrap();
    }
}

pub fn introduce() {
    say!("id name minichess_engine");
    say!("id author the classic-games authors");
    say!("option name UCI_Variant type combo default gardner var gardner");
    say!("uciok");
}

/// UCI itself cannot describe a board. The adapter uci2wb learns the size from this answer.
fn set_option(words: &[&str]) {
    match words.join(" ").to_lowercase().strip_prefix("name uci_variant value ") {
        Some("gardner") => say!(
            "info string variant gardner files 5 ranks 5 pocket 0 template fairy startpos {START}"
        ),
        Some(_) => say!("info string the only variant is gardner"),
        None => {}
    }
}

/// `startpos` or `fen ...`, then perhaps `moves ...`.
fn read_game(words: &[&str]) -> Result<Vec<Position>, String> {
    let mut parts = words.split(|&word| word == "moves");
    let is_move = |word: &&str| parse_squares(word, SIZE, SIZE).is_ok();
    let fen = match parts.next() {
        Some(["startpos", rest @ ..]) if !rest.iter().any(is_move) => START.to_string(),
        Some(["fen", fields @ ..]) => fields.join(" "),
        _ => {
            return Err(tr!(
                "Write position startpos or position fen FEN, then perhaps moves b2b3 ...",
                "Нужно position startpos или position fen FEN, а за ними — moves b2b3 ..."
            ));
        }
    };
    warn_of_missing_side(&fen, "position");
    let mut game = vec![parse_fen(&fen)?];
    for name in parts.flatten() {
        let position = game[game.len() - 1];
        let step = find_move(&position, name)?;
        game.push(position.play(step));
    }
    Ok(game)
}

/// The legal move of this name.
fn find_move(position: &Position, name: &str) -> Result<Move, String> {
    let mut moves = position.legal_moves().into_iter();
    let found = moves.find(|step| step.to_string().eq_ignore_ascii_case(name));
    found.ok_or_else(|| format!("illegal move {}", quote(name)))
}

/// The legal ones of the moves after `searchmoves`, or `None` if no move is named.
fn search_moves(words: &[&str], position: &Position) -> Option<Vec<Move>> {
    let rest = words.iter().skip_while(|&&word| word != "searchmoves").skip(1);
    let mut names = rest.take_while(|word| !is_in(GO_WORDS, word)).peekable();
    names.peek()?;
    let mut moves = Vec::new();
    for name in names {
        match find_move(position, name) {
            Ok(step) => moves.push(step),
            Err(why) => say!("info string {why}"),
        }
    }
    Some(moves)
}

/// The number after `name`, at least 1. It is read as a float so that none is too long.
fn number(words: &[&str], name: &str) -> Option<u64> {
    let pair = words.windows(2).find(|pair| pair[0] == name)?;
    let value: f64 = pair[1].parse().ok()?;
    Some((value as u64).max(1))
}

/// The milliseconds to spend on this move, if the side to move has a clock.
fn share_of_clock(words: &[&str], side: Side) -> Option<u64> {
    let is_white = side == Side::White;
    let left = number(words, if is_white { "wtime" } else { "btime" })?;
    let increment = number(words, if is_white { "winc" } else { "binc" }).unwrap_or(0);
    let moves = number(words, "movestogo").unwrap_or(MOVES_TO_GO).max(2);
    let share = left / moves + increment / 2;
    Some(share.min(left / 2).min(MAX_SHARE))
}

/// Whatever the words of a `go` are, only `infinite` lifts all the limits.
fn limits(words: &[&str], side: Side, strength: Strength) -> Limits {
    if words.contains(&"infinite") {
        return Limits::NONE;
    }
    let share = share_of_clock(words, side);
    let is_told = ["depth", "nodes", "movetime"].iter().any(|name| number(words, name).is_some());
    let mut limits = strength.limits;
    if is_told || (share.is_some() && !strength.is_chosen) {
        limits = Limits { nodes: MAX_NODES, ..Limits::NONE };
    }
    if let Some(nodes) = number(words, "nodes") {
        limits.nodes = nodes.min(MAX_NODES);
    }
    // A selective search may see a mate late, so it gets twice the half-moves that the mate takes.
    let mate_depth = number(words, "mate").map(|moves| moves.saturating_mul(4));
    if let Some(depth) = number(words, "depth").or(mate_depth) {
        limits.depth = limits.depth.min(depth.min(MAX_DEPTH as u64) as i32);
    }
    if let Some(milliseconds) = number(words, "movetime").or(share) {
        let time = Duration::from_millis(milliseconds.min(MAX_TIME));
        limits.time = Some(limits.time.map_or(time, |chosen| chosen.min(time)));
    }
    limits
}

// The thread that searches.

enum Job {
    Search(Search),
    /// A `go` with nothing to search.
    NoMove,
    /// A new game begins.
    Forget,
}

struct Search {
    game: Vec<Position>,
    root_moves: Option<Vec<Move>>,
    limits: Limits,
    stop: Arc<AtomicBool>,
    /// An open search answers only after a message here.
    hold: Option<Receiver<()>>,
}

fn work(queue: Receiver<Job>) {
    let mut engine = Engine::new(Limits::NONE);
    for job in queue {
        match job {
            Job::Search(search) => answer(search.run(&mut engine)),
            Job::NoMove => answer(None),
            Job::Forget => engine.table.clear(),
        }
    }
}

impl Search {
    fn run(self, engine: &mut Engine) -> Option<Move> {
        engine.meter.interrupted = self.stop;
        engine.root_moves = self.root_moves;
        let verdict = engine.think(&self.game, self.limits, report);
        if engine.root_moves.is_some() {
            // The best of a few moves is not the position's score, so no later search may use it.
            let root = self.game[self.game.len() - 1];
            engine.table.forget(root.key());
        }
        if let Some(hold) = self.hold {
            let _ = hold.recv();
        }
        verdict.best
    }
}

fn report(iteration: &Iteration) {
    let Iteration { depth, score, nodes, line } = iteration;
    let line = spaced(line);
    let score = if score.abs() > MATING {
        let half_moves = MATE - score.abs();
        format!("mate {}", score.signum() * (half_moves + 1) / 2)
    } else {
        format!("cp {score}")
    };
    say!("info depth {depth} score {score} nodes {nodes} pv {line}");
}

fn answer(best: Option<Move>) {
    match best {
        Some(step) => say!("bestmove {step}"),
        None => say!("bestmove 0000"),
    }
}

#[cfg(test)]
#[path = "../../../tests/unit/minichess_engine_uci.rs"]
mod tests;
