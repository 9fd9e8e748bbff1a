//! Replaying a list of moves.

use super::board::{Board, Move};
use crate::error::{Error, Result, grouped};

/// The longest board for which a path lists every board on the way. The output is quadratic in the
/// length.
pub const MAX_PATH_CELLS: usize = 20_000;

/// The most cells over all the boards of a path. No shortest solution on an allowed board has more.
pub const MAX_PATH_AREA: usize = 1_200_000_000;

/// Rejects a path whose boards would be too large to return as text.
pub fn check_path(board: &Board, moves: usize) -> Result<()> {
    if board.length() > MAX_PATH_CELLS || board.length().saturating_mul(moves) > MAX_PATH_AREA {
        let (cells, area) = (grouped(MAX_PATH_CELLS), grouped(MAX_PATH_AREA));
        return Err(Error::too_large(format!(
            "a path may have boards of at most {cells} cells, and {area} cells in all; solve gives the \
             number of moves at any length, and solve_moves lists them"
        )));
    }
    Ok(())
}

/// Makes one move. `index` is its position in the list of moves, for the error message.
#[inline(always)]
pub fn make_move(board: &mut Board, index: usize, step: Move) -> Result<()> {
    if board.apply(step) { Ok(()) } else { Err(off_the_board(index, step)) }
}

#[cold]
fn off_the_board(index: usize, step: Move) -> Error {
    Error::invalid(format!("move {index} ({}) would take the frog off the board", step.name()))
}

/// The move that turns one board into the other.
pub fn move_between(before: &Board, after: &Board) -> Result<Move> {
    let step = before.neighbors().find(|(_, next)| next == after);
    let cause = "no move leads here from the board before; use gallery for unrelated boards";
    Ok(step.ok_or_else(|| Error::invalid(cause))?.0)
}
