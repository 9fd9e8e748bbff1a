//! A column of attempts, and what becomes of a row whose attempt has a fault.

use std::collections::BTreeMap;

use super::Step;
use super::grade::Fault;
use crate::batch::results::Part;
use crate::error::{Error, Result};

pub struct Attempts<S: Step> {
    /// The steps of all rows, one row after another.
    pub(super) steps: Vec<S>,
    /// Likewise the waypoints.
    pub(super) waypoints: Vec<S::Waypoint>,
    /// Where each row ends in `steps` and in `waypoints`.
    ends: Vec<[usize; 2]>,
    /// The rows that are missing or unreadable. They have no steps.
    faults: BTreeMap<usize, (Fault, Error)>,
}

/// One attempt as it was written. Its waypoints count only if it names no step.
pub type Written<'a, S> = (&'a [S], &'a [<S as Step>::Waypoint]);

impl<S: Step> Default for Attempts<S> {
    fn default() -> Self {
        Self { steps: Vec::new(), waypoints: Vec::new(), ends: Vec::new(), faults: BTreeMap::new() }
    }
}

impl<S: Step> Attempts<S> {
    /// Ends the row that is being read. A row with a fault loses the steps that it had so far.
    pub fn end_row(&mut self, fault: Option<(Fault, Error)>) -> Result<()> {
        if let Some(fault) = fault {
            self.clear_row();
            self.faults.insert(self.count(), fault);
        }
        self.ends.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
        self.ends.push([self.steps.len(), self.waypoints.len()]);
        Ok(())
    }

    /// Empties the row that is being read.
    pub fn clear_row(&mut self) {
        let [steps, waypoints] = self.start_of(self.count());
        self.steps.truncate(steps);
        self.waypoints.truncate(waypoints);
    }

    /// The number of steps in the row that is being read.
    pub(super) fn steps_in_row(&self) -> usize {
        self.steps.len() - self.start_of(self.count())[0]
    }

    fn start_of(&self, row: usize) -> [usize; 2] {
        row.checked_sub(1).map_or([0, 0], |before| self.ends[before])
    }

    pub fn count(&self) -> usize {
        self.ends.len()
    }

    pub fn row(&self, row: usize) -> Written<'_, S> {
        let (start, end) = (self.start_of(row), self.ends[row]);
        (&self.steps[start[0]..end[0]], &self.waypoints[start[1]..end[1]])
    }

    /// Records the fault of a row, if it has one, as the `errors` argument asks. `illegal` is the
    /// error from playing the row's steps.
    pub(crate) fn record_fault<Row>(
        &self,
        part: &mut Part<Row>,
        row: usize,
        illegal: Option<Error>,
    ) -> Result<Option<Fault>> {
        let illegal = illegal.map(|error| (Fault::Illegal, error));
        let Some((fault, error)) = illegal.or_else(|| self.faults.get(&row).cloned()) else {
            return Ok(None);
        };
        part.reject(row, fault.name(), error)?;
        Ok(Some(fault))
    }
}
