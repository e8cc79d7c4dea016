//! `labyrinth`, and exercise 9.1.11/1. Any shortest path will do, drawn in any sign.

use super::judge::{Judge, Round, Style, Work};
use super::puzzle;
use crate::reading::grids::{self, Grid};
use crate::verdict::Checked;
use std::collections::{HashSet, VecDeque};

/// Each has one floor cell that is walled in, at the start of its last row but one. How the
/// program draws that cell shows its sign for the floor.
const MAZES: [&str; 8] = [
    "#######/#S...E#/#######/#.#####/#######",
    "#######/#S....#/#.....#/#....E#/#######/#.#####/#######",
    "#######/#E....#/#.....#/#....S#/#######/#.#####/#######",
    "########/#...S..#/#.####.#/#.####.#/#....E.#/########/#.######/########",
    "########/#..S...#/#.####.#/#.####.#/#.E....#/########/#.######/########",
    "#######/#.....#/#S###.#/#.#.#E#/#.....#/#######/#.#####/#######",
    "###########/#.....#...#/#.###.#.#.#/#.#E#...#.#/#.#.#####.#/#.#.....#S#/\
     #.#####.#.#/#.........#/###########/#.#########/###########",
    "#########/#.......#/#..#.#..#/#.S#...E#/#..#.#..#/#.......#/#########/#.#######/#########",
];
const WITHOUT_PATH: [&str; 2] = ["#######/#S.#.E#/#######", "######/#S.#.#/#.#.E#/######"];

struct Maze {
    cells: Vec<char>,
    width: usize,
}

impl Maze {
    fn new(rows: &str) -> Maze {
        Maze { cells: rows.replace('/', "").chars().collect(), width: rows.find('/').unwrap() }
    }

    /// The fewest steps from S to E over the floor that is open.
    fn distance(&self, is_open: impl Fn(usize) -> bool) -> Option<usize> {
        let start = self.cells.iter().position(|&cell| cell == 'S').unwrap();
        let mut seen = HashSet::from([start]);
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((at, steps)) = queue.pop_front() {
            for next in [at - 1, at + 1, at - self.width, at + self.width] {
                if self.cells[next] == 'E' {
                    return Some(steps + 1);
                } else if self.cells[next] == '.' && is_open(next) && seen.insert(next) {
                    queue.push_back((next, steps + 1));
                }
            }
        }
        None
    }

    /// The last picture of it. Its border is all of one sign.
    fn drawn(&self, text: &str) -> Option<Grid> {
        let mut pictures = grids::find(text, self.width, self.cells.len() / self.width);
        pictures.retain(|picture| picture[..self.width].iter().all(|&sign| sign == picture[0]));
        pictures.pop()
    }
}

fn pose<'a>(judge: &'a Judge, rows: &str) -> Checked<Round<'a>> {
    puzzle::pose(judge, &rows.split('/').chain([""]).map(String::from).collect::<Vec<_>>())
}

/// Gives the signs that the path is drawn with.
fn check_path(round: &Round, maze: &Maze) -> Checked<HashSet<char>> {
    let steps = maze.distance(|_| true).unwrap();
    let Some(picture) = maze.drawn(&round.reply) else {
        return Err(round.wrong(tr!(
            "There is a path of {steps} steps, and the maze must be printed with it.",
            "Путь есть (шагов: {steps}), и лабиринт нужно напечатать вместе с ним."
        )));
    };
    let (wall, floor) = (picture[0], picture[picture.len() - 2 * maze.width + 1]);
    let is_marked = |at: usize| maze.cells[at] == '.' && picture[at] != floor;
    let marked: Vec<usize> = (0..picture.len()).filter(|&at| is_marked(at)).collect();
    let signs: HashSet<char> = marked.iter().map(|&at| picture[at]).collect();
    let breaks_wall = (0..picture.len()).any(|at| maze.cells[at] == '#' && picture[at] != wall);
    let why = if breaks_wall {
        tr!("The path goes through a wall.", "Путь проходит сквозь стену.")
    } else if maze.distance(is_marked).is_none() {
        tr!(
            "The marked cells must lead from S to E by steps left, right, up and down.",
            "Отмеченные клетки должны вести от S к E шагами влево, вправо, вверх и вниз."
        )
    } else if marked.len() >= steps && signs.len() > 1 {
        return Err(round.unread(tr!(
            "More than the path is marked. Is a shortest path shown? It has {steps} steps.",
            "Отмечен не только путь. Показан ли кратчайший? Шагов в нём: {steps}."
        )));
    } else if marked.len() >= steps {
        let (shortest, shown) = (steps - 1, marked.len());
        tr!(
            "The path must be a shortest one. Cells between S and E: {shortest} would do, and \
             {shown} are marked.",
            "Путь должен быть кратчайшим. Клеток между S и E достаточно {shortest}, а отмечено \
             {shown}."
        )
    } else {
        round.judge.follow();
        return Ok(signs);
    };
    Err(round.wrong(why))
}

