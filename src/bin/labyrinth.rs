//! Labyrinth: the shortest way from S to E through a drawn maze.
//!
//! The book: section 9.1, page 248, listings 9.1 (C++) and 9.2 (Python).
//! The idea: breadth-first search. A queue hands out the cells in order of distance, so the first
//! way to reach a cell is a shortest one.

use common::{Drawing, Help, Line, at_terminal, explain, fail_at, puzzle_lines, quote};
use common::{explaining, read_drawing, say, start, tr, warn};
use std::collections::VecDeque;

/// A coordinate may be -1, so it is an `i32`. An index may not, so indexing takes `as usize`.
#[derive(Clone, Copy, PartialEq)]
struct Pos {
    x: i32,
    y: i32,
}

/// `maze[y][x]` is the character drawn in row `y` and column `x`.
type Maze = Vec<Vec<char>>;
/// `prev[y][x]` is the cell from which the search came to this one, or `NOWHERE`.
type Prev = Vec<Vec<Pos>>;

const NOWHERE: Pos = Pos { x: -1, y: -1 };
const DIRECTIONS: [Pos; 4] = [
    Pos { x: -1, y: 0 }, // left
    Pos { x: 1, y: 0 },  // right
    Pos { x: 0, y: -1 }, // up
    Pos { x: 0, y: 1 },  // down
];

fn input_maze() -> Maze {
    say!(
        "Enter a maze: # wall, . floor, S start, E end. Finish with an empty line.",
        "Введите лабиринт (# стена, . проход, S старт, E финиш), а затем пустую строку."
    );
    // Read up to an empty line. Unlike the book, we stop if the drawing is not a maze.
    let drawing = read_checked_drawing();
    // A Rust string cannot be indexed, so each line becomes a list of characters.
    let mut maze = Vec::new();
    for line in drawing.text.lines() {
        let row = Vec::from_iter(line.to_ascii_uppercase().chars());
        maze.push(row);
    }
    mark_margins(&mut maze);
    maze
}

fn find_char(maze: &Maze, letter: char) -> Pos {
    for y in 0..maze.len() {
        for x in 0..maze[y].len() {
            if maze[y][x] == letter {
                return Pos { x: x as i32, y: y as i32 };
            }
        }
    }
    NOWHERE
}

fn find_path(maze: &Maze) -> Prev {
    // No cell has been reached yet.
    let mut prev = Vec::new();
    for y in 0..maze.len() {
        prev.push(vec![NOWHERE; maze[y].len()]);
    }
    // The start is the only cell that points to itself.
    let start = find_char(maze, 'S');
    prev[start.y as usize][start.x as usize] = start;
    let mut queue = VecDeque::new();
    queue.push_back(start);

    // Take the cell that has waited longest, until the queue is empty.
    while let Some(current) = queue.pop_front() {
        for step in DIRECTIONS {
            let next = Pos { x: current.x + step.x, y: current.y + step.y };
            // The book needs a wall all round the maze; we just stay inside the drawing.
            if !is_inside(maze, next) {
                continue;
            }
            // A new cell that is not a wall remembers where we came from, and joins the queue.
            let x = next.x as usize;
            let y = next.y as usize;
            if prev[y][x] == NOWHERE && maze[y][x] != '#' {
                prev[y][x] = current;
                queue.push_back(next);
            }
        }
    }
    prev
}

fn output_path(maze: &mut Maze, prev: &Prev) {
    let mut cell = find_char(maze, 'E');
    if cell == NOWHERE || prev[cell.y as usize][cell.x as usize] == NOWHERE {
        say!("There is no path from S to E.", "От S до E дойти нельзя.");
        return;
    }
    // Walk back from the end to the start, leaving stars. We also count the steps.
    let mut steps = 0;
    while prev[cell.y as usize][cell.x as usize] != cell {
        cell = prev[cell.y as usize][cell.x as usize];
        maze[cell.y as usize][cell.x as usize] = '*';
        steps += 1;
    }
    // The last star has covered the start.
    maze[cell.y as usize][cell.x as usize] = 'S';
    for y in 0..maze.len() {
        say!("{}", row_text(&maze[y]));
    }
    say!("Steps on the shortest path: {steps}", "Длина кратчайшего пути: {steps}");
}

fn main() {
    start(HELP);
    let mut maze = input_maze();
    let prev = find_path(&maze);
    explain_search(&maze, &prev);
    output_path(&mut maze, &prev);
    check_rest_of_file();
}

