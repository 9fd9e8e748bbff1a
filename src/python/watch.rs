//! Keeps long calls polite: other threads run, Ctrl-C works, and progress is reported.

use std::sync::OnceLock;

use pyo3::prelude::*;

use super::callback;
use crate::error::Result;
use crate::watch::Watch;

/// A Python callable that takes the share of the work that is done.
pub type Report = Option<Py<PyAny>>;

/// Runs `work` without the GIL. An exception from a signal handler or from `report` stops it.
pub fn watched<T: Send>(
    py: Python,
    report: Report,
    work: impl FnOnce(&Watch) -> Result<T> + Send,
) -> PyResult<T> {
    let raised = OnceLock::new();
    let hook = |share| {
        let outcome = Python::try_attach(|py| {
            py.check_signals()?;
            report.iter().try_for_each(|report| callback::call(report.bind(py), (share,)).map(drop))
        });
        // There is no outcome while the interpreter exits. The work goes on, because its caller may be
        // a `__del__` on the main thread. A daemon thread simply ends with the process.
        outcome.is_none_or(|outcome| outcome.map_err(|error| raised.set(error)).is_ok())
    };
    let result = py.detach(|| work(&Watch::new(&hook)));
    match raised.into_inner() {
        Some(error) => Err(error),
        None => Ok(result?),
    }
}

/// Input of up to this many cells is answered sooner than the GIL changes hands.
pub const BRIEF: usize = 10_000;

/// [`watched`], unless the work is linear in `cells` and those are few.
pub fn watched_if_long<T: Send>(
    py: Python,
    cells: usize,
    work: impl FnOnce(&Watch) -> Result<T> + Send,
) -> PyResult<T> {
    match cells {
        ..=BRIEF => Ok(work(&Watch::none())?),
        _ => watched(py, None, work),
    }
}

/// For loops that need the GIL: lets signals and other threads in, once per so much work.
#[derive(Default)]
pub struct Breather(usize);

impl Breather {
    /// A unit is about the work of making one Python object.
    #[inline]
    pub fn after(&mut self, py: Python, units: usize) -> PyResult<()> {
        self.0 += units;
        // Well over Python's switch interval apart: a waiting thread asks for its turn only once
        // that has passed without a release.
        if self.0 < 1 << 19 {
            return Ok(());
        }
        self.0 = 0;
        py.detach(|| ());
        py.check_signals()
    }
}
