//! The Tower of Hanoi: move the discs from peg A to peg B, never a larger one onto a smaller.
//!
//! A companion, after V. Rubantsev's book, and a further example of recursion.
//! The idea: the largest disc can move only when all the others stand on the third peg, and to
//! put them there is the same puzzle with one disc fewer.

use common::{
    Answer, Help, Turn, ask_turn, explain, explaining, latin, quote, readable, say, say_commands,
    spaced, start, tr, unreadable,
};
use std::fmt::{self, Display};

/// Three pegs with more discs would not fit a screen of 80 columns.
const MAX_DISCS: usize = 12;
/// Each disc doubles the calls, and `--explain` lists them only while they fit two screens.
const MAX_EXPLAINED_DISCS: usize = 4;
const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Peg {
    A,
    B,
    C,
}

#[derive(Clone, Copy)]
struct Move {
    from: Peg,
    to: Peg,
}

#[derive(Clone)]
struct Game {
    /// The peg of each disc, the smallest disc first. On one peg the discs can lie in only one
    /// order, so this is the whole position.
    peg_of: Vec<Peg>,
    moves: usize,
}

#[derive(Default)]
struct Solution {
    moves: Vec<Move>,
    calls: usize,
}

fn third_peg(one: Peg, other: Peg) -> Peg {
    if one != Peg::A && other != Peg::A {
        Peg::A
    } else if one != Peg::B && other != Peg::B {
        Peg::B
    } else {
        Peg::C
    }
}

/// Brings the `count` smallest discs to the peg `to`, wherever they are, in the fewest moves.
fn gather(peg_of: &mut [Peg], count: usize, to: Peg, solution: &mut Solution) {
    solution.calls += 1;
    explain_call(peg_of, count, to);
    if count == 0 {
        return;
    }
    let largest = count - 1;
    let from = peg_of[largest];
    if from != to {
        // Clear the smaller discs out of the way, and move the largest.
        gather(peg_of, count - 1, third_peg(from, to), solution);
        peg_of[largest] = to;
        solution.moves.push(Move { from, to });
        explain_move(peg_of, count, Move { from, to });
    }
    // Put the smaller discs on top of it.
    gather(peg_of, count - 1, to, solution);
}

fn solve(game: &Game) -> Vec<Move> {
    let mut peg_of = game.peg_of.clone();
    let mut solution = Solution::default();
    explain_heading(&peg_of);
    gather(&mut peg_of, game.peg_of.len(), Peg::B, &mut solution);
    explain!("Calls of the recursion: {}", "Рекурсивных вызовов: {}", solution.calls);
    solution.moves
}

/// The smallest disc on a peg, if it has any.
fn top_disc(game: &Game, peg: Peg) -> Option<usize> {
    game.peg_of.iter().position(|&place| place == peg)
}

/// The game after a move, or the rule that the move breaks.
fn make_move(game: &Game, Move { from, to }: Move) -> Result<Game, String> {
    if from == to {
        return Err(tr!("Name two different pegs.", "Назовите два разных стержня."));
    }
    let Some(disc) = top_disc(game, from) else {
        return Err(tr!("Peg {from:?} has no disc.", "На стержне {from:?} нет дисков."));
    };
    if top_disc(game, to).is_some_and(|below| below < disc) {
        return Err(tr!(
            "A larger disc may not lie on a smaller one.",
            "Больший диск нельзя класть на меньший."
        ));
    }
    let mut next = game.clone();
    next.peg_of[disc] = to;
    next.moves += 1;
    Ok(next)
}

fn play(mut game: Game) {
    say!(
        "Move the tower from A to B, one disc at a time, never a larger on a smaller.",
        "Перенесите башню с A на B по одному диску. Больший на меньший класть нельзя."
    );
    say_commands();
    let mut history = Vec::new();
    print_pegs(&game);
    while game.peg_of.iter().any(|&peg| peg != Peg::B) {
        let example = example_move(&game);
        let prompt = tr!(
            "From which peg to which (such as {example})?",
            "С какого стержня на какой (например, {example})?"
        );
        let read = |answer: &mut Answer| make_move(&game, read_move(answer)?);
        game = match ask_turn((&mut history, &game), prompt, example, || hint(&game), read) {
            Turn::Play(next) => next,
            Turn::Back(earlier) => earlier,
        };
        print_pegs(&game);
    }
    say!("You win! Moves: {}", "Вы выиграли! Сделано ходов: {}", game.moves);
}

fn main() {
    let flags = start(HELP);
    let discs = flags.number("--discs", 1..=MAX_DISCS).unwrap_or(3);
    let game = Game { peg_of: vec![Peg::A; discs], moves: 0 };
    if flags.has("--solve") {
        flags.warn_unused(&["--input"], tr!("with --solve", "вместе с --solve"));
        let moves = solve(&game);
        say!("{}", spaced(&moves));
        say!("Moves: {}", "Ходов: {}", moves.len());
    } else {
        play(game);
    }
}

// The calls, for `--explain`.

fn shows_calls(peg_of: &[Peg]) -> bool {
    explaining() && peg_of.len() <= MAX_EXPLAINED_DISCS
}

fn explain_heading(peg_of: &[Peg]) {
    if shows_calls(peg_of) {
        explain!(
            "gather(N, X) brings discs 1 to N to peg X. Disc 1 is the smallest.",
            "gather(N, X) собирает диски от 1 до N на стержне X. Диск 1 — самый маленький."
        );
    } else {
        explain!(
            "To see the calls, use --discs {MAX_EXPLAINED_DISCS} or fewer.",
            "Чтобы увидеть сами вызовы, задайте --discs {MAX_EXPLAINED_DISCS} или меньше."
        );
    }
}

