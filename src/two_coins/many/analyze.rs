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
    has_null_rows: true,
};

impl Grids {
    pub fn analyze<'r>(
        &self,
        request: &'r Request<Row>,
        watch: &Watch,
    ) -> Result<Vec<Part<'r, Row>>> {
        self.driver(watch).columns(request, |part| {
            for row in part.rows.clone() {
                let Some(grid) = part.accept(row, self.get(row))? else { continue };
                let mut values = Row::new(grid, request, watch)?;
                if request.wants("solutions") || request.wants("log10_solutions") {
                    let count = count_solutions(grid, watch);
                    values.solutions = part
                        .accept(row, count.map_err(|error| error.about("the solutions column")))?;
                }
                let bits = values.solutions.as_ref().map_or(0, BigUint::bits);
                if bits > 63 && request.wants("solutions") {
                    part.reject(row, BAD_PUZZLE, solutions::too_many())?;
                }
                part.set(row, &values);
            }
            Ok(())
        })
    }
}

impl Row {
    /// Computes the values that cannot fail for one grid alone.
    fn new(grid: &Grid, request: &Request<Row>, watch: &Watch) -> Result<Self> {
        watch.check()?;
        let (coins, wants_one) =
            (grid.coins()?, request.wants("presses") || request.wants("solution"));
        let solution = wants_one.then(|| solve_from(grid, coins, u32::MAX)).flatten();
        let best =
            request.wants("best_first_presses").then(|| hints(grid, &[], watch)).transpose()?;
        let best_first_presses = best.map_or(0, |presses| presses.len());
        Ok(Self { grid: grid.clone(), coins, solution, solutions: None, best_first_presses })
    }
}
