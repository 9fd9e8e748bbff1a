//! Upper bounds on the costs of a head or a tail, rounded so that only finitely many are needed.
//!
//! Exact costs take infinitely many shapes, because the costs of the four [`Ending`]s drift apart. On a
//! head of 1,000 black tiles, it is free to leave them black and expensive to make them white. Another
//! head can be the other way round. So each ending gets its own copy of the costs, called a *scan*,
//! which keeps only the costs that are close to that ending's cost.
//!
//! A profile also forgets how far the four scans have drifted apart, and keeps only the sum of their
//! offsets, its `surplus`. That still gives a bound, because the minimum of four numbers is at most their
//! mean. The mean alone would be one move too loose, so each scan keeps its parity too. In other words,
//! the scans may *trade* moves with each other, but only two at a time. For example, `[10, 14, 14, 14]`
//! has a mean of 13. Trades keep all four numbers even, so they can never all be 13 or more, and their
//! minimum is at most 12.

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
/// The value at which an even anchor is stored. An odd anchor is stored one higher, to keep its parity.
/// This must be even, and at least [`BELOW`].
const STORED_ANCHOR: u8 = 6;
/// This exceeds any stored cost. It is added before subtracting two costs, so that the result is
/// positive.
const MARGIN: u8 = 32;

/// Rounds the scans of a head or a tail, so that they have finitely many shapes. It only ever raises a
/// cost, so a poor choice of anchor can reject a true claim, but never accept a false one.
pub struct Rounding {
    /// Each state's [`Ending::misfit`], indexed by ending and then by slot.
    misfits: [[u8; SLOTS]; 4],
}

impl Rounding {
    pub fn new(table: &Table, part: Part) -> Self {
        let misfits = ENDINGS.map(|ending| {
            let mut misfits = [u8::MAX; SLOTS];
            for (number, &state) in (0..).zip(table.states) {
                if state.frog_left == (part == Part::Tail) {
                    misfits[slot(number, SLOTS)] = ending.misfit(state, part);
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
            profile.surplus += i32::from(anchor) - i32::from(stored_anchor);
        }
        profile
    }
}

/// A head or a tail *fits* a profile if there are four even numbers, which add up to `surplus`, such
/// that each scan plus its number is at least the true costs in every slot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Profile {
    pub scans: [ByteCosts; 4],
    pub surplus: i32,
}

impl Profile {
    /// A profile that these exact costs fit.
    pub fn of(costs: ByteCosts) -> Self {
        Self { scans: [costs; 4], surplus: 0 }
    }

    /// Applies `extend`, which reads one more symbol, to each scan.
    pub fn read(&self, extend: impl Fn(&ByteCosts) -> ByteCosts) -> Self {
        Self { scans: self.scans.each_ref().map(extend), surplus: self.surplus }
    }

    /// Subtracts `moves`, which must be even, from every cost.
    pub fn less(&self, moves: u8) -> Self {
        assert!(moves.is_multiple_of(2));
        Self { surplus: self.surplus - 4 * i32::from(moves), ..*self }
    }

    /// Whether a board made of this head and `tail` may need `moves` or more. Each of the four scans
    /// gives an upper bound on the board's cost, so that is possible only if trades can raise all four
    /// bounds to `moves`.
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
        lift <= self.surplus + tail.surplus
    }

    /// A sort key that is greater for a profile than for any other that it covers. It has three parts:
    ///
    /// 1. Which slots are unreachable. A covering profile has no run wherever the other has none.
    /// 2. The surplus plus each scan's first finite cost. If part 1 ties, a covering profile's is no
    ///    lower.
    /// 3. Each scan relative to its first finite cost. If part 2 ties too, these are no lower either.
    fn order(&self) -> impl Ord + use<> {
        let no_runs = self.scans.map(|scan| scan.0.map(|cost| cost == NO_RUN));
        let firsts = self.scans.map(|scan| scan.0.into_iter().find(|&c| c != NO_RUN).unwrap_or(0));
        let height = self.surplus + firsts.into_iter().map(i32::from).sum::<i32>();
        let shape = |i: usize| self.scans[i].0.map(|cost| cost.saturating_add(MARGIN - firsts[i]));
        (no_runs, height, [0, 1, 2, 3].map(shape))
    }
}

impl Covering for Profile {
    fn sort(all: &mut [Self]) {
        all.sort_by_cached_key(|profile| Reverse(profile.order()));
    }

    /// Whether some trade makes each scan at least `other`'s. Whatever fits `other` then fits
    /// this profile too.
    #[inline(always)]
    fn covers<S: Simd>(&self, simd: S, other: &Self) -> bool {
        let mut lift = 0;
        for (mine, theirs) in self.scans.iter().zip(&other.scans) {
            let theirs = theirs.vector(simd).saturating_add(MARGIN);
            let shortfall = theirs.saturating_sub(mine.vector(simd)).reduce_max();
            // If this scan has a run in a slot where the other has none, no trade can raise it enough.
            if shortfall >= 2 * MARGIN {
                return false;
            }
            lift += up_to_even(i32::from(shortfall) - i32::from(MARGIN));
        }
        lift <= self.surplus - other.surplus
    }

    fn widen(&mut self, other: &Self) {
        self.scans.iter_mut().zip(&other.scans).for_each(|(mine, theirs)| mine.widen(theirs));
        self.surplus = self.surplus.max(other.surplus);
    }
}

/// Rounds up to an even number, because trades are made two moves at a time.
#[inline(always)]
fn up_to_even(number: i32) -> i32 {
    number + (number & 1)
}
