//! One answer for each row of a column of grids.

pub mod analyze;
pub mod grade;
pub mod steps;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::grid::Grid;
use super::search;
use crate::batch::Driver;
use crate::error::{Error, Result, ensure_memory};
use crate::watch::Watch;

/// Available memory is checked once per this many bytes, because a failed allocation aborts the
/// process.
const BYTES_PER_CHECK: usize = 16 << 20;

/// A column of parsed grids. A log of attempts repeats its grids many times, so each is stored only
/// once.
#[derive(Default)]
pub struct Grids {
    distinct: IndexSet<Grid, FxBuildHasher>,
    /// For each row, an index into `distinct` or the reason why it has no grid.
    rows: Vec<std::result::Result<usize, Box<Error>>>,
    most_spots: usize,
    unchecked_bytes: usize,
}

impl Grids {
    pub fn push(&mut self, grid: Result<Grid>) -> Result<()> {
        let spots = grid.as_ref().map_or(0, Grid::spots);
        self.most_spots = self.most_spots.max(spots);
        self.unchecked_bytes += spots + 200;
        if self.unchecked_bytes > BYTES_PER_CHECK {
            self.unchecked_bytes = 0;
            ensure_memory(2 * BYTES_PER_CHECK)?;
        }
        self.rows.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
        self.distinct.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
        self.rows.push(grid.map(|grid| self.distinct.insert_full(grid).0).map_err(Box::new));
        Ok(())
    }

    /// The fewest presses of each row, with -1 where there is no solution within `max_presses`.
    pub fn solve(&self, max_presses: u32, watch: &Watch) -> Result<Vec<i32>> {
        self.driver(watch).answers(0, |rows, answers| {
            for (row, answer) in rows.zip(answers) {
                *answer = search::answer(search::solve(self.get(row)?, max_presses)?);
            }
            Ok(())
        })
    }

    fn get(&self, row: usize) -> Result<&Grid> {
        self.rows[row].clone().map(|index| &self.distinct[index]).map_err(|error| *error)
    }

    fn driver<'a>(&self, watch: &'a Watch) -> Driver<'a> {
        let rows_per_task = ((1 << 15) / self.most_spots.max(32)).max(1);
        Driver { watch, rows: self.rows.len(), rows_per_task }
    }
}
