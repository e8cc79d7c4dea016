//! Kalah: sow stones round the pits and gather the most in your store.
//!
//! The book: section 10.1, page 306, listings 10.1 (C++) and 10.2 (Python).
//! The variant: a capture needs stones in the opposite pit, and the game ends as soon as either
//! side is empty. The search depth is 12, as in C++ (Python: 10).
//! The idea: minimax looks ahead, and alpha-beta skips the moves that cannot change its choice.
//!
//! ```text
//!      12 11 10  9  8  7        indices into a Board: the computer's pits,
//!   13                    6     its store, the player's store,
//!       0  1  2  3  4  5        and the player's pits
//! ```

use common::{Flags, Help, Question, bad_flag, explain, explaining, progress, say, start, tip, tr};

/// Pits on each side.
const N: usize = 6;
const PLAYER_STORE: usize = N;
const COMPUTER_STORE: usize = 2 * N + 1;
const PLAYER_FIRST: usize = 0;
const COMPUTER_FIRST: usize = N + 1;
const SIZE: usize = 2 * N + 2;
/// Stones in each pit at the start.
const STONES: i32 = 6;
/// More than any score. The book takes the total of stones, which `--stones` would change.
const MAX: i32 = 1000;
/// How many moves the computer looks past its own.
const DEPTH: usize = 12;

type Board = [i32; SIZE];

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Player,
    Computer,
}

/// What follows a move: the other side's turn, one more move, or the end of the game.
#[derive(Clone, Copy, Debug, PartialEq)]
enum MoveResult {
    Next,
    Again,
    End,
}

fn print_board(board: &Board) {
    // The computer's side runs from right to left. `{:3}` makes a number three characters wide.
    let mut top_numbers = String::new();
    for number in (1..=N).rev() {
        top_numbers += &format!("{number:3}");
    }
    say!(" {top_numbers}");
    let mut top_pits = String::new();
    for pit in (COMPUTER_FIRST..COMPUTER_STORE).rev() {
        top_pits += &format!("{:3}", board[pit]);
    }
    say!(" {top_pits}");

    // The stores stand at the two ends.
    say!("{:2}{}{}", board[COMPUTER_STORE], "   ".repeat(N), board[PLAYER_STORE]);

    // The player's side runs from left to right.
    let mut bottom_pits = String::new();
    for pit in PLAYER_FIRST..PLAYER_STORE {
        bottom_pits += &format!("{:3}", board[pit]);
    }
    say!(" {bottom_pits}");
    let mut bottom_numbers = String::new();
    for number in 1..=N {
        bottom_numbers += &format!("{number:3}");
    }
    say!(" {bottom_numbers}\n");
}

fn make_move(board: &mut Board, pit: usize) -> MoveResult {
    // Pick up the stones and sow them anticlockwise, passing over the other side's store.
    let mut stones = board[pit];
    board[pit] = 0;
    let mut last = pit;
    let side = if pit < PLAYER_STORE { Side::Player } else { Side::Computer };
    let other_store = if side == Side::Player { COMPUTER_STORE } else { PLAYER_STORE };
    while stones > 0 {
        last = (last + 1) % SIZE;
        if last != other_store {
            stones -= 1;
            board[last] += 1;
        }
    }

    // A last stone in an empty pit of one's own captures the stones opposite.
    let last_side = if last < PLAYER_STORE { Side::Player } else { Side::Computer };
    let store = if side == Side::Player { PLAYER_STORE } else { COMPUTER_STORE };
    if last != store && last_side == side && board[last] == 1 {
        let opposite = SIZE - 2 - last;
        if board[opposite] > 0 {
            board[store] += board[last] + board[opposite];
            board[last] = 0;
            board[opposite] = 0;
        }
    }

    // If either side has run out of stones, each stores what it has left, and the game is over.
    let mut player_stones = 0;
    let mut computer_stones = 0;
    for i in 0..N {
        player_stones += board[PLAYER_FIRST + i];
        computer_stones += board[COMPUTER_FIRST + i];
    }
    if player_stones == 0 || computer_stones == 0 {
        for i in 0..N {
            board[PLAYER_STORE] += board[PLAYER_FIRST + i];
            board[COMPUTER_STORE] += board[COMPUTER_FIRST + i];
            board[PLAYER_FIRST + i] = 0;
            board[COMPUTER_FIRST + i] = 0;
        }
        return MoveResult::End;
    }

    // A last stone in one's own store earns another move.
    if last == store {
        return MoveResult::Again;
    }
    MoveResult::Next
}

