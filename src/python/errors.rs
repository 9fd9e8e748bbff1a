//! The core's errors as Python exceptions. The classes are written in Python, because the stable
//! ABI of 3.10 cannot subclass `ValueError`.

use pyo3::exceptions::{PyBaseException, PyKeyboardInterrupt, PyMemoryError, PyTypeError};
use pyo3::import_exception;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::callback;
use crate::error::Error;

import_exception!(frogpuzzle._errors, PuzzleError);

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        match error {
            Error::Invalid { cause, row, position } => {
                made_by("InvalidInputError", (cause, row, position))
            }
            Error::TooLarge { cause, row } => made_by("TooLargeError", (cause, row)),
            Error::OutOfMemory => PyMemoryError::new_err("not enough memory for work of this size"),
            Error::Stopped => PyKeyboardInterrupt::new_err(()),
        }
    }
}

/// Builds an exception now. PyO3 would build it lazily, and then run its Python code without the guard
/// in [`callback`].
fn made_by(class: &str, arguments: impl for<'py> IntoPyObject<'py, Target = PyTuple>) -> PyErr {
    Python::attach(|py| {
        let class = callback::attribute(&callback::import(py, "frogpuzzle._errors")?, class)?;
        callback::call(&class, arguments).map(PyErr::from_value)
    })
    .unwrap_or_else(|failure| failure)
}

/// Adds to `error` the index of the column entry that is at fault. `location` is "row" or "grid".
#[cold]
pub fn located(py: Python, error: PyErr, location: &str, index: usize) -> PyErr {
    if error.is_instance_of::<PuzzleError>(py) {
        error.value(py).setattr(location, index).err().unwrap_or(error)
    } else if error.is_instance_of::<PyTypeError>(py) {
        let with_location = |cause| PyTypeError::new_err(format!("{location} {index}: {cause}"));
        callback::as_text(error.value(py)).map_or(error, with_location)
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

/// The error for a value of the wrong type. If the Python layer could not read a grid or an attempt to
/// its end, it puts the exception in place of the next item, and that exception is the error.
#[cold]
pub fn wrong_type(subject: &str, wanted: &str, found: &Bound<PyAny>) -> PyErr {
    if found.is_instance_of::<PyBaseException>() {
        return PyErr::from_value(found.clone());
    }
    match found.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("{subject} must be {wanted}, not {name}")),
        Err(error) => error,
    }
}
