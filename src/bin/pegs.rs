//! Peg solitaire to play, on the classic boards or one of your own.
//!
//! A companion to `solitaire`, after V. Rubantsev's book.
//! The variant: a run of jumps by one peg is one move. Leibniz played backward: he began with one
//! peg, and filled each hole that he jumped over.
//! The idea: a board as one 128-bit number, and a colouring argument that proves some games
//! impossible without any search.

use common::{Answer, Flags, Help, Random, Square, Turn, ask_turn, bad_flag, fail, fail_at};
use common::{file_lines, parse_squares, print_grid, progress, read_boards, say, say_commands};
use common::{spaced, start, tr, warn};
use std::fmt::{self, Display};

// The board.

const MAX_SIDE: usize = 9;
/// Bits to a row: one more than the widest board, so that no jump wraps round to the next row.
const ROW: usize = MAX_SIDE + 1;

/// The number of a cell's bit.
type Cell = usize;
/// A set of cells, one bit each.
type Cells = u128;

#[derive(Clone, Copy)]
struct Board {
    width: usize,
    height: usize,
    holes: Cells,
    /// The pegs that the forward game starts with, and the backward game must rebuild.
    start: Cells,
    /// Where the last peg should end.
    target: Option<Square>,
}

fn cell_at(square: Square) -> Cell {
    square.y * ROW + square.x
}

fn square(cell: Cell) -> Square {
    Square { x: cell % ROW, y: cell / ROW }
}

fn bit(cell: Cell) -> Cells {
    1 << cell
}

fn contains(set: Cells, cell: Cell) -> bool {
    set & bit(cell) != 0
}

/// The members of a set, in reading order.
fn cells(mut set: Cells) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let first = set.trailing_zeros() as Cell;
        set ^= bit(first);
        Some(first)
    })
}

// The rules.

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    /// A peg jumps over a peg, which is removed.
    Forward,
    /// A peg jumps over an empty hole, which is filled.
    Backward,
}

#[derive(Clone, Copy)]
struct Jump {
    from: Cell,
    to: Cell,
}

impl Jump {
    fn over(self) -> Cell {
        self.from.midpoint(self.to)
    }

    /// In either direction a jump flips its three cells: full to empty, and empty to full.
    fn apply(self, pegs: Cells) -> Cells {
        pegs ^ bit(self.from) ^ bit(self.over()) ^ bit(self.to)
    }

    fn reversed(self) -> Jump {
        Jump { from: self.to, to: self.from }
    }
}

impl Display for Jump {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", square(self.from), square(self.to))
    }
}

#[derive(Clone, Copy)]
struct Game {
    direction: Direction,
    pegs: Cells,
    moves: u32,
    /// Where the last jump ended: that peg may go on within the same move.
    runner: Option<Cell>,
}

/// Shifting the whole board by a cell finds all the jumps in one direction at once.
fn legal_jumps(board: &Board, pegs: Cells, direction: Direction) -> Vec<Jump> {
    let empty = board.holes & !pegs;
    let over = match direction {
        Direction::Forward => pegs,
        Direction::Backward => empty,
    };
    let mut jumps = Vec::new();
    // A step of 1 goes along a row, and a step of `ROW` along a column.
    for step in [1, ROW] {
        for from in cells(pegs & (over >> step) & (empty >> (2 * step))) {
            jumps.push(Jump { from, to: from + 2 * step });
        }
        for from in cells(pegs & (over << step) & (empty << (2 * step))) {
            jumps.push(Jump { from, to: from - 2 * step });
        }
    }
    jumps
}

