//! Kalah searched to the end: four stones a pit are solved in seconds.
//!
//! The sequel to `kalah`.
//! The variant: the listing's, or with `--empty-capture` the last stone is stored even opposite an
//! empty pit.
//! The idea: stones in a store never move again, so the future depends on the pits alone. Positions
//! that differ only in their stores are one position, and a table remembers each.
//!
//! Glossary:
//! - *stones in play*: those in the pits.
//! - *lead*: the mover's store less the opponent's.
//! - *score*: what the side to move will still add to its lead, if both sides play their best.
//! - *margin*: the lead at the end, which is the lead now plus the score. This is what is printed.
//! - *depth*: how many sowings a search looks ahead. An extra move counts as one more.
//! - *test*: a search that only asks whether the score is at least some *target*.
//! - *bound*: what a test finds out: "at least so much" or "at most so much".
//! - *cut-off*: leaving the other moves unsearched, because one has reached the target.
//! - *transposition*: the same pits reached by another order of moves.
//!
//! How `kalah` becomes this program, step by step. The files are in `kalah_engine/`.
//!
//! 1. Take the stores off the board (`board.rs`). The listing's `Board` becomes `Pits`: two rows,
//!    the mover's and the opponent's. `Game` adds the lead and whose move it is.
//! 2. Sow without a loop (`board.rs`). `make_move` becomes `Rules::sow`, which looks the sowing up
//!    in a table, and then tests for a capture and for the end as before. It gives a `Move`, and
//!    `MoveResult` becomes that move's `again` and `Pits::is_finished`.
//! 3. Score for the side to move (`board.rs`). What one side gains the other loses, so the two
//!    `if`s of `check_move`, for the least score and the greatest, become one: see `Move::score`.
//!    This is negamax.
//! 4. Ask only yes or no (`search.rs`). `check_move` becomes `Search::test`, and its loop over the
//!    replies `Search::test_moves`. `alpha` and `beta` close up into one `target`, and the two
//!    `break`s become `if stones >= target`. `Search::find_score` repeats the test with other
//!    targets until it knows the score. This is MTD(f).
//! 5. Deepen by degrees (`search.rs`). `computer_move` becomes `Engine::think`, which searches to
//!    depth 1, then 2, and so on. `DEPTH` gives way to a budget of positions, in `Limits`.
//! 6. Guess better (`evaluation.rs`). At depth 0 `check_move` looks at the stores alone. `evaluate`
//!    guesses who will get the stones in play.
//! 7. Try the best move first (`search.rs`). `pit_to_try` becomes `Search::order_moves`, which
//!    sorts the moves into a `MoveList` (`ordering.rs`) by their `priority` (`evaluation.rs`).
//! 8. Remember. This is new: before it tries any move, `Search::test` looks among the endings
//!    solved in advance (`endgames.rs`) and the positions already searched (`table.rs`).
//! 9. For `--solve`, drop the depth. `prover.rs` is the same test with no guessed scores, and
//!    `solver.rs` chooses its targets.
//!
//! The rest stays in this file. `print_board` keeps its name, `player_move` becomes `person_turn`
//! and `read_pit`, and `computer_turn` announces what `Engine::think` chose. The loop of `main`
//! becomes `play`, and its last lines `print_result`.
//!
//! The Rust that the listings do without is in the last section of `docs/languages.md`.
//!
//! The modules, in an order for reading:
//!
//! | Module | Its job | Techniques |
//! |---|---|---|
//! | `board` | the rules | a row in one number, a lookup table of sowings, negamax |
//! | `evaluation` | guesses | static evaluation, move ordering, SWAR |
//! | `ordering` | the list of moves to try | hash move, insertion sort |
//! | `table` | the transposition table | two-tier replacement, lockless hashing |
//! | `endgames` | the endgame database | retrograde analysis, perfect hash, loop tiling |
//! | `search` | choosing a move | iterative deepening, MTD(f), null window, futility pruning |
//! | `solver` | `--solve`: which tests to run | MTD(f), parity, an anytime order of tests |
//! | `prover` | one exact test | enhanced transposition cut-offs, prefetching, ABDADA |
//! | `positions` | reading a position | |

#[path = "kalah_engine/board.rs"]
mod board;
#[path = "kalah_engine/endgames.rs"]
mod endgames;
#[path = "kalah_engine/evaluation.rs"]
mod evaluation;
#[path = "kalah_engine/ordering.rs"]
mod ordering;
#[path = "kalah_engine/positions.rs"]
mod positions;
#[path = "kalah_engine/prover.rs"]
mod prover;
#[path = "kalah_engine/search.rs"]
mod search;
#[path = "kalah_engine/solver.rs"]
mod solver;
#[path = "kalah_engine/table.rs"]
mod table;

