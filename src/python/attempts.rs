//! Python values as attempts. The Python layer has already turned other iterables into lists.
//!
//! The core reads an attempt if it is plain. Otherwise the Python package `_attempts` reads it, and
//! returns a plain list for the core.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt, PyList, PyString, PyTuple};

use super::arguments::{integer, text};
use super::callback;
use super::column::{Entries, Entry, into_text, is_missing};
use super::errors::{as_row_error, located, wrong_type};
use super::watch::{Breather, Control};
use crate::MAX_TEXT;
use crate::attempts::column::Attempts;
use crate::attempts::grade::{Fault, Grade};
use crate::attempts::{Step, check_length};
use crate::error::{Error, grouped};

/// If every attempt of a column needs the Python reader, reading is about this share of the work.
const SHARE_OF_READING: f64 = 0.95;

/// The efficiency and the partial credit of an attempt that has no fault.
#[pyfunction]
pub fn scores(used: u32, optimal: Option<u32>, remaining: Option<u32>) -> (f64, f64) {
    let grade = Grade { used, optimal, remaining, first_slip: None, fault: None };
    (grade.efficiency(), grade.partial_credit())
}

/// Reads one attempt, as a column with one row.
pub fn attempt<S: Step>(attempt: &Bound<PyAny>) -> PyResult<Attempts<S>> {
    let mut reader = Reader::new(attempt.py());
    match into_text(attempt.clone())? {
        Ok(text) => reader.read_text(text.as_bytes())?,
        Err(value) => reader.read_object(&value)?,
    }
    reader.column.end_row(None)?;
    Ok(reader.column)
}

/// Reads a column of attempts, and reports its progress to `control`.
///
/// A raised error refers to the row as `location`, which is "row" or "grid". `solver_advice` is
/// for the case that a missing attempt came from the puzzle's own solver.
pub fn attempts<S: Step>(
    source: &Bound<PyAny>,
    is_lenient: bool,
    location: &str,
    solver_advice: &str,
    control: &mut Control,
) -> PyResult<Attempts<S>> {
    let (py, mut reader) = (source.py(), Reader::new(source.py()));
    let entries = Entries::new(source, "attempts")?;
    let share_of_row = SHARE_OF_READING / entries.count() as f64;
    entries.for_each(|row, entry| {
        let outcome = match entry {
            Entry::Text(text) => reader.read_text(text),
            Entry::Object(value) => reader.read_object(value),
            Entry::Missing if is_lenient => {
                let fault = (Fault::Missing, Error::invalid("the attempt is missing"));
                return Ok(reader.column.end_row(Some(fault))?);
            }
            Entry::Missing => Err(PyErr::from(Error::invalid(format!(
                "the attempt is missing; CSV readers turn an empty attempt into a missing value, \
                 and errors=\"stop\" grades that as a failure; {solver_advice}"
            )))),
        };
        let fault = match outcome {
            Ok(()) => None,
            Err(error) if is_lenient => Some((Fault::Unreadable, as_row_error(py, error)?)),
            Err(error) => return Err(located(py, error, location, row)),
        };
        // Plain rows take too little time to count.
        if std::mem::take(&mut reader.has_called_python) {
            control.advance(py, share_of_row)?;
        }
        // Other Python threads get a turn now and then. Building an error costs as much as many rows.
        reader.breather.after(py, if fault.is_some() { 100 } else { 0 })?;
        Ok(reader.column.end_row(fault)?)
    })?;
    Ok(reader.column)
}

/// Adds attempts to a column. The caller ends each row.
struct Reader<'py, S: Step> {
    py: Python<'py>,
    column: Attempts<S>,
    breather: Breather,
    has_called_python: bool,
}

impl<'py, S: Step> Reader<'py, S> {
    fn new(py: Python<'py>) -> Self {
        let (column, breather) = Default::default();
        Self { py, column, breather, has_called_python: false }
    }

    fn read_text(&mut self, text: &[u8]) -> PyResult<()> {
        if self.column.push_text(text)? {
            return Ok(());
        }
        let text = PyString::from_bytes(self.py, String::from_utf8_lossy(text).as_bytes())?;
        self.read_in_python(&text)
    }

