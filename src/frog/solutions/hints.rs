//! The first moves of the shortest solutions, which are the moves that lead to an easier board.

use crate::error::Result;
use crate::frog::board::Move;
use crate::frog::solve::{Limit, answer};
use crate::frog::table::symbol::Question;
use crate::watch::Watch;

/// Returns an empty list if the board is already solved, or if the target is unreachable.
pub fn hints(question: Question, watch: &Watch) -> Result<Vec<Move>> {
    let Some(moves @ 1..) = answer(question, Limit::NONE, watch)? else { return Ok(Vec::new()) };
    let mut hints = Vec::new();
    for (step, next) in question.board.neighbors() {
        watch.check()?;
        let after = answer(Question { board: &next, ..question }, Limit::NONE, watch)?;
        hints.extend((after == Some(moves - 1)).then_some(step));
    }
    Ok(hints)
}
