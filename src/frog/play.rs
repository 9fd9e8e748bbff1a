//! Replaying a list of moves, and what each one wasted.

use super::board::{Board, Move};
use super::scan::blocks::distance;
use crate::error::{Error, Remedy, Result, grouped};
use crate::watch::Watch;

/// The longest board whose whole path is spelled out. The output is quadratic in it.
pub const MAX_PATH_CELLS: usize = 20_000;

/// The most cells over all the boards of a path. No shortest solution on an allowed board has more.
pub const MAX_PATH_AREA: usize = 1_200_000_000;

/// The most cells that grading may scan: it solves the board after every move.
pub const MAX_GRADED_AREA: usize = 2_000_000_000;

/// Refuses a path that is too large to spell out.
pub fn check_path(board: &Board, moves: usize) -> Result<()> {
    if board.length() > MAX_PATH_CELLS || board.length().saturating_mul(moves) > MAX_PATH_AREA {
        let (cells, area) = (grouped(MAX_PATH_CELLS), grouped(MAX_PATH_AREA));
        let cause =
            format!("a path may have boards of at most {cells} cells, and {area} cells in all");
        return Err(Error::too_large(cause).remedy(Remedy::MovesAlone));
    }
    Ok(())
}

/// Makes move number `index` of a list.
#[inline]
pub fn make_move(board: &mut Board, index: usize, step: Move) -> Result<()> {
    if board.apply(step) {
        return Ok(());
    }
    let name = step.name();
    Err(Error::invalid(format!("move {index} ({name}) would take the frog off the board")))
}

/// The move that turns one board into the other.
pub fn move_between(before: &Board, after: &Board) -> Result<Move> {
    let step = before.neighbors().find(|(_, next)| next == after);
    Ok(step.ok_or_else(|| Error::invalid("no move leads here from the board before"))?.0)
}

/// The fewest moves left at the start and after each move.
pub fn distances(start: &Board, moves: &[Move], watch: &Watch) -> Result<Vec<u32>> {
    if start.length().saturating_mul(moves.len()) > MAX_GRADED_AREA {
        let limit = grouped(MAX_GRADED_AREA);
        let cause = format!("grade takes at most {limit} cells times moves; grade fewer moves");
        return Err(Error::too_large(cause));
    }
    let mut board = start.clone();
    let mut distances = vec![distance(&board)];
    for (index, &step) in moves.iter().enumerate() {
        watch.check()?;
        make_move(&mut board, index, step)?;
        distances.push(distance(&board));
    }
    Ok(distances)
}
