//! Which moves start a shortest solution of each row.
//!
//! The hints of an unsolved board are the moves to its easiest neighbours, so only the neighbours are
//! scanned.

use fearless_simd::Level;

use super::Many;
use crate::error::Result;
use crate::frog::board::{Board, Move};
use crate::frog::measures::black_runs;
use crate::frog::scan::lanes::{Batch, distances_to};

/// The fewest moves that are left after each first move, in the order of [`Move::ALL`].
#[derive(Clone, Copy)]
pub(super) struct Outlook([u32; 4]);

/// Marks a move that is illegal or cannot reach the target, and every move from a solved board.
const NOT_A_HINT: u32 = u32::MAX;

impl Outlook {
    const NONE: Self = Self([NOT_A_HINT; 4]);

    pub fn hints(self) -> [bool; 4] {
        let least = self.0.into_iter().fold(NOT_A_HINT - 1, u32::min);
        self.0.map(|moves| moves == least)
    }

    /// The board's own fewest moves, provided that it has a solution.
    pub fn moves(self) -> u32 {
        self.0.into_iter().filter(|&moves| moves != NOT_A_HINT).min().map_or(0, |least| least + 1)
    }
}

impl Many<'_> {
    /// For each row, whether each move of [`Move::ALL`] starts a shortest solution.
    pub fn hints(&self) -> Result<Vec<[bool; 4]>> {
        self.driver(1 << 20)?.answers([false; 4], |rows, hints| {
            let outlooks = match self.pairs(rows.clone())? {
                Some(pairs) => self.outlooks_towards(&pairs),
                None => self.outlooks(rows.len(), |visit| self.for_each_board(rows, visit)),
            };
            hints.iter_mut().zip(outlooks?).for_each(|(hints, outlook)| *hints = outlook.hints());
            Ok(())
        })
    }

    /// Computes `count` outlooks. `for_each_board` must call its argument with each board and its
    /// index, which is below `count`. An index that it skips gets no hints.
    pub(super) fn outlooks(
        &self,
        count: usize,
        for_each_board: impl FnOnce(&mut dyn FnMut(usize, &Board) -> Result<()>) -> Result<()>,
    ) -> Result<Vec<Outlook>> {
        let mut outlooks = vec![Outlook::NONE; count];
        let mut batch = Batch::new(Level::new(), |id, moves| outlooks[id / 4].0[id % 4] = moves);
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
        Ok(outlooks)
    }

    pub(super) fn outlooks_towards(&self, pairs: &[[Board; 2]]) -> Result<Vec<Outlook>> {
        let unsolved = pairs.iter().enumerate().filter(|(_, [board, target])| board != target);
        let neighbors = Vec::from_iter(unsolved.flat_map(|(index, [board, _])| {
            board.neighbors().map(move |(step, next)| (index, step, next))
        }));
        let onward =
            Vec::from_iter(neighbors.iter().map(|(index, _, next)| [next, &pairs[*index][1]]));
        let left = distances_to(Level::new(), &onward, self.watch)?;
        let mut outlooks = vec![Outlook::NONE; pairs.len()];
        for (&(index, step, _), moves) in neighbors.iter().zip(left) {
            outlooks[index].0[step as usize] = moves.unwrap_or(NOT_A_HINT);
        }
        Ok(outlooks)
    }
}