/// Whether the reply has this many more of the path's signs than a message would.
fn draws_path(round: &Round, rows: &str, signs: &HashSet<char>) -> bool {
    let walls = rows.split('/').next().unwrap().len();
    let is_row = |line: &&str| {
        grids::row(line, walls).is_some_and(|row| row.iter().any(|sign| !signs.contains(sign)))
    };
    round.reply.lines().filter(is_row).any(|line| line.contains(|sign| signs.contains(&sign)))
}

/// Gives the path's signs, and the words for a maze with no path.
fn check(judge: &Judge) -> Checked<(HashSet<char>, Vec<String>)> {
    let mut signs = HashSet::new();
    for rows in MAZES {
        let mut round = pose(judge, rows)?;
        signs.extend(check_path(&round, &Maze::new(rows))?);
        round.tells_nothing();
    }
    let mut words = Vec::new();
    for rows in WITHOUT_PATH {
        let mut round = pose(judge, rows)?;
        if draws_path(&round, rows, &signs) {
            return Err(round.wrong(tr!(
                "No path leads from S to E, but one is drawn.",
                "От S до E дойти нельзя, а путь нарисован."
            )));
        }
        puzzle::has_no_solution(&mut round);
        words = judge.telling(&round.reply);
    }
    Ok((signs, words))
}

pub fn game(work: &Work) -> Checked {
    work.judge(&Style::PLAIN, |judge| check(judge).map(drop))
}

/// 9.1.11/1.
pub fn checked_maze(work: &Work) -> Checked {
    let ragged = || tr!("its rows differ in length", "строки в нём разной длины");
    let open = || tr!("its border is not all wall", "он не окружён стеной");
    let letters = || tr!("it needs exactly one S and one E", "нужны ровно одна S и одна E");
    let faulty = [
        ("######/#S..E#/#######/######", ragged()),
        ("######/#S..E#/#####/######", ragged()),
        ("###.##/#S..E#/######", open()),
        ("######/#S..E#/###.##", open()),
        ("######/.S..E#/######", open()),
        ("######/#S..E./######", open()),
        ("######/#S...E/######", open()),
        ("######/#S.SE#/######", letters()),
        ("######/#S.EE#/######", letters()),
        ("######/#...E#/######", letters()),
        ("######/#S...#/######", letters()),
    ];
    work.judge(&Style::PLAIN, |judge| {
        let (signs, no_path) = check(judge)?;
        for (rows, why) in &faulty {
            let round = pose(judge, rows)?;
            let has_message = judge.telling(&round.reply).iter().any(|clause| {
                !no_path.contains(clause)
                    && clause.chars().filter(|c| c.is_alphabetic()).count() > 2
            });
            if !has_message || draws_path(&round, rows, &signs) {
                return Err(round.wrong(tr!(
                    "This maze must get a message of its own, and no search: {why}.",
                    "Для такого лабиринта нужно отдельное сообщение, а искать путь не надо: \
                     {why}."
                )));
            }
        }
        Ok(())
    })
}