fn check_jump(board: &Board, game: &Game, jump: Jump) -> Result<(), String> {
    let from = square(jump.from);
    let to = square(jump.to);
    let along_row = from.y == to.y && from.x.abs_diff(to.x) == 2;
    let along_column = from.x == to.x && from.y.abs_diff(to.y) == 2;
    if !contains(game.pegs, jump.from) {
        return Err(tr!("There is no peg on {from}.", "На {from} нет фишки."));
    }
    if !along_row && !along_column {
        return Err(tr!(
            "A jump goes two cells along a row or a column.",
            "Фишка прыгает через одну клетку по строке или столбцу."
        ));
    }
    let empty = board.holes & !game.pegs;
    if !contains(empty, jump.to) {
        return Err(tr!("{to} is not an empty hole.", "На {to} нет свободной лунки."));
    }
    let over = square(jump.over());
    match game.direction {
        Direction::Forward if !contains(game.pegs, jump.over()) => Err(tr!(
            "There is no peg on {over} to jump over.",
            "На {over} нет фишки: прыгать не через что."
        )),
        Direction::Backward if !contains(empty, jump.over()) => Err(tr!(
            "There is no empty hole on {over} to jump over.",
            "Прыгать нужно через свободную лунку, а на {over} её нет."
        )),
        _ => Ok(()),
    }
}

fn make_jump(game: &mut Game, jump: Jump) {
    if game.runner != Some(jump.from) {
        game.moves += 1;
    }
    game.pegs = jump.apply(game.pegs);
    game.runner = Some(jump.to);
}

fn is_won(board: &Board, game: &Game) -> bool {
    match game.direction {
        Direction::Forward => game.pegs.count_ones() == 1,
        Direction::Backward => game.pegs == board.start,
    }
}

// The search.

/// How many positions of each level the search keeps, at its first try and at the later ones.
const BEAM_WIDTHS: [usize; 3] = [200, 2000, 20_000];

/// What no jump can change. Positions of different classes never lead to each other.
#[derive(PartialEq)]
struct Class {
    rising: [bool; 2],
    falling: [bool; 2],
}

/// Paint the diagonals in three colours, and count the pegs on each colour. A jump changes every
/// count by one, so the sum of any two stays even or stays odd. The diagonals run two ways.
fn class(pegs: Cells) -> Class {
    let mut rising = [0; 3];
    let mut falling = [0; 3];
    for Square { x, y } in cells(pegs).map(square) {
        rising[(x + y) % 3] += 1;
        falling[(x + 2 * y) % 3] += 1;
    }
    Class { rising: even_sums(rising), falling: even_sums(falling) }
}

fn even_sums([red, green, blue]: [u32; 3]) -> [bool; 2] {
    [(red + green) % 2 == 0, (green + blue) % 2 == 0]
}

/// A search for forward jumps that lead from `start` to one of `goals`.
struct Search {
    start: Cells,
    /// They all have equally many pegs.
    goals: Vec<Cells>,
    /// The cell that the pegs should head for, if there is one.
    target: Option<Square>,
}

/// A position that the search has reached, with the two ends of the way to it.
#[derive(Clone, Copy)]
struct Way {
    pegs: Cells,
    first: Jump,
    last: Jump,
}

enum Outlook<T> {
    Solved(T),
    Impossible,
    /// The search found nothing, but it did not look everywhere.
    Unknown,
}

/// Games are lost by leaving pegs behind at the edges. This is the sum of the pegs' squared
/// distances from the point halfway between the middle of the board and the target.
fn spread(board: &Board, target: Option<Square>, pegs: Cells) -> usize {
    let target = target.unwrap_or(Square { x: board.width / 2, y: board.height / 2 });
    // Measured in quarters of a cell, that point has whole coordinates.
    let point_x = board.width - 1 + 2 * target.x;
    let point_y = board.height - 1 + 2 * target.y;
    let mut sum = 0;
    for peg in cells(pegs).map(square) {
        sum += (4 * peg.x).abs_diff(point_x).pow(2) + (4 * peg.y).abs_diff(point_y).pow(2);
    }
    sum
}

/// The positions one jump further on, each of them once, the most compact first.
fn next_level(board: &Board, search: &Search, level: &[Way]) -> Vec<Way> {
    let mut next = Vec::new();
    for way in level {
        for jump in legal_jumps(board, way.pegs, Direction::Forward) {
            next.push(Way { pegs: jump.apply(way.pegs), first: way.first, last: jump });
        }
    }
    next.sort_by_key(|way| way.pegs);
    next.dedup_by_key(|way| way.pegs);
    next.sort_by_cached_key(|way| spread(board, search.target, way.pegs));
    next
}

