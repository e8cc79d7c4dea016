//! Reversi: trap the other side's discs between your own to turn them over.
//!
//! The book: section 7.2, page 190, listings 7.3 (C++) and 7.4 (Python).
//! The variant: the player starts and holds d4 and e5.
//! The idea: a greedy heuristic. Each move is worth the discs that it turns times a weight for its
//! cell, and the computer looks no further.

use common::{Help, Question, Square, explain, say, start, tip, tr};

const EMPTY: char = '.';
/// The computer's discs.
const BLACK: char = '#';
/// The player's discs.
const WHITE: char = 'O';

const N: usize = 8;
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

/// The book's board is global; ours is made in `main` and passed to each function.
type Board = [[char; N]; N];

/// The weight of each cell. A corner can never be turned, and a cell beside an edge gives it away.
const COST: [[i32; N]; N] = [
    [10, 1, 5, 5, 5, 5, 1, 10],
    [1, 1, 1, 1, 1, 1, 1, 1],
    [5, 1, 3, 3, 3, 3, 1, 5],
    [5, 1, 3, 3, 3, 3, 1, 5],
    [5, 1, 3, 3, 3, 3, 1, 5],
    [5, 1, 3, 3, 3, 3, 1, 5],
    [1, 1, 1, 1, 1, 1, 1, 1],
    [10, 1, 5, 5, 5, 5, 1, 10],
];

/// How many discs a side has.
fn count(board: &Board, side: char) -> i32 {
    let mut discs = 0;
    for y in 0..N {
        for x in 0..N {
            if board[y][x] == side {
                discs += 1;
            }
        }
    }
    discs
}

fn print_board(board: &Board) {
    // The letters of the columns.
    let mut header = String::from("  ");
    for x in 0..N {
        header += &LETTERS[x..x + 1];
        header += " ";
    }
    say!("{}", header.trim_end());
    // Each row: its number, filled out to two places, and then its cells.
    for y in 0..N {
        let mut line = format!("{:<2}", y + 1);
        for x in 0..N {
            line.push(board[y][x]);
            line.push(' ');
        }
        say!("{}", line.trim_end());
    }
    let white = count(board, WHITE);
    let black = count(board, BLACK);
    say!(
        "Your discs ({WHITE}): {white}, mine ({BLACK}): {black}\n",
        "Ваших фишек ({WHITE}) — {white}, моих ({BLACK}) — {black}.\n"
    );
}

/// How many discs a move at `x`, `y` turns in the direction `dx`, `dy`.
fn check_dir(board: &Board, side: char, x: usize, y: usize, dx: i32, dy: i32) -> i32 {
    let mut turned = 0;
    // A step may lead to -1, so we walk in `i32`. An index must be a `usize` again.
    let mut column = x as i32 + dx;
    let mut row = y as i32 + dy;
    while column >= 0 && column < N as i32 && row >= 0 && row < N as i32 {
        let cell = board[row as usize][column as usize];
        // Our own disc closes the run, and a gap spoils it.
        if cell == side {
            return turned;
        } else if cell == EMPTY {
            return 0;
        }
        turned += 1;
        column += dx;
        row += dy;
    }
    // The run has reached the edge, with nothing to close it.
    0
}

/// How many discs a move turns in all; 0 means that it is not legal.
fn check_move(board: &Board, side: char, x: usize, y: usize) -> i32 {
    if x >= N || y >= N || board[y][x] != EMPTY {
        return 0;
    }
    // Add up the eight directions.
    let mut turned = 0;
    for dx in -1..=1 {
        for dy in -1..=1 {
            if dx == 0 && dy == 0 {
                continue;
            }
            turned += check_dir(board, side, x, y, dx, dy);
        }
    }
    turned
}

/// Turns the discs in one direction, up to the one of our own that `check_dir` has found.
fn swap_dir(board: &mut Board, side: char, x: usize, y: usize, dx: i32, dy: i32) {
    let mut column = x as i32 + dx;
    let mut row = y as i32 + dy;
    while board[row as usize][column as usize] != side {
        board[row as usize][column as usize] = side;
        column += dx;
        row += dy;
    }
}

/// Puts down a disc, and turns every run that it closes.
fn make_move(board: &mut Board, side: char, x: usize, y: usize) {
    board[y][x] = side;
    for dx in -1..=1 {
        for dy in -1..=1 {
            if dx == 0 && dy == 0 {
                continue;
            }
            if check_dir(board, side, x, y, dx, dy) > 0 {
                swap_dir(board, side, x, y, dx, dy);
            }
        }
    }
}

