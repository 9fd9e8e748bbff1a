//! The cells that a batch call computes, and the errors of its rows.

use std::ops::Range;

use super::columns::{Column, OnError, Request};
use crate::error::{Error, Result, grouped};

/// Marks a null cell. No real value is negative.
pub const NULL: i64 = -1;

pub struct Results {
    pub rows: usize,
    /// One column for each field of the request.
    pub numbers: Vec<Vec<i64>>,
    pub errors: Vec<RowError>,
}

/// The kind of a row's error. Programs rely on these names.
#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    Illegal,
    Unreadable,
    Missing,
    Puzzle,
}

impl Fault {
    pub const NAMES: [&str; 4] = ["illegal", "unreadable", "missing", "puzzle"];
}

pub struct RowError {
    pub row: usize,
    pub fault: Fault,
    pub error: Error,
}

/// The rows that one task fills in. Its methods take an `index` that counts from the first of them.
pub struct Part<'a, Field> {
    pub rows: Range<usize>,
    pub(super) columns: Vec<(Field, &'a mut [i64])>,
    pub on_error: OnError,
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
    pub fn reject(&mut self, index: usize, fault: Fault, error: Error) -> Result<()> {
        let is_about_the_row = matches!(error, Error::Invalid { .. } | Error::TooLarge { .. });
        if self.on_error == OnError::Raise || !is_about_the_row {
            return Err(error.in_row(self.rows.start + index));
        }
        self.errors.push(RowError { row: self.rows.start + index, fault, error });
        Ok(())
    }

    /// Explains a null in the `solutions` column. That never fails the call.
    pub fn note_count_overflow(&mut self, index: usize) {
        let error = Error::too_large("solutions does not fit 64 bits; count_solutions gives it");
        self.errors.push(RowError { row: self.rows.start + index, fault: Fault::Puzzle, error });
    }
}

impl Results {
    /// With `errors="stop"`, two kinds of row change a success rate without anyone noticing. This
    /// describes them, unless the caller can see them in the `fault` column.
    pub fn warning<Field: Copy + PartialEq>(&self, request: &Request<Field>) -> Option<String> {
        if request.on_error != OnError::Stop || request.includes(Column::Fault) {
            return None;
        }
        let kinds = [
            (Fault::Unreadable, "unreadable attempts, which count as failures"),
            (Fault::Puzzle, "null rows, which a mean leaves out"),
        ];
        let sentences = kinds.into_iter().filter_map(|(kind, description)| {
            let mut found = self.errors.iter().filter(|each| each.fault == kind);
            let RowError { row, error, .. } = found.next()?;
            let (count, rows) = (grouped(1 + found.count()), grouped(self.rows));
            Some(format!("{description}: {count} of {rows} (the first is row {row}: {error}); "))
        });
        let text = String::from_iter(sentences);
        (!text.is_empty())
            .then(|| text + "add \"fault\" to columns to see them and drop this warning")
    }
}
