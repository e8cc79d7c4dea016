//! Queen to the corner: move one queen left, down or diagonally; whoever reaches a1 wins.
//!
//! The book: section 5.1, page 74, listings 5.1 (C++) and 5.2 (Python).
//! The idea: a position on a board is two numbers. From a few squares the side to move is lost,
//! and the whole strategy is to put the queen on one of them.

use common::{Help, Question, Square, explain, explaining, say, spaced, start, tip, tr};

/// The size of the board, where the book writes 8.
const N: usize = 8;
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

/// Reads a square as a column `x` and a row `y`, both from 1: b3 is (2, 3).
fn input_pos(question: &Question) -> (usize, usize) {
    // The book's loop is inside `square`: it asks until the square is on the board.
    let square = question.square(N, N);
    (square.x + 1, square.y + 1)
}

/// Draws the board from the top row down. There is no row 0, so (0, 0) draws no queen.
fn print_field(x: usize, y: usize) {
    for row in (1..=N).rev() {
        let mut cells = ["."; N];
        if row == y {
            cells[x - 1] = "Q";
        }
        // The row's number, filled out to two places, and then its cells joined together.
        say!("{row:<2}{}", cells.concat());
    }
    say!("  {}", &LETTERS[0..N]);
}

/// Moves the queen to `x`, `y` if it can go there, and tells whether it did.
/// `&mut` lets us change the caller's variable, and `*` reaches that variable.
fn check_move(x: usize, y: usize, queen_x: &mut usize, queen_y: &mut usize) -> bool {
    // The queen may not go right, go up or stand still.
    if x > *queen_x || y > *queen_y || (x == *queen_x && y == *queen_y) {
        return false;
    }
    // It needs the same column, the same row or the same diagonal.
    if x == *queen_x || y == *queen_y || *queen_y - y == *queen_x - x {
        *queen_x = x;
        *queen_y = y;
        return true;
    }
    false
}

fn main() {
    start(HELP);
    print_opening();
    let mut x;
    let mut y;
    print_field(0, 0);
    // The player puts the queen on the top row or in the last column.
    let question = start_question();
    loop {
        (x, y) = input_pos(&question);
        if x == N || y == N {
            break;
        }
        question.refuse(start_rule());
    }

    print_field(x, y);
    loop {
        // The computer tries a1, b3, c2, f4 and d6: whoever must move from there loses.
        if !check_move(1, 1, &mut x, &mut y)
            && !check_move(2, 3, &mut x, &mut y)
            && !check_move(3, 2, &mut x, &mut y)
            && !check_move(6, 4, &mut x, &mut y)
            && !check_move(4, 6, &mut x, &mut y)
        {
            // None is in reach: make one step, and hope for a mistake.
            explain_step();
            if x > 1 {
                x -= 1;
            } else {
                y -= 1;
            }
        } else {
            explain_trap(x, y);
        }
        say!("I move to {}.", "Я хожу на {}.", name(x, y));
        print_field(x, y);
        if x == 1 && y == 1 {
            say!("I win!", "Я выиграл!");
            break;
        }

        // The player's turn: ask until the move goes left, down or down-left.
        let mut new_x;
        let mut new_y;
        let question = Question::new(tr!("Your move:", "Ваш ход:"), example_move(x, y));
        loop {
            (new_x, new_y) = input_pos(&question);
            // A `usize` cannot be negative, so we subtract in `i32`.
            let dx = new_x as i32 - x as i32;
            let dy = new_y as i32 - y as i32;
            if (dx < 0 && dy == 0) || (dy < 0 && dx == 0) || (dx < 0 && dx == dy) {
                break;
            }
            question.refuse(move_rule(x, y));
        }
        x = new_x;
        y = new_y;
        print_field(x, y);
        if x == 1 && y == 1 {
            say!("You win!", "Вы выиграли!");
            break;
        }
    }
}

// Not in the book.

fn print_opening() {
    say!(
        "Queen to the corner. Whoever reaches a1 wins.",
        "Ферзя в угол. Выигрывает тот, кто поставит ферзя на a1."
    );
    tip(tr!(
        "You place the queen. We move it in turn any distance left, down or down-left.",
        "Вы ставите ферзя, и мы по очереди двигаем его влево, вниз или влево-вниз."
    ));
    if explaining() {
        explain_losing_squares();
    }
}

/// What is known about each square, as `marks[y - 1][x - 1]`.
type Marks = [[char; N]; N];
const UNKNOWN: char = '.';
const WINNING: char = '+';
const LOSING: char = 'X';

