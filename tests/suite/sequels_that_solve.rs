//! The six solvers, each checked by something that shares no code with it.

use crate::run::{data_rows, headline, play, run, solution};
use std::collections::HashSet;

fn numbers(line: &str) -> Vec<usize> {
    line.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

#[test]
fn the_classic_cryptarithms_have_their_known_solutions() {
    for (puzzle, answer, count) in [
        ("send + more = money", "9567+1085=10652", 1),
        ("DONALD+GERALD=ROBERT", "526485+197485=723970", 1),
        ("FORTY+TEN+TEN=SIXTY", "29786+850+850=31486", 1),
        ("удар+УДАР=ДРАКА", "8126+8126=16252", 1),
        ("КНИГА+КНИГА+КНИГА=НАУКА", "28375+28375+28375=85125", 1),
        ("TWO+TWO=FOUR", "734+734=1468", 7),
        ("ABCDE*4=EDCBA", "21978*4=87912", 1),
    ] {
        let output = play("cryptarithm", puzzle);
        assert!(output.contains(answer) && headline(&output) == count, "{output}");
    }
}

#[test]
fn one_bad_line_costs_the_others_nothing_and_each_fault_has_its_own_message() {
    let endless = "1 ".repeat(600_000);
    for (program, good, bad) in [
        (
            "cryptarithm",
            "TWO+TWO=FOUR",
            &[
                "ABCDEF+GHIJK=A",
                "A+B",
                "A++B=C",
                "A/B=C",
                &"A+".repeat(6000),
                &format!("{}*B=C", "A".repeat(40)),
                &endless,
            ][..],
        ),
        (
            "fifteen",
            "1 2 3 4 5 6 0 7 8",
            &["1 2 3", "1 1 3 4 5 6 7 8 0", "1 2 3 4 5 6 7 9 0", "1 2 3 4 5 6 7 q 0", &endless],
        ),
    ] {
        let mixed = run(program, format!("{good}\n{}\n\n# the last\n{good}", bad.join("\n")));
        assert_eq!(
            (mixed.status, mixed.stdout),
            (Some(1), play(program, format!("{good}\n{good}")))
        );
        let causes: HashSet<&str> = (2..)
            .zip(mixed.stderr.lines())
            .filter_map(|(line, text)| text.strip_prefix(&format!("Line {line}: ")))
            .collect();
        assert_eq!(causes.len(), bad.len(), "{}", mixed.stderr);
    }
}

#[test]
fn queens_are_counted_as_published() {
    let counts: Vec<i64> =
        (1..=13).map(|size| headline(&play(&format!("nqueens --count {size}"), ""))).collect();
    assert_eq!(counts, [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712]);
}

#[test]
fn one_placement_is_peaceful_up_to_a_million_queens() {
    for size in (4..=40).chain([1, 100, 1000, 1_000_000]) {
        let columns = numbers(solution(&play(&format!("nqueens --one {size} --seed {size}"), "")));
        assert!(columns.len() == size && columns.iter().all(|column| (1..=size).contains(column)));
        for slope in [-1, 0, 1] {
            let lines: HashSet<i64> =
                (0..).zip(&columns).map(|(row, &column)| column as i64 + slope * row).collect();
            assert_eq!(lines.len(), size);
        }
    }
    assert!(play("nqueens --one 3", "").contains("no solution"));
}

/// Plays the tiles of each printed solution on its board, and gives the lengths.
fn slide_to_goal(boards: &[String], flags: &str) -> Vec<usize> {
    let output = play(&format!("fifteen {flags}"), boards.join("\n"));
    let solutions = boards.iter().zip(output.lines().step_by(2)).map(|(board, tiles)| {
        let (mut board, tiles) = (numbers(board), numbers(tiles));
        let side = board.len().isqrt();
        for &tile in &tiles {
            let [a, b] =
                [tile, 0].map(|tile| board.iter().position(|&other| other == tile).unwrap());
            assert_eq!((a % side).abs_diff(b % side) + (a / side).abs_diff(b / side), 1);
            board.swap(a, b);
        }
        board.rotate_right(usize::from(flags.is_empty()));
        assert!(board.is_sorted(), "{board:?}");
        tiles.len()
    });
    let lengths: Vec<usize> = solutions.collect();
    assert_eq!(headline(&output) as usize, lengths.iter().sum::<usize>());
    lengths
}

#[test]
fn fifteen_agrees_with_the_eight_puzzle() {
    let mut boards: Vec<String> = (0..25)
        .map(|seed| play(&format!("fifteen --shuffle --size 3 --seed {seed}"), "").trim().into())
        .collect();
    boards.extend(["8 6 7 2 5 4 3 0 1".into(), "1 2 3 4 5 6 7 8 0".into()]);
    let expected: Vec<usize> =
        boards.iter().map(|board| headline(&play("8", board)) as usize).collect();
    assert_eq!(slide_to_goal(&boards, ""), expected);
    for board in ["2 1 3 4 5 6 7 8 0", "1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0"] {
        assert!(play("fifteen", board).starts_with("This position cannot be solved."));
    }
}

#[test]
fn korfs_second_puzzle_takes_55_moves() {
    assert_eq!(
        slide_to_goal(&["13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6".into()], "--gap-first"),
        [55]
    );
}

#[test]
#[ignore = "outside data"]
fn outside_data_korfs_hundred_puzzles() {
    let (boards, lengths): (Vec<String>, Vec<usize>) =
        data_rows("korf100.tsv").iter().map(|row| (row[1].clone(), numbers(&row[3])[0])).unzip();
    assert_eq!(slide_to_goal(&boards, "--gap-first"), lengths);
}

#[test]
fn menace_becomes_unbeatable() {
    for (flags, games) in
        [("--game hexapawn", 1000), ("--game tictactoe", 100_000), ("--computer-first", 100_000)]
    {
        assert!(headline(&play(&format!("menace {flags} --audit"), "")) > 0);
        assert_eq!(
            headline(&play(&format!("menace {flags} --train {games} --seed 1"), "")),
            0,
            "{flags}"
        );
    }
}

#[test]
#[ignore = "slow"]
fn the_large_counts_are_the_published_ones() {
    assert_eq!(headline(&play("nqueens --count 16", "")), 14_772_512);
    assert_eq!(headline(&play("nqueens --count 17", "")), 95_815_104);
}

#[test]
#[ignore = "slow"]
fn bulls_and_cows_takes_seven_guesses_at_most_and_is_near_the_optimum() {
    let output = play("bullcow_solver --all", "");
    let found: Vec<i64> =
        output.lines().filter(|line| line.starts_with("Secrets")).map(headline).collect();
    assert!(found.iter().sum::<i64>() == 5040 && !output.contains("guess 8"), "{output}");
    assert!((26_274..=26_350).contains(&headline(&output)), "{output}");
}
