//! Battleship by probabilities.
//!
//! The sequel to `battleship`, whose rules and fields it keeps.
//! The idea: list every place where each ship afloat could still lie, and fire at the cell that
//! most of them cover. Hunting and finishing are then one rule, not two.
//!
//! | Word | Meaning |
//! |---|---|
//! | bitboard | a set of cells kept as the bits of one number |
//! | halo | a ship's cells and all that touch them, where no other ship may be |
//! | chart | all that the replies have told about a fleet |
//! | probability density | for each cell, how likely a ship is there |
//! | greedy choice | the shot that is best right now, with no thought for later ones |
//! | rejection sampling | drawing at random, and starting afresh until the result is legal |
//! | hill climbing | making small random changes, and keeping those that do no harm |
//! | Monte Carlo method | measuring something by the mean of many random trials |

use common::{
    Answer, Help, Question, Random, Square, Turn, ask_turn, explain, explaining, unreadable,
};
use common::{parse_number, progress, quote, say, say_commands, spaced, start, tip, tr};
use std::sync::LazyLock;

const N: usize = 10;
const LENGTHS: [usize; 10] = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];
const LONGEST: usize = 4;
/// The ships that come before the one-cell boats in `LENGTHS`.
const LONG_SHIPS: usize = 6;
const LARGEST_HALO: usize = 3 * (LONGEST + 2);

/// How strongly the other ships favour a place that leaves them more room.
const CROWDING: f64 = 1.5;
/// A density this near to the greatest counts as equal to it, so that rounding decides nothing.
const NEARLY_ALL: f64 = 0.999;
const CLIMBING_STEPS: usize = 600;

// Cells and ships.

/// A cell's number, counted from 0 row after row.
type Cell = usize;
/// A bitboard. One `&` then tests a whole ship against a whole field.
type Cells = u128;
const ALL: Cells = (1 << (N * N)) - 1;

fn cell_at(square: Square) -> Cell {
    square.y * N + square.x
}

fn square_of(cell: Cell) -> Square {
    Square { x: cell % N, y: cell / N }
}

fn bit(cell: Cell) -> Cells {
    1 << cell
}

fn has(cells: Cells, cell: Cell) -> bool {
    cells & bit(cell) != 0
}

fn first_cell(cells: Cells) -> Cell {
    cells.trailing_zeros() as usize
}

fn each_cell(mut cells: Cells) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        if cells == 0 {
            return None;
        }
        let cell = first_cell(cells);
        // This clears the lowest bit that is set.
        cells &= cells - 1;
        Some(cell)
    })
}

/// A square and the eight around it, as far as they are on the field.
fn neighbourhood(square: Square) -> Cells {
    let mut cells = 0;
    for dy in [-1, 0, 1] {
        for dx in [-1, 0, 1] {
            if let Some(near) = square.step(dx, dy, N, N) {
                cells |= bit(cell_at(near));
            }
        }
    }
    cells
}

#[derive(Clone, Copy)]
enum Direction {
    Right,
    Down,
}

#[derive(Clone, Copy)]
struct Ship {
    cells: Cells,
    halo: Cells,
}

impl Ship {
    /// `None` if it would stick out of the field.
    fn new(top_left: Square, length: usize, direction: Direction) -> Option<Ship> {
        let mut ship = Ship { cells: 0, halo: 0 };
        for offset in 0..length as isize {
            let square = match direction {
                Direction::Right => top_left.step(offset, 0, N, N)?,
                Direction::Down => top_left.step(0, offset, N, N)?,
            };
            ship.cells |= bit(cell_at(square));
            ship.halo |= neighbourhood(square);
        }
        Some(ship)
    }

    fn length(&self) -> usize {
        self.cells.count_ones() as usize
    }
}

/// For each length, every place on an empty field. They are listed once, at the first use.
static PLACES: LazyLock<[Vec<Ship>; LONGEST + 1]> = LazyLock::new(|| std::array::from_fn(places));

