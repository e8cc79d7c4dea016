//! Hexapawn: three pawns a side on a 3x3 board, against a computer that learns from its losses.
//!
//! The book: section 11.2, page 378, listings 11.3 (C++) and 11.4 (Python).
//! The idea: learning with no search at all. After a loss the computer marks as bad the position
//! that its last free choice led to, and never chooses it again. Soon it cannot be beaten.

use common::{Flags, Help, Memory, Question, Square, tip};
use common::{ask_yes_no, explain, fail_at, print_ranks, say, start, tr};
use std::collections::HashSet;

const N: usize = 3;
const PLAYER: char = 'P';
const COMPUTER: char = 'p';
const EMPTY: char = '.';

#[derive(PartialEq)]
enum MoveResult {
    Continue,
    PlayerWins,
    ComputerWins,
}

/// `board[y][x]`, where row 0 is the player's side.
type Board = [[char; N]; N];

/// The book's global variables.
struct Game {
    /// The codes of the positions that have led the computer to a loss.
    bad: HashSet<u64>,
    board: Board,
    /// The position after the computer's latest move that was not known to be bad.
    last: Option<Board>,
}

/// A number of its own for every position: the squares are its digits in base 3.
fn board_code(board: &Board) -> u64 {
    let mut code = 0;
    for y in 0..N {
        for x in 0..N {
            code *= 3;
            if board[y][x] == COMPUTER {
                code += 1;
            }
            if board[y][x] == PLAYER {
                code += 2;
            }
        }
    }
    code
}

/// The book's loop, which asks until it gets a yes or a no, is inside `ask_yes_no`.
fn yes_no(question: &str) -> bool {
    ask_yes_no(question)
}

/// The book's loop over the rows is inside `print_ranks`.
fn print_board(board: &Board) {
    print_ranks(board);
    say!();
}

/// A `Square` is the book's column and row together: `x` and `y`.
fn is_valid_move(board: &Board, pawn: char, from: Square, to: Square) -> bool {
    // Both squares must be on the board. A `usize` is never below 0, so that needs no test.
    if from.x >= N || from.y >= N || to.x >= N || to.y >= N {
        return false;
    }
    // Standing still is not a move.
    if from == to {
        return false;
    }
    // You may move only your own pawn.
    if board[from.y][from.x] != pawn {
        return false;
    }
    // It goes one row forward: up for the player, down for the computer.
    let is_forward = if pawn == PLAYER { to.y == from.y + 1 } else { to.y + 1 == from.y };
    if !is_forward {
        return false;
    }
    // Straight ahead it needs an empty square, and diagonally an enemy.
    let target = board[to.y][to.x];
    if from.x == to.x {
        return target == EMPTY;
    }
    if from.x + 1 == to.x || from.x == to.x + 1 {
        return target != EMPTY && target != pawn;
    }
    false
}

fn make_move(board: &mut Board, from: Square, to: Square) {
    board[to.y][to.x] = board[from.y][from.x];
    board[from.y][from.x] = EMPTY;
}

/// Plays the first move that is not known to be bad, or the last move if all of them are.
fn computer_move(game: &mut Game) -> MoveResult {
    let mut all_bad = true;
    // The book's sign of "no move yet" is a column of -1. Ours is `has_move`.
    let mut has_move = false;
    let mut chosen_from = Square { x: 0, y: 0 };
    let mut chosen_to = Square { x: 0, y: 0 };
    for y in 1..N {
        for x in 0..N {
            if game.board[y][x] == COMPUTER {
                // The book tries x - 1 to x + 1. That could go below 0, so we try the whole row.
                for to_x in 0..N {
                    let from = Square { x, y };
                    let to = Square { x: to_x, y: y - 1 };
                    if is_valid_move(&game.board, COMPUTER, from, to) {
                        // While every move so far has been bad, the next one replaces it.
                        if all_bad {
                            has_move = true;
                            chosen_from = from;
                            chosen_to = to;
                            explain_move(game, from, to);
                        }
                        // Try the move on a copy of the board. Has this position lost before?
                        let mut copy = game.board;
                        make_move(&mut copy, from, to);
                        if !game.bad.contains(&board_code(&copy)) {
                            all_bad = false;
                        }
                    }
                }
            }
        }
    }
    if !has_move {
        say!("I have no move.", "Мне некуда ходить.");
        return MoveResult::PlayerWins;
    }

    make_move(&mut game.board, chosen_from, chosen_to);
    // If every move was bad, the mistake came earlier, so `last` stays as it is.
    if !all_bad {
        game.last = Some(game.board);
    }
    say!("I play {chosen_from}-{chosen_to}.\n", "Мой ход: {chosen_from}-{chosen_to}.\n");
    // A pawn that reaches the far side wins.
    if chosen_to.y == 0 {
        return MoveResult::ComputerWins;
    }
    MoveResult::Continue
}

