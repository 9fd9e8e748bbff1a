//! Which moves start a shortest solution of each row.

use fearless_simd::Level;

use super::Many;
use crate::error::Result;
use crate::frog::board::Move;
use crate::frog::measures::black_runs;
use crate::frog::scan::lanes::Batch;

const NOT_A_HINT: u32 = u32::MAX;

impl Many<'_> {
    /// In the order of [`Move::ALL`]. An unsolved board's hints lead to its easiest neighbours, so
    /// the board itself need not be scanned.
    pub fn hints(&self) -> Result<Vec<[bool; 4]>> {
        self.in_tasks([false; 4], 1 << 20, |rows, hints| {
            let mut after = vec![[NOT_A_HINT; 4]; rows.len()];
            let cells = after.as_flattened_mut();
            let mut batch = Batch::new(Level::new(), |cell, moves| cells[cell] = moves);
            self.for_each_board(rows, |index, board| {
                if black_runs(board) > 1 {
                    for step in Move::ALL {
                        let mut next = board.clone();
                        if next.apply(step) {
                            batch.push(4 * index + step as usize, &next);
                        }
                    }
                }
                Ok(())
            })?;
            batch.finish();
            for (hints, after) in hints.iter_mut().zip(after) {
                let least = after.into_iter().fold(NOT_A_HINT - 1, u32::min);
                *hints = after.map(|moves| moves == least);
            }
            Ok(())
        })
    }
}
