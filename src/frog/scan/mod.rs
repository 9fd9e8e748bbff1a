//! The kernels that run the tables, and the code that turns a run back into moves.
//! This file chooses the kernel for one board, and `docs/kernels.md` teaches them all.
//!
//! | kernel | reads | for |
//! | --- | --- | --- |
//! | `plain` | a transition at a time | one board with a target, and checking the other kernels |
//! | `blocks`, with `matrix` and `squeeze` | several tiles at a time | one board of any length |
//! | `short` | the same blocks, with costs of one byte | one short board |
//! | `lanes` | 16 to 64 boards at a time | many short boards, with or without targets |
//!
//! After either block kernel, `traceback` traces the cheapest run, and `splice` turns a run into moves.

pub(crate) mod blocks;
pub mod byte_costs;
pub mod lanes;
pub(crate) mod matrix;
pub mod plain;
mod short;
pub mod splice;
mod split;
pub mod squeeze;
pub mod trace;
mod traceback;

use fearless_simd::Level;

use super::board::{Board, Move};
use super::table::SOLVED;
use crate::error::Result;
use crate::watch::Watch;

/// The most tiles for the kernels that keep each cost in a byte, `short` and `lanes`. No such board
/// needs 255 moves to solve, so saturating at 255 never hides a cheapest run.
pub const MAX_SHORT_TILES: usize = 192;

/// The fewest moves that solve `board`.
#[inline]
pub fn distance(board: &Board) -> u32 {
    distance_at(Level::new(), board)
}

/// Like [`distance`], with the given SIMD instruction set.
#[inline]
pub fn distance_at(level: Level, board: &Board) -> u32 {
    match board.tiles() {
        ..=MAX_SHORT_TILES => short::distance(level, board),
        _ => blocks::distance(level, board),
    }
}

/// One shortest solution of `board`. It is the one that the plain scan would trace.
pub fn moves_at(level: Level, board: &Board, watch: &Watch) -> Result<Vec<Move>> {
    let run = match board.tiles() {
        ..=MAX_SHORT_TILES => short::run(level, board, watch)?,
        _ => blocks::run(level, board, watch)?,
    };
    Ok(splice::splice(board, |gap| SOLVED.edges[usize::from(run[gap])].script))
}
