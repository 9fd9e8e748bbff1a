//! A column of attempts.

use pyo3::exceptions::{PyMemoryError, PyTypeError};
use pyo3::prelude::*;

use crate::batch::columns::OnError;
use crate::error::Error;
use crate::frog::many::grade::{Attempts, Fault};
use crate::python::callback;
use crate::python::cell::{Cell, Holding};
use crate::python::column::for_each_cell;
use crate::python::errors::{PuzzleError, located};
use crate::python::steps::Steps;

const MISSING: &str = "the attempt is missing; an empty one comes back from a CSV file so, and \
                       errors=\"stop\" grades it as no moves; if solve_moves gave None, pass it limit=None";

pub fn attempts(column: &Bound<PyAny>, on_error: OnError) -> PyResult<Attempts> {
    let (py, mut steps, mut attempts) = (column.py(), Steps::moves(), Attempts::default());
    for_each_cell(column, "attempts", Holding::ListsOfIntegers, |row, cell| {
        if matches!(cell, Cell::Missing) {
            if on_error == OnError::Raise {
                return Err(Error::invalid(MISSING).in_row(row).into());
            }
            attempts.faults.insert(row, Fault::Missing);
        }
        if let Err(error) = steps.push_cell(py, cell) {
            let is_the_rows_fault =
                error.is_instance_of::<PuzzleError>(py) || error.is_instance_of::<PyTypeError>(py);
            if on_error == OnError::Raise || !is_the_rows_fault {
                return Err(located(py, error, "row", row));
            }
            steps.breather.after(py, 100)?;
            let cause = callback::as_text(error.value(py))?;
            attempts.faults.insert(row, Fault::BadMove(Error::invalid(cause)));
        }
        attempts.ends.try_reserve(1).map_err(|_| PyMemoryError::new_err(()))?;
        attempts.ends.push(steps.read.len());
        Ok(())
    })?;
    Ok(Attempts { moves: steps.read, ..attempts })
}
