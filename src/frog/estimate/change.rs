//! Small random changes to a board. They are symmetric: each is as likely as the change that undoes it.

use rand::RngExt;

use crate::frog::board::Board;
use crate::random::Random;

/// Returns a copy of `board` with one random change. The board must have 1 to 127 tiles.
pub fn changed(board: &Board, random: &mut Random) -> Board {
    let (tiles, mut frog) = (board.tiles(), board.frog());
    let bits = board.words().iter().rfold(0, |bits, &word| bits << 64 | u128::from(word));

    // Choose a range of tiles, clipped to the board. Its width is at most 4 for the first three kinds
    // of change, and otherwise at most a random power of two from 4 to 128.
    let kind = random.random_range(0..8_u8);
    let scale = if kind < 3 { 4 } else { 4 << random.random_range(0..6) };
    let wanted: usize = random.random_range(1..=scale);
    let end = random.random_range(1..tiles + wanted);
    let first = end.saturating_sub(wanted);
    let width = end.min(tiles) - first;
    let mask = (1_u128 << width) - 1;
    let old = bits >> first & mask;

    let new = match kind {
        // Flip one tile.
        0 => old ^ 1,
        // Replace the range with random tiles.
        1 | 2 => u128::from(random.random_range(0..1_u64 << width)),
        // Move the frog by up to 8 gaps.
        3 => {
            let moved = (frog + random.random_range(0..17)).checked_sub(8);
            frog = moved.filter(|&moved| moved <= tiles).unwrap_or(frog);
            old
        }
        // Flip every tile in the range.
        4 => !old & mask,
        // Reverse the range.
        5 => old.reverse_bits() >> (128 - width),
        // Rotate the range by up to 4 tiles, in either direction.
        _ => {
            let by = random.random_range(1..=4) % width;
            let by = if kind == 6 { by } else { width - by };
            (old << by | old >> (width - by)) & mask
        }
    };
    let bits = bits ^ (old ^ new) << first;
    Board::new([bits as u64, (bits >> 64) as u64].into(), tiles, frog)
}