/// Shows where the squares in `main` come from.
fn explain_losing_squares() {
    explain!(
        "Work back from the corner, a board at a time. Whoever is to move",
        "Рассуждаем с конца, доска за доской. Тот, чей ход,"
    );
    explain!(
        "  loses on an X: it is the corner, or every move leads to a +;",
        "  на клетке X проигрывает: это угол или все ходы с неё ведут на +;"
    );
    explain!(
        "  wins on a +: there is a move to an X.",
        "  на клетке + выигрывает: с неё можно пойти на X."
    );
    print_side_by_side(&work_backwards());
    explain!(
        "I remember five of these squares, and try them in turn: a1, b3, c2, f4, d6.",
        "Пять таких клеток я помню и пробую по порядку: a1, b3, c2, f4, d6."
    );
}

/// The marks after each round of the reasoning, until no square is unknown.
fn work_backwards() -> Vec<Marks> {
    let mut rounds = Vec::new();
    let mut marks = [[UNKNOWN; N]; N];
    while marks.as_flattened().contains(&UNKNOWN) {
        // A square loses if no move from it leads to an unknown one: they all lead to a +.
        let before = marks;
        for y in 1..=N {
            for x in 1..=N {
                if before[y - 1][x - 1] == UNKNOWN && !can_reach(&before, UNKNOWN, x, y) {
                    marks[y - 1][x - 1] = LOSING;
                }
            }
        }
        // A square wins if some move from it leads to an X.
        for y in 1..=N {
            for x in 1..=N {
                if can_reach(&marks, LOSING, x, y) {
                    marks[y - 1][x - 1] = WINNING;
                }
            }
        }
        rounds.push(marks);
    }
    rounds
}

/// Can the queen go in one move to a square with this mark?
fn can_reach(marks: &Marks, mark: char, mut queen_x: usize, mut queen_y: usize) -> bool {
    for y in 1..=N {
        for x in 1..=N {
            if marks[y - 1][x - 1] == mark && check_move(x, y, &mut queen_x, &mut queen_y) {
                return true;
            }
        }
    }
    false
}

fn print_side_by_side(boards: &[Marks]) {
    for y in (1..=N).rev() {
        let mut rows = Vec::new();
        for marks in boards {
            rows.push(format!("{y:<2}{}", spaced(marks[y - 1])));
        }
        explain!("{}", rows.join("   "));
    }
    let letters = format!("  {}", spaced(LETTERS[0..N].chars()));
    explain!("{}", vec![letters; boards.len()].join("   "));
}

fn explain_step() {
    explain!("no winning move: one step, to gain time", "выигрышного хода нет: тяну время");
}

fn explain_trap(x: usize, y: usize) {
    if x == 1 && y == 1 {
        explain!("I put the queen in the corner", "ставлю ферзя в угол");
    } else {
        explain!(
            "whoever must move from {} loses",
            "кому ходить с {}, тот проигрывает",
            name(x, y)
        );
    }
}

/// The name of a square: (2, 3) is b3.
fn name(x: usize, y: usize) -> String {
    Square { x: x - 1, y: y - 1 }.to_string()
}

fn start_question() -> Question {
    let file = &LETTERS[N - 1..N];
    let prompt = tr!(
        "The starting square (rank {N} or file {file}):",
        "Куда поставите ферзя (горизонталь {N} или вертикаль {file})?"
    );
    Question::new(prompt, name(N / 2 + 1, N))
}

fn start_rule() -> String {
    let file = &LETTERS[N - 1..N];
    tr!(
        "The queen starts on rank {N} or file {file}.",
        "Ферзя нужно поставить на горизонталь {N} или вертикаль {file}."
    )
}

/// One step left, or down on file a: a move that there always is.
fn example_move(x: usize, y: usize) -> String {
    if x > 1 { name(x - 1, y) } else { name(x, y - 1) }
}

fn move_rule(x: usize, y: usize) -> String {
    let queen = name(x, y);
    tr!(
        "From {queen} go left, down or down-left.",
        "С {queen} можно пойти влево, вниз или по диагонали влево-вниз."
    )
}

#[cfg(test)]
#[path = "../../tests/unit/queen.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
Queen to the corner. Put the queen anywhere on rank 8 or file h. Then we move it
in turn, I first, any distance left, down or diagonally down-left. Whoever
brings it to a1 wins.

Example move: e8

Flags:
  --explain         draw the losing squares, and say why I chose each move",
    ru: "\
Ферзя в угол. Поставьте ферзя на горизонталь 8 или вертикаль h. Затем мы по
очереди двигаем его на любое число клеток влево, вниз или по диагонали
влево-вниз. Я хожу первым. Выигрывает тот, кто поставит ферзя на a1.

Пример хода: e8

Флаги:
  --explain         показать проигрышные клетки и объяснять каждый мой ход",
};
