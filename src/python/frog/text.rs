//! Boards as clean text, for files and pictures.

use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::batch::rows::ranges;
use crate::error::Error;
use crate::frog::parse::{parse, parse_row};
use crate::python::arguments::board;
use crate::python::column::rows;
use crate::python::watch::watched;

/// The board in capitals, without white space.
#[pyfunction]
pub fn clean(s: &Bound<PyAny>) -> PyResult<String> {
    Ok(board(s)?.text())
}

#[pyfunction]
pub fn is_board(text: &Bound<PyString>) -> bool {
    parse(&text.to_string_lossy()).is_ok()
}

/// Each board as [`clean`] gives it, on a line of its own.
#[pyfunction]
pub fn board_lines(boards: &Bound<PyAny>) -> PyResult<String> {
    let (column, mut lines, mut cells) =
        (rows(boards, "boards", false)?, String::new(), Vec::new());
    watched(boards.py(), None, |watch| {
        for range in ranges(column.count(), column.rows_holding(1 << 20)) {
            watch.check()?;
            for (row, text) in range.clone().zip(column.slice(range)) {
                let board = parse_row(text).map_err(|error| error.in_row(row))?;
                lines.try_reserve(board.length() + 1).map_err(|_| Error::OutOfMemory)?;
                lines.extend([board.format_into(&mut cells), "\n"]);
            }
        }
        Ok(lines)
    })
}
