//! Minichess: chess on a 5x5 board.
//!
//! The book: section 10.2, page 334, listings 10.3 (C++) and 10.4 (Python).
//! The variant: no double step, promotion, castling or check. Taking the king wins, and a side
//! with no move loses. The search depth is 7, as in C++ (Python: 5).
//! The idea: the alpha-beta search of `kalah` plays any game that has moves and a score. Here the
//! score is the material that the computer takes along a line, less what the player takes.

use common::{Flags, Help, Question, Square, print_ranks, say, start, tr};
use common::{bad_flag, explain, explaining, progress, tip};

const N: usize = 5;
/// The king is worth more than all the other figures together.
const KING: i32 = 1000;
/// Only a captured king takes a score this far from zero.
const END: i32 = KING / 2;
const MAX: i32 = KING * 2;
/// How many moves the computer looks past its own.
const DEPTH: usize = 7;

/// `board[y][x]`, rank 1 first. Capitals are the player's figures, small letters the computer's.
type Board = [[char; N]; N];

const START: Board = [
    ['R', 'N', 'B', 'Q', 'K'],
    ['P', 'P', 'P', 'P', 'P'],
    ['.', '.', '.', '.', '.'],
    ['p', 'p', 'p', 'p', 'p'],
    ['r', 'n', 'b', 'q', 'k'],
];

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Player,
    Computer,
}

#[derive(Clone, Copy, PartialEq)]
struct Move {
    from: Square,
    to: Square,
}

fn print_board(board: &Board) {
    print_ranks(board);
    say!();
}

fn is_own_figure(side: Side, figure: char) -> bool {
    if side == Side::Player && figure.is_ascii_uppercase() {
        return true;
    }
    if side == Side::Computer && figure.is_ascii_lowercase() {
        return true;
    }
    false
}

/// Whether the squares between two on one rank, file or diagonal are all empty.
fn is_free_way(board: &Board, from: Square, to: Square) -> bool {
    // One step is -1, 0 or 1 along each axis. A `usize` cannot be negative, so count in `i32`.
    let dx = (to.x as i32 - from.x as i32).signum();
    let dy = (to.y as i32 - from.y as i32).signum();
    // Walk from the first square after `from`, and stop short of `to`.
    let mut x = from.x as i32 + dx;
    let mut y = from.y as i32 + dy;
    while x != to.x as i32 || y != to.y as i32 {
        if board[y as usize][x as usize] != '.' {
            return false;
        }
        x += dx;
        y += dy;
    }
    true
}

fn is_valid_move(board: &Board, side: Side, from: Square, to: Square) -> bool {
    // Both squares must be on the board, and they must differ.
    if from.x >= N || from.y >= N || to.x >= N || to.y >= N {
        return false;
    }
    if from == to {
        return false;
    }
    // A side moves a figure of its own, and never takes one of its own.
    let figure = board[from.y][from.x];
    if figure == '.' {
        return false;
    }
    let target = board[to.y][to.x];
    if !is_own_figure(side, figure) || is_own_figure(side, target) {
        return false;
    }

    // A pawn goes one rank forward: straight to an empty square, or diagonally to take.
    if figure == 'P' || figure == 'p' {
        let forward = if figure == 'P' { from.y + 1 == to.y } else { to.y + 1 == from.y };
        if !forward {
            return false;
        }
        if from.x == to.x {
            return target == '.';
        }
        if from.x + 1 == to.x || to.x + 1 == from.x {
            return target != '.';
        }
        return false;
    }

    // The other figures move alike for both sides. What counts is the distance along each axis.
    let kind = figure.to_ascii_uppercase();
    let dx = from.x.abs_diff(to.x);
    let dy = from.y.abs_diff(to.y);
    // The king steps to a neighbouring square.
    if kind == 'K' {
        return dx <= 1 && dy <= 1;
    }
    // The knight jumps, so nothing can be in its way.
    if kind == 'N' {
        return (dx == 2 && dy == 1) || (dx == 1 && dy == 2);
    }
    // The rook slides straight, the bishop diagonally, and the queen either way.
    if kind == 'R' {
        if dx != 0 && dy != 0 {
            return false;
        }
        return is_free_way(board, from, to);
    }
    if kind == 'B' {
        if dx != dy {
            return false;
        }
        return is_free_way(board, from, to);
    }
    if kind == 'Q' {
        if dx != dy && dx != 0 && dy != 0 {
            return false;
        }
        return is_free_way(board, from, to);
    }
    false
}

