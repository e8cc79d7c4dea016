//! Peg solitaire solved in a moment, on any board up to 9x9.
//!
//! The sequel to `solitaire`, which visits 187 million positions to solve the English board.
//! The idea: each question has its own search. Any solution needs only the most promising
//! positions. A shortest one is found from both ends at once. A count must see every position,
//! but only one of each set of mirror images.
//!
//! | Word | Meaning |
//! |---|---|
//! | jump | one peg goes over one neighbour |
//! | move | a run of jumps by one peg |
//! | level | the positions that are equally many jumps, or moves, from where a search began |
//! | bitboard | a set of cells kept as the bits of one number; a position is its set of pegs |
//! | position class | an invariant: something about a position that no jump can change |
//! | beam search | a breadth-first search that keeps only the best positions of each level |
//! | complement | the position with its pegs and its empty holes exchanged |
//! | canonical form | the one position that stands for all its turns and reflections |
//! | bidirectional search | two searches, from the start and the goal, that meet in the middle |
//! | dead end | a lost game: several pegs and no jump |

use common::{Flags, Help, Square, at_terminal, bad_flag, explain, fail, fail_at, puzzle_lines};
use common::{parse_squares, print_grid, progress, read_boards, say, spaced, start, tr, warn};
use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

const MILLION: usize = 1_000_000;
/// These two keep the memory under 2 GB.
const MAX_BEAM: usize = 800_000;
const MAX_POSITIONS: usize = 25 * MILLION;
/// This keeps the search for a dead end to a few seconds.
const MAX_DEAD_END_POSITIONS: usize = 3 * MILLION;

// Bitboards. With a position in one number, a jump is three flipped bits, and copying, comparing
// or hashing a position takes a few machine instructions.

const MAX_SIDE: usize = 9;
/// Bits to a row: one more than the widest board, so that no jump wraps round to the next row.
const ROW: usize = MAX_SIDE + 1;

/// The number of a cell's bit.
type Cell = usize;
/// A set of cells, one bit each.
type Cells = u128;
type Positions = HashSet<Cells, BuildHasherDefault<CellsHasher>>;

struct Puzzle {
    width: usize,
    height: usize,
    holes: Cells,
    start: Cells,
    /// Any one of these positions will do. They all have equally many pegs.
    goals: Vec<Cells>,
}

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    /// A peg jumps over a peg, which is removed.
    Forward,
    /// A jump is taken back: a peg jumps over an empty hole, which is filled.
    Backward,
}

#[derive(Clone, Copy)]
struct Jump {
    from: Cell,
    to: Cell,
}

impl Jump {
    /// Flipping the jump's three cells makes it, and flipping them again takes it back.
    fn apply(self, pegs: Cells) -> Cells {
        let over = self.from.midpoint(self.to);
        pegs ^ (bit(self.from) | bit(over) | bit(self.to))
    }

    fn reversed(self) -> Jump {
        Jump { from: self.to, to: self.from }
    }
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

/// The members of a set, in reading order.
fn cells(mut set: Cells) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let first = set.trailing_zeros() as Cell;
        // Subtracting 1 turns off the lowest bit that is on, and leaves those above it alone.
        set &= set - 1;
        Some(first)
    })
}

/// Each jump from one of `movers`, over one of `over`, into one of `into`. Shifting a whole set by
/// a cell tests all of its members at once.
fn for_each_jump(movers: Cells, over: Cells, into: Cells, mut visit: impl FnMut(Jump)) {
    // A step of 1 goes along a row, and a step of `ROW` along a column.
    for step in [1, ROW] {
        for from in cells(movers & (over >> step) & (into >> (2 * step))) {
            visit(Jump { from, to: from + 2 * step });
        }
        for from in cells(movers & (over << step) & (into << (2 * step))) {
            visit(Jump { from, to: from - 2 * step });
        }
    }
}

/// Each position that is one jump further on.
fn for_each_child(puzzle: &Puzzle, pegs: Cells, mut visit: impl FnMut(Cells)) {
    let empty = puzzle.holes & !pegs;
    for_each_jump(pegs, pegs, empty, |jump| visit(jump.apply(pegs)));
}

