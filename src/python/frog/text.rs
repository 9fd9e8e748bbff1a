//! Boards as clean text, for files and pictures.

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::frog::board::Board;
use crate::frog::parse::parse_over;
use crate::python::arguments::board;
use crate::python::cell::{Cell, Holding};
use crate::python::column::{for_each_cell, not_a_board};
use crate::python::errors::missing;
use crate::python::watch::Breather;

/// The board in capitals, without white space.
#[pyfunction]
pub fn clean(s: &Bound<PyAny>) -> PyResult<String> {
    Ok(board(s)?.to_string())
}

/// Each board as [`clean`] gives it, on a line of its own.
#[pyfunction]
pub fn board_lines(boards: &Bound<PyAny>) -> PyResult<String> {
    let (mut lines, mut board, mut cells) = (String::new(), Board::default(), Vec::new());
    let mut breather = Breather::default();
    for_each_cell(boards, "boards", Holding::Text, |row, cell| {
        let text = match cell {
            Cell::Text(text) => text,
            Cell::Object(value) => return Err(not_a_board(row, value)),
            _ => return Err(missing("the board is missing", Some(row))),
        };
        breather.after(boards.py(), text.len() / 64)?;
        parse_over(&mut board, Some(text)).map_err(|error| error.in_row(row))?;
        lines.try_reserve(board.length() + 1).map_err(|_| PyMemoryError::new_err(()))?;
        lines.extend([board.format_into(&mut cells), "\n"]);
        Ok(())
    })?;
    Ok(lines)
}
