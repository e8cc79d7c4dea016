//! MENACE: a machine of matchboxes and beads that learns tic-tac-toe, hexapawn or octapawn.
//!
//! The sequel to `hexapawn`, after Donald Michie's machine.
//! The idea: each position has a box with beads for each move, and the machine draws one at
//! random. A good game adds beads to the moves made, and a lost one takes some away.
//!
//! | Word | Meaning |
//! |---|---|
//! | reinforcement learning | learning from the results alone: what did well is done more often |
//! | roulette-wheel selection | a random choice in which a move's chance is its share of beads |
//! | exploration | trying a move that does not look the best, to learn more about it |
//! | bitboard | a set of cells kept as the bits of one number |
//! | canonical form | the one position that stands for all its turns and reflections |
//! | negamax | minimax in one function: my result is the opposite of yours after my best move |
//! | memoisation | keeping a function's answers, so that none is worked out twice |

use common::{Answer, Flags, Help, Memory, Question, Random, Square, ask_yes_no, explain, fail_at};
use common::{parse_number, print_ranks, progress, say, spaced, start, tr};
use std::collections::{BTreeMap, HashMap};

const FIRST_BEADS: u32 = 4;
const BEADS_FOR_A_WIN: u32 = 3;
const BEADS_FOR_A_DRAW: u32 = 1;
/// This keeps up exploration. Without a ceiling an early favourite would take every draw.
const MAX_BEADS: u32 = 16;
/// A person who edits the memory file may go higher.
const MAX_BEADS_IN_FILE: u32 = 1000;

const CHART_ROWS: usize = 20;
const CHART_WIDTH: usize = 50;
const GAMES_BETWEEN_SAVES: usize = 1000;

// The games.

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Game {
    TicTacToe,
    Hexapawn,
    Octapawn,
}

/// In the order of the enum.
const GAMES: [(&str, Game); 3] =
    [("tictactoe", Game::TicTacToe), ("hexapawn", Game::Hexapawn), ("octapawn", Game::Octapawn)];

/// A bitboard: one bit for each cell, row after row.
type Cells = u32;

/// The rows, columns and diagonals of tic-tac-toe. An octal digit is three bits, which is one row.
const LINES: [Cells; 8] = [0o700, 0o070, 0o007, 0o444, 0o222, 0o111, 0o421, 0o124];
const ALL_NINE: Cells = 0o777;

/// The board as one side sees it, with its own pawns going up the rows. One set of rules, and one
/// set of boxes, then serves for both sides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Position {
    own: Cells,
    other: Cells,
}

/// From worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Loss,
    Draw,
    Win,
}

impl Outcome {
    fn opposite(self) -> Outcome {
        match self {
            Outcome::Loss => Outcome::Win,
            Outcome::Draw => Outcome::Draw,
            Outcome::Win => Outcome::Loss,
        }
    }
}

/// A way to reflect a square board onto itself. Any two in a row make a turn of the board.
#[derive(Clone, Copy)]
enum Mirror {
    LeftRight,
    TopBottom,
    Diagonal,
}

impl Game {
    fn size(self) -> usize {
        if self == Game::Octapawn { 4 } else { 3 }
    }

    fn bit(self, square: Square) -> Cells {
        1 << (square.y * self.size() + square.x)
    }

    /// The first square of a set that is not empty.
    fn first_square(self, cells: Cells) -> Square {
        let cell = cells.trailing_zeros() as usize;
        Square { x: cell % self.size(), y: cell / self.size() }
    }

    fn home_row(self) -> Cells {
        (1 << self.size()) - 1
    }

    fn start(self) -> Position {
        if self == Game::TicTacToe {
            return Position { own: 0, other: 0 };
        }
        let own = self.home_row();
        Position { own, other: self.reflect_cells(own, Mirror::TopBottom) }
    }

    fn reflect_cells(self, mut cells: Cells, mirror: Mirror) -> Cells {
        let last = self.size() - 1;
        let mut image = 0;
        while cells != 0 {
            let Square { x, y } = self.first_square(cells);
            image |= self.bit(match mirror {
                Mirror::LeftRight => Square { x: last - x, y },
                Mirror::TopBottom => Square { x, y: last - y },
                Mirror::Diagonal => Square { x: y, y: x },
            });
            // This clears the lowest bit that is set.
            cells &= cells - 1;
        }
        image
    }

