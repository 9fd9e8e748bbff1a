//! The columns of `two_coins.analyze` for each row.

use super::Grids;
use crate::batch::Driver;
use crate::batch::columns::{Column, OnError, Request, Schema};
use crate::batch::results::{Fault, Part, Results};
use crate::error::Result;
use crate::two_coins::count::count_solutions;
use crate::two_coins::grid::{Grid, Position};
use crate::two_coins::play::{hints, presses_left};
use crate::two_coins::search::alone;
use crate::watch::Watch;

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Height,
    Width,
    Presses,
    Alone,
    Solutions,
    BestFirstPresses,
}

pub const SCHEMA: Schema<Field> = Schema {
    defaults: &[
        ("height", Column::Number(Field::Height)),
        ("width", Column::Number(Field::Width)),
        ("presses", Column::Number(Field::Presses)),
        ("alone", Column::Number(Field::Alone)),
        ("solutions", Column::Number(Field::Solutions)),
        ("best_first_presses", Column::Number(Field::BestFirstPresses)),
        ("error", Column::Error),
    ],
    extras: &[],
    error_modes: &[OnError::Raise, OnError::Report],
};

impl Grids {
    pub fn analyze(&self, request: &Request<Field>, driver: Driver) -> Result<Results> {
        let (results, _) = driver.table(self.split(), request, |part| {
            for (index, row) in part.rows.clone().enumerate() {
                match self.get(row) {
                    Ok(grid) => fill(part, index, grid, request, driver.watch)?,
                    Err(error) => part.reject(index, Fault::Puzzle, error)?,
                }
            }
            Ok(())
        })?;
        Ok(results)
    }
}

fn fill(
    part: &mut Part<Field>,
    index: usize,
    grid: &Grid,
    request: &Request<Field>,
    watch: &Watch,
) -> Result<()> {
    let (coins, (height, width)) = (grid.coins()?, grid.shape());
    let (mut presses, mut solutions, mut best_first_presses) = (None, None, 0);
    if request.wants(Field::Presses) {
        presses = presses_left(grid, Position::On(coins), watch)?;
    }
    if request.wants(Field::BestFirstPresses) {
        best_first_presses = hints(grid, &[], watch)?.len();
    }
    if request.wants(Field::Solutions) {
        match count_solutions(grid, watch).map(i64::try_from) {
            Ok(Ok(count)) => solutions = Some(count),
            Ok(Err(_)) => part.note_count_overflow(index),
            Err(error) => part.reject(index, Fault::Puzzle, error.about("the solutions column"))?,
        }
    }
    part.set(index, |field| match field {
        Field::Height => Some(height as i64),
        Field::Width => Some(width as i64),
        Field::Presses => presses.map(i64::from),
        Field::Alone => alone(grid, coins).map(i64::from),
        Field::Solutions => solutions,
        Field::BestFirstPresses => Some(best_first_presses as i64),
    });
    Ok(())
}
