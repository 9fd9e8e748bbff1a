//! The fewest presses for every placement at once: Moore's refinement.
//!
//! This is one search, backwards from the edge. After `k` rounds, two cells share a class unless
//! `k` presses can drop a coin from one and not the other. So the pairs that round `k` parts are
//! exactly the placements that need `k` presses.

use rustc_hash::FxHashMap;

use super::grid::{Grid, Press};
use crate::error::{Error, Result, grouped};
use crate::watch::Watch;

/// The most floor cells times rounds: a few seconds. Any grid of 10,000 cells stays below it.
pub const MAX_WORK: usize = 100_000_000;

/// A placement is a pair of different floor cells, in either order.
#[derive(Debug, PartialEq, Eq)]
pub struct Census {
    /// By the presses needed.
    pub counts: Vec<u64>,
    pub impossible: u64,
}

const FALLEN: u32 = u32::MAX;

/// The grid's own coins, if it has any, count as floor.
pub fn census(grid: &Grid, watch: &Watch) -> Result<Census> {
    if grid.has_coins() {
        grid.coins()?;
    }
    let floor: Vec<_> = grid.floor().collect();
    let pairs = |cells: u64| cells * cells.saturating_sub(1) / 2;
    let mut classes = vec![0; grid.spots()];
    let mut together = pairs(floor.len() as u64);
    let mut counts = vec![0];
    let mut numbers = FxHashMap::default();
    loop {
        if counts.len() * floor.len() > MAX_WORK {
            let limit = grouped(MAX_WORK);
            return Err(Error::too_large(format!(
                "this grid passes the work limit of {limit} floor cells times presses; \
                 solve still answers for any one placement"
            )));
        }
        let mut refined = vec![0; classes.len()];
        let mut sizes = Vec::new();
        numbers.clear();
        for spots in floor.chunks(1 << 14) {
            watch.check()?;
            for &spot in spots {
                let class_after =
                    |press| grid.slide(spot, press).map_or(FALLEN, |next| classes[next as usize]);
                let class = *numbers.entry(Press::ALL.map(class_after)).or_insert_with(|| {
                    sizes.push(0);
                    sizes.len() as u32 - 1
                });
                sizes[class as usize] += 1;
                refined[spot as usize] = class;
            }
        }
        let still_together = sizes.into_iter().map(pairs).sum();
        if still_together == together {
            return Ok(Census { counts, impossible: together });
        }
        counts.push(together - still_together);
        (classes, together) = (refined, still_together);
    }
}