// Position classes. Paint the diagonals in three colours, and count the pegs on each colour. A jump
// changes every count by one, so the sum of any two stays even or stays odd. Positions that differ
// in this cannot lead to each other, which settles the French centre game with no search.

/// The diagonals run two ways, and each way gives its own colouring.
#[derive(PartialEq)]
struct Class {
    rising: [bool; 2],
    falling: [bool; 2],
}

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

// Beam search, for any solution. A board that has a solution usually has a great many, so most
// positions can be dropped and one of them still survives. A heuristic says which to keep.

enum Outcome {
    Solved(Vec<Jump>),
    /// No position was dropped, so every way has been tried.
    Impossible,
    Unknown,
}

/// A point measured in halves of a cell, so that the middle of any board has whole coordinates.
#[derive(Clone, Copy)]
struct Point {
    x: usize,
    y: usize,
}

impl Point {
    fn of(cell: Cell) -> Point {
        let Square { x, y } = square(cell);
        Point { x: 2 * x, y: 2 * y }
    }

    fn squared_distance(self, other: Point) -> usize {
        self.x.abs_diff(other.x).pow(2) + self.y.abs_diff(other.y).pow(2)
    }
}

/// The heuristic: what a peg costs on each cell. Games are lost by leaving pegs behind at the
/// edges, so the cost grows with the distance from the nearest peg of a goal and, when one peg is
/// to be left, from the middle of the board.
fn peg_costs(puzzle: &Puzzle) -> Vec<usize> {
    let mut goal_pegs = Vec::new();
    for &goal in &puzzle.goals {
        goal_pegs.extend(cells(goal).map(Point::of));
    }
    let middle = Point { x: puzzle.width - 1, y: puzzle.height - 1 };
    let mut costs = vec![0; MAX_SIDE * ROW];
    for hole in cells(puzzle.holes) {
        let point = Point::of(hole);
        let distances = goal_pegs.iter().map(|&peg| point.squared_distance(peg));
        costs[hole] = distances.min().unwrap_or(0);
        if puzzle.goals[0].count_ones() == 1 {
            costs[hole] += point.squared_distance(middle);
        }
    }
    costs
}

/// Ordered by cost. The pegs break ties, so the order of a hash set has no effect.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    cost: usize,
    pegs: Cells,
}

/// The positions one jump further on, each of them once.
fn candidates(puzzle: &Puzzle, level: &[Cells], costs: &[usize]) -> Vec<Candidate> {
    let mut children = Positions::default();
    for &pegs in level {
        for_each_child(puzzle, pegs, |child| {
            children.insert(child);
        });
    }
    let mut candidates = Vec::with_capacity(children.len());
    for pegs in children {
        let cost = cells(pegs).map(|cell| costs[cell]).sum();
        candidates.push(Candidate { cost, pegs });
    }
    candidates
}

/// Keeps the `width` cheapest positions after each jump.
fn beam(puzzle: &Puzzle, width: usize) -> Outcome {
    let costs = peg_costs(puzzle);
    let goal_size = puzzle.goals[0].count_ones();
    let mut earlier_levels = Vec::new();
    let mut level = vec![puzzle.start];
    let mut failure = Outcome::Impossible;
    for pegs_left in (goal_size..puzzle.start.count_ones()).rev() {
        let mut next = candidates(puzzle, &level, &costs);
        if next.len() > width && pegs_left > goal_size {
            // Quickselect brings the cheapest to the front without sorting them all.
            next.select_nth_unstable(width);
            next.truncate(width);
            failure = Outcome::Unknown;
        }
        earlier_levels.push(level);
        level = next.iter().map(|candidate| candidate.pegs).collect();
        level.sort_unstable();
        progress(tr!(
            "Beam of {width}, pegs left: {pegs_left}",
            "Ширина луча: {width}, осталось фишек: {pegs_left}"
        ));
    }
    match puzzle.goals.iter().find(|&&goal| is_in(&level, goal)) {
        Some(&goal) => Outcome::Solved(jumps_to(puzzle, goal, &earlier_levels)),
        None => failure,
    }
}

/// Every level is kept sorted, for a binary search.
fn is_in(level: &[Cells], pegs: Cells) -> bool {
    level.binary_search(&pegs).is_ok()
}

