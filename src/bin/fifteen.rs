//! The 15-puzzle, and the 8-puzzle too, in the fewest moves.
//!
//! The sequel to `8`, whose breadth-first search would need ten trillion positions here.
//! The idea: search depth-first, which needs no memory, and turn back as soon as an estimate shows
//! that the goal is too far away.
//!
//! Glossary:
//! - Parity: whether a number is odd or even. It tells the boards that cannot be solved.
//! - Admissible heuristic: an estimate of the moves left that is never too high.
//! - IDA* (iterative deepening A*): depth-first search within a bound that rises until it succeeds.
//! - Pattern: the cells on which one group of tiles stands, whatever the other tiles do.
//! - Pattern database: a table of the moves that a group needs to get home from each pattern.
//! - Additive databases: those of groups that share no tile, so that their counts may be added.
//! - Reflection: the board mirrored in its main diagonal, which gives a second estimate.
//! - Bit mask: a set kept in a number, with a bit for each member. Here the members are cells.
//!
//! Inside, the goal is always 0 1 2 ... with the gap first, so that tile t belongs on cell t.

use common::{
    Flags, Help, Line, Random, at_terminal, explain, fail, parse_number, progress, puzzle_lines,
    say, spaced, start, tr, warn, without_comment, words,
};
use std::{collections::HashMap, mem::take, thread};

/// The tile on each cell, row after row.
type Board = Vec<u8>;
const GAP: u8 = 0;
const MAX_CELLS: usize = 16;

/// The tiles in groups that stand close together in the goal, and so get in each other's way.
/// Six is as many as can be tabled in about a second.
const GROUPS_3X3: &[&[u8]] = &[&[1, 2, 4, 5], &[3, 6, 7, 8]];
const GROUPS_4X4: &[&[u8]] = &[&[1, 2, 3, 5, 6, 7], &[9, 10, 11, 13, 14, 15], &[4, 8, 12]];
const MAX_GROUPS: usize = 3;

/// Branches with this many moves left end often enough to show progress, but not to slow it.
const MOVES_LEFT_AT_REPORT: u8 = 60;

fn side_of(board: &Board) -> usize {
    board.len().isqrt()
}

fn cell_of(tile: u8, board: &Board) -> usize {
    board.iter().position(|&other| other == tile).expect("a board has every tile")
}

/// Manhattan distance: the steps from one cell to another along rows and columns.
fn distance(from: usize, to: usize, side: usize) -> usize {
    (from % side).abs_diff(to % side) + (from / side).abs_diff(to / side)
}

/// Parity: a move swaps two cells and moves the gap one step, so the number of inversions (pairs
/// out of order) and the gap's distance from home turn odd or even together. The goal has both 0.
fn is_solvable(board: &Board) -> bool {
    let mut inversions = 0;
    for (cell, tile) in board.iter().enumerate() {
        inversions += board[..cell].iter().filter(|&earlier| earlier > tile).count();
    }
    inversions % 2 == distance(cell_of(GAP, board), 0, side_of(board)) % 2
}

// The pattern databases.

/// A set of cells, as a bit mask.
type Cells = u16;

/// The board's outline, for working with all the cells of a set at once.
#[derive(Clone, Copy)]
struct Grid {
    side: usize,
    all: Cells,
    first_column: Cells,
}

const GRID_3X3: Grid = Grid { side: 3, all: 0b111_111_111, first_column: 0b001_001_001 };
const GRID_4X4: Grid = Grid { side: 4, all: Cells::MAX, first_column: 0b0001_0001_0001_0001 };

impl Grid {
    /// The cells next to any of a set. A shift by 1 steps along a row, and by `side` up or down.
    fn adjacent(self, cells: Cells) -> Cells {
        let right = (cells << 1) & !self.first_column;
        let left = (cells & !self.first_column) >> 1;
        (right | left | (cells << self.side) | (cells >> self.side)) & self.all
    }

    /// Flood fill: all that can be reached from `cells` by steps over `free` ones.
    fn flood_fill(self, mut cells: Cells, free: Cells) -> Cells {
        loop {
            let wider = cells | (self.adjacent(cells) & free);
            if wider == cells {
                return cells;
            }
            cells = wider;
        }
    }
}

/// Takes the first cell out of a set that is not empty.
fn take_first(cells: &mut Cells) -> usize {
    let first = cells.trailing_zeros() as usize;
    // Subtracting 1 clears the lowest 1 and changes no bit above it.
    *cells &= *cells - 1;
    first
}