// Not in the book.

/// Stands in the maze for a space that lies round the drawing, and so is not floor.
const MARGIN: char = '~';
const SIGNS: [char; 8] = ['#', '.', ' ', '*', 'S', 's', 'E', 'e'];
/// How our own messages begin. They may be pasted back along with a maze.
const MESSAGES: [&str; 4] =
    ["Enter a maze", "Введите лабиринт", "Steps on the", "Длина кратчайшего"];

/// The rows may differ in length.
fn is_inside(maze: &Maze, cell: Pos) -> bool {
    if cell.x < 0 || cell.y < 0 {
        return false;
    }
    let x = cell.x as usize;
    let y = cell.y as usize;
    y < maze.len() && x < maze[y].len() && maze[y][x] != MARGIN
}

fn row_text(row: &[char]) -> String {
    // `from_iter` joins the characters into a string.
    String::from_iter(row).replace(MARGIN, " ")
}

/// `--explain` draws a maze only up to this size, and only this many steps of its wave.
const MAX_DRAWN_ROWS: usize = 15;
const MAX_DRAWN_COLUMNS: usize = 19;
const MAX_DRAWN_STEPS: usize = 12;
/// What is left of 80 columns after the `| ` of an explanation.
const LINE_WIDTH: usize = 78;

/// `distances[y][x]` is the number of steps from the start, or `None` for a cell not reached.
type Distances = Vec<Vec<Option<usize>>>;

fn explain_search(maze: &Maze, prev: &Prev) {
    if !explaining() {
        return;
    }
    let mut reached = 0;
    let mut columns = 0;
    for y in 0..prev.len() {
        columns = columns.max(prev[y].len());
        for x in 0..prev[y].len() {
            if prev[y][x] != NOWHERE {
                reached += 1;
            }
        }
    }
    explain!("cells reached from S: {reached}", "клеток, до которых можно дойти от S: {reached}");
    if maze.len() > MAX_DRAWN_ROWS || columns > MAX_DRAWN_COLUMNS {
        explain!(
            "to see the wave, give a maze of up to {MAX_DRAWN_ROWS} rows \
             and {MAX_DRAWN_COLUMNS} columns",
            "чтобы увидеть волну, введите лабиринт до {MAX_DRAWN_ROWS} строк \
             и {MAX_DRAWN_COLUMNS} столбцов"
        );
        return;
    }
    let distances = find_distances(prev);
    explain_wave(maze, &distances, columns);
    explain_distances(maze, &distances);
}

/// Counts the steps back to the start along `prev`, so the pictures show what the search did.
fn find_distances(prev: &Prev) -> Distances {
    let mut distances = Vec::new();
    for y in 0..prev.len() {
        distances.push(vec![None; prev[y].len()]);
        for x in 0..prev[y].len() {
            if prev[y][x] == NOWHERE {
                continue;
            }
            let mut cell = Pos { x: x as i32, y: y as i32 };
            let mut steps = 0;
            while prev[cell.y as usize][cell.x as usize] != cell {
                cell = prev[cell.y as usize][cell.x as usize];
                steps += 1;
            }
            distances[y][x] = Some(steps);
        }
    }
    distances
}

fn greatest_distance(distances: &Distances) -> usize {
    let mut greatest = 0;
    for row in distances {
        for distance in row {
            greatest = greatest.max(distance.unwrap_or(0));
        }
    }
    greatest
}

/// Draws the maze after each step of the wave, as many side by side as a line will hold.
fn explain_wave(maze: &Maze, distances: &Distances, columns: usize) {
    let last_step = greatest_distance(distances).min(MAX_DRAWN_STEPS);
    if last_step == 0 {
        return;
    }
    explain!(
        "the wave's first steps: o waits in the queue, - has left it",
        "первые шаги волны: o — клетка стоит в очереди, минус — уже вышла из неё"
    );
    let width = columns.max("step 12".len()) + 3;
    let steps = Vec::from_iter(1..=last_step);
    for side_by_side in steps.chunks(LINE_WIDTH / width) {
        let mut titles = String::new();
        for step in side_by_side {
            titles += &format!("{:width$}", tr!("step {step}", "шаг {step}"));
        }
        explain!("{}", titles.trim_end());
        for y in 0..maze.len() {
            let mut line = String::new();
            for &step in side_by_side {
                line += &format!("{:width$}", wave_row(maze, distances, y, step));
            }
            explain!("{}", line.trim_end());
        }
    }
}

