//! The core's errors as Python exceptions. The classes are written in Python, because the stable
//! ABI of 3.10 cannot subclass `ValueError`.

use pyo3::exceptions::{PyKeyboardInterrupt, PyMemoryError, PyTypeError};
use pyo3::import_exception;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::callback;
use crate::error::{Error, Remedy};

import_exception!(frogpuzzle._errors, PuzzleError);

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        match error {
            Error::Invalid { cause, row, position } => {
                made_by(&["InvalidInputError"], (cause, row, position))
            }
            Error::TooLarge { cause, row, remedies } => {
                let remedies = Vec::from_iter(remedies.into_iter().map(name_and_figures));
                made_by(&["TooLargeError", "_remedied"], (cause, row, remedies))
            }
            Error::OutOfMemory => PyMemoryError::new_err("not enough memory for work of this size"),
            Error::Stopped => PyKeyboardInterrupt::new_err(()),
        }
    }
}

/// Builds a `MissingError`, which callers can also catch as a `TypeError`.
pub fn missing(cause: &str, row: Option<usize>) -> PyErr {
    made_by(&["MissingError"], (cause, row))
}

/// Builds an exception now, by calling the class or method at `path` in `_errors.py`. PyO3 would build
/// it lazily, and then run its Python code without the guard in [`callback`].
fn made_by(path: &[&str], arguments: impl for<'py> IntoPyObject<'py, Target = PyTuple>) -> PyErr {
    Python::attach(|py| {
        let module = callback::import(py, "frogpuzzle._errors")?;
        let maker =
            path.iter().try_fold(module, |owner, name| callback::attribute(&owner, name))?;
        callback::call(&maker, arguments).map(PyErr::from_value)
    })
    .unwrap_or_else(|failure| failure)
}

/// Converts a remedy to the name and numbers that `_remedies.py` expects.
fn name_and_figures(remedy: Remedy) -> (&'static str, Vec<usize>) {
    match remedy {
        Remedy::SmallLimit { limit, length } => ("small limit", vec![limit, length]),
        Remedy::Executor { length } => ("executor", vec![length]),
        Remedy::Estimate { length } => ("estimate", vec![length]),
        Remedy::List { length, moves } => ("list", vec![length, moves]),
        Remedy::Sample { length, moves } => ("sample", vec![length, moves]),
        Remedy::SolveSample => ("solve a sample", vec![]),
        Remedy::AnalyzeSample => ("analyze a sample", vec![]),
        Remedy::AnyDifficulty => ("any difficulty", vec![]),
        Remedy::LocalSearch => ("local search", vec![]),
        Remedy::MovesAlone => ("moves alone", vec![]),
        Remedy::SecondsAlone => ("seconds alone", vec![]),
    }
}

/// Adds to `error` the index of the column entry that is at fault. `label` is "row" or "grid".
#[cold]
pub fn located(py: Python, error: PyErr, label: &str, index: usize) -> PyErr {
    if error.is_instance_of::<PuzzleError>(py) {
        error.value(py).setattr(label, index).err().unwrap_or(error)
    } else if error.is_instance_of::<PyTypeError>(py) {
        let labelled = |cause| PyTypeError::new_err(format!("{label} {index}: {cause}"));
        callback::as_text(error.value(py)).map_or(error, labelled)
    } else {
        error
    }
}

/// Turns the exception of one bad row into an error to report. Any other exception is passed on.
#[cold]
pub fn as_row_error(py: Python, error: PyErr) -> PyResult<Error> {
    if error.is_instance_of::<PuzzleError>(py) || error.is_instance_of::<PyTypeError>(py) {
        return callback::as_text(error.value(py)).map(Error::invalid);
    }
    Err(error)
}

/// Like [`wrong_type`] for a board, with the next step that `_advice.py` suggests.
#[cold]
pub fn not_one_board(subject: &str, found: &Bound<PyAny>) -> PyErr {
    let worded = || {
        let advice = callback::ours(found.py(), "_advice", "next_step", ("board", found))?;
        let (name, advice) = (found.get_type().name()?, callback::as_text(&advice)?);
        Ok(PyTypeError::new_err(format!("{subject} must be a str, not {name}{advice}")))
    };
    worded().unwrap_or_else(|failure| failure)
}

#[cold]
pub fn wrong_type(subject: &str, wanted: &str, found: &Bound<PyAny>) -> PyErr {
    match found.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("{subject} must be {wanted}, not {name}")),
        Err(error) => error,
    }
}