    fn reflect(self, position: Position, mirror: Mirror) -> Position {
        let own = self.reflect_cells(position.own, mirror);
        let other = self.reflect_cells(position.other, mirror);
        Position { own, other }
    }

    /// The same board as the other side sees it.
    fn other_view(self, position: Position) -> Position {
        let swapped = Position { own: position.other, other: position.own };
        if self == Game::TicTacToe { swapped } else { self.reflect(swapped, Mirror::TopBottom) }
    }

    /// The canonical form: the least of a position's images. They all get the same box, so one
    /// lesson teaches them all. Pawns go only forward, so for them just left and right are alike.
    fn canonical(self, position: Position) -> Position {
        if self != Game::TicTacToe {
            return position.min(self.reflect(position, Mirror::LeftRight));
        }
        // Two mirrors, used by turns, lead through all eight images of a square.
        let mut least = position;
        let mut image = position;
        for step in 1..8 {
            let mirror = if step % 2 == 1 { Mirror::LeftRight } else { Mirror::Diagonal };
            image = self.reflect(image, mirror);
            least = least.min(image);
        }
        least
    }

    /// The position after each move, still as the mover sees it.
    fn moves(self, position: Position) -> Vec<Position> {
        let Position { own, other } = position;
        let mut moves = Vec::new();
        for y in 0..self.size() {
            for x in 0..self.size() {
                let bit = self.bit(Square { x, y });
                if self == Game::TicTacToe && (own | other) & bit == 0 {
                    moves.push(Position { own: own | bit, other });
                } else if self != Game::TicTacToe && own & bit != 0 {
                    self.add_pawn_moves(position, Square { x, y }, &mut moves);
                }
            }
        }
        moves
    }

    fn add_pawn_moves(self, position: Position, from: Square, moves: &mut Vec<Position>) {
        let Position { own, other } = position;
        for dx in [-1, 0, 1] {
            let Some(to) = from.step(dx, 1, self.size(), self.size()) else { continue };
            let target = self.bit(to);
            let is_legal = if dx == 0 { (own | other) & target == 0 } else { other & target != 0 };
            if is_legal {
                let staying = own & !self.bit(from);
                moves.push(Position { own: staying | target, other: other & !target });
            }
        }
    }

    /// How the game has ended for the side to move, or `None` if it goes on.
    fn outcome(self, position: Position) -> Option<Outcome> {
        if self != Game::TicTacToe {
            let is_lost = position.other & self.home_row() != 0 || self.moves(position).is_empty();
            if is_lost { Some(Outcome::Loss) } else { None }
        } else if LINES.iter().any(|line| line & !position.other == 0) {
            Some(Outcome::Loss)
        } else if position.own | position.other == ALL_NINE {
            Some(Outcome::Draw)
        } else {
            None
        }
    }

    /// Negamax: the outcome of perfect play for the side to move. Many orders of moves lead to
    /// one position, so memoisation in `solved` spares most of the search.
    fn solve(self, position: Position, solved: &mut HashMap<Position, Outcome>) -> Outcome {
        if let Some(&outcome) = solved.get(&position) {
            return outcome;
        }
        if let Some(outcome) = self.outcome(position) {
            return outcome;
        }
        let mut best = Outcome::Loss;
        for next in self.moves(position) {
            best = best.max(self.solve(self.other_view(next), solved).opposite());
        }
        solved.insert(position, best);
        best
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Side {
    Machine,
    Opponent,
}

/// A game in progress. The position is as the side to move sees it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    position: Position,
    to_move: Side,
}

impl State {
    /// `next` is one of `Game::moves`.
    fn after(self, game: Game, next: Position) -> State {
        let to_move = if self.to_move == Side::Machine { Side::Opponent } else { Side::Machine };
        State { position: game.other_view(next), to_move }
    }

    fn machines_outcome(self, game: Game) -> Option<Outcome> {
        let outcome = game.outcome(self.position)?;
        Some(if self.to_move == Side::Machine { outcome } else { outcome.opposite() })
    }
}

// The machine.

/// A box, and one colour of bead in it: the canonical positions before a move and after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Choice {
    game: Game,
    before: Position,
    after: Position,
}

/// The beads of one colour in an open box.
#[derive(Clone, Copy)]
struct Heap {
    choice: Choice,
    beads: u32,
    /// Where that move leads on the real board.
    next: Position,
}

#[derive(Default)]
struct Machine {
    /// Only the counts that have been touched.
    beads: BTreeMap<Choice, u32>,
    /// The beads drawn in the game in hand.
    drawn: Vec<Choice>,
}

