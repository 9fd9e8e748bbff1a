//! The first moves of the shortest solutions: those to a board that needs fewer.

use crate::error::Result;
use crate::frog::board::{Board, Move};
use crate::frog::scan::blocks::distance;
use crate::watch::Watch;

/// The moves that start an optimal solution of a board that needs `moves` moves.
pub fn hints(board: &Board, moves: u32, watch: &Watch) -> Result<Vec<Move>> {
    let mut hints = Vec::new();
    for (step, next) in board.neighbors().filter(|_| moves > 0) {
        watch.check()?;
        hints.extend((distance(&next) < moves).then_some(step));
    }
    Ok(hints)
}
