//! Eliminator: tilt the field so that balls of one colour meet and vanish.
//!
//! A companion, after V. Rubantsev's book.
//! The variant: the balls that touch go all at once, and the rest do not slide again.
//! The idea: a solver is also a level designer. Breadth-first search tells whether a random field
//! can be solved, and in how few moves. That number is the level's par.

use common::{Answer, Help, Random, Square, Turn, ask_turn, bad_flag, fail, fail_at, unreadable};
use common::{file_lines, progress, quote, read_boards, say, say_commands, spaced, start, tr};
use std::collections::{HashMap, HashSet};

const WALL: char = '+';
const FLOOR: char = '.';
const OUTSIDE: char = ' ';
const BLACK: u8 = b'X';

const MAX_SIDE: usize = 20;
const MAX_BALLS: usize = 40;
const MAX_POSITIONS: usize = 1_000_000;
const MAX_SOLUTIONS: usize = 1000;
const PROGRESS_STEP: usize = 20_000;
const DEFAULT_PAR: usize = 6;
const MAX_PAR: usize = 20;
/// `create` gives up after this many random fields.
const MAX_FIELDS: usize = 100_000;
/// `create` drops a field that has more positions than this.
const MAX_FIELD_POSITIONS: usize = 20_000;

#[derive(Clone, Copy)]
struct Direction {
    letter: char,
    dx: isize,
    dy: isize,
}

const UP: Direction = Direction { letter: 'U', dx: 0, dy: -1 };
const DOWN: Direction = Direction { letter: 'D', dx: 0, dy: 1 };
const LEFT: Direction = Direction { letter: 'L', dx: -1, dy: 0 };
const RIGHT: Direction = Direction { letter: 'R', dx: 1, dy: 0 };
const DIRECTIONS: [Direction; 4] = [UP, DOWN, LEFT, RIGHT];

/// Three bytes, since a search keeps millions of them. `colour` is the letter of the drawing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Ball {
    y: u8,
    x: u8,
    colour: u8,
}

impl Ball {
    fn new(cell: Square, colour: u8) -> Ball {
        Ball { y: cell.y as u8, x: cell.x as u8, colour }
    }

    fn cell(self) -> Square {
        Square { x: self.x.into(), y: self.y.into() }
    }
}

/// A position. The balls are in reading order, so that equal positions are equal lists.
type Balls = Vec<Ball>;
type Rows = Vec<Vec<char>>;
/// The positions at one distance from the start.
type Layer = Vec<Balls>;
/// The shortest ways to finish from each position that has any.
type Ways = HashMap<Balls, Vec<String>>;
/// The shortest ways to win, such as `DLU`, or why the search gave up.
type Solutions = Result<Vec<String>, String>;

struct Level {
    /// The drawing without its balls.
    field: Rows,
    start: Balls,
    /// Only a built-in level has one.
    number: Option<usize>,
}

// The rules.

/// The cell next to this one, if it is floor.
fn floor_beside(rows: &Rows, cell: Square, direction: Direction) -> Option<Square> {
    let next = cell.step(direction.dx, direction.dy, rows[0].len(), rows.len())?;
    if rows[next.y][next.x] == FLOOR { Some(next) } else { None }
}

/// The balls nearest the far wall go first, so each stops at a wall or at a ball already at rest.
fn slide(field: &Rows, balls: &Balls, direction: Direction) -> Balls {
    let mut moved = balls.clone();
    if direction.dx > 0 || direction.dy > 0 {
        moved.reverse();
    }
    let mut is_taken = [[false; MAX_SIDE]; MAX_SIDE];
    for ball in &mut moved {
        let mut cell = ball.cell();
        while let Some(next) = floor_beside(field, cell, direction) {
            if is_taken[next.y][next.x] {
                break;
            }
            cell = next;
        }
        is_taken[cell.y][cell.x] = true;
        *ball = Ball::new(cell, ball.colour);
    }
    moved.sort_unstable();
    moved
}

fn touches_its_colour(ball: Ball, balls: &Balls) -> bool {
    for other in balls {
        let distance = other.x.abs_diff(ball.x) + other.y.abs_diff(ball.y);
        if other.colour == ball.colour && distance == 1 {
            return true;
        }
    }
    false
}

