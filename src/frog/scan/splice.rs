//! Turns a run into its moves. Each gap's script says what the frog does there, so this follows the
//! frog from gap to gap, and reads the next unused letter of each script that it arrives at.

use crate::frog::board::{Board, Move};

/// The moves of a run on `board`, given the [script](crate::frog::table::Edge::script) of each gap.
pub fn splice<'a>(board: &Board, script: impl Fn(usize) -> &'a str) -> Vec<Move> {
    let mut letters_used = vec![0_u8; board.length()];
    let mut moves = Vec::with_capacity(board.length() * 5 / 4 + 1);
    let mut gap = board.frog();
    while let Some(&letter) = script(gap).as_bytes().get(usize::from(letters_used[gap])) {
        letters_used[gap] += 1;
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