/// The cells of a group's tiles, packed into a number that serves as an index into its database.
/// Each tile has a slot of four bits, which hold a cell from 0 to 15.
type Pattern = usize;
const SLOT_BITS: usize = 4;

fn in_slot(cell: usize, slot: usize) -> Pattern {
    cell << (SLOT_BITS * slot)
}

fn cell_in_slot(pattern: Pattern, slot: usize) -> usize {
    (pattern >> (SLOT_BITS * slot)) % MAX_CELLS
}

/// XOR with `from` empties the slot, and XOR with `to` fills it again.
fn move_in_slot(pattern: Pattern, slot: usize, from: usize, to: usize) -> Pattern {
    pattern ^ in_slot(from ^ to, slot)
}

/// A breadth-first search whose positions are a pattern and the cell of the gap.
struct PatternSearch {
    grid: Grid,
    tiles: usize,
    /// For each pattern, the cells of the gap that are done with, and those that are waiting.
    visited_gaps: Vec<Cells>,
    waiting_gaps: Vec<Cells>,
    /// The patterns that have a gap waiting. As `u32`, they take half the memory.
    queue: Vec<u32>,
}

impl PatternSearch {
    /// `gap` is a set of one cell.
    fn enqueue(&mut self, pattern: Pattern, gap: Cells) {
        if self.visited_gaps[pattern] & gap != 0 {
            return;
        }
        if self.waiting_gaps[pattern] == 0 {
            self.queue.push(pattern as u32);
        }
        self.waiting_gaps[pattern] |= gap;
    }

    /// Queues all that is one move of the group's own tiles away.
    fn expand(&mut self, pattern: Pattern) {
        let mut occupied: Cells = 0;
        for slot in 0..self.tiles {
            occupied |= 1 << cell_in_slot(pattern, slot);
        }
        // The other tiles move for free, so the gap may be anywhere that it can get to.
        let gaps = self.grid.flood_fill(take(&mut self.waiting_gaps[pattern]), !occupied);
        self.visited_gaps[pattern] |= gaps;
        for slot in 0..self.tiles {
            let from = cell_in_slot(pattern, slot);
            let mut targets = self.grid.adjacent(1 << from) & gaps;
            while targets != 0 {
                let to = take_first(&mut targets);
                self.enqueue(move_in_slot(pattern, slot, from, to), 1 << from);
            }
        }
    }
}

/// Pattern database: for each pattern, the moves that the group's tiles need when the others move
/// for free. The real puzzle is no easier, so this is an admissible heuristic. Every move can be
/// undone, so `8`'s search, run once from the goal, fills the whole table.
fn make_database(group: &[u8], side: usize) -> Vec<u8> {
    let patterns = 1 << (SLOT_BITS * group.len());
    let mut database = vec![u8::MAX; patterns];
    let mut search = PatternSearch {
        grid: if side == 3 { GRID_3X3 } else { GRID_4X4 },
        tiles: group.len(),
        visited_gaps: vec![0; patterns],
        waiting_gaps: vec![0; patterns],
        queue: Vec::new(),
    };
    let mut goal = 0;
    for (slot, &tile) in group.iter().enumerate() {
        goal |= in_slot(usize::from(tile), slot);
    }
    search.enqueue(goal, 1 << GAP);
    let mut moves = 0;
    while !search.queue.is_empty() {
        let mut level = take(&mut search.queue);
        // Taken in order, the patterns touch memory that is still in the cache.
        level.sort_unstable();
        for pattern in level {
            let pattern = pattern as Pattern;
            database[pattern] = database[pattern].min(moves);
            search.expand(pattern);
        }
        moves += 1;
    }
    database
}

/// The databases do not depend on each other, so each is made by a thread of its own.
fn make_databases(groups: &[&[u8]], side: usize) -> Vec<Vec<u8>> {
    thread::scope(|scope| {
        let mut workers = Vec::new();
        for group in groups {
            workers.push(scope.spawn(move || make_database(group, side)));
        }
        workers.into_iter().map(|worker| worker.join().unwrap()).collect()
    })
}

// The search.

/// Where the patterns keep a tile's cell.
#[derive(Clone, Copy, Default)]
struct Place {
    group: u8,
    slot: u8,
}