/// The balls that are left after a move. There is no move if no ball slides.
fn make_move(field: &Rows, balls: &Balls, direction: Direction) -> Option<Balls> {
    let moved = slide(field, balls, direction);
    if moved == *balls {
        return None;
    }
    let mut left = moved.clone();
    left.retain(|&ball| ball.colour == BLACK || !touches_its_colour(ball, &moved));
    Some(left)
}

/// A coloured ball that is the last of its colour, and so can never go.
fn lone_ball(balls: &Balls) -> Option<Ball> {
    for &ball in balls {
        let has_pair = balls.iter().any(|&other| other != ball && other.colour == ball.colour);
        if ball.colour != BLACK && !has_pair {
            return Some(ball);
        }
    }
    None
}

fn is_won(balls: &Balls) -> bool {
    balls.iter().all(|ball| ball.colour == BLACK)
}

fn is_lost(balls: &Balls) -> bool {
    lone_ball(balls).is_some()
}

// The solver.

/// Breadth-first search. Layer `n` holds the positions that are `n` moves from the start. The last
/// layer has a win, or is empty, or is `depth` moves away. An error means over `limit` positions.
fn search(field: &Rows, start: &Balls, depth: usize, limit: usize) -> Result<Vec<Layer>, String> {
    let mut seen = HashSet::from([start.clone()]);
    let mut layers = vec![vec![start.clone()]];
    for distance in 0..depth {
        let layer = &layers[distance];
        if layer.is_empty() || layer.iter().any(is_won) {
            break;
        }
        let mut next_layer = Layer::new();
        for balls in layer {
            for direction in DIRECTIONS {
                let Some(next) = make_move(field, balls, direction) else { continue };
                if !is_lost(&next) && seen.insert(next.clone()) {
                    next_layer.push(next);
                    check_size(seen.len(), limit)?;
                }
            }
        }
        layers.push(next_layer);
    }
    Ok(layers)
}

/// Reports on a long search, and stops one that has outgrown its limit.
fn check_size(positions: usize, limit: usize) -> Result<(), String> {
    if positions % PROGRESS_STEP == 0 {
        progress(tr!("Positions: {positions}", "Найдено позиций: {positions}"));
    }
    if positions > limit {
        return Err(tr!(
            "The search stopped at its limit of positions, {limit}.",
            "Поиск остановлен: позиций оказалось больше {limit}."
        ));
    }
    Ok(())
}

/// Every shortest solution. Going back from the wins, layer by layer, each position gets the ways
/// to finish from it.
fn solve(field: &Rows, start: &Balls) -> Solutions {
    let mut layers = search(field, start, usize::MAX, MAX_POSITIONS)?;
    let mut ways = Ways::new();
    for balls in layers.pop().unwrap_or_default() {
        if is_won(&balls) {
            ways.insert(balls, vec![String::new()]);
        }
    }
    while let Some(layer) = layers.pop() {
        ways = step_back(field, layer, &ways);
    }
    Ok(ways.remove(start).unwrap_or_default())
}

/// The ways to finish from a layer, given those from the layer after it.
fn step_back(field: &Rows, layer: Layer, later: &Ways) -> Ways {
    let mut ways = Ways::new();
    for balls in layer {
        let mut found = Vec::new();
        for direction in DIRECTIONS {
            let Some(next) = make_move(field, &balls, direction) else { continue };
            let Some(endings) = later.get(&next) else { continue };
            for ending in endings {
                found.push(format!("{}{ending}", direction.letter));
            }
        }
        found.truncate(MAX_SOLUTIONS);
        if !found.is_empty() {
            ways.insert(balls, found);
        }
    }
    ways
}

/// The cells that no wall parts from this one.
fn room(field: &Rows, start: Square) -> HashSet<Square> {
    let mut cells = HashSet::from([start]);
    let mut waiting = vec![start];
    while let Some(cell) = waiting.pop() {
        for direction in DIRECTIONS {
            let Some(next) = floor_beside(field, cell, direction) else { continue };
            if cells.insert(next) {
                waiting.push(next);
            }
        }
    }
    cells
}

