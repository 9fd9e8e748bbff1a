//! The grade of the attempt in each row.

use super::Grids;
use crate::attempts::column::Attempts;
use crate::attempts::grade::*;
use crate::batch::check_same_length;
use crate::batch::columns::{Request, Schema};
use crate::batch::results::Part;
use crate::error::Result;
use crate::two_coins::grid::Press;
use crate::two_coins::play::grade;
use crate::watch::Watch;

pub const SCHEMA: Schema<Grade> = Schema {
    defaults: DEFAULTS,
    extras: &[REMAINING, FAULT],
    nullable: &["optimal", "remaining", "first_mistake"],
    lenient_mode: "stop",
    has_null_rows: true,
};

impl Grids {
    pub fn grade<'r>(
        &self,
        attempts: &Attempts<Press>,
        request: &'r Request<Grade>,
        watch: &Watch,
    ) -> Result<Vec<Part<'r, Grade>>> {
        check_same_length("grids and attempts", self.rows.len(), attempts.count())?;
        self.driver(watch).columns(request, |part| {
            for row in part.rows.clone() {
                let Some(grid) = part.accept(row, self.get(row))? else { continue };
                let (positions, illegal) = grid.play(attempts.row(row).0)?;
                let fault = attempts.record_fault(part, row, illegal)?;
                part.set(row, &Grade { fault, ..grade(grid, &positions, watch)? });
            }
            Ok(())
        })
    }
}
