//! Russian draughts with a real search behind it.
//!
//! The sequel to `checkers`, whose rules, notation and board it keeps.
//! The idea: captures are compulsory, so a position with a capture due is never judged: the search
//! goes on until all is quiet. That alone lets a shallow search see long combinations.
//!
//! | Word | Meaning |
//! |---|---|
//! | man, king | a piece before and after it reaches the last rank |
//! | bitboard | a set of squares kept as the bits of one number |
//! | ply | a move by one side; also how many plies a node is from the root |
//! | node, root, leaf | a position in the search; the first one; one judged without its moves |
//! | depth | how many more plies are to be searched |
//! | score | what a position is worth to the side to move, in hundredths of a man |
//! | quiet | a move that captures nothing, or a position with no capture due |
//! | window | the scores that still matter: those above alpha and below beta |
//! | cut-off | leaving a node's other moves untried, since one has reached beta |
//! | principal variation | the line that follows if both sides play their best moves |
//! | key | a 64-bit hash that stands for a position |
//! | transposition | the same position, reached by another order of moves |
//! | hash move | the move that was best when a position was last searched |
//! | tablebase | the exact score of every position of an ending |
//! | FEN | a position as one line of text, such as `W:Wa1,Kc3:Bh8` |
//!
//! This file talks to the player. The modules are in `checkers_engine/`, and read best in this
//! order:
//!
//! | For | Read |
//! |---|---|
//! | the rules, on bitboards | `board`, `moves`, `draws` |
//! | judging a position | `evaluation` |
//! | negamax, quiescence search, late move reduction and the rest | `search` |
//! | what the search relies on | `table`, `ordering`, `limits` |
//! | retrograde analysis | `endgame` |
//! | checking a win against the draw rules | `proof` |
//! | moves and positions as text | `notation`, `fen`, `diagram` |

#[path = "checkers_engine/board.rs"]
mod board;
#[path = "checkers_engine/diagram.rs"]
mod diagram;
#[path = "checkers_engine/draws.rs"]
mod draws;
#[path = "checkers_engine/endgame.rs"]
mod endgame;
#[path = "checkers_engine/evaluation.rs"]
mod evaluation;
#[path = "checkers_engine/fen.rs"]
mod fen;
#[path = "checkers_engine/limits.rs"]
mod limits;
#[path = "checkers_engine/moves.rs"]
mod moves;
#[path = "checkers_engine/notation.rs"]
mod notation;
#[path = "checkers_engine/ordering.rs"]
mod ordering;
#[path = "checkers_engine/proof.rs"]
mod proof;
#[path = "checkers_engine/search.rs"]
mod search;
#[path = "checkers_engine/table.rs"]
mod table;

use board::{Position, SIZE, Side};
use common::{Answer, Flags, Help, Square, Turn, ask_turn, bad_flag, fail, input_lines};
use common::{parse_squares, say, say_commands, start, tip, tr, warn, without_comment, words};
use diagram::{is_row, print_board, read_board};
use draws::find_draw;
use endgame::Tablebase;
use fen::{START, parse_fen};
use limits::{DEFAULT_LEVEL, Limits};
use moves::{Move, legal_moves, perft};
use notation::{JOINERS, are_joined, bare_move, find_move, moves_beginning};
use notation::{parse_path, without_number};
use search::{Analysis, Engine};
use std::cell::RefCell;

/// The results that may end a game pasted into play.
const RESULTS: [&str; 8] = ["*", "1-0", "0-1", "2-0", "0-2", "1-1", "1/2-1/2", "½-½"];
/// The depth after a greater count would take too long.
const MAX_PERFT_COUNT: u64 = 1_000_000_000;
/// An only move needs no thought, beyond a score for the hint.
const ONLY_MOVE_DEPTH: i32 = 6;

/// Every position so far, the present one last.
type Game = Vec<Position>;

#[derive(Clone, Copy, PartialEq)]
enum Players {
    TwoPeople,
    ComputerPlays(Side),
}

