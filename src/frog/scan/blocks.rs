//! Scans one board of any length, a block of several tiles at a time.
//!
//! Reading a block multiplies the cost vector by the block's matrix. This is a min-plus product: it
//! uses `min` in place of the sum and `+` in place of the product. Only about 13 states of the table
//! for solved boards are both reachable after one block and able to read the next, so a block combines
//! that many rows. Costs are 16 bits wide, and `squeeze` keeps them exact on long boards. Where costs
//! fit in a byte, `short` does the same more quickly.

use std::sync::LazyLock;

use fearless_simd::{Level, dispatch, prelude::*, u16x16};

use super::matrix::Matrix;
use super::split::{BLOCK_TILES, block_count, block_symbols, split};
use super::squeeze::{NO_RUN, Squeeze};
use super::traceback::{BLOCKS_PER_CHECK, Run, trace_back};
use crate::error::Result;
use crate::frog::board::Board;
use crate::frog::table::{SLOTS, SOLVED, Table};
use crate::watch::Watch;

static SOLVED_BLOCKS: LazyLock<Blocks<1, 3>> = LazyLock::new(|| Blocks::new(&SOLVED, BLOCK_TILES));

pub(super) fn distance(level: Level, board: &Board) -> u32 {
    let blocks = &*SOLVED_BLOCKS;
    let mut scan = Scan::new(blocks.start());
    dispatch!(level, simd => for number in blocks.split(board) {
        scan.read(simd, &blocks.matrices[number], |_, _| ());
    });
    scan.fewest_moves()
}

pub(super) fn run(level: Level, board: &Board, watch: &Watch) -> Result<Run> {
    let blocks = &*SOLVED_BLOCKS;
    let mut scan = Scan::new(blocks.start());
    // To save memory, only the slots that a block uses are kept, each with its cost. All blocks share the
    // list `used`, and `scanned` holds each block's number and where its part of that list starts.
    let (mut scanned, mut used) = (Vec::new(), Vec::new());
    dispatch!(level, simd => {
        for number in blocks.split(board) {
            let block = &blocks.matrices[number];
            scanned.push((number, used.len()));
            scan.read(simd, block, |row, cost| used.push((block.sources.slots[row], cost)));
            if scanned.len() % BLOCKS_PER_CHECK == 0 {
                watch.check()?;
            }
        }
        Result::Ok(())
    })?;

    let backwards = scanned.into_iter().rev().map(|(number, start)| {
        let mut before = [NO_RUN; SLOTS];
        used.drain(start..).for_each(|(slot, cost)| before[usize::from(slot)] = cost);
        (number, before)
    });
    trace_back(backwards, board.length(), watch)
}

/// The matrices of all blocks, for one table. A zone of the table may have at most `64 * WORDS` states,
/// and one block may lead to at most `16 * VECTORS` of them.
pub struct Blocks<const WORDS: usize, const VECTORS: usize> {
    /// The number of tiles in a full block. Each extra tile doubles the number of matrices, and they
    /// should all stay in cache.
    tiles: usize,
    /// Indexed by block number, as `split.rs` defines it.
    pub matrices: Vec<Matrix<WORDS, VECTORS>>,
}

impl<const WORDS: usize, const VECTORS: usize> Blocks<WORDS, VECTORS> {
    pub fn new(table: &Table, tiles: usize) -> Self {
        let matrix = |number| Matrix::new(table, block_symbols(number).collect());
        let matrices = (0..block_count(tiles)).map(matrix).collect();
        Self { tiles, matrices }
    }

    pub fn start(&self) -> &Matrix<WORDS, VECTORS> {
        &self.matrices[0]
    }

    #[inline(always)]
    pub fn split(&self, board: &Board) -> impl Iterator<Item = usize> {
        split(board, self.tiles)
    }
}

/// Squeezed costs, in vectors of 16.
pub type SqueezedCosts<const VECTORS: usize> = [[u16; 16]; VECTORS];

/// A scan in progress.
pub struct Scan<'a, const WORDS: usize, const VECTORS: usize> {
    previous: &'a Matrix<WORDS, VECTORS>,
    /// The current costs, indexed by the columns of `previous`.
    costs: SqueezedCosts<VECTORS>,
    squeeze: Squeeze,
}

impl<'a, const WORDS: usize, const VECTORS: usize> Scan<'a, WORDS, VECTORS> {
    /// `start` is the matrix of the empty block.
    #[inline(always)]
    pub fn new(start: &'a Matrix<WORDS, VECTORS>) -> Self {
        Self { previous: start, costs: [[0; 16]; VECTORS], squeeze: Squeeze::new(16 * VECTORS) }
    }

    /// Advances the scan over `block`. Calls `visit` for each matrix row that it uses, in order, with
    /// the row's index and the squeezed cost of that row's state before the block.
    #[inline(always)]
    pub fn read<S: Simd>(
        &mut self,
        simd: S,
        block: &'a Matrix<WORDS, VECTORS>,
        mut visit: impl FnMut(usize, u16),
    ) {
        let (rows, costs) = (&block.rows[..], self.costs.as_flattened_mut());
        self.squeeze.make_room(costs, block.max_cost.into());

        let mut next = [u16x16::splat(simd, NO_RUN); VECTORS];
        for word in 0..WORDS {
            let mut live = self.previous.destinations.present[word] & block.sources.present[word];
            while live != 0 {
                let slot = 64 * word + live.trailing_zeros() as usize;
                live &= live - 1;
                let cost = costs[self.previous.destinations.number(slot)];
                let row = block.sources.number(slot);
                visit(row, cost);
                let weights = &rows[row];
                for (index, next) in next.iter_mut().enumerate() {
                    *next = next.min(weights.vector(simd, index).saturating_add(cost));
                }
            }
        }
        for (next, costs) in next.iter().zip(&mut self.costs) {
            next.store_array(costs);
        }
        self.previous = block;
    }

    /// The answer. Call this after the last block, whose only column is the finish.
    pub fn fewest_moves(&self) -> u32 {
        self.squeeze.true_cost(self.costs[0][0])
    }
}
