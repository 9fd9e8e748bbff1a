//! A cost vector with one byte per cost, for code that stores and compares many thousands of them.

use fearless_simd::{prelude::*, u8x64};

use crate::frog::min_plus;
use crate::frog::table::{Edge, SLOTS, slot};

/// Marks an unreachable state. Sums saturate at this value, so it also stands for any cost that is too
/// large for a byte, and a cost is never underestimated.
pub const NO_RUN: u8 = u8::MAX;

/// Costs, indexed by slot. For a *head* (the first gaps of a board) they are the costs from the start
/// to each state. For a *tail* (the last gaps) they are the costs from each state to the finish.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(align(64))]
pub struct ByteCosts(pub [u8; SLOTS]);

impl ByteCosts {
    /// A cost of 0 in one slot, and no run to any other.
    #[inline]
    pub fn only(slot: usize) -> Self {
        let mut costs = [NO_RUN; SLOTS];
        costs[slot] = 0;
        Self(costs)
    }

    /// A head's costs after one more symbol, which has these edges.
    pub fn then(&self, edges: &[Edge]) -> Self {
        self.relax(edges, |edge| (edge.from, edge.to))
    }

    /// A tail's costs with one more symbol in front, which has these edges.
    pub fn after(&self, edges: &[Edge]) -> Self {
        self.relax(edges, |edge| (edge.to, edge.from))
    }

    fn relax(&self, edges: &[Edge], ends: impl Fn(&Edge) -> (u16, u16)) -> Self {
        let mut next = [NO_RUN; SLOTS];
        let in_slots = |edge| (slot(ends(edge).0, SLOTS), slot(ends(edge).1, SLOTS), edge.cost);
        min_plus::relax(&self.0, &mut next, edges.iter().map(in_slots), u8::saturating_add);
        Self(next)
    }

    #[inline(always)]
    pub fn vector<S: Simd>(&self, simd: S) -> u8x64<S> {
        u8x64::load_array_ref(simd, &self.0)
    }
}
