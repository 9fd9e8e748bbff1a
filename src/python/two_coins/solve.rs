//! The fewest presses of one grid, or of each in a column.

use pyo3::prelude::*;

use super::grids::read;
use crate::error::Result;
use crate::python::arguments::cut_off;
use crate::python::watch::BRIEF;
use crate::two_coins::grid::{Grid, Press};
use crate::two_coins::search;

pub struct MaxPresses(pub u32);

impl FromPyObject<'_, '_> for MaxPresses {
    type Error = PyErr;

    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        cut_off(&value, "max_presses").map(Self)
    }
}

fn shortest(py: Python, grid: &Grid, max_presses: u32) -> Result<Option<Vec<Press>>> {
    match grid.spots() {
        ..=BRIEF => search::solve(grid, max_presses),
        _ => py.detach(|| search::solve(grid, max_presses)),
    }
}

/// Return the fewest presses that drop exactly one coin, or -1 if over `max_presses`.
///
/// `grid` is a sequence of rows, or one multi-line string, of `.` (floor), `#` (wall)
/// and two `o` (coins). A press moves both coins one cell up, down, left or right. A
/// coin that faces a wall stays, and one that leaves the grid falls.
///
/// The default is the judge's rule: ten presses are allowed. With `max_presses=None`,
/// -1 means impossible.
///
/// >>> two_coins.solve(["#####", "..o.#", "#.#o#", "#####"])
/// 3
#[pyfunction]
#[pyo3(name = "solve", signature = (grid, max_presses=MaxPresses(10)), text_signature = "(grid, max_presses=10)")]
pub fn coins_solve(grid: &Bound<PyAny>, max_presses: MaxPresses) -> PyResult<i32> {
    Ok(search::answer(shortest(grid.py(), &read(grid)?, max_presses.0)?))
}

#[pyfunction]
pub fn coins_solve_path(
    grid: &Bound<PyAny>,
    max_presses: MaxPresses,
) -> PyResult<Option<Vec<&'static str>>> {
    let presses = shortest(grid.py(), &read(grid)?, max_presses.0)?;
    Ok(presses.map(|presses| presses.into_iter().map(Press::name).collect()))
}
