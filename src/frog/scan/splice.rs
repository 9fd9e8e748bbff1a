//! From a run to its moves. Each gap knows its own part of the story; follow the frog from gap to gap.

use crate::frog::board::{Board, Move};

/// The moves of a run on `board`, given the [script](crate::frog::table::Edge::script) of each gap.
pub fn splice<'a>(board: &Board, script: impl Fn(usize) -> &'a str) -> Vec<Move> {
    let mut told = vec![0_u8; board.length()];
    let mut moves = Vec::with_capacity(board.length());
    let mut gap = board.frog();
    while let Some(letter) = script(gap).as_bytes().get(usize::from(told[gap])) {
        told[gap] += 1;
        let (step, shift) = match letter {
            b'w' => (Some(Move::WalkRight), 1),
            b'h' => (Some(Move::HopRight), 1),
            b'W' => (Some(Move::WalkLeft), 0),
            b'H' => (Some(Move::HopLeft), 0),
            b'>' => (None, 1),
            _ => (None, -1),
        };
        moves.extend(step);
        gap = gap.wrapping_add_signed(shift);
    }
    moves
}
