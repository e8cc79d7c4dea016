//! Pairs: sort a row of coins of two colours by moving two neighbours at a time.
//!
//! A companion, after V. Rubantsev's book.
//! The variant: a pair keeps its order, or with `--reverse` is turned round as it moves.
//! The idea: breadth-first search meets the positions in the order of their distance from the
//! start, so the first sorted row that it meets ends a shortest solution.

use common::{Answer, Help, Turn, ask_turn, explain, say, say_commands, spaced, start, tr};
use std::collections::{HashMap, VecDeque};

/// A longer row has too many positions to search.
const MAX_PAIRS: usize = 8;
/// The two empty cells always stay side by side, since a pair leaves two such cells behind.
const GAP: &str = "..";

/// A row such as `..ababab`.
type Row = String;

/// A move is known by the left cell of its pair, counted from 0.
type Move = usize;

/// For each row reached, the move that takes it one step back. The first row has none.
type WaysBack = HashMap<Row, Option<Move>>;

#[derive(Clone, Copy, PartialEq)]
enum Order {
    Kept,
    Reversed,
}

fn first_row(pairs: usize) -> Row {
    GAP.to_string() + &"ab".repeat(pairs)
}

fn find_gap(row: &Row) -> usize {
    row.find('.').expect("every row has a gap")
}

fn legal_moves(row: &Row) -> Vec<Move> {
    let mut moves = Vec::new();
    for left in 0..row.len() - 1 {
        if !row[left..left + 2].contains('.') {
            moves.push(left);
        }
    }
    moves
}

fn after_move(row: &Row, left: Move, order: Order) -> Row {
    let pair = match &row[left..left + 2] {
        "ab" if order == Order::Reversed => "ba",
        "ba" if order == Order::Reversed => "ab",
        pair => pair,
    };
    let gap = find_gap(row);
    let mut next = row.clone();
    next.replace_range(gap..gap + 2, pair);
    next.replace_range(left..left + 2, GAP);
    next
}

fn is_solved(row: &Row) -> bool {
    let gap_is_outside = row.starts_with(GAP) || row.ends_with(GAP);
    // With both `ab` and `ba` in the row, one of the colours is split.
    let is_mixed = row.contains("ab") && row.contains("ba");
    gap_is_outside && !is_mixed
}

/// A shortest solution from this row, if there is any.
fn solve(first: &Row, order: Order) -> Option<Vec<Move>> {
    let mut ways_back = WaysBack::new();
    let mut queue = VecDeque::new();
    ways_back.insert(first.clone(), None);
    queue.push_back(first.clone());
    while let Some(row) = queue.pop_front() {
        if is_solved(&row) {
            explain_search(&ways_back);
            return Some(trace_back(row, order, &ways_back));
        }
        for left in legal_moves(&row) {
            let next = after_move(&row, left, order);
            if !ways_back.contains_key(&next) {
                // The pair now lies where the gap was, and moving it again undoes the move.
                ways_back.insert(next.clone(), Some(find_gap(&row)));
                queue.push_back(next);
            }
        }
    }
    explain_search(&ways_back);
    None
}

/// The moves that led to a row. Each took its pair from the cells that it left empty.
fn trace_back(mut row: Row, order: Order, ways_back: &WaysBack) -> Vec<Move> {
    let mut moves = Vec::new();
    while let Some(back) = ways_back[&row] {
        moves.push(find_gap(&row));
        row = after_move(&row, back, order);
    }
    moves.reverse();
    moves
}

fn main() {
    let flags = start(HELP);
    let pairs = flags.number("--pairs", 2..=MAX_PAIRS).unwrap_or(4);
    let row = first_row(pairs);
    let order = if flags.has("--reverse") { Order::Reversed } else { Order::Kept };
    if flags.has("--solve") {
        flags.warn_unused(&["--input"], tr!("with --solve", "вместе с --solve"));
        print_solution(&row, order);
    } else {
        say_rules(pairs, order);
        play(Game { row, moves: 0 }, order);
    }
}

// Printing, and the game at the keyboard.

#[derive(Clone)]
struct Game {
    row: Row,
    moves: usize,
}