/// Beam search: a breadth-first search that keeps only the `width` most compact positions of each
/// level. Its failure is a proof only if it has dropped none.
fn beam(board: &Board, search: &Search, width: usize) -> Outlook<Way> {
    let mut level = Vec::new();
    for jump in legal_jumps(board, search.start, Direction::Forward) {
        level.push(Way { pegs: jump.apply(search.start), first: jump, last: jump });
    }
    let mut failure = Outlook::Impossible;
    let goal_size = search.goals[0].count_ones();
    while !level.is_empty() && level[0].pegs.count_ones() > goal_size {
        if level.len() > width {
            level.truncate(width);
            failure = Outlook::Unknown;
        }
        level = next_level(board, search, &level);
        progress(tr!("Still looking for a way...", "Всё ещё ищу решение..."));
    }
    match level.iter().find(|way| search.goals.contains(&way.pegs)) {
        Some(&way) => Outlook::Solved(way),
        None => failure,
    }
}

/// Looks for a way from `pegs` to one peg, on the target if the board has one.
fn solve(board: &Board, pegs: Cells) -> Outlook<Way> {
    let mut goals: Vec<Cells> = match board.target {
        Some(target) => vec![bit(cell_at(target))],
        None => cells(board.holes).map(bit).collect(),
    };
    goals.retain(|&goal| class(goal) == class(pegs));
    if goals.is_empty() {
        return Outlook::Impossible;
    }
    let search = Search { start: pegs, goals, target: board.target };
    for width in BEAM_WIDTHS {
        match beam(board, &search, width) {
            Outlook::Unknown => continue,
            outlook => return outlook,
        }
    }
    Outlook::Unknown
}

fn next_jump_forward(board: &Board, pegs: Cells) -> Outlook<Jump> {
    match solve(board, pegs) {
        Outlook::Solved(way) => Outlook::Solved(way.first),
        Outlook::Impossible => Outlook::Impossible,
        Outlook::Unknown => Outlook::Unknown,
    }
}

/// The backward game is a forward game in two ways, and either may be the easier to search. It
/// retraces a game from the start to `pegs`. And its empty holes jump just as pegs do.
fn next_jump_backward(board: &Board, pegs: Cells) -> Outlook<Jump> {
    let of_pegs = Search { start: board.start, goals: vec![pegs], target: board.target };
    let empty_at_start = board.holes & !board.start;
    let of_empty_holes = Search {
        start: board.holes & !pegs,
        goals: vec![empty_at_start],
        target: only_square(empty_at_start),
    };
    for width in BEAM_WIDTHS {
        match beam(board, &of_pegs, width) {
            Outlook::Solved(way) => return Outlook::Solved(way.last.reversed()),
            Outlook::Impossible => return Outlook::Impossible,
            Outlook::Unknown => {}
        }
        match beam(board, &of_empty_holes, width) {
            Outlook::Solved(way) => return Outlook::Solved(way.first.reversed()),
            Outlook::Impossible => return Outlook::Impossible,
            Outlook::Unknown => {}
        }
    }
    Outlook::Unknown
}

fn only_square(set: Cells) -> Option<Square> {
    if set.count_ones() == 1 { cells(set).next().map(square) } else { None }
}

fn hint(board: &Board, game: &Game) -> String {
    let outlook = match game.direction {
        Direction::Forward => next_jump_forward(board, game.pegs),
        Direction::Backward => next_jump_backward(board, game.pegs),
    };
    match outlook {
        Outlook::Solved(jump) => tr!("Hint: {jump}", "Подсказка: {jump}"),
        Outlook::Impossible => tr!(
            "Hint: the goal is out of reach; try undo.",
            "Подсказка: отсюда задачу уже не решить. Введите «назад»."
        ),
        Outlook::Unknown => {
            let jumps = spaced(legal_jumps(board, game.pegs, game.direction));
            tr!(
                "Hint: I see no way. Legal jumps: {jumps}",
                "Подсказка: решения я не вижу. Можно прыгнуть так: {jumps}"
            )
        }
    }
}

// Playing.

fn picture(board: &Board, pegs: Cells, no_hole: char) -> Vec<Vec<char>> {
    let mut rows = vec![vec![no_hole; board.width]; board.height];
    for hole in cells(board.holes) {
        let Square { x, y } = square(hole);
        rows[y][x] = if contains(pegs, hole) { 'o' } else { '.' };
    }
    rows
}

