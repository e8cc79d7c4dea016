//! Stands in for `rand` as the tutorials for 0.8, 0.9 and 0.10 show it, all at once.

use distr::uniform::{SampleRange, SampleUniform};
use std::classroom::dealer;

pub use Rng as RngExt;
pub use rng as thread_rng;

pub fn rng() -> rngs::ThreadRng {
    rngs::ThreadRng
}

pub fn random<T: Standard>() -> T {
    T::any()
}

#[track_caller]
pub fn random_range<T: SampleUniform>(range: impl SampleRange<T>) -> T {
    assert!(!range.is_empty(), "cannot sample empty range");
    range.draw()
}

pub fn random_bool(chance: f64) -> bool {
    random::<f64>() < chance
}

pub trait Rng {
    fn random<T: Standard>(&mut self) -> T {
        random()
    }

    fn r#gen<T: Standard>(&mut self) -> T {
        random()
    }

    #[track_caller]
    fn random_range<T: SampleUniform, R: SampleRange<T>>(&mut self, range: R) -> T {
        random_range(range)
    }

    #[track_caller]
    fn gen_range<T: SampleUniform, R: SampleRange<T>>(&mut self, range: R) -> T {
        random_range(range)
    }

    fn random_bool(&mut self, chance: f64) -> bool {
        random_bool(chance)
    }

    fn gen_bool(&mut self, chance: f64) -> bool {
        random_bool(chance)
    }
}

impl Rng for rngs::ThreadRng {}
impl<R: Rng + ?Sized> Rng for &mut R {}

pub trait SeedableRng: Default {
    fn seed_from_u64(seed: u64) -> Self {
        dealer().reseed(seed);
        Self::default()
    }

    fn from_entropy() -> Self {
        Self::default()
    }

    fn from_os_rng() -> Self {
        Self::default()
    }
}

impl SeedableRng for rngs::ThreadRng {}

pub mod rngs {
    #[derive(Clone, Debug, Default)]
    pub struct ThreadRng;

    pub use {ThreadRng as SmallRng, ThreadRng as StdRng, ThreadRng as Xoshiro256PlusPlus};
}

/// A type that `random()` can give.
pub trait Standard {
    fn any() -> Self;
}

impl Standard for bool {
    fn any() -> bool {
        dealer().deal(2, false) == 1
    }
}

macro_rules! whole_numbers {
    ($($whole:ty)*) => {$(
        impl Standard for $whole {
            fn any() -> $whole {
                dealer().deal(1 << <$whole>::BITS, true) as $whole
            }
        }

        impl SampleUniform for $whole {
            fn between(low: $whole, high: $whole, with_high: bool) -> $whole {
                let count = high as i128 - low as i128 + i128::from(with_high);
                (low as i128 + dealer().deal(count, false)) as $whole
            }
        }
    )*};
}

macro_rules! fractions {
    ($($fraction:ty)*) => {$(
        impl Standard for $fraction {
            fn any() -> $fraction {
                dealer().deal(1 << 20, true) as $fraction / (1 << 20) as $fraction
            }
        }

        impl SampleUniform for $fraction {
            fn between(low: $fraction, high: $fraction, _: bool) -> $fraction {
                low + (high - low) * Self::any()
            }
        }
    )*};
}

whole_numbers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);
fractions!(f32 f64);

pub mod distr {
    pub mod uniform {
        use std::ops::{Range, RangeInclusive};

        pub trait SampleUniform: Copy + PartialOrd {
            fn between(low: Self, high: Self, with_high: bool) -> Self;
        }

        pub trait SampleRange<T> {
            fn is_empty(&self) -> bool;
            fn draw(self) -> T;
        }

        impl<T: SampleUniform> SampleRange<T> for Range<T> {
            fn is_empty(&self) -> bool {
                Range::is_empty(self)
            }

            fn draw(self) -> T {
                T::between(self.start, self.end, false)
            }
        }

        impl<T: SampleUniform> SampleRange<T> for RangeInclusive<T> {
            fn is_empty(&self) -> bool {
                RangeInclusive::is_empty(self)
            }

            fn draw(self) -> T {
                T::between(*self.start(), *self.end(), true)
            }
        }
    }
}

pub mod seq {
    use crate::{Rng, random_range};

    pub use SliceRandom as IndexedRandom;

    pub trait SliceRandom {
        type Item;
        fn choose(&self, rng: &mut impl Rng) -> Option<&Self::Item>;
        fn shuffle(&mut self, rng: &mut impl Rng);
    }

    impl<T> SliceRandom for [T] {
        type Item = T;

        fn choose(&self, rng: &mut impl Rng) -> Option<&T> {
            IteratorRandom::choose(self.iter(), rng)
        }

        fn shuffle(&mut self, _: &mut impl Rng) {
            for i in (1..self.len()).rev() {
                self.swap(i, random_range(0..=i));
            }
        }
    }

    pub trait IteratorRandom: Iterator + Sized {
        fn choose(self, _: &mut impl Rng) -> Option<Self::Item> {
            let mut items: Vec<Self::Item> = self.collect();
            (!items.is_empty()).then(|| items.swap_remove(random_range(0..items.len())))
        }
    }

    impl<I: Iterator> IteratorRandom for I {}
}

pub mod prelude {
    pub use crate::rngs::{SmallRng, StdRng, ThreadRng};
    pub use crate::seq::{IndexedRandom, IteratorRandom, SliceRandom};
    pub use crate::{Rng, RngExt, SeedableRng, random, thread_rng};
}
