//! Measures of a board's tiles that can be computed without solving it. The frog is ignored.

use super::board::Board;

pub(crate) fn blacks(board: &Board) -> u32 {
    board.words().iter().map(|word| word.count_ones()).sum()
}

/// Runs of black tiles. A board is solved when it has at most one.
#[inline]
pub(crate) fn black_runs(board: &Board) -> u32 {
    let mut carry = 0;
    let mut runs = 0;
    for word in board.words() {
        runs += (word & !(word << 1 | carry)).count_ones();
        carry = word >> 63;
    }
    runs
}

/// White tiles between the outermost black ones.
pub fn inner_whites(board: &Board) -> u32 {
    let words = board.words();
    let (Some(first), Some(last)) =
        (words.iter().position(|&word| word != 0), words.iter().rposition(|&word| word != 0))
    else {
        return 0;
    };
    let outside = words[first].trailing_zeros() + words[last].leading_zeros();
    let whites: u32 = words[first..=last].iter().map(|word| word.count_zeros()).sum();
    whites - outside
}

/// The fewest tiles to recolour so that the board is solved. A move flips at most one.
pub(crate) fn min_flips(board: &Board) -> u32 {
    // These are the fewest flips so far that end in each of the three parts of `W* B* W*`.
    let (mut before, mut inside, mut after) = (0, 0, 0);
    for tile in 0..board.tiles() {
        let black = u32::from(board.is_black(tile));
        before += black;
        inside = before.min(inside + 1 - black);
        after = inside.min(after + black);
    }
    after
}
