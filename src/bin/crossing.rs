//! The crossing: twelve draughtsmen go from the first three rows of the board to the last three.
//!
//! A companion, after V. Rubantsev's book, and a further example of breadth-first search.
//! The variant: a move is a diagonal step or a chain of jumps, in any direction. Nothing is taken.
//! The idea: 225 million positions are too many, so a *beam search* goes on from only the most
//! advanced positions of each depth. That is quick, but proves nothing about the ones it drops.
//! And the goal is the start turned half round, so a way out of the start, turned round and played
//! backwards, is a way into the goal: the search need only go half the distance.

use common::{
    Answer, Help, Square, Turn, ask_turn, explain, fail, parse_squares, say, say_commands, spaced,
    start, tr,
};
use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{HashMap, VecDeque};

const SIDE: usize = 8;
const DIAGONALS: [(isize, isize); 4] = [(-1, 1), (1, 1), (-1, -1), (1, -1)];
/// How many positions of each depth the search goes on from.
const WIDE_BEAM: usize = 20_000;
/// The same in mid-game, where it takes two beams and the player is waiting for a hint.
const NARROW_BEAM: usize = 5_000;
/// A beam may miss every solution, so the search gives up at this depth.
const MAX_DEPTH: usize = 25;

/// The squares that hold men, a bit for each: a1 is the lowest bit and h8 the highest.
type Men = u64;

/// The dark squares of rows 3, 2 and 1.
const START: Men = 0b01010101_10101010_01010101;
const GOAL: Men = turned(START);

#[derive(Clone)]
struct Game {
    men: Men,
    moves: usize,
}

/// The board turned half round, so that a1 changes places with h8.
const fn turned(men: Men) -> Men {
    men.reverse_bits()
}

fn bit(square: Square) -> Men {
    1 << (square.y * SIDE + square.x)
}

fn has_man(men: Men, square: Square) -> bool {
    men & bit(square) != 0
}

/// The square of the lowest bit. There must be one.
fn first_square(men: Men) -> Square {
    let index = men.trailing_zeros() as usize;
    Square { x: index % SIDE, y: index / SIDE }
}

fn squares(mut men: Men) -> Vec<Square> {
    let mut squares = Vec::with_capacity(men.count_ones() as usize);
    while men != 0 {
        let square = first_square(men);
        squares.push(square);
        men -= bit(square);
    }
    squares
}

/// The empty squares that are one step away. `others` is all the men but the one that moves.
fn steps(others: Men, from: Square) -> Men {
    let mut near = 0;
    for (dx, dy) in DIAGONALS {
        if let Some(to) = from.step(dx, dy, SIDE, SIDE) {
            near |= bit(to);
        }
    }
    near & !others
}

/// The empty squares that are one jump away.
fn jumps(others: Men, from: Square) -> Men {
    let mut beyond = 0;
    for (dx, dy) in DIAGONALS {
        let Some(over) = from.step(dx, dy, SIDE, SIDE) else { continue };
        let Some(to) = over.step(dx, dy, SIDE, SIDE) else { continue };
        if has_man(others, over) {
            beyond |= bit(to);
        }
    }
    beyond & !others
}

/// Every square on which a man can end a move.
fn destinations(others: Men, from: Square) -> Men {
    let mut reached = bit(from);
    let mut waiting = bit(from);
    while waiting != 0 {
        let square = first_square(waiting);
        waiting -= bit(square);
        let new = jumps(others, square) & !reached;
        reached |= new;
        waiting |= new;
    }
    (reached - bit(from)) | steps(others, from)
}

fn next_positions(men: Men) -> Vec<Men> {
    let mut positions = Vec::new();
    for from in squares(men) {
        let others = men - bit(from);
        for to in squares(destinations(others, from)) {
            positions.push(others | bit(to));
        }
    }
    positions
}

/// How far the men have come: the sum of their rows.
fn advance(men: Men) -> usize {
    squares(men).iter().map(|square| square.y).sum()
}

/// A breadth-first search that forgets the laggards.
struct Beam {
    /// Every position reached, and the one before it. The first position has itself.
    previous: HashMap<Men, Men>,
    /// The positions of the latest depth.
    front: Vec<Men>,
    width: usize,
}

impl Beam {
    fn new(men: Men, width: usize) -> Beam {
        Beam { previous: HashMap::from([(men, men)]), front: vec![men], width }
    }

    /// Goes one move deeper.
    fn grow(&mut self) {
        // Without these two lines, this would be a plain breadth-first search.
        self.front.sort_by_cached_key(|&men| (Reverse(advance(men)), men));
        self.front.truncate(self.width);

        let mut new_front = Vec::new();
        for &men in &self.front {
            for next in next_positions(men) {
                if !self.previous.contains_key(&next) {
                    self.previous.insert(next, men);
                    new_front.push(next);
                }
            }
        }
        self.front = new_front;
    }

