//! Tests of the core, without Python. One binary, so that they link once.

mod attempts;
mod difficulty;
mod estimate;
mod hardest;
mod hide_and_seek;
mod inputs;
mod kernels;
mod levels;
mod oracle;
mod parsers;
mod runs;
mod solutions;
mod squeeze;
mod threads;
mod two_coins;
mod walk;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` ask for more or others.
fn seeded() -> Config {
    let default = Config::default();
    Config {
        rng_seed: match default.rng_seed {
            RngSeed::Random => RngSeed::Fixed(2009),
            chosen => chosen,
        },
        failure_persistence: None,
        ..default
    }
}
