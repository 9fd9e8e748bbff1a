//! Upper bounds on the costs of a head or a tail, in a form of which there are only finitely many.
//!
//! The exact costs have no such form, because the four [`Ending`]s drift apart. On a head of 1,000
//! black tiles it is free to leave them black, and dear to whiten them, and the next head can be the
//! other way round. So each ending gets a scan of its own, which keeps only the costs near its own.
//!
//! How far the four scans have drifted apart is forgotten too. Only the sum of their levels is kept,
//! which is enough because the least of four numbers is at most their mean. The mean alone would
//! lose a move to rounding, so the scans may only *trade* moves in twos. For example, the costs
//! `[10, 14, 14, 14]` have a mean of 13, but trades keep them all even, so they can never all be 13 or
//! more. Their least is at most 12, however they have drifted.

use std::cmp::{Ordering, Reverse};

use fearless_simd::prelude::*;

use frogpuzzle::frog::greatest::Covering;
use frogpuzzle::frog::scan::byte_costs::{ByteCosts, NO_RUN};
use frogpuzzle::frog::table::{SLOTS, State, Table, slot};

/// The part of a board on one side of the frog.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Head,
    Tail,
}

/// One of the four ways to finish, as seen from a cut.
#[derive(Clone, Copy)]
struct Ending {
    frog_ends_left: bool,
    tiles_end_black: bool,
}

const ENDINGS: [Ending; 4] = [
    Ending { frog_ends_left: false, tiles_end_black: false },
    Ending { frog_ends_left: false, tiles_end_black: true },
    Ending { frog_ends_left: true, tiles_end_black: false },
    Ending { frog_ends_left: true, tiles_end_black: true },
];

impl Ending {
    /// 0 if `state` has this ending, and more the worse it fits.
    fn misfit(self, state: State, part: Part) -> u8 {
        let white = if part == Part::Head { 0 } else { 2 };
        if state.crossings == 0 || ![white, 1].contains(&state.progress) {
            return 4;
        }
        // Each crossing takes the frog to the other side of the cut.
        let frog_ends_left = state.frog_left != (state.crossing_count() % 2 == 1);
        u8::from(frog_ends_left != self.frog_ends_left)
            + 2 * u8::from((state.progress == 1) != self.tiles_end_black)
    }
}

/// A scan's *anchor* is its least cost among the states that best fit its ending. A cost more than
/// this above the anchor becomes [`NO_RUN`].
const ABOVE: u8 = 4;
/// A cost more than this below the anchor is raised to this below.
const BELOW: u8 = 5;
/// Where the anchor is stored, or one higher if that keeps it odd. Even, and at least [`BELOW`].
const STORED_ANCHOR: u8 = 6;
/// More than any stored cost. Adding it first keeps the difference of two costs above 0.
const MARGIN: u8 = 32;

/// Keeps the scans of one part finite. It only ever raises a cost, so a poor choice of anchor can
/// fail a true claim, but never pass a false one.
pub struct Rounding {
    /// By ending, then by slot.
    misfits: [[u8; SLOTS]; 4],
}

impl Rounding {
    pub fn new(table: &Table, part: Part) -> Self {
        let misfits = ENDINGS.map(|ending| {
            let mut misfits = [u8::MAX; SLOTS];
            for (number, &state) in (0..).zip(table.states) {
                if state.frog_left == (part == Part::Tail) {
                    misfits[slot(number)] = ending.misfit(state, part);
                }
            }
            misfits
        });
        Self { misfits }
    }

    pub fn apply(&self, mut profile: Profile) -> Profile {
        for (ByteCosts(costs), misfits) in profile.scans.iter_mut().zip(&self.misfits) {
            let reached = misfits.iter().zip(*costs).filter(|&(_, cost)| cost != NO_RUN);
            let Some((_, anchor)) = reached.min() else { continue };
            let stored_anchor = STORED_ANCHOR + anchor % 2;
            *costs = costs.map(|cost| match cost.cmp(&anchor) {
                Ordering::Less => stored_anchor - BELOW.min(anchor - cost),
                _ if cost - anchor <= ABOVE => stored_anchor + (cost - anchor),
                _ => NO_RUN,
            });
            profile.level += i32::from(anchor) - i32::from(stored_anchor);
        }
        profile
    }
}

