//! Samples from a full census: counts the matching boards in each shard, draws random ranks below the
//! total, and rescans the shards that contain those ranks.

use std::collections::BTreeMap;

use super::Sample;
use crate::error::Result;
use crate::frog::board::Board;
use crate::frog::census::full::Shards;
use crate::parallel;

impl Sample<'_> {
    pub(super) fn by_census(&self, moves: usize) -> Result<Vec<Board>> {
        let shards = Shards::new(self.tiles)?;
        let mut first_ranks = vec![0];
        for tally in shards.tallies(0..shards.count(), self.threads, self.watch)? {
            first_ranks.push(first_ranks[first_ranks.len() - 1] + tally.get(moves).unwrap_or(&0));
        }
        let ranks = self.ranks(first_ranks[first_ranks.len() - 1], Some(moves))?;
        // For each shard, its draws as `(position in the sample, rank within the shard)`.
        let mut draws = BTreeMap::<u64, Vec<(usize, usize)>>::new();
        for (position, rank) in ranks.enumerate() {
            self.watch.check()?;
            let shard = first_ranks.partition_point(|&first| first <= rank) - 1;
            draws
                .entry(shard as u64)
                .or_default()
                .push((position, (rank - first_ranks[shard]) as usize));
        }
        let found =
            parallel::map(Vec::from_iter(draws), self.threads, self.watch, |(shard, draws)| {
                let boards = shards.boards(shard, moves);
                Ok(Vec::from_iter(
                    draws.into_iter().map(|(position, rank)| (position, boards[rank].clone())),
                ))
            })?;
        let mut sample = vec![Board::default(); self.n];
        for (position, board) in found.into_iter().flatten() {
            sample[position] = board;
        }
        Ok(sample)
    }
}
