//! The number of shortest solutions of one placement.
//!
//! This is a breadth-first count. After each press it keeps every pair of cells that the coins can be
//! on, with the number of paths that lead there. It drops a pair that cannot be solved in the presses that
//! are left. The [`Partition`] answers that with one comparison, and few pairs survive.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::grid::{Grid, Position, Press};
use super::partition::{Partition, check_work};
use super::play::presses_left;
use crate::error::{Error, Result, grouped};
use crate::watch::Watch;

/// The most pairs of cells that the count may visit. That many take a few seconds.
pub(crate) const MAX_PAIRS: usize = 10_000_000;

pub fn count_solutions(grid: &Grid, watch: &Watch) -> Result<BigUint> {
    let coins = grid.coins()?;
    let Some(presses) = presses_left(grid, Position::On(coins), watch)? else {
        return Ok(BigUint::ZERO);
    };
    check_work(grid.floor().count(), presses as usize)?;
    let partition = Partition::new(grid, presses - 1, watch)?;

    let (mut classes, mut solutions, mut pairs) = (vec![0; grid.spots()], BigUint::ZERO, 0);
    let mut counts = FxHashMap::from_iter([(coins, BigUint::from(1_u8))]);
    for left in (0..presses).rev() {
        watch.check()?;
        partition.classes_after(left, &mut classes);
        for (coins, count) in std::mem::take(&mut counts) {
            pairs += 1;
            if pairs % (1 << 12) == 0 {
                watch.check()?;
            }
            if pairs > MAX_PAIRS {
                return Err(too_many_pairs());
            }
            for press in Press::ALL {
                match grid.after(coins, press) {
                    Position::Won => solutions += &count,
                    Position::On([a, b]) if classes[a as usize] != classes[b as usize] => {
                        *counts.entry([a, b]).or_default() += &count;
                    }
                    _ => {}
                }
            }
        }
    }
    Ok(solutions)
}

fn too_many_pairs() -> Error {
    let limit = grouped(MAX_PAIRS);
    Error::too_large(format!(
        "the shortest solutions pass through over {limit} pairs of cells, which is the limit for \
         counting them; solve_path gives one"
    ))
}