fn player_move(board: &mut Board) -> MoveResult {
    let question = Question::new(tr!("Your pit (1-{N}):", "Ваша лунка (1-{N}):"), example(board));
    loop {
        let number = question.number(1..=N);
        let pit = PLAYER_FIRST + number - 1;
        if board[pit] > 0 {
            return make_move(board, pit);
        }
        question.refuse(tr!("Pit {number} is empty.", "В лунке {number} нет камней."));
    }
}

/// The pit that the search tries in turn `i`, counting from 0. The order is set here alone.
fn pit_to_try(side: Side, i: usize) -> usize {
    let first = if side == Side::Player { PLAYER_FIRST } else { COMPUTER_FIRST };
    // The book has `first + i`. We start next to the store: good moves first bring more cut-offs.
    first + (N - 1 - i)
}

/// The score after `side` sows `pit` and both sides play their best for `depth` more moves.
/// By other moves the computer is already sure of `alpha` or more, the player of `beta` or less.
fn check_move(
    mut board: Board,
    side: Side,
    pit: usize,
    depth: usize,
    mut alpha: i32,
    mut beta: i32,
    positions: &mut u64,
) -> i32 {
    count_position(positions);
    // The board is a copy, so the real one stays as it was.
    let result = make_move(&mut board, pit);
    if result == MoveResult::End || depth == 0 {
        // We look no further. The score is how far the computer is ahead.
        return board[COMPUTER_STORE] - board[PLAYER_STORE];
    }
    let mut next = if side == Side::Player { Side::Computer } else { Side::Player };
    if result == MoveResult::Again {
        next = side;
    }

    // Try the replies. Unlike the book, we cut on equality too: an equal score changes no choice.
    let mut best = if next == Side::Player { MAX } else { -MAX };
    for i in 0..N {
        let reply = pit_to_try(next, i);
        if board[reply] > 0 {
            let score = check_move(board, next, reply, depth - 1, alpha, beta, positions);
            // The player wants the lowest score.
            if next == Side::Player {
                best = best.min(score);
                if best <= alpha {
                    break; // A cut-off: the computer has no reason to let the game come here.
                }
                beta = beta.min(best);
            }
            // The computer wants the highest.
            if next == Side::Computer {
                best = best.max(score);
                if best >= beta {
                    break; // A cut-off: the player has no reason to let the game come here.
                }
                alpha = alpha.max(best);
            }
        }
    }
    best
}

fn computer_move(board: &mut Board, search: Search) -> MoveResult {
    // Score every pit that has stones, and keep the first of the best.
    let mut best_pit = COMPUTER_FIRST;
    let mut best = -MAX;
    let mut total = 0;
    for pit in COMPUTER_FIRST..COMPUTER_STORE {
        if board[pit] > 0 {
            // This is `check_move` with alpha = -MAX and beta = MAX, and our flags.
            let score = score_pit(board, pit, search, &mut total);
            if score > best {
                best_pit = pit;
                best = score;
            }
        }
    }

    say!("I sow pit {}.", "Мой ход: лунка {}.", best_pit - COMPUTER_FIRST + 1);
    make_move(board, best_pit)
}

fn main() {
    let flags = start(HELP);
    let stones = flags.number("--stones", 1..=12).unwrap_or(STONES);
    let search = read_search(&flags);
    say!(
        "Kalah. Your pits are the lower row, and your store is on the right.",
        "Калах. Ваши лунки в нижнем ряду, ваш калах справа."
    );
    tell_the_rules();

    // Fill the pits. The stores start empty.
    let mut board = [0; SIZE];
    for i in 0..N {
        board[PLAYER_FIRST + i] = stones;
        board[COMPUTER_FIRST + i] = stones;
    }
    loop {
        // The player moves, and goes on for as long as the moves earn another.
        let mut result = MoveResult::Again;
        while result == MoveResult::Again {
            print_board(&board);
            result = player_move(&mut board);
            tell_of_extra_move(result);
        }
        if result == MoveResult::End {
            break;
        }
        // Then the computer does the same.
        result = MoveResult::Again;
        while result == MoveResult::Again {
            print_board(&board);
            result = computer_move(&mut board, search);
        }
        if result == MoveResult::End {
            break;
        }
    }

    // The fuller store wins.
    print_board(&board);
    let yours = board[PLAYER_STORE];
    let mine = board[COMPUTER_STORE];
    if yours > mine {
        say!("You win, {yours} to {mine}!", "Вы выиграли со счётом {yours}:{mine}!");
    } else if mine > yours {
        say!("I win, {mine} to {yours}!", "Я выиграл со счётом {mine}:{yours}!");
    } else {
        say!("Draw, {yours} each.", "Ничья, {yours}:{mine}.");
    }
}

