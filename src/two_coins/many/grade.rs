//! The grade of the attempt in each row.

use super::Grids;
use crate::attempts::column::{Attempts, Verdict};
use crate::batch::columns::{Column, OnError, Request, Schema};
use crate::batch::results::{Fault, Results};
use crate::batch::{Driver, check_same_length};
use crate::error::Result;
use crate::two_coins::grid::Press;
use crate::two_coins::play::grade;

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Solved,
    Used,
    Optimal,
    Remaining,
    FirstMistake,
}

pub const SCHEMA: Schema<Field> = Schema {
    defaults: &[
        ("solved", Column::Flag(Field::Solved)),
        ("used", Column::Number(Field::Used)),
        ("optimal", Column::Number(Field::Optimal)),
        ("remaining", Column::Number(Field::Remaining)),
        ("first_mistake", Column::Number(Field::FirstMistake)),
        ("error", Column::Error),
    ],
    extras: &[("fault", Column::Fault)],
    error_modes: &[OnError::Raise, OnError::Report, OnError::Stop],
};

impl Grids {
    pub fn grade(
        &self,
        attempts: &Attempts<Press>,
        request: &Request<Field>,
        driver: Driver,
    ) -> Result<Results> {
        check_same_length("grids and attempts", self.rows.len(), attempts.ends.len())?;
        let (results, _) = driver.table(self.split(), request, |part| {
            for (index, row) in part.rows.clone().enumerate() {
                let grid = match self.get(row) {
                    Ok(grid) => grid,
                    Err(error) => {
                        part.reject(index, Fault::Puzzle, error)?;
                        continue;
                    }
                };
                let (positions, illegal) = grid.play(attempts.row(row))?;
                let grade = match attempts.record_fault(part, index, illegal)? {
                    Verdict::Whole => grade(grid, &positions, driver.watch)?,
                    Verdict::Stopped => grade(grid, &positions, driver.watch)?.failed(),
                    Verdict::Null => continue,
                };
                part.set(index, |field| match field {
                    Field::Solved => Some(grade.solved.into()),
                    Field::Used => Some(grade.used as i64),
                    Field::Optimal => grade.optimal.map(i64::from),
                    Field::Remaining => grade.remaining.map(i64::from),
                    Field::FirstMistake => grade.first_mistake.map(|index| index as i64),
                });
            }
            Ok(())
        })?;
        Ok(results)
    }
}
