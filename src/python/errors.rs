//! The core's errors as Python exceptions. The classes are written in Python, because the stable
//! ABI of 3.10 cannot subclass `ValueError`.

use pyo3::exceptions::{PyKeyboardInterrupt, PyMemoryError, PyTypeError};
use pyo3::import_exception;
use pyo3::prelude::*;

use crate::error::{Error, Remedy};

import_exception!(frogpuzzle._errors, InvalidInputError);
import_exception!(frogpuzzle._errors, MissingError);
import_exception!(frogpuzzle._errors, PuzzleError);
import_exception!(frogpuzzle._errors, TooLargeError);

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        match error {
            Error::Invalid { cause, row, position } => {
                InvalidInputError::new_err((cause, row, position))
            }
            Error::TooLarge { cause, row, remedies } => {
                let remedies = Vec::from_iter(remedies.into_iter().map(name_and_figures));
                Python::attach(|py| {
                    let class = py.get_type::<TooLargeError>();
                    let made = class.call_method1("_remedied", (cause, row, remedies));
                    made.map_or_else(|failure| failure, PyErr::from_value)
                })
            }
            Error::OutOfMemory => PyMemoryError::new_err("not enough memory for work of this size"),
            Error::Stopped => PyKeyboardInterrupt::new_err(()),
        }
    }
}

/// As `_remedies.py` knows it.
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

/// Says which `row` or `grid` of a column is at fault.
#[cold]
pub fn located(py: Python, error: PyErr, place: &str, index: usize) -> PyErr {
    if error.is_instance_of::<PuzzleError>(py) {
        error.value(py).setattr(place, index).err().unwrap_or(error)
    } else if error.is_instance_of::<PyTypeError>(py) {
        PyTypeError::new_err(format!("{place} {index}: {}", error.value(py)))
    } else {
        error
    }
}

#[cold]
pub fn wrong_type(subject: &str, wanted: &str, found: &Bound<PyAny>) -> PyErr {
    match found.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("{subject} must be {wanted}, not {name}")),
        Err(error) => error,
    }
}