use board::{Capture, Game, PITS, Row, Rules, Side};
use common::{Answer, Flags, Help, Turn, ask_turn, at_terminal, bad_flag, fail, input_lines};
use common::{say, say_commands, start, tip, tr, warn};
use positions::{Positions, only_position, read_position};
use search::{Analysis, Engine, Limits, MAX_DEPTH};
use solver::{Solver, Unsolved};
use std::time::Duration;
use table::Bounds;

/// The positions that one move may look at, for levels 1 to 10. A budget, unlike a clock, gives the
/// same game on every machine.
const BUDGETS: [u64; 10] =
    [10, 80, 500, 3_000, 20_000, 100_000, 500_000, 2_000_000, 10_000_000, 60_000_000];
const DEFAULT_LEVEL: usize = 8;
/// A `--depth` out of reach ends here, with the deepest result so far.
const MAX_POSITIONS: u64 = 2_000_000_000;
const MAX_PERFT_COUNT: u64 = 1_000_000_000;

// Play.

#[derive(Clone, Copy, PartialEq)]
enum Opponent {
    Computer,
    Person,
}

fn drawn_row(row: Row, pits: impl Iterator<Item = usize>) -> String {
    pits.map(|pit| format!("{:3}", row.stones_in(pit))).collect()
}

fn print_board(game: Game) {
    let upper = drawn_row(game.row(Side::Upper), (0..PITS).rev());
    let lower = drawn_row(game.row(Side::Lower), 0..PITS);
    let left = game.store(Side::Upper);
    let right = game.store(Side::Lower);
    say!("   6  5  4  3  2  1");
    say!(" {upper}");
    say!("{left:2}                  {right}");
    say!(" {lower}");
    say!("   1  2  3  4  5  6\n");
}

/// The number by which people know the best pit, or `-` when the game is over.
fn pit_name(analysis: Analysis) -> String {
    match analysis.best_pit {
        Some(pit) => (pit + 1).to_string(),
        None => "-".to_string(),
    }
}

fn computer_turn(game: Game, engine: &Engine) -> Turn<usize, Game> {
    let pit = engine.think(game).best_pit.expect("an unfinished game has a move");
    let number = pit + 1;
    say!("I sow pit {number}.", "Мой ход: лунка {number}.");
    Turn::Play(pit)
}

fn hint(game: Game, engine: &Engine) -> String {
    let analysis = engine.think(game);
    let pit = pit_name(analysis);
    let margin = analysis.margin;
    tr!("Hint: {pit} (score {margin:+})", "Подсказка: лунка {pit} (оценка {margin:+})")
}

fn read_pit(game: Game, answer: &mut Answer) -> Result<usize, String> {
    let number = answer.number(1..=PITS)?;
    if game.pits.own.stones_in(number - 1) == 0 {
        return Err(tr!("Pit {number} is empty.", "В лунке {number} нет камней."));
    }
    Ok(number - 1)
}

fn person_turn(
    game: Game,
    opponent: Opponent,
    engine: &Engine,
    history: &mut Vec<Game>,
) -> Turn<usize, Game> {
    let prompt = match (opponent, game.mover) {
        (Opponent::Computer, _) => tr!("Your pit (1-6):", "Ваша лунка (1-6):"),
        (_, Side::Lower) => tr!("Lower row's pit (1-6):", "Лунка нижнего ряда (1-6):"),
        (_, Side::Upper) => tr!("Upper row's pit (1-6):", "Лунка верхнего ряда (1-6):"),
    };
    let example = engine.rules.moves(game.pits).next().map_or(1, |step| step.pit + 1);
    let hint = || hint(game, engine);
    ask_turn((history, &game), prompt, example, hint, |answer| read_pit(game, answer))
}

fn print_result(game: Game, opponent: Opponent) {
    let lower = game.store(Side::Lower);
    let upper = game.store(Side::Upper);
    match opponent {
        _ if lower == upper => say!("Draw, {lower} each.", "Ничья, {lower}:{upper}."),
        Opponent::Computer if lower > upper => {
            say!("You win, {lower} to {upper}!", "Вы выиграли со счётом {lower}:{upper}!")
        }
        Opponent::Computer => {
            say!("I win, {upper} to {lower}!", "Я выиграл со счётом {upper}:{lower}!")
        }
        Opponent::Person if lower > upper => say!(
            "Lower row wins, {lower} to {upper}!",
            "Нижний ряд выиграл со счётом {lower}:{upper}!"
        ),
        Opponent::Person => say!(
            "Upper row wins, {upper} to {lower}!",
            "Верхний ряд выиграл со счётом {upper}:{lower}!"
        ),
    }
}

