//! Sets that keep only the heads, or only the tails, that could make the hardest board.
//!
//! Say that one head has the costs `[4, 7]` and another `[3, 7]`. Whatever tail follows, the first
//! makes a board at least as hard as the second does. It *covers* (dominates) the second, which can be
//! dropped. Neither of `[4, 7]` and `[5, 6]` covers the other, so both stay. A set in which no member
//! covers another is called an antichain, or a Pareto front.

use fearless_simd::{Level, dispatch, prelude::*};

use super::scan::byte_costs::ByteCosts;

/// The costs of a head or a tail, or bounds on them, partially ordered by [`Covering::covers`].
pub trait Covering: Copy {
    /// Sorts so that each item comes before all items that it covers, and similar items are close
    /// together.
    fn sort(all: &mut [Self]);

    fn covers<S: Simd>(&self, simd: S, other: &Self) -> bool;

    /// Raises the costs of `self` until it covers `other` too.
    fn widen(&mut self, other: &Self);
}

impl Covering for ByteCosts {
    fn sort(all: &mut [Self]) {
        all.sort_unstable_by(|a, b| b.cmp(a));
    }

    #[inline(always)]
    fn covers<S: Simd>(&self, simd: S, other: &Self) -> bool {
        self.vector(simd).simd_ge(other.vector(simd)).all_true()
    }

    fn widen(&mut self, other: &Self) {
        self.0 = std::array::from_fn(|slot| self.0[slot].max(other.0[slot]));
    }
}

/// The number of children of an envelope. They are members, or envelopes of the tier below.
const FANOUT: usize = 8;
const HEIGHT: usize = 4;

/// An antichain: a set in which no member covers another.
pub struct Greatest<Member = ByteCosts> {
    /// A search tree. Tier 0 holds the members. Each higher tier holds *envelopes*, each of which
    /// covers all its children: the envelope of `[4, 7]` and `[5, 6]` is `[5, 7]`. That does not cover
    /// `[6, 1]`, so a search for a member that does can skip both. The members are sorted, so
    /// neighbours are similar, and most searches can skip most envelopes.
    tiers: [Vec<Member>; HEIGHT],
}

impl<Member: Covering> Greatest<Member> {
    pub fn of(mut candidates: Vec<Member>) -> Self {
        Member::sort(&mut candidates);
        let mut set = Self { tiers: Default::default() };
        for candidate in candidates {
            if !set.covers(&candidate) {
                set.push(candidate);
            }
        }
        set
    }

    pub fn members(&self) -> &[Member] {
        &self.tiers[0]
    }

    /// Whether some member covers `other`.
    pub fn covers(&self, other: &Member) -> bool {
        dispatch!(Level::new(), simd => self.any(#[inline(always)] |member| member.covers(simd, other)))
    }

    /// Whether some member passes `test`. The test must be monotone: if an item passes, so must any
    /// item that covers it. That is because all members under an envelope that fails are skipped.
    #[inline(always)]
    pub fn any(&self, test: impl Fn(&Member) -> bool) -> bool {
        // Search from the last member to the first. If an envelope passes, descend into it. If it
        // fails, skip its members, and try the largest envelope that ends just before them.
        let (mut remaining, mut height) = (self.members().len(), HEIGHT - 1);
        while remaining > 0 {
            let shift = height as u32 * FANOUT.ilog2();
            let index = (remaining - 1) >> shift;
            if !test(&self.tiers[height][index]) {
                remaining = index << shift;
                height = (HEIGHT - 1).min((remaining.trailing_zeros() / FANOUT.ilog2()) as usize);
            } else if height == 0 {
                return true;
            } else {
                height -= 1;
            }
        }
        false
    }

    fn push(&mut self, member: Member) {
        let mut index = self.members().len();
        for tier in &mut self.tiers {
            match tier.get_mut(index) {
                Some(envelope) => envelope.widen(&member),
                None => tier.push(member),
            }
            index /= FANOUT;
        }
    }
}

impl Greatest<ByteCosts> {
    /// Whether some member, joined with `other`, makes a board that needs at least `moves` moves.
    /// `other` is a tail if the members are heads, and a head if they are tails.
    pub fn reaches(&self, other: &ByteCosts, moves: u8) -> bool {
        self.covers(&ByteCosts(other.0.map(|cost| moves.saturating_sub(cost))))
    }
}
