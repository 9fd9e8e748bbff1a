//! Counts the boards in each shard, draws numbers, and scans again the shards that they fall in.

use std::collections::BTreeMap;

use super::Sample;
use crate::error::Result;
use crate::frog::board::Board;
use crate::frog::census::full::Shards;
use crate::parallel;

impl Sample<'_> {
    pub(super) fn by_census(&self, moves: usize) -> Result<Vec<Board>> {
        let shards = Shards::new(self.tiles)?;
        let mut firsts = vec![0];
        for tally in shards.tallies(0..shards.count(), self.threads, self.watch)? {
            firsts.push(firsts[firsts.len() - 1] + tally.get(moves).unwrap_or(&0));
        }
        let ranks = self.ranks(firsts[firsts.len() - 1], Some(moves))?;
        let mut draws = BTreeMap::<u64, Vec<(usize, usize)>>::new();
        for (place, rank) in ranks.enumerate() {
            self.watch.check()?;
            let shard = firsts.partition_point(|&first| first <= rank) - 1;
            draws.entry(shard as u64).or_default().push((place, (rank - firsts[shard]) as usize));
        }
        let found =
            parallel::map(Vec::from_iter(draws), self.threads, self.watch, |(shard, draws)| {
                let boards = shards.boards(shard, moves);
                Ok(Vec::from_iter(
                    draws.into_iter().map(|(place, rank)| (place, boards[rank].clone())),
                ))
            })?;
        let mut sample = vec![Board::default(); self.n];
        for (place, board) in found.into_iter().flatten() {
            sample[place] = board;
        }
        Ok(sample)
    }
}
