//! Python values as attempts. The Python layer has already turned other iterables into lists.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt, PyList, PyString, PyTuple};

use super::arguments::{integer, text};
use super::column::{Entry, for_each_entry, into_text, is_missing};
use super::errors::{as_row_error, located, wrong_type};
use super::watch::Breather;
use crate::attempts::column::Attempts;
use crate::attempts::grade::Fault;
use crate::attempts::grammar::Parser;
use crate::attempts::{Step, check_length};
use crate::error::Error;

/// Reads one attempt, as a column with one row.
pub fn attempt<S: Step>(attempt: &Bound<PyAny>) -> PyResult<Attempts<S>> {
    let mut column = Attempts::default();
    match into_text(attempt.clone())? {
        Ok(text) => Parser::new(&mut column).text(text.as_bytes())?,
        Err(value) => read_object(Parser::new(&mut column), &value, &mut Breather::default())?,
    }
    column.end_row(None)?;
    Ok(column)
}

/// Reads a column of attempts. A raised error refers to the row as `location`, which is "row" or
/// "grid". `solver_hint` is advice for the case that a missing attempt came from the puzzle's own
/// solver.
pub fn attempts<S: Step>(
    source: &Bound<PyAny>,
    is_lenient: bool,
    location: &str,
    solver_hint: &str,
) -> PyResult<Attempts<S>> {
    let (py, mut column, mut breather) = (source.py(), Attempts::default(), Breather::default());
    for_each_entry(source, "attempts", |row, entry| {
        let outcome = match entry {
            Entry::Text(text) => Parser::new(&mut column).text(text).map_err(PyErr::from),
            Entry::Object(value) => read_object(Parser::new(&mut column), value, &mut breather),
            Entry::Missing if is_lenient => {
                return Ok(column
                    .end_row(Some((Fault::Missing, Error::invalid("the attempt is missing"))))?);
            }
            Entry::Missing => Err(PyErr::from(Error::invalid(format!(
                "the attempt is missing; CSV readers turn an empty attempt into a missing value, \
                 and errors=\"stop\" grades that as no {}; {solver_hint}",
                S::NOUNS[1]
            )))),
        };
        let fault = match outcome {
            Ok(()) => None,
            Err(error) if is_lenient => Some((Fault::Unreadable, as_row_error(py, error)?)),
            Err(error) => return Err(located(py, error, location, row)),
        };
        breather.after(py, if fault.is_some() { 100 } else { 0 })?;
        Ok(column.end_row(fault)?)
    })?;
    Ok(column)
}

fn read_object<S: Step>(
    parser: Parser<S>,
    value: &Bound<PyAny>,
    breather: &mut Breather,
) -> PyResult<()> {
    let plural = S::NOUNS[1];
    match (value.cast::<PyList>(), value.cast::<PyTuple>()) {
        (Ok(list), _) => read_items(parser, list.iter(), breather),
        (_, Ok(tuple)) => read_items(parser, tuple.iter(), breather),
        _ if value.is_instance_of::<PyInt>() || value.is_instance_of::<PyFloat>() => {
            Err(PyTypeError::new_err(format!(
                "the attempt is one number, which may be a count of {plural}; a list of {plural} is expected"
            )))
        }
        _ => Err(wrong_type("an attempt", &format!("a list of {plural} or a str"), value)),
    }
}

/// Reads a list of strings, or a list of indices. The first item decides which it is.
#[inline(always)]
fn read_items<'py, S: Step>(
    mut parser: Parser<S>,
    items: impl ExactSizeIterator<Item = Bound<'py, PyAny>>,
    breather: &mut Breather,
) -> PyResult<()> {
    check_length::<S>(items.len())?;
    parser.reserve(items.len())?;
    let mut items = items.peekable();
    let holds_text = !S::HAS_INDICES || items.peek().is_some_and(Bound::is_instance_of::<PyString>);
    for item in items {
        if holds_text && let Ok(string) = item.cast_exact::<PyString>().or_else(|_| item.cast()) {
            let text = text(string)?.unwrap_or_default();
            breather.after(item.py(), 1 + text.len() / 16)?;
            parser.item(&text)?;
        } else if !holds_text && let Some(number) = integer(&item)? {
            breather.after(item.py(), 1)?;
            match number.extract::<i64>() {
                Ok(number) => parser.index(number.try_into().ok(), number)?,
                Err(_) => parser.index(None, "a number of 19 digits or more")?,
            }
        } else {
            return Err(bad_item(&parser, &item, holds_text)?);
        }
    }
    Ok(())
}

#[cold]
fn bad_item<S: Step>(parser: &Parser<S>, item: &Bound<PyAny>, wants_text: bool) -> PyResult<PyErr> {
    let subject = format!("{} {}", S::NOUNS[0], parser.steps());
    Ok(match (wants_text, parser.steps()) {
        _ if is_missing(item)? => PyTypeError::new_err(format!("{subject} is missing")),
        (true, _) => wrong_type(&subject, "a str", item),
        (false, 0) => wrong_type(&subject, "a str or an integer", item),
        (false, _) => wrong_type(&subject, "an integer, like those before it", item),
    })
}
