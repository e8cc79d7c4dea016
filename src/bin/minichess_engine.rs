//! Gardner's 5x5 chess in full, with a search that stands up to a real chess engine.
//!
//! The sequel to `minichess`.
//! The variant: check, mate, stalemate, promotion, repetition and the 50-move rule, but no double
//! step or castling.
//! The idea: the listing's alpha-beta, made to spend its positions where they matter. It remembers
//! what it has seen, tries the best move first, and looks less deeply at moves that are unlikely.
//!
//! Glossary:
//! - half-move: one side's move. Depth is the half-moves still to search, and ply those already
//!   made since the root, which is the position on the board.
//! - node: a position that the search visits. A leaf is a node with no depth left.
//! - score: what a position is worth to the side to move, in hundredths of a pawn.
//! - evaluation: a guess at the score, made without a search.
//! - window: the scores between alpha and beta, the only ones that can still change the choice.
//! - cut-off: leaving a node early, since a move has reached beta and the opponent will avoid it.
//! - principal variation: the line in which both sides play their best moves.
//! - quiet move: one that neither captures nor promotes.
//! - pruning, reduction, extension: searching a move not at all, less deeply, or more deeply.
//! - key: a position's hash. The hash move is the best move that was stored under that key.
//! - bitboard: a set of squares kept as the bits of one number.
//! - FEN: the usual way to write a chess position on one line.
//!
//! This file plays the game. The modules, in an order to read them:
//! - the rules: `bitboards`, `board`, `moves`, `ending`;
//! - the choice of a move: `evaluation`, `scores`, `search`, `ordering`, `table`, `limits`;
//! - text: `notation`, `positions`, `uci`.

#[path = "minichess_engine/bitboards.rs"]
mod bitboards;
#[path = "minichess_engine/board.rs"]
mod board;
#[path = "minichess_engine/ending.rs"]
mod ending;
#[path = "minichess_engine/evaluation.rs"]
mod evaluation;
#[path = "minichess_engine/limits.rs"]
mod limits;
#[path = "minichess_engine/moves.rs"]
mod moves;
#[path = "minichess_engine/notation.rs"]
mod notation;
#[path = "minichess_engine/ordering.rs"]
mod ordering;
#[path = "minichess_engine/positions.rs"]
mod positions;
#[path = "minichess_engine/scores.rs"]
mod scores;
#[path = "minichess_engine/search.rs"]
mod search;
#[path = "minichess_engine/table.rs"]
mod table;
#[path = "minichess_engine/uci.rs"]
mod uci;

use board::{Position, Side};
use common::{Answer, Flags, Help, Turn, ask_turn, at_terminal, bad_flag, explain, fail};
use common::{input_lines, say, say_commands, spaced, start, tip, tr, warn};
use ending::{Ending, ending_of};
use limits::{Limits, MAX_DEPTH, MAX_LEVEL, MAX_NODES, MAX_TIME};
use moves::Move;
use notation::{START, parse_diagram, parse_fen, print_board, read_move};
use notation::{warn_of_missing_side, with_dash};
use positions::{Positions, only_position};
use search::{Engine, Iteration, Verdict};
use std::{cell::RefCell, time::Duration};
use uci::Strength;

const DEFAULT_LEVEL: usize = 8;
const MAX_PERFT_DEPTH: u32 = 20;
const MAX_PERFT_COUNT: u64 = 1_000_000_000;

// A game.

/// The positions from the first to the present one. The rule of repetition needs them all.
type Game = Vec<Position>;

enum Entry {
    Move(Move),
    /// The first word of a graphical board that has started the program without `--uci`.
    Uci,
}

/// `computer` is the side that the engine plays, if any.
fn play(first: Position, computer: Option<Side>, strength: Strength) {
    let limits = strength.limits;
    say!(
        "Gardner's chess. White has the capitals; a move looks like b2b3, or a4a5q to\npromote.",
        "Шахматы Гарднера. Белые фигуры обозначены заглавными буквами.\n\
         Ход записывается так: b2b3, а с превращением пешки — a4a5q."
    );
    say_commands();
    let mut engine = Engine::new(limits);
    let mut game = vec![first];
    let mut history = Vec::new();
    loop {
        let position = game[game.len() - 1];
        print_board(&position);
        say!();
        if let Some(ending) = ending_of(&game) {
            return announce(ending, computer);
        }
        if position.in_check(position.mover) {
            say!("Check!", "Шах!");
        }
        if computer == Some(position.mover) {
            let step = computer_move(&mut engine, &game, limits);
            game.push(position.play(step));
        } else {
            match player_move(&mut engine, &game, &mut history, limits) {
                Turn::Play(Entry::Move(step)) => game.push(position.play(step)),
                Turn::Play(Entry::Uci) => {
                    uci::introduce();
                    return uci::run(strength);
                }
                Turn::Back(earlier) => game = earlier,
            }
        }
    }
}

fn computer_move(engine: &mut Engine, game: &Game, limits: Limits) -> Move {
    let verdict = engine.think(game, limits, explain_iteration);
    let step = verdict.best.expect("a game that has not ended has a move");
    let name = with_dash(step);
    say!("I play {name}.\n", "Мой ход: {name}.\n");
    step
}