/// A board as the databases see it.
#[derive(Clone, Copy, Default)]
struct View {
    patterns: [Pattern; MAX_GROUPS],
    estimate: u8,
}

/// What the search knows of a position, besides its board.
struct Node {
    plain: View,
    reflected: View,
    gap: usize,
    previous_gap: usize,
}

/// What changes as the search goes on.
struct Search {
    board: Board,
    solution: Vec<u8>,
    positions: u64,
}

/// The tables for boards of one size.
struct Solver {
    databases: Vec<Vec<u8>>,
    places: [Place; MAX_CELLS],
    neighbours: [Vec<usize>; MAX_CELLS],
    /// The cell, or tile, across the main diagonal.
    mirror: [usize; MAX_CELLS],
}

impl Solver {
    fn new(side: usize) -> Solver {
        let groups = if side == 3 { GROUPS_3X3 } else { GROUPS_4X4 };
        let mut places = [Place::default(); MAX_CELLS];
        for (group, tiles) in groups.iter().enumerate() {
            for (slot, &tile) in tiles.iter().enumerate() {
                places[usize::from(tile)] = Place { group: group as u8, slot: slot as u8 };
            }
        }
        let mut neighbours: [Vec<usize>; MAX_CELLS] = Default::default();
        let mut mirror = [0; MAX_CELLS];
        for cell in 0..side * side {
            neighbours[cell] =
                (0..side * side).filter(|&to| distance(cell, to, side) == 1).collect();
            mirror[cell] = (cell % side) * side + cell / side;
        }
        Solver { databases: make_databases(groups, side), places, neighbours, mirror }
    }

    /// Additive databases: a move belongs to one group only, and each database counts only its
    /// own group's moves. So no move is counted twice, and the sum is admissible too.
    fn view(&self, board: &Board) -> View {
        let mut view = View::default();
        for (cell, &tile) in board.iter().enumerate() {
            if tile != GAP {
                let place = self.places[usize::from(tile)];
                view.patterns[usize::from(place.group)] |= in_slot(cell, usize::from(place.slot));
            }
        }
        for (group, database) in self.databases.iter().enumerate() {
            view.estimate += database[view.patterns[group]];
        }
        view
    }

    /// Incremental update: only the moved tile's group needs a new look at its database.
    fn slide(&self, mut view: View, tile: usize, from: usize, to: usize) -> View {
        let place = self.places[tile];
        let group = usize::from(place.group);
        let before = view.patterns[group];
        let after = move_in_slot(before, usize::from(place.slot), from, to);
        view.patterns[group] = after;
        view.estimate -= self.databases[group][before];
        view.estimate += self.databases[group][after];
        view
    }

    /// Reflection: with its cells and its tiles both mirrored, the goal stays the goal, and a board
    /// needs as many moves as before. But the tiles fall into other groups, so the same databases
    /// give a second estimate, which may be the higher one.
    fn reflect(&self, board: &Board) -> Board {
        let mut reflection = board.clone();
        for (cell, &tile) in board.iter().enumerate() {
            reflection[self.mirror[cell]] = self.mirror[usize::from(tile)] as u8;
        }
        reflection
    }

    fn slide_reflected(&self, view: View, tile: usize, from: usize, to: usize) -> View {
        self.slide(view, self.mirror[tile], self.mirror[from], self.mirror[to])
    }

    /// Depth-first search: whether the goal is within `moves_left` moves. If it is, they are put
    /// into `search.solution`. If not, the board is left as it was.
    fn reaches_goal(&self, search: &mut Search, node: &Node, moves_left: u8) -> bool {
        if node.plain.estimate == 0 {
            return true;
        }
        let gap = node.gap;
        for &cell in &self.neighbours[gap] {
            // A shortest solution never takes a move straight back.
            if cell == node.previous_gap {
                continue;
            }
            search.positions += 1;
            let tile = search.board[cell];
            // Pruning: this move and either estimate must fit into the moves that are left.
            let plain = self.slide(node.plain, tile.into(), cell, gap);
            if plain.estimate >= moves_left {
                continue;
            }
            let reflected = self.slide_reflected(node.reflected, tile.into(), cell, gap);
            if reflected.estimate >= moves_left {
                continue;
            }
            let next = Node { plain, reflected, gap: cell, previous_gap: gap };
            search.board.swap(cell, gap);
            if self.reaches_goal(search, &next, moves_left - 1) {
                search.solution.insert(0, tile);
                return true;
            }
            search.board.swap(cell, gap);
        }
        if moves_left == MOVES_LEFT_AT_REPORT {
            report(search.positions);
        }
        false
    }

