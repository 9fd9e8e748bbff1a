//! The shipped tables and their format.
//!
//! A table is a min-plus (tropical) automaton whose states are crossing sequences: lists of the frog's
//! crossings of a cut. It has only the few transitions that the proof needs.
//! `cargo run --release -p proofs --example regrow` writes the tables, and tests fail if they are
//! stale.

#[rustfmt::skip]
mod complete;
pub(crate) mod events;
#[rustfmt::skip]
mod solved;
pub mod symbol;
#[rustfmt::skip]
mod target;

pub use self::complete::TABLE as COMPLETE;
pub use self::solved::TABLE as SOLVED;
use self::symbol::{Goal, Symbol, Tile};
pub use self::target::TABLE as TARGET;
use super::board::{Board, Move};

/// Everything that the two sides of a cut must agree on. Cut `g` lies just left of gap `g`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct State {
    /// Whether the frog starts left of the cut.
    pub frog_left: bool,
    /// If the goal is any solved board, this is the part of `W* B* W*` (0 to 2) that the final colours
    /// have reached. If the goal is a target, it is 1 after the gap where the frog ends, and 0 before.
    /// The finish has 3.
    pub progress: u8,
    /// The frog's crossings of the cut, one decimal digit each, with the first crossing in the lowest
    /// digit. The digit 1 is a plain crossing, and 2 to 5 straddle `WW`, `WB`, `BW` and `BB`. For
    /// example, 14 is a straddle of `BW` followed by a plain crossing.
    pub crossings: u32,
}

impl State {
    pub fn crossing_count(self) -> u32 {
        self.crossings.checked_ilog10().map_or(0, |log| log + 1)
    }

    pub(crate) fn crossing_list(self) -> impl Iterator<Item = Crossing> {
        let digits = std::iter::successors(Some(self.crossings), |rest| Some(rest / 10));
        digits.map_while(|rest| Crossing::from_digit(rest % 10))
    }
}

pub const fn state(frog_left: bool, progress: u8, crossings: u32) -> State {
    State { frog_left, progress, crossings }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Crossing {
    /// A walk or hop that arrives at the cut's gap from the left, or leaves it to the left.
    Plain,
    /// A hop over the cut's gap, with the two tiles as they were before it.
    Straddle(Tile, Tile),
}

/// Returns the two tiles that a hop passes, as they are afterwards. This plays the hop on a board of
/// just those tiles, so the tables and their proofs rest on the same rule as the rest of the package.
pub fn after_hop(rightwards: bool, [a, b]: [Tile; 2]) -> [Tile; 2] {
    let (frog, hop) = if rightwards { (0, Move::HopRight) } else { (2, Move::HopLeft) };
    let mut board = Board::nth(2, frog << 2 | (b as u64) << 1 | a as u64);
    board.apply(hop);
    [0, 1].map(|tile| Tile::coloured(board.is_black(tile)))
}

impl Crossing {
    pub fn from_digit(digit: u32) -> Option<Self> {
        let straddle =
            || Self::Straddle(Tile::coloured(digit >= 4), Tile::coloured(digit % 2 == 1));
        match digit {
            0 => None,
            1 => Some(Self::Plain),
            _ => Some(straddle()),
        }
    }
}

/// A transition between two states, which are given as indices into [`Table::states`].
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub symbol: Symbol,
    pub from: u16,
    pub to: u16,
    pub cost: u8,
    /// What the frog does at this gap, in order, over all its visits. Each letter also says which gap's
    /// script to read next:
    /// - `w`, `h`: the frog walks or hops right; continue at the next gap;
    /// - `W`, `H`: the frog walks or hops left into this gap; continue here;
    /// - `<`: the frog leaves to the left, or flies over leftwards, in a move that a gap further left
    ///   will name; continue at the previous gap;
    /// - `>`: the frog flies over rightwards, in the previous gap's hop; continue at the next gap.
    ///
    /// [`events`] has an example.
    pub script: &'static str,
}

pub const fn edge(symbol: Symbol, from: u16, to: u16, cost: u8, script: &'static str) -> Edge {
    Edge { symbol, from, to, cost, script }
}

pub struct Table {
    pub goal: Goal,
    /// Sorted, so the start is first and the finish is last.
    pub states: &'static [State],
    /// Sorted by `to`, so that unrolled code finishes one state before it starts the next, and then by
    /// `from`, so that every kernel breaks a tie in favour of the same edge.
    pub edges: &'static [Edge],
}

/// The length of a cost vector for the two small tables. The states of a zone are consecutive in the
/// table, and a zone has at most this many.
pub const SLOTS: usize = 64;

/// Where a state's cost is kept, in a vector of `slots` costs. States that can occur at the same cut
/// never share a slot.
pub const fn slot(state: u16, slots: usize) -> usize {
    state as usize % slots
}

impl Table {
    pub(crate) const fn finish_slot(&self) -> usize {
        slot((self.states.len() - 1) as u16, SLOTS)
    }
}
