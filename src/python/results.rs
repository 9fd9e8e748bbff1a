//! Many results as one Python list, array or dict of columns.

use numpy::{Element, PyArray1};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};

use super::callback;
use super::watch::Breather;
use crate::batch::columns::{Column, Request};
use crate::batch::results::{Fault, Results, RowError};
use crate::frog::board::Board;

pub type List<'py> = Bound<'py, PyList>;

pub fn array<T: Element>(py: Python, values: Vec<T>) -> PyResult<Bound<PyArray1<T>>> {
    // The `numpy` crate would import it too, but panics if Ctrl-C interrupts that.
    callback::import(py, "numpy")?;
    Ok(PyArray1::from_vec(py, values))
}

/// Formats a board as a `str`. It raises MemoryError where the usual conversion would panic. `cells` is
/// scratch space.
pub fn board_string<'py>(
    py: Python<'py>,
    board: &Board,
    cells: &mut Vec<u8>,
) -> PyResult<Bound<'py, PyString>> {
    PyString::from_bytes(py, board.format_into(cells).as_bytes())
}

/// A list of `str`, with `None` for a missing board.
pub fn board_list<'py, 'a>(
    py: Python<'py>,
    boards: impl IntoIterator<Item = impl Into<Option<&'a Board>>>,
) -> PyResult<List<'py>> {
    let list = PyList::empty(py);
    let mut breather = Breather::default();
    let mut cells = Vec::new();
    for board in boards {
        let board: Option<&Board> = board.into();
        breather.after(py, board.map_or(0, Board::length) / 64 + 1)?;
        list.append(board.map(|board| board_string(py, board, &mut cells)).transpose()?)?;
    }
    Ok(list)
}

/// The requested columns, by name, for `table_like` in `_tables.py`.
///
/// Text is a list, numbers are `int64` and flags are `int8`. In an array, -1 stands for null.
/// `puzzles` is the content of a [`Column::Puzzle`], for a call that offers one.
pub fn named_columns<'py, Field: Copy>(
    py: Python<'py>,
    request: &Request<Field>,
    Results { rows, numbers, errors }: Results,
    puzzles: Option<List<'py>>,
) -> PyResult<Bound<'py, PyDict>> {
    let (columns, mut numbers) = (PyDict::new(py), numbers.into_iter());
    let mut next = || numbers.next().expect("each requested field has a column");
    for &(name, column) in &request.columns {
        py.check_signals()?;
        match column {
            Column::Number(_) => columns.set_item(name, array(py, next())?),
            Column::Flag(_) => {
                columns.set_item(name, array(py, next().iter().map(|&cell| cell as i8).collect())?)
            }
            Column::Puzzle => columns.set_item(name, &puzzles),
            Column::Error => {
                let message = |each: &RowError| PyString::new(py, &each.error.to_string());
                columns.set_item(name, error_column(py, rows, &errors, message)?)
            }
            Column::Fault => {
                let names = Fault::NAMES.map(|name| PyString::new(py, name));
                let kind = |each: &RowError| names[each.fault as usize].clone();
                columns.set_item(name, error_column(py, rows, &errors, kind)?)
            }
        }?;
    }
    Ok(columns)
}

/// Builds a column that holds `text_of(error)` in each row with an error, and `None` in the others.
fn error_column<'py>(
    py: Python<'py>,
    rows: usize,
    errors: &[RowError],
    text_of: impl Fn(&RowError) -> Bound<'py, PyString>,
) -> PyResult<List<'py>> {
    let list = PyList::new(py, [py.None()])?.as_sequence().repeat(rows)?.cast_into::<PyList>()?;
    let mut breather = Breather::default();
    for each in errors {
        breather.after(py, 4)?;
        list.set_item(each.row, text_of(each))?;
    }
    Ok(list)
}