/// No links to parents are stored, which saves memory. A position's parent is found by taking
/// back each jump that could have been the last, and looking in the level before.
fn jumps_to(puzzle: &Puzzle, mut pegs: Cells, earlier_levels: &[Vec<Cells>]) -> Vec<Jump> {
    let mut jumps = Vec::new();
    for level in earlier_levels.iter().rev() {
        let empty = puzzle.holes & !pegs;
        let mut found = None;
        for_each_jump(empty, empty, pegs, |jump| {
            if is_in(level, jump.apply(pegs)) {
                found = Some(jump);
            }
        });
        let jump = found.expect("every position has a parent in the level before");
        pegs = jump.apply(pegs);
        jumps.push(jump);
    }
    jumps.reverse();
    jumps
}

/// The complement problem. With pegs and empty holes exchanged, the same jumps in reverse order
/// lead from the goal to the start. That is a different search, and often an easier one.
fn beam_on_complement(puzzle: &Puzzle, width: usize) -> Outcome {
    let [goal] = puzzle.goals[..] else { return Outcome::Unknown };
    let start = puzzle.holes & !goal;
    let goals = vec![puzzle.holes & !puzzle.start];
    let mut outcome = beam(&Puzzle { start, goals, ..*puzzle }, width);
    if let Outcome::Solved(jumps) = &mut outcome {
        jumps.reverse();
    }
    outcome
}

/// Iterative widening: each beam is four times as wide as the last. An easy board is solved by the
/// first, and on a hard one all the failures together cost a third of the beam that succeeds.
fn any_solution(puzzle: &Puzzle) -> Option<Vec<Jump>> {
    const GROWTH: usize = 4;
    const WIDENINGS: u32 = 6;
    let mut width = MAX_BEAM / GROWTH.pow(WIDENINGS);
    while width <= MAX_BEAM {
        explain!("a beam of {width} positions", "луч шириной {width}");
        for search in [beam, beam_on_complement] {
            match search(puzzle, width) {
                Outcome::Solved(jumps) => return Some(jumps),
                Outcome::Impossible => return None,
                Outcome::Unknown => {}
            }
        }
        width *= GROWTH;
    }
    fail(tr!(
        "No solution was found, and none ruled out, within the limit:\n\
         a beam of {MAX_BEAM} positions.",
        "Решение не найдено, хотя оно может существовать: луч уже достиг\n\
         предельной ширины в {MAX_BEAM} позиций."
    ))
}

// Symmetry reduction. A position and its mirror image have mirrored futures, so a search needs only
// one of them. A square board has eight images, and the search shrinks almost eightfold.

const ROW_PATTERNS: usize = 1 << MAX_SIDE;

/// The smallest rectangle that holds every hole. A symmetry of the holes maps it onto itself.
struct Frame {
    left: usize,
    top: usize,
    width: usize,
    height: usize,
}

impl Frame {
    fn around(holes: Cells) -> Frame {
        let columns = || cells(holes).map(|hole| square(hole).x);
        let rows = || cells(holes).map(|hole| square(hole).y);
        let left = columns().min().unwrap_or(0);
        let right = columns().max().unwrap_or(0);
        let top = rows().min().unwrap_or(0);
        let bottom = rows().max().unwrap_or(0);
        Frame { left, top, width: right - left + 1, height: bottom - top + 1 }
    }

