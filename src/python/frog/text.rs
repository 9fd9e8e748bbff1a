//! Boards from Python strings, and back.

use std::borrow::Cow;

use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use crate::batch::rows::ranges;
use crate::error::Error;
use crate::frog::board::Board;
use crate::frog::parse::{parse, parse_row, parse_target, too_long};
use crate::python::arguments::text;
use crate::python::column::rows;
use crate::python::errors::wrong_type;
use crate::python::results::List;
use crate::python::watch::{Breather, Control, watched};

#[inline]
fn board_text<'a>(value: &'a Bound<PyAny>, subject: &str) -> PyResult<Cow<'a, str>> {
    let string = value
        .cast()
        .map_err(|_| wrong_type(subject, "a str (for many boards, use solve_many)", value))?;
    Ok(text(string)?.ok_or_else(too_long)?)
}

#[inline]
pub fn board(value: &Bound<PyAny>) -> PyResult<Board> {
    Ok(parse(&board_text(value, "a board")?)?)
}

pub fn target_for(start: &Board, target: Option<&Bound<PyAny>>) -> PyResult<Option<Board>> {
    let parse = |target| Ok(parse_target(Some(board_text(target, "target")?.as_bytes()), start)?);
    target.map(parse).transpose()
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

pub fn board_list<'py>(py: Python<'py>, boards: &[Board]) -> PyResult<List<'py>> {
    let (list, mut breather, mut cells) = (PyList::empty(py), Breather::default(), Vec::new());
    for board in boards {
        breather.after(py, board.length() / 64 + 1)?;
        list.append(board_string(py, board, &mut cells)?)?;
    }
    Ok(list)
}

/// The board in capitals, without white space.
#[pyfunction]
pub fn clean(s: &Bound<PyAny>) -> PyResult<String> {
    Ok(board(s)?.text())
}

#[pyfunction]
pub fn is_board(text: &Bound<PyString>) -> bool {
    parse(&text.to_string_lossy()).is_ok()
}

/// Each board as [`clean`] gives it, on a line of its own. It stops after the line that passes
/// `most_bytes`, so that a caller with a limit can refuse without copying the rest.
#[pyfunction]
#[pyo3(signature = (boards, most_bytes=usize::MAX))]
pub fn board_lines(boards: &Bound<PyAny>, most_bytes: usize) -> PyResult<String> {
    let (column, mut lines, mut cells) =
        (rows(boards, "boards", false)?, String::new(), Vec::new());
    watched(boards.py(), Control::default(), |watch| {
        for range in ranges(column.count(), column.rows_holding(1 << 20)) {
            watch.check()?;
            for (row, text) in range.clone().zip(column.slice(range)) {
                let board = parse_row(text).map_err(|error| error.in_row(row))?;
                lines.try_reserve(board.length() + 1).map_err(|_| Error::OutOfMemory)?;
                lines.extend([board.format_into(&mut cells), "\n"]);
                if lines.len() > most_bytes {
                    return Ok(lines);
                }
            }
        }
        Ok(lines)
    })
}
