//! Where the boards are numbered, draw numbers.

use super::Sample;
use super::random::Random;
use crate::error::Result;

impl Sample<'_> {
    /// Draws `n` of `count` numbers, and gives what `pick` makes of each.
    pub(super) fn by_rank<T>(
        &self,
        count: u64,
        moves: Option<usize>,
        mut pick: impl FnMut(u64) -> T,
    ) -> Result<Vec<T>> {
        if count < self.n as u64 {
            return Err(self.too_few(count, moves));
        }
        self.watch.begin(self.n as u64);
        let mut random = Random::new(self.seed, u64::MAX);
        let ranks = random.shuffle(count, self.n);
        ranks.map(|rank| self.watch.advance(1).map(|()| pick(rank))).collect()
    }
}