/// The engine is here to give hints, and `history` holds the games that `undo` can go back to.
fn player_move(
    engine: &mut Engine,
    game: &Game,
    history: &mut Vec<Game>,
    limits: Limits,
) -> Turn<Entry, Game> {
    let position = game[game.len() - 1];
    let prompt = match position.mover {
        Side::White => tr!("White's move:", "Ход белых:"),
        Side::Black => tr!("Black's move:", "Ход чёрных:"),
    };
    let example = position.legal_moves()[0];
    // `ask_turn` takes a hint that changes nothing, but a search writes to the engine's tables.
    let engine = RefCell::new(engine);
    let hint = || {
        let verdict = engine.borrow_mut().think(game, limits, explain_iteration);
        let name = best_move_name(verdict);
        let score = verdict.score;
        tr!("Hint: {name} (score {score:+})", "Подсказка: {name} (оценка {score:+})")
    };
    let is_first_move = history.is_empty();
    let read = |answer: &mut Answer| {
        if is_first_move && answer.peek()? == "uci" {
            answer.word()?;
            return Ok(Entry::Uci);
        }
        read_move(&position, answer).map(Entry::Move)
    };
    ask_turn((history, game), prompt, example, hint, read)
}

fn announce(ending: Ending, computer: Option<Side>) {
    let rule = match ending {
        Ending::Mate { winner } => return announce_mate(winner, computer),
        Ending::Stalemate => tr!("stalemate", "пат"),
        Ending::InsufficientMaterial => tr!("neither side can mate", "мат поставить нечем"),
        Ending::ThreefoldRepetition => {
            tr!("the position has come up three times", "позиция повторилась трижды")
        }
        Ending::FiftyMoves => {
            tr!("50 moves with no capture and no pawn moved", "50 ходов без взятий и ходов пешками")
        }
    };
    say!("Draw: {rule}.", "Ничья: {rule}.");
}

fn announce_mate(winner: Side, computer: Option<Side>) {
    match computer {
        Some(side) if side == winner => say!("Mate. I win!", "Мат. Я выиграл!"),
        Some(_) => say!("Mate. You win!", "Мат. Вы выиграли!"),
        None if winner == Side::White => say!("Mate. White wins!", "Мат. Белые выиграли!"),
        None => say!("Mate. Black wins!", "Мат. Чёрные выиграли!"),
    }
}

fn explain_iteration(iteration: &Iteration) {
    let Iteration { depth, score, nodes, line } = iteration;
    let line = spaced(line);
    explain!(
        "depth {depth}: score {score:+}, positions {nodes}, line {line}",
        "глубина {depth}: оценка {score:+}, позиций {nodes}, вариант {line}"
    );
}

fn best_move_name(verdict: Verdict) -> String {
    match verdict.best {
        Some(step) => step.to_string(),
        None => "-".to_string(),
    }
}

// Analysis.

/// Answers each position at once. A bad one gets a message, and the next is read all the same.
fn analyse(limits: Limits) {
    let mut faults = 0_u64;
    for (line, written) in Positions::new(input_lines(), at_terminal()) {
        let place = tr!("Line {line}", "Строка {line}");
        if let Ok(fen) = &written {
            warn_of_missing_side(fen, &place);
        }
        match written.and_then(|fen| parse_fen(&fen)) {
            Ok(position) => print_analysis(position, limits),
            Err(why) => {
                warn(format!("{place}: {why}"));
                faults += 1;
            }
        }
    }
    if faults > 0 {
        fail(tr!("Lines refused: {faults}", "Строк без ответа: {faults}"));
    }
}

/// Each position gets a new engine, so that its answer does not depend on those before it.
fn print_analysis(position: Position, limits: Limits) {
    let verdict = Engine::new(limits).think(&[position], limits, explain_iteration);
    say!("{} {} {} {}", best_move_name(verdict), verdict.score, verdict.depth, verdict.nodes);
}

fn print_perft(position: Position, last_depth: u32) {
    for depth in 1..=last_depth {
        let count = position.perft(depth);
        say!(
            "Move sequences at depth {depth}: {count}",
            "Цепочек ходов на глубине {depth}: {count}"
        );
        if count > MAX_PERFT_COUNT && depth < last_depth {
            fail(tr!(
                "--perft stops once a count passes a billion.",
                "Цепочек уже больше миллиарда, дальше --perft не считает."
            ));
        }
    }
}

// The flags.

/// `--depth` and `--time` take the place of the level.
fn chosen_limits(flags: &Flags) -> Limits {
    let level = flags.number("--level", 1..=MAX_LEVEL).unwrap_or(DEFAULT_LEVEL);
    let time = flags.number("--time", 1..=MAX_TIME).map(Duration::from_millis);
    let depth = flags.number("--depth", 1..=MAX_DEPTH);
    if depth.is_none() && time.is_none() {
        return Limits::of_level(level);
    }
    Limits { nodes: MAX_NODES, depth: depth.unwrap_or(MAX_DEPTH), time }
}

