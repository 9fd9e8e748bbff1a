//! A column of attempts, and what becomes of a row whose attempt has a fault.

use std::collections::BTreeMap;

use crate::batch::columns::OnError;
use crate::batch::results::{Fault, Part};
use crate::error::{Error, Result};

pub struct Attempts<S> {
    /// The steps of all rows, one row after another.
    pub steps: Vec<S>,
    /// Where each row ends in `steps`.
    pub ends: Vec<usize>,
    /// The rows that are missing or unreadable. Each keeps the steps that came before its fault.
    pub faults: BTreeMap<usize, (Fault, Error)>,
}

/// How a row is graded.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    /// Its steps are graded as they stand.
    Whole,
    /// Its steps are graded, but a bad step follows them, so the attempt has failed.
    Stopped,
    /// It gets no grade.
    Null,
}

impl<S> Attempts<S> {
    pub fn row(&self, row: usize) -> &[S] {
        let start = row.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.steps[start..self.ends[row]]
    }

    /// Records the first fault of a row, if it has one, as the `errors` argument asks.
    ///
    /// `illegal` is the error from playing the row's steps. It comes before an unreadable step,
    /// because only the steps before that one were played.
    pub fn record_fault<Field: Copy>(
        &self,
        part: &mut Part<Field>,
        index: usize,
        illegal: Option<Error>,
    ) -> Result<Verdict> {
        let reading_fault = || self.faults.get(&(part.rows.start + index)).cloned();
        let Some((fault, error)) =
            illegal.map(|error| (Fault::Illegal, error)).or_else(reading_fault)
        else {
            return Ok(Verdict::Whole);
        };
        part.reject(index, fault, error)?;
        Ok(match (part.on_error, fault) {
            (OnError::Stop, Fault::Missing) => Verdict::Whole,
            (OnError::Stop, _) => Verdict::Stopped,
            _ => Verdict::Null,
        })
    }
}
