//! The fewest moves of one board, and one shortest solution.

use pyo3::prelude::*;

use super::play::{Path, move_names, path};
use super::text::{board, target_for};
use crate::frog::board::{Board, Move};
use crate::frog::naive_path as naive;
use crate::frog::play::check_path;
use crate::frog::solve::{self as solver, Limit};
use crate::frog::table::symbol::Question;
use crate::python::arguments::cut_off;
use crate::python::results::List;
use crate::python::watch::{BRIEF, watched_if_long};

impl FromPyObject<'_, '_> for Limit {
    type Error = PyErr;

    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        cut_off(&value, "limit").map(Self)
    }
}

/// Return the fewest moves that solve board `s`, or -1 if that is `limit` or more.
///
/// A board is a string of `B` and `W` tiles with one `F`, the frog. It walks by
/// swapping with the next tile, or hops by swapping with the tile two cells away,
/// which flips. The board is solved when no white tile lies between two black ones.
///
/// The default is the judge's rule: fewer than ten moves. `limit=None` gives the
/// exact answer at any length. With `target`, reach exactly that board instead;
/// -1 then also means that it cannot be reached.
///
/// >>> solve("FWBBWBW")
/// 2
/// >>> solve("BWWWBBBWWWBF"), solve("BWWWBBBWWWBF", limit=None)
/// (-1, 10)
/// >>> solve("FBW", target="BBF")
/// 1
#[pyfunction]
#[pyo3(signature = (s, limit=Limit::JUDGE, *, target=None), text_signature = "(s, limit=10, *, target=None)")]
pub fn solve(s: &Bound<PyAny>, limit: Limit, target: Option<&Bound<PyAny>>) -> PyResult<i64> {
    let board = &board(s)?;
    let moves = if target.is_none() && board.length() <= BRIEF {
        solver::solve(board, limit)
    } else {
        let target = target_for(board, target)?;
        let question = Question { board, target: target.as_ref() };
        watched_if_long(s.py(), board.length(), |watch| solver::answer(question, limit, watch))?
    };
    Ok(moves.map_or(-1, i64::from))
}

fn shortest(
    py: Python,
    board: &Board,
    limit: Limit,
    target: Option<&Bound<PyAny>>,
) -> PyResult<Option<Vec<Move>>> {
    let target = target_for(board, target)?;
    let question = Question { board, target: target.as_ref() };
    watched_if_long(py, board.length(), |watch| solver::solve_moves(question, limit, watch))
}

/// Return the moves of one shortest solution, or None where `solve` gives -1.
///
/// These are the moves of `solve_path`, without its boards, so time and memory are
/// linear in the length of `s`. Ties always break the same way, so for statistics
/// over moves use `random_solution`.
///
/// >>> solve_moves("FWBBWBW")
/// ['hop_right', 'hop_right']
#[pyfunction]
#[pyo3(signature = (s, limit=Limit::JUDGE, *, target=None), text_signature = "(s, limit=10, *, target=None)")]
pub fn solve_moves<'py>(
    s: &Bound<'py, PyAny>,
    limit: Limit,
    target: Option<&Bound<PyAny>>,
) -> PyResult<Option<List<'py>>> {
    let moves = shortest(s.py(), &board(s)?, limit, target)?;
    moves.map(|moves| move_names(s.py(), &moves)).transpose()
}

#[pyfunction]
pub fn solve_path<'py>(
    s: &Bound<'py, PyAny>,
    limit: Limit,
    target: Option<&Bound<PyAny>>,
) -> PyResult<Option<Path<'py>>> {
    let board = board(s)?;
    check_path(&board, 0)?;
    let moves = shortest(s.py(), &board, limit, target)?;
    moves.map(|moves| path(s.py(), board, &moves)).transpose()
}

#[pyfunction]
pub fn naive_path<'py>(s: &Bound<'py, PyAny>) -> PyResult<Path<'py>> {
    let board = board(s)?;
    check_path(&board, 0)?;
    let moves = naive::naive_path(&board);
    path(s.py(), board, &moves)
}
