//! Boards that several test files need.

use frogpuzzle::frog::board::Board;
use proptest::collection::vec;
use proptest::prelude::*;

/// Runs of one colour, up to `longest` each, with the frog anywhere.
pub fn streaky(runs: usize, longest: usize) -> impl Strategy<Value = String> {
    (vec((any::<bool>(), 1..=longest), 0..=runs), any::<prop::sample::Index>()).prop_map(
        |(runs, frog)| {
            let mut text: String =
                runs.iter().map(|&(black, n)| if black { "B" } else { "W" }.repeat(n)).collect();
            text.insert(frog.index(text.len() + 1), 'F');
            text
        },
    )
}

pub fn board_of(tiles: usize) -> impl Strategy<Value = Board> {
    (vec(any::<u64>(), tiles.div_ceil(64)), 0..=tiles)
        .prop_map(move |(words, frog)| Board::new(words.into(), tiles, frog))
}

pub fn periodic(pattern: &str, tiles: usize, frog: usize) -> String {
    let mut text: String = pattern.chars().cycle().take(tiles).collect();
    text.insert(frog, 'F');
    text
}
