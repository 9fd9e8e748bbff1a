//! How a board is cut into blocks, and how blocks are numbered.
//!
//! With three tiles to a block, `BWWBFBW` is cut into `BWW`, `B`, the frog's gap with its tile `B`, `W`,
//! and the last gap, which has no tile. The frog's gap and the last gap are always blocks of their own.
//!
//! Block number 0 is the empty block. The blocks of one symbol come next, and then those that hold only
//! tiles. Each sequence of tiles has two numbers, one for each side of the frog.

use crate::frog::board::Board;
use crate::frog::table::symbol::{Gap, Goal, Side, Symbol, Tile};

/// The most tiles in a block of the table for solved boards, and the number of such blocks.
pub const BLOCK_TILES: usize = 6;
pub const BLOCK_COUNT: usize = block_count(BLOCK_TILES);

const FIRST_SYMBOL: usize = 1;
const FIRST_OF_TILES: usize = FIRST_SYMBOL + Goal::Solved.symbols().end as usize;

/// The number of a block that holds only tiles. `key` has a bit for each tile (1 for black, first tile
/// lowest), below a leading 1 that marks the length. For example, `BWW` is `0b1_001`.
const fn number_of(key: usize, is_past_frog: bool) -> usize {
    FIRST_OF_TILES + 2 * (key - 2) + is_past_frog as usize
}

/// The number of different blocks of at most `tiles` tiles.
pub const fn block_count(tiles: usize) -> usize {
    number_of(2 << tiles, false)
}

pub fn block_symbols(number: usize) -> impl DoubleEndedIterator<Item = Symbol> + ExactSizeIterator {
    let of_tiles = number.checked_sub(FIRST_OF_TILES);
    let length = of_tiles.map_or(number.min(1), |offset| (offset / 2 + 2).ilog2() as usize);
    (0..length).map(move |index| match of_tiles {
        None => (number - FIRST_SYMBOL) as Symbol,
        Some(offset) => {
            let tile = Tile::coloured((offset / 2 + 2) >> index & 1 == 1);
            Gap { tile, frog: [Side::Right, Side::Left][offset % 2] }.symbol()
        }
    })
}

/// The numbers of a board's blocks, from left to right.
#[inline(always)]
pub fn split(board: &Board, tiles: usize) -> impl Iterator<Item = usize> {
    let mut gap = 0;
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let is_past_frog = gap > board.frog();
            let end = if is_past_frog { board.tiles() } else { board.frog() };
            let count = tiles.min(end.checked_sub(gap)?);
            let number = match count {
                0 => FIRST_SYMBOL + usize::from(Gap::of(board, gap).symbol()),
                _ => number_of(1 << count | bits(board.words(), gap, count), is_past_frog),
            };
            gap += count.max(1);
            Some(number)
        },
    )
}

#[inline(always)]
fn bits(words: &[u64], first: usize, count: usize) -> usize {
    let (low, high) = (words[first / 64], words[(first + count - 1) / 64]);
    let pair = u128::from(high) << 64 | u128::from(low);
    (pair >> (first % 64)) as usize & ((1 << count) - 1)
}
