//! The number of paths through a lattice.

use std::collections::BTreeMap;
use std::ops::Range;

use num_bigint::BigUint;

use super::lattice::{Bundle, LAYERS_PER_CHECK, Lattice};
use super::passage::{COMPLETE_SLOTS, FINISH};
use crate::error::Result;
use crate::watch::Watch;

/// Counts the paths to the finish, backwards, and returns the count from the start.
///
/// `add(sum, count, times)` adds `count * times` to `sum`. `visit` gets each layer's index, and the
/// counts from the slots at that layer's right end. Only the slots that the layer uses are up to date.
#[inline(always)]
pub(super) fn count_backwards<Count: Default + From<u8>>(
    lattice: &Lattice,
    add: impl Fn(&mut Count, &Count, u64),
    mut visit: impl FnMut(usize, &[Count]),
) -> Count {
    let zeros = || std::array::from_fn::<_, COMPLETE_SLOTS, _>(|_| Count::default());
    let (mut later, mut earlier) = (&mut zeros(), &mut zeros());
    later[usize::from(FINISH)] = 1.into();
    for index in 0..lattice.depth() {
        visit(index, later);
        lattice.layer(index).for_each(|bundle| earlier[usize::from(bundle.from)] = 0.into());
        for bundle in lattice.layer(index) {
            let [from, to] = [bundle.from, bundle.to].map(usize::from);
            add(&mut earlier[from], &later[to], bundle.passages().len() as u64);
        }
        std::mem::swap(&mut later, &mut earlier);
    }
    std::mem::take(&mut later[0])
}

/// The number of shortest solutions, or `u64::MAX` if there are that many or more.
pub fn capped_count(lattice: &Lattice) -> u64 {
    let add =
        |sum: &mut u64, count: &u64, times| *sum = sum.saturating_add(count.saturating_mul(times));
    count_backwards(lattice, add, |_, _| ())
}

/// The number of shortest solutions.
pub fn count(lattice: &Lattice, watch: &Watch) -> Result<BigUint> {
    match capped_count(lattice) {
        u64::MAX => Ok(counts_across(lattice, 0..lattice.depth(), watch)?.into_values().sum()),
        count => Ok(count.into()),
    }
}

/// The number of paths through `layers`, for each pair `(entry slot, exit slot)`.
///
/// The number of digits in a count grows linearly with the board's length, so adding layer by layer
/// would take quadratic time. This divides and conquers instead: it counts each half, and multiplies
/// the two results as sparse matrices.
fn counts_across(
    lattice: &Lattice,
    layers: Range<usize>,
    watch: &Watch,
) -> Result<BTreeMap<(u8, u8), BigUint>> {
    if layers.len() == 1 {
        let entry = |bundle: Bundle| ((bundle.from, bundle.to), bundle.passages().len().into());
        return Ok(lattice.layer(layers.start).map(entry).collect());
    }
    let mut whole = BTreeMap::<_, BigUint>::new();
    let middle = layers.start.midpoint(layers.end);
    let right = counts_across(lattice, layers.start..middle, watch)?;
    for ((from, between), left) in counts_across(lattice, middle..layers.end, watch)? {
        for (&(_, to), right) in right.range((between, 0)..=(between, u8::MAX)) {
            if layers.len() >= LAYERS_PER_CHECK {
                watch.check()?;
            }
            *whole.entry((from, to)).or_default() += &left * right;
        }
    }
    Ok(whole)
}
