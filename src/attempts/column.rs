//! A column of attempts, and what becomes of a row whose attempt has a fault.

use std::collections::BTreeMap;

use super::Step;
use super::grade::{Fault, Grade};
use crate::batch::results::Part;
use crate::error::{Error, Result};

pub struct Attempts<S: Step> {
    /// The steps of all rows, one row after another.
    pub(super) steps: Vec<S>,
    /// Likewise the claims.
    pub(super) claims: Vec<S::Claim>,
    /// Where each row ends in `steps` and in `claims`.
    ends: Vec<[usize; 2]>,
    /// The rows that are missing or unreadable. Each keeps the steps that came before its fault.
    faults: BTreeMap<usize, (Fault, Error)>,
}

/// One attempt as it was written: its steps and its claims.
pub type Written<'a, S> = (&'a [S], &'a [<S as Step>::Claim]);

impl<S: Step> Default for Attempts<S> {
    fn default() -> Self {
        Self { steps: Vec::new(), claims: Vec::new(), ends: Vec::new(), faults: BTreeMap::new() }
    }
}

impl<S: Step> Attempts<S> {
    /// Ends the row that a [`Parser`](super::grammar::Parser) has been adding to.
    pub fn end_row(&mut self, fault: Option<(Fault, Error)>) -> Result<()> {
        self.faults.extend(fault.map(|fault| (self.count(), fault)));
        self.ends.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
        self.ends.push([self.steps.len(), self.claims.len()]);
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.ends.len()
    }

    pub fn row(&self, row: usize) -> Written<'_, S> {
        let (start, end) =
            (row.checked_sub(1).map_or([0, 0], |before| self.ends[before]), self.ends[row]);
        (&self.steps[start[0]..end[0]], &self.claims[start[1]..end[1]])
    }

    /// Whether the row was read to its end.
    pub(crate) fn is_whole(&self, row: usize) -> bool {
        !self.faults.contains_key(&row)
    }

    /// Records the first fault of a row, if it has one, as the `errors` argument asks.
    ///
    /// `illegal` is the error from playing the row's steps. It comes before an unreadable step,
    /// because only the steps before that one were played.
    pub(crate) fn record_fault(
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
