//! The grade of the attempt in each row.

use super::Grids;
use crate::attempts::column::Attempts;
use crate::attempts::grade::*;
use crate::batch::columns::{Request, Schema};
use crate::batch::results::{BAD_PUZZLE, Part};
use crate::batch::{Driver, check_same_length};
use crate::error::Result;
use crate::two_coins::grid::Press;
use crate::two_coins::play::grade;

pub const SCHEMA: Schema<Grade> = Schema {
    defaults: &[SOLVED, PERFECT, USED, OPTIMAL, REMAINING, FIRST_MISTAKE, ERROR],
    extras: &[FAULT],
    lenient_mode: "stop",
};

impl Grids {
    pub fn grade<'r>(
        &self,
        attempts: &Attempts<Press>,
        request: &'r Request<Grade>,
        driver: Driver,
    ) -> Result<Vec<Part<'r, Grade>>> {
        check_same_length("grids and attempts", self.rows.len(), attempts.count())?;
        driver.table(self.split(), request, |part| {
            part.rows.clone().try_for_each(|row| match self.get(row) {
                Ok(grid) => {
                    let (positions, illegal) = grid.play(attempts.row(row).0)?;
                    let fault = attempts.record_fault(part, row, illegal)?;
                    part.set(row, &Grade { fault, ..grade(grid, &positions, driver.watch)? });
                    Ok(())
                }
                Err(error) => part.reject(row, BAD_PUZZLE, error),
            })
        })
    }
}
