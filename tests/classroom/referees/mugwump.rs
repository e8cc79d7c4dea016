//! `mugwump`, and exercise 5.2.8. The referee finds the monsters from the distances, as a player
//! does.

use super::chance;
use super::judge::{Judge, Round, Style, Work, after_illegal};
use super::words::{Outcome, Topics};
use crate::driver::Deal;
use crate::reading::numbers::{self, Number};
use crate::verdict::{Checked, Mark};
use std::collections::{HashMap, HashSet};

const ENDINGS: Topics = &["monsters", "game"];
const SIZE: i64 = 10;
const MONSTERS: usize = 4;
const TURNS: usize = 10;

type Cell = (i64, i64);

fn cells() -> impl Iterator<Item = Cell> {
    (0..SIZE).flat_map(|x| (0..SIZE).map(move |y| (x, y)))
}

fn distance(a: Cell, b: Cell) -> f64 {
    ((a.0 - b.0) as f64).hypot((a.1 - b.1) as f64)
}

/// It may be rounded or cut off, and one with no decimals is exact.
fn is_shown_as(distance: f64, shown: &Number) -> bool {
    let step = 0.1_f64.powi(shown.decimals.max(1) as i32);
    (-step / 2.0 - 1e-6..step).contains(&(distance - shown.value))
}

/// What has been learned of a program's replies, over all its games.
#[derive(Default)]
struct Habits {
    /// The labels of distances. C++ prints 5.00 as 5, so a point does not always show one.
    labels: HashSet<String>,
    /// For each label, whether its number has always been that of the free monsters.
    counts_free: HashMap<String, bool>,
    /// A reply that does not have that number anywhere.
    lacks_free: Option<Mark>,
    coordinates: HashSet<i64>,
}

struct Hunt<'a> {
    round: Round<'a>,
    tried: Vec<Cell>,
    /// Every placing of the monsters that fits the replies so far.
    placings: Vec<Vec<Cell>>,
}

