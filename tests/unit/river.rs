use super::*;
use Passenger::{Cabbage, Goat, Wolf};

/// The well-known graph: a ring of six buttons, with a tail of two at either end.
///
/// ```text
///             4 - 6
///           /       \
/// 1 - 2 - 3           8 - 9 - 10
///           \       /
///             5 - 7
/// ```
#[test]
fn the_goats_threads_make_a_ring_with_two_tails() {
    let everybody = Group::from([Wolf, Goat, Cabbage]);
    let puzzle = Puzzle { problem: Problem::Goat, everybody: everybody.clone(), seats: 1 };
    // The boat's bank, those who are with the boat, and the threads.
    let graph: [(Bank, &[Passenger], &[usize]); 10] = [
        (Bank::Left, &[Wolf, Goat, Cabbage], &[2]),
        (Bank::Right, &[Goat], &[1, 3]),
        (Bank::Left, &[Wolf, Cabbage], &[2, 4, 5]),
        (Bank::Right, &[Wolf, Goat], &[3, 6]),
        (Bank::Right, &[Goat, Cabbage], &[3, 7]),
        (Bank::Left, &[Goat, Cabbage], &[4, 8]),
        (Bank::Left, &[Wolf, Goat], &[5, 8]),
        (Bank::Right, &[Wolf, Cabbage], &[6, 7, 9]),
        (Bank::Left, &[Goat], &[8, 10]),
        (Bank::Right, &[Wolf, Goat, Cabbage], &[9]),
    ];
    let mut positions = Vec::new();
    for (boat, here, _) in graph {
        let here: Group = here.iter().copied().collect();
        let across = &everybody - &here;
        positions.push(Position { boat, here, across });
    }
    let buttons: Vec<&Position> = positions.iter().collect();
    for (position, (_, _, threads)) in positions.iter().zip(graph) {
        assert_eq!(threads_from(&puzzle, position, &buttons), threads);
    }
}
