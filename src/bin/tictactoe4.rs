//! Tic-tac-toe on 4x4: X wants a line, and O wants none.
//!
//! The book: section 8.2, page 227, listings 8.5 (C++) and 8.6 (Python).
//! The variant: four equal marks, X or O, in a row, a column or the a1-d4 diagonal win for X.
//! A full board without such a line wins for O.
//! The idea: recursion can try every way the game may go, and so play it perfectly.

use common::{
    Help, Question, Random, Square, explain, explaining, print_grid, say, start, tip, tr,
};

const N: usize = 4;
const EMPTY: char = '.';

/// `field[y][x]` is 'X' for the player, 'O' for the computer, or `EMPTY`.
type Field = [[char; N]; N];

fn player_move(field: &mut Field) {
    let example = free_cells(field)[0];
    let question = Question::new(tr!("Your move:", "Ваш ход:"), example);
    // Ask until the player names a free cell.
    loop {
        let cell = question.square(N, N);
        if field[cell.y][cell.x] == EMPTY {
            field[cell.y][cell.x] = 'X';
            return;
        }
        question.refuse(tr!("{cell} is taken.", "Клетка {cell} уже занята."));
    }
}

/// Whether any line is filled with equal marks.
fn check_lines(field: &Field) -> bool {
    for i in 0..N {
        // Row i: its first cell has a mark, and all the others have the same one.
        let mut found = field[i][0] != EMPTY;
        for j in 1..N {
            found = found && field[i][j] == field[i][0];
        }
        if found {
            return true;
        }
        // Column i.
        found = field[0][i] != EMPTY;
        for j in 1..N {
            found = found && field[j][i] == field[0][i];
        }
        if found {
            return true;
        }
    }
    // The diagonal from a1. The other one does not count.
    let mut found = field[0][0] != EMPTY;
    for j in 1..N {
        found = found && field[j][j] == field[0][0];
    }
    found
}

/// Whether the computer can win from here, however well the player plays.
fn can_win(field: &mut Field, players_turn: bool, positions: &mut u64) -> bool {
    // A line is the player's win, whoever made it.
    if check_lines(field) {
        return false;
    }
    // The count is only for `--explain`.
    *positions += 1;
    for x in 0..N {
        for y in 0..N {
            if field[y][x] == EMPTY {
                // Make the move, see how the game ends, and take the move back.
                field[y][x] = if players_turn { 'X' } else { 'O' };
                let computer_wins = can_win(field, !players_turn, positions);
                field[y][x] = EMPTY;
                // The computer needs just one move that wins.
                if !players_turn && computer_wins {
                    return true;
                }
                // And the player needs just one move that stops it.
                if players_turn && !computer_wins {
                    return false;
                }
            }
        }
    }
    // No good move was found. If it was the player who needed one, the computer wins.
    // We add `is_full` for an odd N, where the board fills up before the computer's turn.
    players_turn || is_full(field)
}

/// Makes the computer's move, and returns its cell so that `main` can name it.
fn computer_move(field: &mut Field, random: &mut Random) -> Square {
    // Take the first cell that is sure to win.
    for x in 0..N {
        for y in 0..N {
            if field[y][x] == EMPTY {
                field[y][x] = 'O';
                let mut positions = 0;
                let computer_wins = can_win(field, true, &mut positions);
                explain_cell(field, Square { x, y }, computer_wins, positions);
                if computer_wins {
                    return Square { x, y };
                }
                field[y][x] = EMPTY;
            }
        }
    }
    // There is none, so move at random and hope for a mistake.
    explain!("nothing wins: a random cell", "выигрышного хода нет: хожу наугад");
    // The book draws cells until one is free; we draw once, from the free ones.
    let cell = random.pick(&free_cells(field));
    field[cell.y][cell.x] = 'O';
    cell
}

fn print_field(field: &Field) {
    // The book's loops over the letters and the rows are in `print_grid`.
    print_grid(field);
    say!();
}

fn main() {
    let mut random = start(HELP).random();
    print_rules();
    let mut field = [[EMPTY; N]; N];
    loop {
        print_field(&field);
        // The computer may have had to complete a line itself.
        if check_lines(&field) {
            say!("There is a line. You win!", "Линия собрана. Вы выиграли!");
            break;
        }
        // The book counts the moves instead.
        if is_full(&field) {
            say!("There is no line. I win!", "Линии нет. Я выиграл!");
            break;
        }

        player_move(&mut field);
        print_field(&field);
        if check_lines(&field) {
            say!("There is a line. You win!", "Линия собрана. Вы выиграли!");
            break;
        }
        // We add this check for an odd N, where the last cell is the player's.
        if is_full(&field) {
            say!("There is no line. I win!", "Линии нет. Я выиграл!");
            break;
        }

        let cell = computer_move(&mut field, &mut random);
        say!("I play {cell}.", "Я занимаю клетку {cell}.");
    }
}

