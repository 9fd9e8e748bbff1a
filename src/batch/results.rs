//! The cells that a batch call computes, and the errors of its rows.

use std::ops::Range;

use super::columns::{Column, Request};
use crate::error::{Error, Result};

/// Marks a null among the numbers. Read as the bits of a float, it is NaN.
const NULL: i64 = -1;

/// One task's share of one column. A column uses only one of the two fields.
#[derive(Clone, Default)]
pub struct Cells {
    /// One for each row. A flag is 0 or 1, and a real number is stored as its bits.
    pub numbers: Vec<i64>,
    /// The rows that are not null, each with its text.
    pub texts: Vec<(usize, String)>,
}

/// The rows that one task fills in. They start as nulls. A `row` is an index into the whole column.
pub struct Part<'a, Row: 'static> {
    request: &'a Request<Row>,
    pub rows: Range<usize>,
    /// In the order of the request's columns.
    pub columns: Vec<Cells>,
    pub errors: Vec<RowError>,
}

pub struct RowError {
    pub row: usize,
    pub kind: &'static str,
    pub error: Error,
}

/// The kind of error of a row whose board or grid is at fault.
pub const BAD_PUZZLE: &str = "puzzle";

impl<'a, Row> Part<'a, Row> {
    pub(super) fn new(request: &'a Request<Row>, rows: Range<usize>) -> Self {
        let columns = request.columns.iter().map(|(_, column)| match column {
            Column::Text(_) | Column::Error | Column::ErrorKind => Cells::default(),
            _ => Cells { numbers: vec![NULL; rows.len()], texts: Vec::new() },
        });
        Self { request, columns: columns.collect(), rows, errors: Vec::new() }
    }

    /// Fills in the requested cells of one row.
    #[inline]
    pub fn set(&mut self, row: usize, values: &Row) {
        for ((_, column), cells) in self.request.columns.iter().zip(&mut self.columns) {
            cells.numbers[row - self.rows.start] = match column {
                Column::Integer(get) => get(values).unwrap_or(NULL),
                Column::Real(get) => get(values).map_or(NULL, |real| real.to_bits() as i64),
                Column::Flag(get) => get(values).into(),
                Column::Text(get) => {
                    cells.texts.extend(get(values).map(|text| (row, text)));
                    continue;
                }
                Column::Error | Column::ErrorKind => continue,
            };
        }
    }

    /// Returns a row's puzzle if it is valid, and otherwise [rejects](Part::reject) the row.
    pub fn accept<Puzzle>(&mut self, row: usize, puzzle: Result<Puzzle>) -> Result<Option<Puzzle>> {
        puzzle.map(Some).or_else(|error| self.reject(row, BAD_PUZZLE, error).map(|()| None))
    }

    /// Records the error of a row, or fails the call if the request is not lenient.
    pub fn reject(&mut self, row: usize, kind: &'static str, error: Error) -> Result<()> {
        let is_about_the_row = matches!(error, Error::Invalid { .. } | Error::TooLarge { .. });
        if !(self.request.is_lenient && is_about_the_row) {
            return Err(error.in_row(row));
        }
        for ((_, column), cells) in self.request.columns.iter().zip(&mut self.columns) {
            match column {
                Column::Error => cells.texts.push((row, error.to_string())),
                Column::ErrorKind => cells.texts.push((row, kind.into())),
                _ => {}
            }
        }
        self.errors.push(RowError { row, kind, error });
        Ok(())
    }
}
