//! The weights of `minichess_engine`, by Texel's tuning method: the engine plays itself, and the
//! weights are chosen so that the score of a quiet position best predicts its game's result.
//!
//! The games are played with the shipped weights. The terms overlap, so two sets of weights can
//! predict almost equally well and yet differ widely in a single weight, even that of a piece.

use super::is_held_out;
use super::minichess_engine::bitboards::{only, squares};
use super::minichess_engine::board::{Kind, Position, Side};
use super::minichess_engine::ending::{Ending, ending_of};
use super::minichess_engine::evaluation::{OPENING_PHASE, Terms, WEIGHTS};
use super::minichess_engine::limits::Limits;
use super::minichess_engine::notation::{START, parse_fen};
use super::minichess_engine::ordering::gain;
use super::minichess_engine::scores::MATING;
use super::minichess_engine::search::Engine;
use super::regression::{self, Curve, Sample};
use common::{Random, say};
use std::ops::RangeInclusive;

pub const GAMES: usize = 12_000;
/// Many quick games teach more than a few good ones.
const LEVEL: usize = 3;
/// A game opens with this many random half-moves, so that no two are alike.
const RANDOM_OPENING: RangeInclusive<usize> = 4..=10;
/// A weight of 100 costs as much as one position whose result is missed by 0.3.
const RIDGE: f64 = 1e-5;
/// From this phase up, a position counts as an opening in the table of the pieces.
const EARLY_PHASE: i32 = 30;

/// A quiet position, and White's points from its game: 1, a half or 0.
struct Record {
    position: Position,
    result: f64,
}

pub fn fit(games: usize, random: &mut Random) {
    let mut training = Vec::new();
    let mut held_out = Vec::new();
    for game in 0..games {
        let records = self_play(random);
        if is_held_out(game) { held_out.extend(records) } else { training.extend(records) }
    }
    say!(
        "Quiet positions from {games} games: {} to fit, {} held out",
        training.len(),
        held_out.len()
    );

    let samples: Vec<Sample> = training.iter().map(sample).collect();
    let shipped = shipped_weights();
    let curve = best_curve(&samples, &shipped);
    let fresh = regression::fit(&samples, curve, RIDGE);
    print_weights(&fresh);
    print_piece_values(&training);

    let samples: Vec<Sample> = held_out.iter().map(sample).collect();
    let error = |weights: &[f64]| regression::error(&samples, curve, weights);
    say!("\nRoot mean square error on the held-out positions, where a win is 1:");
    say!("  all weights 0  {:.4}", error(&vec![0.0; fresh.len()]));
    say!("  shipped        {:.4}", error(&shipped));
    say!("  fresh          {:.4}", error(&fresh));
}

/// Plays one game.
fn self_play(random: &mut Random) -> Vec<Record> {
    let limits = Limits::of_level(LEVEL);
    let mut engine = Engine::new(limits);
    let random_moves = random.roll(RANDOM_OPENING);
    let mut game = vec![parse_fen(START).unwrap()];
    let mut quiet = Vec::new();
    loop {
        if let Some(ending) = ending_of(&game) {
            let result = points_for_white(ending);
            return quiet.into_iter().map(|position| Record { position, result }).collect();
        }
        let position = game[game.len() - 1];
        if game.len() <= random_moves {
            game.push(position.play(random.pick(&position.legal_moves())));
            continue;
        }
        let verdict = engine.think(&game, limits, |_| {});
        let best = verdict.best.unwrap();
        // An evaluation cannot be expected to see a capture or a mate: that is the search's job.
        let is_quiet = gain(&position, best) == 0 && !position.in_check(position.mover);
        if is_quiet && verdict.score.abs() < MATING && !is_drawish(&position) {
            quiet.push(position);
        }
        game.push(position.play(best));
    }
}

fn points_for_white(ending: Ending) -> f64 {
    match ending {
        Ending::Mate { winner: Side::White } => 1.0,
        Ending::Mate { winner: Side::Black } => 0.0,
        _ => 0.5,
    }
}

/// The engine overrules the weights in such a position, so it says nothing about them.
fn is_drawish(position: &Position) -> bool {
    let terms = Terms::count(position);
    let leader = if terms.tapered_score() < 0 { Side::Black } else { Side::White };
    terms.is_drawish_for(leader)
}

/// A term gives two features, for its opening weight and then its ending weight. The phase shares
/// White's lead out between them.
fn sample(record: &Record) -> Sample {
    let terms = Terms::count(&record.position);
    let opening_share = f64::from(terms.phase()) / f64::from(OPENING_PHASE);
    let mut features = Vec::new();
    for weight in &WEIGHTS {
        let lead = f64::from(terms.lead(weight.term));
        features.push(lead * opening_share);
        features.push(lead * (1.0 - opening_share));
    }
    Sample { features, target: record.result }
}

/// In the order of a sample's features.
fn shipped_weights() -> Vec<f64> {
    let mut weights = Vec::new();
    for weight in &WEIGHTS {
        weights.push(f64::from(weight.opening));
        weights.push(f64::from(weight.ending));
    }
    weights
}

/// The curve that suits these weights best. A fit along it comes out in the same units.
fn best_curve(samples: &[Sample], weights: &[f64]) -> Curve {
    let mut best = Curve::Straight;
    let mut least_error = f64::INFINITY;
    for scale in (50..=500).step_by(10) {
        let curve = Curve::Logistic { scale: f64::from(scale) };
        let error = regression::error(samples, curve, weights);
        if error < least_error {
            best = curve;
            least_error = error;
        }
    }
    best
}

fn print_weights(fresh: &[f64]) {
    say!("\nIn hundredths of a pawn      opening           ending");
    say!("                         shipped  fresh   shipped  fresh");
    for (index, shipped) in WEIGHTS.iter().enumerate() {
        let name = format!("{:?}", shipped.term);
        let opening = fresh[2 * index] as i32;
        let ending = fresh[2 * index + 1] as i32;
        say!("{name:24} {:7} {opening:6} {:9} {ending:6}", shipped.opening, shipped.ending);
    }
}

/// A piece is worth more than its own weight, since it also brings moves and threats.
fn print_piece_values(records: &[Record]) {
    say!("\nWhat the shipped score loses with a piece, at phase {EARLY_PHASE} or more:");
    for kind in [Kind::Pawn, Kind::Knight, Kind::Bishop, Kind::Rook, Kind::Queen] {
        let mut losses = Vec::new();
        for record in records {
            losses.extend(losses_without(&record.position, kind));
        }
        let mean = losses.iter().sum::<f64>() / losses.len() as f64;
        say!("  {:8} {mean:4.0}", format!("{kind:?}"));
    }
}

/// For each white piece of this kind in an opening, how far the score falls if it is taken off.
fn losses_without(position: &Position, kind: Kind) -> Vec<f64> {
    let terms = Terms::count(position);
    let mut losses = Vec::new();
    if terms.phase() >= EARLY_PHASE {
        for square in squares(position.pieces(Side::White, kind)) {
            let mut without = *position;
            without.clear(only(square));
            losses.push(f64::from(terms.tapered_score() - Terms::count(&without).tapered_score()));
        }
    }
    losses
}
