//! The columns of `two_coins.analyze` for each row.

use num_bigint::BigUint;

use super::Grids;
use crate::batch::columns::{Column, Request, Schema};
use crate::batch::results::{BAD_PUZZLE, Part};
use crate::batch::solutions::{self, joined};
use crate::error::Result;
use crate::two_coins::canonical::canonical;
use crate::two_coins::count::count_solutions;
use crate::two_coins::grid::{Coins, Grid, Press};
use crate::two_coins::play::hints;
use crate::two_coins::search::{alone, solve_from};
use crate::watch::Watch;

/// One grid, and the values that take a search. Those that no requested column needs stay empty.
pub struct Row {
    grid: Grid,
    coins: Coins,
    solution: Option<Vec<Press>>,
    solutions: Option<BigUint>,
    best_first_presses: usize,
}

pub const SCHEMA: Schema<Row> = Schema {
    defaults: &[
        ("height", Column::Integer(|row| Some(row.grid.shape().0 as i64))),
        ("width", Column::Integer(|row| Some(row.grid.shape().1 as i64))),
        ("presses", Column::Integer(|row| Some(row.solution.as_ref()?.len() as i64))),
        ("alone", Column::Integer(|row| Some(alone(&row.grid, row.coins)?.into()))),
        ("solutions", Column::Integer(|row| row.solutions.as_ref()?.try_into().ok())),
        ("best_first_presses", Column::Integer(|row| Some(row.best_first_presses as i64))),
        ("error", Column::Error),
    ],
    extras: &[
        ("log10_solutions", Column::Real(|row| solutions::log10(row.solutions.as_ref()?))),
        ("canonical", Column::Text(|row| Some(canonical(&row.grid, &row.coins)))),
        (
            "solution",
            Column::Text(|row| {
                Some(joined(row.solution.as_ref()?.iter().map(|press| press.name())))
            }),
        ),
    ],
    nullable: &["presses", "alone", "log10_solutions"],
    lenient_mode: "report",
};

impl Grids {
    pub fn analyze<'r>(
        &self,
        request: &'r Request<Row>,
        watch: &Watch,
    ) -> Result<Vec<Part<'r, Row>>> {
        self.driver(watch).columns(request, |part| {
            part.rows.clone().try_for_each(|row| match self.get(row) {
                Ok(grid) => fill(part, row, grid, request, watch),
                Err(error) => part.reject(row, BAD_PUZZLE, error),
            })
        })
    }
}

fn fill(
    part: &mut Part<Row>,
    row: usize,
    grid: &Grid,
    request: &Request<Row>,
    watch: &Watch,
) -> Result<()> {
    let (coins, mut solution, mut solutions, mut best_first_presses) =
        (grid.coins()?, None, None, 0);
    if request.wants("presses") || request.wants("solution") {
        watch.check()?;
        solution = solve_from(grid, coins, u32::MAX);
    }
    if request.wants("best_first_presses") {
        best_first_presses = hints(grid, &[], watch)?.len();
    }
    if request.wants("solutions") || request.wants("log10_solutions") {
        match count_solutions(grid, watch) {
            Ok(count) => solutions = Some(count),
            Err(error) => part.reject(row, BAD_PUZZLE, error.about("the solutions column"))?,
        }
    }
    if request.wants("solutions") && solutions.as_ref().is_some_and(|count| count.bits() > 63) {
        part.reject(row, BAD_PUZZLE, solutions::too_many())?;
    }
    part.set(row, &Row { grid: grid.clone(), coins, solution, solutions, best_first_presses });
    Ok(())
}
