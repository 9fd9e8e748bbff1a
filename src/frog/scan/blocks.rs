//! One board of any length, several tiles at a time.
//!
//! Reading a fixed run of symbols is a product with a fixed matrix, with `min` for sum and `+` for
//! product. Only about 13 states are both reachable after one run and able to read the next, so a
//! step adds up that many rows. Lanes are 16 bits wide; `squeeze` keeps that exact on long boards.

use std::sync::LazyLock;

use fearless_simd::{Level, dispatch, prelude::*, u16x16};

use super::plain::{Costs, SOLVED};
use super::squeeze::{GAPS_PER_SQUEEZE, LANES, NO_RUN, Squeeze};
use crate::frog::board::Board;
use crate::frog::symbol::{Cell, Side, Symbol, Tile};
use crate::frog::table::SLOTS;

/// Tiles in a full block. Each one more doubles the matrices, which should stay in cache.
const TILES: usize = 6;

const VECTORS: usize = LANES / 16;

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Row([[u16; 16]; VECTORS]);

const EMPTY: Row = Row([[NO_RUN; 16]; VECTORS]);

/// The matrix of one run of symbols, without its empty rows and columns.
struct Block {
    /// A bit for each slot that has a row, and for each that has a column.
    sources: u64,
    targets: u64,
    row_of: [u8; SLOTS],
    column_of: [u8; SLOTS],
    rows: Vec<Row>,
}

impl Block {
    fn new(symbols: &[Symbol]) -> Self {
        let read =
            |from| symbols.iter().fold(Costs::only(from), |costs, &s| SOLVED.step(&costs, s));
        let mut block = Self {
            sources: 0,
            targets: 0,
            row_of: [0; SLOTS],
            column_of: [0; SLOTS],
            rows: Vec::new(),
        };
        for from in 0..SLOTS {
            let costs = read(from);
            for (to, cost) in (0..SLOTS).filter_map(|to| Some((to, costs.get(to)?))) {
                let row = number(from, &mut block.sources, &mut block.row_of);
                let column = number(to, &mut block.targets, &mut block.column_of);
                block.rows.resize(row + 1, EMPTY);
                block.rows[row].0.as_flattened_mut()[column] = cost as u16;
            }
        }
        block
    }
}

/// Numbers slots in the order in which they are first seen.
fn number(slot: usize, seen: &mut u64, numbers: &mut [u8; SLOTS]) -> usize {
    if *seen >> slot & 1 == 0 {
        numbers[slot] = seen.count_ones() as u8;
        *seen |= 1 << slot;
    }
    numbers[slot].into()
}

struct Blocks {
    /// Reads nothing, so the start state is its first column.
    start: Block,
    /// For each side that the frog can be on, runs of tiles by their bits under a leading 1.
    runs: [Vec<Block>; 2],
    /// By symbol.
    single: Vec<Block>,
}

static BLOCKS: LazyLock<Blocks> = LazyLock::new(|| {
    let runs = |frog| {
        let run = |key: usize| {
            let tiles = (0..key.max(1).ilog2()).map(|bit| Tile::coloured(key >> bit & 1 == 1));
            Vec::from_iter(tiles.map(|tile| Cell { tile, frog }.symbol()))
        };
        // Keys 0 and 1 spell no tile and are never looked up.
        (0..2 << TILES).map(|key| Block::new(&run(key.max(2)))).collect()
    };
    Blocks {
        start: Block {
            sources: 0,
            targets: 1,
            row_of: [0; SLOTS],
            column_of: [0; SLOTS],
            rows: Vec::new(),
        },
        runs: [Side::Right, Side::Left].map(runs),
        single: (0..9).map(|symbol| Block::new(&[symbol])).collect(),
    }
});

/// The fewest moves that solve `board`.
pub fn distance(board: &Board) -> u32 {
    distance_at(Level::new(), board)
}

/// The same, with the given instruction set.
pub fn distance_at(level: Level, board: &Board) -> u32 {
    dispatch!(level, simd => scan(simd, &BLOCKS, board))
}

#[inline(always)]
fn scan<S: Simd>(simd: S, blocks: &Blocks, board: &Board) -> u32 {
    let mut costs = Row([[0; 16]; VECTORS]);
    let (mut squeeze, mut squeezed_at) = (Squeeze::default(), 0);
    let mut previous = &blocks.start;
    let mut gap = 0;
    while gap <= board.tiles() {
        let (side, end) = match gap <= board.frog() {
            true => (0, board.frog()),
            false => (1, board.tiles()),
        };
        let count = TILES.min(end - gap);
        let block = match count {
            0 => &blocks.single[Cell::of(board, gap).symbol() as usize],
            _ => &blocks.runs[side][1 << count | bits(board.words(), gap, count)],
        };
        gap += count.max(1);
        if gap - squeezed_at > GAPS_PER_SQUEEZE {
            squeeze.renew(costs.0.as_flattened_mut());
            squeezed_at = gap - count.max(1);
        }

        let mut next = [u16x16::splat(simd, NO_RUN); VECTORS];
        let mut live = previous.targets & block.sources;
        while live != 0 {
            let slot = live.trailing_zeros() as usize;
            live &= live - 1;
            let cost = costs.0.as_flattened()[previous.column_of[slot] as usize];
            let row = &block.rows[block.row_of[slot] as usize];
            for (next, weights) in next.iter_mut().zip(&row.0) {
                *next = next.min(u16x16::load_array_ref(simd, weights).saturating_add(cost));
            }
        }
        for (next, costs) in next.iter().zip(&mut costs.0) {
            next.store_array(costs);
        }
        previous = block;
    }
    // The last symbol leads only to the finish.
    squeeze.true_cost(costs.0[0][0])
}

#[inline(always)]
fn bits(words: &[u64], first: usize, count: usize) -> usize {
    let (low, high) = (words[first / 64], words[(first + count - 1) / 64]);
    let pair = u128::from(high) << 64 | u128::from(low);
    (pair >> (first % 64)) as usize & ((1 << count) - 1)
}
