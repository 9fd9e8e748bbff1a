//! Listing the placements of one difficulty, straight from the fences of a [`Partition`].
//!
//! A cell needs `k` presses with those that lie past the next fence of round `k`, and before the next
//! fence of an earlier round. Those are one stretch, so no other pair is ever tried.

use std::ops::Range;

use super::grid::{Coins, Grid, Spot};
use super::partition::{NO_FENCE, Partition};
use crate::error::{Error, Result, ensure_memory, grouped};
use crate::watch::Watch;

/// The most grids that [`hardest`] lists, and the most cells in all of them.
pub(crate) const MAX_HARDEST: u64 = 1_000_000;
pub(crate) const MAX_HARDEST_CELLS: u64 = 100_000_000;

/// Pairs of cells, in a fixed order.
pub struct Placements {
    cells: Vec<Spot>,
    /// From the last to the first: a place in `cells`, and the places that are still to be paired with it.
    partners: Vec<(usize, Range<usize>)>,
}

impl Placements {
    /// Those that need exactly `presses`, or all of them.
    pub fn new(Partition { cells, fences, .. }: Partition, presses: Option<u32>) -> Self {
        let (mut stretch, mut partners) = (cells.len()..cells.len(), Vec::new());
        for (place, fence) in fences.into_iter().enumerate().rev() {
            if !stretch.is_empty() {
                partners.push((place, stretch.clone()));
            }
            match presses {
                Some(presses) if fence == NO_FENCE || fence > presses => {}
                Some(presses) if fence < presses => stretch = place..place,
                _ => stretch.start = place,
            }
        }
        Self { cells, partners }
    }
}

impl Iterator for Placements {
    type Item = Coins;

    fn next(&mut self) -> Option<Coins> {
        self.nth(0)
    }

    fn nth(&mut self, mut skipped: usize) -> Option<Coins> {
        loop {
            let (first, others) = self.partners.last_mut()?;
            let count = others.len();
            if let Some(second) = others.nth(skipped) {
                return Some([self.cells[*first], self.cells[second]]);
            }
            skipped -= count;
            self.partners.pop();
        }
    }
}

pub fn hardest(grid: &Grid, watch: &Watch) -> Result<Placements> {
    let partition = Partition::new(grid, u32::MAX, watch)?;
    let presses = partition.most_presses();
    let (count, (rows, columns)) = (partition.counts[presses as usize], grid.shape());
    if count > MAX_HARDEST || count * (rows * columns) as u64 > MAX_HARDEST_CELLS {
        let [count, grids, cells] = [count, MAX_HARDEST, MAX_HARDEST_CELLS].map(grouped);
        return Err(Error::too_large(format!(
            "{count} placements need the most presses, and hardest lists at most {grids} grids and \
             {cells} cells; list them lazily with placements(grid, presses={presses})"
        )));
    }
    // As Python's lists, each has a pointer for every row, and two rows of its own.
    ensure_memory(count as usize * (8 * rows + 2 * columns + 200))?;
    Ok(Placements::new(partition, Some(presses)))
}
