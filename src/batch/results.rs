//! The cells that a batch call computes, and the errors of its rows.

use std::ops::Range;

use super::columns::{Column, Request};
use crate::error::{Error, Result};

/// Marks a null among the numbers. Read as the bits of a float, it is NaN.
const NULL: i64 = -1;

/// One task's share of one column. A column uses only one of the two fields.
#[derive(Clone, Default)]
pub struct Cells {
    /// One for each row. A flag is 0 or 1, a choice is its index, and a real number is its bits.
    pub numbers: Vec<i64>,
    /// The cells that are not null, each with its index in the part.
    pub texts: Vec<(usize, String)>,
}

/// The share of a table that one task fills in. A `row` is an index into the whole input.
///
/// Most tables have a row for each row of the input. Those start as nulls, and the task calls
/// [`Part::set`]. A table of steps starts empty, and the task calls [`Part::push`].
pub struct Part<'a, Row: 'static> {
    request: &'a Request<Row>,
    /// The task's rows of the input.
    pub rows: Range<usize>,
    /// The number of the table's rows in this part.
    pub height: usize,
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
    /// A part with `height` rows of nulls.
    pub(super) fn new(request: &'a Request<Row>, rows: Range<usize>, height: usize) -> Self {
        let columns = request.columns.iter().map(|(_, column)| match column {
            Column::Text(_) | Column::Error | Column::ErrorKind => Cells::default(),
            _ => Cells { numbers: vec![NULL; height], texts: Vec::new() },
        });
        Self { request, columns: columns.collect(), rows, height, errors: Vec::new() }
    }

    /// Fills in the requested cells of one row.
    #[inline]
    pub fn set(&mut self, row: usize, values: &Row) {
        let index = row - self.rows.start;
        self.write(index, values, |numbers, number| numbers[index] = number);
    }

    /// Appends a row.
    #[inline]
    pub fn push(&mut self, values: &Row) {
        self.write(self.height, values, Vec::push);
        self.height += 1;
    }

    /// Computes the cells of the part's row `index`. `store` puts a number into its column.
    #[inline(always)]
    fn write(&mut self, index: usize, values: &Row, store: impl Fn(&mut Vec<i64>, i64)) {
        for ((_, column), cells) in self.request.columns.iter().zip(&mut self.columns) {
            let number = match column {
                Column::Integer(get) => get(values).unwrap_or(NULL),
                Column::Real(get) => get(values).map_or(NULL, |real| real.to_bits() as i64),
                Column::Flag(get) => get(values).into(),
                Column::Choice(get, _) => get(values) as i64,
                Column::Text(get) => {
                    cells.texts.extend(get(values).map(|text| (index, text)));
                    continue;
                }
                Column::Error | Column::ErrorKind => continue,
            };
            store(&mut cells.numbers, number);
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
        let index = row - self.rows.start;
        for ((_, column), cells) in self.request.columns.iter().zip(&mut self.columns) {
            match column {
                Column::Error => cells.texts.push((index, error.to_string())),
                Column::ErrorKind => cells.texts.push((index, kind.into())),
                _ => {}
            }
        }
        self.errors.push(RowError { row, kind, error });
        Ok(())
    }
}