// Not in the book.

/// Any deeper, and plain minimax can take minutes over a move.
const MAX_DEPTH_UNPRUNED: usize = 11;
/// Any deeper, and the tree is too long to read.
const MAX_DEPTH_DRAWN: usize = 2;
const POSITIONS_PER_REPORT: u64 = 1024 * 1024;

/// What `--depth` and `--no-pruning` ask for.
#[derive(Clone, Copy)]
struct Search {
    depth: usize,
    pruning: bool,
}

fn read_search(flags: &Flags) -> Search {
    let depth = flags.number("--depth", 0..=20).unwrap_or(DEPTH);
    let pruning = !flags.has("--no-pruning");
    if !pruning && depth > MAX_DEPTH_UNPRUNED {
        bad_flag(tr!(
            "--no-pruning can take minutes a move at depth {depth}: try --depth 8 (at most {}).",
            "С --no-pruning я буду думать минутами: попробуйте --depth 8 (не больше {}).",
            MAX_DEPTH_UNPRUNED
        ));
    }
    Search { depth, pruning }
}

/// A move to suggest after a refused one: the player's first pit with stones.
fn example(board: &Board) -> usize {
    let mut i = 0;
    while i + 1 < N && board[PLAYER_FIRST + i] == 0 {
        i += 1;
    }
    i + 1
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

/// Who moves after `side` has made a move with this result.
fn next_side(side: Side, result: MoveResult) -> Side {
    if result == MoveResult::Again {
        return side;
    }
    if side == Side::Player { Side::Computer } else { Side::Player }
}

/// Scores one of the computer's pits as the flags ask, and adds the positions visited to `total`.
fn score_pit(board: &Board, pit: usize, search: Search, total: &mut u64) -> i32 {
    if *total == 0 {
        explain_heading(search);
    }
    let mut positions = 0;
    let score = if search.pruning {
        check_move(*board, Side::Computer, pit, search.depth, -MAX, MAX, &mut positions)
    } else {
        minimax(*board, Side::Computer, pit, search.depth, &mut positions)
    };
    explain_move(board, pit, score, positions, search);
    *total += positions;
    let is_last = board[pit + 1..COMPUTER_STORE].iter().all(|&stones| stones == 0);
    if is_last {
        explain!("positions visited: {total}", "просмотрено позиций: {total}");
    }
    score
}

/// `check_move` without alpha and beta, for `--no-pruning`: it tries every reply.
fn minimax(mut board: Board, side: Side, pit: usize, depth: usize, positions: &mut u64) -> i32 {
    count_position(positions);
    let result = make_move(&mut board, pit);
    if result == MoveResult::End || depth == 0 {
        return board[COMPUTER_STORE] - board[PLAYER_STORE];
    }
    let next = next_side(side, result);
    let mut best = if next == Side::Player { MAX } else { -MAX };
    for i in 0..N {
        let reply = pit_to_try(next, i);
        if board[reply] > 0 {
            let score = minimax(board, next, reply, depth - 1, positions);
            best = if next == Side::Player { best.min(score) } else { best.max(score) };
        }
    }
    best
}

fn explain_heading(search: Search) {
    if search.depth > MAX_DEPTH_DRAWN {
        return;
    }
    explain!(
        "The search tree: replies stand under each move. Score: my store minus yours.",
        "Дерево игры: под ходом — ответы на него. Оценка: мой калах минус ваш."
    );
    if search.pruning {
        explain!(
            "Before each move I am sure of alpha or more, and you of beta or less.",
            "Перед каждым ходом я уже обеспечил себе оценку альфа, а вы — оценку бета."
        );
    }
}

fn explain_move(board: &Board, pit: usize, score: i32, positions: u64, search: Search) {
    if explaining() && search.depth <= MAX_DEPTH_DRAWN {
        let mut tree = Tree { search, lines: Vec::new(), positions: 0 };
        draw_tree(&mut tree, *board, Side::Computer, pit, search.depth, -MAX, MAX);
        for line in tree.lines {
            explain!("{line}");
        }
    } else {
        explain!("{}", summary(Side::Computer, pit, score, positions));
    }
}

fn move_name(side: Side, pit: usize) -> String {
    match side {
        Side::Player => tr!("your pit {}", "ваша лунка {}", pit - PLAYER_FIRST + 1),
        Side::Computer => tr!("my pit {}", "моя лунка {}", pit - COMPUTER_FIRST + 1),
    }
}

fn summary(side: Side, pit: usize, score: i32, positions: u64) -> String {
    let name = move_name(side, pit);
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
/// stays true when you change the tests in `check_move` or the order in `pit_to_try`.
fn draw_tree(
    tree: &mut Tree,
    mut board: Board,
    side: Side,
    pit: usize,
    depth: usize,
    mut alpha: i32,
    mut beta: i32,
) -> i32 {
    let mut positions = 0;
    let score = if tree.search.pruning {
        check_move(board, side, pit, depth, alpha, beta, &mut positions)
    } else {
        minimax(board, side, pit, depth, &mut positions)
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
    let mut line = format!("{indent}{} {sign} {score:+}", move_name(side, pit));
    if depth == tree.search.depth {
        line = summary(side, pit, score, positions);
    }
    if tree.search.pruning {
        line = tr!(
            "{line:38} alpha {alpha:+5}  beta {beta:+5}",
            "{line:38} альфа {alpha:+5}  бета {beta:+5}"
        );
    }
    tree.lines.push(line);
    tree.positions += 1;
    if positions == 1 {
        return score;
    }

    // The replies. Those left over when all the positions are drawn were cut off.
    let next = next_side(side, make_move(&mut board, pit));
    let reason = if next == Side::Player {
        tr!("{score:+} <= alpha {alpha:+}", "{score:+} <= альфа {alpha:+}")
    } else {
        tr!("{score:+} >= beta {beta:+}", "{score:+} >= бета {beta:+}")
    };
    let mut skipped = 0;
    for i in 0..N {
        let reply = pit_to_try(next, i);
        if board[reply] == 0 {
            continue;
        }
        if tree.positions >= positions_when_done {
            skipped += 1;
        } else if next == Side::Player {
            beta = beta.min(draw_tree(tree, board, next, reply, depth - 1, alpha, beta));
        } else {
            alpha = alpha.max(draw_tree(tree, board, next, reply, depth - 1, alpha, beta));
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

fn tell_of_extra_move(result: MoveResult) {
    if result == MoveResult::Again {
        tip(tr!(
            "The last stone is in your store: move again.",
            "Последний камень попал в ваш калах: ходите ещё раз."
        ));
    }
}

fn tell_the_rules() {
    tip(tr!(
        "Gather more stones in your store than I do. A move sows one pit's stones",
        "Соберите в свой калах больше камней, чем я. Камни из лунки раскладывают по"
    ));
    tip(tr!(
        "anticlockwise, one by one. If the last lands in your store, you move again;",
        "одному против часовой стрелки. Последний попал в ваш калах — ходите ещё раз;"
    ));
    tip(tr!(
        "if in an empty pit of yours, it captures the stones opposite.",
        "попал в вашу пустую лунку — вы забираете его и камни напротив."
    ));
}

#[cfg(test)]
#[path = "../../tests/unit/kalah.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
Kalah. Your six pits are the lower row and your store is on the right; you
start. Name a pit: its stones are sown anticlockwise, one to a pit, into your
store but not into mine. A last stone in your store earns another move. A last
stone in an empty pit of yours goes to your store with the stones opposite, if
there are any. Once either row is empty, each side stores what is left in its
own row, and the fuller store wins.

Example move: 3

Flags:
  --stones N        stones in each pit at the start, 1-12 (default 6)
  --depth N         moves I look past my own, 0-20
                    (default 12; the book's Python has 10)
  --no-pruning      plain minimax: the same moves, far more work
                    (--depth 11 at most)
  --explain         each pit's score and the positions visited;
                    to depth 2, the whole tree with alpha and beta",
    ru: "\
Калах. Ваши шесть лунок в нижнем ряду, ваш калах справа; начинаете вы. Назовите
лунку: её камни раскладываются по одному против часовой стрелки, в том числе в
ваш калах, но не в мой. Если последний камень попал в ваш калах, вы ходите ещё
раз. Если он попал в вашу пустую лунку, а напротив есть камни, то и он, и они
уходят в ваш калах. Когда один из рядов опустеет, каждый забирает камни из
своего ряда. Выигрывает тот, у кого в калахе больше камней.

Пример хода: 3

Флаги:
  --stones N        камней в лунке в начале игры, 1-12 (по умолчанию 6)
  --depth N         глубина перебора после моего хода, 0-20
                    (по умолчанию 12; в книге на Python — 10)
  --no-pruning      минимакс без отсечений: те же ходы, но намного дольше
                    (--depth не больше 11)
  --explain         показывать оценку каждой лунки и число позиций,
                    а при глубине до 2 — всё дерево с альфой и бетой",
};
