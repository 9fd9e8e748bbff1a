//! Random choices that a seed fixes on every platform and in every release.
//!
//! ChaCha's output is a standard. The ways in which libraries turn it into ranges and subsets change
//! between their versions, so those two steps are here.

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

    /// Uniform in `0..count`.
    pub fn below(&mut self, count: u64) -> u64 {
        loop {
            let product = u128::from(self.0.next_u64()) * u128::from(count);
            let fraction = product as u64;
            if fraction >= count || fraction >= count.wrapping_neg() % count {
                return (product >> 64) as u64;
            }
        }
    }

    /// Uniform in `0..count`: draws as many bits as `count` has, until they are below it.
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

    /// The first `n` of a shuffle of `0..count`.
    pub(crate) fn shuffle(mut self, count: u64, n: usize) -> impl Iterator<Item = u64> {
        let mut moved = FxHashMap::default();
        (0..n as u64).map(move |place| {
            let chosen = place + self.below(count - place);
            let displaced = moved.remove(&place).unwrap_or(place);
            match chosen == place {
                true => displaced,
                false => moved.insert(chosen, displaced).unwrap_or(chosen),
            }
        })
    }
}
