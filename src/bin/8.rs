//! The 8-puzzle: slide the tiles of a 3x3 box into order in the fewest moves.
//!
//! The book: section 9.2, page 264, listings 9.3 (C++) and 9.4 (Python).
//! The idea: breadth-first search works on any puzzle whose positions are joined by moves, as the
//! cells of a maze are. A map takes the place of the maze's grid.

use common::{
    Help, at_terminal, explain, explaining, fail_at, parse_number, puzzle_lines, say, start, tip,
    tr, warn, words,
};
use std::collections::{HashMap, VecDeque};

/// The side of the box. A 4x4 box has too many positions for any memory: see `fifteen`.
const N: usize = 3;
const SIZE: usize = N * N;

/// The tiles row after row, with 0 for the gap.
type Board = [usize; SIZE];

/// The tiles read as the digits of one number in base `SIZE`. No two boards have the same key.
fn get_key(board: Board) -> usize {
    let mut key = 0;
    for tile in board {
        key = key * SIZE + tile;
    }
    key
}

/// For the key of each position reached, the direction in which the gap moved to reach it:
/// 1 left, 2 right, 3 up, 4 down. The start has 0.
type Positions = HashMap<usize, i32>;

fn find_empty(board: Board) -> usize {
    for i in 0..SIZE {
        if board[i] == 0 {
            return i;
        }
    }
    panic!("every board has a gap");
}

/// Prints the way from the start to `board`. Unlike the book's, it returns the number of moves.
fn print_solution(positions: &Positions, mut board: Board) -> u32 {
    // Where was the gap one move earlier? Go against the direction in which it came.
    let direction = positions[&get_key(board)];
    let empty = find_empty(board);
    // `None` stands for the book's -1: no such cell.
    let mut earlier = None;
    if direction == 1 {
        earlier = Some(empty + 1);
    } else if direction == 2 {
        earlier = Some(empty - 1);
    } else if direction == 3 {
        earlier = Some(empty + N);
    } else if direction == 4 {
        earlier = Some(empty - N);
    }
    // Take the move back, print all that came before it, and make it again.
    let mut moves = 0;
    if let Some(cell) = earlier {
        board.swap(cell, empty);
        moves = print_solution(positions, board) + 1;
        board.swap(cell, empty);
    }
    // Now it is this position's turn.
    let mut line = String::new();
    for tile in board {
        line += &tile.to_string();
    }
    say!("{line}");
    moves
}

fn main() {
    start(HELP);
    say!(
        "Enter the nine tiles row by row, with 0 for the gap.",
        "Введите номера фишек строка за строкой, а вместо пустой клетки — 0."
    );
    // The book's loops that read and check the tiles are in `read_board`, which names any mistake.
    let first_board = read_board();

    let mut queue = VecDeque::new();
    queue.push_back(first_board);
    let mut positions: Positions = HashMap::new();
    positions.insert(get_key(first_board), 0);
    // Take the position that has waited longest, until the queue is empty.
    while let Some(board) = queue.pop_front() {
        let empty = find_empty(board);
        // Try to move the gap each way. It cannot go over the edge of the box.
        for direction in 1..=4 {
            let mut next = None;
            if direction == 1 && empty % N != 0 {
                next = Some(empty - 1);
            } else if direction == 2 && empty % N != N - 1 {
                next = Some(empty + 1);
            } else if direction == 3 && empty >= N {
                next = Some(empty - N);
            } else if direction == 4 && empty < SIZE - N {
                next = Some(empty + N);
            }
            if let Some(cell) = next {
                // Make the move on a copy of the board.
                let mut new_board = board;
                new_board.swap(empty, cell);
                // A position that we have not seen is written down, and joins the queue.
                let key = get_key(new_board);
                if !positions.contains_key(&key) {
                    positions.insert(key, direction);
                    queue.push_back(new_board);
                }
            }
        }
        explain_turn(&queue, &positions, board);
    }

    // The goal is 1, 2, 3 and so on, then the gap. The book writes it out; a loop suits any N.
    let mut goal = [0; SIZE];
    for tile in 1..SIZE {
        goal[tile - 1] = tile;
    }
    // Did the search reach it?
    if !positions.contains_key(&get_key(goal)) {
        say!("This position cannot be solved.", "Из этой позиции головоломку не собрать.");
    } else {
        let moves = print_solution(&positions, goal);
        say!("Moves: {moves}", "Всего ходов: {moves}");
    }
    warn_of_unread_lines();
}

// Not in the book.

