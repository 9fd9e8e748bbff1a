//! The laws, for a length of any size.

use num_bigint::BigUint;
use pyo3::prelude::*;

use crate::frog::laws;
use crate::python::arguments::natural;
use crate::python::callback;

/// Return the moves that the hardest board of a length needs.
///
/// The answer comes from a proved formula, so it is exact and immediate at any length.
///
/// Parameters
/// ----------
/// length : int
///     The number of cells in a board, counting the frog's.
///
/// Returns
/// -------
/// int
///     The most moves. Every smaller number of moves has boards too.
///
/// Raises
/// ------
/// InvalidInputError
///     If `length` is less than 1.
///
/// See Also
/// --------
/// hardest : The boards that need that many.
///
/// Examples
/// --------
/// >>> most_moves(9), most_moves(100), most_moves(10**6)
/// (7, 120, 1249995)
#[pyfunction]
pub fn most_moves(length: &Bound<PyAny>) -> PyResult<BigUint> {
    of_length(laws::most_moves, length)
}

/// Return the most moves that a shortest path between two boards of a length takes.
///
/// The answer comes from a proved formula, so it is exact and immediate at any length.
///
/// Parameters
/// ----------
/// length : int
///     The number of cells in a board, counting the frog's.
///
/// Returns
/// -------
/// int
///     The most moves. Pairs that no moves join, as at length 2, do not count.
///
/// Raises
/// ------
/// InvalidInputError
///     If `length` is less than 1.
///
/// Examples
/// --------
/// >>> diameter(8), diameter(100)
/// (19, 249)
/// >>> solve("FWBBWWBB", limit=None, target="BBWWBBWF")
/// 19
#[pyfunction]
pub fn diameter(length: &Bound<PyAny>) -> PyResult<BigUint> {
    of_length(laws::diameter, length)
}

fn of_length(law: fn(usize) -> usize, length: &Bound<PyAny>) -> PyResult<BigUint> {
    natural(length, "length")?;
    Ok(laws::at_any_length(law, callback::index(length)?.extract()?)?)
}
