//! The step on which every scan rests: extend each cost by each edge, and keep the least.
//!
//! With the costs `[4, 7]` and the edges 0 to 0 at 3, 1 to 0 at 1 and 0 to 1 at 0, the next costs are
//! `[min(4 + 3, 7 + 1), 4 + 0]`, which is `[7, 4]`.
//!
//! The kernels in `scan::lanes` and `scan::blocks` have their own forms of it, which take many boards or
//! many states in one instruction. `docs/speed.md` shows what they gain: `solve` with a target
//! takes this plain step.

/// Lowers `next` by every edge, given as `(from, to, weight)`. `add` puts a weight onto a cost.
#[inline(always)]
pub fn step<Cost: Copy + Ord, Weight>(
    costs: &[Cost],
    next: &mut [Cost],
    edges: impl Iterator<Item = (usize, usize, Weight)>,
    add: impl Fn(Cost, Weight) -> Cost,
) {
    for (from, to, weight) in edges {
        next[to] = next[to].min(add(costs[from], weight));
    }
}
