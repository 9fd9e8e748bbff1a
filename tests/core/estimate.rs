//! Checks that an estimate's standard errors are accurate. A small plan forces every method to be used
//! at a length that is short enough for an exact census.

use frogpuzzle::frog::census::distribution;
use frogpuzzle::frog::estimate::{Plan, estimate};
use frogpuzzle::frog::solve::Limit;
use frogpuzzle::watch::Watch;

const TILES: usize = 25;
const SMALL: Plan =
    Plan { easiest: 3, widest: 0, repeats: 32, draws: 1024, kept: 8, population: 48, sweeps: 24 };

#[test]
fn about_95_percent_of_the_counts_lie_within_two_errors() {
    let watch = Watch::none();
    let truth = distribution(TILES, Limit::NONE, &watch).unwrap();
    let estimates = (0..24).map(|seed| estimate(TILES, SMALL, [seed; 32], &watch).unwrap());
    let estimates = Vec::from_iter(estimates);
    assert!(estimates.iter().all(|estimate| estimate.len() == truth.len()));
    let covered = |difficulties: std::ops::Range<usize>| {
        let entries = estimates.iter().flat_map(|e| difficulties.clone().map(|m| (e[m], truth[m])));
        let within =
            entries.filter(|&((count, error), truth)| (count - truth as f64).abs() <= 2.0 * error);
        within.count() as f64 / (estimates.len() * difficulties.len()) as f64
    };
    assert_eq!((covered(0..3), covered(28..29)), (1.0, 1.0));
    // These ranges are estimated mostly from runs, mostly from random boards, and by splitting.
    for difficulties in [3..11, 11..22, 22..28] {
        let share = covered(difficulties.clone());
        assert!((0.9..0.99).contains(&share), "{share} at {difficulties:?}");
    }
}

#[test]
fn four_times_the_repeats_halve_the_errors() {
    let total_error = |repeats| -> f64 {
        let plan = Plan { repeats, ..SMALL };
        let counts = estimate(TILES, plan, [1; 32], &Watch::none()).unwrap();
        counts.iter().map(|(count, error)| error / count).sum()
    };
    let [one, four] = [1, 4].map(|effort| total_error(Plan::with_effort(effort).unwrap().repeats));
    assert!((1.7..2.3).contains(&(one / four)), "{one} and {four}");
}