/// A ball that is walled off from the rest of its colour can never go, so the player need not
/// wait for a search to say so.
fn solve_in_play(field: &Rows, balls: &Balls) -> Solutions {
    for ball in balls {
        let room = room(field, ball.cell());
        let mut inside = balls.clone();
        inside.retain(|other| room.contains(&other.cell()));
        if is_lost(&inside) {
            return Ok(Vec::new());
        }
    }
    solve(field, balls)
}

// The level designer.

/// Tries random fields until the solver needs exactly `par` moves for one.
fn create(par: usize, random: &mut Random) -> Option<Level> {
    for _ in 0..MAX_FIELDS {
        let level = level_of(&random_drawing(random));
        let layers = search(&level.field, &level.start, par, MAX_FIELD_POSITIONS);
        let Ok(layers) = layers else { continue };
        if layers.len() > par && layers[par].iter().any(is_won) {
            return Some(level);
        }
    }
    None
}

/// A field with a few inner walls, and balls of which no two of one colour touch.
fn random_drawing(random: &mut Random) -> Rows {
    let width = random.roll(6..=10);
    let height = random.roll(6..=10);
    let mut rows = vec![vec![WALL; width]; height];
    for row in &mut rows[1..height - 1] {
        row[1..width - 1].fill(FLOOR);
    }
    let blue = random.pick(&[0, 2, 3]);
    let walls = random.roll(3..=7);
    let red = random.roll(2..=4);
    let green = random.roll(2..=4);
    let black = random.roll(0..=3);
    for (sign, count) in [(WALL, walls), ('R', red), ('G', green), ('B', blue), ('X', black)] {
        for _ in 0..count {
            let mut free = cells_with(&rows, FLOOR);
            free.retain(|&cell| sign == WALL || !is_next_to(&rows, cell, sign));
            if free.is_empty() {
                return random_drawing(random);
            }
            let cell = random.pick(&free);
            rows[cell.y][cell.x] = sign;
        }
    }
    rows
}

// Drawings.

/// Where the sign stands, in reading order.
fn cells_with(rows: &Rows, sign: char) -> Vec<Square> {
    let mut cells = Vec::new();
    for y in 0..rows.len() {
        for x in 0..rows[y].len() {
            if rows[y][x] == sign {
                cells.push(Square { x, y });
            }
        }
    }
    cells
}

/// Whether the sign stands beside the cell. All that is beyond the drawing's edge is `OUTSIDE`.
fn is_next_to(rows: &Rows, cell: Square, sign: char) -> bool {
    DIRECTIONS.iter().any(|direction| {
        match cell.step(direction.dx, direction.dy, rows[0].len(), rows.len()) {
            Some(next) => rows[next.y][next.x] == sign,
            None => sign == OUTSIDE,
        }
    })
}

fn level_of(drawing: &Rows) -> Level {
    let mut field = drawing.clone();
    let mut start = Balls::new();
    for colour in *b"RGBX" {
        for cell in cells_with(drawing, colour.into()) {
            field[cell.y][cell.x] = FLOOR;
            start.push(Ball::new(cell, colour));
        }
    }
    start.sort();
    Level { field, start, number: None }
}

fn draw(field: &Rows, balls: &Balls) -> Rows {
    let mut rows = field.clone();
    for ball in balls {
        let cell = ball.cell();
        rows[cell.y][cell.x] = ball.colour.into();
    }
    rows
}

fn built_in(number: usize) -> Level {
    let mut drawing = Rows::new();
    for row in LEVELS[number - 1].split_whitespace() {
        drawing.push(row.chars().collect());
    }
    Level { number: Some(number), ..level_of(&drawing) }
}

fn read_level(path: &str) -> Level {
    let (line, drawing) = read_boards(file_lines(path), "+.RGBX ", MAX_SIDE, 1).remove(0);
    let level = level_of(&drawing);
    check_field(line, &level.field, &level.start);
    if let Some(ball) = lone_ball(&level.start) {
        let letter = char::from(ball.colour);
        let why = tr!(
            "Ball {letter} is alone and can never go.",
            "У шара {letter} нет пары, он никогда не исчезнет."
        );
        fail_at(line + ball.cell().y, why);
    }
    if is_won(&level.start) {
        fail_at(line, tr!("The level has no coloured ball.", "На поле нет цветных шаров."));
    }
    level
}

