//! Boards as clean text, for files and pictures.

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::frog::board::Board;
use crate::frog::parse::parse_over;
use crate::python::arguments::board;
use crate::python::column::{Entry, for_each_entry, not_a_board};
use crate::python::errors::missing;

/// The board in capitals, without white space.
#[pyfunction]
pub fn clean(s: &Bound<PyAny>) -> PyResult<String> {
    Ok(board(s)?.to_string())
}

/// Each board as [`clean`] gives it, on a line of its own.
#[pyfunction]
pub fn board_lines(boards: &Bound<PyAny>) -> PyResult<String> {
    let (mut lines, mut board, mut cells) = (String::new(), Board::default(), Vec::new());
    for_each_entry(boards, "boards", |row, entry| {
        let text = match entry {
            Entry::Text(text) => text,
            Entry::Object(value) => return Err(not_a_board(row, value)),
            Entry::Missing => return Err(missing("the board is missing", Some(row))),
        };
        parse_over(&mut board, Some(text)).map_err(|error| error.in_row(row))?;
        lines.try_reserve(board.length() + 1).map_err(|_| PyMemoryError::new_err(()))?;
        lines.extend([board.format_into(&mut cells), "\n"]);
        Ok(())
    })?;
    Ok(lines)
}