impl Machine {
    /// The box for a position. Moves that are images of each other count as one.
    fn open_box(&self, game: Game, position: Position) -> Vec<Heap> {
        let before = game.canonical(position);
        let mut heaps: Vec<Heap> = Vec::new();
        for next in game.moves(position) {
            let choice = Choice { game, before, after: game.canonical(next) };
            if heaps.iter().all(|heap| heap.choice != choice) {
                let beads = self.beads.get(&choice).copied().unwrap_or(FIRST_BEADS);
                heaps.push(Heap { choice, beads, next });
            }
        }
        heaps
    }

    /// Roulette-wheel selection: lay the beads in a row, pick one, and see whose heap it is in.
    /// A move that has done well is played often, but the others still get their turn.
    fn choose(&mut self, game: Game, position: Position, random: &mut Random) -> Position {
        let heaps = self.open_box(game, position);
        let total: u32 = heaps.iter().map(|heap| heap.beads).sum();
        // An empty box means that every move has been shown to lose, so any will do.
        if total == 0 {
            return random.pick(&heaps).next;
        }
        let mut bead = random.roll(0..total as usize) as u32;
        let mut index = 0;
        while bead >= heaps[index].beads {
            bead -= heaps[index].beads;
            index += 1;
        }
        self.drawn.push(heaps[index].choice);
        heaps[index].next
    }

    /// Reinforcement: every move of the game shares the reward or the blame, and over many games
    /// the luck evens out. As in `hexapawn`, the last free choice of a lost game is proved bad, and
    /// loses all its beads. No other move loses its last one, so bad luck cannot kill a good move.
    fn learn(&mut self, outcome: Outcome) {
        let last = self.drawn.last().copied();
        for choice in self.drawn.drain(..) {
            let beads = self.beads.entry(choice).or_insert(FIRST_BEADS);
            *beads = match outcome {
                Outcome::Loss if Some(choice) == last => 0,
                Outcome::Loss => (*beads - 1).max(1),
                Outcome::Draw => (*beads + BEADS_FOR_A_DRAW).min(MAX_BEADS),
                Outcome::Win => (*beads + BEADS_FOR_A_WIN).min(MAX_BEADS),
            };
        }
    }

    /// The moves that still have a bead, or all of them if the box is empty.
    fn possible_moves(&self, game: Game, position: Position) -> Vec<Position> {
        let mut heaps = self.open_box(game, position);
        heaps.retain(|heap| heap.beads > 0);
        if heaps.is_empty() {
            return game.moves(position);
        }
        heaps.iter().map(|heap| heap.next).collect()
    }

    /// How many different games it can still lose. A run of wins may be luck, but this tries
    /// every reply to every bead, so 0 is a proof. `counted` is for memoisation.
    fn ways_to_lose(&self, game: Game, state: State, counted: &mut HashMap<State, u64>) -> u64 {
        if let Some(outcome) = state.machines_outcome(game) {
            return if outcome == Outcome::Loss { 1 } else { 0 };
        }
        if let Some(&ways) = counted.get(&state) {
            return ways;
        }
        let moves = match state.to_move {
            Side::Machine => self.possible_moves(game, state.position),
            Side::Opponent => game.moves(state.position),
        };
        let mut ways = 0;
        for next in moves {
            ways += self.ways_to_lose(game, state.after(game, next), counted);
        }
        counted.insert(state, ways);
        ways
    }
}

// The memory file. A line is `hexapawn xxx/.../ooo > xxx/o../.oo 4`, the machine being `o`.

/// The board as signs, from the home row up.
fn rows(game: Game, position: Position, own_sign: char, other_sign: char) -> Vec<Vec<char>> {
    let mut rows = vec![vec!['.'; game.size()]; game.size()];
    for y in 0..game.size() {
        for x in 0..game.size() {
            let bit = game.bit(Square { x, y });
            if position.own & bit != 0 {
                rows[y][x] = own_sign;
            } else if position.other & bit != 0 {
                rows[y][x] = other_sign;
            }
        }
    }
    rows
}

fn write_position(game: Game, position: Position) -> String {
    let rows = rows(game, position, 'o', 'x');
    let from_the_top: Vec<String> = rows.iter().rev().map(String::from_iter).collect();
    from_the_top.join("/")
}

