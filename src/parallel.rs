//! Spreads independent tasks over threads.
//!
//! The threads last for one call only. A persistent pool would hang in a child process that was forked
//! after the pool had been used.

use std::sync::{Mutex, mpsc};
use std::thread;

use crate::error::Result;
use crate::watch::{HOOK_INTERVAL, Watch};

/// Runs `work` on every task, on as many threads as `watch` allows.
///
/// Results keep the tasks' order, and the error is that of the first task to fail in that order,
/// so neither depends on the number of threads.
pub fn map<Task: Send, Output: Send>(
    tasks: Vec<Task>,
    watch: &Watch,
    work: impl Fn(Task) -> Result<Output> + Sync,
) -> Result<Vec<Output>> {
    let run = |task| watch.check().and_then(|()| work(task));
    if tasks.len() < 2 || watch.threads == Some(1) {
        return tasks.into_iter().map(run).collect();
    }
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let helpers = watch.threads.unwrap_or(cores).min(cores).min(tasks.len()) - 1;

    let queue = Mutex::new(Some(tasks.into_iter().enumerate()));
    let lock = || queue.lock().expect("no task runs under the lock");
    let take = || lock().as_mut()?.next();
    let drain = || {
        let mut results = Vec::new();
        while let Some((index, task)) = take() {
            let result = run(task);
            if result.is_err() {
                *lock() = None;
            }
            results.push((index, result));
        }
        results
    };

    let mut results = thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for _ in 0..helpers {
            let sender = sender.clone();
            // If the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, move || sender.send(drain()));
        }
        drop(sender);
        let mut results = drain();
        loop {
            match receiver.recv_timeout(HOOK_INTERVAL) {
                Ok(more) => results.extend(more),
                // This check only runs the hook. If that cancels the work, the helper threads return
                // the error.
                Err(mpsc::RecvTimeoutError::Timeout) => drop(watch.check()),
                Err(mpsc::RecvTimeoutError::Disconnected) => return results,
            }
        }
    });
    results.sort_unstable_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
