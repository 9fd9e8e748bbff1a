//! Finds the fewest moves and the cheapest run of one board of up to 192 tiles, a block at a time.
//!
//! On such a board every cost that matters fits in a byte. A whole cost vector is then 64 bytes, so a
//! block's matrix can be indexed by slot, with none of the renumbering and squeezing that `blocks` needs.
//!
//! The run is traced backwards, also a block at a time. Suppose that we know the state in which it
//! leaves a block. For each state in which it could have entered, a [`Ways`] holds the cheapest path
//! through the block. We add to each path the cost of its entry state before the block, and take the
//! minimum. The winner's entry state is where the run left the previous block, so the step repeats.
//! `docs/kernels.md` has an example.
//!
//! Each matrix and each `Ways` is built on first use, so that the first call of a program is quick.

use std::sync::{LazyLock, OnceLock};

use fearless_simd::{Level, dispatch, prelude::*, u8x64};
use smallvec::SmallVec;

use super::byte_costs::{ByteCosts, NO_RUN};
use super::split::{block_count, block_symbols, split};
use crate::frog::board::Board;
use crate::frog::min_plus;
use crate::frog::table::{Edge, SLOTS, SOLVED, slot};

/// No board of this many tiles needs 255 moves, so saturating at 255 never hides a cheapest run.
pub const MAX_TILES: usize = 192;
pub(crate) const BLOCK_TILES: usize = 6;
const BLOCKS: usize = block_count(BLOCK_TILES);
/// The most blocks on one board. Besides the full blocks, there may be a partial one on each side of
/// the frog, and the frog's gap and the last gap are one block each.
const MAX_BLOCKS: usize = MAX_TILES / BLOCK_TILES + 4;

/// A step uses about 12 rows. Processing them in fixed groups of this size mispredicts fewer branches.
const ROWS_AT_ONCE: usize = 7;

struct Block {
    /// `rows[source]` holds the cheapest cost from that slot to each slot after the block.
    rows: Box<[ByteCosts; SLOTS]>,
    /// Bit masks of the slots in which a path through the block can start, and in which one can end.
    sources: u64,
    targets: u64,
    /// Indexed by the slot in which the paths end.
    ways: Box<[OnceLock<Ways>; SLOTS]>,
}

/// The cheapest paths through a block into one state, with the slot in which each one starts.
type Ways = Box<[(Path, u8)]>;

/// A path through a block, packed as `cost | last edge | ... | first edge` from the high bits to the
/// low ones, where an edge is its index in the table. Comparing two paths as integers compares their
/// costs first, and then their edges from the last to the first, preferring the lower index. That is
/// exactly how the plain scan breaks ties.
type Path = u64;
const EDGE_BITS: usize = 9;
const COST_SHIFT: usize = BLOCK_TILES * EDGE_BITS;
const _: () = assert!(SOLVED.edges.len() <= 1 << EDGE_BITS);

/// For each symbol, its edges with their indices in the table.
static EDGES: LazyLock<[Vec<(u64, &Edge)>; 9]> = LazyLock::new(|| {
    let edges = || (0..).zip(SOLVED.edges);
    std::array::from_fn(|symbol| {
        edges().filter(|(_, edge)| usize::from(edge.symbol) == symbol).collect()
    })
});

#[inline(always)]
fn block(number: usize) -> &'static Block {
    static BUILT: [OnceLock<Block>; BLOCKS] = [const { OnceLock::new() }; BLOCKS];
    BUILT[number].get_or_init(|| Block::new(number))
}

