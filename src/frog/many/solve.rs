//! The fewest moves of each row, with -1 where there is no answer under the limit.

use fearless_simd::Level;

use super::Many;
use crate::error::Result;
use crate::frog::parse::parse_target;
use crate::frog::scan::lanes::Batch;
use crate::frog::solve::{Limit, answer};
use crate::frog::table::symbol::Question;
use crate::rows::Rows;

pub enum Targets<'a> {
    /// The same for every row.
    One(Option<&'a [u8]>),
    Each(&'a dyn Rows),
}

impl Many<'_> {
    pub fn solve(&self, limit: Limit) -> Result<Vec<i32>> {
        self.in_tasks(0, 4 << 20, |rows, answers| {
            answers.fill(-1);
            let mut batch = Batch::new(Level::new(), |index, moves| {
                answers[index] = limit.admit(moves).map_or(-1, |moves| moves as i32);
            });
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

    pub fn solve_towards(&self, targets: Targets, limit: Limit) -> Result<Vec<i32>> {
        if let Targets::Each(targets) = targets {
            self.check_one_each(targets.count(), "targets")?;
        }
        self.in_tasks(0, 1 << 16, |rows, answers| {
            let texts = match targets {
                Targets::One(text) => vec![text; rows.len()],
                Targets::Each(targets) => targets.slice(rows.clone()),
            };
            self.for_each_board(rows, |index, board| {
                let target = Some(&parse_target(texts[index], board)?);
                let moves = answer(Question { board, target }, limit, self.watch)?;
                answers[index] = moves.map_or(-1, |moves| moves as i32);
                Ok(())
            })
        })
    }
}
