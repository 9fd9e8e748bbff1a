//! Python values as attempts. `_attempts.py` has already turned other iterables into lists.

use std::collections::BTreeMap;

use pyo3::exceptions::{PyBaseException, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyFloat, PyInt, PyList, PyString, PyTuple};

use super::arguments::text;
use super::callback;
use super::cell::{Cell, Holding};
use super::column::{for_each_cell, into_text, is_missing};
use super::errors::{as_row_error, located, wrong_type};
use super::watch::Breather;
use crate::attempts::column::Attempts;
use crate::attempts::grade::Fault;
use crate::attempts::grammar::{read_item, read_text};
use crate::attempts::{Step, bad_number, check_length, numbered};
use crate::error::Error;

/// Reads one attempt.
pub fn steps<S: Step>(attempt: &Bound<PyAny>) -> PyResult<Vec<S>> {
    let mut reader = Reader::new(attempt.py());
    match into_text(attempt.clone())? {
        Ok(text) => reader.read(Cell::Text(text.as_bytes())),
        Err(value) => reader.read(Cell::Object(&value)),
    }?;
    Ok(reader.steps)
}

/// Reads a column of attempts. A raised error refers to the row as `location`, which is "row" or
/// "grid". `solver_hint` is advice for the case that a missing attempt came from the puzzle's own
/// solver.
pub fn attempts<S: Step>(
    column: &Bound<PyAny>,
    is_lenient: bool,
    location: &str,
    solver_hint: &str,
) -> PyResult<Attempts<S>> {
    let (py, mut reader) = (column.py(), Reader::new(column.py()));
    let (mut ends, mut faults) = (Vec::new(), BTreeMap::new());
    for_each_cell(column, "attempts", Holding::ListsOfIntegers, |row, cell| {
        if matches!(cell, Cell::Missing) {
            if !is_lenient {
                let cause = format!(
                    "the attempt is missing; CSV readers turn an empty attempt into a missing value, \
                     and errors=\"stop\" grades that as no {}; {solver_hint}",
                    S::NOUNS[1]
                );
                return Err(located(py, Error::invalid(cause).into(), location, row));
            }
            faults.insert(row, (Fault::Missing, Error::invalid("the attempt is missing")));
        } else if let Err(error) = reader.read(cell) {
            if !is_lenient {
                return Err(located(py, error, location, row));
            }
            reader.breather.after(py, 100)?;
            faults.insert(row, (Fault::Unreadable, as_row_error(py, error)?));
        }
        ends.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
        ends.push(reader.steps.len());
        Ok(())
    })?;
    Ok(Attempts { steps: reader.steps, ends, faults })
}

struct Reader<'py, S> {
    py: Python<'py>,
    steps: Vec<S>,
    breather: Breather,
}

impl<'py, S: Step> Reader<'py, S> {
    fn new(py: Python<'py>) -> Self {
        Self { py, steps: Vec::new(), breather: Breather::default() }
    }

    /// Appends the steps of one attempt. If that fails, the steps before the fault remain.
    fn read(&mut self, cell: Cell) -> PyResult<()> {
        match cell {
            Cell::Missing => Ok(()),
            Cell::Text(text) => {
                self.breather.after(self.py, text.len() / 8)?;
                Ok(read_text(text, &mut self.steps)?)
            }
            Cell::Texts(items) => self.read_items(items.iter(), |index, item| {
                Ok(read_item(index, item.ok_or_else(|| missing_step::<S>(index))?)?)
            }),
            Cell::Integers(items) => self.read_items(items.iter(), |index, item| {
                Ok(numbered(index, item.ok_or_else(|| missing_step::<S>(index))?)?)
            }),
            Cell::Object(value) => match (value.cast::<PyList>(), value.cast::<PyTuple>()) {
                (Ok(list), _) => self.read_items(list.iter(), from_object),
                (_, Ok(tuple)) => self.read_items(tuple.iter(), from_object),
                _ => Err(not_an_attempt::<S>(value)),
            },
        }
    }

    #[inline(always)]
    fn read_items<Item>(
        &mut self,
        items: impl ExactSizeIterator<Item = Item>,
        step_of: impl Fn(usize, Item) -> PyResult<S>,
    ) -> PyResult<()> {
        check_length::<S>(items.len())?;
        self.steps.try_reserve(items.len()).map_err(|_| Error::OutOfMemory)?;
        for (index, item) in items.enumerate() {
            self.breather.after(self.py, 1)?;
            self.steps.push(step_of(index, item)?);
        }
        Ok(())
    }
}

/// Converts one item of a list to a step. `index` is its position, for error messages.
#[inline(always)]
fn from_object<S: Step>(index: usize, item: Bound<PyAny>) -> PyResult<S> {
    if let Ok(name) = item.cast_exact::<PyString>() {
        return Ok(read_item(index, text(name)?.unwrap_or_default().as_bytes())?);
    }
    match item.cast_exact::<PyInt>().ok().and_then(|number| number.extract::<i64>().ok()) {
        Some(number) if S::IS_NUMBERED => Ok(numbered(index, number.into())?),
        _ => from_unusual_object(index, &item),
    }
}

/// The slow path of [`from_object`], for strings and integers of a library's own type, and for errors.
fn from_unusual_object<S: Step>(index: usize, item: &Bound<PyAny>) -> PyResult<S> {
    if let Ok(name) = item.cast::<PyString>() {
        return Ok(read_item(index, text(name)?.unwrap_or_default().as_bytes())?);
    }
    // If an iterable raised an exception, `_attempts.py` appended that exception to the list.
    if item.is_instance_of::<PyBaseException>() {
        return Err(PyErr::from_value(item.clone()));
    }
    if is_missing(item)? {
        return Err(missing_step::<S>(index));
    }
    // Reject bools, so that a row of `hints_many` is not mistaken for a list of moves. Older versions
    // of numpy would let their bools pass as integers.
    let is_bool = item.is_instance_of::<PyBool>() || item.get_type().name()? == "bool_";
    match (S::IS_NUMBERED && !is_bool).then(|| callback::index(item)) {
        Some(Ok(number)) => match number.extract::<i128>() {
            Ok(number) => Ok(numbered(index, number)?),
            Err(_) => Err(bad_number::<S>(index, "a number of 39 digits or more").into()),
        },
        Some(Err(error)) if !error.is_instance_of::<PyTypeError>(item.py()) => Err(error),
        _ => {
            let wanted = if S::IS_NUMBERED { "a str or an integer" } else { "a str" };
            Err(wrong_type(&format!("{} {index}", S::NOUNS[0]), wanted, item))
        }
    }
}

fn missing_step<S: Step>(index: usize) -> PyErr {
    PyTypeError::new_err(format!("{} {index} is missing", S::NOUNS[0]))
}

fn not_an_attempt<S: Step>(value: &Bound<PyAny>) -> PyErr {
    let plural = S::NOUNS[1];
    if value.is_instance_of::<PyInt>() || value.is_instance_of::<PyFloat>() {
        return PyTypeError::new_err(format!(
            "the attempt is one number, which may be a count of {plural}; a list of {plural} is expected"
        ));
    }
    wrong_type("an attempt", &format!("a list of {plural} or a str"), value)
}