/// Moves the figure and gives the value of what it takes.
fn make_move(board: &mut Board, step: Move) -> i32 {
    let taken = value_taken(board, step);
    let figure = board[step.from.y][step.from.x];
    board[step.from.y][step.from.x] = '.';
    board[step.to.y][step.to.x] = figure;
    taken
}

/// The book has this inside `makeMove`. We need it for sorting the moves as well.
fn value_taken(board: &Board, step: Move) -> i32 {
    match board[step.to.y][step.to.x] {
        'P' | 'p' => 1,
        'R' | 'r' => 5,
        'N' | 'n' => 3,
        'B' | 'b' => 3,
        'Q' | 'q' => 9,
        'K' | 'k' => KING,
        _ => 0,
    }
}

fn player_move(board: &mut Board) -> i32 {
    let question = Question::new(tr!("Your move:", "Ваш ход:"), example(board));
    loop {
        let (from, to) = question.two_squares(N, N);
        if is_valid_move(board, Side::Player, from, to) {
            return make_move(board, Move { from, to });
        }
        question.refuse(why_not(board, from, to));
    }
}

/// The four loops that the book has in `checkMove` and in `computerMove`. Ours make a list.
fn valid_moves(board: &Board, side: Side) -> Vec<Move> {
    // An empty list, with room for the usual number of moves.
    let mut moves = Vec::with_capacity(32);
    for from_x in 0..N {
        for from_y in 0..N {
            // Unlike the book, pass at once over the squares where this side has no figure.
            if !is_own_figure(side, board[from_y][from_x]) {
                continue;
            }
            for to_x in 0..N {
                for to_y in 0..N {
                    let from = Square { x: from_x, y: from_y };
                    let to = Square { x: to_x, y: to_y };
                    if is_valid_move(board, side, from, to) {
                        moves.push(Move { from, to });
                    }
                }
            }
        }
    }
    moves
}

/// What `score` becomes when `side` is to move and both sides play their best for `depth` moves.
/// By other moves the computer is already sure of `alpha` or more, the player of `beta` or less.
fn check_move(
    board: &Board,
    side: Side,
    depth: usize,
    score: i32,
    mut alpha: i32,
    mut beta: i32,
    positions: &mut u64,
) -> i32 {
    count_position(positions);
    // Stop when we have looked far enough, or when a king has been taken.
    if depth == 0 || score.abs() >= END {
        return score;
    }

    // Try the moves. Unlike the book, we cut on equality too: an equal score changes no choice.
    let other = if side == Side::Player { Side::Computer } else { Side::Player };
    let mut best = if side == Side::Player { MAX } else { -MAX };
    for step in moves_to_try(board, side) {
        // Move on a copy of the board. What the player takes counts against the computer.
        let mut copy = *board;
        let mut gain = make_move(&mut copy, step);
        if side == Side::Player {
            gain = -gain;
        }
        let result = check_move(&copy, other, depth - 1, score + gain, alpha, beta, positions);
        if side == Side::Player {
            // The player wants the lowest score.
            best = best.min(result);
            if result <= alpha {
                return best; // A cut-off: the computer has no reason to let the game come here.
            }
            beta = beta.min(result);
        } else {
            // The computer wants the highest.
            best = best.max(result);
            if result >= beta {
                return best; // A cut-off: the player has no reason to let the game come here.
            }
            alpha = alpha.max(result);
        }
    }
    best
}

fn computer_move(board: &mut Board, search: Search) -> i32 {
    // Score every move, and keep the first of the best.
    let moves = valid_moves(board, Side::Computer);
    let mut best_move = moves[0];
    let mut best = -MAX;
    let mut total = 0;
    for step in moves {
        // This is `check_move` after the move, with alpha = -MAX and beta = MAX, and our flags.
        let score = score_move(board, step, search, &mut total);
        if score > best {
            best = score;
            best_move = step;
        }
    }

    say!("I play {}-{}.\n", "Мой ход: {}-{}.\n", best_move.from, best_move.to);
    make_move(board, best_move)
}

