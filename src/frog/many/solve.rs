//! The fewest moves of each row, with -1 where there is no answer under the limit.

use fearless_simd::Level;

use super::Many;
use crate::error::Result;
use crate::frog::scan::lanes::{Batch, distances_to};
use crate::frog::solve::Limit;

impl Many<'_> {
    pub fn solve(&self, limit: Limit) -> Result<Vec<i32>> {
        let admitted = |moves| limit.admit(moves).map_or(-1, |moves| moves as i32);
        let bytes = if self.targets.is_some() { 1 << 20 } else { 4 << 20 };
        self.driver(bytes)?.answers(0, |rows, answers| {
            if let Some(pairs) = self.pairs(rows.clone())? {
                let pairs = Vec::from_iter(pairs.iter().map(|pair| pair.each_ref()));
                let found = distances_to(Level::new(), &pairs, self.watch)?;
                for (answer, moves) in answers.iter_mut().zip(found) {
                    *answer = moves.map_or(-1, admitted);
                }
                return Ok(());
            }
            answers.fill(-1);
            let mut batch =
                Batch::new(Level::new(), |index, moves| answers[index] = admitted(moves));
            self.for_each_board(rows, |index, board| {
                if !limit.rules_out(board) {
                    batch.push(index, board);
                }
                Ok(())
            })?;
            batch.finish();
            Ok(())
        })
    }
}
