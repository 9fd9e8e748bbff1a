//! Drawing a random board, and deriving a random stream from a board.

use super::board::Board;
use crate::random::{Random, Seed};

impl Random {
    /// Draws uniformly from all boards with `tiles` tiles. This is frozen, since seeded samples depend
    /// on it.
    pub fn board(&mut self, tiles: usize) -> Board {
        let words = (0..tiles.div_ceil(64)).map(|_| self.word()).collect();
        Board::new(words, tiles, self.index(tiles + 1))
    }

    /// A stream that depends on all of `board`, so that one seed gives unrelated choices for
    /// different boards.
    pub fn for_board(seed: Seed, board: &Board) -> Self {
        let shape = [board.tiles() as u64, board.frog() as u64];
        let mix = |mut random: Self, word: &u64| Self::new(seed, random.word() ^ word);
        shape.iter().chain(board.words()).fold(Self::new(seed, 0), mix)
    }
}