    fn read_object(&mut self, value: &Bound<'py, PyAny>) -> PyResult<()> {
        let plural = S::NOUNS[1];
        let is_plain = match (value.cast::<PyList>(), value.cast::<PyTuple>()) {
            (Ok(list), _) => self.push_items(list.iter())?,
            (_, Ok(tuple)) => self.push_items(tuple.iter())?,
            _ if value.is_instance_of::<PyInt>() || value.is_instance_of::<PyFloat>() => {
                return Err(PyTypeError::new_err(format!(
                    "the attempt is one number, which may be a count of {plural}; a list of {plural} is expected"
                )));
            }
            _ => {
                return Err(wrong_type(
                    "an attempt",
                    &format!("a list of {plural} or a str"),
                    value,
                ));
            }
        };
        if is_plain {
            return Ok(());
        }
        self.column.clear_row();
        self.read_in_python(value)
    }

    /// `attempt` is a string, or a list or tuple of strings.
    #[cold]
    fn read_in_python(&mut self, attempt: &Bound<'py, PyAny>) -> PyResult<()> {
        self.has_called_python = true;
        let read =
            callback::attribute(&callback::import(self.py, "frogpuzzle._attempts")?, "read")?;
        let plain = callback::call(&read, (attempt, S::NOUNS[0]))?.cast_into::<PyList>()?;
        if self.push_items(plain.iter())? {
            return Ok(());
        }
        // Of what that reader returns, only a board past the limit on length is not plain.
        Err(Error::too_large("the attempt shows a board that is too long; name its moves").into())
    }

    /// Adds a list of strings, or a list of indices. The first item decides which it is.
    ///
    /// Returns whether every item was plain. It checks the types of all items either way.
    #[inline(always)]
    fn push_items(
        &mut self,
        items: impl ExactSizeIterator<Item = Bound<'py, PyAny>>,
    ) -> PyResult<bool> {
        check_length::<S>(items.len())?;
        self.column.reserve(items.len())?;
        let mut items = items.peekable();
        let holds_text =
            !S::HAS_INDICES || items.peek().is_some_and(Bound::is_instance_of::<PyString>);
        let (mut is_plain, mut bytes) = (true, 0_usize);
        for (position, item) in items.enumerate() {
            if holds_text && let Ok(string) = item.cast_exact::<PyString>().or_else(|_| item.cast())
            {
                let text = text(string)?.ok_or_else(too_much_text)?;
                self.breather.after(self.py, 1 + text.len() / 16)?;
                bytes = bytes.saturating_add(text.len());
                is_plain = is_plain && self.column.push_word(text.as_bytes());
            } else if !holds_text && let Some(number) = integer(&item)? {
                self.breather.after(self.py, 1)?;
                let number = number.extract::<i64>().ok();
                let index = number.and_then(|number| usize::try_from(number).ok());
                if !index.is_some_and(|index| self.column.push_index(index)) {
                    return Err(bad_index(position, number).into());
                }
            } else {
                return Err(bad_item::<S>(position, &item, holds_text)?);
            }
        }
        if !is_plain && bytes > MAX_TEXT {
            return Err(too_much_text().into());
        }
        Ok(is_plain)
    }
}

#[cold]
fn too_much_text() -> Error {
    let limit = grouped(MAX_TEXT);
    Error::too_large(format!(
        "a list may have at most {limit} bytes of text, unless its items are exact names or boards"
    ))
}

/// `number` is `None` if it does not fit 64 bits.
#[cold]
fn bad_index(position: usize, number: Option<i64>) -> Error {
    let shown = number.map_or("a number of 19 digits or more".into(), |number| number.to_string());
    Error::invalid(format!("move {position} is {shown}, but the indices of MOVES are 0 to 3"))
}

#[cold]
fn bad_item<S: Step>(position: usize, item: &Bound<PyAny>, wants_text: bool) -> PyResult<PyErr> {
    let subject = format!("{} {position}", S::NOUNS[0]);
    Ok(match (wants_text, position) {
        _ if is_missing(item)? => PyTypeError::new_err(format!("{subject} is missing")),
        (true, _) => wrong_type(&subject, "a str", item),
        (false, 0) => wrong_type(&subject, "a str or an integer", item),
        (false, _) => wrong_type(&subject, "an integer, like those before it", item),
    })
}
