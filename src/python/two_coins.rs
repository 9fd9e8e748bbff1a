//! Two Coins.

use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};
use smallvec::SmallVec;

use super::arguments::{cut_off, text};
use super::callback;
use super::cell::{Cell, Holding};
use super::column::for_each_cell;
use super::errors::{located, missing, wrong_type};
use super::results::array;
use super::steps::Steps;
use super::watch::{BRIEF, Breather, Report, watched};
use crate::error::Result;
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

fn from_text(text: &str) -> Result<Grid> {
    Grid::parse(text.split(if text.contains('\n') { '\n' } else { '\r' }))
}

fn read(value: &Bound<PyAny>) -> PyResult<Grid> {
    if let Ok(string) = value.cast::<PyString>() {
        return Ok(from_text(&text(string)?.ok_or_else(grid::too_large)?)?);
    }
    let not_a_grid = || wrong_type("a grid", "a str or a sequence of str", value);
    if value.is_instance_of::<PyBytes>() {
        return Err(not_a_grid());
    }
    let mut strings = SmallVec::<[_; 32]>::new();
    for row in callback::items(value).map_err(|_| not_a_grid())? {
        if strings.len() == grid::MAX_CELLS {
            return Err(grid::too_large().into());
        }
        let wrong = |row| wrong_type(&format!("row {} of a grid", strings.len()), "a str", &row);
        strings.push(row?.cast_into::<PyString>().map_err(|error| wrong(error.into_inner()))?);
    }
    let mut rows = SmallVec::<[_; 32]>::new();
    for string in &strings {
        rows.push(text(string)?.ok_or_else(grid::too_large)?);
    }
    Ok(Grid::parse(rows.iter().map(|row| &**row))?)
}

fn read_cell(cell: Cell) -> PyResult<Grid> {
    match cell {
        Cell::Missing => Err(missing("the grid is missing", None)),
        Cell::Text(text) => Ok(from_text(&String::from_utf8_lossy(text))?),
        Cell::Texts(rows) => {
            if let Some(row) = rows.iter().position(Option::is_none) {
                return Err(missing("the row is missing", Some(row)));
            }
            let rows =
                Vec::from_iter(rows.iter().flatten().map(|row| String::from_utf8_lossy(row)));
            Ok(Grid::parse(rows.iter().map(|row| &**row))?)
        }
        Cell::Integers(_) => unreachable!("a column of grids holds none"),
        Cell::Object(value) => read(value),
    }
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
    Ok(count(shortest(grid.py(), &read(grid)?, max_presses.0)?))
}

#[pyfunction]
pub fn coins_solve_path(
    grid: &Bound<PyAny>,
    max_presses: MaxPresses,
) -> PyResult<Option<Vec<&'static str>>> {
    let presses = shortest(grid.py(), &read(grid)?, max_presses.0)?;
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
    let mut answer = |cell: Cell| {
        let grid = read_cell(cell)?;
        breather.after(py, grid.spots() / 4)?;
        Ok(count(shortest(py, &grid, max_presses.0)?))
    };
    for_each_cell(grids, "grids", Holding::ListsOfText, |index, cell| {
        answers.push(answer(cell).map_err(|error| located(py, error, "grid", index))?);
        Ok(())
    })?;
    array(py, answers)
}

#[pyfunction]
pub fn coins_census(grid: &Bound<PyAny>, report: Report) -> PyResult<(Vec<u64>, u64)> {
    let parsed = read(grid)?;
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
    let grid = read(grid)?;
    let presses = Steps::presses().list(presses)?;
    let cells = |route: Vec<_>| route.into_iter().map(|spot| grid.coordinates(spot)).collect();
    Ok((
        grid.rows(),
        grid.routes(&presses)?.map(cells),
        presses.into_iter().map(Press::name).collect(),
    ))
}
