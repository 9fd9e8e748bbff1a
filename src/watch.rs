//! How long work reports its progress and learns that it should stop.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use crate::error::{Error, Result};

/// The least time between two calls of the hook, which may have to wait for a lock.
pub const HOOK_INTERVAL: Duration = Duration::from_millis(50);

/// Receives the share of the work that is done, which never falls, and returns whether to go on.
pub type Hook<'a> = &'a (dyn Fn(f64) -> bool + Sync);

/// Shared by all threads of one call. Only the thread that made it runs the hook, because
/// Python delivers Ctrl-C to that thread alone.
pub struct Watch<'a> {
    hook: Hook<'a>,
    owner: ThreadId,
    last_call: Mutex<Option<Instant>>,
    stopped: AtomicBool,
    done: AtomicU64,
    count: Mutex<Count>,
}

/// Counting `total` units takes the share of the whole work from `start` to `end`.
#[derive(Clone, Copy)]
struct Count {
    total: u64,
    start: f64,
    end: f64,
}

impl<'a> Watch<'a> {
    pub fn new(hook: Hook<'a>) -> Self {
        Self {
            hook,
            owner: thread::current().id(),
            last_call: Mutex::new(None),
            stopped: AtomicBool::new(false),
            done: AtomicU64::new(0),
            count: Mutex::new(Count { total: 0, start: 0.0, end: 1.0 }),
        }
    }

    /// A watch that never stops the work.
    pub fn none() -> Self {
        Self::new(&|_| true)
    }

    /// Starts counting towards `total` units, which are all the work that is left.
    pub fn begin(&self, total: u64) {
        let start = self.share();
        self.done.store(0, Relaxed);
        let mut count = self.count();
        *count = Count { total, start, ..*count };
    }

    /// Runs `work` as about this `share` of the work that is left. What it counts fills only that much.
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

    /// Counts finished work, then checks.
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
