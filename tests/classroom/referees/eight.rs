//! `8`, and the exercises of 9.2.14. Any shortest solution will do.

use super::judge::{Judge, Round, Style, Work};
use super::puzzle;
use crate::reading::grids;
use crate::verdict::Checked;
use regex_lite::Regex;
use std::sync::LazyLock;

const GOAL: &str = "123456780";
/// Each puzzle, and the moves of its shortest solution. The second and third have only one such
/// solution each, and between them move the gap from every cell in every direction.
const PUZZLES: [(&str, usize); 5] =
    [("123406758", 2), ("123768540", 8), ("167425083", 22), ("123456708", 1), ("647850321", 31)];
const UNSOLVABLE: [&str; 2] = ["123456870", "213456780"];
/// On one line, in three rows, or as one word.
const STYLES: [Style; 3] = [Style::joined(" "), Style::joined("\n"), Style::joined("")];

struct Shown {
    tiles: String,
    is_square: bool,
    /// The first of its lines, and the one after its last.
    lines: (usize, usize),
}

fn is_position(tiles: &str) -> bool {
    tiles.len() == 9 && GOAL.chars().all(|tile| tiles.contains(tile))
}

/// The digits of a line, each with its column. A sign such as `_` stands for the gap.
fn tiles_of(line: &str) -> Vec<(usize, char)> {
    let signs = line.chars().enumerate();
    signs
        .filter_map(|(at, c)| {
            c.is_ascii_digit().then_some((at, c)).or("_.*xX·□#⬜".contains(c).then_some((at, '0')))
        })
        .collect()
}

/// Three lines as a square. A blank gap is in the column where its row has no tile.
fn square(rows: &[&str]) -> Option<String> {
    let rows: Vec<Vec<(usize, char)>> = rows.iter().map(|row| tiles_of(row)).collect();
    let full = rows.iter().rfind(|row| row.len() == 3)?;
    let mut tiles = String::new();
    for row in &rows {
        let at_column = |(column, _): &(usize, char)| {
            row.iter().find(|(at, _)| at == column).map_or('0', |(_, tile)| *tile)
        };
        match row.len() {
            3 => tiles.extend(row.iter().map(|(_, tile)| tile)),
            2 => tiles.extend(full.iter().map(at_column)),
            _ => return None,
        }
    }
    is_position(&tiles).then_some(tiles)
}

fn positions(text: &str) -> Vec<Shown> {
    static HEADING: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^\D*\d+(?:[:)]|\. )").unwrap());
    let is_ruler = |line: &str| line.contains(['-', '─', '=', '═']) && tiles_of(line).is_empty();
    let lines: Vec<(usize, &str)> =
        text.lines().enumerate().filter(|(_, line)| !is_ruler(line)).collect();
    let mut shown = Vec::new();
    let mut at = 0;
    while at < lines.len() {
        let (number, line) = lines[at];
        let on_line: String =
            tiles_of(&HEADING.replace(line, "")).iter().map(|(_, tile)| tile).collect();
        let rows = lines.get(at..at + 3).unwrap_or_default();
        if is_position(&on_line) {
            shown.push(Shown { tiles: on_line, is_square: false, lines: (number, number + 1) });
        } else if let Some(tiles) = square(&rows.iter().map(|(_, row)| *row).collect::<Vec<_>>()) {
            shown.push(Shown { tiles, is_square: true, lines: (number, rows[2].0 + 1) });
            at += 2;
        }
        at += 1;
    }
    shown
}

fn is_one_move(from: &str, to: &str) -> bool {
    let (a, b) = (from.find('0').unwrap(), to.find('0').unwrap());
    let mut moved: Vec<char> = from.chars().collect();
    moved.swap(a, b);
    (a % 3).abs_diff(b % 3) + (a / 3).abs_diff(b / 3) == 1 && String::from_iter(moved) == to
}

fn pose<'a>(judge: &'a Judge, tiles: &str) -> Checked<Round<'a>> {
    let rows: Vec<String> =
        [0, 3, 6].iter().map(|&at| common::spaced(tiles[at..at + 3].chars())).collect();
    let typed =
        if judge.style.joint.is_empty() { tiles.into() } else { rows.join(judge.style.joint) };
    puzzle::pose(judge, &typed.lines().map(String::from).collect::<Vec<_>>())
}

