//! One board of any length, a block of several tiles at a time.
//!
//! Reading a block is a product with its matrix, with `min` for sum and `+` for product. Only about
//! 13 states of the small table are both reachable after one block and able to read the next, so a
//! step adds up that many rows. Lanes are 16 bits wide; `squeeze` keeps that exact on long boards.

use std::sync::LazyLock;

use fearless_simd::{Level, dispatch, prelude::*, u16x16};

use super::matrix::Matrix;
use super::squeeze::{NO_RUN, Squeeze};
use crate::frog::board::Board;
use crate::frog::symbol::{Cell, Goal, Side, Tile};
use crate::frog::table::Table;
use crate::frog::tables;

static SOLVED: LazyLock<Blocks<1, 3>> = LazyLock::new(|| Blocks::new(&tables::SOLVED, 6));

/// The fewest moves that solve `board`.
pub fn distance(board: &Board) -> u32 {
    distance_at(Level::new(), board)
}

/// The same, with the given instruction set.
pub fn distance_at(level: Level, board: &Board) -> u32 {
    let mut scan = Scan::new(&SOLVED, board);
    dispatch!(level, simd => while scan.step(simd, |_, _| ()).is_some() {});
    scan.fewest_moves()
}

/// The matrices of a table that has at most `64 * WORDS` states in a zone, of which no block
/// reaches more than `16 * VECTORS`.
pub struct Blocks<const WORDS: usize, const VECTORS: usize> {
    /// Tiles in a full block. Each one more doubles the matrices, which should stay in cache.
    tiles: usize,
    /// The empty block, the single symbols, and then the runs of tiles: see [`Scan::next_block`].
    pub matrices: Vec<Matrix<WORDS, VECTORS>>,
    dearest_edge: u8,
}

const FIRST_SYMBOL: usize = 1;
const FIRST_RUN: usize = FIRST_SYMBOL + Goal::Solved.symbols().end as usize;

impl<const WORDS: usize, const VECTORS: usize> Blocks<WORDS, VECTORS> {
    pub fn new(table: &Table, tiles: usize) -> Self {
        let mut words = vec![Vec::new()];
        words.extend(Goal::Solved.symbols().map(|symbol| vec![symbol]));
        // A key is the tiles' bits under a leading 1.
        for key in 2..2_usize << tiles {
            let tiles = (0..key.ilog2()).map(|bit| Tile::coloured(key >> bit & 1 == 1));
            let word = |frog| tiles.clone().map(|tile| Cell { tile, frog }.symbol()).collect();
            words.extend([Side::Right, Side::Left].map(word));
        }
        let matrices = words.into_iter().map(|word| Matrix::new(table, word)).collect();
        let dearest_edge = table.edges.iter().fold(0, |most, edge| edge.cost.max(most));
        Self { tiles, matrices, dearest_edge }
    }
}

/// Squeezed costs, in vectors of 16.
pub type Costs<const VECTORS: usize> = [[u16; 16]; VECTORS];

/// A scan of one board, under way.
pub struct Scan<'a, const WORDS: usize, const VECTORS: usize> {
    blocks: &'a Blocks<WORDS, VECTORS>,
    board: &'a Board,
    gap: usize,
    previous: &'a Matrix<WORDS, VECTORS>,
    /// By the columns of `previous`.
    costs: Costs<VECTORS>,
    squeeze: Squeeze,
}

impl<'a, const WORDS: usize, const VECTORS: usize> Scan<'a, WORDS, VECTORS> {
    #[inline(always)]
    pub fn new(blocks: &'a Blocks<WORDS, VECTORS>, board: &'a Board) -> Self {
        let (previous, costs) = (&blocks.matrices[0], [[0; 16]; VECTORS]);
        let squeeze = Squeeze::new(16 * VECTORS);
        Self { blocks, board, gap: 0, previous, costs, squeeze }
    }

    /// Reads a block and gives its number, until none is left. Shows `visit` each row that it
    /// adds up, with the squeezed cost before it.
    #[inline(always)]
    pub fn step<S: Simd>(&mut self, simd: S, mut visit: impl FnMut(usize, u16)) -> Option<usize> {
        let (number, gaps) = self.next_block()?;
        let block = &self.blocks.matrices[number];
        let rows = &block.rows[..];
        let costs = self.costs.as_flattened_mut();
        self.squeeze.make_room(costs, gaps as u16 * u16::from(self.blocks.dearest_edge));

        let mut next = [u16x16::splat(simd, NO_RUN); VECTORS];
        for word in 0..WORDS {
            let mut live = self.previous.targets.present[word] & block.sources.present[word];
            while live != 0 {
                let slot = 64 * word + live.trailing_zeros() as usize;
                live &= live - 1;
                let cost = costs[self.previous.targets.number(slot)];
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
        self.gap += gaps;
        Some(number)
    }

    /// Its number and its gaps. The frog's gap and the last one are blocks of their own.
    #[inline(always)]
    fn next_block(&self) -> Option<(usize, usize)> {
        let Self { board, gap, .. } = *self;
        let is_past_frog = gap > board.frog();
        let end = if is_past_frog { board.tiles() } else { board.frog() };
        Some(match self.blocks.tiles.min(end.checked_sub(gap)?) {
            0 => (FIRST_SYMBOL + usize::from(Cell::of(board, gap).symbol()), 1),
            count => {
                let key = 1 << count | bits(board.words(), gap, count);
                (FIRST_RUN + 2 * (key - 2) + usize::from(is_past_frog), count)
            }
        })
    }

    /// After the last block, which leads only to the finish.
    pub fn fewest_moves(&self) -> u32 {
        self.squeeze.true_cost(self.costs[0][0])
    }
}

#[inline(always)]
fn bits(words: &[u64], first: usize, count: usize) -> usize {
    let (low, high) = (words[first / 64], words[(first + count - 1) / 64]);
    let pair = u128::from(high) << 64 | u128::from(low);
    (pair >> (first % 64)) as usize & ((1 << count) - 1)
}
