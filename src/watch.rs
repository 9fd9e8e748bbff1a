//! How long work reports its progress and learns that it should stop.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use crate::error::{Error, Result};

/// The least time between two calls of the hook, which may have to wait for a lock.
pub const HOOK_INTERVAL: Duration = Duration::from_millis(50);

/// Receives the units of work done and expected, and returns whether to go on.
pub type Hook<'a> = &'a (dyn Fn(u64, u64) -> bool + Sync);

/// Shared by all threads of one call. Only the thread that made it runs the hook, because
/// Python delivers Ctrl-C to that thread alone.
pub struct Watch<'a> {
    hook: Hook<'a>,
    owner: ThreadId,
    last_call: Mutex<Option<Instant>>,
    stopped: AtomicBool,
    done: AtomicU64,
    total: AtomicU64,
}

impl<'a> Watch<'a> {
    pub fn new(hook: Hook<'a>) -> Self {
        Self {
            hook,
            owner: thread::current().id(),
            last_call: Mutex::new(None),
            stopped: AtomicBool::new(false),
            done: AtomicU64::new(0),
            total: AtomicU64::new(0),
        }
    }

    /// A watch that never stops the work.
    pub fn none() -> Self {
        Self::new(&|_, _| true)
    }

    /// Starts counting towards `total` units of work.
    pub fn begin(&self, total: u64) {
        self.done.store(0, Relaxed);
        self.total.store(total, Relaxed);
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
            if !(self.hook)(self.done.load(Relaxed), self.total.load(Relaxed)) {
                self.stopped.store(true, Relaxed);
                return Err(Error::Stopped);
            }
            *last_call = Some(Instant::now());
        }
        Ok(())
    }
}
