//! Samples from a set of boards that can be counted, by drawing distinct random numbers (*ranks*) and
//! looking up the board with each number.

use rand::distr::{Distribution, Uniform};
use rand::seq::{SliceRandom, index};
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::Sample;
use crate::error::Result;
use crate::frog::board::Board;
use crate::frog::census::full::Shards;
use crate::parallel;
use crate::random::stream;

impl Sample<'_> {
    /// Draws `n` distinct ranks below `count`, in a random order.
    fn ranks(&self, count: u64) -> Result<Vec<u64>> {
        self.check_supply(count)?;
        let random = &mut stream(self.seed, u64::MAX);
        // `index::sample` takes a `usize`, which has only 32 bits on some platforms.
        if let Ok(count) = u32::try_from(count) {
            return Ok(index::sample(random, count as usize, self.n)
                .iter()
                .map(|i| i as u64)
                .collect());
        }
        // There are over 400 ranks for each one that is wanted, so few draws repeat.
        let mut seen = FxHashSet::with_capacity_and_hasher(self.n, FxBuildHasher);
        let draws = Uniform::new(0, count).expect("some ranks").sample_iter(random);
        Ok(draws.filter(|&rank| seen.insert(rank)).take(self.n).collect())
    }

    pub(super) fn by_rank(&self, count: u64, board: impl Fn(u64) -> Board) -> Result<Vec<Board>> {
        self.watch.begin(self.n as u64);
        self.ranks(count)?
            .into_iter()
            .map(|rank| self.watch.advance(1).map(|()| board(rank)))
            .collect()
    }

    /// Numbers the boards by a full census. Looking one up means scanning its shard again, so the ranks
    /// are grouped by shard, and the boards are shuffled afterwards.
    pub(super) fn by_census(&self, moves: usize) -> Result<Vec<Board>> {
        let shards = Shards::new(self.tiles)?;
        let (mut first_ranks, mut count) = (Vec::new(), 0);
        for tally in shards.tallies(0..shards.count(), self.watch)? {
            first_ranks.push(count);
            count += tally.get(moves).unwrap_or(&0);
        }
        let mut ranks = self.ranks(count)?;
        ranks.sort_unstable();
        let shard_of = |rank| first_ranks.partition_point(|&first| first <= rank) - 1;
        let groups = ranks.chunk_by(|&a, &b| shard_of(a) == shard_of(b)).collect();
        let found = parallel::map(groups, self.watch, |ranks: &[u64]| {
            let shard = shard_of(ranks[0]);
            let boards = shards.boards(shard as u64, moves);
            let board = |rank: &u64| boards[(rank - first_ranks[shard]) as usize].clone();
            Ok(Vec::from_iter(ranks.iter().map(board)))
        })?;
        let mut sample = found.concat();
        sample.shuffle(&mut stream(self.seed, u64::MAX - 1));
        Ok(sample)
    }
}
