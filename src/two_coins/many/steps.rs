//! The grade of each press of each row's attempt.

use super::Grids;
use crate::attempts::column::Attempts;
use crate::attempts::steps::{Needs, Size, StepGrade};
use crate::batch::columns::{Request, Schema};
use crate::batch::results::Part;
use crate::batch::{Driver, check_same_length};
use crate::error::Result;
use crate::two_coins::grid::Press;
use crate::two_coins::play::{hints_at, presses_left};
use crate::watch::Watch;

pub type Row = StepGrade<Press, ()>;

pub const SCHEMA: Schema<Row> = Schema {
    defaults: &[
        Row::ATTEMPT,
        Row::INDEX,
        Row::NAME,
        Row::OPTIMAL,
        Row::REMAINING,
        Row::WASTED,
        Row::HINTS,
    ],
    extras: &[],
    nullable: &["optimal", "remaining", "wasted"],
    lenient_mode: "stop",
    has_null_rows: false,
};

impl Grids {
    pub fn grade_steps<'r>(
        &self,
        attempts: &Attempts<Press>,
        request: &'r Request<Row>,
        watch: &Watch,
    ) -> Result<Vec<Part<'r, Row>>> {
        check_same_length("grids and attempts", self.rows.len(), attempts.count())?;
        let (size, needs) = (self.size_of_table(attempts, watch)?, Needs::of(request));
        let rows_per_task = size.attempts_per_task(self.rows.len());
        let driver = Driver { rows_per_task, ..self.driver(watch) };
        driver.expanded_columns(request, size.steps as usize, |part| {
            for attempt in part.rows.clone() {
                let Some(grid) = part.accept(attempt, self.get(attempt))? else { continue };
                let presses = attempts.row(attempt).0;
                let (positions, illegal) = grid.play(presses)?;
                attempts.record_fault(part, attempt, illegal)?;

                let mut optimal = match needs {
                    Needs::Nothing => None,
                    _ => presses_left(grid, positions[0], watch)?,
                };
                for (index, (pair, &step)) in positions.windows(2).zip(presses).enumerate() {
                    let hints = match needs {
                        Needs::Hints => hints_at(grid, pair[0], optimal, watch)?,
                        _ => [false; 4],
                    };
                    let remaining = match optimal {
                        // A game that cannot be won stays so.
                        None => None,
                        Some(left) if hints[step as usize] => Some(left - 1),
                        Some(_) => presses_left(grid, pair[1], watch)?,
                    };
                    part.push(&Row { attempt, index, step, before: (), optimal, remaining, hints });
                    optimal = remaining;
                }
            }
            Ok(())
        })
    }

    /// Returns the table's size, or refuses a table that is past the limits.
    fn size_of_table(&self, attempts: &Attempts<Press>, watch: &Watch) -> Result<Size> {
        let mut size = Size::default();
        for row in 0..self.rows.len() {
            watch.check()?;
            if let Ok(grid) = self.get(row) {
                let legal = grid.play(attempts.row(row).0)?.0.len() - 1;
                size.add(legal, grid.shape().0 * grid.shape().1);
                size.check()?;
            }
        }
        Ok(size)
    }
}
