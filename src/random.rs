//! Random numbers that are the same for a given seed on every platform and in every release.
//!
//! ChaCha's output is standardized. But libraries change how they turn it into ranges and subsets from
//! one version to the next, so this module implements those two steps itself.

use num_bigint::BigUint;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rustc_hash::FxHashMap;

pub type Seed = [u8; 32];

pub struct Random(ChaCha8Rng);

impl Random {
    /// One of a seed's independent streams.
    pub fn new(seed: Seed, stream: u64) -> Self {
        let mut generator = ChaCha8Rng::from_seed(seed);
        generator.set_stream(stream);
        Self(generator)
    }

    /// 64 random bits.
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Returns a uniform number in `0..count`, by Lemire's multiply-and-reject method.
    pub fn below(&mut self, count: u64) -> u64 {
        loop {
            let product = u128::from(self.0.next_u64()) * u128::from(count);
            let fraction = product as u64;
            if fraction >= count || fraction >= count.wrapping_neg() % count {
                return (product >> 64) as u64;
            }
        }
    }

    /// Returns a uniform number in `0..count`, by rejection sampling on as many bits as `count` has.
    pub(crate) fn below_big(&mut self, count: &BigUint) -> BigUint {
        let words = count.bits().div_ceil(32);
        loop {
            let bits = BigUint::new((0..words).map(|_| self.0.next_u32()).collect());
            let number = bits >> (32 * words - count.bits());
            if number < *count {
                return number;
            }
        }
    }

    pub fn index(&mut self, count: usize) -> usize {
        self.below(count as u64) as usize
    }

    /// Uniform in `0.0..1.0`, to 53 bits.
    pub fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// The first `n` items of a Fisher-Yates shuffle of `0..count`. It stores only the items that have
    /// moved.
    pub(crate) fn shuffle(mut self, count: u64, n: usize) -> impl Iterator<Item = u64> {
        let mut moved = FxHashMap::default();
        (0..n as u64).map(move |index| {
            let chosen = index + self.below(count - index);
            let displaced = moved.remove(&index).unwrap_or(index);
            match chosen == index {
                true => displaced,
                false => moved.insert(chosen, displaced).unwrap_or(chosen),
            }
        })
    }
}
