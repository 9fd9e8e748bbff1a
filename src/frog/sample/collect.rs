//! Repeats a trial until it has found enough distinct boards, or progress is too slow to continue.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::Sample;
use crate::error::Result;
use crate::frog::{board::Board, census::MAX_FULL_LENGTH};
use crate::parallel;
use crate::random::{Random, stream};

/// The most trials that run in parallel.
const ROUND: u64 = 32;

/// When to give up, in trials. A trial is some milliseconds of random search.
#[derive(Clone, Copy)]
pub struct Patience {
    /// The probe is this many trials. They are made in any case, to learn how fast boards are found.
    pub probe: u64,
    /// Give up if, at that rate, the sample would take more trials than this.
    pub budget: u64,
}

/// At 100 cells, the probe takes seconds and the budget about ten minutes.
const UNIFORM: Patience = Patience { probe: 384, budget: 131_072 };
/// Local search finds a board in every trial. It fails only by repeating itself, which shows soon.
const LOCAL: Patience = Patience { probe: 32, budget: 1024 };
/// A full census visits at least this many boards in the time that it takes to try one by chance.
const CENSUS_SPEED: u64 = 256;

impl Patience {
    /// For a search by difficulty in which each trial tries `tries` boards.
    pub fn for_searching(sample: &Sample, tries: usize) -> Self {
        let (n, census) =
            (sample.n as u64, Board::count(sample.tiles) / CENSUS_SPEED / tries as u64);
        match sample.uniform {
            // A full census is sure to succeed, so spend no longer than it takes, and a sixteenth of
            // that on the probe.
            _ if sample.tiles < MAX_FULL_LENGTH => Self { probe: census / 16, budget: census },
            // A sample of any size may go on while it finds 16 boards in a trial, or by local search
            // one in two trials.
            true => Self { budget: UNIFORM.budget + n / 16, ..UNIFORM },
            false => Self { budget: LOCAL.budget + 2 * n, ..LOCAL },
        }
    }
}

impl Sample<'_> {
    /// Calls `trial` until it has `n` distinct boards, or returns `None` if it loses `patience`.
    ///
    /// Each trial has its own random stream and the rounds have fixed sizes, so the result does not
    /// depend on the number of threads.
    pub(super) fn collect(
        &self,
        patience: Patience,
        trial: impl Fn(&mut Random) -> Result<Vec<Board>> + Sync,
    ) -> Result<Option<Vec<Board>>> {
        let mut boards = IndexSet::with_capacity_and_hasher(self.n, FxBuildHasher);
        let (mut trials, mut last_success) = (0, 0);
        self.watch.begin(self.n as u64);
        loop {
            let numbers = trials..trials + trials.clamp(1, ROUND);
            trials = numbers.end;
            let run = |number| trial(&mut stream(self.seed, number));
            let found = parallel::map(numbers.collect(), self.watch, run)?;
            for board in found.into_iter().flatten() {
                if boards.insert(board) {
                    last_success = trials;
                    self.watch.advance(1)?;
                }
                if boards.len() == self.n {
                    return Ok(Some(boards.into_iter().collect()));
                }
            }
            // A method can also start well and then find only boards that it already has.
            let has_dried_up = trials >= patience.probe + 4 * last_success;
            let is_too_slow = self.n as u64 * trials > boards.len() as u64 * patience.budget;
            if has_dried_up || (trials >= patience.probe && is_too_slow) {
                return Ok(None);
            }
        }
    }
}
