//! Reads every column that Python passes in: either Arrow data, without copying, or the items of a
//! list.

use std::borrow::Cow;

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyFloat, PyList, PyString};

use super::arguments::text;
use super::arrow::ArrowColumn;
use super::errors::wrong_type;
use super::watch::Breather;
use crate::MAX_TEXT;
use crate::batch::rows::{Rows, ranges};

/// The value in one row. Its text has not been validated as UTF-8.
pub enum Entry<'a, 'py> {
    Missing,
    Text(&'a [u8]),
    Object(&'a Bound<'py, PyAny>),
}

/// A column whose rows are read one by one, with the GIL held.
pub enum Entries<'py> {
    List(Bound<'py, PyList>),
    Arrow(Python<'py>, ArrowColumn),
}

impl<'py> Entries<'py> {
    /// `name` is the column's name in error messages.
    pub fn new(source: &Bound<'py, PyAny>, name: &str) -> PyResult<Self> {
        Ok(match source.cast_exact::<PyList>() {
            Ok(list) => Self::List(list.clone()),
            Err(_) => Self::Arrow(source.py(), ArrowColumn::import(source, name)?),
        })
    }

    pub fn count(&self) -> usize {
        match self {
            Self::List(list) => list.len(),
            Self::Arrow(_, column) => column.count(),
        }
    }

    /// Calls `visit` with each row's index and value.
    pub fn for_each(
        &self,
        mut visit: impl FnMut(usize, Entry<'_, 'py>) -> PyResult<()>,
    ) -> PyResult<()> {
        let mut breather = Breather::default();
        let mut visit = |py, row, entry: Entry<'_, 'py>| {
            let bytes = if let Entry::Text(text) = entry { text.len() } else { 0 };
            breather.after(py, 8 + bytes / 32)?;
            visit(row, entry)
        };
        match self {
            Self::Arrow(py, column) => {
                let slices = ranges(column.count(), 1 << 12).into_iter();
                for (row, text) in slices.flat_map(|rows| column.slice(rows)).enumerate() {
                    visit(*py, row, text.map_or(Entry::Missing, Entry::Text))?;
                }
            }
            Self::List(list) => {
                for (row, value) in list.iter().enumerate() {
                    match into_text(value)? {
                        Ok(text) => visit(list.py(), row, Entry::Text(text.as_bytes())),
                        Err(value) if is_missing(&value)? => visit(list.py(), row, Entry::Missing),
                        Err(value) => visit(list.py(), row, Entry::Object(&value)),
                    }?;
                }
            }
        }
        Ok(())
    }
}

/// A column of boards, for threads to share. If `lenient`, a row that is not text counts as missing.
pub fn rows(source: &Bound<PyAny>, name: &str, lenient: bool) -> PyResult<Box<dyn Rows>> {
    let Ok(list) = source.cast_exact::<PyList>() else {
        return Ok(Box::new(ArrowColumn::import(source, name)?));
    };
    let mut rows = Vec::new();
    rows.try_reserve_exact(list.len()).map_err(|_| PyMemoryError::new_err("too many boards"))?;
    let mut breather = Breather::default();
    for value in list {
        breather.after(source.py(), 1)?;
        rows.push(match into_text(value)? {
            Ok(text) => Some(text),
            Err(value) if lenient || is_missing(&value)? => None,
            Err(value) => return Err(not_a_board(rows.len(), &value)),
        });
    }
    Ok(Box::new(rows))
}

pub fn not_a_board(row: usize, value: &Bound<PyAny>) -> PyErr {
    wrong_type(&format!("row {row}: a board"), "a str", value)
}

/// Returns the text of a `str` or `bytes`. Any other value is handed back as the inner `Err`.
#[inline(always)]
pub fn into_text(value: Bound<PyAny>) -> PyResult<Result<PyBackedStr, Bound<PyAny>>> {
    let value = match value.cast_into::<PyString>() {
        Ok(string) => return backed(string).map(Ok),
        Err(error) => error.into_inner(),
    };
    let Ok(bytes) = value.cast::<PyBytes>() else {
        return Ok(Err(value));
    };
    let bytes = bytes.as_bytes();
    let lossy = String::from_utf8_lossy(&bytes[..bytes.len().min(MAX_TEXT + 1)]);
    backed(PyString::from_bytes(value.py(), lossy.as_bytes())?).map(Ok)
}

/// Borrows the string's text. If it is too long or is not valid Unicode, this returns a substitute that
/// the parser rejects for the same reason.
#[inline(always)]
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

/// `None`, NaN, `pandas.NA` or `numpy.ma.masked`.
#[pyfunction]
pub fn is_missing(value: &Bound<PyAny>) -> PyResult<bool> {
    if let Ok(number) = value.cast::<PyFloat>() {
        return Ok(number.value().is_nan());
    }
    if value.is_exact_instance_of::<PyList>() {
        return Ok(false);
    }
    Ok(match value.get_type().name()?.to_str()? {
        "NoneType" | "NAType" | "MaskedConstant" => true,
        "float16" | "float32" => value.ne(value)?,
        _ => false,
    })
}
