//! The rules of `battleship`: ships, and what shots do to them.

use std::collections::BTreeSet;

pub const SIZE: usize = 10;
pub const LENGTHS: [usize; 10] = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

/// `y * SIZE + x`, both from 0.
pub type Cell = usize;
pub type Ship = BTreeSet<Cell>;

/// The column and the row, as they are typed.
pub fn name(cell: Cell) -> [usize; 2] {
    [cell % SIZE + 1, cell / SIZE + 1]
}

pub fn ship(bow: Cell, length: usize, is_vertical: bool) -> Ship {
    (0..length).map(|index| bow + index * if is_vertical { SIZE } else { 1 }).collect()
}

fn distances(a: Cell, b: Cell) -> (usize, usize) {
    ((a % SIZE).abs_diff(b % SIZE), (a / SIZE).abs_diff(b / SIZE))
}

pub fn are_side_by_side(a: Cell, b: Cell) -> bool {
    matches!(distances(a, b), (0, 1) | (1, 0))
}

/// The ship's cells, and those round it.
pub fn with_margin(ship: &Ship) -> BTreeSet<Cell> {
    let touches =
        |cell: &Cell| ship.iter().any(|&own| matches!(distances(own, *cell), (0..=1, 0..=1)));
    (0..SIZE * SIZE).filter(touches).collect()
}

/// The groups of cells that touch, even at a corner.
pub fn groups(cells: &BTreeSet<Cell>) -> Vec<Ship> {
    let mut groups: Vec<Ship> = Vec::new();
    for &cell in cells {
        let mut own = Ship::from([cell]);
        let margin = with_margin(&own);
        own.extend(groups.extract_if(.., |group| !group.is_disjoint(&margin)).flatten());
        groups.push(own);
    }
    groups
}

/// Whether these cells are the ten ships, each straight and none touching another.
pub fn is_lawful(cells: &BTreeSet<Cell>) -> bool {
    let ships = groups(cells);
    let mut lengths: Vec<usize> = ships.iter().map(Ship::len).collect();
    lengths.sort();
    lengths.reverse();
    let is_straight = |own: &Ship| {
        [false, true].iter().any(|&down| ship(*own.first().unwrap(), own.len(), down) == *own)
    };
    lengths == LENGTHS && ships.iter().all(is_straight)
}

/// One side's ships, and the cells that are known: those shot at, and those round a sunk ship.
#[derive(Clone)]
pub struct Fleet {
    pub ships: Vec<Ship>,
    pub open: BTreeSet<Cell>,
}

impl Fleet {
    pub fn afloat(&self) -> impl Iterator<Item = &Ship> {
        self.ships.iter().filter(|ship| !ship.is_subset(&self.open))
    }

    /// The hits on ships that are still afloat.
    pub fn wounds(&self) -> Vec<Cell> {
        self.afloat().flat_map(|ship| ship.intersection(&self.open)).copied().collect()
    }

    /// Tells whether the shot hits.
    pub fn shoot(&mut self, cell: Cell) -> bool {
        self.open.insert(cell);
        let Some(ship) = self.ships.iter().find(|ship| ship.contains(&cell)) else { return false };
        if ship.is_subset(&self.open) {
            self.open.extend(with_margin(ship));
        }
        true
    }
}
