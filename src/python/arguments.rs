//! Python arguments as validated Rust values.

use std::borrow::Cow;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyString};

use super::callback;
use super::errors::wrong_type;
use crate::MAX_TEXT;
use crate::error::Error;

/// Reads a non-negative integer. A huge one becomes `u64::MAX`, which exceeds every limit.
#[inline]
pub fn natural(value: &Bound<PyAny>, name: &str) -> PyResult<u64> {
    match value.cast_exact::<PyInt>().map(|number| number.extract::<i64>()) {
        Ok(Ok(number @ 0..)) => Ok(number as u64),
        _ => unusual_number(value, name),
    }
}

#[cold]
fn unusual_number(value: &Bound<PyAny>, name: &str) -> PyResult<u64> {
    let number = integer(value)?.ok_or_else(|| wrong_type(name, "an integer", value))?;
    match number.lt(0)? {
        true => Err(Error::invalid(format!("{name} must not be negative")).into()),
        false => Ok(number.extract::<i64>().map_or(u64::MAX, |number| number as u64)),
    }
}

/// The value as a plain `int`, or `None` if it is not an integer. A boolean is not one, so that a row
/// of `hints_many` cannot pass for a list of moves.
#[inline]
pub fn integer<'a, 'py>(
    value: &'a Bound<'py, PyAny>,
) -> PyResult<Option<Cow<'a, Bound<'py, PyAny>>>> {
    if value.is_exact_instance_of::<PyInt>() {
        return Ok(Some(Cow::Borrowed(value)));
    }
    // Python and numpy 2 use the first name, and numpy 1 the second.
    if matches!(value.get_type().name()?.to_str()?, "bool" | "bool_") {
        return Ok(None);
    }
    match callback::index(value) {
        Err(error) if error.is_instance_of::<PyTypeError>(value.py()) => Ok(None),
        number => Ok(Some(Cow::Owned(number?))),
    }
}

pub fn size(value: &Bound<PyAny>, name: &str) -> PyResult<usize> {
    Ok(natural(value, name)?.try_into().unwrap_or(usize::MAX))
}

/// Reads a number of steps.
pub fn count(value: &Bound<PyAny>, name: &str) -> PyResult<u32> {
    Ok(natural(value, name)?.try_into().unwrap_or(u32::MAX))
}

/// Reads an optional limit. `None` becomes `u32::MAX`, which no answer comes near.
pub fn cut_off(value: &Bound<PyAny>, name: &str) -> PyResult<u32> {
    if value.is_none() { Ok(u32::MAX) } else { count(value, name) }
}

/// The text of a `str`, or `None` if it is so long that even encoding it as UTF-8 would be expensive.
/// A lone surrogate becomes U+FFFD, which every parser refuses.
#[inline]
pub fn text<'a>(string: &'a Bound<PyString>) -> PyResult<Option<Cow<'a, str>>> {
    // A subclass may have its own `__len__`, which must not run here. The parsers check lengths too.
    let is_short = !string.is_exact_instance_of::<PyString>() || string.len()? <= MAX_TEXT;
    Ok(is_short.then(|| match string.to_str() {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => string.to_string_lossy(),
    }))
}