fn play(mut game: Game, opponent: Opponent, engine: &Engine) {
    say!(
        "Kalah. The lower row's store is on the right.",
        "Игра «Калах». Калах нижнего ряда — справа."
    );
    say_commands();
    let mut history = Vec::new();
    print_board(game);
    while !game.pits.is_finished() {
        let turn = if opponent == Opponent::Computer && game.mover == Side::Upper {
            computer_turn(game, engine)
        } else {
            person_turn(game, opponent, engine, &mut history)
        };
        game = match turn {
            Turn::Play(pit) => game.after(engine.rules.sow(game.pits, pit)),
            Turn::Back(earlier) => earlier,
        };
        print_board(game);
    }
    print_result(game, opponent);
}

// Analysis.

/// Answers each position at once. A bad one gets a message, and the next is read all the same.
fn analyse(mut answer: impl FnMut(Game) -> Result<Analysis, String>) {
    let mut faults = 0_u64;
    for (line, written) in Positions::new(input_lines(), at_terminal()) {
        let place = tr!("Line {line}", "Строка {line}");
        let position = written.and_then(|written| read_position(written, Side::Lower, &place));
        match position.and_then(&mut answer) {
            Ok(analysis) => {
                let Analysis { margin, depth, positions, .. } = analysis;
                let pit = pit_name(analysis);
                say!("{pit} {margin} {depth} {positions}");
            }
            Err(why) => {
                warn(format!("{place}: {why}"));
                faults += 1;
            }
        }
    }
    if faults > 0 {
        fail(tr!("Lines refused: {faults}", "Строк без ответа: {faults}"));
    }
}

fn describe_unsolved(unsolved: Unsolved) -> String {
    let Bounds { low, high } = unsolved.margin;
    let Analysis { depth, margin, .. } = unsolved.first_look;
    tr!(
        "Not solved within the limit of time or of 5 billion positions.\n\
         At depth {depth} the margin is {margin:+}.\n\
         Proved so far: the final margin is from {low:+} to {high:+}.",
        "Решить не удалось: вышло время или просмотрено 5 млрд позиций.\n\
         Поиск на глубину {depth} даёт разницу {margin:+}.\n\
         Пока доказано, что итоговая разница — от {low:+} до {high:+}."
    )
}

fn print_solution(analysis: Analysis) {
    let Analysis { margin, positions, .. } = analysis;
    let pit = pit_name(analysis);
    say!("A best pit: {pit}", "Лучшая лунка: {pit}");
    say!("Positions: {positions}", "Просмотрено позиций: {positions}");
    say!(
        "Final margin for the side to move: {margin:+}",
        "Итоговая разница для того, чей ход: {margin:+}"
    );
}

fn print_perft(rules: &Rules, game: Game, max_depth: u32) {
    let mut count = 1;
    for depth in 1..=max_depth {
        if count > MAX_PERFT_COUNT {
            fail(tr!(
                "--perft stops once a count passes a billion.",
                "Цепочек уже больше миллиарда, дальше --perft не считает."
            ));
        }
        count = rules.perft(game.pits, depth);
        say!(
            "Move sequences at depth {depth}: {count}",
            "Цепочек ходов на глубине {depth}: {count}"
        );
    }
}

// The flags.

fn chosen_limits(flags: &Flags) -> Limits {
    let level = flags.number("--level", 1..=BUDGETS.len()).unwrap_or(DEFAULT_LEVEL);
    let time = flags.number("--time", 1..=600_000).map(Duration::from_millis);
    let depth = flags.number("--depth", 1..=MAX_DEPTH);
    if depth.is_none() && time.is_none() {
        return Limits::budget(BUDGETS[level - 1]);
    }
    Limits { positions: MAX_POSITIONS, depth: depth.unwrap_or(MAX_DEPTH), time }
}

/// Whether a flag says how strongly to play.
fn is_strength_chosen(flags: &Flags) -> bool {
    flags.has("--level") || flags.has("--depth") || flags.has("--time")
}

fn mention_levels(flags: &Flags) {
    if !is_strength_chosen(flags) && !flags.has("--two-players") {
        tip(tr!(
            "I play at level 8 of 10. For an easier game, start me with --level 1 or 2.",
            "Я играю на уровне 8 из 10. Чтобы было полегче, запустите с --level 1 или 2."
        ));
    }
}

fn warn_of_unused_flags(flags: &Flags) {
    let unused_with = |mode: &str, names: &[&str]| {
        flags.warn_unused(names, tr!("with {mode}", "вместе с {mode}"));
    };
    if flags.has("--perft") {
        let names = ["--level", "--depth", "--time", "--solve", "--explain", "--input"];
        return unused_with("--perft", &names);
    }
    if flags.has("--analyse") {
        unused_with("--analyse", &["--position", "--stones"]);
    } else if flags.has("--solve") {
        unused_with("--solve", &["--two-players", "--computer-first", "--input"]);
    }
    if flags.has("--solve") {
        unused_with("--solve", &["--level", "--depth"]);
    } else if flags.has("--depth") {
        unused_with("--depth", &["--level"]);
    } else if flags.has("--time") {
        unused_with("--time", &["--level"]);
    }
}

