//! Draws any boards, and keeps those that fit.

use super::Sample;
use super::collect::Pace;
use super::random::Random;
use crate::error::Result;
use crate::frog::board::Board;
use crate::frog::scan::lanes::distances;

/// A chance too small for any seed that was ever used to have met it.
const NEVER: f64 = 1e-12;

impl Sample<'_> {
    pub(super) fn by_chance(&self, moves: usize, pace: Pace) -> Result<Option<Vec<Board>>> {
        self.collect(pace, |random| {
            let drawn = draw(self.tiles, self.scans_per_attempt(), random);
            let fitting = drawn.filter(|&(_, value)| value as usize == moves);
            Ok(fitting.map(|(board, _)| board).collect())
        })
    }

    /// Chance, where another route is quicker but must not change what a lucky seed gives. At most
    /// `most` boards fit, which may show that no seed is that lucky.
    pub(super) fn by_luck(&self, moves: usize, most: f64) -> Result<Option<Vec<Board>>> {
        let draws = Pace::CHANCE.attempts * self.scans_per_attempt();
        let expected = draws as f64 * most / Board::rough_count(self.tiles);
        // The chance of `k` hits is at most `expected` to the power of `k`, over `k!`.
        let hits = 1..=Pace::CHANCE.needed_at_first(self.n);
        match hits.map(|hit| expected / hit as f64).product::<f64>() {
            ..NEVER => Ok(None),
            _ => self.by_chance(moves, Pace::CHANCE),
        }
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
