//! Every shortest solution of one board.

use std::sync::Mutex;

use num_bigint::BigUint;
use pyo3::prelude::*;

use super::play::{Path, move_names, path};
use super::text::{board, target_for};
use crate::frog::play::check_path;
use crate::frog::solutions::{self, count::count, lattice::Lattice, list};
use crate::frog::table::symbol::Question;
use crate::python::results::List;
use crate::python::watch::watched_if_long;
use crate::random::Seed;
use crate::watch::Watch;

/// Return every move that starts a shortest solution.
///
/// There is no cut-off.
///
/// Parameters
/// ----------
/// s : str
///     A board: a row of `B` (black) and `W` (white) tiles with one `F`, the frog, such as
///     "BWFBBW". Letter case and white space around it do not matter.
/// target : str, optional
///     A board of the same length to reach exactly, frog included. By default the goal is
///     any solved board.
///
/// Returns
/// -------
/// list of str
///     Names in the order of `MOVES`. It is empty if the goal is reached already, or cannot
///     be reached.
///
/// Raises
/// ------
/// InvalidInputError
///     If `s` or `target` is not a valid board, or if their lengths differ.
///
/// Examples
/// --------
/// >>> hints("BWFBBW")
/// ['hop_left']
#[pyfunction]
#[pyo3(signature = (s, *, target=None))]
pub fn hints<'py>(s: &Bound<'py, PyAny>, target: Option<&Bound<PyAny>>) -> PyResult<List<'py>> {
    let board = &board(s)?;
    let target = target_for(board, target)?;
    let question = Question { board, target: target.as_ref() };
    let hints = |watch: &Watch| solutions::hints::hints(question, watch);
    move_names(s.py(), &watched_if_long(s.py(), board.length(), hints)?)
}

/// Return the number of different shortest sequences of moves that solve a board.
///
/// Parameters
/// ----------
/// s : str
///     A board: a row of `B` (black) and `W` (white) tiles with one `F`, the frog, such as
///     "BWFBBW". Letter case and white space around it do not matter.
///
/// Returns
/// -------
/// int
///     The exact count, however large. A solved board has one solution, with no moves.
///
/// Raises
/// ------
/// InvalidInputError
///     If `s` is not a valid board.
///
/// Examples
/// --------
/// >>> count_solutions("BBWWBFBWWBB")
/// 18
#[pyfunction]
pub fn count_solutions(s: &Bound<PyAny>) -> PyResult<BigUint> {
    let board = board(s)?;
    watched_if_long(s.py(), board.length(), |watch| count(&Lattice::new(&board, watch)?, watch))
}

#[pyfunction]
pub fn random_solution<'py>(s: &Bound<'py, PyAny>, seed: Seed) -> PyResult<Path<'py>> {
    let board = board(s)?;
    check_path(&board, 0)?;
    let pick = |watch: &Watch| solutions::pick::random_solution(&board, seed, watch);
    let moves = watched_if_long(s.py(), board.length(), pick)?;
    path(s.py(), board, &moves)
}

/// An iterator over the shortest solutions of a board, each as its boards and moves.
#[pyclass(frozen, module = "frogpuzzle._core")]
pub struct Solutions(Mutex<list::Solutions>);

#[pymethods]
impl Solutions {
    #[new]
    fn new(s: &Bound<PyAny>) -> PyResult<Self> {
        let board = board(s)?;
        check_path(&board, 0)?;
        let lattice = watched_if_long(s.py(), board.length(), |watch| Lattice::new(&board, watch))?;
        Ok(Self(Mutex::new(list::Solutions::new(board, lattice))))
    }

    fn __iter__(this: Bound<Self>) -> Bound<Self> {
        this
    }

    fn __next__<'py>(&self, py: Python<'py>) -> PyResult<Option<Path<'py>>> {
        // Formatting a path releases the GIL, so the lock must be dropped first.
        let (board, moves) = {
            let mut solutions = self.0.lock().expect("no panic under the lock");
            (solutions.board().clone(), solutions.next())
        };
        moves.map(|moves| path(py, board, &moves)).transpose()
    }
}
