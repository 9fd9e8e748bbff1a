//! The grade of the attempt in each row.

use super::Many;
use crate::attempts::column::{Attempts, Verdict};
use crate::batch::check_same_length;
use crate::batch::columns::{Column, OnError, Request, Schema};
use crate::batch::results::{Fault, Results};
use crate::error::Result;
use crate::frog::board::{Board, Move};
use crate::frog::grade::{Attempt, grade};
use crate::frog::parse::{parse_over, parse_target};

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Solved,
    Used,
    Optimal,
    Wasted,
    FirstMistake,
    Remaining,
}

pub const SCHEMA: Schema<Field> = Schema {
    defaults: &[
        ("solved", Column::Flag(Field::Solved)),
        ("used", Column::Number(Field::Used)),
        ("optimal", Column::Number(Field::Optimal)),
        ("wasted", Column::Number(Field::Wasted)),
        ("first_mistake", Column::Number(Field::FirstMistake)),
        ("error", Column::Error),
    ],
    extras: &[("remaining", Column::Number(Field::Remaining)), ("fault", Column::Fault)],
    error_modes: &[OnError::Raise, OnError::Report, OnError::Stop],
};

impl Many<'_> {
    pub fn grade(&self, column: &Attempts<Move>, request: &Request<Field>) -> Result<Results> {
        check_same_length("boards and attempts", self.boards.count(), column.ends.len())?;
        let watch = self.driver.watch;
        let (results, _) = self.driver.table(self.split(1 << 17)?, request, |part| {
            let rows = part.rows.clone();
            let targets = self.target_texts(rows.clone());
            let attempt_in = |index: usize, text| {
                let mut board = Board::default();
                parse_over(&mut board, text)?;
                let target = targets.as_ref().map(|texts| parse_target(texts[index], &board));
                Attempt::new(board, target.transpose()?, column.row(rows.start + index), watch)
            };

            let (mut attempts, mut verdicts) = (Vec::new(), Vec::new());
            for (index, text) in self.boards.slice(rows.clone()).into_iter().enumerate() {
                match attempt_in(index, text) {
                    Ok((attempt, illegal)) => {
                        let verdict = column.record_fault(part, index, illegal)?;
                        if verdict != Verdict::Null {
                            attempts.push(attempt);
                            verdicts.push((index, verdict));
                        }
                    }
                    Err(error) => part.reject(index, Fault::Puzzle, error)?,
                }
            }
            for ((index, verdict), grade) in verdicts.into_iter().zip(grade(&attempts, watch)?) {
                let grade = if verdict == Verdict::Stopped { grade.failed() } else { grade };
                part.set(index, |field| match field {
                    Field::Solved => Some(grade.solved.into()),
                    Field::Used => Some(grade.used.into()),
                    Field::Optimal => Some(grade.optimal.into()),
                    Field::Wasted => Some(grade.wasted().into()),
                    Field::FirstMistake => grade.first_mistake.map(i64::from),
                    Field::Remaining => Some(grade.remaining.into()),
                });
            }
            Ok(())
        })?;
        Ok(results)
    }
}
