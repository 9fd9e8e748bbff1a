//! Grids from Python, and back.

use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};
use smallvec::SmallVec;

use crate::error::{Error, ensure_memory};
use crate::python::arguments::text;
use crate::python::column::{Entries, Entry};
use crate::python::errors::{located, wrong_type};
use crate::python::results::List;
use crate::python::watch::Breather;
use crate::two_coins::grid::{Coins, Grid, MAX_CELLS};
use crate::two_coins::parse::too_large;

/// Calls `visit` with each grid of a column, or with that row's error. A grid without both coins is an
/// error.
pub fn for_each_grid(
    column: &Bound<PyAny>,
    mut visit: impl FnMut(PyResult<Grid>) -> PyResult<()>,
) -> PyResult<()> {
    let (py, mut breather) = (column.py(), Breather::default());
    Entries::new(column, "grids")?.for_each(|index, entry| {
        let grid = match entry {
            Entry::Missing => Err(Error::invalid("the grid is missing").into()),
            Entry::Text(text) => {
                Grid::from_text(&String::from_utf8_lossy(text)).map_err(Into::into)
            }
            Entry::Object(value) => read(value),
        };
        let grid = grid.and_then(|grid| Ok(grid.coins().map(|_| grid)?));
        breather.after(py, grid.as_ref().map_or(100, |grid| grid.spots() / 64 + grid.shape().0))?;
        visit(grid).map_err(|error| located(py, error, "grid", index))
    })
}

/// Reads one grid. The Python layer has already turned other iterables into lists.
pub fn read(value: &Bound<PyAny>) -> PyResult<Grid> {
    if let Ok(string) = value.cast::<PyString>() {
        return Ok(Grid::from_text(&text(string)?.ok_or_else(too_large)?)?);
    }
    if let Ok(list) = value.cast_exact::<PyList>() {
        from_items(list.iter())
    } else if let Ok(tuple) = value.cast_exact::<PyTuple>() {
        from_items(tuple.iter())
    } else {
        Err(wrong_type("a grid", "a str or a sequence of str", value))
    }
}

fn from_items<'py>(items: impl ExactSizeIterator<Item = Bound<'py, PyAny>>) -> PyResult<Grid> {
    if items.len() > MAX_CELLS {
        return Err(too_large().into());
    }
    // This covers the two vectors below, even while they grow.
    ensure_memory(items.len() * 80)?;
    let mut strings = SmallVec::<[_; 32]>::new();
    for row in items {
        let wanted = "a str or a sequence of single characters";
        let wrong = |row| wrong_type(&format!("row {} of a grid", strings.len()), wanted, &row);
        strings.push(row.cast_into::<PyString>().map_err(|error| wrong(error.into_inner()))?);
    }
    let mut rows = SmallVec::<[_; 32]>::new();
    for string in &strings {
        rows.push(text(string)?.ok_or_else(too_large)?);
    }
    Ok(Grid::from_rows(rows.iter().map(|row| &**row), false)?)
}

/// Formats one grid as Python lists of rows, for many placements of the coins. All the lists share the
/// strings of the rows that have no coin.
pub struct GridFormatter {
    grid: Grid,
    rows: Vec<Py<PyString>>,
}

impl GridFormatter {
    pub fn new(py: Python, grid: Grid) -> PyResult<Self> {
        let to_python = |row: &String| Ok(PyString::from_bytes(py, row.as_bytes())?.unbind());
        Ok(Self { rows: grid.rows().iter().map(to_python).collect::<PyResult<_>>()?, grid })
    }

    pub fn with<'py>(&self, py: Python<'py>, coins: Coins) -> PyResult<List<'py>> {
        let rows = PyList::new(py, &self.rows)?;
        for (row, column) in coins.map(|spot| self.grid.coordinates(spot)) {
            let mut cells = rows.get_item(row)?.extract::<String>()?.into_bytes();
            cells[column] = b'o';
            rows.set_item(row, PyString::from_bytes(py, &cells)?)?;
        }
        Ok(rows)
    }
}

/// The rows in lower case, without white space.
#[pyfunction]
pub fn coins_clean<'py>(grid: &Bound<'py, PyAny>) -> PyResult<List<'py>> {
    with_coins(grid.py(), read(grid)?)
}

/// [`coins_clean`] of each grid of a column, up to the one that takes the total past `most_cells`.
#[pyfunction]
pub fn coins_clean_many<'py>(grids: &Bound<'py, PyAny>, most_cells: usize) -> PyResult<List<'py>> {
    let (cleaned, mut cells) = (PyList::empty(grids.py()), 0);
    for_each_grid(grids, |grid| {
        let grid = grid?;
        if cells > most_cells {
            return Ok(());
        }
        cells += grid.shape().0 * grid.shape().1;
        cleaned.append(with_coins(grids.py(), grid)?)
    })?;
    Ok(cleaned)
}

fn with_coins(py: Python, grid: Grid) -> PyResult<List> {
    let coins = grid.coins()?;
    GridFormatter::new(py, grid)?.with(py, coins)
}
