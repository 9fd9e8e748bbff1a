//! Censuses, estimates and samples of frog boards.

use pyo3::prelude::*;

use super::text::board_list;
use crate::error::Error;
use crate::frog::census::{self, cross, full};
use crate::frog::estimate::{self as estimator, Estimate, Plan};
use crate::frog::parse;
use crate::frog::sample::Sample;
use crate::frog::solve::Limit;
use crate::python::arguments::size;
use crate::python::results::List;
use crate::python::watch::{Control, watched};
use crate::random::Seed;

#[pyfunction]
pub fn tiles_in(length: &Bound<PyAny>) -> PyResult<usize> {
    Ok(parse::tiles_in(size(length, "length")?)?)
}

#[pyfunction]
pub fn distribution(length: &Bound<PyAny>, limit: Limit, control: Control) -> PyResult<Vec<u64>> {
    let tiles = tiles_in(length)?;
    watched(length.py(), control, |watch| census::distribution(tiles, limit, watch))
}

/// Returns columns: one for each feature in `by` (indices into `FEATURES`), then the number
/// of moves, then the count of boards.
#[pyfunction]
pub fn crosstab(
    length: &Bound<PyAny>,
    by: Vec<usize>,
    control: Control,
) -> PyResult<Vec<Vec<u64>>> {
    let tiles = tiles_in(length)?;
    let counts = watched(length.py(), control, |watch| cross::crosstab(tiles, &by, watch))?;
    let keys = (0..=by.len()).map(|column| counts.keys().map(|key| key[column] as u64).collect());
    Ok(keys.chain([counts.values().copied().collect()]).collect())
}

/// The number of shards that an executor must run for this census, or `None` if it needs no shards.
#[pyfunction]
pub fn census_shards(length: &Bound<PyAny>, limit: Limit) -> PyResult<Option<u64>> {
    let tiles = tiles_in(length)?;
    if census::counts_as_easy(tiles, limit) {
        return Ok(None);
    }
    Ok(Some(full::Shards::new(tiles)?.count()))
}

#[pyfunction]
pub fn census_of_shards(length: &Bound<PyAny>, start: u64, stop: u64) -> PyResult<Vec<u64>> {
    let shards = full::Shards::new(tiles_in(length)?)?;
    watched(length.py(), Control::one_thread(), |watch| {
        shards.total(start..stop.min(shards.count()), watch)
    })
}

#[pyfunction]
pub fn hardest<'py>(length: &Bound<'py, PyAny>, control: Control) -> PyResult<List<'py>> {
    let tiles = tiles_in(length)?;
    let boards = watched(length.py(), control, |watch| census::hardest(tiles, watch))?;
    board_list(length.py(), &boards)
}

#[pyfunction]
pub fn estimate(
    length: &Bound<PyAny>,
    seed: Seed,
    effort: &Bound<PyAny>,
    control: Control,
) -> PyResult<Estimate> {
    let (tiles, plan) = (tiles_in(length)?, Plan::with_effort(size(effort, "effort")?)?);
    watched(length.py(), control, |watch| estimator::estimate(tiles, plan, seed, watch))
}

#[pyclass(frozen, module = "frogpuzzle._core")]
pub struct Listing(census::Listing);

#[pymethods]
impl Listing {
    #[new]
    fn new(length: &Bound<PyAny>, moves: &Bound<PyAny>) -> PyResult<Self> {
        let (tiles, moves) = (tiles_in(length)?, size(moves, "moves")?);
        watched(length.py(), Control::default(), |watch| census::Listing::new(tiles, moves, watch))
            .map(Self)
    }

    fn pages(&self) -> u64 {
        self.0.pages()
    }

    fn page<'py>(&self, py: Python<'py>, page: u64) -> PyResult<List<'py>> {
        if page >= self.pages() {
            return Err(Error::invalid("no such page").into());
        }
        board_list(py, &py.detach(|| self.0.page(page)))
    }
}

#[pyfunction]
pub fn sample<'py>(
    length: &Bound<'py, PyAny>,
    n: &Bound<PyAny>,
    moves: Option<&Bound<PyAny>>,
    seed: Seed,
    uniform: bool,
    control: Control,
) -> PyResult<List<'py>> {
    let (tiles, n) = (tiles_in(length)?, size(n, "n")?);
    let moves = moves.map(|moves| size(moves, "moves")).transpose()?;
    let boards = watched(length.py(), control, |watch| {
        Sample { tiles, n, moves, uniform, seed, watch }.draw()
    })?;
    board_list(length.py(), &boards)
}