/// The player's board, and to its right the position to be rebuilt.
fn print_beside_goal(board: &Board, pegs: Cells) {
    let yours = picture(board, pegs, ' ');
    let goal = picture(board, board.start, ' ');
    let letters = spaced(('a'..='z').take(board.width));
    say!("  {letters}      Goal:", "  {letters}      Цель:");
    for y in 0..board.height {
        let line = format!("{} {}      {}", y + 1, spaced(&yours[y]), spaced(&goal[y]));
        say!("{}", line.trim_end());
    }
}

fn show(board: &Board, game: &Game) {
    say!();
    match game.direction {
        Direction::Forward => print_grid(&picture(board, game.pegs, ' ')),
        Direction::Backward => print_beside_goal(board, game.pegs),
    }
    say!("Pegs: {}, moves: {}", "Фишек: {}, ходов: {}", game.pegs.count_ones(), game.moves);
}

fn say_rules(board: &Board, direction: Direction) {
    if direction == Direction::Backward {
        say!(
            "Jump a peg (o) over an empty hole (.) into the next one: a new peg fills the\n\
             hole between. Build the goal on the right. Type where from and where to.",
            "Прыгайте фишкой (o) через пустую лунку (.) в следующую: между ними появится\n\
             новая фишка. Соберите фигуру, показанную справа. Вводите, откуда и куда прыгать."
        );
        return;
    }
    say!(
        "Jump a peg over a neighbour into a hole, until one peg is left.",
        "Прыгайте фишкой через соседнюю в пустую лунку, пока не останется одна фишка."
    );
    if let Some(target) = board.target {
        say!(
            "The target for the last peg is {target}.",
            "Постарайтесь, чтобы последняя фишка оказалась на {target}."
        );
    }
}

fn say_victory(board: &Board, game: &Game) {
    if game.direction == Direction::Backward {
        say!("The goal is built. You win!", "Фигура собрана. Вы выиграли!");
    } else if board.target.is_none() {
        say!("One peg is left. You win!", "Осталась одна фишка. Вы выиграли!");
    } else if board.target == only_square(game.pegs) {
        say!(
            "One peg, on the target. You win!",
            "Осталась одна фишка, и как раз там, где нужно. Вы выиграли!"
        );
    } else {
        say!(
            "One peg, though off the target. You win!",
            "Осталась одна фишка, хотя и не там, где нужно. Вы выиграли!"
        );
    }
}

/// A jump that the player could make, or why the game is lost.
fn example_jump(board: &Board, game: &Game) -> Result<Jump, String> {
    if game.direction == Direction::Backward && game.pegs.count_ones() >= board.start.count_ones() {
        return Err(tr!(
            "Enough pegs, but not the goal: the game is lost, unless you undo.",
            "Фишек уже хватает, но фигура не та. Введите «назад», иначе игра проиграна."
        ));
    }
    match legal_jumps(board, game.pegs, game.direction).first() {
        Some(&jump) => Ok(jump),
        None => Err(tr!(
            "No jump is left: the game is lost, unless you undo.",
            "Прыгать больше некуда. Введите «назад», иначе игра проиграна."
        )),
    }
}

/// The squares that a peg is to visit: two, or a whole run such as `d2-d4-f4`.
fn read_run(board: &Board, answer: &mut Answer) -> Result<Vec<Square>, String> {
    match parse_squares(&answer.peek()?, board.width, board.height) {
        Ok(run) if run.len() > 2 => {
            answer.word()?;
            Ok(run)
        }
        _ => {
            let (from, to) = answer.two_squares(board.width, board.height)?;
            Ok(vec![from, to])
        }
    }
}

/// The game after the player's move. A whole run is made or refused together.
fn read_move(board: &Board, mut game: Game, answer: &mut Answer) -> Result<Game, String> {
    for pair in read_run(board, answer)?.windows(2) {
        let jump = Jump { from: cell_at(pair[0]), to: cell_at(pair[1]) };
        check_jump(board, &game, jump)?;
        make_jump(&mut game, jump);
    }
    Ok(game)
}

