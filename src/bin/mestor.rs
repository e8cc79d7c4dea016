//! Mestor: tilt the field until the balls lie as in the target drawing.
//!
//! A companion, after V. Rubantsev's book. It has the field and the slide of `eliminator`, but no
//! ball ever goes.
//! The idea: to set a puzzle that is sure to have a solution, search forwards from the start and
//! call a position at the right distance the target. That distance is the level's par.

use common::{Answer, Help, Line, Random, Square, Turn, ask_turn, bad_flag, fail, unreadable};
use common::{fail_at, file_lines, progress, quote, read_boards, say, say_commands, spaced};
use common::{start, tr};
use std::collections::{HashMap, HashSet};

const WALL: char = '+';
const FLOOR: char = '.';
const OUTSIDE: char = ' ';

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
    target: Balls,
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

// The solver.

/// Breadth-first search. Layer `n` holds the positions that are `n` moves from the start. The last
/// layer has the target, or is empty, or is `depth` moves away. An error means over `limit`
/// positions.
fn search(
    field: &Rows,
    start: &Balls,
    target: Option<&Balls>,
    depth: usize,
    limit: usize,
) -> Result<Vec<Layer>, String> {
    let mut seen = HashSet::from([start.clone()]);
    let mut layers = vec![vec![start.clone()]];
    for distance in 0..depth {
        let layer = &layers[distance];
        if layer.is_empty() || target.is_some_and(|target| seen.contains(target)) {
            break;
        }
        let mut next_layer = Layer::new();
        for balls in layer {
            for direction in DIRECTIONS {
                let next = slide(field, balls, direction);
                if seen.insert(next.clone()) {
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

/// Every shortest solution. Going back from the target, layer by layer, each position gets the
/// ways to finish from it.
fn solve(level: &Level, start: &Balls) -> Solutions {
    let field = &level.field;
    let mut layers = search(field, start, Some(&level.target), usize::MAX, MAX_POSITIONS)?;
    let mut ways = Ways::new();
    if layers.pop().unwrap_or_default().contains(&level.target) {
        ways.insert(level.target.clone(), vec![String::new()]);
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
            let next = slide(field, &balls, direction);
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

// The level designer.

/// Picks the target among the positions that are exactly `par` moves from a random start.
fn create(par: usize, random: &mut Random) -> Option<Level> {
    for _ in 0..MAX_FIELDS {
        let drawing = random_drawing(random);
        let field = without_balls(&drawing);
        let start = balls_in(&drawing);
        let Ok(layers) = search(&field, &start, None, par, MAX_FIELD_POSITIONS) else { continue };
        if layers.len() > par && !layers[par].is_empty() {
            let target = random.pick(&layers[par]);
            return Some(Level { field, start, target, number: None });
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

fn balls_in(drawing: &Rows) -> Balls {
    let mut balls = Balls::new();
    for colour in *b"RGBX" {
        for cell in cells_with(drawing, colour.into()) {
            balls.push(Ball::new(cell, colour));
        }
    }
    balls.sort();
    balls
}

fn without_balls(drawing: &Rows) -> Rows {
    let mut field = drawing.clone();
    for ball in balls_in(drawing) {
        let cell = ball.cell();
        field[cell.y][cell.x] = FLOOR;
    }
    field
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
    let mut left = Rows::new();
    let mut right = Rows::new();
    for line in LEVELS[number - 1].lines() {
        let halves: Vec<&str> = line.split_whitespace().collect();
        left.push(halves[0].chars().collect());
        right.push(halves[1].chars().collect());
    }
    let field = without_balls(&left);
    Level { field, start: balls_in(&left), target: balls_in(&right), number: Some(number) }
}

fn read_level(path: &str) -> Level {
    let drawings = read_boards(stacked_lines(path), "+.RGBX ", MAX_SIDE, 2);
    let (line, drawing) = &drawings[0];
    let field = without_balls(drawing);
    let start = balls_in(drawing);
    check_field(*line, &field, &start);
    let Some((target_line, target)) = drawings.get(1) else {
        let why = tr!(
            "The target must follow after an empty line.",
            "Под полем оставьте пустую строку и нарисуйте цель."
        );
        fail_at(line + field.len(), why);
    };
    check_walls(*target_line, &field, &without_balls(target));
    let level = Level { field, start, target: balls_in(target), number: None };
    check_target(*target_line, &level);
    level
}

/// The file's lines. A target that stands beside the field, as in play, is moved below it.
fn stacked_lines(path: &str) -> impl Iterator<Item = Line> {
    let mut rest = file_lines(path);
    // A file may be of any length, but a copied screen is short.
    let mut head: Vec<Line> = rest.by_ref().take(5 * MAX_SIDE).collect();
    if let Some(gap) = gap_between(&head) {
        move_target_down(&mut head, gap);
    }
    head.into_iter().chain(rest)
}

/// The blank column in the middle, if the lines hold two drawings side by side.
fn gap_between(lines: &[Line]) -> Option<usize> {
    let texts: Vec<&str> = lines.iter().filter_map(|(_, text)| text.as_deref().ok()).collect();
    let top = texts.iter().position(|text| text.contains(WALL))?;
    let bottom = texts.iter().rposition(|text| text.contains(WALL))?;
    let rows = &texts[top..=bottom];
    let mut left = usize::MAX;
    let mut right = 0;
    for row in rows {
        // A row with no wall lies between two drawings, one above the other.
        let first_wall = row.chars().position(|sign| sign == WALL)?;
        left = left.min(first_wall);
        right = right.max(row.trim_end().chars().count());
    }
    let middle = left.midpoint(right);
    for row in rows {
        if !row.chars().skip(middle).take(2).all(char::is_whitespace) {
            return None;
        }
    }
    Some(middle)
}

/// Each half of a line keeps that line's number. The titles above the drawings are rubbed out.
fn move_target_down(lines: &mut Vec<Line>, gap: usize) {
    let mut target = Vec::new();
    for (number, text) in lines.iter_mut() {
        let Ok(text) = text else { continue };
        if text.contains(WALL) {
            let right_half = text.chars().skip(gap).collect();
            target.push((*number, Ok(right_half)));
            *text = text.chars().take(gap).collect();
        } else if text.trim().starts_with("Now") || text.trim().starts_with("Сейчас") {
            text.clear();
        }
    }
    let empty_line = (0, Ok(String::new()));
    lines.push(empty_line);
    lines.extend(target);
}

fn check_walls(first_line: usize, field: &Rows, target_field: &Rows) {
    let trimmed = |row: &Vec<char>| String::from_iter(row).trim_end().to_string();
    for y in 0..MAX_SIDE {
        if field.get(y).map(trimmed) != target_field.get(y).map(trimmed) {
            let why = tr!(
                "The target's walls differ from the field's.",
                "На рисунке цели стены стоят не так, как на поле."
            );
            fail_at(first_line + y, why);
        }
    }
}

fn check_target(line: usize, level: &Level) {
    if sorted_colours(&level.target) != sorted_colours(&level.start) {
        let why = tr!(
            "The target does not have the same balls as the field.",
            "На рисунке цели должны быть те же шары, что и на поле."
        );
        fail_at(line, why);
    }
    if level.target == level.start {
        let why = tr!("The target is the same as the start.", "Шары уже стоят на своих местах.");
        fail_at(line, why);
    }
}

fn sorted_colours(balls: &Balls) -> Vec<u8> {
    let mut colours: Vec<u8> = balls.iter().map(|ball| ball.colour).collect();
    colours.sort();
    colours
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
    if game.balls == level.target {
        return Err(tr!("This game is over.", "Уровень уже пройден."));
    }
    let balls = slide(&level.field, &game.balls, direction);
    if balls == game.balls {
        return Err(tr!("No ball can move that way.", "В эту сторону шарам катиться некуда."));
    }
    Ok(Game { balls, moves: game.moves + 1 })
}

fn choose_prompt(level: &Level, balls: &Balls) -> Prompt {
    if *balls == level.target {
        let text = tr!("Type next, restart or quit:", "Введите «следующий», «заново» или «выход»:");
        return Prompt { text, example: tr!("next", "следующий") };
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
    let solutions = if *balls == level.start { from_start } else { &solve(level, balls) };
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
    let width = 2 * level.field[0].len() + 4;
    say!("\n{:width$}{}", tr!("Now", "Сейчас"), tr!("Target", "Цель"));
    let now = draw(&level.field, balls);
    let target = draw(&level.field, &level.target);
    for y in 0..now.len() {
        say!("{:width$}{}", spaced(&now[y]), spaced(&target[y]));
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
    let from_start = solve(level, &level.start);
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
        if game.balls == level.target {
            say!("You win!", "Вы выиграли!");
            if level.number.is_none() || level.number == Some(LAST_LEVEL) {
                return None;
            }
        }
    }
}

fn print_solutions(level: &Level) {
    let solutions = solve(level, &level.start).unwrap_or_else(|why| fail(why));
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
    say!();
    for row in draw(&level.field, &level.target) {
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
        "Slide all the balls up (U), down (D), left (L) or right (R),\n\
         until they lie as in the target.",
        "Катите все шары вверх (U), вниз (D), влево (L) или вправо (R),\n\
         пока они не встанут так, как на рисунке «Цель»."
    );
    say_commands();
    while let Some(number) = play(&level) {
        level = built_in(number);
    }
}

const LAST_LEVEL: usize = LEVELS.len();

/// The start and the target, from the easiest level to the hardest. `--create` made them.
const LEVELS: &[&str] = &[
    // Level 1, par 1
    "+++++++   +++++++
     ++.G.G+   ++GG..+
     ++R+R.+   ++R+R.+
     +++...+   +++...+
     +.....+   +.....+
     +++++++   +++++++",
    // Level 2, par 2
    "++++++   ++++++
     +...R+   +....+
     +..+.+   +..+R+
     +..+G+   +..+G+
     +.R..+   +...R+
     +G.G++   +.GG++
     ++++++   ++++++",
    // Level 3, par 2
    "+++++++++   +++++++++
     +..G....+   +G...R..+
     +.......+   +R......+
     +.R...+.+   +.....+.+
     ++..+..R+   ++..+...+
     +..G....+   +G......+
     +++++++++   +++++++++",
    // Level 4, par 3
    "++++++   ++++++
     +.+..+   +.+G.+
     ++++G+   ++++R+
     +.GR.+   +GR..+
     +X.+R+   +X.+.+
     ++++++   ++++++",
    // Level 5, par 3
    "++++++++++   ++++++++++
     +.G......+   +G.RG..R.+
     +....R.R.+   +G.......+
     +.....+..+   +.....+..+
     +G....+..+   +.....+..+
     +.+....G.+   +.+......+
     ++++++++++   ++++++++++",
    // Level 6, par 4
    "++++++   ++++++
     +R.G++   +.RR++
     +.R+.+   +.G+R+
     ++.+R+   ++G+.+
     +.GR.+   +..R.+
     ++++++   ++++++",
    // Level 7, par 4
    "++++++   ++++++
     +R.GX+   +GXXG+
     +.+XG+   +R+..+
     ++.+++   ++.+++
     +.R+++   +.R+++
     ++++++   ++++++",
    // Level 8, par 5
    "++++++   ++++++
     +....+   +.R.G+
     +....+   +...R+
     ++...+   ++...+
     +.G+.+   +..+.+
     +...++   +..G++
     ++RG.+   ++...+
     +..+.+   +G.+.+
     +G+.R+   +.+..+
     ++++++   ++++++",
    // Level 9, par 6
    "++++++++   ++++++++
     +G+..R.+   +.+....+
     +.....G+   +......+
     +......+   +......+
     +..++..+   +.G++..+
     +.G.G.R+   +.GGGRR+
     ++++++++   ++++++++",
    // Level 10, par 7
    "++++++++++   ++++++++++
     +.G.R..+.+   +..RGRR+.+
     +....R...+   +......RG+
     ++......R+   ++.......+
     +R..G+X..+   +...X+...+
     ++++++++++   ++++++++++",
    // Level 11, par 8
    "++++++++++   ++++++++++
     +..XRXR..+   +GRGXR...+
     +...+....+   +...+R...+
     +..R.G..++   +X......++
     +.G+.....+   +..+.....+
     ++++++++++   ++++++++++",
    // Level 12, par 9
    "++++++++++   ++++++++++
     +.+.X+.+.+   +.+..+.+.+
     +....+...+   +....+R..+
     +G..RG.+++   +.....G+++
     +...G.+R.+   +X.GG.+.R+
     ++++++++++   ++++++++++",
    // Level 13, par 10
    "+++++++   +++++++
     +R.G.R+   +R.R..+
     +.+...+   +R+G..+
     +R..+.+   +XG.+.+
     +X+G.R+   +.+.R.+
     +++++++   +++++++",
    // Level 14, par 11
    "+++++++++   +++++++++
     +..+....+   +R.+G...+
     +..+....+   +R.+G...+
     +.R...G++   +......++
     +...G.+.+   +.....+G+
     +R....+.+   +.....+R+
     +.......+   +.......+
     +...R..G+   +.......+
     +++++++++   +++++++++",
    // Level 15, par 12
    "++++++++   ++++++++
     +.+..G.+   +.+....+
     +.....R+   +....R.+
     ++G..+G+   ++...+.+
     +...R+.+   +....+G+
     +......+   +....RG+
     ++..G..+   ++...GG+
     ++++++++   ++++++++",
];

#[cfg(test)]
#[path = "../../tests/unit/mestor.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
Mestor. A move slides every ball (R, G, B, X) the same way until a wall (+) or
another ball stops it. Bring all of them onto the target layout, in par (the
fewest moves) if you can. You cannot lose, but a position may become hopeless;
hint will say so.

To draw a level, use + . R G B X: first the field, then an empty line, then the
target. The field may be up to 20x20, with up to 40 balls.

Example move: D (or down), or several at once: DLU
Commands: help, hint, undo, restart, next, previous, quit

Flags:
  --level N         a built-in level, 1-15 (default 1)
  --board FILE      a file with a level of your own
  --solve           print every shortest solution (a million positions at most)
  --create          print a new random level, in the form that --board reads
  --par N           the moves in its shortest solution, 1-20 (default 6)",
    ru: "\
Местор. За один ход все шары (R, G, B, X) катятся в одну сторону, пока не
упрутся в стену (+) или в другой шар. Расставьте их так, как на рисунке «Цель»,
и постарайтесь уложиться в норму — наименьшее число ходов. Проиграть нельзя, но
можно зайти в тупик: об этом скажет подсказка.

Свой уровень рисуйте знаками + . R G B X: сначала поле, а под ним, через пустую
строку, цель. Поле может быть размером до 20x20, шаров — не больше 40.

Пример хода: D (или «вниз»). Можно несколько ходов сразу: DLU
Команды: помощь, подсказка, назад, заново, следующий, предыдущий, выход

Флаги:
  --level N         номер готового уровня, 1-15 (по умолчанию 1)
  --board ФАЙЛ      файл с вашим уровнем
  --solve           найти все кратчайшие решения (перебор до миллиона позиций)
  --create          придумать новый уровень и напечатать его для --board
  --par N           норма ходов для нового уровня, 1-20 (по умолчанию 6)",
};