impl Players {
    fn is_computer(self, side: Side) -> bool {
        self == Players::ComputerPlays(side)
    }
}

// The computer's move.

/// The engine and the tablebase keep what they have learnt from one move to the next.
struct Computer {
    engine: Engine,
    tablebase: Tablebase,
    max_depth: i32,
}

impl Computer {
    fn new(limits: Limits) -> Computer {
        Computer {
            engine: Engine::new(limits),
            tablebase: Tablebase::default(),
            max_depth: limits.depth,
        }
    }

    fn think(&mut self, game: &Game) -> Analysis {
        let is_forced = legal_moves(&game[game.len() - 1]).len() == 1;
        let depth = if is_forced { self.max_depth.min(ONLY_MOVE_DEPTH) } else { self.max_depth };
        self.engine.think(game, depth, &mut self.tablebase)
    }

    fn hint(&mut self, game: &Game) -> String {
        let analysis = self.think(game);
        let name = move_name(&analysis);
        let score = analysis.score;
        tr!("Hint: {name} (score {score:+})", "Подсказка: {name} (оценка {score:+})")
    }
}

fn move_name(analysis: &Analysis) -> String {
    match analysis.best {
        Some(step) => step.to_string(),
        None => "-".to_string(),
    }
}

// The player's move.

enum Entry {
    Move(Move),
    /// The `1-0` or `*` at the end of a pasted game.
    Result,
}

/// The length of the move that begins a line: one word, or several as in `c3 - d4`.
fn move_length(line: &str) -> usize {
    let mut length = 0;
    let mut previous = None;
    for word in words(line) {
        if previous.is_some_and(|previous| !are_joined(previous, word)) {
            break;
        }
        let gap = line[length..].find(word).unwrap_or(0);
        length += gap + word.len();
        previous = Some(word);
    }
    length
}

fn read_entry(position: &Position, answer: &mut Answer) -> Result<Entry, String> {
    // Pass over move numbers.
    while without_number(&answer.peek()?).is_empty() {
        answer.word()?;
    }
    let typed = answer.take(move_length);
    let text: String = words(&typed).collect();
    if RESULTS.contains(&text.replace(JOINERS, "-").as_str()) {
        return Ok(Entry::Result);
    }
    let bare = bare_move(&text);
    // Without a digit it is no move, and is refused as it was typed: the x of `exit` joins nothing.
    let mut path = if bare.contains(|c: char| c.is_ascii_digit()) {
        parse_path(position, bare)?
    } else {
        parse_squares(&text, SIZE, SIZE)?
    };
    if path.len() == 1 {
        read_more_squares(position, answer, &mut path)?;
    }
    find_move(position, &path).map(Entry::Move)
}

/// A move such as `c3 e5 g7` takes as many single squares as are needed to name it.
fn read_more_squares(
    position: &Position,
    answer: &mut Answer,
    path: &mut Vec<Square>,
) -> Result<(), String> {
    while is_unfinished(position, path) {
        let next = parse_path(position, &answer.peek()?);
        let is_another_move = next.as_ref().is_ok_and(|squares| squares.len() > 1);
        if is_another_move {
            break;
        }
        // The word is used up even if it is unreadable, so that a script stays in step.
        answer.word()?;
        path.extend(next?);
    }
    Ok(())
}

fn is_unfinished(position: &Position, path: &[Square]) -> bool {
    if path.len() == 1 {
        return true;
    }
    find_move(position, path).is_err() && !moves_beginning(position, path).is_empty()
}

/// Asks until the player moves or goes back.
fn ask_player(game: &Game, history: &mut Vec<Game>, computer: &mut Computer) -> Turn<Move, Game> {
    let position = game[game.len() - 1];
    let example = legal_moves(&position)[0];
    let prompt = match position.to_move {
        Side::White => tr!("White's move (such as {example}):", "Ход белых (например, {example}):"),
        Side::Black => {
            tr!("Black's move (such as {example}):", "Ход чёрных (например, {example}):")
        }
    };
    // `ask_turn` takes a hint that changes nothing, but thinking changes the engine's tables.
    let computer = RefCell::new(computer);
    let hint = || computer.borrow_mut().hint(game);
    let read = |answer: &mut Answer| read_entry(&position, answer);
    loop {
        match ask_turn((history, game), &prompt, example, hint, read) {
            Turn::Play(Entry::Move(step)) => return Turn::Play(step),
            Turn::Play(Entry::Result) => {
                // A result is no move, so it leaves nothing to undo.
                history.pop();
            }
            Turn::Back(earlier) => return Turn::Back(earlier),
        }
    }
}