    fn reflect(&self, cell: Cell, mirror: Mirror) -> Cell {
        let x = square(cell).x - self.left;
        let y = square(cell).y - self.top;
        let image = match mirror {
            Mirror::LeftRight => Square { x: self.width - 1 - x, y },
            Mirror::TopBottom => Square { x, y: self.height - 1 - y },
            Mirror::Diagonal => Square { x: y, y: x },
        };
        cell_at(Square { x: self.left + image.x, y: self.top + image.y })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Mirror {
    LeftRight,
    TopBottom,
    Diagonal,
}

/// Every turn and reflection of a square: two mirrors, one after the other, make a turn.
const TURNS_AND_REFLECTIONS: [&[Mirror]; 7] = [
    &[Mirror::LeftRight],
    &[Mirror::TopBottom],
    &[Mirror::LeftRight, Mirror::TopBottom],
    &[Mirror::Diagonal],
    &[Mirror::LeftRight, Mirror::Diagonal],
    &[Mirror::TopBottom, Mirror::Diagonal],
    &[Mirror::LeftRight, Mirror::TopBottom, Mirror::Diagonal],
];

/// A turn or a reflection as lookup tables. Each row has the image of every pattern of pegs in it,
/// so a position is mapped row by row instead of peg by peg.
struct Symmetry {
    tables: Vec<[Cells; ROW_PATTERNS]>,
}

impl Symmetry {
    fn new(puzzle: &Puzzle, frame: &Frame, mirrors: &[Mirror]) -> Symmetry {
        let mut tables = vec![[0; ROW_PATTERNS]; puzzle.height];
        for hole in cells(puzzle.holes) {
            let mut image = hole;
            for &mirror in mirrors {
                image = frame.reflect(image, mirror);
            }
            let Square { x, y } = square(hole);
            for pattern in 0..ROW_PATTERNS {
                if pattern & (1 << x) != 0 {
                    tables[y][pattern] |= bit(image);
                }
            }
        }
        Symmetry { tables }
    }

    fn image(&self, mut set: Cells) -> Cells {
        let mut image = 0;
        for table in &self.tables {
            image |= table[set as usize % ROW_PATTERNS];
            set >>= ROW;
        }
        image
    }

    /// Whether each of these sets is mapped to one of them.
    fn keeps(&self, sets: &[Cells]) -> bool {
        sets.iter().all(|&set| sets.contains(&self.image(set)))
    }
}

fn board_symmetries(puzzle: &Puzzle) -> Vec<Symmetry> {
    let frame = Frame::around(puzzle.holes);
    let mut symmetries = Vec::new();
    for mirrors in TURNS_AND_REFLECTIONS {
        if frame.width == frame.height || !mirrors.contains(&Mirror::Diagonal) {
            symmetries.push(Symmetry::new(puzzle, &frame, mirrors));
        }
    }
    symmetries.retain(|symmetry| symmetry.keeps(&[puzzle.holes]));
    symmetries
}

/// The canonical form: the least image stands for them all.
fn canonical(symmetries: &[Symmetry], pegs: Cells) -> Cells {
    let mut least = pegs;
    for symmetry in symmetries {
        least = least.min(symmetry.image(pegs));
    }
    least
}

// Frontier search, for the count. Each jump removes a peg, so no position is in two levels, and a
// level can be forgotten as soon as the next is made.

fn stop_at_limit(limit: usize) -> ! {
    let millions = limit / MILLION;
    fail(tr!(
        "The search stopped at its limit of {millions} million positions in memory.",
        "Поиск остановлен: позиций в памяти оказалось больше {millions} млн."
    ))
}

/// Delayed duplicate detection: repeats are removed by sorting, which reads memory in order and so
/// beats a hash set several times over. Doing it after each batch keeps the list short.
fn next_frontier(puzzle: &Puzzle, symmetries: &[Symmetry], level: &[Cells]) -> Vec<Cells> {
    let mut next = Vec::new();
    for batch in level.chunks(MILLION) {
        let batch_start = next.len();
        for &pegs in batch {
            for_each_child(puzzle, pegs, |child| next.push(canonical(symmetries, child)));
        }
        next[batch_start..].sort_unstable();
        // The stable sort notices the two sorted parts, and only merges them.
        next.sort();
        next.dedup();
        if next.len() > MAX_POSITIONS {
            stop_at_limit(MAX_POSITIONS);
        }
    }
    next.shrink_to_fit();
    next
}

fn count_positions(puzzle: &Puzzle) -> usize {
    let symmetries = board_symmetries(puzzle);
    let mut level = vec![puzzle.start];
    let mut count = 0;
    while !level.is_empty() {
        let pegs_left = level[0].count_ones();
        let size = level.len();
        count += size;
        explain!("pegs: {pegs_left}, positions: {size}", "фишек: {pegs_left}, позиций: {size}");
        progress(tr!(
            "Positions: {count}, pegs left: {pegs_left}",
            "Позиций: {count}, осталось фишек: {pegs_left}"
        ));
        level = next_frontier(puzzle, &symmetries, &level);
    }
    count
}

// Breadth-first search by whole moves. It sees all that one move can reach before anything that
// needs two, so the first way that it finds to a position is a shortest one.

/// Each position one move away, with the jumps that lead there. `run` is the move so far.
fn for_each_move(
    puzzle: &Puzzle,
    pegs: Cells,
    direction: Direction,
    run: &mut Vec<Jump>,
    visit: &mut impl FnMut(Cells, &[Jump]),
) {
    // Each jump backward adds a peg, and no position on the way has more pegs than the start.
    if direction == Direction::Backward && pegs.count_ones() >= puzzle.start.count_ones() {
        return;
    }
    let movers = match run.last() {
        Some(jump) => bit(jump.to),
        None => pegs,
    };
    let empty = puzzle.holes & !pegs;
    let over = match direction {
        Direction::Forward => pegs,
        Direction::Backward => empty,
    };
    for_each_jump(movers, over, empty, |jump| {
        let next = jump.apply(pegs);
        run.push(jump);
        visit(next, run);
        for_each_move(puzzle, next, direction, run, visit);
        run.pop();
    });
}

/// All its positions are in canonical form.
struct Search<'a> {
    puzzle: &'a Puzzle,
    symmetries: &'a [Symmetry],
    direction: Direction,
    levels: Vec<Vec<Cells>>,
    seen: Positions,
}

impl<'a> Search<'a> {
    fn new(puzzle: &'a Puzzle, symmetries: &'a [Symmetry], direction: Direction) -> Search<'a> {
        let origins = match direction {
            Direction::Forward => &[puzzle.start][..],
            Direction::Backward => &puzzle.goals,
        };
        let mut level: Vec<Cells> =
            origins.iter().map(|&pegs| canonical(symmetries, pegs)).collect();
        level.sort_unstable();
        let seen = level.iter().copied().collect();
        Search { puzzle, symmetries, direction, levels: vec![level], seen }
    }

