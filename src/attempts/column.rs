//! A column of attempts, and what becomes of a row whose attempt has a fault.

use std::collections::BTreeMap;

use super::grade::{Fault, Grade};
use crate::batch::results::Part;
use crate::error::{Error, Result};

pub struct Attempts<S> {
    /// The steps of all rows, one row after another.
    pub steps: Vec<S>,
    /// Where each row ends in `steps`.
    pub ends: Vec<usize>,
    /// The rows that are missing or unreadable. Each keeps the steps that came before its fault.
    pub faults: BTreeMap<usize, (Fault, Error)>,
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
    pub fn record_fault(
        &self,
        part: &mut Part<Grade>,
        row: usize,
        illegal: Option<Error>,
    ) -> Result<Option<Fault>> {
        let illegal = illegal.map(|error| (Fault::Illegal, error));
        let record =
            |(fault, error): (Fault, _)| part.reject(row, fault.name(), error).map(|()| fault);
        illegal.or_else(|| self.faults.get(&row).cloned()).map(record).transpose()
    }
}
