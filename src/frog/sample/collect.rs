//! Repeats an attempt until it has found enough distinct boards, or progress is too slow to continue.
//!
//! Say that 10,000 boards are wanted. After each *batch* of attempts, look at how many new boards that
//! batch found. If it found 500, about twenty more batches will finish, so continue. If it found 3,
//! give up, and let the next route try. The last route has no fallback, so it tolerates much slower
//! progress.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::Sample;
use crate::error::Result;
use crate::frog::board::Board;
use crate::parallel;
use crate::random::Random;

/// The rule for when a route gives up. If another route then takes over, the numbers are frozen,
/// because they decide which route supplies a seed's boards.
#[derive(Clone, Copy)]
pub struct Pace {
    /// The number of attempts in a batch. It must be a multiple of [`ROUND`].
    pub attempts: usize,
    /// Keep going whenever a batch finds at least this many new boards.
    enough_per_batch: usize,
    /// Whether no other route is left to try, so that [`LAST_ROUTE_MIN_BATCHES`] and
    /// [`LAST_ROUTE_BUDGET`] apply.
    is_last: bool,
    /// The random stream of the first attempt. It keeps `by_runs` off the streams that `by_chance` has
    /// just used for the same request.
    first_stream: u64,
}

/// The most attempts that run in parallel, as one *round*. Frozen.
const ROUND: usize = 32;

/// Even if a batch finds fewer than `enough_per_batch` new boards, keep going if this many more batches
/// like it would finish the sample. Frozen.
const MAX_BATCHES_LEFT: usize = 32;

/// The last route never gives up before it has run this many batches.
const LAST_ROUTE_MIN_BATCHES: usize = 3;

/// The last route also keeps going if, at its average rate so far, it would finish within this many
/// batches in total.
const LAST_ROUTE_BUDGET: usize = 1024;

impl Pace {
    pub const CHANCE: Self =
        Self { attempts: 128, enough_per_batch: 2048, is_last: false, first_stream: 0 };
    pub const PATIENT: Self = Self { is_last: true, ..Self::CHANCE };
    pub const RUNS: Self = Self { first_stream: 1 << 62, ..Self::PATIENT };
    pub const SEARCH: Self = Self { attempts: 32, enough_per_batch: 16, ..Self::CHANCE };
    /// For lengths at which a census can take over, which costs only seconds.
    pub const IMPATIENT: Self = Self { enough_per_batch: usize::MAX, ..Self::SEARCH };
    /// Never gives up. It is for requests that accept every board that is drawn.
    pub const ENDLESS: Self = Self { enough_per_batch: 0, ..Self::SEARCH };

    /// Returns the number of attempts that run before the route can first give up, and the fewest of
    /// the `n` requested boards that they must find for it to continue.
    pub fn first_checkpoint(&self, n: usize) -> (usize, usize) {
        let (batches, budget) = match self.is_last {
            true => (LAST_ROUTE_MIN_BATCHES, LAST_ROUTE_BUDGET),
            false => (1, MAX_BATCHES_LEFT + 1),
        };
        (batches * self.attempts, self.enough_per_batch.min((batches * n).div_ceil(budget)))
    }

    /// Whether to give up, when `batches` batches have found `found` of the `n` requested boards, and
    /// the latest batch found `new` of them.
    fn is_hopeless(&self, batches: usize, new: usize, found: usize, n: usize) -> bool {
        let will_finish = found as u64 * LAST_ROUTE_BUDGET as u64 >= n as u64 * batches as u64;
        let last_route_continues =
            self.is_last && (batches < LAST_ROUTE_MIN_BATCHES || will_finish);
        new < self.enough_per_batch && MAX_BATCHES_LEFT * new < n - found && !last_route_continues
    }
}

impl Sample<'_> {
    /// Calls `attempt` until it has `n` distinct boards, or returns `None` if `pace` says to give up.
    ///
    /// Each attempt has its own random stream and the rounds have fixed sizes, so the result does not
    /// depend on the number of threads.
    pub(super) fn collect(
        &self,
        pace: Pace,
        attempt: impl Fn(&mut Random) -> Result<Vec<Board>> + Sync,
    ) -> Result<Option<Vec<Board>>> {
        let mut boards = IndexSet::with_capacity_and_hasher(self.n, FxBuildHasher);
        let (mut attempts, mut found_before) = (0, 0);
        self.watch.begin(self.n as u64);
        loop {
            let streams = attempts..attempts + attempts.clamp(1, ROUND);
            attempts = streams.end;
            let run =
                |stream| attempt(&mut Random::new(self.seed, pace.first_stream + stream as u64));
            let found = parallel::map(streams.collect(), self.threads, self.watch, run)?;
            for board in found.into_iter().flatten() {
                if boards.insert(board) {
                    self.watch.advance(1)?;
                }
                if boards.len() == self.n {
                    return Ok(Some(boards.into_iter().collect()));
                }
            }
            if attempts % pace.attempts == 0 {
                let (batches, found) = (attempts / pace.attempts, boards.len());
                if pace.is_hopeless(batches, found - found_before, found, self.n) {
                    return Ok(None);
                }
                found_before = found;
            }
        }
    }
}