    /// The tiles to move, for a solvable board.
    ///
    /// IDA*: the estimates are admissible, so a search that fails proves that no solution fits its
    /// bound, and the first solution found is a shortest one. Each search is several times larger
    /// than the one before, so little is lost by starting anew.
    fn solve(&self, board: &Board) -> Vec<u8> {
        let plain = self.view(board);
        let reflected = self.view(&self.reflect(board));
        let gap = cell_of(GAP, board);
        let root = Node { plain, reflected, gap, previous_gap: gap };
        let mut search = Search { board: board.clone(), solution: Vec::new(), positions: 0 };
        let mut bound = plain.estimate.max(reflected.estimate);
        loop {
            let is_solved = self.reaches_goal(&mut search, &root, bound);
            let positions = search.positions;
            explain!(
                "bound {bound}, positions so far: {positions}",
                "ходов не больше {bound}, всего просмотрено позиций: {positions}"
            );
            if is_solved {
                return search.solution;
            }
            // Every solution of a board has the same parity as its estimate.
            bound += 2;
        }
    }
}

fn report(positions: u64) {
    progress(tr!("Searching. Positions: {positions}", "Ищу. Просмотрено позиций: {positions}"));
}

/// Fisher-Yates shuffle, repeated until the board can be solved, as half of them can.
fn shuffle(side: usize, random: &mut Random) -> Board {
    let mut board: Board = (0..(side * side) as u8).collect();
    loop {
        for cell in 1..board.len() {
            board.swap(cell, random.roll(0..=cell));
        }
        if is_solvable(&board) {
            return board;
        }
    }
}

/// The tiles numbered backwards, for a board of this many cells.
fn renumber(tiles: &[u8], cells: usize) -> Vec<u8> {
    tiles.iter().map(|&tile| if tile == GAP { GAP } else { cells as u8 - tile }).collect()
}

/// Turning a board upside down and renumbering its tiles swaps the goal that has the gap last
/// with the one that has it first.
fn turn_over(board: &Board) -> Board {
    let mut turned = renumber(board, board.len());
    turned.reverse();
    turned
}

// The rest reads puzzles as people write them, and prints the answers.

/// What people write for the gap in place of 0. The last two are Cyrillic.
const GAP_SIGNS: &str = "_.*-xXхХ";
/// What a Python list or tuple has around its tiles.
const BRACKETS: [char; 8] = ['[', ']', '(', ')', '{', '}', '\'', '"'];

/// A line of the input, as the tiles that are written on it.
struct Row {
    line: usize,
    tiles: Vec<String>,
}

/// A 3x3 box may be written with no spaces: as one word, or a word for each row.
fn split_tiles(text: &str) -> Vec<String> {
    let text = text.replace(BRACKETS, " ");
    let words: Vec<&str> = words(&text).collect();
    if words.len() <= 3 && words.iter().all(|word| is_joined(word)) {
        return words.concat().chars().map(String::from).collect();
    }
    words.into_iter().map(String::from).collect()
}

fn is_joined(word: &str) -> bool {
    matches!(word.chars().count(), 3 | 9)
        && word.chars().all(|sign| sign.is_ascii_digit() || GAP_SIGNS.contains(sign))
}

fn is_gap(word: &str) -> bool {
    word == "None" || (word.chars().count() == 1 && GAP_SIGNS.contains(word))
}

/// The side that a line such as `4`, `4 4` or `4x4` gives.
fn parse_size(tiles: &[String]) -> Option<usize> {
    let side = match tiles {
        [side] => side,
        [side, again] if side == again => side,
        [side, times, again] if side == again && is_gap(times) => side,
        _ => return None,
    };
    parse_number(side, 3..=4).ok()
}

/// What is wrong with the input, and where.
struct Fault {
    line: usize,
    why: String,
}