impl Block {
    /// Starts from the identity matrix, and prepends the block's symbols from the last to the first.
    #[cold]
    fn new(number: usize) -> Self {
        let mut rows = Box::new(std::array::from_fn::<_, SLOTS, _>(ByteCosts::only));
        let mut after = rows.clone();
        for symbol in block_symbols(number).rev() {
            std::mem::swap(&mut rows, &mut after);
            rows.fill(ByteCosts([NO_RUN; SLOTS]));
            for (_, edge) in &EDGES[usize::from(symbol)] {
                for (cost, onward) in rows[slot(edge.from)].0.iter_mut().zip(after[slot(edge.to)].0)
                {
                    *cost = onward.saturating_add(edge.cost).min(*cost);
                }
            }
        }
        let (mut sources, mut targets) = (0, 0);
        for (source, row) in rows.iter().enumerate() {
            let reached =
                dispatch!(Level::new(), simd => !row.vector(simd).simd_eq(NO_RUN).to_bitmask());
            sources |= u64::from(reached != 0) << source;
            targets |= reached;
        }
        let ways = Box::new([const { OnceLock::new() }; SLOTS]);
        Self { rows, sources, targets, ways }
    }
}

/// Scans block `number` backwards from the slot `target`.
fn ways(number: usize, target: usize) -> Ways {
    let mut paths = [Path::MAX; SLOTS];
    paths[target] = 0;
    for (position, symbol) in block_symbols(number).enumerate().rev() {
        let after = std::mem::replace(&mut paths, [Path::MAX; SLOTS]);
        let backwards = EDGES[usize::from(symbol)].iter().map(|&(index, edge)| {
            let weight = Path::from(edge.cost) << COST_SHIFT | index << (position * EDGE_BITS);
            (slot(edge.to), slot(edge.from), weight)
        });
        min_plus::step(&after, &mut paths, backwards, Path::saturating_add);
    }
    paths.into_iter().zip(0..).filter(|&(path, _)| path != Path::MAX).collect()
}

/// Returns the costs after the whole board. Calls `visit` with each block's number and the costs before
/// it.
#[inline(always)]
fn scan<S: Simd>(simd: S, board: &Board, mut visit: impl FnMut(usize, &ByteCosts)) -> ByteCosts {
    // Looking up all blocks first lets their cache misses overlap.
    let (mut steps, mut reached) = (SmallVec::<[_; MAX_BLOCKS]>::new(), 1);
    for number in split(board, BLOCK_TILES) {
        let block = block(number);
        steps.push((number, &*block.rows, reached & block.sources));
        reached = block.targets;
    }

    let mut costs = ByteCosts::only(0);
    for &(number, rows, mut live) in &steps {
        visit(number, &costs);
        let mut next = u8x64::splat(simd, NO_RUN);
        while live != 0 {
            // Once `live` is empty, this uses the row of slot 0. That is harmless, because any row plus
            // its own slot's cost is a valid candidate for the minimum.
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

pub fn distance(level: Level, board: &Board) -> u32 {
    dispatch!(level, simd => scan(simd, board, |_, _| ()).0[SOLVED.finish_slot()].into())
}

/// Returns the edge at each gap of the cheapest run. It is the same run that the plain scan would
/// trace.
pub fn run(level: Level, board: &Board) -> Vec<&'static Edge> {
    let mut steps = Vec::with_capacity(MAX_BLOCKS);
    dispatch!(level, simd => scan(simd, board, |number, before| steps.push((number, *before))));

    let mut run = vec![&SOLVED.edges[0]; board.length()];
    let (mut state, mut end) = (SOLVED.finish_slot(), run.len());
    for (number, before) in steps.iter().rev() {
        let ways = block(*number).ways[state].get_or_init(|| ways(*number, state));
        let whole = |&(path, source): &(Path, u8)| {
            path + (Path::from(before.0[slot(source.into())]) << COST_SHIFT)
        };
        let best = ways.iter().map(whole).min().expect("a cheapest run enters every block");
        let start = end - block_symbols(*number).len();
        for (position, edge) in run[start..end].iter_mut().enumerate() {
            *edge = &SOLVED.edges[(best >> (position * EDGE_BITS)) as usize % (1 << EDGE_BITS)];
        }
        (state, end) = (slot(run[start].from), start);
    }
    run
}