/// When the last of the nearer cells has had its turn, the queue holds just those `step` away.
fn wave_row(maze: &Maze, distances: &Distances, y: usize, step: usize) -> String {
    let mut row = maze[y].clone();
    for x in 0..row.len() {
        if let Some(distance) = distances[y][x] {
            if distance == step {
                row[x] = 'o';
            } else if distance < step && row[x] != 'S' && row[x] != 'E' {
                row[x] = '-';
            }
        }
    }
    row_text(&row)
}

fn explain_distances(maze: &Maze, distances: &Distances) {
    explain!("steps from S to each cell:", "число шагов от S до каждой клетки:");
    let width = greatest_distance(distances).to_string().len() + 1;
    for y in 0..maze.len() {
        let mut line = String::new();
        for x in 0..maze[y].len() {
            let text = match distances[y][x] {
                Some(distance) => distance.to_string(),
                None => row_text(&[maze[y][x]]),
            };
            line += &format!("{text:>width$}");
        }
        explain!("{}", line.trim_end());
    }
}

fn read_checked_drawing() -> Drawing {
    let lines = puzzle_lines().filter(is_not_our_message);
    let mut drawing = read_drawing(lines.skip_while(is_above_maze));
    // Stars are an earlier path, and a web page gives no-break spaces for plain ones.
    drawing.text = drawing.text.replace('*', ".").replace('\u{a0}', " ");
    check_signs(&drawing);
    check_just_one(&drawing, 'S');
    check_just_one(&drawing, 'E');
    check_spacing(&drawing);
    check_first_indent(&drawing);
    drawing
}

fn is_not_our_message(line: &Line) -> bool {
    if let (_, Ok(text)) = line {
        for message in MESSAGES {
            if text.trim_start().starts_with(message) {
                return false;
            }
        }
    }
    true
}

/// The lines of `--explain` stand above the maze. Inside one, `|` is a mistake to be named.
fn is_above_maze(line: &Line) -> bool {
    match line {
        (_, Ok(text)) => text.is_empty() || text.trim_start().starts_with("| "),
        (_, Err(_)) => false,
    }
}

/// The white space with which every row begins.
fn common_margin(drawing: &Drawing) -> &str {
    let mut margin: Option<&str> = None;
    for row in drawing.text.lines() {
        let indent = &row[..row.len() - row.trim_start().len()];
        if indent != row && (margin.is_none() || indent.len() < margin.unwrap().len()) {
            margin = Some(indent);
        }
    }
    margin.unwrap_or("")
}

fn check_signs(drawing: &Drawing) {
    let margin = common_margin(drawing);
    let mut line = drawing.first_line;
    for row in drawing.text.lines() {
        // A tab has no one width, so it may stand only before or after the cells.
        let cells = row.strip_prefix(margin).unwrap_or(row).trim_end();
        for sign in cells.chars() {
            if !SIGNS.contains(&sign) {
                let sign = quote(&sign.to_string());
                let why = tr!(
                    "{sign} is not #, a dot, a space, or Latin S or E.",
                    "Знак {sign} не подходит: нужны #, точки, пробелы и латинские S и E."
                );
                fail_at(line, why);
            }
        }
        line += 1;
    }
}

/// A space is floor, so spaces that only set the cells apart would open every wall.
fn check_spacing(drawing: &Drawing) {
    let margin = common_margin(drawing).chars().count();
    let has_dots = drawing.text.contains('.');
    let mut has_gaps = false;
    for row in drawing.text.lines() {
        let mut signs = 0;
        for word in row.split_whitespace() {
            if word.len() > 1 {
                return;
            }
            signs += 1;
        }
        has_gaps = has_gaps || signs > 1;
        // Where the floor is all spaces, only a space in every other column is suspect.
        for (x, sign) in row.chars().enumerate() {
            if !has_dots && !sign.is_whitespace() && (x + margin) % 2 == 1 {
                return;
            }
        }
    }
    if has_gaps && drawing.text.contains(['#', '.']) {
        let why = tr!(
            "Remove the spaces between the cells: a space is floor.",
            "Уберите пробелы между клетками: пробел считается проходом."
        );
        fail_at(drawing.first_line, why);
    }
}