fn check_solution(round: &Round, start: &str, fewest: usize) -> Checked {
    let mut path = vec![start.to_string()];
    path.extend(positions(&round.reply).into_iter().map(|shown| shown.tiles));
    path.dedup();
    if path.len() > 1 {
        round.judge.follow();
    }
    let draw = |tiles: &str| grids::draw(tiles.chars(), 3);
    if path.len() == 1 {
        return Err(round.wrong(tr!(
            "This puzzle is solved in {fewest} moves, and each position on the way must be \
             printed.",
            "Эта головоломка решается (ходов: {fewest}), и нужно напечатать каждую позицию \
             решения."
        )));
    } else if let Some(pair) = path.windows(2).find(|pair| !is_one_move(&pair[0], &pair[1])) {
        let (from, to) = (draw(&pair[0]), draw(&pair[1]));
        return Err(round.wrong(tr!(
            "From the start on, each position must come of sliding one tile into the gap. No such \
             move leads from\n{from}\nto\n{to}",
            "Начиная с исходной, каждая позиция получается сдвигом одной фишки на пустое место. \
             Нет такого хода из\n{from}\nв\n{to}"
        )));
    } else if path[path.len() - 1] != GOAL || path.len() - 1 != fewest {
        let moves = path.len() - 1;
        return Err(round.wrong(tr!(
            "The solution must reach {GOAL} in the fewest moves, {fewest}. Moves shown: {moves}.",
            "Решение должно приводить к {GOAL} за наименьшее число ходов — {fewest}. Показано \
             ходов: {moves}."
        )));
    }
    Ok(())
}

fn check(judge: &Judge) -> Checked {
    for (tiles, fewest) in PUZZLES {
        let mut round = pose(judge, tiles)?;
        check_solution(&round, tiles, fewest)?;
        round.tells_nothing();
    }
    for tiles in UNSOLVABLE {
        let mut round = pose(judge, tiles)?;
        if positions(&round.reply).iter().any(|shown| shown.tiles != tiles && shown.tiles != GOAL) {
            return Err(round.wrong(tr!(
                "This puzzle has no solution, but one is printed.",
                "У этой головоломки нет решения, а оно напечатано."
            )));
        }
        puzzle::has_no_solution(&mut round);
    }
    Ok(())
}

pub fn game(work: &Work) -> Checked {
    work.judge(&STYLES, check)
}

/// 9.2.14/1.
pub fn squares(work: &Work) -> Checked {
    work.judge(&STYLES, |judge| {
        check(judge)?;
        let round = pose(judge, PUZZLES[0].0)?;
        let shown = positions(&round.reply);
        if shown.iter().all(|one| one.is_square)
            && shown.windows(2).all(|two| two[0].lines.1 < two[1].lines.0)
        {
            return Ok(());
        }
        Err(round.wrong(tr!(
            "Each position must be three rows of three, with an empty line or a heading between \
             two.",
            "Каждая позиция — три строки по три фишки, а между позициями — пустая строка или \
             заголовок."
        )))
    })
}

#[test]
fn the_puzzles_take_the_moves_that_they_are_said_to() {
    let mut distances = std::collections::HashMap::from([(GOAL.to_string(), 0)]);
    let mut queue = std::collections::VecDeque::from([GOAL.to_string()]);
    while let Some(tiles) = queue.pop_front() {
        for other in 0..9 {
            let mut moved = tiles.clone().into_bytes();
            moved.swap(tiles.find('0').unwrap(), other);
            let moved = String::from_utf8(moved).unwrap();
            if !distances.contains_key(&moved) && is_one_move(&tiles, &moved) {
                distances.insert(moved.clone(), distances[&tiles] + 1);
                queue.push_back(moved);
            }
        }
    }
    assert_eq!(PUZZLES.map(|(tiles, _)| (tiles, distances[tiles])), PUZZLES);
    assert!(UNSOLVABLE.iter().all(|tiles| !distances.contains_key(*tiles)));
}
