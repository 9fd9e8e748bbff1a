//! Hide and Seek.

use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::types::PyList;

use super::arguments::natural;
use super::column::array;
use super::watch::Breather;
use crate::error::Error;
use crate::hide_and_seek::{self as line, POSITIONS};

#[pyfunction]
#[inline]
pub fn seek_position(value: &Bound<PyAny>, name: &str) -> PyResult<u64> {
    match natural(value, name)? {
        position @ ..POSITIONS => Ok(position),
        _ => Err(Error::too_large(format!("{name} must be below 2**63; use a smaller one")).into()),
    }
}

/// Return the fewest seconds from `start` to `target`, each from 0 to 2**63 - 1.
///
/// >>> hide_and_seek.solve(5, 17)
/// 4
#[pyfunction]
pub fn seek_solve(start: &Bound<PyAny>, target: &Bound<PyAny>) -> PyResult<u64> {
    Ok(line::solve(seek_position(start, "start")?, seek_position(target, "target")?))
}

#[pyfunction]
pub fn seek_count_solutions(start: &Bound<PyAny>, target: &Bound<PyAny>) -> PyResult<u128> {
    Ok(line::count_solutions(seek_position(start, "start")?, seek_position(target, "target")?))
}

#[pyfunction]
pub fn seek_solve_path<'py>(
    start: &Bound<'py, PyAny>,
    target: &Bound<PyAny>,
) -> PyResult<Bound<'py, PyList>> {
    let py = start.py();
    let path = PyList::empty(py);
    let mut breather = Breather::default();
    for position in
        line::solve_path(seek_position(start, "start")?, seek_position(target, "target")?)?
    {
        breather.after(py, 1)?;
        path.append(position)?;
    }
    Ok(path)
}

/// For one slice of positions that the caller has checked.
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
