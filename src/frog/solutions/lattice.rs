//! The *lattice* of a board: a layered graph whose paths are the board's cheapest runs in the complete
//! table. Those correspond one to one to its shortest solutions.
//!
//! First scan forwards, to get the cheapest cost of each state at each cut. Then walk back from the
//! finish, and keep only the *tight* passages: those for which the cost before, plus the passage's own cost,
//! equals the cheapest cost after. Very few are tight, so the graph is small and cheap to
//! process.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u16x16};

use super::passage::{Arrivals, BLOCKS, FINISH, Passage, TILES, VECTORS};
use crate::error::{Result, ensure_memory};
use crate::frog::board::Board;
use crate::frog::scan::{
    blocks::{Scan, SqueezedCosts},
    matrix::Weights,
    squeeze::NO_RUN,
};
use crate::watch::Watch;

/// Long loops check the [`Watch`] for cancellation once in this many layers.
pub(crate) const LAYERS_PER_CHECK: usize = 1 << 10;

/// The graph has one layer for each block of the board. Layer 0 is the *last* block.
pub struct Lattice {
    /// For each layer, the index of its block's matrix, and the range of its bundles in `ends`.
    layers: Vec<(usize, Range<usize>)>,
    /// The `[from, to]` slots of each bundle. A periodic board can have dozens of bundles in each
    /// layer, so the rest of a bundle is looked up when it is needed.
    ends: Vec<[u8; 2]>,
}

/// All cheapest passages through one block between two slots. Each is part of some shortest solution.
#[derive(Clone, Copy)]
pub struct Bundle {
    pub from: u8,
    pub to: u8,
    block: usize,
}

impl Bundle {
    #[inline(always)]
    pub(crate) fn passages(self) -> &'static [Passage] {
        let row = BLOCKS.matrices[self.block].sources.number(self.from.into());
        Arrivals::at(self.block, self.to).by_row(row)
    }
}

impl Lattice {
    pub fn new(board: &Board, watch: &Watch) -> Result<Self> {
        // These bytes per cell cover the lattice of a random board. A periodic one may take more.
        ensure_memory(board.length() * 70)?;
        dispatch!(Level::new(), simd => Self::walk_back(simd, &scan(simd, board, watch)?, watch))
    }

    #[inline(always)]
    fn walk_back<S: Simd>(simd: S, blocks_read: &[ScannedBlock], watch: &Watch) -> Result<Self> {
        let mut layers = Vec::with_capacity(blocks_read.len());
        let mut ends = Vec::with_capacity(4 * blocks_read.len());
        // A layer seldom has more slots than this, so the lists need not grow.
        let (mut exits, mut entries) = (Vec::with_capacity(16), Vec::with_capacity(16));
        exits.push(FINISH);
        for scanned in blocks_read.iter().rev() {
            let first = ends.len();
            for &to in &exits {
                let mut rows =
                    tight_rows(simd, &scanned.costs, &Arrivals::at(scanned.block, to).costs);
                while rows != 0 {
                    let row = rows.trailing_zeros() as usize;
                    rows &= rows - 1;
                    let from = BLOCKS.matrices[scanned.block].sources.slots[row];
                    ends.push([from, to]);
                    if entries.iter().all(|&entry| entry != from) {
                        entries.push(from);
                    }
                }
            }
            exits.clear();
            std::mem::swap(&mut exits, &mut entries);
            layers.push((scanned.block, first..ends.len()));
            if layers.len() % LAYERS_PER_CHECK == 0 {
                watch.check()?;
            }
        }
        Ok(Self { layers, ends })
    }

    pub fn depth(&self) -> usize {
        self.layers.len()
    }

    #[inline]
    pub fn layer(&self, index: usize) -> impl Iterator<Item = Bundle> {
        let (block, bundles) = self.layers[index].clone();
        self.ends[bundles].iter().map(move |&[from, to]| Bundle { from, to, block })
    }

    /// A layer's passages one by one, each with its bundle.
    pub(crate) fn passages(&self, index: usize) -> impl Iterator<Item = (Bundle, &Passage)> {
        let bundles = self.layer(index);
        bundles.flat_map(|bundle| bundle.passages().iter().map(move |passage| (bundle, passage)))
    }
}

/// A block, and the scan's costs just before it. The costs are squeezed into 16 bits (see
/// `scan::squeeze`), and indexed by the rows of the block's matrix.
struct ScannedBlock {
    block: usize,
    costs: SqueezedCosts<VECTORS>,
}

#[inline(always)]
fn scan<S: Simd>(simd: S, board: &Board, watch: &Watch) -> Result<Vec<ScannedBlock>> {
    let mut blocks_read = Vec::with_capacity(board.length() / TILES + 4);
    let blocks = &*BLOCKS;
    let mut scan = Scan::new(blocks.start());
    for block in blocks.split(board) {
        let mut costs = [[NO_RUN; 16]; VECTORS];
        scan.read(simd, &blocks.matrices[block], |row, cost| costs.as_flattened_mut()[row] = cost);
        blocks_read.push(ScannedBlock { block, costs });
        if blocks_read.len() % LAYERS_PER_CHECK == 0 {
            watch.check()?;
        }
    }
    Ok(blocks_read)
}

/// Returns a bitmask of the rows for which `before + across` is smallest. Squeezing the costs preserves
/// every comparison, including ties.
#[inline(always)]
fn tight_rows<S: Simd>(
    simd: S,
    before: &SqueezedCosts<VECTORS>,
    across: &Weights<VECTORS>,
) -> u128 {
    let mut sums = [u16x16::splat(simd, NO_RUN); VECTORS];
    let mut least = sums[0];
    for (index, sum) in sums.iter_mut().enumerate() {
        let across = across.vector(simd, index);
        *sum = u16x16::load_array_ref(simd, &before[index]).saturating_add(across);
        least = least.min(*sum);
    }
    let least = least.reduce_min();
    let mut rows = 0;
    for sum in sums.iter().rev() {
        rows = rows << 16 | u128::from(sum.simd_eq(least).to_bitmask());
    }
    rows
}