fn places(length: usize) -> Vec<Ship> {
    let directions: &[Direction] = match length {
        0 => &[],
        // A boat is the same either way.
        1 => &[Direction::Right],
        _ => &[Direction::Right, Direction::Down],
    };
    let mut places = Vec::new();
    for &direction in directions {
        for cell in 0..N * N {
            if let Some(ship) = Ship::new(square_of(cell), length, direction) {
                places.push(ship);
            }
        }
    }
    places
}

// Shooting.

#[derive(Clone, Copy, PartialEq)]
enum Reply {
    Missed,
    Hit,
    Sunk { length: usize },
}

fn reply_to(cell: Cell, fleet: &[Ship], chart: &Chart) -> Reply {
    match fleet.iter().find(|ship| has(ship.cells, cell)) {
        None => Reply::Missed,
        Some(ship) if ship.cells & !chart.hits == bit(cell) => {
            Reply::Sunk { length: ship.length() }
        }
        Some(_) => Reply::Hit,
    }
}

/// The shooter sees this and never the fleet, so it cannot cheat.
#[derive(Clone, Copy)]
struct Chart {
    /// Shot, or known to be empty beside a sunk ship. All other cells are open.
    marked: Cells,
    hits: Cells,
    /// The hits on ships that are not sunk yet.
    wounded: Cells,
    /// How many of each length are afloat.
    afloat: [usize; LONGEST + 1],
}

type Density = [f64; N * N];

fn greatest(density: &Density) -> f64 {
    density.iter().copied().fold(0.0, f64::max)
}

impl Chart {
    const BLANK: Chart = Chart { marked: 0, hits: 0, wounded: 0, afloat: [0, 4, 3, 2, 1] };

    fn open(&self) -> Cells {
        ALL & !self.marked
    }

    fn all_sunk(&self) -> bool {
        self.afloat == [0; LONGEST + 1]
    }

    fn note(&mut self, cell: Cell, reply: Reply) {
        self.marked |= bit(cell);
        if reply != Reply::Missed {
            self.hits |= bit(cell);
            self.wounded |= bit(cell);
        }
        if let Reply::Sunk { length } = reply {
            // Ships do not touch, so just one run of hits goes through this cell.
            let is_run = |ship: &&Ship| has(ship.cells, cell) && ship.cells & !self.wounded == 0;
            let ship = PLACES[length].iter().find(is_run).expect("a sunk ship is all hits");
            self.marked |= ship.halo;
            self.wounded &= !ship.cells;
            self.afloat[length] -= 1;
        }
    }

    /// Whether a ship afloat could lie here: on no water or wreck, with a cell still to be hit,
    /// and touching no wounded ship.
    fn allows(&self, ship: &Ship) -> bool {
        let ruled_out = self.marked & !self.wounded;
        let border = ship.halo & !ship.cells;
        ship.cells & ruled_out == 0 && ship.cells & !self.marked != 0 && border & self.wounded == 0
    }

    /// The weight of a place, by the number of open cells in its halo. The fewer it takes, the
    /// more room is left for the other ships, and so the more fleets have it. That is why ships
    /// are found along the edges and beside known water.
    fn weights(&self) -> [f64; LARGEST_HALO + 1] {
        let other_ships = self.afloat.iter().sum::<usize>() as f64 - 1.0;
        let open_cells = f64::from(self.open().count_ones());
        let factor_per_cell = 1.0 / (1.0 + CROWDING * other_ships / open_cells);
        let mut weights = [1.0; LARGEST_HALO + 1];
        for cells in 1..=LARGEST_HALO {
            weights[cells] = weights[cells - 1] * factor_per_cell;
        }
        weights
    }

    /// The probability density, up to a common factor. Whole fleets are too many to count, so each
    /// length is taken alone: its ships afloat are shared out among the places allowed, by weight,
    /// and each place adds its share to its open cells.
    fn density(&self) -> Density {
        let weights = self.weights();
        let weight = |ship: &Ship| weights[(ship.halo & !self.marked).count_ones() as usize];
        let mut density = [0.0; N * N];
        for length in 1..=LONGEST {
            if self.afloat[length] == 0 {
                continue;
            }
            let allowed = PLACES[length].iter().filter(|ship| self.allows(ship));
            let total_weight: f64 = allowed.clone().map(weight).sum();
            let ships_per_weight = self.afloat[length] as f64 / total_weight;
            for ship in allowed {
                // While a ship is wounded, only the places that explain its hits count.
                if self.wounded == 0 || ship.cells & self.wounded != 0 {
                    let share = ships_per_weight * weight(ship);
                    for cell in each_cell(ship.cells & !self.marked) {
                        density[cell] += share;
                    }
                }
            }
        }
        density
    }