fn player_move(board: &mut Board) -> MoveResult {
    // A player who has no move loses.
    let mut has_move = false;
    for y in 0..N - 1 {
        for x in 0..N {
            if board[y][x] == PLAYER {
                for to_x in 0..N {
                    let from = Square { x, y };
                    let to = Square { x: to_x, y: y + 1 };
                    if is_valid_move(board, PLAYER, from, to) {
                        has_move = true;
                    }
                }
            }
        }
    }
    if !has_move {
        say!("You have no move.", "Вам некуда ходить.");
        return MoveResult::ComputerWins;
    }

    // Ask until the move keeps the rules.
    let question = Question::new(tr!("Your move:", "Ваш ход:"), example_move(board));
    loop {
        let (from, to) = question.two_squares(N, N);
        if is_valid_move(board, PLAYER, from, to) {
            make_move(board, from, to);
            // A pawn that reaches the far side wins.
            if to.y == N - 1 {
                return MoveResult::PlayerWins;
            }
            return MoveResult::Continue;
        }
        question.refuse(what_is_wrong(board, from));
    }
}

fn main() {
    let flags = start(HELP);
    let mut game = Game { bad: HashSet::new(), board: [[EMPTY; N]; N], last: None };
    let memory = load_memory(&flags, &mut game.bad);
    say!(
        "Hexapawn. You are P; a move looks like b1b2.",
        "6 пешек. Ваши пешки — P; ход записывается так: b1b2."
    );
    tell_the_rules();
    loop {
        // Set up a new game. Only the bad positions are kept from the one before.
        game.last = None;
        game.board = [[EMPTY; N]; N];
        game.board[0] = [PLAYER; N];
        game.board[N - 1] = [COMPUTER; N];

        // Take turns until somebody wins.
        let mut result = MoveResult::Continue;
        while result == MoveResult::Continue {
            print_board(&game.board);
            result = player_move(&mut game.board);
            if result != MoveResult::Continue {
                break;
            }
            print_board(&game.board);
            result = computer_move(&mut game);
        }

        print_board(&game.board);
        if result == MoveResult::PlayerWins {
            // Here the computer learns: its last free choice was a mistake.
            if let Some(position) = game.last {
                explain_lesson(&position);
                game.bad.insert(board_code(&position));
                save_memory(&memory, &game.bad);
            }
            say!("You win!", "Вы выиграли!");
        } else {
            say!("I win!", "Я выиграл!");
        }
        if !yes_no(&tr!("Another game?", "Ещё партию?")) {
            break;
        }
    }
}

// Not in the book.

/// Under `--explain`, tells what the computer knows about one of its moves.
fn explain_move(game: &Game, from: Square, to: Square) {
    let mut copy = game.board;
    make_move(&mut copy, from, to);
    if game.bad.contains(&board_code(&copy)) {
        explain!("{from}-{to} has lost before", "ход {from}-{to} уже приводил к проигрышу");
    } else {
        explain!(
            "{from}-{to} is the first move not marked bad",
            "{from}-{to} — первый ход, который я не считаю плохим"
        );
    }
}

fn explain_lesson(position: &Board) {
    explain!("marking {} as bad", "запоминаю: позиция {} плохая", picture(board_code(position)));
}

