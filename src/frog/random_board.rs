//! Uniformly random boards.

use rand::RngExt;

use super::board::Board;
use super::scan::lanes::distances;
use crate::random::Random;

impl Board {
    /// Draws uniformly from all boards with `tiles` tiles.
    pub fn random(tiles: usize, random: &mut Random) -> Self {
        let words = (0..tiles.div_ceil(64)).map(|_| random.random()).collect();
        Self::new(words, tiles, random.random_range(0..=tiles))
    }
}

/// Random boards, each with its fewest moves.
pub fn draw_and_solve(
    tiles: usize,
    count: usize,
    random: &mut Random,
) -> impl Iterator<Item = (Board, u32)> + use<> {
    let boards = Vec::from_iter((0..count).map(|_| Board::random(tiles, random)));
    let values = distances(&boards);
    boards.into_iter().zip(values)
}
