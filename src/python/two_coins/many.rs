//! Columns of grids.

use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::grids::for_each_grid;
use crate::attempts::grade::warning;
use crate::batch::Driver;
use crate::error::{Error, Result};
use crate::python::arguments::{Threads, cut_off};
use crate::python::attempts::attempts;
use crate::python::errors::{as_row_error, located};
use crate::python::results::{array, named_columns};
use crate::python::watch::{Report, watched};
use crate::two_coins::many::{Grids, analyze, grade};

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
    threads: Threads,
    report: Report,
    work: impl FnOnce(Driver) -> Result<T> + Send,
) -> PyResult<T> {
    let outcome = watched(py, report, |watch| Ok(work(Driver { threads: threads.0, watch })))?;
    outcome.map_err(|mut error| {
        let index = match &mut error {
            Error::Invalid { row, .. } | Error::TooLarge { row, .. } => row.take(),
            _ => None,
        };
        match index {
            Some(index) => located(py, error.into(), "grid", index),
            None => error.into(),
        }
    })
}

#[pyfunction]
pub fn coins_solve_many<'py>(
    grids: &Bound<'py, PyAny>,
    max_presses: &Bound<PyAny>,
    threads: Threads,
    report: Report,
) -> PyResult<Bound<'py, PyArray1<i32>>> {
    let (py, max_presses) = (grids.py(), cut_off(max_presses, "max_presses")?);
    let grids = read_grids(grids, false)?;
    array(py, run(py, threads, report, |driver| grids.solve(max_presses, driver))?)
}

#[pyfunction]
pub fn coins_analyze<'py>(
    grids: &Bound<'py, PyAny>,
    names: Option<Vec<String>>,
    errors: &str,
    threads: Threads,
    report: Report,
) -> PyResult<Bound<'py, PyDict>> {
    let (py, request) = (grids.py(), analyze::SCHEMA.request(names.as_deref(), errors)?);
    let grids = read_grids(grids, request.is_lenient)?;
    let parts = run(py, threads, report, |driver| grids.analyze(&request, driver))?;
    named_columns(py, &request, parts)
}

/// Returns an optional warning, which Python issues after closing the progress bar, and the columns.
#[pyfunction]
pub fn coins_grade_many<'py>(
    grids: &Bound<'py, PyAny>,
    column: &Bound<PyAny>,
    names: Option<Vec<String>>,
    errors: &str,
    threads: Threads,
    report: Report,
) -> PyResult<(Option<String>, Bound<'py, PyDict>)> {
    let (py, request) = (grids.py(), grade::SCHEMA.request(names.as_deref(), errors)?);
    let grids = read_grids(grids, request.is_lenient)?;
    let hint = "if solve_path gave None, pass it max_presses=None";
    let attempts = attempts(column, request.is_lenient, "grid", hint)?;
    let parts = run(py, threads, report, |driver| grids.grade(&attempts, &request, driver))?;
    Ok((warning(&request, &parts), named_columns(py, &request, parts)?))
}
