//! Repeats an attempt until it has given enough distinct boards, or its pace shows that it will not.
//!
//! Say that 10,000 boards are wanted. After each *batch* of attempts, look at how many new boards that
//! batch found. If it found 500, about twenty more batches will finish, so go on. If it found 3, give up,
//! and let the next route try. The last route has no successor, and so is far more patient.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::Sample;
use crate::error::Result;
use crate::frog::board::Board;
use crate::parallel;
use crate::random::Random;

/// When to give up. Where another route then takes over, the numbers are frozen.
#[derive(Clone, Copy)]
pub struct Pace {
    /// The attempts in a batch, a multiple of [`ROUND`].
    pub attempts: usize,
    /// Keep going whenever a batch finds at least this many new boards.
    steady: usize,
    /// Whether no other route is left to try, so that [`LAST_BATCHES`] applies.
    is_last: bool,
    /// Routes that may follow each other draw from different streams.
    first_stream: u64,
}

/// The most attempts that run side by side. Frozen.
const ROUND: usize = 32;

/// After a batch that found fewer, keep going if this many more like it would finish. Frozen.
const BATCHES: usize = 32;

/// The last route always gets the first number of batches. It then goes on for as long as its average pace
/// would finish within the second.
const LAST_BATCHES: (usize, usize) = (3, 1024);

impl Pace {
    pub const CHANCE: Self = Self { attempts: 128, steady: 2048, is_last: false, first_stream: 0 };
    pub const PATIENT: Self = Self { is_last: true, ..Self::CHANCE };
    pub const RUNS: Self = Self { first_stream: 1 << 62, ..Self::PATIENT };
    pub const SEARCH: Self = Self { attempts: 32, steady: 16, ..Self::CHANCE };
    /// Where a census can take over, and costs only seconds.
    pub const IMPATIENT: Self = Self { steady: usize::MAX, ..Self::SEARCH };
    /// Where every draw fits.
    pub const ENDLESS: Self = Self { steady: 0, ..Self::SEARCH };

    /// The attempts that are made before it can first give up, and the fewest of `n` boards that they
    /// must find for it to go on.
    pub fn first_hurdle(&self, n: usize) -> (usize, usize) {
        let (least, most) = if self.is_last { LAST_BATCHES } else { (1, BATCHES + 1) };
        (least * self.attempts, self.steady.min((least * n).div_ceil(most)))
    }

    /// After so many `batches`, `found` of the `n` boards are there, and the latest batch gave `new` of them.
    fn is_hopeless(&self, batches: usize, new: usize, found: usize, n: usize) -> bool {
        let (least, most) = LAST_BATCHES;
        let will_finish = found as u64 * most as u64 >= n as u64 * batches as u64;
        let may_go_on = self.is_last && (batches < least || will_finish);
        new < self.steady && BATCHES * new < n - found && !may_go_on
    }
}

impl Sample<'_> {
    /// Each attempt has its own random stream and the rounds have fixed sizes, so the result does
    /// not depend on the number of threads.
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
