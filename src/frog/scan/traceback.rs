//! Traces the cheapest run backwards, a block at a time, from the costs that a scan kept.
//!
//! "Tracing the moves" in `docs/kernels.md` explains the method, with an example. A [`Paths`] is the
//! result of that example's function `paths_into`.

use std::sync::OnceLock;

use super::split::{BLOCK_COUNT, BLOCK_TILES, block_symbols};
use crate::error::Result;
use crate::frog::min_plus;
use crate::frog::table::{SLOTS, SOLVED, slot};
use crate::watch::Watch;

/// Both passes of a trace look for Ctrl-C each time they have read this many blocks.
pub const BLOCKS_PER_CHECK: usize = 1 << 14;

/// For each gap, the index of its edge in the table for solved boards.
pub type Run = Vec<u16>;

/// The cheapest paths through a block into one state, with the slot in which each one starts.
type Paths = Box<[(Path, u8)]>;

/// A path through a block, packed as `cost | last edge | ... | first edge` from the high bits to the
/// low ones, where an edge is its index in the table. Comparing two paths as integers compares their
/// costs first, and then their edges from the last to the first, preferring the lower index. That is
/// exactly how the plain scan breaks ties.
type Path = u64;
const EDGE_BITS: usize = 9;
const COST_SHIFT: usize = BLOCK_TILES * EDGE_BITS;
const _: () = assert!(SOLVED.edges.len() <= 1 << EDGE_BITS);

/// Returns the same run that the plain scan would trace on a board with that many `gaps`.
///
/// `blocks` goes from the last block to the first, and gives each one's number and the cost of each slot
/// before it. Squeezed costs will do, since they compare as the true ones do.
pub fn trace_back<Cost: Copy + Into<u128>>(
    blocks: impl Iterator<Item = (usize, [Cost; SLOTS])>,
    gaps: usize,
    watch: &Watch,
) -> Result<Run> {
    let mut run = vec![0; gaps];
    let (mut end_slot, mut end) = (SOLVED.finish_slot(), gaps);
    for (count, (number, before)) in (1..).zip(blocks) {
        if count % BLOCKS_PER_CHECK == 0 {
            watch.check()?;
        }
        // A path leaves only 10 bits for its cost, so the sums are compared in 128 bits. Casting the
        // best one back to 64 bits keeps all of its edges.
        let with_cost_before = |&(path, source): &(Path, u8)| {
            u128::from(path) + (before[slot(source.into(), SLOTS)].into() << COST_SHIFT)
        };
        let whole_paths = paths_into(number, end_slot).iter().map(with_cost_before);
        let best = whole_paths.min().expect("a cheapest run enters every block") as Path;
        let start = end - block_symbols(number).len();
        for (position, edge) in run[start..end].iter_mut().enumerate() {
            *edge = (best >> (position * EDGE_BITS)) as u16 % (1 << EDGE_BITS);
        }
        (end_slot, end) = (slot(SOLVED.edges[usize::from(run[start])].from, SLOTS), start);
    }
    Ok(run)
}

/// The paths through block `number` into the slot `destination`. They are found on first use.
#[inline]
fn paths_into(number: usize, destination: usize) -> &'static Paths {
    static FOUND: [OnceLock<Box<[OnceLock<Paths>; SLOTS]>>; BLOCK_COUNT] =
        [const { OnceLock::new() }; BLOCK_COUNT];
    let by_destination = FOUND[number].get_or_init(|| Box::new([const { OnceLock::new() }; SLOTS]));
    by_destination[destination].get_or_init(|| find_paths(number, destination))
}

/// Scans block `number` backwards from the slot `destination`.
fn find_paths(number: usize, destination: usize) -> Paths {
    let mut paths = [Path::MAX; SLOTS];
    paths[destination] = 0;
    for (position, symbol) in block_symbols(number).enumerate().rev() {
        let after = std::mem::replace(&mut paths, [Path::MAX; SLOTS]);
        let edges = (0..).zip(SOLVED.edges).filter(|(_, edge)| edge.symbol == symbol);
        let backwards = edges.map(|(index, edge): (Path, _)| {
            let weight = Path::from(edge.cost) << COST_SHIFT | index << (position * EDGE_BITS);
            (slot(edge.to, SLOTS), slot(edge.from, SLOTS), weight)
        });
        min_plus::relax(&after, &mut paths, backwards, Path::saturating_add);
    }
    paths.into_iter().zip(0..).filter(|&(path, _)| path != Path::MAX).collect()
}