    /// The greedy choice: the cells of the greatest density. A hit there is likeliest, and even a
    /// miss there rules out the most places.
    fn targets(&self) -> Vec<Cell> {
        let density = self.density();
        let enough = greatest(&density) * NEARLY_ALL;
        each_cell(self.open()).filter(|&cell| density[cell] >= enough).collect()
    }
}

// Placing a fleet.

type Fleet = Vec<Ship>;

/// The cells where no further ship may be.
fn taken(fleet: &[Ship]) -> Cells {
    fleet.iter().fold(0, |cells, ship| cells | ship.halo)
}

fn free_places(fleet: &[Ship], length: usize) -> Vec<Ship> {
    let taken = taken(fleet);
    PLACES[length].iter().copied().filter(|ship| ship.cells & taken == 0).collect()
}

/// Rejection sampling: any clash starts the whole fleet again, so every legal fleet is as likely
/// as any other. Moving only the ship that clashed would favour some fleets.
fn uniform_fleet(random: &mut Random) -> Fleet {
    let mut fleet = Fleet::new();
    while let Some(&length) = LENGTHS.get(fleet.len()) {
        let ship = random.pick(&PLACES[length]);
        if ship.cells & taken(&fleet) == 0 {
            fleet.push(ship);
        } else {
            fleet.clear();
        }
    }
    fleet
}

/// The listing's way: each ship that is missing goes anywhere that it fits.
fn complete(mut fleet: Fleet, random: &mut Random) -> Fleet {
    while let Some(&length) = LENGTHS.get(fleet.len()) {
        fleet.push(random.pick(&free_places(&fleet, length)));
    }
    fleet
}

/// The boats can be found only by luck, so they should have the widest water to hide in.
/// Hill climbing packs the long ships tight: one is moved at random, and the move is kept unless
/// they then take more room. Keeping the moves that change nothing lets it cross level ground.
fn hidden_fleet(random: &mut Random) -> Fleet {
    let mut fleet = complete(Fleet::new(), random);
    fleet.truncate(LONG_SHIPS);
    for _ in 0..CLIMBING_STEPS {
        let room_before = taken(&fleet).count_ones();
        let old = fleet.remove(random.roll(0..LONG_SHIPS));
        let new = random.pick(&free_places(&fleet, old.length()));
        let room_after = (taken(&fleet) | new.halo).count_ones();
        fleet.push(if room_after <= room_before { new } else { old });
    }
    complete(fleet, random)
}

// Measuring the strategy.

/// The way that `battleship` shoots, for `--duel`.
#[derive(Default)]
struct ListingStrategy {
    first_hit: Cell,
}

impl ListingStrategy {
    fn aim(&mut self, chart: &Chart, random: &mut Random) -> Cell {
        if chart.wounded.count_ones() == 1 {
            self.first_hit = first_cell(chart.wounded);
        }
        if chart.wounded != 0 {
            for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                if let Some(cell) = self.past_the_hits(chart, dx, dy) {
                    return cell;
                }
            }
        }
        // The longest ship afloat must cross one of these diagonals.
        let longest = chart.afloat.iter().rposition(|&count| count > 0).unwrap_or(1);
        let is_on_diagonal = |cell: &Cell| (cell % N + cell / N).is_multiple_of(longest);
        let cells: Vec<Cell> = each_cell(chart.open()).filter(is_on_diagonal).collect();
        random.pick(&cells)
    }

    /// The cell where the hits end in this direction, if it is open.
    fn past_the_hits(&self, chart: &Chart, dx: isize, dy: isize) -> Option<Cell> {
        let mut cell = self.first_hit;
        while has(chart.hits, cell) {
            cell = cell_at(square_of(cell).step(dx, dy, N, N)?);
        }
        if has(chart.open(), cell) { Some(cell) } else { None }
    }
}

