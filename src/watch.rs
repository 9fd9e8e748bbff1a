//! The supervision of one call: its threads, its progress, and its cancellation.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use crate::error::{Error, Result};

/// The minimum time between two calls of the hook, because a call may have to wait for a lock.
pub const HOOK_INTERVAL: Duration = Duration::from_millis(50);

/// A callback that receives the fraction of the work that is done, which never decreases. It returns
/// `false` to cancel the work.
pub type Hook<'a> = &'a (dyn Fn(f64) -> bool + Sync);

/// Tracks progress and cancellation for all threads of one call. Only the thread that created it runs
/// the hook, because Python delivers Ctrl-C to that thread alone.
pub struct Watch<'a> {
    /// The most threads that the call may use. `None` means one for each core.
    pub threads: Option<usize>,
    hook: Hook<'a>,
    owner: ThreadId,
    last_call: Mutex<Option<Instant>>,
    stopped: AtomicBool,
    done: AtomicU64,
    count: Mutex<Count>,
}

/// Maps units of work to overall progress: as `done` goes from 0 to `total`, the reported fraction goes
/// from `start` to `end`.
#[derive(Clone, Copy)]
struct Count {
    total: u64,
    start: f64,
    end: f64,
}

impl<'a> Watch<'a> {
    pub fn new(threads: Option<usize>, hook: Hook<'a>) -> Self {
        Self {
            threads,
            hook,
            owner: thread::current().id(),
            last_call: Mutex::new(None),
            stopped: AtomicBool::new(false),
            done: AtomicU64::new(0),
            count: Mutex::new(Count { total: 0, start: 0.0, end: 1.0 }),
        }
    }

    /// A watch that uses every core, and never stops the work.
    pub fn none() -> Self {
        Self::new(None, &|_| true)
    }

    /// Starts counting towards `total` units, which are all the work that is left.
    pub fn begin(&self, total: u64) {
        let start = self.share();
        self.done.store(0, Relaxed);
        let mut count = self.count();
        *count = Count { total, start, ..*count };
    }

    /// Runs `work` as a phase that makes up about the fraction `share` of the remaining work. With a
    /// `share` of 0.5 and the progress at 20%, the units that `work` counts move it from 20% to 60%.
    pub fn part<T>(&self, share: f64, work: impl FnOnce() -> T) -> T {
        self.begin(0);
        let Count { start, end, .. } = *self.count();
        self.count().end = start + share * (end - start);
        let result = work();
        self.begin(0);
        self.count().end = end;
        result
    }

    fn share(&self) -> f64 {
        let Count { total, start, end } = *self.count();
        let counted = self.done.load(Relaxed).min(total) as f64 / total.max(1) as f64;
        (start + counted * (end - start)).min(end)
    }

    fn count(&self) -> MutexGuard<'_, Count> {
        self.count.lock().expect("nothing fails under the lock")
    }

    /// Records `units` of finished work, and then calls [`Watch::check`].
    pub fn advance(&self, units: u64) -> Result<()> {
        self.done.fetch_add(units, Relaxed);
        self.check()
    }

    /// Fails once the hook has asked to stop. Long loops call this every few milliseconds.
    pub fn check(&self) -> Result<()> {
        if self.stopped.load(Relaxed) {
            return Err(Error::Stopped);
        }
        if thread::current().id() != self.owner {
            return Ok(());
        }
        let mut last_call = self.last_call.lock().expect("only the owner locks");
        if last_call.get_or_insert_with(Instant::now).elapsed() >= HOOK_INTERVAL {
            if !(self.hook)(self.share()) {
                self.stopped.store(true, Relaxed);
                return Err(Error::Stopped);
            }
            *last_call = Some(Instant::now());
        }
        Ok(())
    }
}