fn main() {
    let flags = start(HELP);
    let search = read_search(&flags);
    greet();

    let mut board = START;
    print_board(&board);
    loop {
        // The player's turn. A side with no move loses: the book leaves that case out.
        if valid_moves(&board, Side::Player).is_empty() {
            say!("You have no move. I win!", "Вам некуда ходить. Я выиграл!");
            break;
        }
        let taken = player_move(&mut board);
        print_board(&board);
        if taken == KING {
            say!("You have taken my king. You win!", "Вы взяли моего короля. Вы выиграли!");
            break;
        }

        // The computer's turn.
        if valid_moves(&board, Side::Computer).is_empty() {
            say!("I have no move. You win!", "Мне некуда ходить. Вы выиграли!");
            break;
        }
        let taken = computer_move(&mut board, search);
        print_board(&board);
        if taken == KING {
            say!("I have taken your king. I win!", "Я взял вашего короля. Я выиграл!");
            break;
        }
    }
}

// Not in the book.

/// Any deeper, and plain minimax can take minutes over a move.
const MAX_DEPTH_UNPRUNED: usize = 6;
/// Any deeper, and the tree is too long to read.
const MAX_DEPTH_DRAWN: usize = 2;
const POSITIONS_PER_REPORT: u64 = 64 * 1024;

/// What `--depth` and `--no-pruning` ask for.
#[derive(Clone, Copy)]
struct Search {
    depth: usize,
    pruning: bool,
}

fn read_search(flags: &Flags) -> Search {
    let depth = flags.number("--depth", 0..=10).unwrap_or(DEPTH);
    let pruning = !flags.has("--no-pruning");
    if !pruning && depth > MAX_DEPTH_UNPRUNED {
        bad_flag(tr!(
            "--no-pruning can take minutes a move at depth {depth}: try --depth 5 (at most {}).",
            "С --no-pruning я буду думать минутами: попробуйте --depth 5 (не больше {}).",
            MAX_DEPTH_UNPRUNED
        ));
    }
    Search { depth, pruning }
}

fn greet() {
    say!(
        "Minichess. You play the capitals; a move looks like b2b3.\n\
         No check, promotion, castling or double step: take the king to win.",
        "Мини-шахматы. Ваши фигуры — заглавные буквы; ход записывается так: b2b3.\n\
         Шаха, превращения, рокировки и двойного хода нет: для победы возьмите короля."
    );
    tip(tr!(
        "K is the king, Q the queen, R a rook, B a bishop, N a knight, P a pawn.",
        "K — король, Q — ферзь, R — ладья, B — слон, N — конь, P — пешка."
    ));
}

/// A move to suggest after a refused one.
fn example(board: &Board) -> String {
    let step = valid_moves(board, Side::Player)[0];
    format!("{}{}", step.from, step.to)
}

/// The rule that a refused move of the player breaks.
fn why_not(board: &Board, from: Square, to: Square) -> String {
    let figure = board[from.y][from.x];
    if !is_own_figure(Side::Player, figure) {
        return tr!("You have no figure on {from}.", "На {from} нет вашей фигуры.");
    }
    if is_own_figure(Side::Player, board[to.y][to.x]) {
        return tr!("Your own figure stands on {to}.", "На {to} стоит ваша фигура.");
    }
    if figure == 'P' {
        return tr!(
            "A pawn steps one square forward to an empty square, and takes diagonally.",
            "Пешка ходит на свободную клетку перед собой, а бьёт наискосок."
        );
    }
    // If the move would do on an empty board, something is in the way.
    let mut alone = [['.'; N]; N];
    alone[from.y][from.x] = figure;
    if valid_moves(&alone, Side::Player).contains(&Move { from, to }) {
        return tr!(
            "The way from {from} to {to} is blocked.",
            "Между {from} и {to} стоит другая фигура."
        );
    }
    match figure {
        'K' => tr!("A king steps to a neighbouring square.", "Король ходит на соседнюю клетку."),
        'N' => tr!("A knight jumps in an L shape.", "Конь ходит буквой «Г»."),
        'R' => tr!("A rook keeps to its rank or file.", "Ладья ходит только по прямой."),
        'B' => tr!("A bishop keeps to its diagonals.", "Слон ходит только по диагонали."),
        _ => {
            tr!("A queen moves straight or diagonally.", "Ферзь ходит по прямой или по диагонали.")
        }
    }
}

