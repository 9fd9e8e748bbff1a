//! Moves and presses, read from their names.

use pyo3::exceptions::{PyMemoryError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::arguments::text;
use super::arrow::Holding;
use super::callback;
use super::column::{Cell, for_each_cell};
use super::errors::{PuzzleError, located, wrong_type};
use super::watch::Breather;
use crate::error::{Error, grouped};
use crate::frog::board::Move;
use crate::frog::many::grade::Attempts;
use crate::frog::parse::MAX_TEXT;
use crate::two_coins::grid::Press;

/// The longest list of moves or presses.
const MAX_STEPS: usize = 30_000_000;

/// Reads lists of steps, one after another, into `read`.
pub struct Steps<Step> {
    noun: &'static str,
    known: [(Step, &'static str); 4],
    /// By [`sketch`]: the place in `known` of the one name that can match.
    guesses: [u8; 32],
    read: Vec<Step>,
    breather: Breather,
}

/// Tells the four names apart. Trying each in turn would cost a wrong branch for most steps.
fn sketch(name: &[u8]) -> usize {
    (usize::from(*name.first().unwrap_or(&0)) + 2 * name.len()) % 32
}

impl Steps<Press> {
    pub fn presses() -> Self {
        Self::new("press", Press::ALL.map(|press| (press, press.name())))
    }
}

impl<Step: Copy> Steps<Step> {
    fn new(noun: &'static str, known: [(Step, &'static str); 4]) -> Self {
        let mut guesses = [0; 32];
        (0..).zip(known).for_each(|(place, (_, name))| guesses[sketch(name.as_bytes())] = place);
        Self { noun, known, guesses, read: Vec::new(), breather: Breather::default() }
    }

    pub fn list(mut self, values: &Bound<PyAny>) -> PyResult<Vec<Step>> {
        if values.is_instance_of::<PyString>() {
            return Err(wrong_type(&format!("each {}", self.noun), "an item of a list", values));
        }
        self.push_all(values)?;
        Ok(self.read)
    }

    fn push_all(&mut self, values: &Bound<PyAny>) -> PyResult<()> {
        for (index, value) in callback::items(values)?.enumerate() {
            let value = value?;
            let Ok(name) = value.cast() else {
                return Err(wrong_type(&format!("{} {index}", self.noun), "a str", &value));
            };
            self.push(values.py(), index, text(name)?.unwrap_or_default().as_bytes())?;
        }
        Ok(())
    }

    /// Reads step number `index` of a list.
    #[inline]
    fn push(&mut self, py: Python, index: usize, name: &[u8]) -> PyResult<()> {
        self.breather.after(py, 1)?;
        let (step, known) = self.known[usize::from(self.guesses[sketch(name)])];
        if name != known.as_bytes() || index >= MAX_STEPS {
            return Err(self.refusal(index, name).into());
        }
        self.read.try_reserve(1).map_err(|_| PyMemoryError::new_err(()))?;
        self.read.push(step);
        Ok(())
    }

    #[cold]
    fn refusal(&self, index: usize, name: &[u8]) -> Error {
        if index >= MAX_STEPS {
            let limit = grouped(MAX_STEPS);
            return Error::too_large(format!("a list of steps may hold at most {limit}; split it"));
        }
        let name = String::from_iter(String::from_utf8_lossy(name).chars().take(40));
        let names = self.known.map(|step| step.1).join(", ");
        Error::invalid(format!("{} {index} is {name:?}, which is none of {names}", self.noun))
    }
}

impl Steps<Move> {
    pub fn moves() -> Self {
        Self::new("move", Move::ALL.map(|step| (step, step.name())))
    }

    /// A column of attempts. If `lenient`, one that cannot be read is noted, and the rest go on.
    pub fn attempts(mut self, column: &Bound<PyAny>, lenient: bool) -> PyResult<Attempts> {
        let (py, mut attempts) = (column.py(), Attempts::default());
        for_each_cell(column, "attempts", Holding::TextOrLists, |row, cell| {
            if matches!(cell, Cell::Missing) && !lenient {
                let cause = "the attempt is missing; if solve_moves gave None, pass it limit=None";
                return Err(Error::invalid(cause).in_row(row).into());
            }
            if let Err(error) = self.push_attempt(py, cell) {
                let is_the_rows_fault = error.is_instance_of::<PuzzleError>(py)
                    || error.is_instance_of::<PyTypeError>(py);
                if !(lenient && is_the_rows_fault) {
                    return Err(located(py, error, "row", row));
                }
                self.breather.after(py, 100)?;
                attempts.faults.insert(row, Error::invalid(callback::as_text(error.value(py))?));
            }
            attempts.ends.try_reserve(1).map_err(|_| PyMemoryError::new_err(()))?;
            attempts.ends.push(self.read.len());
            Ok(())
        })?;
        Ok(Attempts { moves: self.read, ..attempts })
    }

    fn push_attempt(&mut self, py: Python, cell: Cell) -> PyResult<()> {
        match cell {
            Cell::Missing => Err(Error::invalid("the attempt is missing").into()),
            Cell::Text(text) if text.len() > MAX_TEXT => {
                let limit = grouped(MAX_TEXT);
                let cause = format!("an attempt may have at most {limit} characters; pass a list");
                Err(Error::too_large(cause).into())
            }
            Cell::Text(text) => {
                let names = text.split(|&byte| byte == b',' || byte.is_ascii_whitespace());
                let mut names = names.filter(|name| !name.is_empty()).enumerate();
                names.try_for_each(|(index, name)| self.push(py, index, name))
            }
            Cell::Texts(names) => names.iter().enumerate().try_for_each(|(index, name)| {
                let missing = || PyTypeError::new_err(format!("move {index} is missing"));
                self.push(py, index, name.ok_or_else(missing)?)
            }),
            Cell::Object(values) => self.push_all(values),
        }
    }
}
