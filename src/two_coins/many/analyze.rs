//! The columns of `two_coins.analyze` for each row.

use num_bigint::BigUint;

use super::Grids;
use crate::batch::columns::{Column, Request, Schema};
use crate::batch::computed::Computed;
use crate::batch::results::{BAD_PUZZLE, Part};
use crate::batch::solutions::{self, joined};
use crate::error::Result;
use crate::two_coins::canonical::canonical;
use crate::two_coins::count::count_solutions;
use crate::two_coins::grid::{Coins, Grid, Press};
use crate::two_coins::play::hints;
use crate::two_coins::search::{alone, solve_from};
use crate::watch::Watch;

/// One grid, and those results of searching it that the request needs.
pub struct Row {
    grid: Grid,
    coins: Coins,
    /// It is `None` if the grid is impossible.
    solution: Computed<Option<Vec<Press>>>,
    /// It is `None` if counting was refused as too much work.
    solutions: Computed<Option<BigUint>>,
    best_first_presses: Computed<usize>,
}

pub const SCHEMA: Schema<Row> = Schema {
    defaults: &[
        ("height", Column::Integer(|row| Some(row.grid.shape().0 as i64))),
        ("width", Column::Integer(|row| Some(row.grid.shape().1 as i64))),
        ("presses", Column::Integer(|row| Some(row.solution.get().as_ref()?.len() as i64))),
        ("alone", Column::Integer(|row| Some(alone(&row.grid, row.coins)?.into()))),
        ("solutions", Column::Integer(|row| row.solutions.get().as_ref()?.try_into().ok())),
        ("best_first_presses", Column::Integer(|row| Some(*row.best_first_presses.get() as i64))),
        ("error", Column::Error),
    ],
    extras: &[
        ("log10_solutions", Column::Real(|row| solutions::log10(row.solutions.get().as_ref()?))),
        ("canonical", Column::Text(|row| Some(canonical(&row.grid, &row.coins)))),
        (
            "solution",
            Column::Text(|row| {
                Some(joined(row.solution.get().as_ref()?.iter().map(|press| press.name())))
            }),
        ),
    ],
    nullable: &["presses", "alone", "log10_solutions"],
    lenient_mode: "report",
    has_null_rows: true,
};

impl Grids {
    pub fn analyze<'r>(
        &self,
        request: &'r Request<Row>,
        watch: &Watch,
    ) -> Result<Vec<Part<'r, Row>>> {
        let needs_solution = request.wants("presses") || request.wants("solution");
        let needs_hints = request.wants("best_first_presses");
        let count_must_fit = request.wants("solutions");
        let needs_count = count_must_fit || request.wants("log10_solutions");
        self.driver(watch).columns(request, |part| {
            for index in part.rows.clone() {
                watch.check()?;
                let Some(grid) = part.accept(index, self.get(index))? else { continue };
                let mut row = Row::new(grid)?;
                if needs_solution {
                    row.solution.set(solve_from(grid, row.coins, u32::MAX));
                }
                if needs_hints {
                    row.best_first_presses.set(hints(grid, &[], watch)?.len());
                }
                if needs_count {
                    let count = count_solutions(grid, watch);
                    let count =
                        part.accept(index, count.map_err(|it| it.about("the solutions column")))?;
                    if count_must_fit && count.as_ref().is_some_and(|count| count.bits() > 63) {
                        part.reject(index, BAD_PUZZLE, solutions::too_many())?;
                    }
                    row.solutions.set(count);
                }
                part.set(index, &row);
            }
            Ok(())
        })
    }
}

impl Row {
    fn new(grid: &Grid) -> Result<Self> {
        let (solution, solutions, best_first_presses) = Default::default();
        Ok(Self {
            grid: grid.clone(),
            coins: grid.coins()?,
            solution,
            solutions,
            best_first_presses,
        })
    }
}
