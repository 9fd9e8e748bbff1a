//! Sets that keep only the heads, or only the tails, that could make the hardest board.
//!
//! Say that one head has the costs `[4, 7]` and another `[3, 7]`. Whatever tail follows, the first
//! makes a board at least as hard as the second does. It *covers* the second, which can be dropped.
//! Neither of `[4, 7]` and `[5, 6]` covers the other, so both stay.

use fearless_simd::{Level, dispatch, prelude::*};

use super::scan::byte_costs::ByteCosts;

/// What is known of the costs of a head or a tail.
pub trait Covering: Copy {
    /// Sorts so that each comes before all that it covers, and near those that are like it.
    fn sort(all: &mut [Self]);

    fn covers<S: Simd>(&self, simd: S, other: &Self) -> bool;

    /// Raises it until it covers `other` too.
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

/// Each envelope stands for this many members, or smaller envelopes.
const FAN: usize = 8;
const HEIGHT: usize = 4;

/// Members of which none covers another.
pub struct Greatest<Member = ByteCosts> {
    /// The members, and above them ever wider *envelopes*, each of which covers all that is under it.
    /// Members are sorted, so neighbours are alike, and one look at an envelope rules out most of them.
    levels: [Vec<Member>; HEIGHT],
}

impl<Member: Covering> Greatest<Member> {
    pub fn of(mut candidates: Vec<Member>) -> Self {
        Member::sort(&mut candidates);
        let mut set = Self { levels: Default::default() };
        for candidate in candidates {
            if !set.covers(&candidate) {
                set.push(candidate);
            }
        }
        set
    }

    pub fn members(&self) -> &[Member] {
        &self.levels[0]
    }

    /// Whether some member covers `other`.
    pub fn covers(&self, other: &Member) -> bool {
        dispatch!(Level::new(), simd => self.any(#[inline(always)] |member| member.covers(simd, other)))
    }

    /// Whether some member passes `test`. Whatever covers one that passes must pass too, since an
    /// envelope that fails is skipped with all that is under it.
    #[inline(always)]
    pub fn any(&self, test: impl Fn(&Member) -> bool) -> bool {
        // From the last member to the first, trying the widest envelope that ends there.
        let (mut left, mut height) = (self.members().len(), HEIGHT - 1);
        while left > 0 {
            let shift = height as u32 * FAN.ilog2();
            let place = (left - 1) >> shift;
            if !test(&self.levels[height][place]) {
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

    fn push(&mut self, member: Member) {
        let mut place = self.members().len();
        for level in &mut self.levels {
            match level.get_mut(place) {
                Some(envelope) => envelope.widen(&member),
                None => level.push(member),
            }
            place /= FAN;
        }
    }
}

impl Greatest<ByteCosts> {
    /// Whether `other`, from the far side of the cut, and some member make a board that needs at
    /// least `moves` moves.
    pub fn reaches(&self, other: &ByteCosts, moves: u8) -> bool {
        self.covers(&ByteCosts(other.0.map(|cost| moves.saturating_sub(cost))))
    }
}