/// Each call has one disc fewer than its caller, so `count` tells how deep it is.
fn indent(peg_of: &[Peg], count: usize) -> String {
    "    ".repeat(peg_of.len() - count)
}

fn explain_call(peg_of: &[Peg], count: usize, to: Peg) {
    if !shows_calls(peg_of) {
        return;
    }
    let call = format!("{}gather({count}, {to:?})", indent(peg_of, count));
    if count == 0 {
        explain!("{call}: no discs", "{call}: дисков нет");
    } else if peg_of[count - 1] == to {
        explain!("{call}: disc {count} is there already", "{call}: диск {count} уже на месте");
    } else {
        explain!("{call}");
    }
}

/// A move is printed in line with the two calls that it stands between.
fn explain_move(peg_of: &[Peg], disc: usize, step: Move) {
    if shows_calls(peg_of) {
        let indent = indent(peg_of, disc - 1);
        explain!("{indent}move disc {disc}: {step}", "{indent}переносим диск {disc}: {step}");
    }
}

// Hints, the picture and the reading of a move.

fn hint(game: &Game) -> String {
    let moves = solve(game);
    tr!("Hint: {} (moves to go: {})", "Подсказка: {} (ходов до цели: {})", moves[0], moves.len())
}

/// A move of the smallest disc, which may go anywhere.
fn example_move(game: &Game) -> Move {
    let from = game.peg_of[0];
    let to = if from == Peg::C { Peg::B } else { Peg::C };
    Move { from, to }
}

fn print_pegs(game: &Game) {
    let discs = game.peg_of.len();
    let width = 2 * discs + 1;
    say!();
    for level in (0..discs).rev() {
        let row = PEGS.map(|peg| format!("{:^width$}", draw_level(game, peg, level)));
        say!("{}", spaced(row).trim_end());
    }
    let names = PEGS.map(|peg| format!("{:^width$}", format!("{peg:?}")));
    say!("{}", spaced(names).trim_end());
}

/// The disc at this height on a peg, or the bare peg.
fn draw_level(game: &Game, peg: Peg, level: usize) -> String {
    let largest_first = (0..game.peg_of.len()).rev();
    match largest_first.filter(|&disc| game.peg_of[disc] == peg).nth(level) {
        Some(disc) => "=".repeat(2 * disc + 3),
        None => "|".to_string(),
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}-{:?}", self.from, self.to)
    }
}

const DASHES: [char; 3] = ['-', '–', '—'];

fn is_one_letter(word: &str) -> bool {
    word.trim_matches(DASHES).chars().count() == 1
}

fn parse_pegs(word: &str) -> Result<Vec<Peg>, String> {
    let mut pegs = Vec::new();
    // The second letter of each pair is Cyrillic: as capitals, the two look the same.
    for letter in readable(word)?.replace(DASHES, "").chars() {
        match letter {
            'a' | 'а' => pegs.push(Peg::A),
            'b' | 'в' => pegs.push(Peg::B),
            'c' | 'с' => pegs.push(Peg::C),
            _ => {
                // Any other Cyrillic letter gets the message about the keyboard layout.
                latin(word)?;
                return Err(unreadable(tr!(
                    "Cannot read {}: the pegs are A, B and C.",
                    "Не могу прочитать {}: стержни называются A, B и C.",
                    quote(word)
                )));
            }
        }
    }
    Ok(pegs)
}

/// Reads `ab`, `a-b` or `a b`.
fn read_move(answer: &mut Answer) -> Result<Move, String> {
    let word = answer.word()?;
    let mut pegs = parse_pegs(&word)?;
    if is_one_letter(&word) {
        if answer.peek()?.trim_matches(DASHES).is_empty() {
            answer.word()?;
        }
        if is_one_letter(&answer.peek()?) {
            pegs.extend(parse_pegs(&answer.word()?)?);
        }
    }
    match pegs[..] {
        [from, to] => Ok(Move { from, to }),
        _ => Err(unreadable(tr!(
            "Name two pegs: from and to.",
            "Назовите два стержня: откуда и куда."
        ))),
    }
}

#[cfg(test)]
#[path = "../../tests/unit/hanoi.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
The Tower of Hanoi. Move all the discs from peg A to peg B, with the help of
peg C. A move takes the top disc of one peg to another, and a larger disc may
never lie on a smaller one. Name the two pegs: from and to.

Example move: A-C (or ac, or a c)
Commands: help, hint, undo, restart, quit

Flags:
  --discs N         the number of discs, 1-12 (default 3)
  --solve           print the shortest solution
  --explain         show the recursive calls behind a hint or a solution;
                    with more than 4 discs, only count them",
    ru: "\
Ханойская башня. Перенесите все диски со стержня A на стержень B, пользуясь
стержнем C. За ход перекладывают один верхний диск, и класть больший диск на
меньший нельзя. Назовите два стержня: откуда и куда.

Пример хода: A-C (или ac, или a c)
Команды: помощь, подсказка, назад, заново, выход

Флаги:
  --discs N         число дисков, 1-12 (по умолчанию 3)
  --solve           напечатать кратчайшее решение
  --explain         показать рекурсивные вызовы для подсказки или решения;
                    если дисков больше 4, только сосчитать их",
};
