//! Every placement of the coins on a grid, and new grids.

use std::sync::Mutex;

use pyo3::prelude::*;
use pyo3::types::PyList;

use super::grids::{GridFormatter, read};
use crate::python::arguments::{count, size};
use crate::python::results::List;
use crate::python::watch::{Breather, Control, watched};
use crate::random::Seed;
use crate::two_coins::generate::Order;
use crate::two_coins::partition::Partition;
use crate::two_coins::placements;

#[pyfunction]
pub fn coins_census(grid: &Bound<PyAny>, control: Control) -> PyResult<(Vec<u64>, u64)> {
    let (py, grid) = (grid.py(), read(grid)?);
    let partition = watched(py, control, |watch| Partition::new(&grid, u32::MAX, watch))?;
    let impossible = partition.unseparated_pairs();
    Ok((partition.counts, impossible))
}

/// An iterator over a grid with its coins in different places.
#[pyclass(frozen, module = "frogpuzzle._core")]
pub struct Placements {
    formatter: GridFormatter,
    coins: Mutex<placements::Placements>,
}

#[pymethods]
impl Placements {
    #[new]
    fn new(grid: &Bound<PyAny>, presses: &Bound<PyAny>) -> PyResult<Self> {
        let (py, grid) = (grid.py(), read(grid)?);
        let presses = (!presses.is_none()).then(|| count(presses, "presses")).transpose()?;
        let coins = watched(py, Control::default(), |watch| {
            Ok(placements::Placements::new(
                Partition::new(&grid, presses.unwrap_or(0), watch)?,
                presses,
            ))
        })?;
        Ok(Self { formatter: GridFormatter::new(py, grid)?, coins: Mutex::new(coins) })
    }

    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__<'py>(&self, py: Python<'py>) -> PyResult<Option<List<'py>>> {
        let coins = self.coins.lock().expect("nothing fails under the lock").next();
        coins.map(|coins| self.formatter.with(py, coins)).transpose()
    }
}

#[pyfunction]
pub fn coins_hardest<'py>(grid: &Bound<'py, PyAny>) -> PyResult<List<'py>> {
    let (py, grid) = (grid.py(), read(grid)?);
    let hardest = watched(py, Control::default(), |watch| placements::hardest(&grid, watch))?;
    let (grids, mut breather) = (PyList::empty(py), Breather::default());
    let (work, formatter) = (8 + grid.spots() / 8, GridFormatter::new(py, grid)?);
    for coins in hardest {
        breather.after(py, work)?;
        grids.append(formatter.with(py, coins)?)?;
    }
    Ok(grids)
}

#[pyfunction]
pub fn coins_generate<'py>(
    shape: [Bound<'py, PyAny>; 2],
    n: &Bound<'py, PyAny>,
    presses: &Bound<PyAny>,
    maze: bool,
    seed: Seed,
    control: Control,
) -> PyResult<List<'py>> {
    let py = n.py();
    let order = Order {
        rows: size(&shape[0], "rows")?,
        columns: size(&shape[1], "columns")?,
        n: size(n, "n")?,
        presses: count(presses, "presses")?,
        maze,
        seed,
    };
    let puzzles = watched(py, control, |watch| order.generate(watch))?;
    let (pack, mut breather) = (PyList::empty(py), Breather::default());
    for (walls, coins) in puzzles {
        breather.after(py, 4 * order.rows)?;
        pack.append(GridFormatter::new(py, walls)?.with(py, coins)?)?;
    }
    Ok(pack)
}
