use super::*;
use common::Random;

const SIDE: usize = 8;

fn random_maze(random: &mut Random) -> Maze {
    let mut maze = Vec::new();
    for _ in 0..SIDE {
        maze.push(Vec::from_iter((0..SIDE).map(|_| random.pick(&['.', '.', '#']))));
    }
    maze[3][4] = 'S';
    maze
}

/// With no queue: each round of the flood takes the floor next to what the last round took.
fn flood(maze: &Maze) -> Distances {
    let cells = Vec::from_iter((0..SIDE * SIDE).map(|i| (i % SIDE, i / SIDE)));
    let mut distances = vec![vec![None; SIDE]; SIDE];
    distances[3][4] = Some(0);
    for round in 0..cells.len() {
        for &(x, y) in &cells {
            let is_next = cells.iter().any(|&(near_x, near_y)| {
                let is_neighbour = x.abs_diff(near_x) + y.abs_diff(near_y) == 1;
                is_neighbour && distances[near_y][near_x] == Some(round)
            });
            if is_next && maze[y][x] != '#' && distances[y][x].is_none() {
                distances[y][x] = Some(round + 1);
            }
        }
    }
    distances
}

#[test]
fn the_distances_drawn_are_those_of_a_flood() {
    let mut random = Random::new(1);
    for _ in 0..100 {
        let maze = random_maze(&mut random);
        assert_eq!(find_distances(&find_path(&maze)), flood(&maze), "{maze:?}");
    }
}

#[test]
fn the_wave_runs_both_ways_and_stops_at_a_wall() {
    let maze = vec![Vec::from_iter("....S.E#.".chars())];
    let distances = find_distances(&find_path(&maze));
    let rows = [1, 2, 3].map(|step| wave_row(&maze, &distances, 0, step));
    assert_eq!(rows, ["...oSoE#.", "..o-S-o#.", ".o--S-E#."]);
}
