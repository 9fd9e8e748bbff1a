//! Many results as one Python list or array.

use numpy::{Element, PyArray1};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use super::callback;
use super::watch::Breather;
use crate::error::Error;
use crate::frog::board::Board;

pub type List<'py> = Bound<'py, PyList>;

pub fn array<T: Element>(py: Python, values: Vec<T>) -> PyResult<Bound<PyArray1<T>>> {
    // The `numpy` crate would import it too, but panics if Ctrl-C interrupts that.
    callback::import(py, "numpy")?;
    Ok(PyArray1::from_vec(py, values))
}

/// Raises MemoryError where the usual conversion would panic. `cells` is scratch space.
pub fn spelled<'py>(
    py: Python<'py>,
    board: &Board,
    cells: &mut Vec<u8>,
) -> PyResult<Bound<'py, PyString>> {
    PyString::from_bytes(py, board.spell(cells).as_bytes())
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
        list.append(board.map(|board| spelled(py, board, &mut cells)).transpose()?)?;
    }
    Ok(list)
}

/// A column of `rows` messages, with `None` for a row that has no error.
pub fn error_list<'py, 'a>(
    py: Python<'py>,
    rows: usize,
    errors: impl Iterator<Item = (usize, &'a Error)>,
) -> PyResult<List<'py>> {
    let list = PyList::new(py, [py.None()])?.as_sequence().repeat(rows)?.cast_into::<PyList>()?;
    let mut breather = Breather::default();
    for (row, error) in errors {
        breather.after(py, 4)?;
        list.set_item(row, error.to_string())?;
    }
    Ok(list)
}