fn read_position(game: Game, text: &str) -> Option<Position> {
    let rows: Vec<&str> = text.rsplit('/').collect();
    if rows.len() != game.size() || rows.iter().any(|row| row.len() != game.size()) {
        return None;
    }
    let mut position = Position { own: 0, other: 0 };
    for (cell, sign) in rows.concat().chars().enumerate() {
        match sign {
            'o' => position.own |= 1 << cell,
            'x' => position.other |= 1 << cell,
            '.' => {}
            _ => return None,
        }
    }
    Some(position)
}

fn read_choice(name: &str, before: &str, after: &str) -> Option<Choice> {
    let &(_, game) = GAMES.iter().find(|(known, _)| *known == name)?;
    let before = game.canonical(read_position(game, before)?);
    let after = game.canonical(read_position(game, after)?);
    Some(Choice { game, before, after })
}

fn damaged() -> String {
    tr!(
        "The memory is damaged: expected GAME POSITION > POSITION BEADS.",
        "Файл памяти повреждён: нужна запись ИГРА ПОЗИЦИЯ > ПОЗИЦИЯ БУСИНЫ."
    )
}

impl Machine {
    fn lines(&self) -> impl Iterator<Item = String> {
        self.beads.iter().map(|(choice, beads)| {
            let (name, _) = GAMES[choice.game as usize];
            let before = write_position(choice.game, choice.before);
            let after = write_position(choice.game, choice.after);
            format!("{name} {before} > {after} {beads}")
        })
    }

    fn read_line(&mut self, line: &str) -> Result<(), String> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let [name, before, ">", after, beads] = words[..] else { return Err(damaged()) };
        let choice = read_choice(name, before, after).ok_or_else(damaged)?;
        let moves = choice.game.moves(choice.before);
        if !moves.iter().any(|&next| choice.game.canonical(next) == choice.after) {
            return Err(tr!(
                "No move joins these two positions.",
                "Из первой позиции нет хода во вторую."
            ));
        }
        let beads = parse_number(beads, 0..=MAX_BEADS_IN_FILE)?;
        match self.beads.insert(choice, beads) {
            None => Ok(()),
            Some(_) => Err(tr!("This move is listed twice.", "Этот ход записан дважды.")),
        }
    }
}

// Training.

#[derive(Clone, Copy)]
enum Style {
    Random,
    Perfect,
    Learning,
}

const STYLES: [(&str, Style); 3] =
    [("random", Style::Random), ("perfect", Style::Perfect), ("learning", Style::Learning)];

/// The opponent in training.
struct Trainer {
    style: Style,
    /// For perfect play.
    solved: HashMap<Position, Outcome>,
    /// For learning: a second machine, with boxes of its own.
    rival: Machine,
}

impl Trainer {
    fn new(style: Style) -> Trainer {
        Trainer { style, solved: HashMap::new(), rival: Machine::default() }
    }

    fn choose(&mut self, game: Game, position: Position, random: &mut Random) -> Position {
        match self.style {
            Style::Random => random.pick(&game.moves(position)),
            Style::Learning => self.rival.choose(game, position, random),
            Style::Perfect => {
                let left_to_machine = game.solve(position, &mut self.solved).opposite();
                let mut moves = game.moves(position);
                moves.retain(|&next| {
                    game.solve(game.other_view(next), &mut self.solved) == left_to_machine
                });
                random.pick(&moves)
            }
        }
    }
}

/// The machine's results for one row of the chart, which is its learning curve.
#[derive(Default)]
struct Tally {
    won: usize,
    drawn: usize,
    lost: usize,
}

impl Tally {
    fn add(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Win => self.won += 1,
            Outcome::Draw => self.drawn += 1,
            Outcome::Loss => self.lost += 1,
        }
    }

    fn print(&self, played: usize) {
        let Tally { won, drawn, lost } = *self;
        let games = won + drawn + lost;
        let wins_end = (won * CHART_WIDTH).div_ceil(games);
        let draws_end = ((won + drawn) * CHART_WIDTH).div_ceil(games);
        let wins = "+".repeat(wins_end);
        let draws = "=".repeat(draws_end - wins_end);
        let losses = "-".repeat(CHART_WIDTH - draws_end);
        say!("{played:7}  {wins}{draws}{losses}  +{won} ={drawn} -{lost}");
    }
}

/// A run of games: the machine, and what stays the same from one game to the next.
struct Series {
    game: Game,
    start: State,
    machine: Machine,
    random: Random,
}