/// Stops unless walls close in all of the floor and the balls are within the limit.
fn check_field(first_line: usize, field: &Rows, balls: &Balls) {
    for cell in cells_with(field, FLOOR) {
        if is_next_to(field, cell, OUTSIDE) {
            let column = cell.x + 1;
            let why = tr!(
                "The field is not enclosed at column {column}.",
                "В столбце {column} поле не огорожено стеной."
            );
            fail_at(first_line + cell.y, why);
        }
    }
    if let Some(extra) = balls.get(MAX_BALLS) {
        let why = tr!(
            "There are more than {MAX_BALLS} balls.",
            "Шаров должно быть не больше {MAX_BALLS}."
        );
        fail_at(first_line + extra.cell().y, why);
    }
}

// The game.

#[derive(Clone)]
struct Game {
    balls: Balls,
    moves: u64,
}

enum Command {
    /// A slide, and the game after it.
    Slide(Game),
    GoToLevel(usize),
}

struct Prompt {
    text: String,
    example: String,
}

/// A run such as `DLU` is taken one letter at a time. `letters_left` is how much of it remains.
fn read_word(answer: &mut Answer, letters_left: &mut usize) -> Result<String, String> {
    if *letters_left == 0 {
        let word = answer.peek()?;
        if !word.chars().all(|letter| "udlr".contains(letter)) {
            return answer.word();
        }
        *letters_left = word.len();
    }
    *letters_left -= 1;
    Ok(answer.take(|_| 1).to_lowercase())
}

fn parse_command(word: &str, level: &Level, game: &Game) -> Result<Command, String> {
    match word {
        "u" | "up" | "вверх" => try_move(level, game, UP).map(Command::Slide),
        "d" | "down" | "вниз" => try_move(level, game, DOWN).map(Command::Slide),
        "l" | "left" | "влево" | "налево" => {
            try_move(level, game, LEFT).map(Command::Slide)
        }
        "r" | "right" | "вправо" | "направо" => {
            try_move(level, game, RIGHT).map(Command::Slide)
        }
        "next" | "следующий" => go_to(level.number.map(|number| number + 1)),
        "previous" | "предыдущий" => go_to(level.number.map(|number| number - 1)),
        _ => Err(unreadable(tr!(
            "Cannot read {} as U, D, L or R.",
            "Не могу прочитать {}: нужна буква U, D, L или R.",
            quote(word)
        ))),
    }
}

fn go_to(number: Option<usize>) -> Result<Command, String> {
    match number {
        Some(number @ 1..=LAST_LEVEL) => Ok(Command::GoToLevel(number)),
        _ => Err(tr!("There is no such level.", "Такого уровня нет.")),
    }
}

fn try_move(level: &Level, game: &Game, direction: Direction) -> Result<Game, String> {
    if is_won(&game.balls) || is_lost(&game.balls) {
        return Err(tr!("This game is over.", "Игра уже окончена."));
    }
    match make_move(&level.field, &game.balls, direction) {
        Some(balls) => Ok(Game { balls, moves: game.moves + 1 }),
        None => Err(tr!("No ball can move that way.", "В эту сторону шарам катиться некуда.")),
    }
}

fn choose_prompt(level: &Level, balls: &Balls) -> Prompt {
    if is_won(balls) {
        let text = tr!("Type next, restart or quit:", "Введите «следующий», «заново» или «выход»:");
        return Prompt { text, example: tr!("next", "следующий") };
    }
    if is_lost(balls) {
        let text = tr!("Type undo, restart or quit:", "Введите «назад», «заново» или «выход»:");
        return Prompt { text, example: tr!("undo", "назад") };
    }
    let text = tr!("Your move (U D L R):", "Ваш ход (U D L R):");
    for direction in DIRECTIONS {
        if slide(&level.field, balls, direction) != *balls {
            return Prompt { text, example: direction.letter.to_string() };
        }
    }
    Prompt { text, example: tr!("quit", "выход") }
}