    /// The positions from this one back to the first.
    fn way_back(&self, mut men: Men) -> Vec<Men> {
        let mut way = vec![men];
        while self.previous[&men] != men {
            men = self.previous[&men];
            way.push(men);
        }
        way
    }
}

/// The shortest way to the goal through the front of `ours`, if the two beams have met.
fn meet(ours: &Beam, from_start: &Beam) -> Option<Vec<Men>> {
    let mut ways = Vec::new();
    for &middle in &ours.front {
        if from_start.previous.contains_key(&turned(middle)) {
            let mut way = ours.way_back(middle);
            way.reverse();
            // The way back to the start, turned round, leads on to the goal.
            for &men in &from_start.way_back(turned(middle))[1..] {
                way.push(turned(men));
            }
            ways.push(way);
        }
    }
    ways.into_iter().min_by_key(Vec::len)
}

/// The positions on a short way from this one to the goal, both included.
fn solve(men: Men) -> Option<Vec<Men>> {
    let width = if men == START { WIDE_BEAM } else { NARROW_BEAM };
    let mut ours = Beam::new(men, width);
    let mut from_start = Beam::new(START, width);
    for depth in 1..=MAX_DEPTH {
        ours.grow();
        let mut reached = ours.previous.len();
        let way = if men == START {
            // From the start, the beam meets its own mirror image.
            meet(&ours, &ours)
        } else {
            from_start.grow();
            reached += from_start.previous.len();
            meet(&ours, &from_start)
        };
        explain!(
            "Depth {depth}, positions reached: {reached}",
            "Глубина {depth}, найдено позиций: {reached}"
        );
        if way.is_some() {
            return way;
        }
    }
    None
}

fn print_solution() {
    let Some(way) = solve(START) else { fail(no_way_found()) };
    let moves: Vec<String> = way.windows(2).map(|pair| write_move(pair[0], pair[1])).collect();
    say!(
        "A beam search found this solution. It has not proved it the shortest.",
        "Это решение нашёл лучевой поиск. Оно не обязательно кратчайшее."
    );
    say!("{}", spaced(&moves));
    say!("Moves: {}", "Ходов: {}", moves.len());
}

fn play() {
    say!(
        "Take the twelve men (o) to rows 6-8. A move is one diagonal step, or a chain of\n\
         jumps over other men, such as b2-d4 or a1-c3-e5. Nothing is captured.",
        "Переведите двенадцать шашек (o) в ряды 6-8. Ход — это шаг по диагонали или\n\
         цепочка прыжков через другие шашки: b2-d4, a1-c3-e5. Шашки с доски не снимают."
    );
    say_commands();
    let mut game = Game { men: START, moves: 0 };
    let mut history = Vec::new();
    let plan = RefCell::new(Vec::new());
    print_board(&game);
    while game.men != GOAL {
        let example = example_move(game.men);
        let prompt = tr!("Your move (such as {example}):", "Ваш ход (например, {example}):");
        let advise = || hint(game.men, &mut plan.borrow_mut());
        let read = |answer: &mut Answer| make_move(game.men, &read_route(answer)?);
        game = match ask_turn((&mut history, &game), prompt, example, advise, read) {
            Turn::Play(men) => Game { men, moves: game.moves + 1 },
            Turn::Back(earlier) => earlier,
        };
        print_board(&game);
    }
    say!("You win! Moves: {}", "Вы выиграли! Сделано ходов: {}", game.moves);
}

fn main() {
    let flags = start(HELP);
    if flags.has("--solve") {
        flags.warn_unused(&["--input"], tr!("with --solve", "вместе с --solve"));
        print_solution();
    } else {
        play();
    }
}

// Hints, the picture, and the writing and reading of a move.

/// `plan` is the way that the last search found. Hints keep to it while the player does, since a
/// new beam after every move might change its mind for ever.
fn hint(men: Men, plan: &mut Vec<Men>) -> String {
    if !plan.contains(&men) {
        *plan = solve(men).unwrap_or_default();
    }
    let Some(here) = plan.iter().position(|&planned| planned == men) else {
        return no_way_found();
    };
    let step = write_move(men, plan[here + 1]);
    let left = plan.len() - 1 - here;
    tr!(
        "Hint: {step} (moves to go: at most {left})",
        "Подсказка: {step} (ходов до цели: не больше {left})"
    )
}

fn no_way_found() -> String {
    tr!(
        "The search found no way, and stopped at its limit of depth {MAX_DEPTH}.",
        "Поиск не нашёл пути и остановился на предельной глубине {MAX_DEPTH}."
    )
}

