//! Attempts as people and programs write them: the frog's moves, and the presses of Two Coins.

pub(crate) mod column;
pub(crate) mod grade;
pub mod grammar;
mod plain;

use crate::error::{Error, Result, grouped};
use crate::frog::board::Move;
use crate::two_coins::grid::{self, Press};

/// A move or a press.
pub trait Step: Copy + Send + Sync {
    const ALL: [Self; 4];
    const NAMES: [&str; 4];
    /// The singular and the plural, for messages.
    const NOUNS: [&str; 2];
    /// Whether the short form of a step is its index in `NAMES`. If not, it is its initial.
    const IS_NUMBERED: bool;
    /// The most steps in one attempt.
    const MAX_STEPS: usize;
}

impl Step for Move {
    const ALL: [Self; 4] = Move::ALL;
    const NAMES: [&str; 4] = Move::NAMES;
    const NOUNS: [&str; 2] = ["move", "moves"];
    const IS_NUMBERED: bool = true;
    const MAX_STEPS: usize = 30_000_000;
}

impl Step for Press {
    const ALL: [Self; 4] = Press::ALL;
    const NAMES: [&str; 4] = Press::NAMES;
    const NOUNS: [&str; 2] = ["press", "presses"];
    const IS_NUMBERED: bool = false;
    /// No shortest solution has more presses than its grid has cells.
    const MAX_STEPS: usize = grid::MAX_CELLS;
}

pub(crate) fn check_length<S: Step>(steps: usize) -> Result<()> {
    if steps <= S::MAX_STEPS {
        return Ok(());
    }
    let (limit, plural) = (grouped(S::MAX_STEPS), S::NOUNS[1]);
    Err(Error::too_large(format!(
        "an attempt may have at most {limit} {plural}; no shortest solution has more"
    )))
}

/// Step number `index` of a list, where that step is given as an integer.
#[inline]
pub fn numbered<S: Step>(index: usize, number: i128) -> Result<S> {
    match number {
        0..4 if S::IS_NUMBERED => Ok(S::ALL[number as usize]),
        _ => Err(bad_number::<S>(index, number)),
    }
}

#[cold]
pub(crate) fn bad_number<S: Step>(index: usize, number: impl std::fmt::Display) -> Error {
    let allowed =
        if S::IS_NUMBERED { "the indices of MOVES are 0 to 3" } else { "presses have no numbers" };
    Error::invalid(format!("{} {index} is {number}, but {allowed}", S::NOUNS[0]))
}