fn hint(level: &Level, balls: &Balls, from_start: &Solutions) -> String {
    let is_start = *balls == level.start;
    let solutions = if is_start { from_start } else { &solve_in_play(&level.field, balls) };
    let advice = match solutions.as_deref() {
        Err(why) => why.clone(),
        Ok([]) => tr!(
            "this position is hopeless; try undo.",
            "отсюда уровень уже не пройти. Введите «назад»."
        ),
        Ok([way, ..]) => match way.chars().next() {
            Some(letter) => {
                tr!("{letter}; moves to go: {}", "{letter} (ходов до цели: {})", way.len())
            }
            None => tr!("the level is already solved.", "уровень уже пройден."),
        },
    };
    tr!("Hint: {advice}", "Подсказка: {advice}")
}

fn print_board(level: &Level, balls: &Balls) {
    say!();
    for row in draw(&level.field, balls) {
        say!("{}", spaced(row));
    }
}

fn print_score(game: &Game, from_start: &Solutions) {
    let par = match from_start.as_deref() {
        Ok([way, ..]) => way.len().to_string(),
        _ => "?".to_string(),
    };
    say!("Moves: {}, par: {par}", "Сделано ходов: {}, норма: {par}", game.moves);
}

/// Plays one level, and gives the number of the one that the player asks for next.
fn play(level: &Level) -> Option<usize> {
    if let Some(number) = level.number {
        say!(
            "\nLevel {number} of {LAST_LEVEL} (next, previous)",
            "\nУровень {number} из {LAST_LEVEL} (перейти к другому: следующий, предыдущий)"
        );
    }
    let mut game = Game { balls: level.start.clone(), moves: 0 };
    let mut history = Vec::new();
    let mut letters_left = 0;
    // The search may be long, so the board comes first.
    print_board(level, &game.balls);
    let from_start = solve_in_play(&level.field, &level.start);
    print_score(&game, &from_start);
    loop {
        let prompt = choose_prompt(level, &game.balls);
        let give_hint = || hint(level, &game.balls, &from_start);
        let read = |answer: &mut Answer| {
            let word = read_word(answer, &mut letters_left)?;
            parse_command(&word, level, &game)
        };
        match ask_turn((&mut history, &game), prompt.text, prompt.example, give_hint, read) {
            Turn::Back(earlier) => game = earlier,
            Turn::Play(Command::GoToLevel(number)) => return Some(number),
            Turn::Play(Command::Slide(next)) => game = next,
        }
        print_board(level, &game.balls);
        print_score(&game, &from_start);
        if is_won(&game.balls) {
            say!("You win!", "Вы выиграли!");
            if level.number.is_none() || level.number == Some(LAST_LEVEL) {
                return None;
            }
        } else if is_lost(&game.balls) {
            say!(
                "A colour is down to one ball: the game is lost.",
                "Шар остался без пары. Вы проиграли."
            );
        }
    }
}

fn print_solutions(level: &Level) {
    let solutions = solve(&level.field, &level.start).unwrap_or_else(|why| fail(why));
    if solutions.is_empty() {
        say!("There is no solution.", "Решения нет.");
        return;
    }
    if solutions.len() == MAX_SOLUTIONS {
        say!(
            "Only the first {MAX_SOLUTIONS} solutions are shown.",
            "Показаны только первые {MAX_SOLUTIONS} решений."
        );
    }
    say!("{}", solutions.join("\n"));
    say!("Moves: {}", "Ходов: {}", solutions[0].len());
}

fn print_new_level(par: usize, random: &mut Random) {
    let Some(level) = create(par, random) else {
        fail(tr!(
            "No level of par {par} turned up; try another seed.",
            "Не удалось придумать уровень с нормой {par}. Попробуйте другой --seed."
        ));
    };
    for row in draw(&level.field, &level.start) {
        say!("{}", String::from_iter(row));
    }
}

