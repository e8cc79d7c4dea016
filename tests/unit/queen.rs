use super::*;

#[test]
fn the_losing_squares_are_those_found_by_working_back_from_the_corner() {
    let mut losing = Vec::new();
    for y in 1..=N {
        for x in 1..=N {
            let (mut queen_x, mut queen_y) = (x, y);
            let escape =
                losing.iter().find(|&&(x, y)| check_move(x, y, &mut queen_x, &mut queen_y));
            // The queen has moved if and only if `check_move` said so.
            assert_eq!((queen_x, queen_y), *escape.unwrap_or(&(x, y)));
            if escape.is_none() {
                losing.push((x, y));
            }
        }
    }
    // h5 and e8 lose too, but only a player choosing the start can put the queen there.
    let names: Vec<String> = losing.iter().map(|&(x, y)| name(x, y)).collect();
    assert_eq!(names, ["a1", "c2", "b3", "f4", "h5", "d6", "e8"]);

    // The squares that `main` tries are written into its calls, so they are read from there.
    let call = regex_lite::Regex::new(r"!check_move\((\d+), (\d+),").unwrap();
    let tried: Vec<(usize, usize)> = call
        .captures_iter(include_str!("../../src/bin/queen.rs"))
        .map(|found| (found[1].parse().unwrap(), found[2].parse().unwrap()))
        .collect();
    assert_eq!(tried.len(), 5);
    assert!(tried.iter().all(|square| losing.contains(square)));
}

/// This is Wythoff's game. Counted from the corner, its k-th pair of losing squares is
/// (floor(k * phi), floor(k * phi) + k) and the mirror image, where phi is the golden ratio.
#[test]
fn each_board_of_the_explanation_adds_the_next_pair_of_wythoffs_formula() {
    let phi = (1.0 + f64::sqrt(5.0)) / 2.0;
    let rounds = work_backwards();
    assert_eq!(rounds.len(), 4);
    let mut losing = Vec::new();
    for (k, marks) in rounds.iter().enumerate() {
        let near = (k as f64 * phi) as usize;
        losing.extend([(near, near + k), (near + k, near)]);
        for y in 0..N {
            for x in 0..N {
                let is_in_line = |&(to_x, to_y): &(usize, usize)| {
                    x >= to_x && y >= to_y && (x == to_x || y == to_y || x - to_x == y - to_y)
                };
                let expected = if losing.contains(&(x, y)) {
                    LOSING
                } else if losing.iter().any(is_in_line) {
                    WINNING
                } else {
                    UNKNOWN
                };
                assert_eq!(marks[y][x], expected, "board {k}, {}", name(x + 1, y + 1));
            }
        }
    }
}