    fn depth(&self) -> usize {
        self.levels.len() - 1
    }

    fn frontier(&self) -> &[Cells] {
        &self.levels[self.depth()]
    }

    /// Adds a level. The positions that another search holds count towards the limit too.
    fn grow(&mut self, held_elsewhere: usize, limit: usize) {
        let mut next = Vec::new();
        let mut add = |pegs: Cells, _: &[Jump]| {
            let pegs = canonical(self.symmetries, pegs);
            if self.seen.insert(pegs) {
                next.push(pegs);
                watch_memory(self.seen.len() + held_elsewhere, limit);
            }
        };
        let mut run = Vec::new();
        for &pegs in &self.levels[self.levels.len() - 1] {
            for_each_move(self.puzzle, pegs, self.direction, &mut run, &mut add);
        }
        next.sort_unstable();
        self.levels.push(next);
    }

    /// The jumps from a position of the frontier down the levels, to where the search began.
    fn retrace(&self, mut pegs: Cells) -> Vec<Jump> {
        let opposite = match self.direction {
            Direction::Forward => Direction::Backward,
            Direction::Backward => Direction::Forward,
        };
        let mut jumps = Vec::new();
        for level in self.levels[..self.depth()].iter().rev() {
            let mut found = Vec::new();
            for_each_move(self.puzzle, pegs, opposite, &mut Vec::new(), &mut |next, run| {
                if is_in(level, canonical(self.symmetries, next)) {
                    found = run.to_vec();
                }
            });
            for jump in found {
                pegs = jump.apply(pegs);
                jumps.push(jump);
            }
        }
        jumps
    }
}

/// The forward jumps that these backward ones take back.
fn played_forward(jumps: &[Jump]) -> Vec<Jump> {
    jumps.iter().rev().map(|jump| jump.reversed()).collect()
}

fn watch_memory(positions: usize, limit: usize) {
    if positions > limit {
        stop_at_limit(limit);
    }
    if positions % 100_000 == 0 {
        progress(tr!("Positions: {positions}", "Просмотрено позиций: {positions}"));
    }
}

