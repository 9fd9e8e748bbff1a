//! Shows that boards of some difficulty are too rare to find by chance, without searching for any.
//!
//! Every board that needs `m` moves has a run that costs `m`, so there are no more such boards than
//! runs. Counting the runs of each cost takes too much memory on long boards, but a weighted sum over
//! all runs does not. Give each run the weight `x^cost`, for some `x` below 1. If `x` is 0.5 and the
//! weights add up to 10, then at most 80 runs cost 3, since each of them adds 1/8. In general, at most
//! `sum / x^m` runs cost `m`. This is a Chernoff bound.
//!
//! The bound is useless for hard boards, because every easy board has expensive runs too.

use std::collections::BTreeMap;

use super::stage::{NODES, Node, Stage, TILES, stage};
use crate::error::Result;
use crate::frog::table::{SLOTS, SOLVED};
use crate::watch::Watch;

/// The values of `x` to try. Each gives a valid bound, and small ones give tighter bounds for easy
/// boards.
const WEIGHTS_OF_A_MOVE: [f64; 9] = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];

/// Smaller weights are raised to this, because an underflow to 0 would make the bound too low.
const LEAST_WEIGHT: f64 = 1e-200;

/// An upper bound on the fraction of all boards with `tiles` tiles that need `moves` moves.
pub fn share_at_most(tiles: usize, moves: usize, watch: &Watch) -> Result<f64> {
    let log_of_boards = (tiles as f64 + 1.0).log2() + tiles as f64;
    let mut least = 0.0_f64;
    for x in WEIGHTS_OF_A_MOVE {
        watch.check()?;
        least = least.min(log_of_all_weights(tiles, x) - moves as f64 * x.log2() - log_of_boards);
    }
    Ok(least.exp2())
}

/// The base-2 logarithm of the total weight of all runs. The total itself is far outside a float's
/// range.
fn log_of_all_weights(tiles: usize, x: f64) -> f64 {
    let [full, last] = [0, tiles / TILES].map(|index| weighted_steps(stage(tiles, index), x));
    // `weights[node] * 2^scale` is the total weight of the runs from `node` to the finish.
    let (mut weights, mut scale) = ([0.0; NODES], 0.0);
    weights[SLOTS + SOLVED.finish_slot()] = 1.0;
    for steps in std::iter::once(&last).chain(std::iter::repeat_n(&full, tiles / TILES)) {
        let mut earlier = [0.0; NODES];
        for &((from, to), weight) in steps {
            earlier[from] += weight * weights[to];
        }
        let greatest = earlier.into_iter().fold(0.0, f64::max);
        weights = earlier.map(|weight| (weight / greatest).max(LEAST_WEIGHT));
        scale += greatest.log2();
    }
    scale + weights[0].log2()
}

/// For each pair of nodes, the weight of all ways from one to the other over one block.
fn weighted_steps(stage: &Stage, x: f64) -> Vec<((Node, Node), f64)> {
    let mut steps = BTreeMap::new();
    for (from, branches) in stage.branches.iter().enumerate() {
        for branch in branches {
            *steps.entry((from, branch.to)).or_default() +=
                branch.blocks.len() as f64 * x.powi(branch.cost as i32);
        }
    }
    steps.into_iter().collect()
}
