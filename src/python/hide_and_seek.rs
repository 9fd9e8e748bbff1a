//! Hide and Seek.

use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::types::PyList;

use super::arguments::natural;
use super::column::is_missing;
use super::errors::located;
use super::results::array;
use super::watch::Breather;
use crate::error::{Error, ensure_memory};
use crate::hide_and_seek::{self as line, POSITIONS};

#[inline]
fn position(value: &Bound<PyAny>, name: &str) -> PyResult<u64> {
    match natural(value, name)? {
        position @ ..POSITIONS => Ok(position),
        _ => Err(Error::too_large(format!("{name} must be below 2**63; use a smaller one")).into()),
    }
}

/// Validates a column's values one by one. A missing value is reported before any other error, because
/// it may be the reason why a library converted the other values to floats.
#[pyfunction]
pub fn seek_positions<'py>(
    values: &Bound<'py, PyList>,
    name: &str,
) -> PyResult<Bound<'py, PyArray1<i64>>> {
    let py = values.py();
    let (mut positions, mut fault) = (Vec::new(), None);
    let mut breather = Breather::default();
    for (row, value) in values.iter().enumerate() {
        breather.after(py, 8)?;
        if is_missing(&value)? {
            let cause = format!("{name} must be an integer, but is missing");
            return Err(Error::invalid(cause).in_row(row).into());
        }
        if fault.is_none() {
            match position(&value, name) {
                Ok(position) => positions.push(position as i64),
                Err(error) => fault = Some(located(py, error, "row", row)),
            }
        }
    }
    fault.map_or_else(|| array(py, positions), Err)
}

/// Return the fewest seconds from one position to another.
///
/// From position `x`, one second leads to `x - 1`, `x + 1` or `2x`, but never below 0.
///
/// Parameters
/// ----------
/// start : int
///     The position at which the route starts, from 0 to 2**63 - 1.
/// target : int
///     The position to reach, in the same range.
///
/// Returns
/// -------
/// int
///     The fewest seconds. There is no cut-off.
///
/// Raises
/// ------
/// InvalidInputError
///     If a position is negative.
/// TooLargeError
///     If a position is 2**63 or more.
///
/// Examples
/// --------
/// >>> hide_and_seek.solve(5, 17)
/// 4
#[pyfunction(name = "solve")]
pub fn seek_solve(start: &Bound<PyAny>, target: &Bound<PyAny>) -> PyResult<u64> {
    Ok(line::solve(position(start, "start")?, position(target, "target")?))
}

#[pyfunction]
pub fn seek_count_solutions(start: &Bound<PyAny>, target: &Bound<PyAny>) -> PyResult<u128> {
    Ok(line::count_solutions(position(start, "start")?, position(target, "target")?))
}

#[pyfunction]
pub fn seek_solve_path<'py>(
    start: &Bound<'py, PyAny>,
    target: &Bound<PyAny>,
) -> PyResult<Bound<'py, PyList>> {
    let py = start.py();
    let path = PyList::empty(py);
    let mut breather = Breather::default();
    let positions = line::solve_path(position(start, "start")?, position(target, "target")?)?;
    // PyO3 panics if it cannot allocate an `int`. The 60 bytes cover one, and its place in the list.
    ensure_memory(positions.len() * 60)?;
    for position in positions {
        breather.after(py, 1)?;
        path.append(position)?;
    }
    Ok(path)
}

/// Solves one slice of a column. The caller has already validated the positions.
#[pyfunction]
pub fn seek_solve_many<'py>(
    py: Python<'py>,
    starts: PyReadonlyArray1<i64>,
    targets: PyReadonlyArray1<i64>,
) -> PyResult<Bound<'py, PyArray1<i64>>> {
    let pairs = starts.as_slice()?.iter().zip(targets.as_slice()?);
    let solve = |(&start, &target): (&i64, &i64)| line::solve(start as u64, target as u64) as i64;
    array(py, py.detach(|| pairs.map(solve).collect()))
}