fn main() {
    let flags = start(HELP);
    flags.at_most_one(&["--level", "--board", "--create"]);
    flags.at_most_one(&["--solve", "--create"]);
    let par = flags.number("--par", 1..=MAX_PAR);
    if flags.has("--create") {
        flags.warn_unused(&["--input"], tr!("with --create", "вместе с --create"));
        print_new_level(par.unwrap_or(DEFAULT_PAR), &mut flags.random());
        return;
    }
    if par.is_some() {
        bad_flag(tr!("--par goes with --create.", "--par работает только вместе с --create."));
    }
    let mut level = match flags.text("--board") {
        Some(path) => read_level(path),
        None => built_in(flags.number("--level", 1..=LAST_LEVEL).unwrap_or(1)),
    };
    if flags.has("--solve") {
        flags.warn_unused(&["--input"], tr!("with --solve", "вместе с --solve"));
        print_solutions(&level);
        return;
    }
    say!(
        "Slide all the balls up (U), down (D), left (L) or right (R).\n\
         Like colours that touch vanish.",
        "Катите все шары вверх (U), вниз (D), влево (L) или вправо (R).\n\
         Шары одного цвета, оказавшись рядом, исчезают."
    );
    say_commands();
    while let Some(number) = play(&level) {
        level = built_in(number);
    }
}

const LAST_LEVEL: usize = LEVELS.len();

/// From the easiest to the hardest. `--create` made them.
const LEVELS: &[&str] = &[
    // Level 1, par 1
    "+++++++++
     +R......+
     +.+..+R.+
     +.......+
     +.G..G+.+
     +++++++++",
    // Level 2, par 2
    "+++++++++
     +.......+
     +.....G++
     +.RG+...+
     ++....R.+
     +++++++++",
    // Level 3, par 2
    "++++++
     +.R..+
     +G.G.+
     ++R..+
     +++..+
     +.+..+
     ++++++",
    // Level 4, par 3
    "++++++
     +.R+.+
     +R..R+
     ++G+++
     +..RG+
     ++++++",
    // Level 5, par 3
    "++++++++
     +.+.G.G+
     ++X..R.+
     +...R+.+
     +.....R+
     ++++++++",
    // Level 6, par 3
    "++++++
     +.RG.+
     +..R.+
     +....+
     +G...+
     +R+.++
     +.+..+
     ++++++",
    // Level 7, par 4
    "+++++++++
     +G+.+..++
     +..R++..+
     +.G+....+
     +.R.G..G+
     +.....+.+
     +++++++++",
    // Level 8, par 4
    "+++++++
     ++..R++
     ++.G.G+
     +G.X..+
     +.+.+R+
     +....++
     +++++++",
    // Level 9, par 4
    "+++++++
     +...X.+
     ++GR..+
     +...+.+
     +++R.G+
     +++++++",
    // Level 10, par 5
    "++++++
     +.GR++
     +BRG++
     +.+..+
     +X.+B+
     ++++++",
    // Level 11, par 5
    "++++++++++
     +B.....B.+
     ++.+++...+
     +.....G..+
     +..GR.+..+
     ++R+...G.+
     ++++++++++",
    // Level 12, par 5
    "++++++
     ++.R.+
     +BX..+
     +..R.+
     +....+
     +G..++
     +B...+
     +G..++
     +..+.+
     ++++++",
    // Level 13, par 6
    "+++++++
     +...+.+
     +..X.G+
     +G.R.++
     +.GX..+
     +X+...+
     +R...++
     +.+..++
     +++++++",
    // Level 14, par 6
    "++++++
     +R...+
     ++...+
     +G..++
     +..B.+
     +...++
     +G...+
     +RB..+
     +G...+
     ++++++",
    // Level 15, par 6
    "++++++
     +G...+
     +.X+.+
     +G+..+
     ++..++
     +.R..+
     +.+GR+
     +.X+.+
     +G.+.+
     ++++++",
    // Level 16, par 7
    "+++++++
     +G..XG+
     +.X.+.+
     +++.G.+
     +.....+
     ++R++++
     +.....+
     +..GXR+
     +++++++",
    // Level 17, par 7
    "+++++++
     +RX.R++
     +.++.++
     ++.R..+
     +...G.+
     +.G.X.+
     +..R..+
     +...X++
     +++++++",
    // Level 18, par 7
    "+++++++++
     +G..X.G.+
     +..B++..+
     +..R..+B+
     +G+.R...+
     +.G+....+
     +++++++++",
    // Level 19, par 8
    "++++++++++
     +...X+.+G+
     +.X..G++R+
     +GR.....X+
     +..R..R..+
     ++++++++++",
    // Level 20, par 8
    "++++++
     +.+.G+
     +RGB++
     +..XG+
     +....+
     +.+R.+
     +R.G.+
     +..B.+
     ++++++",
    // Level 21, par 9
    "+++++++
     +R++..+
     +G....+
     +.XGRB+
     +..+..+
     +.B+.++
     +..G+B+
     +G....+
     +++++++",
    // Level 22, par 9
    "++++++
     ++G..+
     +..R.+
     +...++
     +.XG.+
     +..R.+
     +.X.++
     ++.R.+
     +.RGX+
     ++++++",
    // Level 23, par 10
    "++++++++++
     +.....GXG+
     +G.R+..+.+
     +.B...X.R+
     +...B.+GB+
     ++++++++++",
    // Level 24, par 10
    "+++++++
     +G....+
     +XBG..+
     +.R..++
     +.G.X.+
     +...+.+
     +.G+R.+
     +.+B.++
     +++++++",
    // Level 25, par 11
    "++++++++++
     ++.X..R.++
     +GB.+X.G.+
     +R.....RG+
     +.+....+R+
     +B....+..+
     ++++++++++",
    // Level 26, par 11
    "++++++++
     +...G..+
     +B.R..G+
     +..+..++
     +.G..+.+
     +B++X+.+
     +.RG..B+
     ++++++++",
    // Level 27, par 12
    "+++++++
     +GRG..+
     +RG.+B+
     +X.B..+
     ++.+.R+
     +....++
     +.B+.R+
     +.....+
     +++++++",
    // Level 28, par 12
    "++++++++++
     ++R.+XR..+
     +.+...B.G+
     +....G.BR+
     +.....BR.+
     +..+..G..+
     ++++++++++",
    // Level 29, par 13
    "+++++++
     +.R+G++
     +.+R..+
     +B..X++
     +G.+.B+
     ++.R.G+
     +G..B.+
     +++++++",
    // Level 30, par 14
    "++++++
     +.G+R+
     +X+RB+
     +B...+
     +.+..+
     +R..++
     +.X.G+
     +.GX.+
     +....+
     ++++++",
];