fn first_position(flags: &Flags) -> Result<Game, String> {
    let row = format!("{} ", flags.number("--stones", 1..=12).unwrap_or(6)).repeat(PITS);
    let written = only_position(flags.text("--position").unwrap_or(&format!("{row} 0 {row} 0")))?;
    if flags.has("--computer-first") && !flags.has("--solve") {
        let game = read_position(written, Side::Upper, "--position")?;
        return Ok(Game { mover: Side::Upper, ..game });
    }
    read_position(written, Side::Lower, "--position")
}

fn main() {
    let flags = start(HELP);
    flags.at_most_one(&["--two-players", "--computer-first", "--perft", "--analyse"]);
    flags.at_most_one(&["--stones", "--position"]);
    let game = first_position(&flags).unwrap_or_else(|why| bad_flag(format!("--position: {why}")));
    let limits = chosen_limits(&flags);
    let perft = flags.number("--perft", 1..=20);
    warn_of_unused_flags(&flags);
    let capture = if flags.has("--empty-capture") { Capture::EvenEmpty } else { Capture::Usual };

    if let Some(depth) = perft {
        print_perft(&Rules::new(capture), game, depth);
    } else if flags.has("--solve") {
        let mut solver = Solver::new(capture, limits.time);
        let mut solve = |game| solver.solve(game).map_err(describe_unsolved);
        if flags.has("--analyse") {
            analyse(solve);
        } else {
            print_solution(solve(game).unwrap_or_else(|why| fail(why)));
        }
    } else if flags.has("--analyse") {
        let engine = Engine::new(capture, limits);
        analyse(|game| Ok(engine.think(game)));
    } else {
        mention_levels(&flags);
        let opponent =
            if flags.has("--two-players") { Opponent::Person } else { Opponent::Computer };
        play(game, opponent, &Engine::new(capture, limits));
    }
}

#[cfg(test)]
#[path = "../../tests/unit/kalah_engine.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
Kalah. Your six pits are the lower row and your store is on the right. Name a
pit: its stones are sown anticlockwise, into your store but not into mine. A
last stone in your store earns another move. A last stone in an empty pit of
yours goes to your store with the stones opposite, if there are any. Once either
row is empty, each side stores what is left in its own. A score is the final
margin that the side to move expects; depth 127 means that it is exact.

Example move: 3
Commands: help, hint, undo, restart, quit

Flags:
  --level N         strength, 1-10 (default 8)
  --depth N         search this deep instead, 1-120
  --time MS         search this many milliseconds instead, 1-600000
  --computer-first  I start
  --two-players     two people play each other
  --position TEXT   14 numbers in quotes: mover's pits and store, then the rest
  --analyse         read positions or printed boards; say MOVE SCORE DEPTH NODES
  --perft N         count the sequences of up to N moves, 1-20
  --stones N        stones in each pit at the start, 1-12 (default 6)
  --empty-capture   the last stone is stored even opposite an empty pit
  --solve           search to the end, for the exact final margin; if
                    the time runs out, say what has been proved
  --explain         each iteration's depth, score and best line",
    ru: "\
Калах. Ваши шесть лунок в нижнем ряду, ваш калах справа. Назовите лунку: её
камни раскладываются против часовой стрелки, в том числе в ваш калах, но не в
мой. Последний камень в вашем калахе даёт ещё один ход, а в вашей пустой лунке —
уходит в калах вместе с камнями напротив, если они там есть. Когда один из рядов
опустеет, каждый забирает остаток своего. Оценка — итоговая разница, которую
ожидает тот, чей ход; глубина 127 означает, что оценка точная.

Пример хода: 3
Команды: помощь, подсказка, назад, заново, выход

Флаги:
  --level N         сила игры, 1-10 (по умолчанию 8)
  --depth N         вместо уровня: глубина перебора, 1-120
  --time МС         вместо уровня: время на ход в миллисекундах, 1-600000
  --computer-first  начинаю я
  --two-players     играют два человека
  --position ТЕКСТ  14 чисел в кавычках: лунки и калах ходящего, затем соперника
  --analyse         читать позиции или доски; отвечать: ХОД ОЦЕНКА ГЛУБИНА УЗЛЫ
  --perft N         сосчитать цепочки длиной до N ходов, 1-20
  --stones N        камней в лунке в начале игры, 1-12 (по умолчанию 6)
  --empty-capture   последний камень уходит в калах, даже если напротив пусто
  --solve           искать до конца игры и найти точную итоговую разницу;
                    если время выйдет, сообщить, что уже доказано
  --explain         показывать оценку и лучший вариант на каждой глубине",
};
