//! Shows that boards of some difficulty are too rare to meet by chance, without looking for any.
//!
//! Every board that needs `m` moves has a run that costs `m`, so there are no more such boards than
//! runs. Counting the runs of each cost takes too much memory on long boards, but weighing them does
//! not. Give each run the weight `x` to the power of its cost, for some `x` below 1, and add up all the
//! weights. Those that cost `m` are part of that sum, so they number at most the sum over `x^m`.
//!
//! This tells nothing about hard boards, since every easy board has dear runs too.

use std::collections::BTreeMap;

use super::stage::{NODES, Node, Stage, TILES, stage};
use crate::error::Result;
use crate::frog::table::{SLOTS, SOLVED};
use crate::watch::Watch;

/// The values of `x` to try. Each gives a true bound; small ones suit easy boards.
const WEIGHTS_OF_A_MOVE: [f64; 9] = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];

/// Tiny weights are raised to this, since one that fell to 0 would make the bound too low.
const LEAST_WEIGHT: f64 = 1e-200;

/// At least the share of all boards with `tiles` tiles that need `moves` moves.
pub fn share_at_most(tiles: usize, moves: usize, watch: &Watch) -> Result<f64> {
    let log_of_boards = (tiles as f64 + 1.0).log2() + tiles as f64;
    let mut least = 0.0_f64;
    for x in WEIGHTS_OF_A_MOVE {
        watch.check()?;
        least = least.min(log_of_all_weights(tiles, x) - moves as f64 * x.log2() - log_of_boards);
    }
    Ok(least.exp2())
}

/// To base 2, since the sum itself is far outside the range of a float.
fn log_of_all_weights(tiles: usize, x: f64) -> f64 {
    let [full, last] = [0, tiles / TILES].map(|index| weighed_steps(stage(tiles, index), x));
    // By node: the weight of the runs from there to the finish, over 2 to the power of `scale`.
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
fn weighed_steps(stage: &Stage, x: f64) -> Vec<((Node, Node), f64)> {
    let mut steps = BTreeMap::new();
    for (from, branches) in stage.branches.iter().enumerate() {
        for branch in branches {
            *steps.entry((from, branch.to)).or_default() +=
                branch.blocks.len() as f64 * x.powi(branch.cost as i32);
        }
    }
    steps.into_iter().collect()
}
