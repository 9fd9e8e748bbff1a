//! From a run to its moves. Each gap's script says what the frog does there, so follow the frog from
//! gap to gap.

use crate::frog::board::{Board, Move};

/// For each letter of a script: its move, whether it has one, and the change of gap. A table, because
/// a `match` would mispredict a branch at most letters.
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
        moves.push(step);
        moves.truncate(moves.len() - usize::from(!is_a_move));
        gap = gap.wrapping_add_signed(shift.into());
    }
    moves
}