fn count_position(positions: &mut u64) {
    *positions += 1;
    if *positions % POSITIONS_PER_REPORT == 0 {
        show_progress(*positions);
    }
}

fn show_progress(positions: u64) {
    progress(tr!(
        "Thinking. Positions for this move: {positions}",
        "Думаю. Для этого хода просмотрено позиций: {positions}"
    ));
}

fn other_side(side: Side) -> Side {
    if side == Side::Player { Side::Computer } else { Side::Player }
}

/// The moves of one side, in the order in which the search tries them.
fn moves_to_try(board: &Board, side: Side) -> Vec<Move> {
    let mut moves = valid_moves(board, side);
    // Unlike the book, start with the biggest captures: good moves first bring more cut-offs.
    // This is an insertion sort: each move overtakes the earlier ones that take less.
    for i in 1..moves.len() {
        let mut j = i;
        while j > 0 && value_taken(board, moves[j]) > value_taken(board, moves[j - 1]) {
            moves.swap(j, j - 1);
            j -= 1;
        }
    }
    moves
}

/// Scores one of the computer's moves as the flags ask, and adds the positions visited to `total`.
fn score_move(board: &Board, step: Move, search: Search, total: &mut u64) -> i32 {
    if *total == 0 {
        explain_heading(search);
    }
    let mut copy = *board;
    let gain = make_move(&mut copy, step);
    let mut positions = 0;
    let score = if search.pruning {
        check_move(&copy, Side::Player, search.depth, gain, -MAX, MAX, &mut positions)
    } else {
        minimax(&copy, Side::Player, search.depth, gain, &mut positions)
    };
    explain_move(board, step, score, positions, search);
    *total += positions;
    if valid_moves(board, Side::Computer).last() == Some(&step) {
        explain!("positions visited: {total}", "просмотрено позиций: {total}");
    }
    score
}

/// `check_move` without alpha and beta, for `--no-pruning`: it tries every move.
fn minimax(board: &Board, side: Side, depth: usize, score: i32, positions: &mut u64) -> i32 {
    count_position(positions);
    if depth == 0 || score.abs() >= END {
        return score;
    }
    let mut best = if side == Side::Player { MAX } else { -MAX };
    for step in valid_moves(board, side) {
        let mut copy = *board;
        let taken = make_move(&mut copy, step);
        if side == Side::Player {
            best = best.min(minimax(&copy, Side::Computer, depth - 1, score - taken, positions));
        } else {
            best = best.max(minimax(&copy, Side::Player, depth - 1, score + taken, positions));
        }
    }
    best
}

fn explain_heading(search: Search) {
    if search.depth > MAX_DEPTH_DRAWN {
        return;
    }
    explain!(
        "The search tree: replies stand under each move. Score: my captures less yours.",
        "Дерево игры: под ходом — ответы на него. Оценка: мои взятия минус ваши."
    );
    if search.pruning {
        explain!(
            "Before each move I am sure of alpha or more, and you of beta or less.",
            "Перед каждым ходом я уже обеспечил себе оценку альфа, а вы — оценку бета."
        );
    }
}

fn explain_move(board: &Board, step: Move, score: i32, positions: u64, search: Search) {
    if explaining() && search.depth <= MAX_DEPTH_DRAWN {
        let mut tree = Tree { search, lines: Vec::new(), positions: 0 };
        draw_tree(&mut tree, *board, Side::Computer, step, search.depth, 0, -MAX, MAX);
        for line in tree.lines {
            explain!("{line}");
        }
    } else {
        explain!("{}", summary(Side::Computer, step, score, positions));
    }
}

fn move_name(side: Side, step: Move) -> String {
    match side {
        Side::Player => tr!("your {}-{}", "ваш ход {}-{}", step.from, step.to),
        Side::Computer => tr!("my {}-{}", "мой ход {}-{}", step.from, step.to),
    }
}

fn summary(side: Side, step: Move, score: i32, positions: u64) -> String {
    let name = move_name(side, step);
    tr!(
        "{name}: score {score:+}, positions: {positions}",
        "{name}: оценка {score:+}, позиций: {positions}"
    )
}

