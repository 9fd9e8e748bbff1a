//! Vectors of costs, and sets that keep only the pointwise greatest.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use crate::frog::scan::plain::SOLVED;
use crate::frog::table::symbol::Symbol;
use crate::frog::table::{Edge, SLOTS, slot};

/// By slot. Sums stop at 255, which stands for no run: no board here needs that many moves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(align(64))]
pub struct Costs([u8; SLOTS]);

impl Costs {
    pub fn only(slot: usize) -> Self {
        Self(std::array::from_fn(|other| if other == slot { 0 } else { u8::MAX }))
    }

    /// A head's costs after one more symbol.
    pub fn then(&self, symbol: Symbol) -> Self {
        self.relax(symbol, |edge| (edge.from, edge.to))
    }

    /// A tail's costs with one more symbol in front.
    pub fn after(&self, symbol: Symbol) -> Self {
        self.relax(symbol, |edge| (edge.to, edge.from))
    }

    fn relax(&self, symbol: Symbol, ends: impl Fn(&Edge) -> (u16, u16)) -> Self {
        let mut next = [u8::MAX; SLOTS];
        for edge in &SOLVED.edges[usize::from(symbol)] {
            let (from, to) = ends(edge);
            next[slot(to)] = next[slot(to)].min(self.0[slot(from)].saturating_add(edge.cost));
        }
        Self(next)
    }

    #[inline(always)]
    fn covers<S: Simd>(&self, simd: S, other: u8x64<S>) -> bool {
        u8x64::load_array_ref(simd, &self.0).simd_ge(other).all_true()
    }
}

/// Each envelope stands for this many members, or smaller envelopes.
const FAN: usize = 8;
const HEIGHT: usize = 4;

/// Vectors of which none is at least as great as another in every slot.
#[derive(Default)]
pub struct Greatest {
    /// The members, and above them ever wider envelopes: the greatest cost in each slot. Members are
    /// sorted, so neighbours are alike, and one look at an envelope rules out most of them.
    levels: [Vec<Costs>; HEIGHT],
}

impl Greatest {
    pub fn of(mut vectors: Vec<Costs>) -> Self {
        // In this order a vector can only be covered by an earlier one.
        vectors.sort_unstable_by(|a, b| b.cmp(a));
        let mut set = Self::default();
        for vector in vectors {
            if !set.covers(&vector) {
                set.push(vector);
            }
        }
        set
    }

    pub fn members(&self) -> &[Costs] {
        &self.levels[0]
    }

    /// Whether `other`, from the far side of the cut, and some member make a board that needs at
    /// least `moves` moves.
    pub fn reaches(&self, other: &Costs, moves: u8) -> bool {
        self.covers(&Costs(other.0.map(|cost| moves.saturating_sub(cost))))
    }

    fn push(&mut self, vector: Costs) {
        let mut place = self.members().len();
        for level in &mut self.levels {
            match level.get_mut(place) {
                Some(envelope) => {
                    envelope.0 = std::array::from_fn(|i| envelope.0[i].max(vector.0[i]))
                }
                None => level.push(vector),
            }
            place /= FAN;
        }
    }

    fn covers(&self, vector: &Costs) -> bool {
        dispatch!(Level::new(), simd => self.search(simd, u8x64::load_array_ref(simd, &vector.0)))
    }

    /// From the last member to the first, skipping the widest envelope that fails.
    #[inline(always)]
    fn search<S: Simd>(&self, simd: S, vector: u8x64<S>) -> bool {
        let (mut left, mut height) = (self.members().len(), HEIGHT - 1);
        while left > 0 {
            let shift = height as u32 * FAN.ilog2();
            let place = (left - 1) >> shift;
            if !self.levels[height][place].covers(simd, vector) {
                left = place << shift;
                height = (HEIGHT - 1).min((left.trailing_zeros() / FAN.ilog2()) as usize);
            } else if height == 0 {
                return true;
            } else {
                height -= 1;
            }
        }
        false
    }
}