fn take_turn(board: &Board, game: Game, history: &mut Vec<Game>) -> Game {
    let example = match example_jump(board, &game) {
        Ok(jump) => jump.to_string(),
        Err(loss) => {
            say!("{loss}");
            tr!("undo", "назад")
        }
    };
    let prompt = tr!("Your move (such as {example}):", "Ваш ход (например, {example}):");
    let give_hint = || hint(board, &game);
    let read = |answer: &mut Answer| read_move(board, game, answer);
    match ask_turn((history, &game), prompt, example, give_hint, read) {
        Turn::Play(next) => next,
        Turn::Back(earlier) => earlier,
    }
}

fn play(board: &Board, pegs: Cells, direction: Direction) {
    say_rules(board, direction);
    say_commands();
    let mut game = Game { direction, pegs, moves: 0, runner: None };
    let mut history = Vec::new();
    show(board, &game);
    while !is_won(board, &game) {
        game = take_turn(board, game, &mut history);
        show(board, &game);
    }
    say_victory(board, &game);
}

/// The backward game begins where the forward one ends. With no target, only a search can tell.
fn play_backward(board: &Board) {
    if let Some(last_peg) = board.target.or(only_square(board.start)) {
        play(board, bit(cell_at(last_peg)), Direction::Backward);
        return;
    }
    match solve(board, board.start) {
        Outlook::Solved(way) => play(board, way.pegs, Direction::Backward),
        Outlook::Impossible => say!(
            "There is no solution: this position cannot be built from one peg.",
            "Решения нет: из одной фишки такую фигуру не собрать."
        ),
        Outlook::Unknown => fail(tr!(
            "I find no way to build this position from one peg.",
            "Я не нашёл, как собрать такую фигуру из одной фишки."
        )),
    }
}

// Choosing the board.

/// `@` is how `pegs_solver` draws the peg that has just moved.
fn parse_board(rows: &[Vec<char>]) -> Board {
    let mut holes = 0;
    let mut start = 0;
    for (y, row) in rows.iter().enumerate() {
        for (x, &sign) in row.iter().enumerate() {
            let cell = cell_at(Square { x, y });
            if sign != 'X' {
                holes |= bit(cell);
            }
            if sign == 'o' || sign == '@' {
                start |= bit(cell);
            }
        }
    }
    Board { width: rows[0].len(), height: rows.len(), holes, start, target: None }
}

/// The full board but for one hole, where the last peg must end; or why that will not do.
fn vacancy(board: Board, hole: Square) -> Result<Board, String> {
    if !contains(board.holes, cell_at(hole)) {
        return Err(tr!("There is no hole on {hole}.", "На {hole} нет лунки."));
    }
    let board = Board { start: board.holes & !bit(cell_at(hole)), target: Some(hole), ..board };
    match solve(&board, board.start) {
        Outlook::Solved(_) => Ok(board),
        Outlook::Impossible => Err(tr!(
            "It is impossible to start and finish on {hole}.",
            "Начать и закончить на {hole} невозможно."
        )),
        Outlook::Unknown => Err(tr!(
            "I find no way to start and finish on {hole}.",
            "Я не нашёл способа начать и закончить на {hole}."
        )),
    }
}

fn random_vacancy(board: Board, random: &mut Random) -> Result<Board, String> {
    let mut untried: Vec<Square> = cells(board.holes).map(square).collect();
    while !untried.is_empty() {
        let index = random.roll(0..untried.len());
        let hole = untried.swap_remove(index);
        if let Ok(found) = vacancy(board, hole) {
            return Ok(found);
        }
    }
    Err(tr!(
        "No hole of this board can be both start and finish.",
        "На этой доске нет лунки, где можно и начать, и закончить."
    ))
}

fn choose_vacancy(board: Board, word: &str, flags: &Flags) -> Result<Board, String> {
    if word.eq_ignore_ascii_case("random") {
        return random_vacancy(board, &mut flags.random());
    }
    match parse_squares(word, board.width, board.height)?[..] {
        [hole] => vacancy(board, hole),
        _ => Err(tr!("Name one square.", "Назовите одну клетку.")),
    }
}

