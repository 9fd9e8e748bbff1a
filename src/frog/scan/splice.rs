//! Turns a run into its moves. Each gap's script says what the frog does there, so this follows the
//! frog from gap to gap, and reads the next unused letter of each script that it arrives at.

use crate::frog::board::{Board, Move};

/// For each letter of a script: a move, whether the letter really makes that move, and the offset of
/// the gap to read next. This is a lookup table because a `match` would mispredict a branch at most
/// letters.
const LETTERS: [(Move, bool, i8); 128] = {
    let mut letters = [(Move::WalkLeft, false, -1); 128];
    letters[b'w' as usize] = (Move::WalkRight, true, 1);
    letters[b'h' as usize] = (Move::HopRight, true, 1);
    letters[b'W' as usize] = (Move::WalkLeft, true, 0);
    letters[b'H' as usize] = (Move::HopLeft, true, 0);
    letters[b'>' as usize].2 = 1;
    letters
};

/// The moves of a run on `board`, given the [script](crate::frog::table::Edge::script) of each gap.
pub fn splice<'a>(board: &Board, script: impl Fn(usize) -> &'a str) -> Vec<Move> {
    let mut letters_used = vec![0_u8; board.length()];
    let mut moves = Vec::with_capacity(board.length() * 5 / 4 + 1);
    let mut gap = board.frog();
    while let Some(&letter) = script(gap).as_bytes().get(usize::from(letters_used[gap])) {
        letters_used[gap] += 1;
        let (step, is_a_move, shift) = LETTERS[usize::from(letter % 128)];
        // To avoid a branch, always push the move, and remove it again if the letter is not one.
        moves.push(step);
        moves.truncate(moves.len() - usize::from(!is_a_move));
        gap = gap.wrapping_add_signed(shift.into());
    }
    moves
}
