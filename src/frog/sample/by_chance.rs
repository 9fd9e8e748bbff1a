//! Rejection sampling, here called drawing *by chance*: draws uniformly random boards, and keeps those
//! of the requested difficulty.

use super::Sample;
use super::collect::Pace;
use crate::error::Result;
use crate::frog::board::Board;
use crate::frog::scan::lanes::distances;
use crate::random::Random;

/// A released seed must keep its boards, so drawing by chance is skipped only when its odds of success
/// are below this.
const NEGLIGIBLE_ODDS: f64 = 1e-12;

impl Sample<'_> {
    pub(super) fn by_chance(&self, moves: usize, pace: Pace) -> Result<Option<Vec<Board>>> {
        self.collect(pace, |random| {
            let drawn = draw(self.tiles, self.scans_per_attempt(), random);
            let matching = drawn.filter(|&(_, value)| value as usize == moves);
            Ok(matching.map(|(board, _)| board).collect())
        })
    }

    /// Draws by chance, for a request that a faster route could serve. Chance must still go first,
    /// because a seed for which it succeeds has to keep its boards. At most `max_matches` boards have
    /// this difficulty. If that is so few that no seed will succeed, this returns `None` without
    /// drawing.
    pub(super) fn by_chance_unless_futile(
        &self,
        moves: usize,
        max_matches: f64,
    ) -> Result<Option<Vec<Board>>> {
        match self.is_chance_futile(max_matches / Board::rough_count(self.tiles), Pace::CHANCE) {
            true => Ok(None),
            false => self.by_chance(moves, Pace::CHANCE),
        }
    }

    /// Whether drawing by chance is almost certain to give up, if at most the fraction `share` of all
    /// boards have the requested difficulty.
    pub(super) fn is_chance_futile(&self, share: f64, pace: Pace) -> bool {
        let (attempts, needed) = pace.first_checkpoint(self.n);
        let expected = (attempts * self.scans_per_attempt()) as f64 * share;
        // The probability of at least `k` hits is at most `expected^k / k!`.
        (1..=needed).map(|hit| expected / hit as f64).product::<f64>() < NEGLIGIBLE_ODDS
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