fn shots_to_sink(fleet: &[Ship], mut aim: impl FnMut(&Chart) -> Cell) -> u32 {
    let mut chart = Chart::BLANK;
    let mut shots = 0;
    while !chart.all_sunk() {
        let cell = aim(&chart);
        chart.note(cell, reply_to(cell, fleet, &chart));
        shots += 1;
    }
    shots
}

fn engine_shots(fleet: &[Ship], random: &mut Random) -> u32 {
    shots_to_sink(fleet, |chart| random.pick(&chart.targets()))
}

/// Both sides need 20 hits and only a miss ends a turn, so fewer shots win. A tie goes to the
/// listing, which starts.
fn wins_duel(random: &mut Random) -> bool {
    let their_fleet = complete(Fleet::new(), random);
    let our_shots = engine_shots(&their_fleet, random);
    let our_fleet = hidden_fleet(random);
    let mut listing = ListingStrategy::default();
    let their_shots = shots_to_sink(&our_fleet, |chart| listing.aim(chart, random));
    our_shots < their_shots
}

struct Estimate {
    mean: f64,
    /// Two standard errors: the true mean is that near 19 times in 20.
    error: f64,
}

/// The Monte Carlo method. Good and bad luck cancel out, so the error falls as the square root of
/// the number of trials: one more exact digit takes a hundred times as many.
fn estimate(trials: u32, mut trial: impl FnMut() -> f64) -> Estimate {
    let mut sum = 0.0;
    let mut squares = 0.0;
    for done in 0..trials {
        let value = trial();
        sum += value;
        squares += value * value;
        progress(tr!("Games played: {done}", "Сыграно партий: {done}"));
    }
    let count = f64::from(trials);
    let variance = (squares / count - sum * sum / count / count).max(0.0);
    Estimate { mean: sum / count, error: 2.0 * (variance / count).sqrt() }
}

fn simulate(fleets: u32, random: &mut Random) {
    let Estimate { mean, error } = estimate(fleets, || {
        let fleet = uniform_fleet(random);
        f64::from(engine_shots(&fleet, random))
    });
    say!(
        "Fleets: {fleets}, margin of error: {error:.2}",
        "Потоплено флотов: {fleets}, погрешность: {error:.2}"
    );
    say!("Mean shots: {mean:.2}", "Среднее число выстрелов: {mean:.2}");
}

fn duel(games: u32, random: &mut Random) {
    let Estimate { mean, error } = estimate(games, || if wins_duel(random) { 100.0 } else { 0.0 });
    say!(
        "Games: {games}, margin of error: {error:.1}",
        "Сыграно партий: {games}, погрешность: {error:.1}"
    );
    say!(
        "Percent won, firing second: {mean:.1}",
        "Процент моих побед, если начинает соперник: {mean:.1}"
    );
}

// Showing the fields.

#[derive(Clone, Copy)]
enum Side {
    Player,
    Computer,
}

fn ship_name(length: usize) -> String {
    match length {
        4 => tr!("battleship", "линкор"),
        3 => tr!("cruiser", "крейсер"),
        2 => tr!("destroyer", "эсминец"),
        _ => tr!("boat", "катер"),
    }
}

fn cell_name(cell: Cell) -> String {
    let Square { x, y } = square_of(cell);
    format!("{} {}", x + 1, y + 1)
}

fn sign(cell: Cell, chart: &Chart, shown: &[Ship]) -> char {
    if has(chart.hits, cell) {
        '*'
    } else if has(chart.marked, cell) {
        'x'
    } else if shown.iter().any(|ship| has(ship.cells, cell)) {
        'O'
    } else {
        '.'
    }
}

fn print_field(owner: Side, chart: &Chart, shown: &[Ship]) {
    match owner {
        Side::Player => say!("Your fleet:", "Ваше поле:"),
        Side::Computer => say!("My fleet:", "Моё поле:"),
    }
    say!("   a b c d e f g h i j", "   а б в г д е ж з и к");
    say!("   1 2 3 4 5 6 7 8 9 10");
    for y in 0..N {
        let signs = (0..N).map(|x| sign(cell_at(Square { x, y }), chart, shown));
        say!("{:2} {}", y + 1, spaced(signs));
    }
}

