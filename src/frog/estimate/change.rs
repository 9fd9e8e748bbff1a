//! Small random changes of a board, each as likely as the one that undoes it.

use crate::frog::board::Board;
use crate::random::Random;

/// For boards of 1 to 127 tiles.
pub fn changed(board: &Board, random: &mut Random) -> Board {
    let (tiles, mut frog) = (board.tiles(), board.frog());
    let bits = board.words().iter().rfold(0, |bits, &word| bits << 64 | u128::from(word));

    // A stretch of any scale, cut short at the ends of the board.
    let kind = random.index(8);
    let scale = if kind < 3 { 4 } else { 4 << random.index(6) };
    let wanted = 1 + random.index(scale);
    let end = 1 + random.index(tiles + wanted - 1);
    let first = end.saturating_sub(wanted);
    let width = end.min(tiles) - first;
    let mask = (1_u128 << width) - 1;
    let old = bits >> first & mask;

    let new = match kind {
        0 => old ^ 1,
        1 | 2 => u128::from(random.below(1 << width)),
        3 => {
            let moved = (frog + random.index(17)).checked_sub(8);
            frog = moved.filter(|&moved| moved <= tiles).unwrap_or(frog);
            old
        }
        4 => !old & mask,
        5 => old.reverse_bits() >> (128 - width),
        _ => {
            let by = (1 + random.index(4)) % width;
            let by = if kind == 6 { by } else { width - by };
            (old << by | old >> (width - by)) & mask
        }
    };
    let bits = bits ^ (old ^ new) << first;
    Board::new([bits as u64, (bits >> 64) as u64].into(), tiles, frog)
}
