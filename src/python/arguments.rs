//! Python arguments as validated Rust values.

use std::borrow::Cow;

use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyString};

use super::errors::wrong_type;
use super::watch::Breather;
use crate::error::{Error, grouped};
use crate::frog::board::Board;
use crate::frog::parse::{MAX_TEXT, parse, too_long};

/// The longest list of moves or presses.
const MAX_STEPS: usize = 30_000_000;

/// A whole number from 0 up. Huge ones become `u64::MAX`, which is past every limit.
#[inline]
pub fn natural(value: &Bound<PyAny>, name: &str) -> PyResult<u64> {
    match value.extract::<i64>() {
        Ok(number @ 0..) if !value.is_instance_of::<PyBool>() => Ok(number as u64),
        other => unusual_number(value, name, other),
    }
}

#[cold]
fn unusual_number(value: &Bound<PyAny>, name: &str, extracted: PyResult<i64>) -> PyResult<u64> {
    let negative = || Error::invalid(format!("{name} must not be negative")).into();
    match extracted {
        Ok(..0) => Err(negative()),
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => match value.lt(0)? {
            true => Err(negative()),
            false => Ok(u64::MAX),
        },
        Err(error) if !error.is_instance_of::<PyTypeError>(value.py()) => Err(error),
        _ => Err(wrong_type(name, "an integer", value)),
    }
}

pub fn size(value: &Bound<PyAny>, name: &str) -> PyResult<usize> {
    Ok(natural(value, name)?.try_into().unwrap_or(usize::MAX))
}

/// A cut-off, with `u32::MAX` for none. No answer comes near that.
pub fn cut_off(value: &Bound<PyAny>, name: &str) -> PyResult<u32> {
    match value.is_none() {
        true => Ok(u32::MAX),
        false => Ok(natural(value, name)?.try_into().unwrap_or(u32::MAX)),
    }
}

pub struct Threads(pub Option<usize>);

impl FromPyObject<'_, '_> for Threads {
    type Error = PyErr;

    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        match (!value.is_none()).then(|| size(&value, "threads")).transpose()? {
            Some(0) => {
                Err(Error::invalid("threads must be at least 1, or None for every core").into())
            }
            threads => Ok(Self(threads)),
        }
    }
}

/// The text of a `str`, or `None` if it is so long that even encoding it would be a burden.
/// A lone surrogate becomes U+FFFD, which every parser refuses.
#[inline]
pub fn text<'a>(string: &'a Bound<PyString>) -> PyResult<Option<Cow<'a, str>>> {
    Ok((string.len()? <= MAX_TEXT).then(|| match string.to_str() {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => string.to_string_lossy(),
    }))
}

#[inline]
pub fn board_text<'a>(value: &'a Bound<PyAny>, subject: &str) -> PyResult<Cow<'a, str>> {
    let string = value.cast().map_err(|_| wrong_type(subject, "a str", value))?;
    Ok(text(string)?.ok_or_else(too_long)?)
}

#[inline]
pub fn board(value: &Bound<PyAny>) -> PyResult<Board> {
    Ok(parse(&board_text(value, "a board")?)?)
}

/// Reads an iterable of moves or presses, given what one is called and all four with their names.
pub fn steps<Step: Copy>(
    values: &Bound<PyAny>,
    noun: &str,
    known: [(Step, &str); 4],
) -> PyResult<Vec<Step>> {
    if values.is_instance_of::<PyString>() {
        return Err(wrong_type(&format!("each {noun}"), "an item of a list", values));
    }
    let mut steps = Vec::new();
    let mut breather = Breather::default();
    for (index, value) in values.try_iter()?.enumerate() {
        breather.after(values.py(), 1)?;
        if index == MAX_STEPS {
            let limit = grouped(MAX_STEPS);
            return Err(Error::too_large(format!(
                "a list of steps may hold at most {limit}; split it"
            ))
            .into());
        }
        let value = value?;
        let name =
            value.cast().map_err(|_| wrong_type(&format!("{noun} {index}"), "a str", &value))?;
        let name = text(name)?.unwrap_or_default();
        let Some(&(step, _)) = known.iter().find(|(_, known)| *known == name) else {
            let (name, names) =
                (String::from_iter(name.chars().take(40)), known.map(|step| step.1));
            let cause =
                format!("{noun} {index} is {name:?}, which is none of {}", names.join(", "));
            return Err(Error::invalid(cause).into());
        };
        steps.push(step);
    }
    Ok(steps)
}
