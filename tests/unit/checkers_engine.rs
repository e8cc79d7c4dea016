use super::*;
use common::Random;
use evaluation::{evaluate, loss_in};
use moves::legal_paths;

/// Enough nodes for a shallow search to finish, and for the evaluation to have no noise.
const LIMITS: Limits = Limits { nodes: 9000, depth: 2, time: None };

/// Every move is searched. As in the engine, captures go on past depth 0 and an only move is free.
fn minimax(position: &Position, depth: i32, ply: i32) -> i32 {
    let moves = legal_paths(position);
    let must_capture = moves.iter().any(|step| step.is_capture);
    if depth <= 0 && !must_capture && position.own != 0 {
        return evaluate(position);
    }
    let next_depth = if moves.len() == 1 { depth } else { depth - 1 };
    let mut best = loss_in(ply);
    for step in moves {
        best = best.max(-minimax(&step.result, next_depth, ply + 1));
    }
    best
}

/// The positions of a random game, up to its second king: minimax knows nothing of repetition.
fn random_game(seed: u64) -> Game {
    let mut random = Random::new(seed);
    let mut position = parse_fen(START).unwrap();
    let mut game = Vec::new();
    while position.kings.count_ones() < 2 && !legal_paths(&position).is_empty() {
        game.push(position);
        position = random.pick(&legal_paths(&position)).result;
    }
    game
}

/// ProbCut and late move reduction begin at depth 3.
#[test]
fn a_search_too_shallow_for_guesses_equals_minimax() {
    for seed in 0..60 {
        for position in random_game(seed) {
            let mut engine = Engine::new(LIMITS);
            let found = engine.think(&[position], LIMITS.depth, &mut Tablebase::default());
            assert_eq!(found.score, minimax(&position, LIMITS.depth, 0), "seed {seed}");
        }
    }
}

#[test]
fn the_evaluation_favours_neither_colour() {
    for position in (0..20).flat_map(random_game) {
        let colours_swapped = Position {
            own: board::turn_round(position.own),
            enemy: board::turn_round(position.enemy),
            kings: board::turn_round(position.kings),
            to_move: position.to_move.opponent(),
        };
        assert_eq!(evaluate(&position), evaluate(&colours_swapped));
    }
}

#[test]
fn a_light_square_is_not_taken_for_its_dark_neighbour() {
    let position = parse_fen(START).unwrap();
    let path = parse_path(&position, "d3-e4").unwrap();
    let refusal = find_move(&position, &path).err().unwrap();
    assert!(refusal.contains("no piece on d3"), "{refusal}");
}

/// Whether `winner` wins within so many plies, by trying every line under all the rules.
fn is_won(game: &mut Game, winner: Side, plies: i32) -> bool {
    let position = game[game.len() - 1];
    let moves = legal_paths(&position);
    if moves.is_empty() {
        return position.to_move != winner;
    }
    if plies == 0 || find_draw(game).is_some() {
        return false;
    }
    let mut results = moves.iter().map(|step| {
        game.push(step.result);
        let result = is_won(game, winner, plies - 1);
        game.pop();
        result
    });
    if position.to_move == winner { results.any(|won| won) } else { results.all(|won| won) }
}

#[test]
fn every_short_win_that_is_announced_stands_under_the_draw_rules() {
    let limits = Limits { nodes: 3000, depth: 60, time: None };
    let mut checked = 0;
    for fen in ["W:WKc1,Ke1:BKb8", "W:WKc1,Ke1,a3:BKb8", "W:WKc1,Ke1,Kg1:Bb8,Kh6"] {
        for seed in 0..300 {
            let mut random = Random::new(seed);
            let mut game = vec![parse_fen(fen).unwrap()];
            let mut engine = Engine::new(limits);
            loop {
                let position = game[game.len() - 1];
                let mut quiet_moves = legal_paths(&position);
                quiet_moves.retain(|step| !step.is_capture);
                // Without captures the clocks run out. A hunt by three kings has a test of its own.
                let is_hunt = (position.kings & position.pieces(Side::White)).count_ones() == 3
                    && position.occupied().count_ones() == 4;
                if quiet_moves.is_empty() || is_hunt || find_draw(&game).is_some() {
                    break;
                }
                let score = engine.think(&game, limits.depth, &mut Tablebase::default()).score;
                let plies = evaluation::WIN - score.abs();
                if plies <= 6 {
                    let mover = position.to_move;
                    let winner = if score > 0 { mover } else { mover.opponent() };
                    assert!(is_won(&mut game, winner, plies), "{fen}, seed {seed}");
                    checked += 1;
                }
                game.push(random.pick(&quiet_moves).result);
            }
        }
    }
    assert!(checked > 20, "{checked}");
}