fn report_level(moves: usize, size: usize) {
    explain!("moves: {moves}, new positions: {size}", "ходов: {moves}, новых позиций: {size}");
    progress(tr!("Moves: {moves}, new positions: {size}", "Ходов: {moves}, новых позиций: {size}"));
}

/// A position of this search's frontier that the other has seen.
fn meeting_point(search: &Search, other: &Search) -> Option<Cells> {
    search.frontier().iter().copied().find(|pegs| other.seen.contains(pegs))
}

/// Bidirectional search. Levels grow several times with each move, so two searches of half the
/// depth are far smaller than one. The one with the smaller frontier grows, until the two touch.
fn shortest_solution(puzzle: &Puzzle) -> Option<Vec<Jump>> {
    let mut symmetries = board_symmetries(puzzle);
    symmetries.retain(|symmetry| symmetry.keeps(&[puzzle.start]) && symmetry.keeps(&puzzle.goals));
    let mut forward = Search::new(puzzle, &symmetries, Direction::Forward);
    let mut backward = Search::new(puzzle, &symmetries, Direction::Backward);
    let mut meeting = meeting_point(&forward, &backward);
    while meeting.is_none() {
        let mut smaller = &mut forward;
        let mut larger = &mut backward;
        if larger.frontier().len() < smaller.frontier().len() {
            std::mem::swap(&mut smaller, &mut larger);
        }
        smaller.grow(larger.seen.len(), MAX_POSITIONS);
        report_level(smaller.depth() + larger.depth(), smaller.frontier().len());
        if smaller.frontier().is_empty() {
            return None;
        }
        meeting = meeting_point(smaller, larger);
    }
    let middle = meeting?;
    let mut jumps = played_forward(&forward.retrace(middle));
    jumps.extend(backward.retrace(middle));
    Some(jumps)
}

fn is_dead_end(puzzle: &Puzzle, pegs: Cells) -> bool {
    let mut jumps = 0;
    for_each_child(puzzle, pegs, |_| jumps += 1);
    jumps == 0 && pegs.count_ones() > 1
}

/// There are too many dead ends to search backward from them all, so this search goes one way.
fn quickest_dead_end(puzzle: &Puzzle) -> Option<Vec<Jump>> {
    let mut symmetries = board_symmetries(puzzle);
    symmetries.retain(|symmetry| symmetry.keeps(&[puzzle.start]));
    let mut search = Search::new(puzzle, &symmetries, Direction::Forward);
    while !search.frontier().is_empty() {
        for &pegs in search.frontier() {
            if is_dead_end(puzzle, pegs) {
                return Some(played_forward(&search.retrace(pegs)));
            }
        }
        search.grow(0, MAX_DEAD_END_POSITIONS);
        report_level(search.depth(), search.frontier().len());
    }
    None
}

// Multiplicative hashing. The standard hash is built to resist attack, and pays for it in time.
// Multiplying by a large odd number spreads each bit over the product, which is enough here.

/// 2 to the power 64, divided by the golden ratio.
const HASH_FACTOR: u128 = 0x9E37_79B9_7F4A_7C15;

#[derive(Default)]
struct CellsHasher {
    hash: u64,
}

impl Hasher for CellsHasher {
    fn write(&mut self, bytes: &[u8]) {
        let (words, _) = bytes.as_chunks();
        for &word in words {
            let product = u128::from(self.hash ^ u64::from_ne_bytes(word)) * HASH_FACTOR;
            let high_half = (product >> 64) as u64;
            let low_half = product as u64;
            self.hash = high_half ^ low_half;
        }
    }

    fn finish(&self) -> u64 {
        self.hash
    }
}

// Input and output.

/// A board as it is drawn in the input, from this line on.
struct Drawn {
    line: usize,
    width: usize,
    height: usize,
    holes: Cells,
    pegs: Cells,
}

/// `@` is how `--boards` draws the peg that has just moved.
fn parse_drawing(line: usize, rows: &[Vec<char>]) -> Drawn {
    let mut drawn = Drawn { line, width: rows[0].len(), height: rows.len(), holes: 0, pegs: 0 };
    for (y, row) in rows.iter().enumerate() {
        for (x, &sign) in row.iter().enumerate() {
            let cell = cell_at(Square { x, y });
            if sign != 'X' {
                drawn.holes |= bit(cell);
            }
            if sign == 'o' || sign == '@' {
                drawn.pegs |= bit(cell);
            }
        }
    }
    if drawn.pegs == 0 {
        let why = tr!("The board has no peg: o is the peg.", "На доске нет фишек: фишка — это o.");
        fail_at(line, why);
    }
    drawn
}

