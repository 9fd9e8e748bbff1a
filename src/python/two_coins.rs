//! Two Coins.

use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};
use smallvec::SmallVec;

use super::arguments::{cut_off, steps, text};
use super::column::array;
use super::errors::wrong_type;
use super::watch::{BRIEF, Breather, Report, watched};
use crate::error::{Error, Result};
use crate::two_coins::census::census;
use crate::two_coins::grid::{self, Grid, Press};
use crate::two_coins::search;

pub struct MaxPresses(u32);

impl FromPyObject<'_, '_> for MaxPresses {
    type Error = PyErr;

    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        cut_off(&value, "max_presses").map(Self)
    }
}

/// The outer error is Python's own; the inner one is about the grid.
fn read(value: &Bound<PyAny>, subject: &str) -> PyResult<Result<Grid>> {
    if let Ok(string) = value.cast::<PyString>() {
        let Some(text) = text(string)? else {
            return Ok(Err(grid::too_large()));
        };
        let line_end = if text.contains('\n') { '\n' } else { '\r' };
        return Ok(Grid::parse(text.split(line_end)));
    }
    let not_a_grid = || wrong_type(subject, "a str or a sequence of str", value);
    if value.is_instance_of::<PyBytes>() {
        return Err(not_a_grid());
    }
    let mut strings = SmallVec::<[_; 32]>::new();
    for row in value.try_iter().map_err(|_| not_a_grid())? {
        if strings.len() == grid::MAX_CELLS {
            return Ok(Err(grid::too_large()));
        }
        let wrong = |row| wrong_type(&format!("row {} of {subject}", strings.len()), "a str", &row);
        strings.push(row?.cast_into::<PyString>().map_err(|error| wrong(error.into_inner()))?);
    }
    let mut rows = SmallVec::<[_; 32]>::new();
    for string in &strings {
        let Some(row) = text(string)? else {
            return Ok(Err(grid::too_large()));
        };
        rows.push(row);
    }
    Ok(Grid::parse(rows.iter().map(|row| &**row)))
}

fn shortest(py: Python, grid: &Grid, max_presses: u32) -> Result<Option<Vec<Press>>> {
    match grid.spots() {
        ..=BRIEF => search::solve(grid, max_presses),
        _ => py.detach(|| search::solve(grid, max_presses)),
    }
}

fn count(presses: Option<Vec<Press>>) -> i32 {
    presses.map_or(-1, |presses| presses.len() as i32)
}

/// Return the fewest presses that drop exactly one coin, or -1 if over `max_presses`.
///
/// `grid` is a sequence of rows or one multi-line string. The default is the judge's
/// rule: ten presses are allowed. With `max_presses=None`, -1 means impossible.
///
/// >>> two_coins.solve(["#####", "..o.#", "#.#o#", "#####"])
/// 3
#[pyfunction]
#[pyo3(signature = (grid, max_presses=MaxPresses(10)), text_signature = "(grid, max_presses=10)")]
pub fn coins_solve(grid: &Bound<PyAny>, max_presses: MaxPresses) -> PyResult<i32> {
    Ok(count(shortest(grid.py(), &read(grid, "a grid")??, max_presses.0)?))
}

#[pyfunction]
pub fn coins_solve_path(
    grid: &Bound<PyAny>,
    max_presses: MaxPresses,
) -> PyResult<Option<Vec<&'static str>>> {
    let presses = shortest(grid.py(), &read(grid, "a grid")??, max_presses.0)?;
    Ok(presses.map(|presses| presses.into_iter().map(Press::name).collect()))
}

#[pyfunction]
pub fn coins_solve_many<'py>(
    grids: &Bound<'py, PyAny>,
    max_presses: MaxPresses,
) -> PyResult<Bound<'py, PyArray1<i32>>> {
    let py = grids.py();
    let mut answers = Vec::new();
    let mut breather = Breather::default();
    for grid in grids.try_iter()? {
        let subject = format!("grid {}", answers.len());
        let locate = |error: Error| error.about(&subject);
        let grid = read(&grid?, &subject)?.map_err(locate)?;
        breather.after(py, grid.spots() / 4)?;
        answers.push(count(shortest(py, &grid, max_presses.0).map_err(locate)?));
    }
    array(py, answers)
}

#[pyfunction]
pub fn coins_census(grid: &Bound<PyAny>, report: Report) -> PyResult<(Vec<u64>, u64)> {
    let parsed = read(grid, "a grid")??;
    let census = watched(grid.py(), report, |watch| census(&parsed, watch))?;
    Ok((census.counts, census.impossible))
}

type Route = Vec<(usize, usize)>;

/// The rows without their coins, each coin's cells until it falls, and the presses' names.
#[pyfunction]
pub fn coins_routes(
    grid: &Bound<PyAny>,
    presses: &Bound<PyAny>,
) -> PyResult<(Vec<String>, [Route; 2], Vec<&'static str>)> {
    let grid = read(grid, "a grid")??;
    let presses = steps(presses, "press", Press::ALL.map(|press| (press, press.name())))?;
    let cells = |route: Vec<_>| route.into_iter().map(|spot| grid.coordinates(spot)).collect();
    Ok((
        grid.rows(),
        grid.routes(&presses)?.map(cells),
        presses.into_iter().map(Press::name).collect(),
    ))
}