fn computer_side(flags: &Flags, first_mover: Side) -> Option<Side> {
    if flags.has("--two-players") {
        None
    } else if flags.has("--computer-first") {
        Some(first_mover)
    } else {
        Some(first_mover.other())
    }
}

/// Whether a flag says how strongly to play.
fn is_strength_chosen(flags: &Flags) -> bool {
    flags.has("--level") || flags.has("--depth") || flags.has("--time")
}

fn mention_levels(flags: &Flags) {
    if !is_strength_chosen(flags) && !flags.has("--two-players") {
        tip(tr!(
            "I play at level {DEFAULT_LEVEL} of {MAX_LEVEL}. For an easier game, \
             start me with --level 1 or 2.",
            "Я играю на уровне {DEFAULT_LEVEL} из {MAX_LEVEL}. Чтобы было полегче, \
             запустите с --level 1 или 2."
        ));
    }
}

fn warn_of_unused_flags(flags: &Flags) {
    let unused_with = |mode: &str, names: &[&str]| {
        flags.warn_unused(names, tr!("with {mode}", "вместе с {mode}"));
    };
    if flags.has("--perft") {
        return unused_with("--perft", &["--level", "--depth", "--time", "--explain", "--input"]);
    }
    if flags.has("--uci") {
        unused_with("--uci", &["--position", "--explain"]);
    } else if flags.has("--analyse") {
        unused_with("--analyse", &["--position"]);
    }
    if flags.has("--depth") {
        unused_with("--depth", &["--level"]);
    } else if flags.has("--time") {
        unused_with("--time", &["--level"]);
    }
}

fn first_position(flags: &Flags) -> Result<Position, String> {
    let fen = only_position(flags.text("--position").unwrap_or(START))?;
    warn_of_missing_side(&fen, "--position");
    if flags.has("--perft") { parse_diagram(&fen) } else { parse_fen(&fen) }
}

fn main() {
    let flags = start(HELP);
    flags.at_most_one(&["--two-players", "--computer-first", "--perft", "--analyse", "--uci"]);
    let limits = chosen_limits(&flags);
    let strength = Strength { limits, is_chosen: is_strength_chosen(&flags) };
    let position =
        first_position(&flags).unwrap_or_else(|why| bad_flag(format!("--position: {why}")));
    let perft_depth = flags.number("--perft", 1..=MAX_PERFT_DEPTH);
    warn_of_unused_flags(&flags);
    if let Some(depth) = perft_depth {
        print_perft(position, depth);
    } else if flags.has("--uci") {
        uci::run(strength);
    } else if flags.has("--analyse") {
        analyse(limits);
    } else {
        mention_levels(&flags);
        play(position, computer_side(&flags, position.mover), strength);
    }
}

#[cfg(test)]
#[path = "../../tests/unit/minichess_engine.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
Gardner's chess on 5x5. White has the capitals: K king, Q queen, R rook, B
bishop, N knight, P pawn. The rules are those of chess, with no double step or
castling. A pawn promotes to a queen unless r, b or n follows its move. Scores
are in hundredths of a pawn; mate in n half-moves is 30000 - n.

Example move: b2b3, or a4a5r
Commands: help, hint, undo, restart, quit

Flags:
  --level N         strength, 1-10 (default 8)
  --depth N         search this deep instead, 1-60
  --time MS         search this many milliseconds instead, 1-600000
  --computer-first  I start
  --two-players     two people play each other
  --position TEXT   start from a FEN such as 4k/5/5/5/R3K w - - 0 1
  --analyse         read positions or printed boards; say MOVE SCORE DEPTH NODES
  --perft N         count the sequences of up to N moves, 1-20
  --uci             speak UCI, as variant gardner
  --explain         each iteration's depth, score and best line",
    ru: "\
Шахматы Гарднера на доске 5x5. Белые фигуры обозначены заглавными буквами:
K — король, Q — ферзь, R — ладья, B — слон, N — конь, P — пешка. Правила
шахматные, но нет рокировки и пешка не ходит на две клетки. Пешка превращается
в ферзя, если не дописать к ходу r, b или n. Оценка даётся в сотых долях пешки;
мат через n полуходов — это 30000 - n.

Пример хода: b2b3 или a4a5r
Команды: помощь, подсказка, назад, заново, выход

Флаги:
  --level N         сила игры, 1-10 (по умолчанию 8)
  --depth N         вместо уровня: глубина перебора, 1-60
  --time МС         вместо уровня: время на ход в миллисекундах, 1-600000
  --computer-first  начинаю я
  --two-players     играют два человека
  --position ТЕКСТ  начать с позиции FEN, например 4k/5/5/5/R3K w - - 0 1
  --analyse         читать позиции или доски; отвечать: ХОД ОЦЕНКА ГЛУБИНА УЗЛЫ
  --perft N         сосчитать цепочки длиной до N ходов, 1-20
  --uci             работать по протоколу UCI (вариант gardner)
  --explain         показывать оценку и лучший вариант на каждой глубине",
};
