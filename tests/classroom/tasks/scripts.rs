//! Fixed moves for each game, a line each. A referee makes its own moves; these are for playing two
//! programs side by side. A move that is refused does no harm, since both must refuse it.

use crate::playing::games::Game;
use common::{Random, Square};

const GAMES_OF_CHANCE: u64 = 12;
const FLEET: &str = "1 1 h/4 3 v/10 8 v/6 6 h/1 10 h/8 2 v/10 1/1 6/5 8/7 10";

pub fn has_chance(game: &Game) -> bool {
    of_chance(game, 0).is_some()
}

/// A game's first script, or one made up for this seed.
pub fn usual(game: &Game, seed: u64) -> Vec<String> {
    of_chance(game, seed)
        .unwrap_or_else(|| game.scripts.first().map_or(Vec::new(), |script| lines(script)))
}

pub fn all(game: &Game) -> Vec<Vec<String>> {
    if has_chance(game) || game.scripts.is_empty() {
        let count = if has_chance(game) { GAMES_OF_CHANCE } else { 1 };
        return (0..count).map(|seed| usual(game, seed)).collect();
    }
    game.scripts.iter().map(|script| lines(script)).collect()
}

fn lines(script: &str) -> Vec<String> {
    script.split('/').map(String::from).collect()
}

fn shuffled(mut items: Vec<String>, random: &mut Random) -> Vec<String> {
    for index in 1..items.len() {
        items.swap(index, random.roll(0..=index));
    }
    items
}

/// `ours` draws what our listing does with this seed, so the player can aim at its secrets.
fn of_chance(game: &Game, seed: u64) -> Option<Vec<String>> {
    let (mut ours, mut own) = (Random::new(seed), Random::new(!seed));
    let cells = |size: usize| (0..size * size).map(move |at| Square { x: at % size, y: at / size });
    Some(match game.name.as_str() {
        "dice" => vec![own.roll(1..=6).to_string()],
        "guessnumber" => halving(ours.roll(1..=100)),
        "hammurabi" => (0..14)
            .flat_map(|_| [-own.roll(30..=60), own.roll(1700..=2100), 2 * own.roll(250..=400)])
            .map(|n| n.to_string())
            .collect(),
        "blackjack" => lines(&("y/".repeat(own.roll(0..=2)) + "n")),
        "mugwump" => {
            let cell =
                |random: &mut Random| format!("{} {}", random.roll(0..10), random.roll(0..10));
            let monsters: Vec<String> = (0..own.roll(3..=4)).map(|_| cell(&mut ours)).collect();
            shuffled(
                (monsters.len()..10).map(|_| cell(&mut own)).chain(monsters.clone()).collect(),
                &mut own,
            )
        }
        "tictactoe" => shuffled((1..=9).map(|cell: u8| cell.to_string()).collect(), &mut own),
        "tictactoe4" => shuffled(cells(4).map(|cell| cell.to_string()).collect(), &mut own),
        "bullcowHuman" => [
            four_digits(&mut own),
            four_digits(&mut own),
            four_digits(&mut own),
            four_digits(&mut ours),
        ]
        .into(),
        "battleship" => {
            let shots = cells(10).map(|cell| format!("{} {}", cell.x + 1, cell.y + 1)).collect();
            [lines(FLEET), shuffled(shots, &mut own)].concat()
        }
        _ => return None,
    })
}

fn halving(secret: i32) -> Vec<String> {
    let (mut low, mut high) = (1, 100);
    let mut guesses = Vec::new();
    while low <= secret && secret <= high {
        let guess = (low + high) / 2;
        guesses.push(guess.to_string());
        if guess < secret { low = guess + 1 } else { high = guess - 1 }
    }
    guesses
}

fn four_digits(random: &mut Random) -> String {
    let mut digits: Vec<char> = ('0'..='9').collect();
    for index in 0..4 {
        digits.swap(index, random.roll(index..10));
    }
    digits[..4].iter().collect()
}
