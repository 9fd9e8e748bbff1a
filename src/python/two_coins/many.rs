//! Columns of grids.

use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::grids::for_each_grid;
use crate::attempts::grade::{warning, warning_for_steps};
use crate::error::{Error, Result};
use crate::python::arguments::cut_off;
use crate::python::attempts::attempts;
use crate::python::errors::{as_row_error, located};
use crate::python::results::{array, named_columns};
use crate::python::watch::{Control, watched};
use crate::two_coins::many::{Grids, analyze, grade, steps};
use crate::watch::Watch;

const IF_MISSING: &str = "if solve_path gave None, pass it max_presses=None";

fn read_grids(column: &Bound<PyAny>, is_lenient: bool) -> PyResult<Grids> {
    let mut grids = Grids::default();
    for_each_grid(column, |grid| {
        let row = match grid {
            Ok(grid) => Ok(grid),
            Err(error) if !is_lenient => return Err(error),
            Err(error) => Err(as_row_error(column.py(), error)?),
        };
        Ok(grids.push(row)?)
    })?;
    Ok(grids)
}

/// Runs `work` without the GIL. The driver gives the index of a bad grid as the error's `row`, but
/// for Two Coins that attribute means a row inside a grid, so the index moves to `grid`.
fn run<T: Send>(
    py: Python,
    control: Control,
    work: impl FnOnce(&Watch) -> Result<T> + Send,
) -> PyResult<T> {
    let outcome = watched(py, control, |watch| Ok(work(watch)))?;
    outcome.map_err(|mut error| {
        if let Error::Invalid { row, .. } | Error::TooLarge { row, .. } = &mut error
            && let Some(index) = row.take()
        {
            return located(py, error.into(), "grid", index);
        }
        error.into()
    })
}

#[pyfunction]
pub fn coins_solve_many<'py>(
    grids: &Bound<'py, PyAny>,
    max_presses: &Bound<PyAny>,
    control: Control,
) -> PyResult<Bound<'py, PyArray1<i32>>> {
    let (py, max_presses) = (grids.py(), cut_off(max_presses, "max_presses")?);
    let grids = read_grids(grids, false)?;
    array(py, run(py, control, |watch| grids.solve(max_presses, watch))?)
}

#[pyfunction]
pub fn coins_analyze<'py>(
    grids: &Bound<'py, PyAny>,
    names: Option<Vec<String>>,
    errors: &str,
    control: Control,
) -> PyResult<Bound<'py, PyDict>> {
    let (py, request) = (grids.py(), analyze::SCHEMA.request(names.as_deref(), errors)?);
    let grids = read_grids(grids, request.is_lenient)?;
    let parts = run(py, control, |watch| grids.analyze(&request, watch))?;
    named_columns(py, &request, parts)
}

/// Returns an optional warning, which Python issues after closing the progress bar, and the columns.
#[pyfunction]
pub fn coins_grade_many<'py>(
    grids: &Bound<'py, PyAny>,
    column: &Bound<PyAny>,
    names: Option<Vec<String>>,
    errors: &str,
    mut control: Control,
) -> PyResult<(Option<String>, Bound<'py, PyDict>)> {
    let (py, request) = (grids.py(), grade::SCHEMA.request(names.as_deref(), errors)?);
    let grids = read_grids(grids, request.is_lenient)?;
    let attempts = attempts(column, request.is_lenient, "grid", IF_MISSING, &mut control)?;
    let parts = run(py, control, |watch| grids.grade(&attempts, &request, watch))?;
    Ok((warning(&request, &parts), named_columns(py, &request, parts)?))
}

/// Returns what [`coins_grade_many`] does.
#[pyfunction]
pub fn coins_grade_steps<'py>(
    grids: &Bound<'py, PyAny>,
    column: &Bound<PyAny>,
    names: Option<Vec<String>>,
    errors: &str,
    mut control: Control,
) -> PyResult<(Option<String>, Bound<'py, PyDict>)> {
    let (py, request) = (grids.py(), steps::SCHEMA.request(names.as_deref(), errors)?);
    let grids = read_grids(grids, request.is_lenient)?;
    let attempts = attempts(column, request.is_lenient, "grid", IF_MISSING, &mut control)?;
    let parts = run(py, control, |watch| grids.grade_steps(&attempts, &request, watch))?;
    Ok((warning_for_steps(&parts), named_columns(py, &request, parts)?))
}