/// The board, and perhaps a pattern. A person ends them with two empty lines.
fn read_drawings() -> Vec<Drawn> {
    let typing = at_terminal();
    if typing {
        say!(
            "Enter a board: o peg, . hole, X no hole. Finish with two empty lines.",
            "Введите доску (o — фишка, точка — лунка, X — нет лунки) и две пустые строки."
        );
    }
    let mut empty_lines = 0;
    let lines = puzzle_lines().take_while(|(_, text)| {
        let is_empty = text.as_ref().is_ok_and(|text| text.trim().is_empty());
        empty_lines = if is_empty { empty_lines + 1 } else { 0 };
        !typing || empty_lines < 2
    });
    let boards = read_boards(lines, "o.X@", MAX_SIDE, 2);
    boards.iter().map(|(line, rows)| parse_drawing(*line, rows)).collect()
}

/// Elsewhere `x` is often the peg and `o` the hole. Such a board would pass for a finished game.
fn check_signs(board: &Drawn) {
    if board.pegs.count_ones() == 1 {
        warn(tr!(
            "The board has only one peg: o is the peg, a dot a hole, and X no hole.",
            "На доске только одна фишка: o — фишка, точка — лунка, X — нет лунки."
        ));
    } else if board.pegs == board.holes {
        warn(tr!(
            "The board has no empty hole: o is the peg, a dot a hole, and X no hole.",
            "На доске нет пустых лунок: o — фишка, точка — лунка, X — нет лунки."
        ));
    }
}

fn target_hole(name: &str, board: &Drawn) -> Cells {
    let squares = parse_squares(name, board.width, board.height);
    let squares = squares.unwrap_or_else(|why| bad_flag(format!("--target: {why}")));
    let hole = bit(cell_at(squares[0]));
    if squares.len() > 1 || board.holes & hole == 0 {
        bad_flag(tr!(
            "--target must be one hole of the board.",
            "В --target нужно указать одну из лунок доски."
        ));
    }
    hole
}

fn pattern_pegs(pattern: &Drawn, board: &Drawn) -> Cells {
    if pattern.holes != board.holes {
        let why = tr!(
            "The pattern's holes differ from the board's.",
            "Лунки узора не совпадают с лунками доски."
        );
        fail_at(pattern.line, why);
    }
    pattern.pegs
}

fn read_puzzle(flags: &Flags) -> Puzzle {
    let drawings = read_drawings();
    let board = &drawings[0];
    let pattern = drawings.get(1);
    let goals = match (pattern, flags.text("--target")) {
        (None, None) => cells(board.holes).map(bit).collect(),
        (None, Some(name)) => vec![target_hole(name, board)],
        (Some(pattern), None) => vec![pattern_pegs(pattern, board)],
        (Some(_), Some(_)) => bad_flag(tr!(
            "--target does not go with a second drawing.",
            "--target не сочетается со вторым рисунком."
        )),
    };
    check_signs(board);
    for mode in ["--count", "--dead-end"] {
        if pattern.is_some() && flags.has(mode) {
            warn(tr!(
                "The second drawing has no effect with {mode}.",
                "С {mode} второй рисунок не учитывается."
            ));
        }
    }
    let &Drawn { width, height, holes, .. } = board;
    Puzzle { width, height, holes, start: board.pegs, goals }
}

/// A move as `pegs` reads it: `d2-d4-f4`.
fn move_name(run: &[Jump]) -> String {
    let mut name = square(run[0].from).to_string();
    for jump in run {
        name += &format!("-{}", square(jump.to));
    }
    name
}

fn print_board(puzzle: &Puzzle, pegs: Cells, moved: Cell) {
    let mut rows = vec![vec![' '; puzzle.width]; puzzle.height];
    for hole in cells(puzzle.holes) {
        let Square { x, y } = square(hole);
        rows[y][x] = if pegs & bit(hole) != 0 { 'o' } else { '.' };
    }
    let Square { x, y } = square(moved);
    rows[y][x] = '@';
    print_grid(&rows);
}