/// A profile *fits* a head or a tail if there are four even numbers, which add up to `level`, such
/// that each scan plus its number is at least the true costs in every slot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Profile {
    pub scans: [ByteCosts; 4],
    pub level: i32,
}

impl Profile {
    /// The profile that fits these exact costs.
    pub fn of(costs: ByteCosts) -> Self {
        Self { scans: [costs; 4], level: 0 }
    }

    /// The profile that fits after `step`, which reads one more symbol.
    pub fn read(&self, step: impl Fn(&ByteCosts) -> ByteCosts) -> Self {
        Self { scans: self.scans.each_ref().map(step), level: self.level }
    }

    /// With an even number of `moves` taken off every cost.
    pub fn less(&self, moves: u8) -> Self {
        assert!(moves.is_multiple_of(2));
        Self { level: self.level - 4 * i32::from(moves), ..*self }
    }

    /// Whether a board of this head and that tail may need `moves` or more. Each scan gives a bound
    /// on the board's cost, so it may only if trading can lift all four bounds that high.
    #[inline(always)]
    pub fn may_need<S: Simd>(&self, simd: S, tail: &Self, moves: i32) -> bool {
        let mut lift = 0;
        for (head, tail) in self.scans.iter().zip(&tail.scans) {
            let bound = head.vector(simd).saturating_add(tail.vector(simd)).reduce_min();
            if bound == NO_RUN {
                return true;
            }
            lift += up_to_even(moves - i32::from(bound));
        }
        lift <= self.level + tail.level
    }

    /// A key that is greater for a profile than for any that it covers. Such a profile has no run
    /// wherever the other has none. If both have runs in the same slots, its first costs add up to at
    /// least the other's. If that ties too, each of its scans is at least as high above its first cost.
    fn order(&self) -> impl Ord + use<> {
        let no_runs = self.scans.map(|scan| scan.0.map(|cost| cost == NO_RUN));
        let firsts = self.scans.map(|scan| scan.0.into_iter().find(|&c| c != NO_RUN).unwrap_or(0));
        let height = self.level + firsts.into_iter().map(i32::from).sum::<i32>();
        let shape = |i: usize| self.scans[i].0.map(|cost| cost.saturating_add(MARGIN - firsts[i]));
        (no_runs, height, [0, 1, 2, 3].map(shape))
    }
}

impl Covering for Profile {
    fn sort(all: &mut [Self]) {
        all.sort_by_cached_key(|profile| Reverse(profile.order()));
    }

    /// Whether some trade makes each of its scans at least `other`'s. It then fits all that `other` does.
    #[inline(always)]
    fn covers<S: Simd>(&self, simd: S, other: &Self) -> bool {
        let mut lift = 0;
        for (mine, theirs) in self.scans.iter().zip(&other.scans) {
            let theirs = theirs.vector(simd).saturating_add(MARGIN);
            let shortfall = theirs.saturating_sub(mine.vector(simd)).reduce_max();
            // No lift is enough where this has a run and the other has none.
            if shortfall >= 2 * MARGIN {
                return false;
            }
            lift += up_to_even(i32::from(shortfall) - i32::from(MARGIN));
        }
        lift <= self.level - other.level
    }

    fn widen(&mut self, other: &Self) {
        self.scans.iter_mut().zip(&other.scans).for_each(|(mine, theirs)| mine.widen(theirs));
        self.level = self.level.max(other.level);
    }
}

#[inline(always)]
fn up_to_even(number: i32) -> i32 {
    number + (number & 1)
}
