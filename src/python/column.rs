//! Any Python column of boards as [`Rows`], and results back as lists and arrays.

use std::borrow::Cow;

use numpy::{Element, PyArray1};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyFloat, PyList, PyString};

use super::arguments::text;
use super::arrow::ArrowColumn;
use super::errors::wrong_type;
use super::watch::Breather;
use crate::frog::board::Board;
use crate::frog::parse::MAX_TEXT;
use crate::rows::Rows;

/// Rows that are not text count as missing if `lenient`. Otherwise only `None`, NaN and `pd.NA` do.
pub fn rows(source: &Bound<PyAny>, lenient: bool) -> PyResult<Box<dyn Rows>> {
    if let Some(column) = ArrowColumn::import(source)? {
        return Ok(Box::new(column));
    }
    let mut rows = Vec::new();
    let mut breather = Breather::default();
    for value in source.try_iter()? {
        breather.after(source.py(), 1)?;
        // An iterator may be endless, and running out of memory in `push` would abort.
        rows.try_reserve(1).map_err(|_| PyMemoryError::new_err("too many boards"))?;
        rows.push(match value?.cast_into::<PyString>() {
            Ok(string) => Some(backed(string)?),
            Err(error) => {
                let value = error.into_inner();
                if !lenient && !is_missing(&value)? {
                    return Err(wrong_type(
                        &format!("row {}: a board", rows.len()),
                        "a str",
                        &value,
                    ));
                }
                None
            }
        });
    }
    Ok(Box::new(rows))
}

/// Borrows the text, or else takes a stand-in that the parser refuses for the same reason.
#[inline]
fn backed(string: Bound<PyString>) -> PyResult<PyBackedStr> {
    static TOO_LONG: PyOnceLock<Py<PyString>> = PyOnceLock::new();
    let py = string.py();
    let too_long = || PyString::new(py, &"?".repeat(MAX_TEXT + 1)).unbind();
    match text(&string)? {
        Some(Cow::Borrowed(_)) => string.try_into(),
        Some(Cow::Owned(lossy)) => PyString::new(py, &lossy).try_into(),
        None => TOO_LONG.get_or_init(py, too_long).bind(py).clone().try_into(),
    }
}

fn is_missing(value: &Bound<PyAny>) -> PyResult<bool> {
    let is_nan = value.cast::<PyFloat>().is_ok_and(|number| number.value().is_nan());
    Ok(value.is_none() || is_nan || value.get_type().name()? == "NAType")
}

pub fn array<T: Element>(py: Python, values: Vec<T>) -> PyResult<Bound<PyArray1<T>>> {
    // The `numpy` crate would import it too, but panics if Ctrl-C interrupts that.
    py.import("numpy")?;
    Ok(PyArray1::from_vec(py, values))
}

/// A list of `str`, with `None` for a missing board.
pub fn board_list<'py, 'a>(
    py: Python<'py>,
    boards: impl IntoIterator<Item = impl Into<Option<&'a Board>>>,
) -> PyResult<Bound<'py, PyList>> {
    let list = PyList::empty(py);
    let mut breather = Breather::default();
    let mut cells = Vec::new();
    for board in boards {
        let board: Option<&Board> = board.into();
        breather.after(py, board.map_or(0, Board::length) / 64 + 1)?;
        list.append(board.map(|board| board.spell(&mut cells)))?;
    }
    Ok(list)
}
