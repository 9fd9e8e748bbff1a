//! Finds the fewest moves under a limit. It skips the scan if a lower bound suffices.

use super::board::{Board, Move};
use super::measures::black_runs;
use super::scan::{distance, plain, trace::trace};
use super::table::symbol::Question;
use crate::error::Result;
use crate::watch::Watch;

/// An answer of this many moves or more is reported as `None`.
#[derive(Clone, Copy)]
pub struct Limit(pub u32);

impl Limit {
    pub const NONE: Self = Self(u32::MAX);
    pub(crate) const JUDGE: Self = Self(10);

    pub(crate) fn admit(self, moves: u32) -> Option<u32> {
        (moves < self.0).then_some(moves)
    }

    /// Whether a quick lower bound shows that `board` needs at least the limit. A move changes the
    /// number of black runs by at most one, and a solved board has at most one black run.
    #[inline]
    pub(crate) fn rules_out(self, board: &Board) -> bool {
        self.0 != Self::NONE.0 && black_runs(board) > self.0
    }
}

/// The fewest moves to a solved board.
#[inline]
pub fn solve(board: &Board, limit: Limit) -> Option<u32> {
    if limit.rules_out(board) {
        return None;
    }
    limit.admit(distance(board))
}

/// The fewest moves to any solved board or to the target, as the question asks.
pub(crate) fn answer(question: Question, limit: Limit, watch: &Watch) -> Result<Option<u32>> {
    if question.target.is_none() {
        return Ok(solve(question.board, limit));
    }
    Ok(plain::scan(question, watch, |_, _| ())?.and_then(|moves| limit.admit(moves)))
}

/// One shortest solution.
pub(crate) fn solve_moves(
    question: Question,
    limit: Limit,
    watch: &Watch,
) -> Result<Option<Vec<Move>>> {
    // Tracing takes memory for every cell, so first check that the answer is under the limit.
    if limit.0 != Limit::NONE.0 && answer(question, limit, watch)?.is_none() {
        return Ok(None);
    }
    trace(question, watch)
}