/// The field, and under it the ships afloat.
fn print_fleet(owner: Side, chart: &Chart, shown: &[Ship]) {
    print_field(owner, chart, shown);
    let mut kinds = Vec::new();
    for length in (1..=LONGEST).rev() {
        if chart.afloat[length] > 0 {
            kinds.push(format!("{} ({length}) x{}", ship_name(length), chart.afloat[length]));
        }
    }
    if !kinds.is_empty() {
        say!("Afloat: {}", "На плаву: {}", kinds.join(", "));
    }
    say!();
}

fn print_density(chart: &Chart) {
    // A little over 9, so that rounding cannot turn the best cell into an 8.
    const TOP_GRADE: f64 = 9.001;
    let density = chart.density();
    let most = greatest(&density);
    let grade = |&value: &f64| {
        if value == 0.0 { ".".to_string() } else { (TOP_GRADE * value / most).floor().to_string() }
    };
    explain!(
        "how good a shot each cell is, from 0 to 9:",
        "насколько хорош выстрел в каждую клетку, от 0 до 9:"
    );
    for row in density.chunks(N) {
        explain!(" {}", spaced(row.iter().map(grade)));
    }
}

// Reading the player's answers.

/// Here a Cyrillic letter counts by its own alphabet, not by its looks.
fn column_of(letter: char) -> Option<usize> {
    let latin = "abcdefghij".chars().position(|known| known == letter);
    let cyrillic = "абвгдежзик".chars().position(|known| known == letter);
    latin.or(cyrillic)
}

/// `5 7`, `e7` or `д7`.
fn read_square(answer: &mut Answer) -> Result<Square, String> {
    let word = answer.peek()?;
    let Some(letter) = word.chars().next().filter(|first| first.is_alphabetic()) else {
        let (x, y) = answer.two_numbers(1..=N)?;
        return Ok(Square { x: x - 1, y: y - 1 });
    };
    answer.word()?;
    let row = word[letter.len_utf8()..].trim_start_matches('-');
    match column_of(letter) {
        Some(x) if row.starts_with(char::is_numeric) => {
            Ok(Square { x, y: parse_number(row, 1..=N)? - 1 })
        }
        _ => Err(unreadable(tr!(
            "Cannot read {}: a cell is a letter from a to j and a number.",
            "Не могу прочитать {}: нужна буква от «а» до «к» и число.",
            quote(&word)
        ))),
    }
}

fn read_direction(answer: &mut Answer) -> Result<Direction, String> {
    // A word with a digit begins the next answer, so it is left in place.
    let is_direction = answer.peek()?.chars().all(char::is_alphabetic);
    let word = if is_direction { answer.word()? } else { String::new() };
    let why = tr!(
        "End with v (down) or h (to the right).",
        "В конце напишите «вниз» (v) или «вправо» (h)."
    );
    // The letters в and г are short for «вертикально» and «горизонтально».
    match word.as_str() {
        "v" | "down" | "в" | "вниз" => Ok(Direction::Down),
        "h" | "right" | "г" | "вправо" => Ok(Direction::Right),
        "" => Err(why),
        _ => Err(unreadable(why)),
    }
}

fn read_ship(answer: &mut Answer, length: usize, fleet: &[Ship]) -> Result<Ship, String> {
    // A ship with a bad cell still uses up its direction, so that a script stays in step.
    let top_left = read_square(answer);
    let direction = if length > 1 { read_direction(answer) } else { Ok(Direction::Right) };
    let Some(ship) = Ship::new(top_left?, length, direction?) else {
        return Err(tr!("The ship would stick out of the field.", "Корабль выйдет за край поля."));
    };
    if ship.cells & taken(fleet) != 0 {
        return Err(tr!(
            "Ships may not touch, even at a corner.",
            "Корабли не должны касаться даже углами."
        ));
    }
    Ok(ship)
}

