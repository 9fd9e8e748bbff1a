//! Samples from a set of numbered boards, by drawing distinct random numbers (*ranks*).

use super::Sample;
use crate::error::Result;
use crate::frog::board::Board;
use crate::random::Random;

impl Sample<'_> {
    /// Draws `n` distinct ranks below `count`, which is the number of boards that need `moves` moves.
    pub(super) fn ranks(
        &self,
        count: u64,
        moves: Option<usize>,
    ) -> Result<impl Iterator<Item = u64> + use<>> {
        if count < self.n as u64 {
            return Err(self.too_few(count, moves));
        }
        Ok(Random::new(self.seed, u64::MAX).shuffle(count, self.n))
    }

    pub(super) fn by_rank(
        &self,
        count: u64,
        moves: Option<usize>,
        board: impl Fn(u64) -> Board,
    ) -> Result<Vec<Board>> {
        let ranks = self.ranks(count, moves)?;
        let mut boards = Vec::with_capacity(self.n);
        self.watch.begin(self.n as u64);
        for rank in ranks {
            boards.push(board(rank));
            self.watch.advance(1)?;
        }
        Ok(boards)
    }
}
