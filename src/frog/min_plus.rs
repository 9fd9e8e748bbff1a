//! The min-plus product that every scan is built on: add each edge's weight to the cost of its source, and
//! keep the minimum for each destination.
//!
//! Take the costs `[4, 7]` and the edges `(0, 0, 3)`, `(1, 0, 1)` and `(0, 1, 0)`, written as
//! `(from, to, weight)`. The next costs are `[min(4 + 3, 7 + 1), 4 + 0]`, which is `[7, 4]`.
//!
//! The kernels in `scan::lanes` and `scan::blocks` have SIMD versions of it, which handle many
//! boards or many states in one instruction. `solve` with a target uses this plain version, so its
//! timings in `docs/speed.md` show what the kernels gain.

/// Relaxes every edge `(from, to, weight)` from `costs` into `next`. `add` adds a weight to a cost.
#[inline(always)]
pub fn relax<Cost: Copy + Ord, Weight>(
    costs: &[Cost],
    next: &mut [Cost],
    edges: impl Iterator<Item = (usize, usize, Weight)>,
    add: impl Fn(Cost, Weight) -> Cost,
) {
    for (from, to, weight) in edges {
        next[to] = next[to].min(add(costs[from], weight));
    }
}
