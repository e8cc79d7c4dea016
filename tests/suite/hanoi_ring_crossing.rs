//! The figures of `hanoi`, `ring` and `crossing`, and their solutions played back.

use crate::run::{headline, play, run, solution};

fn wins(game: &str) -> bool {
    game.contains("You win") && !game.contains("Example:")
}

/// The move that a hint gives after these moves.
fn hint(program: &str, moves: &str) -> String {
    let game = play(program, format!("{moves} hint"));
    let (_, advice) = game.split_once("Hint: ").unwrap();
    advice.split_whitespace().next().unwrap().to_string()
}

#[test]
fn a_tower_of_n_discs_takes_two_to_the_n_moves_less_one() {
    for discs in [1, 2, 3, 4, 5, 8, 12] {
        let line = format!("hanoi --discs {discs}");
        let output = play(&format!("{line} --solve"), "");
        assert_eq!(headline(&output), 2_i64.pow(discs) - 1);
        if discs <= 8 {
            assert!(wins(&play(&line, solution(&output))), "{line}");
        }
    }
}

#[test]
fn too_tall_a_tower_is_refused_with_the_limit() {
    let run = run("hanoi --discs 64 --solve", "");
    assert!(run.status == Some(2) && run.stderr.contains("1 to 12"), "{run:?}");
}

#[test]
fn a_move_of_hanoi_may_be_written_in_many_ways() {
    for input in ["ab", "A-B", "a b", "a - b", "a- b", "a\nb", "а—b", "x b\nab", "x - c\nab"] {
        let game = play("hanoi --discs 1", input);
        assert!(game.ends_with("You win! Moves: 1\n"), "{input}");
    }
}

#[test]
fn there_is_one_ring_and_it_wins_from_any_number_in_either_direction() {
    let output = play("ring --solve", "");
    assert_eq!((solution(&output), headline(&output)), ("1 3 8 5 6 2 9 4 7", 1));
    let mut ring: Vec<&str> = solution(&output).split(' ').collect();
    for _ in 0..2 {
        for _ in 0..9 {
            assert!(wins(&play("ring", ring.join(" "))), "{ring:?}");
            ring.rotate_left(1);
        }
        ring.reverse();
    }
}

#[test]
fn the_last_number_of_the_ring_must_suit_the_first() {
    let game = play("ring", "1 3 8 5 6 2 9 7 4");
    assert!(game.contains("1 and 4 make 5") && !game.contains("You win"), "{game}");
}

#[test]
fn hints_lead_from_a_poor_start_to_a_win() {
    for (program, start, moves_left) in [("hanoi", "ac ab", 7), ("ring", "9 2", 7)] {
        let mut moves = start.to_string();
        for _ in 0..moves_left {
            if !wins(&play(program, &moves)) {
                moves = format!("{moves} {}", hint(program, &moves));
            }
        }
        assert!(wins(&play(program, &moves)), "{program}: {moves}");
    }
}

#[test]
fn the_crossing_takes_its_known_twenty_moves_and_claims_no_proof() {
    let output = play("crossing --solve", "");
    assert_eq!(headline(&output), 20);
    assert!(output.contains("not proved"));
    let game = play("crossing", solution(&output));
    assert!(wins(&game) && headline(&game) == 20);

    // Near the goal the beam drops nothing, so its hints are exact.
    let moves: Vec<&str> = solution(&output).split(' ').collect();
    let mut played = moves[..17].join(" ");
    for _ in 0..3 {
        played = format!("{played} {}", hint("crossing", &played));
    }
    assert!(wins(&play("crossing", played)));
}