/// Elsewhere `x` is often the peg and `o` the hole. Such a board would pass for a finished game.
fn check_signs(board: &Board, line: usize) {
    if board.start == 0 {
        let why = tr!("The board has no peg: o is the peg.", "На доске нет фишек: фишка — это o.");
        fail_at(line, why);
    } else if board.start.count_ones() == 1 {
        warn(tr!(
            "The board has only one peg: o is the peg, a dot a hole, and X no hole.",
            "На доске только одна фишка: o — фишка, точка — лунка, X — нет лунки."
        ));
    } else if board.start == board.holes {
        warn(tr!(
            "The board has no empty hole: o is the peg, a dot a hole, and X no hole.",
            "На доске нет пустых лунок: o — фишка, точка — лунка, X — нет лунки."
        ));
    }
}

fn read_board(path: &str, flags: &Flags) -> Board {
    let (line, rows) = read_boards(file_lines(path), "o.X@", MAX_SIDE, 1).remove(0);
    let board = parse_board(&rows);
    // A vacancy takes only the shape of the drawing.
    if !flags.has("--vacancy") {
        check_signs(&board, line);
    }
    board
}

fn choose_problem(flags: &Flags) -> Problem {
    let by_name = PROBLEMS.map(|problem| (problem.name, problem));
    let default = if flags.has("--vacancy") { ENGLISH } else { CROSS };
    flags.choice("--problem", &by_name).unwrap_or(default)
}

fn choose_board(flags: &Flags) -> Board {
    flags.at_most_one(&["--problem", "--board"]);
    let board = match flags.text("--board") {
        Some(path) => read_board(path, flags),
        None => choose_problem(flags).board(),
    };
    let Some(word) = flags.text("--vacancy") else { return board };
    match choose_vacancy(board, word, flags) {
        Ok(board) => board,
        Err(why) => bad_flag(format!("--vacancy: {why}")),
    }
}

fn list_problems() {
    for problem in PROBLEMS {
        let Problem { name, target, .. } = problem;
        let pegs = problem.board().start.count_ones();
        say!(
            "{name:11} pegs: {pegs:2}, target: {target}",
            "{name:11} фишек: {pegs:2}, цель: {target}"
        );
    }
}

fn main() {
    let flags = start(HELP);
    if flags.has("--list") {
        let others = ["--problem", "--board", "--vacancy", "--backward", "--print", "--input"];
        flags.warn_unused(&others, tr!("with --list", "вместе с --list"));
        list_problems();
        return;
    }
    let board = choose_board(&flags);
    if flags.has("--print") {
        flags.warn_unused(&["--backward", "--input"], tr!("with --print", "вместе с --print"));
        for row in picture(&board, board.start, 'X') {
            say!("{}", String::from_iter(row));
        }
    } else if flags.has("--backward") {
        play_backward(&board);
    } else {
        play(&board, board.start, Direction::Forward);
    }
}

// The problems.

#[derive(Clone, Copy)]
struct Problem {
    name: &'static str,
    target: &'static str,
    picture: &'static str,
}

impl Problem {
    fn board(&self) -> Board {
        let mut rows = Vec::new();
        for row in self.picture.split_whitespace() {
            rows.push(row.chars().collect());
        }
        let board = parse_board(&rows);
        let target = cells(board.holes).map(square).find(|hole| hole.to_string() == self.target);
        Board { target, ..board }
    }
}

const PROBLEMS: [Problem; 12] = [
    CROSS, PLUS, FIREPLACE, PYRAMID, LAMP, RHOMBUS, ENGLISH, FRENCH, CARLSON, ASYMMETRIC, GERMAN,
    MAGAZINE,
];

const CROSS: Problem = Problem {
    name: "cross",
    target: "d4",
    picture: "
        XX...XX
        XX.o.XX
        ..ooo..
        ...o...
        ...o...
        XX...XX
        XX...XX",
};

const PLUS: Problem = Problem {
    name: "plus",
    target: "d4",
    picture: "
        XX...XX
        XX.o.XX
        ...o...
        .ooooo.
        ...o...
        XX.o.XX
        XX...XX",
};

const FIREPLACE: Problem = Problem {
    name: "fireplace",
    target: "d4",
    picture: "
        XXoooXX
        XXoooXX
        ..ooo..
        ..o.o..
        .......
        XX...XX
        XX...XX",
};