/// A picture of the search, and how many positions it shows so far.
struct Tree {
    search: Search,
    lines: Vec<String>,
    positions: u64,
}

/// Draws a move and the replies that were tried, and gives its score. It has no cut-off test of
/// its own: it runs the real search and draws as many positions as that visited. So the picture
/// stays true when you change the tests in `check_move` or the order in `moves_to_try`.
fn draw_tree(
    tree: &mut Tree,
    mut board: Board,
    side: Side,
    step: Move,
    depth: usize,
    score_before: i32,
    mut alpha: i32,
    mut beta: i32,
) -> i32 {
    let taken = make_move(&mut board, step);
    let so_far = if side == Side::Player { score_before - taken } else { score_before + taken };
    let next = other_side(side);
    let mut positions = 0;
    let score = if tree.search.pruning {
        check_move(&board, next, depth, so_far, alpha, beta, &mut positions)
    } else {
        minimax(&board, next, depth, so_far, &mut positions)
    };
    let positions_when_done = tree.positions + positions;

    // The move itself. Outside alpha and beta, a score that came from replies is only a bound.
    let indent = "    ".repeat(tree.search.depth - depth);
    let mut sign = "=";
    if tree.search.pruning && positions > 1 {
        if score <= alpha {
            sign = "<=";
        } else if score >= beta {
            sign = ">=";
        }
    }
    let mut line = format!("{indent}{} {sign} {score:+}", move_name(side, step));
    if depth == tree.search.depth {
        line = summary(side, step, score, positions);
    }
    if tree.search.pruning {
        line = tr!(
            "{line:42} alpha {alpha:+5}  beta {beta:+5}",
            "{line:42} альфа {alpha:+5}  бета {beta:+5}"
        );
    }
    tree.lines.push(line);
    tree.positions += 1;
    if positions == 1 {
        return score;
    }

    // The replies. Those left over when all the positions are drawn were cut off.
    let reason = if next == Side::Player {
        tr!("{score:+} <= alpha {alpha:+}", "{score:+} <= альфа {alpha:+}")
    } else {
        tr!("{score:+} >= beta {beta:+}", "{score:+} >= бета {beta:+}")
    };
    let mut skipped = 0;
    for reply in moves_to_try(&board, next) {
        if tree.positions >= positions_when_done {
            skipped += 1;
        } else if next == Side::Player {
            beta = beta.min(draw_tree(tree, board, next, reply, depth - 1, so_far, alpha, beta));
        } else {
            alpha = alpha.max(draw_tree(tree, board, next, reply, depth - 1, so_far, alpha, beta));
        }
    }
    if skipped > 0 {
        tree.lines.push(tr!(
            "{indent}    cut-off: {reason}, moves skipped: {skipped}",
            "{indent}    отсечение: {reason}, пропущено ходов: {skipped}"
        ));
    }
    score
}

#[cfg(test)]
#[path = "../../tests/unit/minichess.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
Minichess on a 5x5 board. You play the capitals and start: K king, Q queen,
R rook, B bishop, N knight, P pawn. They move as in chess, but there is no
check, promotion, castling or double step. Take the king to win; a side with
no move loses.

Example move: b2b3 (or b2-b3, or b2 b3)

Flags:
  --depth N         moves I look past my own, 0-10
                    (default 7; the book's Python has 5)
  --no-pruning      plain minimax: the same moves, far more work
                    (--depth 6 at most)
  --explain         each move's score and the positions visited;
                    to depth 2, the whole tree with alpha and beta",
    ru: "\
Мини-шахматы на доске 5x5. Вы начинаете, ваши фигуры — заглавные буквы:
K — король, Q — ферзь, R — ладья, B — слон, N — конь, P — пешка. Ходят они как
в шахматах, но шаха, превращения, рокировки и двойного хода нет. Чтобы выиграть,
возьмите короля. Кому некуда ходить, тот проиграл.

Пример хода: b2b3 (или b2-b3, или b2 b3)

Флаги:
  --depth N         глубина перебора после моего хода, 0-10
                    (по умолчанию 7; в книге на Python — 5)
  --no-pruning      минимакс без отсечений: те же ходы, но намного дольше
                    (--depth не больше 6)
  --explain         показывать оценку каждого хода и число позиций,
                    а при глубине до 2 — всё дерево с альфой и бетой",
};
