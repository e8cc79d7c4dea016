//! Fits the weights of an engine's evaluation anew, and prints them beside the shipped ones.
//! It uses the engine's own modules and changes no file. The same seed gives the same fit.
//!
//! The games behind the shipped weights are not kept, so a fresh fit does not match them exactly.
//! A smaller error need not mean stronger play: only a match can show that.

mod kalah;
#[allow(dead_code, reason = "the engine uses the rest of it")]
mod kalah_engine;
mod minichess;
#[allow(dead_code, reason = "the engine uses the rest of it")]
mod minichess_engine;
mod regression;

use crate::Options;
use common::{Random, parse_number};

const DEFAULT_SEED: u64 = 1;
const MIN_GAMES: usize = 100;
const MAX_GAMES: usize = 100_000;
/// One game in this many is held out: the fit never sees it, so it can judge the fit.
const HELD_OUT_EVERY: usize = 5;

pub fn fit(options: &Options) -> Result<(), String> {
    let Some(engine) = options.get("--fit") else { return Ok(()) };
    let seed = match options.get("--seed") {
        Some(text) => parse_number(text, 0..=u64::MAX).map_err(|why| format!("--seed: {why}"))?,
        None => DEFAULT_SEED,
    };
    let mut random = Random::new(seed);
    match engine {
        "kalah_engine" => kalah::fit(games(options, kalah::GAMES)?, &mut random),
        "minichess_engine" => minichess::fit(games(options, minichess::GAMES)?, &mut random),
        _ => return Err(format!("--fit takes kalah_engine or minichess_engine, not {engine}.")),
    }
    Ok(())
}

fn games(options: &Options, default: usize) -> Result<usize, String> {
    let Some(text) = options.get("--games") else { return Ok(default) };
    parse_number(text, MIN_GAMES..=MAX_GAMES).map_err(|why| format!("--games: {why}"))
}

fn is_held_out(game: usize) -> bool {
    game % HELD_OUT_EVERY == 0
}
