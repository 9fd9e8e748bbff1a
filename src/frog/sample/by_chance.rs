//! Draws any boards, and keeps those that fit.

use super::Sample;
use super::collect::Pace;
use crate::error::Result;
use crate::frog::board::Board;
use crate::frog::scan::lanes::distances;
use crate::random::Random;

/// A released seed must keep its boards, so drawing by chance is skipped only when its odds of success
/// are below this.
const NEVER: f64 = 1e-12;

impl Sample<'_> {
    pub(super) fn by_chance(&self, moves: usize, pace: Pace) -> Result<Option<Vec<Board>>> {
        self.collect(pace, |random| {
            let drawn = draw(self.tiles, self.scans_per_attempt(), random);
            let fitting = drawn.filter(|&(_, value)| value as usize == moves);
            Ok(fitting.map(|(board, _)| board).collect())
        })
    }

    /// Chance, for a request that a quicker route could serve. Chance must still go first, because a seed
    /// for which it succeeds has to keep its boards. But if the `most` boards that can fit are so few that
    /// no seed will succeed, it is skipped.
    pub(super) fn by_luck(&self, moves: usize, most: f64) -> Result<Option<Vec<Board>>> {
        match self.is_beyond_luck(most / Board::rough_count(self.tiles), Pace::CHANCE) {
            true => Ok(None),
            false => self.by_chance(moves, Pace::CHANCE),
        }
    }

    /// Whether chance is all but sure to give up, if at most this `share` of all boards fit.
    pub(super) fn is_beyond_luck(&self, share: f64, pace: Pace) -> bool {
        let (attempts, needed) = pace.first_hurdle(self.n);
        let expected = (attempts * self.scans_per_attempt()) as f64 * share;
        // The chance of `k` hits is at most `expected` to the power of `k`, over `k!`.
        (1..=needed).map(|hit| expected / hit as f64).product::<f64>() < NEVER
    }
}

/// Random boards, each with its fewest moves.
pub fn draw(
    tiles: usize,
    count: usize,
    random: &mut Random,
) -> impl Iterator<Item = (Board, u32)> + use<> {
    let boards = Vec::from_iter((0..count).map(|_| random.board(tiles)));
    let values = distances(&boards);
    boards.into_iter().zip(values)
}