fn print_solution(puzzle: &Puzzle, jumps: &[Jump], flags: &Flags) {
    let runs: Vec<&[Jump]> = jumps.chunk_by(|jump, next| jump.to == next.from).collect();
    if flags.has("--boards") {
        let mut pegs = puzzle.start;
        for run in &runs {
            for jump in *run {
                pegs = jump.apply(pegs);
            }
            say!("{}", move_name(run));
            print_board(puzzle, pegs, run[run.len() - 1].to);
            say!();
        }
    }
    say!("{}", spaced(runs.iter().map(|run| move_name(run))));
    say!("Moves: {}", "Ходов: {}", runs.len());
}

fn solve(mut puzzle: Puzzle, flags: &Flags) {
    puzzle.goals.retain(|&goal| class(goal) == class(puzzle.start));
    if puzzle.goals.is_empty() {
        say!(
            "There is no solution: the start and the goal are of different classes.",
            "Решения нет: начальная и конечная позиции относятся к разным классам."
        );
        return;
    }
    let search = if flags.has("--shortest") { shortest_solution } else { any_solution };
    match search(&puzzle) {
        Some(jumps) => print_solution(&puzzle, &jumps, flags),
        None => say!(
            "There is no solution: every way has been tried.",
            "Решения нет: перебраны все варианты."
        ),
    }
}

fn main() {
    let flags = start(HELP);
    for other in ["--shortest", "--target", "--boards"] {
        flags.at_most_one(&["--count", other]);
    }
    for other in ["--shortest", "--target", "--count"] {
        flags.at_most_one(&["--dead-end", other]);
    }
    let puzzle = read_puzzle(&flags);
    if flags.has("--count") {
        let count = count_positions(&puzzle);
        say!("Positions up to symmetry: {count}", "Позиций с точностью до симметрии: {count}");
    } else if flags.has("--dead-end") {
        match quickest_dead_end(&puzzle) {
            Some(jumps) => print_solution(&puzzle, &jumps, &flags),
            None => say!(
                "There is no dead end: every game ends with one peg.",
                "Тупика нет: как ни играй, останется одна фишка."
            ),
        }
    } else {
        solve(puzzle, &flags);
    }
}

const HELP: Help = Help {
    en: "\
Peg solitaire solver. Enter a board of up to 9x9: o is a peg, a dot is a hole
and X is no hole. The goal is one peg anywhere, or on --target, or the pattern
of a second drawing after an empty line. The moves are printed as the game pegs
takes them. A search stops at 25 million positions in memory (3 million with
--dead-end), or a beam of 800000.

Example:
  XX...XX
  XX.o.XX
  ..ooo..
  ...o...
  ...o...
  XX...XX
  XX...XX

Flags:
  --target CELL     the hole for the last peg, such as d4
  --shortest        the fewest moves, a run of jumps by one peg being one move
  --dead-end        the fewest moves that lose: several pegs and no jump left
  --count           count the positions that can be reached, up to symmetry
  --boards          draw the board after each move, with the moved peg as @
  --explain         the size of each step of the search",
    ru: "\
Решатель солитера. Введите доску до 9x9: o — фишка, точка — лунка, X — нет
лунки. Цель — оставить одну фишку (где угодно или в лунке --target) либо узор,
нарисованный после пустой строки. Ходы печатаются так, как их вводят в игре
pegs. Предел поиска — 25 млн позиций в памяти (с --dead-end — 3 млн) или луч
шириной 800000.

Пример:
  XX...XX
  XX.o.XX
  ..ooo..
  ...o...
  ...o...
  XX...XX
  XX...XX

Флаги:
  --target КЛЕТКА   лунка для последней фишки, например d4
  --shortest        самое короткое решение; серия прыжков фишки — один ход
  --dead-end        самый короткий путь в тупик: фишек несколько, а прыжков нет
  --count           сосчитать достижимые позиции с точностью до симметрии
  --boards          рисовать доску после каждого хода, отмечая фишку знаком @
  --explain         показывать, сколько позиций на каждом шаге поиска",
};