/// Rows that are a whole puzzle on one line, or else should make a square.
fn check_shape(rows: &[Row]) -> Result<(), Fault> {
    let side = widest(rows);
    if let [row] = rows {
        if side == 9 || side == 16 {
            return Ok(());
        }
        let why = tr!(
            "A puzzle is 9 or 16 numbers, on one line or in rows, not {side}.",
            "Нужно 9 или 16 чисел (в строку или по рядам), а здесь их {side}."
        );
        return Err(Fault { line: row.line, why });
    }
    if let Some(row) = rows.iter().find(|row| row.tiles.len() < side) {
        let why = tr!(
            "This row is shorter than another. Write 0 for the gap.",
            "Этот ряд слишком короткий. На пустом месте пишите 0."
        );
        return Err(Fault { line: row.line, why });
    }
    let count = rows.len();
    if count != side {
        let why = tr!(
            "This puzzle needs {side} rows, not {count}.",
            "В этой позиции должно быть {side} ряда, а не {count}."
        );
        return Err(Fault { line: rows[0].line, why });
    }
    Ok(())
}

fn widest(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.tiles.len()).max().unwrap_or(0)
}

fn parse(rows: &[Row]) -> Result<Board, Fault> {
    check_shape(rows)?;
    let count = (rows.len() * widest(rows)) as u8;
    let mut board = Board::new();
    let mut lines = Vec::new();
    for row in rows {
        for word in &row.tiles {
            let tile = if is_gap(word) { Ok(GAP) } else { parse_number(word, 0..=count - 1) };
            board.push(tile.map_err(|why| Fault { line: row.line, why })?);
            lines.push(row.line);
        }
    }
    for (cell, tile) in board.iter().enumerate() {
        if board[..cell].contains(tile) {
            let missing = spaced((0..count).filter(|tile| !board.contains(tile)));
            let why = tr!(
                "Tile {tile} is repeated. Missing: {missing}.",
                "Число {tile} повторяется. Не хватает: {missing}."
            );
            return Err(Fault { line: lines[cell], why });
        }
    }
    Ok(board)
}

/// A line that gives the side of the next puzzle.
struct SizeLine {
    line: usize,
    side: usize,
}

/// Gathers lines into puzzles, and solves each as soon as it is whole.
struct Reader<'a> {
    size: Option<SizeLine>,
    rows: Vec<Row>,
    faults: u64,
    answers: Answers<'a>,
}

impl Reader<'_> {
    fn read_line(&mut self, (line, text): Line) {
        let tiles = match text.and_then(without_comment) {
            Ok(text) => split_tiles(&text),
            Err(why) => {
                self.end_puzzle();
                return self.refuse(Fault { line, why });
            }
        };
        if tiles.is_empty() {
            // An empty line ends a puzzle, unless there is one after every row.
            if let [.., above, last] = &self.rows[..]
                && above.line + 1 == last.line
            {
                self.end_puzzle();
            }
        } else if let Some(side) = parse_size(&tiles) {
            self.end_puzzle();
            self.check_size(None);
            self.size = Some(SizeLine { line, side });
        } else if (2..=4).contains(&tiles.len()) {
            self.rows.push(Row { line, tiles });
            if self.rows.len() >= widest(&self.rows).max(3) {
                self.end_puzzle();
            }
        } else {
            self.end_puzzle();
            self.rows.push(Row { line, tiles });
            self.end_puzzle();
        }
    }

    fn end_puzzle(&mut self) {
        if self.rows.is_empty() {
            return;
        }
        match parse(&take(&mut self.rows)) {
            Ok(board) => {
                self.check_size(Some(side_of(&board)));
                self.answers.print_solution(board);
            }
            Err(fault) => {
                self.size = None;
                self.refuse(fault);
            }
        }
    }

    /// `found` is the side of the puzzle that came after the size line, if one did.
    fn check_size(&mut self, found: Option<usize>) {
        if let Some(SizeLine { line, side }) = self.size.take()
            && found != Some(side)
        {
            let why = tr!(
                "The size is {side}, but no {side}x{side} puzzle follows.",
                "Указан размер {side}, но дальше нет позиции {side}x{side}."
            );
            self.refuse(Fault { line, why });
        }
    }

    fn refuse(&mut self, Fault { line, why }: Fault) {
        warn(tr!("Line {line}: {why}", "Строка {line}: {why}"));
        self.faults += 1;
    }
}

fn print_board(board: &Board) {
    let label = |&tile: &u8| if tile == GAP { " .".to_string() } else { format!("{tile:2}") };
    for row in board.chunks(side_of(board)) {
        say!("{}", spaced(row.iter().map(label)));
    }
    say!();
}

