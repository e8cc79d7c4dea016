use super::*;

#[path = "printed.rs"]
mod printed;

/// `shoot` prints its replies past the test harness, so the calling test runs in its own process.
fn silently(test: fn()) {
    printed::printed(std::thread::current().name().unwrap(), [()], |()| test());
}

fn assert_legal(player: &Player, seed: u64) {
    let mut decks = Vec::new();
    for y in 0..N {
        for x in 0..N {
            if let Some(ship) = player.field[y][x] {
                decks.push((x, y, ship));
            }
        }
    }
    assert_eq!(decks.len(), 20, "seed {seed}");
    for &(x, y, ship) in &decks {
        for &(other_x, other_y, other) in &decks {
            let (dx, dy) = (x.abs_diff(other_x), y.abs_diff(other_y));
            let straight = dx.min(dy) == 0 && dx.max(dy) < SHIP_LENGTHS[ship];
            assert!(if ship == other { straight } else { dx.max(dy) > 1 }, "seed {seed}");
        }
    }
}

#[test]
fn random_fleets_are_legal_and_are_sunk_without_a_repeated_shot() {
    silently(|| {
        for seed in 0..3000 {
            let mut random = Random::new(seed);
            let mut player = random_fleet(&mut random);
            assert_legal(&player, seed);

            let mut wounded = None;
            while alive(&player) {
                let (x, y) = match wounded {
                    None => hunt(&player, &mut random),
                    Some((x, y)) => finish_off(&player, x, y),
                };
                assert!(!player.hits[y][x], "seed {seed}");
                wounded = match shoot(&mut player, x, y) {
                    Shot::Missed => wounded,
                    Shot::Hit => wounded.or(Some((x, y))),
                    Shot::Sunk => None,
                };
            }
        }
    });
}

//  . . . . .
//  . O O O O      first hit on the third cell of the ship
//  . . . . .
#[test]
fn finishing_goes_left_until_water_and_then_right() {
    silently(|| {
        let mut player = Player::default();
        place_ship(&mut player, 1, 1, 0, false);
        shoot(&mut player, 3, 1);
        let columns = [(); 4].map(|()| {
            let (x, y) = finish_off(&player, 3, 1);
            shoot(&mut player, x, y);
            x
        });
        assert_eq!(columns, [2, 1, 0, 4]);
        assert_eq!(player.hits.as_flattened().iter().filter(|&&shot| shot).count(), 18);
    });
}

/// The cells that hold one of `signs`, in the rows of a printed field or map.
fn cells_with(signs: &str, rows: &[&str]) -> Vec<(usize, usize)> {
    let mut cells = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        let words = row.trim_start_matches('|').split_whitespace().skip(1);
        for (x, word) in words.enumerate() {
            if signs.contains(word) {
                cells.push((x, y));
            }
        }
    }
    cells
}

/// Each map of a recorded game is held to the field above it and to the shot below it.
#[test]
fn the_hunts_map_has_the_shot_and_leaves_the_ship_nowhere_to_hide() {
    let lines = Vec::from_iter(include_str!("../scripts/battleship/auto.en.out").lines());
    let mut maps = 0;
    for (at, line) in lines.iter().enumerate() {
        let Some(rest) = line.strip_prefix("| hunting a ship of length ") else { continue };
        let length: usize = rest[..1].parse().unwrap();
        let closed = cells_with(".O", &lines[at - 1 - N..at - 1]);
        let marked = cells_with("+", &lines[at + 2..at + 2 + N]);
        assert!(line.ends_with(&format!(": {}", marked.len())));
        assert!(marked.iter().all(|cell| closed.contains(cell)));
        let shot = lines[at + N + 3];
        assert!(marked.iter().any(|(x, y)| shot == format!("I fire at {} {}.", x + 1, y + 1)));
        for &(x, y) in &closed {
            for (dx, dy) in [(1, 0), (0, 1)] {
                let ship = Vec::from_iter((0..length).map(|i| (x + i * dx, y + i * dy)));
                if ship.iter().all(|cell| closed.contains(cell)) {
                    assert_eq!(ship.iter().filter(|cell| marked.contains(cell)).count(), 1);
                }
            }
        }
        maps += 1;
    }
    assert!(maps > 1);
}
