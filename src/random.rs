//! Random numbers that depend only on a seed and a request, on every platform.

use num_bigint::BigUint;
use rand::{RngExt, SeedableRng};

pub type Seed = [u8; 32];
pub type Random = rand_chacha::ChaCha8Rng;

/// One of a seed's independent streams.
pub fn stream(seed: Seed, number: u64) -> Random {
    let mut random = Random::from_seed(seed);
    random.set_stream(number);
    random
}

/// Derives the seed of one request from the user's seed, the name of the call, and every argument that
/// defines the result. Two requests that differ in any of them get unrelated random numbers, so one seed
/// cannot leak a test set into a training set.
///
/// Each value picks a stream of the seed so far, and the start of that stream is the next seed.
pub fn seed_for(seed: Seed, call: &str, arguments: impl IntoIterator<Item = u64>) -> Seed {
    let values = call.bytes().map(u64::from).chain(arguments);
    values.fold(seed, |seed, value| stream(seed, value).random())
}

/// Returns a uniform number in `0..count`, by rejection sampling on as many bits as `count` has.
pub(crate) fn below_big(count: &BigUint, random: &mut Random) -> BigUint {
    let words = count.bits().div_ceil(32);
    loop {
        let bits = BigUint::new((0..words).map(|_| random.random()).collect());
        let number = bits >> (32 * words - count.bits());
        if number < *count {
            return number;
        }
    }
}
