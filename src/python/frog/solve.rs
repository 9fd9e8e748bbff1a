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

/// Return the fewest moves that solve a board, or -1 if that is `limit` or more.
///
/// The frog walks by swapping with the next tile, or hops by swapping with the tile two
/// cells away, which flips that tile's colour. A board is solved when no white tile lies
/// between two black ones.
///
/// Parameters
/// ----------
/// s : str
///     A board: a row of `B` (black) and `W` (white) tiles with one `F`, the frog, such as
///     "BWFBBW". Letter case and white space around it do not matter.
/// limit : int or None, default 10
///     The cut-off: a board that needs this many moves or more gets no answer. The default
///     is the contest's rule, which allows nine moves. None gives the exact answer for any
///     board.
/// target : str, optional
///     A board of the same length to reach exactly, frog included. By default the goal is
///     any solved board.
///
/// Returns
/// -------
/// int
///     The fewest moves. It is -1 past the cut-off, and if `target` cannot be reached.
///
/// Raises
/// ------
/// InvalidInputError
///     If `s` or `target` is not a valid board, or if their lengths differ.
/// TooLargeError
///     If the board has over 10,000,000 cells.
///
/// See Also
/// --------
/// solve_path : The boards of a shortest solution.
/// solve_many : The answers for a whole column of boards.
///
/// Examples
/// --------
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
/// These are the moves of `solve_path`, without its boards, so time and memory are linear
/// in the board's length. Ties always break the same way, so for statistics over moves use
/// `random_solution`.
///
/// Parameters
/// ----------
/// s : str
///     A board: a row of `B` (black) and `W` (white) tiles with one `F`, the frog, such as
///     "BWFBBW". Letter case and white space around it do not matter.
/// limit : int or None, default 10
///     The cut-off: a board that needs this many moves or more gets no answer. The default
///     is the contest's rule, which allows nine moves. None gives the exact answer for any
///     board.
/// target : str, optional
///     A board of the same length to reach exactly, frog included. By default the goal is
///     any solved board.
///
/// Returns
/// -------
/// list of str or None
///     Names from `MOVES`. It is None past the cut-off, and if `target` cannot be reached.
///
/// Raises
/// ------
/// InvalidInputError
///     If `s` or `target` is not a valid board, or if their lengths differ.
/// TooLargeError
///     If the board has over 10,000,000 cells.
///
/// Examples
/// --------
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