const PYRAMID: Problem = Problem {
    name: "pyramid",
    target: "d4",
    picture: "
        XX...XX
        XX.o.XX
        ..ooo..
        .ooooo.
        ooooooo
        XX...XX
        XX...XX",
};

const LAMP: Problem = Problem {
    name: "lamp",
    target: "d4",
    picture: "
        XX.o.XX
        XXoooXX
        .ooooo.
        ...o...
        ...o...
        XXoooXX
        XXoooXX",
};

const RHOMBUS: Problem = Problem {
    name: "rhombus",
    target: "d4",
    picture: "
        XX.o.XX
        XXoooXX
        .ooooo.
        ooo.ooo
        .ooooo.
        XXoooXX
        XX.o.XX",
};

const ENGLISH: Problem = Problem {
    name: "english",
    target: "d4",
    picture: "
        XXoooXX
        XXoooXX
        ooooooo
        ooo.ooo
        ooooooo
        XXoooXX
        XXoooXX",
};

const FRENCH: Problem = Problem {
    name: "french",
    target: "g5",
    picture: "
        XXoooXX
        XoooooX
        .oooooo
        ooooooo
        ooooooo
        XoooooX
        XXoooXX",
};

const CARLSON: Problem = Problem {
    name: "carlson",
    target: "a1",
    picture: "
        .ooooo
        oooooo
        oooooo
        oooooo
        oooooo
        oooooo",
};

const ASYMMETRIC: Problem = Problem {
    name: "asymmetric",
    target: "d5",
    picture: "
        XXoooXXX
        XXoooXXX
        XXoooXXX
        oooooooo
        ooo.oooo
        oooooooo
        XXoooXXX
        XXoooXXX",
};

const GERMAN: Problem = Problem {
    name: "german",
    target: "e5",
    picture: "
        XXXoooXXX
        XXXoooXXX
        XXXoooXXX
        ooooooooo
        oooo.oooo
        ooooooooo
        XXXoooXXX
        XXXoooXXX
        XXXoooXXX",
};

const MAGAZINE: Problem = Problem {
    name: "magazine",
    target: "d4",
    picture: "
        XX...XX
        XXoooXX
        .ooooo.
        .oo.oo.
        .ooooo.
        XXoooXX
        XX...XX",
};

#[cfg(test)]
#[path = "../../tests/unit/pegs.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
Peg solitaire. A peg (o) jumps left, right, up or down over a neighbour into a
hole (.), and the neighbour is removed. Leave one peg, on the target if you can,
in as few moves as you can: a run of jumps by one peg counts as one move.
The program pegs_solver solves whatever --print shows.

Example move: d3-b3, or a run: d2-d4-f4
Commands: help, hint, undo, restart, quit

Flags:
  --list            the built-in problems
  --problem NAME    a name from --list (default cross; with --vacancy, english)
  --board FILE      a drawing of your own, up to 9x9: o peg, . hole, X no hole
  --vacancy CELL    the one empty hole, where you must finish: a cell or random
  --backward        Leibniz's way: start with one peg, jump over empty holes,
                    which fills them, and rebuild the problem's first position
  --print           print the drawing instead of playing",
    ru: "\
Солитер. Фишка (o) прыгает влево, вправо, вверх или вниз через соседнюю в пустую
лунку (.), и соседняя снимается с доски. Оставьте одну фишку, лучше в лунке-цели
и за наименьшее число ходов. Серия прыжков одной фишкой считается одним ходом.
Задачу, которую печатает --print, решит программа pegs_solver.

Пример хода: d3-b3 или серия: d2-d4-f4
Команды: помощь, подсказка, назад, заново, выход

Флаги:
  --list            показать встроенные задачи
  --problem ИМЯ     задача из --list (по умолчанию cross, с --vacancy — english)
  --board ФАЙЛ      своя доска до 9x9: o — фишка, точка — лунка, X — нет лунки
  --vacancy КЛЕТКА  единственная пустая лунка, она же цель: клетка или random
  --backward        игра наоборот, как у Лейбница: начните с одной фишки,
                    прыгайте через пустые лунки, заполняя их, и соберите
                    начальную позицию задачи
  --print           напечатать доску вместо игры",
};