impl Series {
    fn training_game(&mut self, trainer: &mut Trainer) -> Outcome {
        let mut state = self.start;
        loop {
            if let Some(outcome) = state.machines_outcome(self.game) {
                self.machine.learn(outcome);
                trainer.rival.learn(outcome.opposite());
                return outcome;
            }
            let next = match state.to_move {
                Side::Machine => self.machine.choose(self.game, state.position, &mut self.random),
                Side::Opponent => trainer.choose(self.game, state.position, &mut self.random),
            };
            state = state.after(self.game, next);
        }
    }

    fn train(&mut self, games: usize, style: Style, memory: &Memory) {
        let mut trainer = Trainer::new(style);
        let mut tally = Tally::default();
        let rows = games.min(CHART_ROWS);
        say!("  Games  + won, = drawn, - lost", " Партий  + победы, = ничьи, - поражения");
        for played in 1..=games {
            tally.add(self.training_game(&mut trainer));
            let ends_row = played * rows / games > (played - 1) * rows / games;
            if ends_row || played % GAMES_BETWEEN_SAVES == 0 {
                memory.save(self.machine.lines());
                progress(tr!("Games played: {played}", "Сыграно партий: {played}"));
            }
            if ends_row {
                tally.print(played);
                tally = Tally::default();
            }
        }
    }

    fn audit(&self) {
        let ways = self.machine.ways_to_lose(self.game, self.start, &mut HashMap::new());
        say!(
            "Ways to beat it, trying every game: {ways}",
            "Все партии проверены. Способов обыграть машину: {ways}"
        );
    }
}

// Playing a person.

/// As the player sees it, drawn as `tictactoe` and `hexapawn` draw it.
fn print_board(game: Game, state: State) {
    let position = match state.to_move {
        Side::Machine => game.other_view(state.position),
        Side::Opponent => state.position,
    };
    if game == Game::TicTacToe {
        let mut signs = rows(game, position, 'X', 'O').concat();
        for (sign, number) in signs.iter_mut().zip('1'..='9') {
            if *sign == '.' {
                *sign = number;
            }
        }
        for row in signs.chunks(game.size()) {
            say!("{}", spaced(row));
        }
    } else {
        print_ranks(&rows(game, position, 'P', 'p'));
    }
    say!();
}

/// The name of the move that changes one side's cells so.
fn move_name(game: Game, before: Cells, after: Cells) -> String {
    let entered = after & !before;
    if game == Game::TicTacToe {
        return (entered.trailing_zeros() + 1).to_string();
    }
    let left = before & !after;
    format!("{}-{}", game.first_square(left), game.first_square(entered))
}

fn read_move(answer: &mut Answer, game: Game, position: Position) -> Result<Position, String> {
    let typed = if game == Game::TicTacToe {
        answer.number(1..=9)?.to_string()
    } else {
        let (from, to) = answer.two_squares(game.size(), game.size())?;
        format!("{from}-{to}")
    };
    for next in game.moves(position) {
        if move_name(game, position.own, next.own) == typed {
            return Ok(next);
        }
    }
    if game == Game::TicTacToe {
        return Err(tr!("Cell {typed} is taken.", "Клетка {typed} уже занята."));
    }
    Err(tr!(
        "Your pawn steps one square forward to an empty square, and takes diagonally.",
        "Ваша пешка ходит на свободную клетку вперёд, а бьёт по диагонали."
    ))
}

fn player_move(game: Game, position: Position) -> Position {
    let example = move_name(game, position.own, game.moves(position)[0].own);
    Question::new(tr!("Your move:", "Ваш ход:"), example)
        .read(|answer| read_move(answer, game, position))
}

impl Series {
    fn machine_move(&mut self, position: Position) -> Position {
        let game = self.game;
        // Squares are named as the player sees them.
        let before = game.other_view(position).other;
        for Heap { next, beads, .. } in self.machine.open_box(game, position) {
            let name = move_name(game, before, game.other_view(next).other);
            let picture = " o".repeat(beads as usize);
            explain!("{name}, beads: {beads}{picture}", "ход {name}, бусин: {beads}{picture}");
        }
        let next = self.machine.choose(game, position, &mut self.random);
        let name = move_name(game, before, game.other_view(next).other);
        if game == Game::TicTacToe {
            say!("I play {name}.", "Я занимаю клетку {name}.");
        } else {
            say!("I play {name}.", "Мой ход: {name}.");
        }
        next
    }

