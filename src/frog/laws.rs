//! Formulas and examples for the hardest boards of every length. The `proofs` crate proves them all,
//! and `docs/law-proofs.md` teaches how.

use num_bigint::BigUint;

use super::board::Board;
use super::parse::{parse, tiles_in};
use crate::error::Result;

/// The moves that the hardest board of `length` cells needs. From length 7 on, eight more cells add
/// ten moves.
pub fn most_moves(length: usize) -> usize {
    match length {
        ..7 => length.saturating_sub(3),
        _ => length - 3 + (length - 1) / 8 + (length - 7) / 8,
    }
}

/// The greatest distance in moves between two boards of `length` cells, ignoring unreachable pairs.
/// From length 6 on, four more cells add ten moves.
pub fn diameter(length: usize) -> usize {
    match length {
        ..3 => length.saturating_sub(1),
        5 => 12,
        _ => 5 * length / 2 - 1,
    }
}

/// Evaluates either law at a length that may not fit in a machine word. From length 8 on, every eight
/// more cells add a constant, so small lengths determine the rest.
pub(crate) fn at_any_length(law: fn(usize) -> usize, length: BigUint) -> Result<BigUint> {
    let rest = usize::try_from(&length % 8_u8).expect("a remainder");
    if length == rest.into() {
        return Ok(law(tiles_in(rest)? + 1).into());
    }
    Ok((length / 8_u8 - 1_u8) * (law(16) - law(8)) + law(8 + rest))
}

/// The boards `left + block * k + "F" + block * k + right`, for every `k` from 0 up.
#[derive(Clone, Copy, Debug)]
pub struct Family {
    pub left: &'static str,
    pub block: &'static str,
    pub right: &'static str,
}

impl Family {
    pub fn board(&self, k: usize) -> Board {
        let blocks = self.block.repeat(k);
        parse(&[self.left, &blocks, "F", &blocks, self.right].concat()).expect("a board")
    }

    /// The `k` for which the family's board has `length` cells, if there is one.
    pub fn k_at(&self, length: usize) -> Option<usize> {
        let in_blocks = length.checked_sub(self.left.len() + 1 + self.right.len())?;
        let period = 2 * self.block.len();
        in_blocks.is_multiple_of(period).then_some(in_blocks / period)
    }
}

/// Every board of these families is a hardest board of its length. There is one family for each length
/// modulo 8.
pub const FAMILIES: [Family; 8] = [
    Family { left: "BWB", block: "BWWB", right: "BWB" },
    Family { left: "BWBB", block: "BWWB", right: "BWB" },
    Family { left: "BWWB", block: "BWWB", right: "BWWB" },
    Family { left: "BBWWB", block: "BWWB", right: "BWWBB" },
    Family { left: "BWBBBW", block: "WBBW", right: "WBBWB" },
    Family { left: "BBW", block: "WBBW", right: "WBBBBWWBB" },
    Family { left: "BBWBBBW", block: "WBBW", right: "BBWWWB" },
    Family { left: "BWWBBBWWB", block: "BWWB", right: "BWWBBWWB" },
];

/// A hardest board for each length that is too short for its family.
const SHORT: [&str; 7] = ["F", "FW", "FWW", "FBWB", "FBWWB", "BWBFWB", "BFWWBBBWWB"];

/// One board that needs the most moves. `length` must be a valid board length.
pub fn hardest_board(length: usize) -> Board {
    let of_family = |family: &Family| Some(family.board(family.k_at(length)?));
    let short = || parse(SHORT.iter().find(|board| board.len() == length)?).ok();
    FAMILIES.iter().find_map(of_family).or_else(short).expect("every length has one")
}