// The game.

fn say_winner(winner: Side, players: Players) {
    if players.is_computer(winner) {
        say!("You have no move. I win!", "Вам нечем ходить. Я выиграл!");
    } else if players.is_computer(winner.opponent()) {
        say!("I have no move. You win!", "Мне нечем ходить. Вы выиграли!");
    } else if winner == Side::White {
        say!("Black has no move. White wins!", "Чёрным нечем ходить. Белые выиграли!");
    } else {
        say!("White has no move. Black wins!", "Белым нечем ходить. Чёрные выиграли!");
    }
}

fn play(start: Position, players: Players, limits: Limits) {
    say!(
        "Russian draughts. w and b are men, W and B kings.",
        "Русские шашки. w и b — белые и чёрные простые, W и B — дамки."
    );
    say_commands();
    let mut computer = Computer::new(limits);
    let mut game = vec![start];
    let mut history = Vec::new();
    loop {
        let position = game[game.len() - 1];
        print_board(&position);
        let moves = legal_moves(&position);
        if moves.is_empty() {
            say_winner(position.to_move.opponent(), players);
            return;
        }
        if let Some(rule) = find_draw(&game) {
            say!("Draw: {rule}.", "Ничья: {rule}.");
            return;
        }
        if players.is_computer(position.to_move) {
            let step = computer.think(&game).best.unwrap_or(moves[0]);
            say!("I play {step}.", "Мой ход: {step}.");
            game.push(step.result);
        } else {
            match ask_player(&game, &mut history, &mut computer) {
                Turn::Play(step) => game.push(step.result),
                Turn::Back(earlier) => game = earlier,
            }
        }
    }
}

// Analysis.

/// Prints `MOVE SCORE DEPTH NODES`. Each position gets a fresh engine, so that what one search has
/// learnt does not sway the next; only the tablebase is handed on.
fn print_analysis(position: Position, limits: Limits, tablebase: &mut Tablebase) {
    let analysis = Engine::new(limits).think(&[position], limits.depth, tablebase);
    let Analysis { score, depth, nodes, .. } = analysis;
    say!("{} {score} {depth} {nodes}", move_name(&analysis));
}

/// Answers each position at once. A bad one gets a message, and the next is read all the same.
fn analyse(limits: Limits) {
    let mut faults = 0_u64;
    let mut tablebase = Tablebase::default();
    let lines = input_lines().map(|(line, text)| (line, text.and_then(without_comment)));
    let mut lines = lines.peekable();
    while let Some((line, text)) = lines.next() {
        let position = match text {
            Ok(text) if text.trim().is_empty() => continue,
            Ok(text) if is_row(&text) => read_board(line, text, &mut lines),
            Ok(text) => parse_fen(&text),
            Err(why) => Err(why),
        };
        match position {
            Ok(position) => print_analysis(position, limits, &mut tablebase),
            Err(why) => {
                warn(tr!("Line {line}: {why}", "Строка {line}: {why}"));
                faults += 1;
            }
        }
    }
    if faults > 0 {
        fail(tr!("Lines refused: {faults}", "Строк без ответа: {faults}"));
    }
}

fn print_perft(position: &Position, max_depth: u32) {
    for depth in 1..=max_depth {
        let count = perft(position, depth);
        say!(
            "Move sequences at depth {depth}: {count}",
            "Цепочек ходов на глубине {depth}: {count}"
        );
        if count > MAX_PERFT_COUNT && depth < max_depth {
            fail(tr!(
                "--perft stops once a count passes a billion.",
                "Цепочек уже больше миллиарда, дальше --perft не считает."
            ));
        }
    }
}

