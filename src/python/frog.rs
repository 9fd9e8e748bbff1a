//! Solving and playing the frog puzzle.

use std::sync::Mutex;

use num_bigint::BigUint;
use pyo3::exceptions::{PyMemoryError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};

use super::arguments::{board, board_text, cut_off};
use super::arrow::Holding;
use super::column::{Cell, for_each_cell, not_a_board};
use super::errors::{MissingError, located};
use super::results::spelled;
use super::steps::Steps;
use super::watch::{BRIEF, Breather, watched, watched_if_long};
use crate::error::ensure_memory;
use crate::frog::board::{Board, Move};
use crate::frog::parse::{parse_over, parse_target};
use crate::frog::play as rules;
use crate::frog::scan::blocks::distance;
use crate::frog::solutions::{self, count::count, lattice::Lattice, list};
use crate::frog::solve::{self as solver, Limit};
use crate::frog::table::symbol::Question;

type List<'py> = Bound<'py, PyList>;

impl FromPyObject<'_, '_> for Limit {
    type Error = PyErr;

    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        cut_off(&value, "limit").map(Self)
    }
}

fn target_for(start: &Board, target: Option<&Bound<PyAny>>) -> PyResult<Option<Board>> {
    let parse = |target| Ok(parse_target(Some(board_text(target, "target")?.as_bytes()), start)?);
    target.map(parse).transpose()
}

fn move_list(moves: &Bound<PyAny>) -> PyResult<Vec<Move>> {
    if moves.is_none() {
        return Err(PyTypeError::new_err(
            "moves is None, which solve_moves gives past its limit; pass it limit=None",
        ));
    }
    Steps::moves().list(moves)
}

fn move_names<'py>(py: Python<'py>, moves: &[Move]) -> PyResult<List<'py>> {
    let names = Move::ALL.map(|step| PyString::new(py, step.name()));
    PyList::new(py, moves.iter().map(|&step| &names[step as usize]))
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
/// linear in the length of `s`.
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

/// The boards that `moves` pass through, and the moves' names.
fn path<'py>(
    py: Python<'py>,
    mut board: Board,
    moves: &[Move],
) -> PyResult<(List<'py>, List<'py>)> {
    rules::check_path(&board, moves.len())?;
    // A `str` has a header, and a place in each of two lists.
    ensure_memory(moves.len().saturating_mul(board.length() + 72))?;
    let mut cells = Vec::new();
    let boards = PyList::new(py, [spelled(py, &board, &mut cells)?])?;
    let mut breather = Breather::default();
    for (index, &step) in moves.iter().enumerate() {
        breather.after(py, board.length() / 64 + 1)?;
        rules::make_move(&mut board, index, step)?;
        boards.append(spelled(py, &board, &mut cells)?)?;
    }
    Ok((boards, move_names(py, moves)?))
}

#[pyfunction]
pub fn solve_path<'py>(
    s: &Bound<'py, PyAny>,
    limit: Limit,
    target: Option<&Bound<PyAny>>,
) -> PyResult<Option<(List<'py>, List<'py>)>> {
    let board = board(s)?;
    rules::check_path(&board, 0)?;
    let moves = shortest(s.py(), &board, limit, target)?;
    moves.map(|moves| path(s.py(), board, &moves)).transpose()
}

#[pyfunction]
pub fn play<'py>(s: &Bound<'py, PyAny>, moves: &Bound<PyAny>) -> PyResult<(List<'py>, List<'py>)> {
    path(s.py(), board(s)?, &move_list(moves)?)
}

/// The inverse of [`play`].
#[pyfunction]
pub fn moves_between<'py>(boards: &Bound<'py, PyAny>) -> PyResult<List<'py>> {
    let py = boards.py();
    let (mut moves, mut before) = (Vec::new(), None);
    let mut breather = Breather::default();
    for (row, text) in boards.try_iter()?.enumerate() {
        let after = board(&text?).map_err(|error| located(py, error, "row", row))?;
        breather.after(py, after.length() / 64 + 1)?;
        if let Some(before) = &before {
            moves.push(rules::move_between(before, &after).map_err(|error| error.in_row(row))?);
        }
        before = Some(after);
    }
    move_names(py, &moves)
}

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
            _ => return Err(MissingError::new_err(("the board is missing", row))),
        };
        breather.after(boards.py(), text.len() / 64)?;
        parse_over(&mut board, Some(text)).map_err(|error| error.in_row(row))?;
        lines.try_reserve(board.length() + 1).map_err(|_| PyMemoryError::new_err(()))?;
        lines.extend([board.spell(&mut cells), "\n"]);
        Ok(())
    })?;
    Ok(lines)
}

/// Return each legal move from board `s`, with the board that it leads to.
///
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

/// Return every move that starts a shortest solution of board `s`; none if it is solved.
///
/// >>> hints("BWFBBW")
/// ['hop_left']
#[pyfunction]
pub fn hints<'py>(s: &Bound<'py, PyAny>) -> PyResult<List<'py>> {
    let board = board(s)?;
    let moves = watched_if_long(s.py(), board.length(), |watch| {
        solutions::hints::hints(&board, distance(&board), watch)
    })?;
    move_names(s.py(), &moves)
}

/// Return the number of different shortest move sequences that solve board `s`.
///
/// A solved board has one: the empty sequence. The count is exact at any length.
///
/// >>> count_solutions("BBWWBFBWWBB")
/// 18
#[pyfunction]
pub fn count_solutions(s: &Bound<PyAny>) -> PyResult<BigUint> {
    let board = board(s)?;
    watched_if_long(s.py(), board.length(), |watch| count(&Lattice::new(&board, watch)?, watch))
}

/// An iterator over the shortest solutions of a board, each as its boards and moves.
#[pyclass(frozen, module = "frogpuzzle._core")]
pub struct Solutions(Mutex<list::Solutions>);

#[pymethods]
impl Solutions {
    #[new]
    fn new(s: &Bound<PyAny>) -> PyResult<Self> {
        let board = board(s)?;
        rules::check_path(&board, 0)?;
        let lattice = watched_if_long(s.py(), board.length(), |watch| Lattice::new(&board, watch))?;
        Ok(Self(Mutex::new(list::Solutions::new(board, lattice))))
    }

    fn __iter__(this: Bound<Self>) -> Bound<Self> {
        this
    }

    fn __next__<'py>(&self, py: Python<'py>) -> PyResult<Option<(List<'py>, List<'py>)>> {
        // Spelling a path lets other threads in, so it must not hold the lock.
        let (board, moves) = {
            let mut solutions = self.0.lock().expect("no panic under the lock");
            (solutions.board().clone(), solutions.next())
        };
        moves.map(|moves| path(py, board, &moves)).transpose()
    }
}

#[pyfunction]
pub fn distances(s: &Bound<PyAny>, moves: &Bound<PyAny>) -> PyResult<Vec<u32>> {
    let (board, moves) = (board(s)?, move_list(moves)?);
    watched(s.py(), None, |watch| rules::distances(&board, &moves, watch))
}
