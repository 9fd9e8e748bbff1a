//! Grids from Python, and back.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyString};
use smallvec::SmallVec;

use crate::error::Result;
use crate::python::arguments::text;
use crate::python::callback;
use crate::python::cell::Cell;
use crate::python::errors::{missing, wrong_type};
use crate::python::results::List;
use crate::two_coins::grid::{self, Coins, Grid};

fn from_text(text: &str) -> Result<Grid> {
    Grid::parse(text.split(if text.contains('\n') { '\n' } else { '\r' }))
}

pub fn read(value: &Bound<PyAny>) -> PyResult<Grid> {
    if let Ok(string) = value.cast::<PyString>() {
        return Ok(from_text(&text(string)?.ok_or_else(grid::too_large)?)?);
    }
    let not_a_grid = || wrong_type("a grid", "a str or a sequence of str", value);
    if value.is_instance_of::<PyBytes>() {
        return Err(not_a_grid());
    }
    let mut strings = SmallVec::<[_; 32]>::new();
    for row in callback::items(value).map_err(|_| not_a_grid())? {
        if strings.len() == grid::MAX_CELLS {
            return Err(grid::too_large().into());
        }
        let wrong = |row| wrong_type(&format!("row {} of a grid", strings.len()), "a str", &row);
        strings.push(row?.cast_into::<PyString>().map_err(|error| wrong(error.into_inner()))?);
    }
    let mut rows = SmallVec::<[_; 32]>::new();
    for string in &strings {
        rows.push(text(string)?.ok_or_else(grid::too_large)?);
    }
    Ok(Grid::parse(rows.iter().map(|row| &**row))?)
}

pub fn read_cell(cell: Cell) -> PyResult<Grid> {
    match cell {
        Cell::Missing => Err(missing("the grid is missing", None)),
        Cell::Text(text) => Ok(from_text(&String::from_utf8_lossy(text))?),
        Cell::Texts(rows) => {
            if let Some(row) = rows.iter().position(Option::is_none) {
                return Err(missing("the row is missing", Some(row)));
            }
            let rows =
                Vec::from_iter(rows.iter().flatten().map(|row| String::from_utf8_lossy(row)));
            Ok(Grid::parse(rows.iter().map(|row| &**row))?)
        }
        Cell::Integers(_) => unreachable!("a column of grids holds none"),
        Cell::Object(value) => read(value),
    }
}

/// Spells out one grid with its coins in many places. The rows without a coin are shared by all.
pub struct Speller {
    grid: Grid,
    rows: Vec<Py<PyString>>,
}

impl Speller {
    pub fn new(py: Python, grid: Grid) -> PyResult<Self> {
        let spell = |row: &String| Ok(PyString::from_bytes(py, row.as_bytes())?.unbind());
        Ok(Self { rows: grid.rows().iter().map(spell).collect::<PyResult<_>>()?, grid })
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

/// The rows in small letters, without white space.
#[pyfunction]
pub fn coins_clean<'py>(grid: &Bound<'py, PyAny>) -> PyResult<List<'py>> {
    let (py, grid) = (grid.py(), read(grid)?);
    let coins = grid.coins()?;
    Speller::new(py, grid)?.with(py, coins)
}
