//! Facts about the automaton's states that only the proofs need.

use frogpuzzle::frog::table::symbol::Goal;
use frogpuzzle::frog::table::{Crossing, State, state};

/// The state before the first gap. It sorts first, so a table numbers it 0.
pub const START: State = state(false, 0, 0);
/// The state after the last gap. It sorts last.
pub const FINISH: State = state(true, 3, 0);

/// Whether the frog starts left of the cut and, for a target, whether it ends there. The symbols
/// determine both, so only the states of one zone can occur at a cut.
pub fn zone_of(state: State, goal: Goal) -> (bool, bool) {
    (state.frog_left, goal == Goal::Target && state.progress > 0)
}

/// The inverse of [`Crossing::from_digit`].
pub fn digit(crossing: Crossing) -> u32 {
    match crossing {
        Crossing::Plain => 1,
        Crossing::Straddle(a, b) => 2 + 2 * a as u32 + b as u32,
    }
}