impl<'a> Hunt<'a> {
    fn new(round: Round<'a>) -> Hunt<'a> {
        Hunt { round, tried: Vec::new(), placings: Vec::new() }
    }

    fn free(&self, placing: &[Cell]) -> Vec<Cell> {
        placing.iter().copied().filter(|cell| !self.tried.contains(cell)).collect()
    }

    fn try_cell(&mut self, cell: Cell, habits: &mut Habits) -> Checked {
        let reply = numbers::with_decimal_points(&self.round.say_parts(&[cell.0, cell.1])?);
        self.tried.push(cell);
        let all = numbers::labelled(&reply);
        habits.labels.extend(all.iter().filter(|n| n.decimals > 0).map(|n| n.label.clone()));
        let (mut shown, others): (Vec<Number>, Vec<Number>) =
            all.into_iter().partition(|number| habits.labels.contains(&number.label));
        shown.retain(|number| number.value > 0.0);
        shown.sort_by(|a, b| a.value.total_cmp(&b.value));
        if self.tried.len() == 1 {
            if !(MONSTERS - 1..=MONSTERS).contains(&shown.len()) && !self.round.judge.has_followed()
            {
                return Err(self.round.unread(tr!(
                    "Four distances were not found in the reply. Does the game go by the rules?",
                    "В ответе не нашлось четырёх расстояний. По правилам ли идёт игра?"
                )));
            }
            self.round.judge.follow();
            self.placings = first_placings(cell, &shown);
        }
        let fits = |placing: &Vec<Cell>| {
            let mut distances: Vec<f64> =
                self.free(placing).iter().map(|&at| distance(at, cell)).collect();
            distances.sort_by(f64::total_cmp);
            distances.len() == shown.len()
                && distances.iter().zip(&shown).all(|(d, n)| is_shown_as(*d, n))
        };
        self.placings = self.placings.iter().filter(|placing| fits(placing)).cloned().collect();
        if self.placings.is_empty() {
            return Err(self.round.wrong(tr!(
                "No four different cells from 0 0 to 9 9 are at these distances. Each turn must \
                 give the straight-line distance to every free monster, and to no caught one.",
                "Нет четырёх разных клеток от 0 0 до 9 9 на таких расстояниях. Каждый ход нужно \
                 называть расстояние по прямой до всех свободных монстров, и только до них."
            )));
        }
        if !shown.is_empty() && self.tried.len() < TURNS {
            self.note_count(shown.len(), &others, habits);
        }
        Ok(())
    }

    fn note_count(&self, free: usize, others: &[Number], habits: &mut Habits) {
        for Number { label, .. } in others {
            let last = others.iter().rfind(|number| number.label == *label).unwrap();
            *habits.counts_free.entry(label.clone()).or_insert(true) &= last.value == free as f64;
        }
        if others.iter().all(|number| number.value != free as f64) {
            habits.lacks_free.get_or_insert(self.round.wrong(tr!(
                "Every turn must tell how many monsters are free. Now that is {free}.",
                "Каждый ход нужно сообщать, сколько монстров на свободе. Сейчас их {free}."
            )));
        }
    }

    /// Catches the last monster on this turn, or leaves it free if the turn is past the last.
    fn play(&mut self, last_catch: usize, habits: &mut Habits) -> Checked {
        while self.tried.len() < TURNS {
            let turn = self.tried.len() + 1;
            let free = self.placings.first().map_or(Vec::new(), |placing| self.free(placing));
            let is_empty = |cell: &Cell| {
                self.placings.iter().all(|placing| !self.free(placing).contains(cell))
            };
            let cell = match free[..] {
                _ if turn <= 3 => [(0, 0), (9, 0), (2, 9)][turn - 1],
                [_] if turn < last_catch => {
                    cells().filter(|cell| !self.tried.contains(cell)).find(is_empty).unwrap()
                }
                _ => free[0],
            };
            self.try_cell(cell, habits)?;
            if self.free(&self.placings[0]).is_empty() {
                habits.coordinates.extend(self.placings[0].iter().flat_map(|&(x, y)| [x, y]));
                let grounds = tr!(
                    "The last monster is caught on turn {turn} of {TURNS}.",
                    "Последний монстр пойман на ходу {turn} из {TURNS}."
                );
                return self.round.ends(ENDINGS, Outcome::PlayerWins, grounds);
            }
        }
        let grounds = tr!("All {TURNS} turns are used.", "Все {TURNS} ходов сделаны.");
        self.round.ends(ENDINGS, Outcome::ComputerWins, grounds)
    }
}

/// A monster without a distance has been caught on the cell tried.
fn first_placings(tried: Cell, shown: &[Number]) -> Vec<Vec<Cell>> {
    let mut placings = vec![if shown.len() < MONSTERS { vec![tried] } else { Vec::new() }];
    for number in shown.iter().take(MONSTERS) {
        let mut longer = Vec::new();
        for cell in cells().filter(|&cell| is_shown_as(distance(cell, tried), number)) {
            let with_room = placings.iter().filter(|placing| !placing.contains(&cell));
            longer.extend(with_room.map(|placing| [&placing[..], &[cell]].concat()));
        }
        placings = longer;
    }
    placings.retain(|placing| placing.len() == MONSTERS);
    placings
}

fn check(judge: &Judge) -> Checked<Habits> {
    let mut habits = Habits::default();
    let mut openings = HashSet::new();
    for (game, deal) in chance::some_deals(24).enumerate() {
        let mut hunt = Hunt::new(judge.start(deal)?);
        hunt.play([0, TURNS, TURNS + 1][game % 3], &mut habits)?;
        openings.insert(hunt.placings[0].clone());
        if game == 5 && openings.len() == 1 {
            return Err(hunt.round.wrong(tr!(
                "The monsters must be placed at random, but they sit on the same cells in every \
                 game.",
                "Монстры расставляются случайно, а здесь они в каждой партии на тех же клетках."
            )));
        }
    }
    for (x, y) in [(SIZE, 0), (0, SIZE)] {
        let mut hunt = Hunt::new(judge.start(Deal::seeded(0))?);
        hunt.round.say_parts(&[x, y])?;
        let why = tr!("the cell is outside the swamp", "такой клетки на болоте нет");
        let played = after_illegal(&format!("{x} {y}"), &why, hunt.play(TURNS, &mut habits));
        // A program that asks for each coordinate by itself may ask again for only one of them.
        if judge.style.joint != "\n" {
            played?;
        }
    }
    if let Some(edge) = [0, SIZE - 1].into_iter().find(|edge| !habits.coordinates.contains(edge)) {
        judge.doubt(Mark::question(tr!(
            "No monster ever had the coordinate {edge}. Can one?",
            "Ни у одного монстра не было координаты {edge}. Может ли она выпасть?"
        )));
    }
    chance::is_seeded(judge).map(|()| habits)
}

pub fn game(work: &Work) -> Checked {
    work.judge(&Style::PAIRS, |judge| check(judge).map(drop))
}

/// 5.2.8.
pub fn free_monsters(work: &Work) -> Checked {
    work.judge(&Style::PAIRS, |judge| {
        let habits = check(judge)?;
        habits.lacks_free.map_or(Ok(()), Err)?;
        if habits.counts_free.values().any(|&is_count| is_count) {
            return Ok(());
        }
        let mut hunt = Hunt::new(judge.start(Deal::seeded(0))?);
        hunt.play(0, &mut Habits::default())?;
        Err(hunt.round.unread(tr!(
            "Does every turn tell how many monsters are free?",
            "Сообщается ли каждый ход, сколько монстров на свободе?"
        )))
    })
}
