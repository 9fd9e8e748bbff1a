//! Presses on one grid: hints, grades, routes, and the count of solutions.

use num_bigint::BigUint;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use super::grids::read;
use crate::error::ensure_memory;
use crate::python::attempts::attempt;
use crate::python::watch::{Control, watched, watched_if_long};
use crate::two_coins::count::count_solutions;
use crate::two_coins::grid::Press;
use crate::two_coins::play;

fn read_presses(presses: &Bound<PyAny>) -> PyResult<Vec<Press>> {
    if presses.is_none() {
        return Err(PyTypeError::new_err(
            "presses is None, which solve_path gives for a grid that is impossible or past its max_presses",
        ));
    }
    Ok(attempt(presses)?.row(0).0.to_vec())
}

#[pyfunction]
pub fn coins_hints(grid: &Bound<PyAny>, presses: &Bound<PyAny>) -> PyResult<Vec<&'static str>> {
    let (py, grid, presses) = (grid.py(), read(grid)?, read_presses(presses)?);
    let hints = watched_if_long(py, grid.spots(), |watch| play::hints(&grid, &presses, watch))?;
    Ok(hints.into_iter().map(Press::name).collect())
}

/// The fields of Python's `Grade`, in order.
type GradeFields = (bool, u32, Option<u32>, Option<u32>, Option<u32>);

#[pyfunction]
pub fn coins_grade(grid: &Bound<PyAny>, presses: &Bound<PyAny>) -> PyResult<GradeFields> {
    let (py, grid, presses) = (grid.py(), read(grid)?, read_presses(presses)?);
    let grade = watched_if_long(py, grid.spots(), |watch| {
        play::grade(&grid, &grid.positions(&presses)?, watch)
    })?;
    Ok((grade.solved(), grade.used, grade.optimal, grade.remaining, grade.first_mistake()))
}

#[pyfunction]
pub fn coins_count_solutions(grid: &Bound<PyAny>) -> PyResult<BigUint> {
    let (py, grid) = (grid.py(), read(grid)?);
    watched(py, Control::default(), |watch| count_solutions(&grid, watch))
}

type Route = Vec<(usize, usize)>;

/// The rows without their coins, each coin's cells until it falls, and the presses' names.
#[pyfunction]
pub fn coins_routes(
    grid: &Bound<PyAny>,
    presses: &Bound<PyAny>,
) -> PyResult<(Vec<String>, [Route; 2], Vec<&'static str>)> {
    let grid = read(grid)?;
    let presses = read_presses(presses)?;
    // PyO3 panics if it cannot allocate. A press makes two tuples of two integers, and a name.
    ensure_memory(presses.len() * 400)?;
    let cells = |route: Vec<_>| route.into_iter().map(|spot| grid.coordinates(spot)).collect();
    Ok((
        grid.rows(),
        grid.routes(&presses)?.map(cells),
        presses.into_iter().map(Press::name).collect(),
    ))
}
