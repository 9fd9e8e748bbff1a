//! The fewest presses of one grid, and one shortest solution.

use pyo3::prelude::*;

use super::grids::read;
use crate::python::arguments::cut_off;
use crate::python::watch::BRIEF;
use crate::two_coins::grid::Press;
use crate::two_coins::search;

fn shortest(grid: &Bound<PyAny>, max_presses: &Bound<PyAny>) -> PyResult<Option<Vec<Press>>> {
    let (py, max_presses, grid) = (grid.py(), cut_off(max_presses, "max_presses")?, read(grid)?);
    let solve = || search::solve(&grid, max_presses);
    Ok(if grid.spots() <= BRIEF { solve() } else { py.detach(solve) }?)
}

#[pyfunction]
pub fn coins_solve(grid: &Bound<PyAny>, max_presses: &Bound<PyAny>) -> PyResult<i32> {
    shortest(grid, max_presses).map(search::answer)
}

#[pyfunction]
pub fn coins_solve_path(
    grid: &Bound<PyAny>,
    max_presses: &Bound<PyAny>,
) -> PyResult<Option<Vec<&'static str>>> {
    Ok(shortest(grid, max_presses)?.map(|presses| presses.into_iter().map(Press::name).collect()))
}
