//! Russian draughts, with game files and a count of moves to check the rules by.
//!
//! A companion, after a course paper on the game, whose simple rule the computer follows.
//! The variant: men capture backwards too, kings fly, capturing is compulsory but any capture may
//! be chosen, and a man that reaches the last rank in mid-capture goes on as a king.
//! The idea: when a move is itself a path, finding the moves is already a recursive search.
//!
//! This file talks to the player. The modules are in `checkers/`, and read best in this order:
//!
//! | For | Read |
//! |---|---|
//! | the rules | `board`, `rules`, `draws`, `game` |
//! | the computer's move | `computer` |
//! | moves and positions as text | `notation`, `fen` |
//! | game files | `pdn`, `scanner`, `replay` |

#[path = "checkers/board.rs"]
mod board;
#[path = "checkers/computer.rs"]
mod computer;
#[path = "checkers/draws.rs"]
mod draws;
#[path = "checkers/fen.rs"]
mod fen;
#[path = "checkers/game.rs"]
mod game;
#[path = "checkers/notation.rs"]
mod notation;
#[path = "checkers/pdn.rs"]
mod pdn;
#[path = "checkers/replay.rs"]
mod replay;
#[path = "checkers/rules.rs"]
mod rules;
#[path = "checkers/scanner.rs"]
mod scanner;

use board::{Kind, Position, SIZE, Side, is_dark};
use common::{
    Answer, Flags, Help, Random, Square, Turn, ask_turn, bad_flag, fail, finish_saving, tip,
};
use common::{parse_squares, progress, save_file, say, say_commands, spaced, start, tr, words};
use computer::computer_move;
use fen::{START, parse_fen};
use game::{Game, Outcome};
use notation::{JOINERS, are_joined, bare_move, find_move, moves_beginning};
use notation::{parse_path, without_number};
use pdn::write_pdn;
use replay::replay_file;
use rules::{Move, legal_moves, perft};
use std::{fs::File, io::ErrorKind, path::Path};

/// The results that may end a game pasted into play.
const RESULTS: [&str; 8] = ["*", "1-0", "0-1", "2-0", "0-2", "1-1", "1/2-1/2", "½-½"];
/// The depth after a greater count would take too long.
const MAX_PERFT_COUNT: u64 = 1_000_000_000;
const FLAGS_FOR_PLAY: [&str; 4] = ["--computer-first", "--two-players", "--explain", "--input"];

#[derive(Clone, Copy, PartialEq)]
enum Players {
    TwoPeople,
    ComputerPlays(Side),
}

impl Players {
    fn is_computer(self, side: Side) -> bool {
        self == Players::ComputerPlays(side)
    }

    fn name_in_file(self, side: Side) -> &'static str {
        if self.is_computer(side) { "Computer" } else { "Player" }
    }
}

// The board.

fn sign(position: &Position, square: Square) -> char {
    let Some(piece) = position.piece_on(square) else {
        return if is_dark(square) { '.' } else { ' ' };
    };
    match (piece.side, piece.kind) {
        (Side::White, Kind::Man) => 'w',
        (Side::White, Kind::King) => 'W',
        (Side::Black, Kind::Man) => 'b',
        (Side::Black, Kind::King) => 'B',
    }
}