/// A layer is all the positions at one distance from the start. `--explain` draws the queue
/// while this many layers leave it; later it grows too long for a line.
const DRAWN_LAYERS: usize = 2;
/// One `#` of a layer's bar stands for this many positions.
const BAR_UNIT: usize = 500;

/// Shows the search just after `board` has left the queue and its new neighbours have joined.
fn explain_turn(queue: &VecDeque<Board>, positions: &Positions, board: Board) {
    if !explaining() {
        return;
    }
    let layer = layer_of(positions, board);
    if layer == 0 {
        explain!(
            "on the left is the position taken, on the right the queue after that;",
            "слева — позиция, которую взяли из очереди, справа — очередь после этого;"
        );
        explain!(
            "below each is its layer: the number of moves from the start",
            "под каждой позицией её слой, то есть число ходов от начальной"
        );
    }
    if layer < DRAWN_LAYERS {
        explain_queue(queue, positions, board);
    }
    if queue.is_empty() {
        explain_total(positions, board);
    } else if layer_of(positions, queue[0]) > layer {
        // One layer has all gone, so the queue holds the next one and nothing else.
        explain_layer(layer + 1, queue.len());
    }
}

/// Counts the moves back to the start, along the directions that the search wrote down.
fn layer_of(positions: &Positions, mut board: Board) -> usize {
    let mut moves = 0;
    loop {
        let empty = find_empty(board);
        let earlier = match positions[&get_key(board)] {
            1 => empty + 1,
            2 => empty - 1,
            3 => empty + N,
            4 => empty - N,
            _ => return moves,
        };
        board.swap(empty, earlier);
        moves += 1;
    }
}

fn explain_queue(queue: &VecDeque<Board>, positions: &Positions, board: Board) {
    for y in 0..N {
        let arrow = if y == N / 2 { "<-" } else { "  " };
        let mut line = format!("{}  {arrow}", row_text(board, y));
        for &waiting in queue {
            line += &format!("  {}", row_text(waiting, y));
        }
        explain!("{line}");
    }
    let mut line = format!("({})    ", layer_of(positions, board));
    for &waiting in queue {
        line += &format!("  ({})", layer_of(positions, waiting));
    }
    explain!("{line}");
}

fn row_text(board: Board, y: usize) -> String {
    let mut text = String::new();
    for x in 0..N {
        text += &board[y * N + x].to_string();
    }
    text.replace('0', "_")
}

fn explain_layer(layer: usize, count: usize) {
    let bar = "#".repeat(count / BAR_UNIT);
    let line = tr!(
        "layer {layer:2}, positions: {count:5} {bar}",
        "слой {layer:2}, позиций: {count:5} {bar}"
    );
    explain!("{}", line.trim_end());
}

/// The position that empties the queue is as far from the start as any.
fn explain_total(positions: &Positions, board: Board) {
    let count = positions.len();
    let mut last = String::new();
    for tile in board {
        last += &tile.to_string();
    }
    explain!(
        "positions reached: {count}; the last: {last}",
        "найдено позиций: {count}; последняя из них: {last}"
    );
}

/// What people write for the gap in place of 0. The last two are Cyrillic.
const GAP_SIGNS: &str = "_.*-xXхХ";
/// What a Python list or tuple has around its tiles.
const BRACKETS: [char; 8] = ['[', ']', '(', ')', '{', '}', '\'', '"'];

/// Reads the tiles from any number of lines. A mistake stops the program with a message.
fn read_board() -> Board {
    tip(tr!("For example: 1 2 3 4 0 6 7 5 8", "Например: 1 2 3 4 0 6 7 5 8"));
    let mut tiles = Vec::new();
    // How many of the numbers in `tiles` may be the size of the box instead.
    let mut size_numbers = 0;
    let mut last_line = 1;
    for (line, text) in puzzle_lines() {
        let text = match text {
            Ok(text) => text,
            Err(why) => fail_at(line, why),
        };

        let row = read_row(line, &text);
        if tiles.is_empty() && is_size(&row) {
            size_numbers = row.len();
        }
        for tile in row {
            tiles.push(tile);
            last_line = line;
        }
        if tiles.len() > SIZE + size_numbers {
            fail_at(line, tr!("There are more than nine tiles.", "Чисел больше, чем клеток."));
        }
        // A person is not kept waiting. A file is read on, in case it has a tile too many.
        let is_whole = tiles.len() == SIZE + size_numbers || is_every_tile_once(&tiles);
        if is_whole && (at_terminal() || text.trim().is_empty()) {
            break;
        }
    }
    // A 3 alone on the first line is a tile if the box is whole with it, and otherwise the size.
    if !is_every_tile_once(&tiles) {
        tiles = tiles[size_numbers..].to_vec();
    }
    check_tiles(&tiles, last_line);
    let mut board = [0; SIZE];
    board.copy_from_slice(&tiles);
    board
}

