//! The laws, for a length of any size.

use num_bigint::BigUint;
use pyo3::prelude::*;

use crate::frog::laws;
use crate::python::arguments::natural;
use crate::python::callback;

/// Return the moves that the hardest board of `length` cells needs, exactly, at any length.
///
/// Every smaller number of moves has boards too. The answer comes from a proved formula.
///
/// >>> most_moves(9), most_moves(100), most_moves(10**6)
/// (7, 120, 1249995)
#[pyfunction]
pub fn most_moves(length: &Bound<PyAny>) -> PyResult<BigUint> {
    of_length(laws::most_moves, length)
}

/// Return the most moves that lead from one board of `length` cells to another, by the shortest way.
///
/// It is exact at any length, by a proved formula. Pairs that no moves join, as at
/// length 2, do not count.
///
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
