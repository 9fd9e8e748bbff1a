//! Boards and the moves between them.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyList, PyString};

use super::text::{board, board_string, target_for};
use crate::error::ensure_memory;
use crate::frog::attempt::moves_of;
use crate::frog::board::{Board, Move};
use crate::frog::grade::{self as grading, Attempt};
use crate::frog::play as rules;
use crate::python::attempts::attempt;
use crate::python::column::not_a_board;
use crate::python::errors::located;
use crate::python::results::List;
use crate::python::watch::{Breather, Control, watched};

/// The boards that some moves pass through, and the moves' names.
pub type Path<'py> = (List<'py>, List<'py>);

fn move_list(start: &Board, moves: &Bound<PyAny>) -> PyResult<Vec<Move>> {
    if moves.is_none() {
        return Err(PyTypeError::new_err(
            "moves is None, which solve_moves gives past its limit; pass it limit=None",
        ));
    }
    let written = attempt(moves)?;
    // This is enough to grade the moves.
    ensure_memory(written.row(0).0.len() * 16)?;
    match moves_of(start, written.row(0)) {
        (moves, None) => Ok(moves.into_owned()),
        (_, Some(error)) => Err(error.into()),
    }
}

pub fn move_names<'py>(py: Python<'py>, moves: &[Move]) -> PyResult<List<'py>> {
    static NAMES: PyOnceLock<[Py<PyString>; 4]> = PyOnceLock::new();
    let names = NAMES.get_or_init(py, || Move::NAMES.map(|name| PyString::new(py, name).unbind()));
    PyList::new(py, moves.iter().map(|&step| &names[step as usize]))
}

pub fn path<'py>(py: Python<'py>, mut board: Board, moves: &[Move]) -> PyResult<Path<'py>> {
    rules::check_path(&board, moves.len())?;
    // The 72 bytes per move cover a `str` header, and a pointer in each of the two lists.
    ensure_memory(moves.len().saturating_mul(board.length() + 72))?;
    let mut cells = Vec::new();
    let boards = PyList::new(py, [board_string(py, &board, &mut cells)?])?;
    let mut breather = Breather::default();
    for (index, &step) in moves.iter().enumerate() {
        breather.after(py, board.length() / 64 + 1)?;
        let from = board.frog();
        rules::make_move(&mut board, index, step)?;
        board.update_text(&mut cells, from);
        boards.append(PyString::from_bytes(py, &cells)?)?;
    }
    Ok((boards, move_names(py, moves)?))
}

#[pyfunction]
pub fn play<'py>(s: &Bound<'py, PyAny>, moves: &Bound<PyAny>) -> PyResult<Path<'py>> {
    let board = board(s)?;
    let moves = move_list(&board, moves)?;
    path(s.py(), board, &moves)
}

/// The inverse of [`play`].
#[pyfunction]
pub fn moves_between<'py>(boards: &List<'py>) -> PyResult<List<'py>> {
    let py = boards.py();
    let (mut moves, mut before) = (Vec::new(), None);
    let mut breather = Breather::default();
    for (row, text) in boards.iter().enumerate() {
        if !text.is_instance_of::<PyString>() {
            return Err(not_a_board(row, &text));
        }
        let after = board(&text).map_err(|error| located(py, error, "row", row))?;
        breather.after(py, after.length() / 64 + 1)?;
        if let Some(before) = &before {
            moves.push(rules::move_between(before, &after).map_err(|error| error.in_row(row))?);
        }
        before = Some(after);
    }
    move_names(py, &moves)
}

/// Return each legal move from a board, with the board that it leads to.
///
/// Parameters
/// ----------
/// s : str
///     A board: a row of `B` (black) and `W` (white) tiles with one `F`, the frog, such as
///     "BWFBBW". Letter case and white space around it do not matter.
///
/// Returns
/// -------
/// dict of str to str
///     The board after each move, in capitals. A move that would leave the board is left
///     out.
///
/// Raises
/// ------
/// InvalidInputError
///     If `s` is not a valid board.
///
/// Examples
/// --------
/// >>> neighbors("FBW")
/// {'walk_right': 'BFW', 'hop_right': 'BBF'}
#[pyfunction]
pub fn neighbors<'py>(s: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyDict>> {
    let neighbors = PyDict::new(s.py());
    for (step, next) in board(s)?.neighbors() {
        neighbors.set_item(step.name(), next.to_string())?;
    }
    Ok(neighbors)
}

/// The fields of Python's `Grade`, in order.
type GradeFields = (bool, u32, Option<u32>, Vec<u32>, Option<u32>);

#[pyfunction]
pub fn grade(
    s: &Bound<PyAny>,
    moves: &Bound<PyAny>,
    target: Option<&Bound<PyAny>>,
) -> PyResult<GradeFields> {
    let board = board(s)?;
    let (moves, target) = (move_list(&board, moves)?, target_for(&board, target)?);
    grading::check_area(&board, moves.len())?;
    watched(s.py(), Control::default(), |watch| {
        let (attempt, illegal) = Attempt::new(board, target, moves.into(), watch)?;
        illegal.map_or(Ok(()), Err)?;
        let wasted = attempt.wasted_by_each_move(watch)?;
        let grade = grading::grade(&[&attempt], watch)?[0];
        Ok((grade.solved(), grade.used, grade.optimal, wasted, grade.first_mistake()))
    })
}