    fn game_with_player(&mut self, memory: &Memory) -> Outcome {
        let mut state = self.start;
        loop {
            if let Some(outcome) = state.machines_outcome(self.game) {
                self.machine.learn(outcome);
                memory.save(self.machine.lines());
                print_board(self.game, state);
                return outcome;
            }
            print_board(self.game, state);
            let next = match state.to_move {
                Side::Machine => self.machine_move(state.position),
                Side::Opponent => player_move(self.game, state.position),
            };
            state = state.after(self.game, next);
        }
    }

    fn play(&mut self, memory: &Memory) {
        let sides = if self.game == Game::TicTacToe {
            tr!("You play X.", "Вы играете крестиками.")
        } else {
            tr!("You play P.", "Ваши пешки — P.")
        };
        say!("{sides} I learn from every game.", "{sides} Я учусь на каждой партии.");
        loop {
            match self.game_with_player(memory) {
                Outcome::Loss => say!("You win!", "Вы выиграли!"),
                Outcome::Draw => say!("Draw.", "Ничья."),
                Outcome::Win => say!("I win!", "Я выиграл!"),
            }
            if !ask_yes_no(tr!("Another game?", "Ещё партию?")) {
                break;
            }
        }
    }
}

fn warn_of_unused_flags(flags: &Flags) {
    let for_play = ["--explain", "--input"];
    if flags.has("--train") {
        flags.warn_unused(&for_play, tr!("with --train", "вместе с --train"));
        return;
    }
    flags.warn_unused(&["--opponent"], tr!("without --train", "без --train"));
    if flags.has("--audit") {
        flags.warn_unused(&for_play, tr!("with --audit", "вместе с --audit"));
    }
}

fn main() {
    let flags = start(HELP);
    let game = flags.choice("--game", &GAMES).unwrap_or(Game::TicTacToe);
    let first = if flags.has("--computer-first") { Side::Machine } else { Side::Opponent };
    let training_games = flags.number("--train", 1..=1_000_000);
    let style = flags.choice("--opponent", &STYLES).unwrap_or(Style::Random);
    warn_of_unused_flags(&flags);

    let memory = Memory::open(&flags, "menace", 1);
    let mut machine = Machine::default();
    for (line, text) in memory.lessons().into_iter().flatten() {
        machine.read_line(&text).unwrap_or_else(|why| fail_at(line, why));
    }
    let start = State { position: game.start(), to_move: first };
    let mut series = Series { game, start, machine, random: flags.random() };
    if let Some(games) = training_games {
        series.train(games, style, &memory);
        series.audit();
    } else if flags.has("--audit") {
        series.audit();
    } else {
        series.play(&memory);
    }
}

#[cfg(test)]
#[path = "../../tests/unit/menace.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
MENACE, a machine that learns from matchboxes of beads. Play it, or train it and
watch its results. Tic-tac-toe has cells 1-9. In hexapawn (3x3) and octapawn
(4x4) a pawn steps forward or takes diagonally; reaching the far rank wins, and
a side with no move loses. Moving first and moving second are learnt separately.

Example move: 5, or with pawns: b1b2

Flags:
  --game NAME       tictactoe (the default), hexapawn or octapawn
  --computer-first  the machine starts
  --train N         play N games by itself, 1-1000000, and chart the results
  --opponent NAME   whom it trains with: random (default), perfect or learning
  --audit           try every possible game, and count the ways to beat it
  --memory FILE     a file that keeps the beads from one run to the next
  --explain         the beads in each box that it opens",
    ru: "\
MENACE — машина из спичечных коробков с бусинами, которая учится играть.
Сыграйте с ней или запустите тренировку и следите за её успехами.
В крестиках-ноликах клетки пронумерованы от 1 до 9. В играх «6 пешек» (hexapawn,
3x3) и «8 пешек» (octapawn, 4x4) пешка ходит вперёд, а бьёт по диагонали. Кто
дошёл до края доски, тот выиграл; кому некуда ходить, тот проиграл.
Играть первой и играть второй машина учится отдельно.

Пример хода: 5, а пешкой: b1b2

Флаги:
  --game ИМЯ        tictactoe (по умолчанию), hexapawn или octapawn
  --computer-first  начинает машина
  --train N         сыграть N учебных партий, 1-1000000, и показать график
  --opponent ИМЯ    соперник: random (по умолчанию), perfect или learning
                    (случайный, безошибочный или обучающийся; для --train)
  --audit           перебрать все партии и сосчитать способы обыграть машину
  --memory ФАЙЛ     файл, в котором бусины хранятся между запусками
  --explain         показывать бусины в каждом открытом коробке",
};