fn print_board(position: &Position) {
    say!();
    for y in (0..SIZE).rev() {
        let row = spaced((0..SIZE).map(|x| sign(position, Square { x, y })));
        say!("{} {}", y + 1, row.trim_end());
    }
    say!("  a b c d e f g h");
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
fn ask_player(game: &Game, history: &mut Vec<Game>) -> Turn<Move, Game> {
    let position = game.position();
    let moves = legal_moves(&position);
    let example = &moves[0];
    let prompt = match position.to_move {
        Side::White => tr!("White's move (such as {example}):", "Ход белых (например, {example}):"),
        Side::Black => {
            tr!("Black's move (such as {example}):", "Ход чёрных (например, {example}):")
        }
    };
    let hint = || tr!("Hint: the legal moves are {}", "Можно пойти так: {}", spaced(&moves));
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

fn say_outcome(outcome: Outcome, players: Players) {
    match outcome {
        Outcome::Draw(rule) => say!("Draw: {rule}.", "Ничья: {rule}."),
        Outcome::Win(side) if players.is_computer(side) => {
            say!("You have no move. I win!", "Вам нечем ходить. Я выиграл!")
        }
        Outcome::Win(side) if players.is_computer(side.opponent()) => {
            say!("I have no move. You win!", "Мне нечем ходить. Вы выиграли!")
        }
        Outcome::Win(Side::White) => {
            say!("Black has no move. White wins!", "Чёрным нечем ходить. Белые выиграли!")
        }
        Outcome::Win(Side::Black) => {
            say!("White has no move. Black wins!", "Белым нечем ходить. Чёрные выиграли!")
        }
    }
}

fn save_game(path: &Path, game: &Game, players: Players) {
    let white = players.name_in_file(Side::White);
    let black = players.name_in_file(Side::Black);
    save_file(path, &write_pdn(game, white, black));
}

fn play(start: Position, players: Players, save_to: Option<&Path>, random: &mut Random) {
    say!(
        "Russian draughts. w and b are men, W and B kings.",
        "Русские шашки. w и b — белые и чёрные простые, W и B — дамки."
    );
    tell_the_rules();
    say_commands();
    let mut game = Game::new(start);
    let mut history = Vec::new();
    loop {
        if let Some(path) = save_to {
            save_game(path, &game, players);
        }
        let position = game.position();
        print_board(&position);
        if let Some(outcome) = game.outcome() {
            say_outcome(outcome, players);
            return;
        }
        if players.is_computer(position.to_move) {
            let step = computer_move(&position, random);
            say!("I play {step}.", "Мой ход: {step}.");
            game.moves.push(step);
        } else {
            match ask_player(&game, &mut history) {
                Turn::Play(step) => game.moves.push(step),
                Turn::Back(earlier) => game = earlier,
            }
        }
    }
}

// Counting moves.

/// `perft`, taken one first move at a time so that it can show its progress.
fn perft_with_progress(position: &Position, depth: u32) -> u64 {
    let mut count = 0;
    for step in legal_moves(position) {
        count += perft(&step.result, depth - 1);
        progress(tr!(
            "Depth {depth}, so far: {count}",
            "Глубина {depth}, найдено цепочек: {count}"
        ));
    }
    count
}

fn print_perft(position: &Position, max_depth: u32) {
    for depth in 1..=max_depth {
        let count = perft_with_progress(position, depth);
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
        flags.warn_unused(&["--explain"], tr!("with --two-players", "вместе с --two-players"));
        Players::TwoPeople
    } else if flags.has("--computer-first") {
        Players::ComputerPlays(first)
    } else {
        Players::ComputerPlays(first.opponent())
    }
}

/// Only a new file will do, so that no earlier game is ever overwritten.
fn create_save_file(path: &Path) {
    let Err(error) = File::create_new(path) else { return };
    let cause = match error.kind() {
        ErrorKind::AlreadyExists => tr!("{error}", "это имя уже занято"),
        ErrorKind::NotFound => tr!("{error}", "нет такой папки"),
        ErrorKind::PermissionDenied => tr!("{error}", "нет доступа"),
        _ => error.to_string(),
    };
    let name = path.display();
    bad_flag(tr!(
        "--save needs a new file; {name}: {cause}",
        "Для --save нужен новый файл, а создать {name} не удалось: {cause}."
    ));
}

fn main() {
    let flags = start(HELP);
    flags.at_most_one(&["--two-players", "--computer-first"]);
    flags.at_most_one(&["--perft", "--replay", "--save"]);
    let position = read_position(&flags);
    if let Some(depth) = flags.number("--perft", 1..=20) {
        flags.warn_unused(&FLAGS_FOR_PLAY, tr!("with --perft", "вместе с --perft"));
        print_perft(&position, depth);
    } else if let Some(path) = flags.text("--replay") {
        flags.warn_unused(&FLAGS_FOR_PLAY, tr!("with --replay", "вместе с --replay"));
        replay_file(path, position);
    } else {
        let players = read_players(&flags, position.to_move);
        let save_to = flags.text("--save").map(Path::new);
        if let Some(path) = save_to {
            create_save_file(path);
        }
        play(position, players, save_to, &mut flags.random());
        finish_saving();
    }
}

fn tell_the_rules() {
    tip(tr!(
        "To win, take all the other pieces or leave them no move. Captures are forced.",
        "Чтобы выиграть, побейте или заприте все шашки соперника. Бить обязательно."
    ));
}

#[cfg(test)]
#[path = "../../tests/unit/checkers.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
Russian draughts. Men (w, b) step diagonally forward and capture both ways;
kings (W, B) fly along diagonals. You must capture if you can, and to the end,
but may choose any capture. Captured pieces leave when the move ends. A man that
reaches the last rank goes on as a king at once. A side with no move loses.

Draws: a position three times; 15 moves each with no capture and no man moved.
When both sides have kings, also:
- no capture and no new king for 30 moves with 4-5 pieces left, or 60 with 6-7;
- a lone king survives 15 moves against three or more kings, 5 against one or
  two pieces, or 5 on the long diagonal against three.

Example move: c3-d4 or cd4; a capture: c3:e5:g7 (c3:g7 will do if it is clear)
Commands: help, hint, undo, restart, quit

Flags:
  --computer-first  I start
  --two-players     two people play each other
  --position FEN    start from a position such as W:Wa1,Kc3:Bh8
  --save FILE       a new PDN file, kept current after every move
  --replay FILE     a PDN file whose games are to be checked
  --perft N         count the sequences of up to N moves, 1-20
  --explain         the rule behind each of my moves",
    ru: "\
Русские шашки. Простые (w, b) ходят по диагонали вперёд, а бьют и вперёд, и
назад; дамки (W, B) ходят на любое число полей. Бить нужно обязательно и до
конца, но если способов несколько, выбирайте любой. Побитые шашки снимают после
хода. Простая, дошедшая до последнего ряда, сразу продолжает бой как дамка.
Кому нечем ходить, тот проиграл.

Ничья наступает, если позиция повторилась трижды или 15 ходов подряд ходили
только дамки и никто не бил. Когда дамки есть у обеих сторон, ничья бывает ещё:
- если никто не бил и не проходил в дамки 30 ходов при 4-5 шашках на доске или
  60 ходов при 6-7 шашках;
- если одинокая дамка продержалась 15 ходов против трёх и более дамок, 5 ходов
  против одной-двух шашек или 5 ходов на большой дороге (a1-h8) против трёх.

Пример хода: c3-d4 или cd4; взятие: c3:e5:g7 (хватит и c3:g7, если путь один)
Команды: помощь, подсказка, назад, заново, выход

Флаги:
  --computer-first  начинаю я
  --two-players     играют два человека
  --position FEN    начать с позиции вида W:Wa1,Kc3:Bh8
  --save ФАЙЛ       записывать партию в новый файл PDN после каждого хода
  --replay ФАЙЛ     проверить все партии из файла PDN
  --perft N         сосчитать цепочки длиной до N ходов, 1-20
  --explain         объяснять, по какому правилу я выбрал ход",
};
