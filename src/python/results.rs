//! Many results as one Python list, array or dict of columns.

use numpy::{Element, PyArray1};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};

use super::callback;
use super::watch::Breather;
use crate::batch::columns::{Column, Request};
use crate::batch::results::{Cells, Part};
use crate::error::Error;

pub type List<'py> = Bound<'py, PyList>;

pub fn array<T: Element>(py: Python, values: Vec<T>) -> PyResult<Bound<PyArray1<T>>> {
    // The `numpy` crate would import it too, but panics if Ctrl-C interrupts that.
    callback::import(py, "numpy")?;
    Ok(PyArray1::from_vec(py, values))
}

/// Joins the parts into the requested columns, by name.
///
/// Text is a list. Numbers are an array, paired with whether the column is nullable. Integers are
/// `int64`, flags are `int8` and real numbers are `float64`, and -1 or NaN stands for null.
pub fn named_columns<'py, Row>(
    py: Python<'py>,
    request: &Request<Row>,
    mut parts: Vec<Part<Row>>,
) -> PyResult<Bound<'py, PyDict>> {
    let heights = Vec::from_iter(parts.iter().map(|part| part.height));
    let (columns, rows) = (PyDict::new(py), heights.iter().sum());
    for (index, (name, column)) in request.columns.iter().enumerate() {
        py.check_signals()?;
        let cells = parts.iter_mut().map(|part| std::mem::take(&mut part.columns[index]));
        let array = match column {
            Column::Integer(_) => numbers(py, rows, cells, |n| n)?.into_any(),
            Column::Flag(_) => numbers(py, rows, cells, |n| n as i8)?.into_any(),
            Column::Real(_) => numbers(py, rows, cells, |n| f64::from_bits(n as u64))?.into_any(),
            Column::Choice(_, choices) => {
                columns.set_item(name, chosen_texts(py, rows, cells, &choices())?)?;
                continue;
            }
            Column::Text(_) | Column::Error | Column::ErrorKind => {
                columns.set_item(name, texts(py, &heights, cells)?)?;
                continue;
            }
        };
        columns.set_item(name, (array, request.is_nullable(name)))?;
    }
    Ok(columns)
}

fn numbers<T: Element>(
    py: Python,
    rows: usize,
    cells: impl Iterator<Item = Cells>,
    convert: impl Fn(i64) -> T,
) -> PyResult<Bound<PyArray1<T>>> {
    let mut all = Vec::new();
    all.try_reserve_exact(rows).map_err(|_| Error::OutOfMemory)?;
    cells.for_each(|cells| all.extend(cells.numbers.into_iter().map(&convert)));
    array(py, all)
}

/// A list of `None`. It raises MemoryError where PyO3's constructor would panic.
fn nulls(py: Python, rows: usize) -> PyResult<List> {
    Ok(PyList::new(py, [py.None()])?.as_sequence().repeat(rows)?.cast_into::<PyList>()?)
}

/// `heights` has the number of rows in each part.
fn texts<'py>(
    py: Python<'py>,
    heights: &[usize],
    parts: impl Iterator<Item = Cells>,
) -> PyResult<List<'py>> {
    let list = nulls(py, heights.iter().sum())?;
    let (mut first_row, mut breather) = (0, Breather::default());
    for (cells, height) in parts.zip(heights) {
        for (index, text) in cells.texts {
            breather.after(py, text.len() / 64 + 1)?;
            list.set_item(first_row + index, PyString::from_bytes(py, text.as_bytes())?)?;
        }
        first_row += height;
    }
    Ok(list)
}

fn chosen_texts<'py>(
    py: Python<'py>,
    rows: usize,
    parts: impl Iterator<Item = Cells>,
    choices: &[String],
) -> PyResult<List<'py>> {
    let choices = Vec::from_iter(choices.iter().map(|text| PyString::new(py, text)));
    let (list, mut breather) = (nulls(py, rows)?, Breather::default());
    for (row, choice) in parts.flat_map(|cells| cells.numbers).enumerate() {
        breather.after(py, 1)?;
        if let Some(text) = usize::try_from(choice).ok().map(|choice| &choices[choice]) {
            list.set_item(row, text)?;
        }
    }
    Ok(list)
}