/// What the player would type to place this ship.
fn as_typed(ship: Ship) -> String {
    let top_left = first_cell(ship.cells);
    let name = cell_name(top_left);
    if ship.length() == 1 {
        name
    } else if has(ship.cells, top_left + 1) {
        tr!("{name} h", "{name} вправо")
    } else {
        tr!("{name} v", "{name} вниз")
    }
}

fn ask_fleet() -> Fleet {
    let mut fleet = Fleet::new();
    for length in LENGTHS {
        print_field(Side::Player, &Chart::BLANK, &fleet);
        let kind = ship_name(length);
        let form = if length == 1 {
            tr!("x y", "столбец, строка")
        } else {
            tr!("x y v|h", "столбец, строка, вниз или вправо")
        };
        let prompt =
            tr!("\nA {kind}, length {length} ({form}):", "\n{length}-палубный {kind} ({form}):");
        let example = as_typed(free_places(&fleet, length)[0]);
        let ship = Question::new(prompt, example).read(|answer| read_ship(answer, length, &fleet));
        fleet.push(ship);
    }
    fleet
}

fn read_shot(answer: &mut Answer, chart: &Chart) -> Result<Cell, String> {
    let cell = cell_at(read_square(answer)?);
    if has(chart.marked, cell) {
        return Err(tr!(
            "That cell is already marked as shot.",
            "Сюда стрелять незачем: клетка уже открыта."
        ));
    }
    Ok(cell)
}

// Playing a person.

/// What is known of each side's fleet. Nothing else changes in play, so `undo` restores just this.
#[derive(Clone)]
struct Charts {
    of_player: Chart,
    of_computer: Chart,
}

fn fire(cell: Cell, fleet: &[Ship], chart: &mut Chart) -> Reply {
    let reply = reply_to(cell, fleet, chart);
    say!("{}", reply_text(reply));
    chart.note(cell, reply);
    reply
}

fn reply_text(reply: Reply) -> String {
    match reply {
        Reply::Missed => tr!("Miss.", "Мимо."),
        Reply::Hit => tr!("Hit!", "Ранен!"),
        Reply::Sunk { length } => tr!("Sunk: a {}!", "Убит! Это был {}.", ship_name(length)),
    }
}

/// The computer fires until it misses or wins.
fn computer_turn(
    players_fleet: &[Ship],
    chart: &mut Chart,
    random: &mut Random,
    news: &mut Vec<String>,
) {
    print_fleet(Side::Player, chart, players_fleet);
    while !chart.all_sunk() {
        if explaining() {
            print_density(chart);
        }
        let cell = random.pick(&chart.targets());
        say!("I fire at {}.", "Мой выстрел: {}.", cell_name(cell));
        let reply = fire(cell, players_fleet, chart);
        news.push(tr!("My shot {}: {}", "Мой выстрел {}: {}", cell_name(cell), reply_text(reply)));
        print_fleet(Side::Player, chart, players_fleet);
        if reply == Reply::Missed {
            break;
        }
    }
}

fn ask_shot(charts: &Charts, history: &mut Vec<Charts>) -> Turn<Cell, Charts> {
    let chart = &charts.of_computer;
    let prompt = tr!("Your shot:", "Ваш выстрел:");
    let example = cell_name(first_cell(chart.open()));
    let hint = || tr!("Hint: {}", "Подсказка: {}", cell_name(chart.targets()[0]));
    ask_turn((history, charts), prompt, example, hint, |answer| read_shot(answer, chart))
}

/// The player fires until a miss or a win.
fn player_turn(
    computers_fleet: &[Ship],
    charts: &mut Charts,
    history: &mut Vec<Charts>,
    news: &mut Vec<String>,
) {
    while !charts.of_computer.all_sunk() {
        print_fleet(Side::Computer, &charts.of_computer, &[]);
        // The boards push the latest shots off a small screen, so they come again.
        news.drain(..).for_each(tip);
        match ask_shot(charts, history) {
            Turn::Back(earlier) => *charts = earlier,
            Turn::Play(cell) => {
                let reply = fire(cell, computers_fleet, &mut charts.of_computer);
                news.push(tr!(
                    "Your shot {}: {}",
                    "Ваш выстрел {}: {}",
                    cell_name(cell),
                    reply_text(reply)
                ));
                if reply == Reply::Missed {
                    print_fleet(Side::Computer, &charts.of_computer, &[]);
                    break;
                }
            }
        }
    }
}

