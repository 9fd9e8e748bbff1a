//! The core's errors as Python exceptions. The classes are written in Python, because the stable
//! ABI of 3.10 cannot subclass `ValueError`.

use pyo3::exceptions::{PyKeyboardInterrupt, PyTypeError};
use pyo3::import_exception;
use pyo3::prelude::*;

use crate::error::Error;

import_exception!(frogpuzzle._errors, InvalidInputError);
import_exception!(frogpuzzle._errors, TooLargeError);

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        match error {
            Error::Invalid { cause, row, position } => {
                InvalidInputError::new_err((cause, row, position))
            }
            Error::TooLarge { cause, row } => TooLargeError::new_err((cause, row)),
            Error::Stopped => PyKeyboardInterrupt::new_err(()),
        }
    }
}

#[cold]
pub fn wrong_type(subject: &str, wanted: &str, found: &Bound<PyAny>) -> PyErr {
    match found.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("{subject} must be {wanted}, not {name}")),
        Err(error) => error,
    }
}