fn print_boards(mut board: Board, moves: &[u8]) {
    print_board(&board);
    for &tile in moves {
        let from = cell_of(tile, &board);
        let to = cell_of(GAP, &board);
        board.swap(from, to);
        print_board(&board);
    }
}

/// What is kept from one puzzle to the next.
struct Answers<'a> {
    flags: &'a Flags,
    /// The solver for each side is made when it is first needed.
    solvers: HashMap<usize, Solver>,
    total_moves: usize,
}

impl Answers<'_> {
    fn print_solution(&mut self, board: Board) {
        let gap_first = self.flags.has("--gap-first");
        let inner_board = if gap_first { board.clone() } else { turn_over(&board) };
        if !is_solvable(&inner_board) {
            say!("This position cannot be solved.", "Из этой позиции головоломку не собрать.");
            return;
        }
        let side = side_of(&board);
        let solver = self.solvers.entry(side).or_insert_with(|| Solver::new(side));
        let mut moves = solver.solve(&inner_board);
        if !gap_first {
            moves = renumber(&moves, board.len());
        }
        if self.flags.has("--boards") {
            print_boards(board, &moves);
        }
        say!("{}", spaced(&moves));
        say!("Moves: {}", "Ходов: {}", moves.len());
        self.total_moves += moves.len();
    }
}

fn solve_input(flags: &Flags) {
    if at_terminal() {
        say!(
            "Type one puzzle a line: 9 or 16 numbers, 0 for the gap.",
            "Введите позицию: 9 или 16 чисел, на пустом месте — 0."
        );
    }
    let answers = Answers { flags, solvers: HashMap::new(), total_moves: 0 };
    let mut reader = Reader { size: None, rows: Vec::new(), faults: 0, answers };
    for line in puzzle_lines() {
        reader.read_line(line);
    }
    reader.end_puzzle();
    reader.check_size(None);
    say!("Moves in all: {}", "Всего ходов: {}", reader.answers.total_moves);
    if reader.faults > 0 {
        fail(tr!("Lines refused: {}", "Строк без ответа: {}", reader.faults));
    }
}

fn main() {
    let flags = start(HELP);
    let side = flags.number("--size", 3..=4).unwrap_or(4);
    if flags.has("--shuffle") {
        let unused = ["--boards", "--explain", "--input"];
        flags.warn_unused(&unused, tr!("with --shuffle", "вместе с --shuffle"));
        let board = shuffle(side, &mut flags.random());
        let shown = if flags.has("--gap-first") { board } else { turn_over(&board) };
        say!("{}", spaced(shown));
    } else {
        flags.warn_unused(&["--size"], tr!("without --shuffle", "без --shuffle"));
        solve_input(&flags);
    }
}

#[cfg(test)]
#[path = "../../tests/unit/fifteen.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
The 15-puzzle. Enter each puzzle on one line or in rows: 16 numbers, or 9 for
the 3x3 box, with 0 _ . or x for the gap. A Python list will do, and a line with
the size may come first. The program prints the tiles to move in a shortest
solution, or says that there is none. The goal is 1 2 3 ... with the gap last.
A random puzzle takes a second or two; the few of 80 moves take minutes.

Example: 5 1 2 4 9 6 3 8 13 10 7 11 0 14 15 12

Flags:
  --gap-first       the goal is 0 1 2 ..., as in Korf's test set
  --boards          draw the board after each move
  --shuffle         print a random solvable puzzle
  --size N          the side of the shuffled box, 3 or 4 (default 4)
  --explain         each bound that is tried, and the positions visited",
    ru: "\
Пятнашки. Вводите позиции в одну строку или по рядам: 16 чисел или 9 для коробки
3x3; пустое место — 0 _ . или x. Подойдёт и список из Python, а строкой выше
может стоять размер. Программа печатает, какие фишки двигать в кратчайшем
решении, или сообщает, что решения нет. Цель — 1 2 3 ... и пустое место в конце.
Случайная позиция решается за секунду-две, а редкие, в 80 ходов, — за минуты.

Пример: 5 1 2 4 9 6 3 8 13 10 7 11 0 14 15 12

Флаги:
  --gap-first       цель — 0 1 2 ..., как в наборе задач Корфа
  --boards          рисовать коробку после каждого хода
  --shuffle         напечатать случайную позицию, у которой есть решение
  --size N          сторона коробки для --shuffle, 3 или 4 (по умолчанию 4)
  --explain         показывать, как растут глубина поиска и число позиций",
};