/// The player's first valid move, to be shown after a wrong one.
fn example_move(board: &Board) -> String {
    for y in 0..N - 1 {
        for x in 0..N {
            for to_x in 0..N {
                let from = Square { x, y };
                let to = Square { x: to_x, y: y + 1 };
                if is_valid_move(board, PLAYER, from, to) {
                    return format!("{from}{to}");
                }
            }
        }
    }
    String::new()
}

/// Which rule a refused move breaks.
fn what_is_wrong(board: &Board, from: Square) -> String {
    if board[from.y][from.x] != PLAYER {
        return tr!("You have no pawn on {from}.", "На {from} нет вашей пешки.");
    }
    tr!(
        "A pawn steps one square forward to an empty square, and takes diagonally.",
        "Пешка ходит на свободную клетку перед собой, а бьёт по диагонали."
    )
}

/// Opens the file of `--memory`, and adds its positions to the bad ones.
fn load_memory(flags: &Flags, bad: &mut HashSet<u64>) -> Memory {
    let memory = Memory::open(flags, "hexapawn", 1);
    for (line, text) in memory.lessons().into_iter().flatten() {
        let Some(board) = parse_picture(&text) else {
            let why = tr!(
                "The memory is damaged: expected a position such as .pp/p.P/PP.",
                "Файл памяти повреждён: нужна позиция вида .pp/p.P/PP."
            );
            fail_at(line, why);
        };
        bad.insert(board_code(&board));
    }
    memory
}

fn save_memory(memory: &Memory, bad: &HashSet<u64>) {
    let mut lines = Vec::new();
    for code in bad {
        lines.push(picture(*code));
    }
    // A `HashSet` has no order of its own, and the same lessons should give the same file.
    lines.sort();
    memory.save(lines.into_iter());
}

/// The position with this code, for a person to read: its rows from the top, as in `ppp/.../PPP`.
fn picture(mut code: u64) -> String {
    let mut rows = Vec::new();
    // The last digit of the code is the right end of the top row.
    for _ in 0..N {
        let mut row = String::new();
        for _ in 0..N {
            row.insert(0, [EMPTY, COMPUTER, PLAYER][(code % 3) as usize]);
            code /= 3;
        }
        rows.push(row);
    }
    rows.join("/")
}

/// The position in a picture, or `None` if the text is anything else.
fn parse_picture(text: &str) -> Option<Board> {
    let rows: Vec<&str> = text.trim().split('/').collect();
    if rows.len() != N {
        return None;
    }
    let mut board = [[EMPTY; N]; N];
    for y in 0..N {
        let row: Vec<char> = rows[N - 1 - y].chars().collect();
        if row.len() != N {
            return None;
        }
        for x in 0..N {
            if ![EMPTY, COMPUTER, PLAYER].contains(&row[x]) {
                return None;
            }
            board[y][x] = row[x];
        }
    }
    Some(board)
}

fn tell_the_rules() {
    tip(tr!(
        "A pawn steps forward and captures diagonally. To win, reach the far row,",
        "Пешка ходит вперёд, а бьёт наискосок. Выигрывает тот, кто дошёл до края"
    ));
    tip(tr!("or leave the other side with no move.", "или оставил соперника без ходов."));
}

#[cfg(test)]
#[path = "../../tests/unit/hexapawn.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
Hexapawn. Your pawns are P, on rank 1, and you start. A pawn steps one square
forward or takes one square diagonally forward. Reaching the far rank wins, and
a side with no move loses. I learn from every game that I lose.

Example move: b1b2 (or b1-b2, or b1 b2)

Flags:
  --memory FILE     a file that keeps what I learn from one run to the next
  --explain         the moves that I avoid, and what I learn from a loss",
    ru: "\
6 пешек. Ваши пешки — P, они стоят на первой горизонтали; начинаете вы.
Пешка ходит на клетку вперёд, а бьёт на клетку вперёд по диагонали. Кто дошёл до
края доски, тот выиграл; кому некуда ходить, тот проиграл. Я учусь на каждой
проигранной партии.

Пример хода: b1b2 (или b1-b2, или b1 b2)

Флаги:
  --memory ФАЙЛ     файл, в котором выученное хранится между запусками
  --explain         каких ходов я избегаю и чему учусь после проигрыша",
};