/// The move that gains the most rows.
fn example_move(men: Men) -> String {
    let best = next_positions(men).into_iter().max_by_key(|&next| advance(next));
    best.map_or(String::new(), |next| write_move(men, next))
}

fn print_board(game: &Game) {
    let mut rows = [["  "; SIDE]; SIDE];
    for square in squares(Men::MAX) {
        if has_man(game.men, square) {
            rows[square.y][square.x] = " o";
        } else if (square.x + square.y) % 2 == 0 {
            rows[square.y][square.x] = " .";
        }
    }
    say!();
    for y in (0..SIDE).rev() {
        say!("{}{}", y + 1, rows[y].concat().trim_end());
    }
    say!("  a b c d e f g h");
    say!("Moves made: {}", "Сделано ходов: {}", game.moves);
}

/// The move between two positions, with every square that the man lands on.
fn write_move(before: Men, after: Men) -> String {
    let others = before & after;
    let from = first_square(before - others);
    let to = first_square(after - others);
    let mut seen = bit(from);
    let mut routes = VecDeque::from([vec![from]]);
    while let Some(route) = routes.pop_front() {
        let end = route[route.len() - 1];
        if end == to {
            return spaced(route).replace(' ', "-");
        }
        for next in squares(jumps(others, end) & !seen) {
            seen |= bit(next);
            routes.push_back([&route[..], &[next]].concat());
        }
    }
    // No jumps lead there, so it is a step.
    format!("{from}-{to}")
}

/// Two squares or more. A longer chain is one word, or it could not be told from two moves.
fn read_route(answer: &mut Answer) -> Result<Vec<Square>, String> {
    if let Ok(route) = parse_squares(&answer.peek()?, SIDE, SIDE) {
        if route.len() > 2 {
            answer.word()?;
            return Ok(route);
        }
    }
    let (from, to) = answer.two_squares(SIDE, SIDE)?;
    Ok(vec![from, to])
}

/// The position after a move, or the rule that the move breaks.
fn make_move(men: Men, route: &[Square]) -> Result<Men, String> {
    let from = route[0];
    let to = route[route.len() - 1];
    if !has_man(men, from) {
        return Err(tr!("There is no man on {from}.", "На {from} нет шашки."));
    }
    if from == to {
        return Err(tr!(
            "The man must end on another square.",
            "Шашка должна уйти со своего поля."
        ));
    }
    let others = men - bit(from);
    if let Some(taken) = route.iter().find(|&&square| has_man(others, square)) {
        return Err(tr!("Square {taken} is taken.", "Поле {taken} занято."));
    }
    if route.len() > 2 {
        check_jumps(others, route)?;
    }
    if destinations(others, from) & bit(to) == 0 {
        return Err(tr!(
            "No diagonal step or jumps lead from {from} to {to}.",
            "С {from} на {to} нет ни шага по диагонали, ни прыжков."
        ));
    }
    Ok(others | bit(to))
}

fn check_jumps(others: Men, route: &[Square]) -> Result<(), String> {
    for leg in route.windows(2) {
        if jumps(others, leg[0]) & bit(leg[1]) == 0 {
            return Err(tr!(
                "A chain is all jumps, and {}-{} is not one.",
                "В цепочке только прыжки, а {}-{} — не прыжок.",
                leg[0],
                leg[1]
            ));
        }
    }
    Ok(())
}

#[cfg(test)]
#[path = "../../tests/unit/crossing.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
The crossing. Take the twelve men from rows 1-3 to rows 6-8 in as few moves as
you can. A move is one diagonal step, or a chain of diagonal jumps, each over
one man onto the empty square behind it. Men may go backwards, and nothing is
captured. Write a chain as one word, or give only its first and last squares.

Example move: c3-d4 (a chain: a1-c3-e5, or a1-e5)
Commands: help, hint, undo, restart, quit

Flags:
  --solve           print a solution found by beam search, not proved shortest
  --explain         count the positions searched for a hint or a solution",
    ru: "\
Переход. Переведите двенадцать шашек из рядов 1-3 в ряды 6-8 за как можно
меньшее число ходов. Ход — это шаг по диагонали или цепочка прыжков, каждый
через одну шашку на пустое поле за ней. Назад ходить можно, шашки не снимают.
Цепочку пишите без пробелов или назовите только её первое и последнее поля.

Пример хода: c3-d4 (цепочка: a1-c3-e5 или a1-e5)
Команды: помощь, подсказка, назад, заново, выход

Флаги:
  --solve           найти решение лучевым поиском (не обязательно кратчайшее)
  --explain         считать позиции, просмотренные для подсказки или решения",
};
