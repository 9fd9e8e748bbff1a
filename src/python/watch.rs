//! Keeps Python responsive during long calls: other threads run, Ctrl-C works, and progress is
//! reported.

use std::sync::OnceLock;
use std::time::Instant;

use pyo3::prelude::*;

use super::arguments::size;
use super::callback;
use crate::error::{Error, Result};
use crate::watch::{HOOK_INTERVAL, Watch};

/// What the user chose for a long call. Python passes it as the pair `(threads, report)`.
#[derive(Default)]
pub struct Control {
    threads: Option<usize>,
    /// A callable that takes the fraction of the work that is done.
    report: Option<Py<PyAny>>,
    /// The fraction that was done with the GIL held, before [`watched`] took over.
    done: f64,
    last_report: Option<Instant>,
}

impl Control {
    pub fn one_thread() -> Self {
        Self { threads: Some(1), ..Self::default() }
    }

    /// Records that a further `share` of the work has been done with the GIL held.
    pub fn advance(&mut self, py: Python, share: f64) -> PyResult<()> {
        self.done += share;
        if let Some(report) = &self.report
            && self.last_report.get_or_insert_with(Instant::now).elapsed() >= HOOK_INTERVAL
        {
            callback::call(report.bind(py), (self.done,))?;
            self.last_report = Some(Instant::now());
        }
        Ok(())
    }
}

impl FromPyObject<'_, '_> for Control {
    type Error = PyErr;

    fn extract(pair: Borrowed<PyAny>) -> PyResult<Self> {
        let (threads, report): (Option<Bound<PyAny>>, _) = pair.extract()?;
        match threads.map(|threads| size(&threads, "threads")).transpose()? {
            Some(0) => {
                Err(Error::invalid("threads must be at least 1, or None for every core").into())
            }
            threads => Ok(Self { threads, report, ..Self::default() }),
        }
    }
}

/// Runs `work` without the GIL. An exception from a signal handler or from `report` stops it.
pub fn watched<T: Send>(
    py: Python,
    Control { threads, report, done, .. }: Control,
    work: impl FnOnce(&Watch) -> Result<T> + Send,
) -> PyResult<T> {
    let raised = OnceLock::new();
    let hook = |share_of_rest: f64| {
        let share = done + (1.0 - done) * share_of_rest;
        let outcome = Python::try_attach(|py| {
            py.check_signals()?;
            report.iter().try_for_each(|report| callback::call(report.bind(py), (share,)).map(drop))
        });
        // `outcome` is `None` while the interpreter is shutting down. The work then continues, because
        // its caller may be a `__del__` on the main thread. A daemon thread simply ends with the
        // process.
        outcome.is_none_or(|outcome| outcome.map_err(|error| raised.set(error)).is_ok())
    };
    let result = py.detach(|| work(&Watch::new(threads, &hook)));
    match raised.into_inner() {
        Some(error) => Err(error),
        None => Ok(result?),
    }
}

/// Input of up to this many cells is solved in less time than handing the GIL to another thread takes.
pub const BRIEF: usize = 10_000;

/// Like [`watched`], but keeps the GIL if `cells` is small. The work must be linear in `cells`.
pub fn watched_if_long<T: Send>(
    py: Python,
    cells: usize,
    work: impl FnOnce(&Watch) -> Result<T> + Send,
) -> PyResult<T> {
    match cells {
        ..=BRIEF => Ok(work(&Watch::none())?),
        _ => watched(py, Control::default(), work),
    }
}

/// Lets a loop that holds the GIL release it now and then, so that other threads and signal handlers
/// run.
#[derive(Default)]
pub struct Breather(usize);

impl Breather {
    /// Records `units` of work, and releases the GIL once enough have accumulated. One unit is about
    /// the work of creating one Python object.
    #[inline]
    pub fn after(&mut self, py: Python, units: usize) -> PyResult<()> {
        self.0 += units;
        // Releasing too often would starve other threads. A thread that waits for the GIL forces a
        // handover only after a whole switch interval (`sys.getswitchinterval()`, 5 ms by default)
        // passes with no release. Each brief release restarts that wait, and this thread usually takes
        // the GIL straight back. So releases must be much further apart than that interval.
        if self.0 < 1 << 19 {
            return Ok(());
        }
        self.0 = 0;
        py.detach(|| ());
        py.check_signals()
    }
}