// The flags.

fn read_position(flags: &Flags) -> Position {
    let fen = flags.text("--position").unwrap_or(START);
    parse_fen(fen).unwrap_or_else(|why| bad_flag(format!("--position: {why}")))
}

fn read_players(flags: &Flags, first: Side) -> Players {
    if flags.has("--two-players") {
        Players::TwoPeople
    } else if flags.has("--computer-first") {
        Players::ComputerPlays(first)
    } else {
        Players::ComputerPlays(first.opponent())
    }
}

fn main() {
    let flags = start(HELP);
    flags.at_most_one(&["--two-players", "--computer-first", "--perft", "--analyse"]);
    let limits = Limits::from_flags(&flags);
    let position = read_position(&flags);
    if let Some(depth) = flags.number("--perft", 1..=20) {
        let unused = ["--level", "--depth", "--time", "--explain", "--input"];
        flags.warn_unused(&unused, tr!("with --perft", "вместе с --perft"));
        print_perft(&position, depth);
        return;
    }
    let limit_flag = ["--depth", "--time"].into_iter().find(|name| flags.has(name));
    if let Some(name) = limit_flag {
        flags.warn_unused(&["--level"], tr!("with {name}", "вместе с {name}"));
    }
    if flags.has("--analyse") {
        flags.warn_unused(&["--position"], tr!("with --analyse", "вместе с --analyse"));
        analyse(limits);
        return;
    }
    let players = read_players(&flags, position.to_move);
    if players != Players::TwoPeople && limit_flag.is_none() && !flags.has("--level") {
        tip(tr!(
            "I play at level {} of 10. For an easier game, start me with --level 1 or 2.",
            "Я играю на уровне {} из 10. Чтобы было полегче, запустите с --level 1 или 2.",
            DEFAULT_LEVEL
        ));
    }
    play(position, players, limits);
}

#[cfg(test)]
#[path = "../../tests/unit/checkers_engine.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
Russian draughts, by the rules of the program checkers, draws included. Men
(w, b) step diagonally forward and capture both ways; kings (W, B) fly. You must
capture if you can, and to the end. A side with no move loses. Scores are in
hundredths of a man; a win in n half-moves is 30000 - n.

Example move: c3-d4 or cd4; a capture: c3:e5:g7
Commands: help, hint, undo, restart, quit

Flags:
  --level N         strength, 1-10 (default 8)
  --depth N         search this deep instead, 1-60
  --time MS         search this many milliseconds instead, 1-600000
  --computer-first  I start
  --two-players     two people play each other
  --position FEN    start from a position such as W:Wa1,Kc3:Bh8
  --analyse         read FENs or printed boards; answer MOVE SCORE DEPTH NODES
  --perft N         count the sequences of up to N moves, 1-20
  --explain         each iteration's depth, score and best line",
    ru: "\
Русские шашки по правилам программы checkers. Простые (w, b) ходят по диагонали
вперёд, а бьют и вперёд, и назад; дамки (W, B) ходят на любое число полей. Бить
обязательно и до конца. Кому нечем ходить, тот проиграл. Оценка даётся в сотых
долях шашки; победа через n полуходов — это 30000 - n.

Пример хода: c3-d4 или cd4; взятие: c3:e5:g7
Команды: помощь, подсказка, назад, заново, выход

Флаги:
  --level N         сила игры, 1-10 (по умолчанию 8)
  --depth N         вместо уровня: глубина перебора, 1-60
  --time МС         вместо уровня: время на ход в миллисекундах, 1-600000
  --computer-first  начинаю я
  --two-players     играют два человека
  --position FEN    начать с позиции вида W:Wa1,Kc3:Bh8
  --analyse         читать позиции или доски; отвечать: ХОД ОЦЕНКА ГЛУБИНА УЗЛЫ
  --perft N         сосчитать цепочки длиной до N ходов, 1-20
  --explain         показывать оценку и лучший вариант на каждой глубине",
};
