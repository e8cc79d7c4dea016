//! Chance that can be replayed: one seed gives the same draws on every platform.

use crate::{tr, warn};
use rand::distr::uniform::{SampleRange, SampleUniform};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::hash::{BuildHasher, RandomState};

#[derive(Clone)]
pub struct Random {
    generator: Xoshiro256PlusPlus,
    /// A seed that the user did not choose, until the first draw names it.
    untold_seed: Option<u64>,
}

impl Random {
    pub fn new(seed: u64) -> Random {
        Random { generator: Xoshiro256PlusPlus::seed_from_u64(seed), untold_seed: None }
    }

    pub(crate) fn unseeded() -> Random {
        // `RandomState` is keyed by the operating system. Nine digits are easy to retype.
        let seed = RandomState::new().hash_one(0) % 1_000_000_000;
        Random { untold_seed: Some(seed), ..Random::new(seed) }
    }

    /// A number from the range, each as likely as another: `random.roll(1..=6)`.
    pub fn roll<T: SampleUniform>(&mut self, range: impl SampleRange<T>) -> T {
        if let Some(seed) = self.untold_seed.take() {
            warn(tr!("To replay this game: --seed {seed}", "Повторить эту игру: --seed {seed}"));
        }
        self.generator.random_range(range)
    }

    /// One of the items, of which there must be at least one.
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.roll(0..items.len())].clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Users keep seeded scripts, so these draws may never change.
    #[test]
    fn a_seed_gives_the_same_draws_in_every_release() {
        let mut random = Random::new(1);
        assert_eq!([(); 8].map(|()| random.roll(1..=100)), [82, 75, 11, 75, 19, 60, 99, 53]);
        assert_eq!([(); 4].map(|()| random.roll(0..1000_usize)), [96, 134, 920, 343]);
        assert_eq!([(); 4].map(|()| random.roll(1..=6_i64)), [1, 3, 1, 1]);
    }
}