/// The numbers on one line, with 0 for any sign of the gap.
fn read_row(line: usize, text: &str) -> Vec<usize> {
    let mut row = Vec::new();
    for word in words(&text.replace(BRACKETS, " ")) {
        for tile in split_tiles(word) {
            if tile == "None" || (tile.chars().count() == 1 && GAP_SIGNS.contains(&tile)) {
                row.push(0);
            } else {
                match parse_number(&tile, 0..=SIZE - 1) {
                    Ok(number) => row.push(number),
                    Err(why) => fail_at(line, why),
                }
            }
        }
    }
    row
}

/// A row or the whole box may be written as one word, a sign for each tile.
fn split_tiles(word: &str) -> Vec<String> {
    let mut signs = Vec::new();
    for sign in word.chars() {
        if !sign.is_ascii_digit() && !GAP_SIGNS.contains(sign) {
            return vec![word.to_string()];
        }
        signs.push(sign.to_string());
    }
    if signs.len() == N || signs.len() == SIZE {
        return signs;
    }
    vec![word.to_string()]
}

/// The size is written `3`, `3 3` or `3x3`, whose x has been read as a gap.
fn is_size(row: &[usize]) -> bool {
    row == [N] || row == [N, N] || row == [N, 0, N]
}

fn is_every_tile_once(tiles: &[usize]) -> bool {
    for tile in 0..SIZE {
        if !tiles.contains(&tile) {
            return false;
        }
    }
    tiles.len() == SIZE
}

/// A file may go on after an empty line, with a goal of its own or with another puzzle.
fn warn_of_unread_lines() {
    if at_terminal() {
        return;
    }
    for (line, text) in puzzle_lines() {
        if words(&text.unwrap_or_default()).count() > 0 {
            warn(tr!(
                "Line {line}: not read. I solve one puzzle, always to the same goal.",
                "Строка {line} не прочитана: я решаю одну задачу, и цель всегда одна."
            ));
            return;
        }
    }
}

/// Stops with a message unless each tile is there exactly once.
fn check_tiles(tiles: &Vec<usize>, line: usize) {
    let mut missing = Vec::new();
    for tile in 0..SIZE {
        if !tiles.contains(&tile) {
            missing.push(tile.to_string());
        }
    }
    let missing = missing.join(", ");

    let mut seen = [false; SIZE];
    for i in 0..tiles.len() {
        let tile = tiles[i];
        if seen[tile] {
            let why = tr!(
                "Tile {tile} is repeated. Missing: {missing}.",
                "Число {tile} повторяется. Не хватает: {missing}."
            );
            fail_at(line, why);
        }
        seen[tile] = true;
    }
    if tiles.len() < SIZE {
        let why = tr!(
            "Nine tiles are needed. Missing: {missing}.",
            "Введены не все числа. Не хватает: {missing}."
        );
        fail_at(line, why);
    }
}

const HELP: Help = Help {
    en: "\
The 8-puzzle. Enter the tiles of a 3x3 box row by row, with 0 for the gap, on
any number of lines or as one word. The program prints each position on a
shortest way to 123456780. Half of all positions have no such way.
The gap may also be _ . or x. A Python list will do, and a first line may give
the size. A 3x3 position that fifteen has printed will do too.

Example: 1 2 3 4 0 6 7 5 8

Flags:
  --explain         the queue in the first turns, and how many positions lie at
                    each distance from the start",
    ru: "\
Головоломка «8». Введите номера фишек в коробке 3x3 строка за строкой, а вместо
пустой клетки — 0. Можно писать в одну строку, в несколько или слитно. Программа
покажет ход за ходом, как быстрее всего получить 123456780. Из половины позиций
головоломку собрать нельзя. Пустую клетку можно обозначить и знаком _ . или x.
Подойдёт и список из Python, а в первой строке может стоять размер. Можно
вставить и позицию 3x3, которую напечатала программа fifteen.

Пример: 1 2 3 4 0 6 7 5 8

Флаги:
  --explain         показать очередь в начале поиска и число позиций на каждом
                    расстоянии от начальной",
};
