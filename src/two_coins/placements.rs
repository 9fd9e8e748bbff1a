//! Lists the placements of one difficulty directly from the fences of a [`Partition`].
//!
//! Two cells need `k` presses if the lowest fence between them is `k`. So, looking right from one cell,
//! its partners start after the first fence of round `k`, and end at the first fence of an earlier
//! round. They form one contiguous range, so no other pair is ever examined.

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
    /// A stack with the next entry on top. Each entry is an index into `cells`, and the range of
    /// indices that are still to be paired with it.
    partners: Vec<(usize, Range<usize>)>,
}

impl Placements {
    /// Lists the placements that need exactly `presses`, or all placements if that is `None`.
    pub fn new(Partition { cells, fences, .. }: Partition, presses: Option<u32>) -> Self {
        let (mut range, mut partners) = (cells.len()..cells.len(), Vec::new());
        for (index, fence) in fences.into_iter().enumerate().rev() {
            if !range.is_empty() {
                partners.push((index, range.clone()));
            }
            // Update the partners for the next cell to the left, which has `fence` on its right.
            match presses {
                Some(presses) if fence == NO_FENCE || fence > presses => {}
                Some(presses) if fence < presses => range = index..index,
                _ => range.start = index,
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
    // In Python, each grid is a list with a pointer for every row, and two rows that it does not share.
    ensure_memory(count as usize * (8 * rows + 2 * columns + 200))?;
    Ok(Placements::new(partition, Some(presses)))
}