// Not in the book.

/// `--explain` draws the game tree when the computer has at most this many cells to choose from.
const MAX_DRAWN: usize = 5;

fn is_full(field: &Field) -> bool {
    for y in 0..N {
        for x in 0..N {
            if field[y][x] == EMPTY {
                return false;
            }
        }
    }
    true
}

/// Column by column: a1, a2 and so on.
fn free_cells(field: &Field) -> Vec<Square> {
    let mut cells = Vec::new();
    for x in 0..N {
        for y in 0..N {
            if field[y][x] == EMPTY {
                cells.push(Square { x, y });
            }
        }
    }
    cells
}

fn print_rules() {
    say!(
        "You are X. Any four equal marks in a row, a column or on a1-d4 are your victory.",
        "Вы играете крестиками и выиграете, если в строке, столбце или на диагонали a1-d4\n\
         окажутся четыре одинаковых знака, ваших или моих."
    );
    tip(tr!(
        "Name a cell by its letter and number, such as b1.",
        "Называйте клетку буквой и цифрой, например b1."
    ));
    explain!(
        "To see the game tree, play on until I have {MAX_DRAWN} free cells to choose from.",
        "Дерево игры я покажу, когда свободных клеток останется не больше {MAX_DRAWN}."
    );
}

/// Tells what the search has found for the O that has just been tried in `cell`.
fn explain_cell(field: &Field, cell: Square, computer_wins: bool, positions: u64) {
    if explaining() && free_cells(field).len() < MAX_DRAWN {
        let mut lines = Vec::new();
        draw_tree(*field, cell, 0, &mut lines);
        for line in lines {
            explain!("{line}");
        }
    }
    if computer_wins {
        explain!(
            "{cell} wins; positions: {positions}",
            "ход {cell} выигрывает; проверено позиций: {positions}"
        );
    } else {
        explain!(
            "{cell} can be beaten; positions: {positions}",
            "ход {cell} проигрывает; проверено позиций: {positions}"
        );
    }
}

/// Adds a line for the move just made in `cell`, and under it the replies that `can_win` tries.
/// Returns whether the computer wins after that move.
fn draw_tree(mut field: Field, cell: Square, depth: usize, lines: &mut Vec<String>) -> bool {
    let indent = "  ".repeat(depth);
    let mark = field[cell.y][cell.x];
    let players_turn = mark == 'O';
    let computer_wins = can_win(&mut field, players_turn, &mut 0);
    lines.push(format!("{indent}{mark} {cell}: {}", verdict(&field, computer_wins)));
    if check_lines(&field) {
        return computer_wins;
    }
    let mut untried = free_cells(&field);
    while !untried.is_empty() {
        let reply = untried.remove(0);
        let mut next = field;
        next[reply.y][reply.x] = if players_turn { 'X' } else { 'O' };
        let reply_wins = draw_tree(next, reply, depth + 1, lines);
        // The side to move has found a move that suits it, and looks no further.
        if (players_turn && !reply_wins) || (!players_turn && reply_wins) {
            break;
        }
    }
    if !untried.is_empty() {
        let mut names = String::new();
        for cell in untried {
            names += &format!(" {cell}");
        }
        lines.push(tr!("{indent}  no need to try{names}", "{indent}  можно не проверять:{names}"));
    }
    computer_wins
}

fn verdict(field: &Field, computer_wins: bool) -> String {
    if check_lines(field) {
        tr!("a line, X has won", "линия собрана, выиграли крестики")
    } else if is_full(field) {
        tr!("the board is full, O has won", "поле заполнено, выиграли нолики")
    } else if computer_wins {
        tr!("O will win", "выиграют нолики")
    } else {
        tr!("X will win", "выиграют крестики")
    }
}

#[cfg(test)]
#[path = "../../tests/unit/tictactoe4.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
Tic-tac-toe on 4x4. You are X and start. Four equal marks, yours or mine, in a
row, a column or on the a1-d4 diagonal are your victory; the other diagonal does
not count. A full board without such a line is mine.

Example move: b1

Flags:
  --explain         what the full search says of each cell that I try, and
                    its game tree once at most 5 cells are free",
    ru: "\
Крестики-нолики 4x4. Вы играете крестиками и ходите первым. Вы выиграете, если
в строке, столбце или на диагонали a1-d4 окажутся четыре одинаковых знака, ваших
или моих. Другая диагональ не считается. Если поле заполнится, а такой линии не
будет, выиграю я.

Пример хода: b1

Флаги:
  --explain         показывать, чем кончается перебор для каждого моего хода,
                    а когда свободных клеток не больше 5 — и дерево игры",
};
