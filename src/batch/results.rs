//! The cells that a batch call computes, and the errors of its rows.

use std::ops::Range;

use super::columns::OnError;
use crate::error::{Error, Result};

/// Marks a null cell. No real value is negative.
pub const NULL: i64 = -1;

pub struct Results {
    pub rows: usize,
    /// One column for each field of the request.
    pub numbers: Vec<Vec<i64>>,
    pub errors: Vec<RowError>,
}

pub struct RowError {
    pub row: usize,
    pub error: Error,
}

/// The rows that one task fills in. Its methods take an `index` that counts from the first of them.
pub struct Part<'a, Field> {
    pub rows: Range<usize>,
    pub(super) columns: Vec<(Field, &'a mut [i64])>,
    pub(super) on_error: OnError,
    pub(super) errors: Vec<RowError>,
}

impl<Field: Copy> Part<'_, Field> {
    /// Fills in one row. `value` is called only for the fields that were requested.
    #[inline]
    pub fn set(&mut self, index: usize, value: impl Fn(Field) -> Option<i64>) {
        for (field, cells) in &mut self.columns {
            cells[index] = value(*field).unwrap_or(NULL);
        }
    }

    /// Records the error of a row, or fails the call if the caller asked for that.
    pub fn reject(&mut self, index: usize, error: Error) -> Result<()> {
        let is_about_the_row = matches!(error, Error::Invalid { .. } | Error::TooLarge { .. });
        if self.on_error == OnError::Raise || !is_about_the_row {
            return Err(error.in_row(self.rows.start + index));
        }
        self.note(index, error);
        Ok(())
    }

    /// Records the error of a row, and never fails the call.
    pub fn note(&mut self, index: usize, error: Error) {
        self.errors.push(RowError { row: self.rows.start + index, error });
    }
}

/// Explains a null in a `solutions` column.
pub fn count_overflow() -> Error {
    Error::too_large("solutions does not fit 64 bits; count_solutions gives it")
}