/// Copying from the first sign of an indented maze loses the indent of that row alone.
fn check_first_indent(drawing: &Drawing) {
    let rows = Vec::from_iter(drawing.text.trim_end().lines());
    if rows.len() < 2 || !drawing.text.contains('.') {
        return;
    }
    for y in 1..rows.len() {
        let row = rows[y].trim_end();
        let is_shifted =
            row.len() > rows[0].trim_end().len() && row.len() == rows[1].trim_end().len();
        if !is_shifted || row.trim_start().len() != rows[0].trim().len() {
            return;
        }
    }
    let why = tr!(
        "This row has fewer spaces before it than the others.",
        "Перед этой строкой меньше пробелов, чем перед остальными."
    );
    fail_at(drawing.first_line, why);
}

/// Spaces to the left of a maze and below it are never floor. Those above it and to its right
/// are floor only if no dot is drawn, for then there is no other way to draw an open side.
fn mark_margins(maze: &mut Maze) {
    let mut first = Pos { x: i32::MAX, y: i32::MAX };
    let mut last = NOWHERE;
    for y in 0..maze.len() {
        for x in 0..maze[y].len() {
            if !maze[y][x].is_whitespace() {
                first = Pos { x: first.x.min(x as i32), y: first.y.min(y as i32) };
                last = Pos { x: last.x.max(x as i32), y: y as i32 };
            }
        }
    }
    if find_char(maze, '.') == NOWHERE {
        first.y = 0;
        last.x = i32::MAX;
    }
    for y in 0..maze.len() {
        for x in 0..maze[y].len() {
            let in_columns = first.x <= x as i32 && x as i32 <= last.x;
            let in_rows = first.y <= y as i32 && y as i32 <= last.y;
            if !in_columns || !in_rows || maze[y][x] == '\t' {
                maze[y][x] = MARGIN;
            }
        }
    }
}

/// An empty line ends the maze, so whatever follows it in a file has not been searched.
fn check_rest_of_file() {
    if at_terminal() {
        return;
    }
    for (line, text) in puzzle_lines().filter(is_not_our_message) {
        let text = text.unwrap_or_else(|why| fail_at(line, why));
        let text = text.trim();
        if text.is_empty() {
            continue;
        }
        if text.replace(SIGNS, "").is_empty() {
            let why = tr!(
                "An empty line has ended the maze, but more rows follow.",
                "Пустая строка закончила лабиринт, но рисунок продолжается."
            );
            fail_at(line, why);
        }
        warn(tr!(
            "Line {line}: The text after the empty line is not read.",
            "Строка {line}: Текст после пустой строки не учитывается."
        ));
        return;
    }
}

fn check_just_one(drawing: &Drawing, letter: char) {
    let mut count = 0;
    let mut line = drawing.first_line;
    let mut last_line = line;
    for row in drawing.text.lines() {
        count += row.to_uppercase().matches(letter).count();
        if count > 1 {
            let why = tr!("The maze has a second {letter}.", "Буква {letter} должна быть одна.");
            fail_at(line, why);
        }
        last_line = line;
        line += 1;
    }
    if count == 0 {
        check_rest_of_file();
        let why = tr!(
            "The maze ends here with no {letter}.",
            "Лабиринт закончился, а буквы {letter} в нём нет."
        );
        fail_at(last_line, why);
    }
}

#[cfg(test)]
#[path = "../../tests/unit/labyrinth.rs"]
mod tests;

const HELP: Help = Help {
    en: "\
Labyrinth. Enter a maze and end it with an empty line: # is a wall, a dot or a
space is floor, S is the start and E the end. Whatever lies outside the drawing
is wall. The program marks a shortest path with *, moving left, right, up and
down. A maze may have up to 25 million cells. It may be indented, but put no
spaces between its cells. A solved maze may be pasted back: a star is floor.

Example:
  S.#.
  #...
  E..#

Flags:
  --explain         how many cells the search reached; for a maze of up to 15
                    rows and 19 columns, also the wave and each cell's distance",
    ru: "\
Лабиринт. Введите лабиринт и закончите его пустой строкой: # — стена, точка или
пробел — проход, S — старт, E — финиш. Всё за краем рисунка считается стеной.
Ходить можно влево, вправо, вверх и вниз. Программа найдёт кратчайший путь и
отметит его звёздочками. В лабиринте может быть до 25 миллионов клеток.
Отступ слева не мешает, а пробелы между клетками ставить нельзя. Можно ввести
и уже решённый лабиринт: звёздочки считаются проходом.

Пример:
  S.#.
  #...
  E..#

Флаги:
  --explain         показать, сколько клеток обошёл поиск, а в лабиринте до 15
                    строк и 19 столбцов — ещё волну и расстояния до клеток",
};