fn play(players_fleet: &[Ship], random: &mut Random) {
    let computers_fleet = hidden_fleet(random);
    let mut charts = Charts { of_player: Chart::BLANK, of_computer: Chart::BLANK };
    let mut history = Vec::new();
    let mut news = Vec::new();
    say_commands();
    let winner = loop {
        computer_turn(players_fleet, &mut charts.of_player, random, &mut news);
        if charts.of_player.all_sunk() {
            break Side::Computer;
        }
        player_turn(&computers_fleet, &mut charts, &mut history, &mut news);
        if charts.of_computer.all_sunk() {
            break Side::Player;
        }
    };
    print_fleet(Side::Computer, &charts.of_computer, &computers_fleet);
    match winner {
        Side::Computer => {
            say!("All your ships are sunk. I win!", "Все ваши корабли потоплены. Я выиграл!")
        }
        Side::Player => {
            say!("All my ships are sunk. You win!", "Все мои корабли потоплены. Вы выиграли!")
        }
    }
}

fn main() {
    let flags = start(HELP);
    flags.at_most_one(&["--simulate", "--duel", "--auto"]);
    let mut random = flags.random();
    if let Some(fleets) = flags.number("--simulate", 1..=1_000_000) {
        flags.warn_unused(&["--explain", "--input"], tr!("with --simulate", "вместе с --simulate"));
        simulate(fleets, &mut random);
    } else if let Some(games) = flags.number("--duel", 1..=1_000_000) {
        flags.warn_unused(&["--explain", "--input"], tr!("with --duel", "вместе с --duel"));
        duel(games, &mut random);
    } else {
        say!(
            "Battleship. A cell is x y (column and row) or e5;\n\
             a ship runs down (v) or to the right (h).",
            "Морской бой. Клетка — это столбец и строка: 5 7 или д7.\n\
             Корабль идёт от своей первой клетки вниз или вправо."
        );
        let fleet = if flags.has("--auto") { uniform_fleet(&mut random) } else { ask_fleet() };
        play(&fleet, &mut random);
    }
}

#[cfg(test)]
#[path = "../../tests/unit/battleship_engine.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
Battleship. Each side hides a battleship (4 cells), two cruisers (3), three
destroyers (2) and four boats (1); they may not touch, even at the corners. A
cell is its column and row, or a letter and a row: 5 7, e7 and д7 are the same.
Place a ship by its top-left cell, then v (down) or h (to the right); a boat
takes no letter. I fire first, and a hit earns another shot.
On a field O is a ship, * a hit, and x a miss or a cell known to be empty.

Example ship: 3 5 v
Example shot: e7
Commands: help, hint, undo, restart, quit

Flags:
  --auto            place your ships at random
  --simulate N      sink N random fleets, 1-1000000, and print the mean shots
  --duel N          play N games, 1-1000000, against the strategy of battleship
  --explain         draw the map that I shoot by",
    ru: "\
Морской бой. Каждый прячет линкор (4 клетки), два крейсера (3), три эсминца (2)
и четыре катера (1); они не должны касаться даже углами. Клетка задаётся
столбцом и строкой или буквой и строкой: 5 7, д7 и e7 — одно и то же. Чтобы
поставить корабль, назовите его левую верхнюю клетку, а затем направление:
«вниз» (или v) либо «вправо» (или h); катеру оно не нужно. Я стреляю первым;
кто попал, стреляет ещё раз.
На поле O — корабль, * — попадание, x — промах или заведомо пустая клетка.

Пример корабля: 3 5 вниз
Пример выстрела: д7
Команды: помощь, подсказка, назад, заново, выход

Флаги:
  --auto            расставить ваши корабли случайно
  --simulate N      потопить N случайных флотов, 1-1000000,
                    и найти среднее число выстрелов
  --duel N          сыграть N партий, 1-1000000, против стратегии battleship
  --explain         рисовать карту, по которой я стреляю",
};
