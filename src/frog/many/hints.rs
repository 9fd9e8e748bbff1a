//! Which moves start a shortest solution of each row.

use fearless_simd::Level;

use super::Many;
use crate::error::Result;
use crate::frog::board::{Board, Move};
use crate::frog::measures::black_runs;
use crate::frog::scan::lanes::{Batch, distances_to};

const NOT_A_HINT: u32 = u32::MAX;

impl Many<'_> {
    /// In the order of [`Move::ALL`].
    pub fn hints(&self) -> Result<Vec<[bool; 4]>> {
        self.in_tasks([false; 4], 1 << 20, |rows, hints| match self.pairs(rows.clone())? {
            Some(pairs) => self.find_hints_towards(hints, &pairs),
            None => self.find_hints(hints, |visit| self.for_each_board(rows, visit)),
        })
    }

    fn find_hints_towards(&self, hints: &mut [[bool; 4]], pairs: &[[Board; 2]]) -> Result<()> {
        let unsolved = pairs.iter().enumerate().filter(|(_, [board, target])| board != target);
        let neighbors = Vec::from_iter(unsolved.flat_map(|(index, [board, _])| {
            board.neighbors().map(move |(step, next)| (index, step, next))
        }));
        let onward =
            Vec::from_iter(neighbors.iter().map(|(index, _, next)| [next, &pairs[*index][1]]));
        let mut after = vec![[NOT_A_HINT; 4]; hints.len()];
        for (&(index, step, _), moves) in
            neighbors.iter().zip(distances_to(Level::new(), &onward, self.watch)?)
        {
            after[index][step as usize] = moves.unwrap_or(NOT_A_HINT);
        }
        mark_the_least(hints, after);
        Ok(())
    }

    /// Fills in `hints` for the boards that `for_each_board` shows, each with its place there. An
    /// unsolved board's hints lead to its easiest neighbours, so the board itself need not be scanned.
    pub(super) fn find_hints(
        &self,
        hints: &mut [[bool; 4]],
        for_each_board: impl FnOnce(&mut dyn FnMut(usize, &Board) -> Result<()>) -> Result<()>,
    ) -> Result<()> {
        let mut after = vec![[NOT_A_HINT; 4]; hints.len()];
        let cells = after.as_flattened_mut();
        let mut batch = Batch::new(Level::new(), |cell, moves| cells[cell] = moves);
        for_each_board(&mut |index, board| {
            if black_runs(board) > 1 {
                for step in Move::ALL {
                    self.check_if_long(board)?;
                    let mut next = board.clone();
                    if next.apply(step) {
                        batch.push(4 * index + step as usize, &next);
                    }
                }
            }
            Ok(())
        })?;
        batch.finish();
        mark_the_least(hints, after);
        Ok(())
    }
}

/// `after` has the moves that are left after each first move.
fn mark_the_least(hints: &mut [[bool; 4]], after: Vec<[u32; 4]>) {
    for (hints, after) in hints.iter_mut().zip(after) {
        let least = after.into_iter().fold(NOT_A_HINT - 1, u32::min);
        *hints = after.map(|moves| moves == least);
    }
}
