//! The number of paths through a lattice.

use std::collections::BTreeMap;
use std::ops::Range;

use num_bigint::BigUint;

use super::lattice::{Bundle, LAYERS_PER_CHECK, Lattice};
use super::passage::{COMPLETE_SLOTS, FINISH};
use crate::error::Result;
use crate::watch::Watch;

/// The number of shortest solutions, or `u64::MAX` if there are that many or more.
pub fn capped_count(lattice: &Lattice) -> u64 {
    // `ways[slot]` is the number of paths from that slot, at the current cut, to the finish.
    let (mut ways, mut earlier) = (&mut [0_u64; COMPLETE_SLOTS], &mut [0_u64; COMPLETE_SLOTS]);
    ways[usize::from(FINISH)] = 1;
    for index in 0..lattice.depth() {
        lattice.layer(index).for_each(|bundle| earlier[usize::from(bundle.from)] = 0);
        for bundle in lattice.layer(index) {
            let through =
                ways[usize::from(bundle.to)].saturating_mul(bundle.passages().len() as u64);
            let sum = &mut earlier[usize::from(bundle.from)];
            *sum = sum.saturating_add(through);
        }
        std::mem::swap(&mut ways, &mut earlier);
    }
    ways[0]
}

/// The number of shortest solutions.
pub fn count(lattice: &Lattice, watch: &Watch) -> Result<BigUint> {
    match capped_count(lattice) {
        u64::MAX => Ok(ways(lattice, 0..lattice.depth(), watch)?.into_values().sum()),
        count => Ok(count.into()),
    }
}

/// The number of paths through `layers`, for each pair `(entry slot, exit slot)`.
///
/// The number of digits in a count grows linearly with the board's length, so adding layer by layer
/// would take quadratic time. This divides and conquers instead: it counts each half, and multiplies
/// the two results as sparse matrices.
fn ways(
    lattice: &Lattice,
    layers: Range<usize>,
    watch: &Watch,
) -> Result<BTreeMap<(u8, u8), BigUint>> {
    if layers.len() == 1 {
        let ways = |bundle: Bundle| ((bundle.from, bundle.to), bundle.passages().len().into());
        return Ok(lattice.layer(layers.start).map(ways).collect());
    }
    let mut whole = BTreeMap::<_, BigUint>::new();
    let middle = layers.start.midpoint(layers.end);
    let right = ways(lattice, layers.start..middle, watch)?;
    for ((from, between), left) in ways(lattice, middle..layers.end, watch)? {
        for (&(_, to), right) in right.range((between, 0)..=(between, u8::MAX)) {
            if layers.len() >= LAYERS_PER_CHECK {
                watch.check()?;
            }
            *whole.entry((from, to)).or_default() += &left * right;
        }
    }
    Ok(whole)
}