#[cfg(test)]
#[path = "../../tests/unit/eliminator.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
Eliminator. A move slides every ball the same way until a wall (+) or another
ball stops it. Then each red, green or blue ball (R, G, B) with a side neighbour
of its own colour vanishes; black balls (X) stay. Clear all the colours, in par
(the fewest moves) if you can. A colour left with one ball loses.

To draw a level, use + . R G B X, and spaces outside the walls. It may be up to
20x20, with up to 40 balls.

Example move: D (or down), or several at once: DLU
Commands: help, hint, undo, restart, next, previous, quit

Flags:
  --level N         a built-in level, 1-30 (default 1)
  --board FILE      a file with a level of your own
  --solve           print every shortest solution (a million positions at most)
  --create          print a new random level, in the form that --board reads
  --par N           the moves in its shortest solution, 1-20 (default 6)",
    ru: "\
Элиминатор. За один ход все шары катятся в одну сторону, пока не упрутся в
стену (+) или в другой шар. Затем красные, зелёные и синие шары (R, G, B), у
которых сбоку, сверху или снизу есть сосед того же цвета, исчезают, а чёрные (X)
остаются. Уберите все цветные шары и постарайтесь уложиться в норму — наименьшее
число ходов. Если цветной шар остался без пары, вы проиграли.

Свой уровень рисуйте знаками + . R G B X, а за стенами оставляйте пробелы.
Поле может быть размером до 20x20, шаров — не больше 40.

Пример хода: D (или «вниз»). Можно несколько ходов сразу: DLU
Команды: помощь, подсказка, назад, заново, следующий, предыдущий, выход

Флаги:
  --level N         номер готового уровня, 1-30 (по умолчанию 1)
  --board ФАЙЛ      файл с вашим уровнем
  --solve           найти все кратчайшие решения (перебор до миллиона позиций)
  --create          придумать новый уровень и напечатать его для --board
  --par N           норма ходов для нового уровня, 1-20 (по умолчанию 6)",
};
