//! Scans one short board, a block at a time.
//!
//! On such a board every cost that matters fits in a byte. A whole cost vector is then 64 bytes, so a
//! block's matrix can keep a row and a column for every slot, and the costs never need squeezing.
//! Each matrix is built on first use, so that the first call of a program is quick.

use std::sync::OnceLock;

use fearless_simd::{Level, dispatch, prelude::*, u8x64};
use smallvec::SmallVec;

use super::MAX_SHORT_TILES;
use super::byte_costs::{ByteCosts, NO_RUN};
use super::matrix::costs_across;
use super::split::{BLOCK_COUNT, BLOCK_TILES, block_symbols, split};
use super::traceback::{Run, trace_back};
use crate::error::Result;
use crate::frog::board::Board;
use crate::frog::table::{SLOTS, SOLVED};
use crate::watch::Watch;

/// The most blocks on one board. Besides the full blocks, there may be a partial one on each side of
/// the frog, and the frog's gap and the last gap are one block each.
const MAX_BLOCKS: usize = MAX_SHORT_TILES / BLOCK_TILES + 4;

/// A block uses about 13 rows. Processing them in fixed groups of this size mispredicts fewer branches.
const ROWS_AT_ONCE: usize = 7;

struct Block {
    /// `rows[source]` holds the cheapest cost from that slot to each slot after the block.
    rows: Box<[ByteCosts; SLOTS]>,
    /// Bit masks of the slots in which a path through the block can start, and in which one can end.
    sources: u64,
    destinations: u64,
}

#[inline(always)]
fn block(number: usize) -> &'static Block {
    static BUILT: [OnceLock<Block>; BLOCK_COUNT] = [const { OnceLock::new() }; BLOCK_COUNT];
    BUILT[number].get_or_init(|| Block::new(number))
}

impl Block {
    #[cold]
    fn new(number: usize) -> Self {
        let costs = costs_across::<1>(&SOLVED, &Vec::from_iter(block_symbols(number)));
        let rows = Box::new(std::array::from_fn(|source| ByteCosts(costs[source][0])));
        let (mut sources, mut destinations) = (0, 0);
        for (source, row) in rows.iter().enumerate() {
            let reached =
                dispatch!(Level::new(), simd => !row.vector(simd).simd_eq(NO_RUN).to_bitmask());
            sources |= u64::from(reached != 0) << source;
            destinations |= reached;
        }
        Self { rows, sources, destinations }
    }
}

/// Returns the costs after the whole board. Calls `visit` with each block's number and the costs before
/// it.
#[inline(always)]
fn scan<S: Simd>(simd: S, board: &Board, mut visit: impl FnMut(usize, &ByteCosts)) -> ByteCosts {
    // Looking up all blocks first lets their cache misses overlap. `reached` is a bit mask of slots,
    // and at first holds only slot 0, the start.
    let (mut scanned, mut reached) = (SmallVec::<[_; MAX_BLOCKS]>::new(), 1);
    for number in split(board, BLOCK_TILES) {
        let block = block(number);
        scanned.push((number, &*block.rows, reached & block.sources));
        reached = block.destinations;
    }

    let mut costs = ByteCosts::only(0);
    for &(number, rows, mut live) in &scanned {
        visit(number, &costs);
        let mut next = u8x64::splat(simd, NO_RUN);
        while live != 0 {
            // Once `live` is empty, the spare turns use the row of slot 0. That is harmless, because it
            // offers only the costs of real runs, or 255.
            for _ in 0..ROWS_AT_ONCE {
                let source = live.trailing_zeros() as usize % SLOTS;
                live &= live.wrapping_sub(1);
                next = next.min(rows[source].vector(simd).saturating_add(costs.0[source]));
            }
        }
        next.store_array(&mut costs.0);
    }
    costs
}

pub(super) fn distance(level: Level, board: &Board) -> u32 {
    dispatch!(level, simd => scan(simd, board, |_, _| ()).0[SOLVED.finish_slot()].into())
}

pub(super) fn run(level: Level, board: &Board, watch: &Watch) -> Result<Run> {
    let mut scanned = Vec::with_capacity(MAX_BLOCKS);
    dispatch!(level, simd => scan(simd, board, |number, before| scanned.push((number, before.0))));
    trace_back(scanned.into_iter().rev(), board.length(), watch)
}