fn play(mut game: Game, order: Order) {
    let mut history = Vec::new();
    print_row(&game.row);
    while !is_solved(&game.row) {
        let example = legal_moves(&game.row)[0] + 1;
        let prompt = tr!(
            "The number under the pair's left coin (such as {example}):",
            "Какую пару переносим? Номер её левой монеты (например, {example}):"
        );
        let turn = ask_turn(
            (&mut history, &game),
            prompt,
            example,
            || hint(&game.row, order),
            |answer| read_move(&game.row, answer),
        );
        match turn {
            Turn::Play(left) => {
                game.row = after_move(&game.row, left, order);
                game.moves += 1;
            }
            Turn::Back(earlier) => game = earlier,
        }
        print_row(&game.row);
    }
    say!("You win! Moves: {}", "Вы выиграли! Сделано ходов: {}", game.moves);
}

fn read_move(row: &Row, answer: &mut Answer) -> Result<Move, String> {
    let cell = answer.number(1..=row.len())?;
    let left = cell - 1;
    if legal_moves(row).contains(&left) {
        Ok(left)
    } else if row[left..].starts_with('.') {
        Err(tr!("Cell {cell} is empty.", "Клетка {cell} пуста."))
    } else {
        Err(tr!(
            "There is no coin just to the right of cell {cell}.",
            "У монеты в клетке {cell} нет соседки справа."
        ))
    }
}

/// Every move can be undone by another, so no move spoils a puzzle that has a solution.
fn hint(row: &Row, order: Order) -> String {
    match solve(row, order) {
        Some(moves) => tr!("Hint: {}", "Подсказка: {}", moves[0] + 1),
        None => tr!("Hint: this puzzle has no solution.", "Подсказка: у этой задачи нет решения."),
    }
}

fn print_solution(row: &Row, order: Order) {
    match solve(row, order) {
        Some(moves) => {
            say!("{}", spaced(moves.iter().map(|left| left + 1)));
            say!("Moves: {}", "Ходов: {}", moves.len());
        }
        None => say!("There is no solution.", "Решения нет."),
    }
}

fn explain_search(ways_back: &WaysBack) {
    explain!("Positions reached: {}", "Найдено позиций: {}", ways_back.len());
}

fn print_row(row: &Row) {
    say!();
    say!("{}", spaced(row.chars().map(|coin| format!("{coin:>2}"))));
    say!("{}", spaced((1..=row.len()).map(|cell| format!("{cell:>2}"))));
}

fn say_rules(pairs: usize, order: Order) {
    let a = "a".repeat(pairs);
    let b = "b".repeat(pairs);
    say!(
        "Make {a}{b} or {b}{a}, with no gap within.\n\
         A move takes two neighbouring coins into the two empty cells.",
        "Выстройте монеты без промежутков: {a}{b} или {b}{a}.\n\
         За ход две соседние монеты переносятся в две пустые клетки."
    );
    match order {
        Order::Kept => say!("They keep their order.", "Их порядок при этом не меняется."),
        Order::Reversed => say!("They swap places on the way.", "По пути они меняются местами."),
    }
    say_commands();
}

const HELP: Help = Help {
    en: "\
Pairs. Coins of two colours, a and b, lie in turn after two empty cells. A move
takes two neighbouring coins, in their order, into the empty cells. End with
each colour together and no gap within the row; either colour may come first.
Type one number: the cell of the pair's left coin.

Example move: 8
Commands: help, hint, undo, restart, quit

Flags:
  --pairs N         coins of each colour, 2-8 (default 4)
  --reverse         the pair is turned round as it moves
  --solve           print a shortest solution
  --explain         show how many positions a hint or a solution took",
    ru: "\
Пары. За двумя пустыми клетками лежат через одну монеты двух цветов, a и b.
За ход две соседние монеты переносятся в пустые клетки в том же порядке.
Соберите монеты каждого цвета вместе, без промежутков в ряду; какой цвет будет
первым, неважно. Ход — это одно число: номер клетки с левой монетой пары.

Пример хода: 8
Команды: помощь, подсказка, назад, заново, выход

Флаги:
  --pairs N         сколько монет каждого цвета, 2-8 (по умолчанию 4)
  --reverse         при переносе монеты пары меняются местами
  --solve           напечатать кратчайшее решение
  --explain         показать, сколько позиций найдено при поиске",
};