fn has_move(board: &Board, side: char) -> bool {
    for y in 0..N {
        for x in 0..N {
            if check_move(board, side, x, y) > 0 {
                return true;
            }
        }
    }
    false
}

fn main() {
    start(HELP);
    // An empty board takes one line here, in place of the book's two loops.
    let mut board = [[EMPTY; N]; N];
    // Four discs in the middle.
    board[N / 2 - 1][N / 2 - 1] = WHITE;
    board[N / 2][N / 2] = WHITE;
    board[N / 2][N / 2 - 1] = BLACK;
    board[N / 2 - 1][N / 2] = BLACK;
    print_opening(&board);

    while has_move(&board, WHITE) || has_move(&board, BLACK) {
        // The player's turn.
        print_board(&board);
        if !has_move(&board, WHITE) {
            say!("You have no move and pass.", "У вас нет ходов, вы пропускаете ход.");
        } else {
            let question = Question::new(tr!("Your move:", "Ваш ход:"), example_move(&board));
            loop {
                let square = question.square(N, N);
                if check_move(&board, WHITE, square.x, square.y) > 0 {
                    make_move(&mut board, WHITE, square.x, square.y);
                    break;
                }
                question.refuse(why_not(&board, square));
            }
        }

        // The computer's turn: score every move, and keep the first of the best.
        print_board(&board);
        let mut best_move = None;
        // The book starts from 0. We start lower, so that a weight may be 0 or negative.
        let mut best_score = i32::MIN;
        for y in 0..N {
            for x in 0..N {
                let turned = check_move(&board, BLACK, x, y);
                let weight = COST[y][x];
                let score = turned * weight;
                explain_score(x, y, turned, weight, score);
                if turned > 0 && score > best_score {
                    best_move = Some(Square { x, y });
                    best_score = score;
                }
            }
        }
        if let Some(square) = best_move {
            say!("I play {square}.", "Я хожу на {square}.");
            make_move(&mut board, BLACK, square.x, square.y);
        } else {
            say!("I have no move and pass.", "У меня нет ходов, я пропускаю ход.");
        }
    }

    // Nobody can move: whoever has more discs wins.
    print_board(&board);
    let white = count(&board, WHITE);
    let black = count(&board, BLACK);
    if white > black {
        say!("You win!", "Вы выиграли!");
    } else if black > white {
        say!("I win!", "Я выиграл!");
    } else {
        say!("Draw.", "Ничья.");
    }
}

// Not in the book.

fn print_opening(board: &Board) {
    let example = example_move(board);
    say!(
        "Reversi. You are {WHITE}; a move looks like {example}.",
        "Реверси. Ваши фишки — {WHITE}; ход записывается так: {example}."
    );
    tip(tr!(
        "Put a disc so as to trap a run of mine between two of yours: it turns over.",
        "Зажмите ряд моих фишек между новой фишкой и другой своей: он станет вашим."
    ));
}

fn explain_score(x: usize, y: usize, turned: i32, weight: i32, score: i32) {
    if turned > 0 {
        let square = Square { x, y };
        explain!(
            "{square}: discs {turned} x weight {weight} = {score}",
            "{square}: переверну {turned}, вес клетки {weight}, оценка {score}"
        );
    }
}

/// The player's first legal move, row by row, or any square if there is none.
fn example_move(board: &Board) -> Square {
    for y in 0..N {
        for x in 0..N {
            if check_move(board, WHITE, x, y) > 0 {
                return Square { x, y };
            }
        }
    }
    Square { x: 0, y: 0 }
}

/// Why `check_move` gave 0.
fn why_not(board: &Board, square: Square) -> String {
    if board[square.y][square.x] != EMPTY {
        tr!("{square} is taken.", "Клетка {square} занята.")
    } else {
        tr!(
            "A disc on {square} would turn none of mine.",
            "Ход на {square} не перевернёт ни одной моей фишки."
        )
    }
}

const HELP: Help = Help {
    en: "\
Reversi. You are O and start. Put a disc where it closes a straight or diagonal
run of my discs with another of yours; every such run turns over. A side with no
move passes. When neither can move, the side with more discs wins.

Example move: e3

Flags:
  --explain         the score that I give each of my moves",
    ru: "\
Реверси. Ваши фишки — O, начинаете вы. Поставьте фишку так, чтобы между ней и
другой вашей по прямой или диагонали оказался сплошной ряд моих; все такие ряды
переворачиваются. Кому некуда ходить, тот пропускает ход. Когда ходов нет ни у
кого, выигрывает тот, у кого больше фишек.

Пример хода: e3

Флаги:
  --explain         показывать оценку каждого моего хода",
};
