//! The frog's part in reading an attempt: the names of its moves, and paths of boards.

use std::borrow::Cow;

use super::board::{Board, Move};
use super::parse::parse_row;
use super::play::move_between;
use crate::attempts::Step;
use crate::attempts::column::Written;
use crate::error::Error;

impl Step for Move {
    const ALL: [Self; 4] = Move::ALL;
    const NAMES: [&str; 4] = Move::NAMES;
    const NOUNS: [&str; 2] = ["move", "moves"];
    const HAS_INDICES: bool = true;
    const MAX_STEPS: usize = 30_000_000;

    type Waypoint = Board;

    fn waypoint(word: &[u8]) -> Option<Board> {
        word.iter().all(u8::is_ascii_alphabetic).then(|| parse_row(Some(word)).ok()).flatten()
    }

    fn index(self) -> usize {
        self as usize
    }
}

/// The moves that an attempt makes from `start`.
///
/// If it names no move, its boards are a path, in which a board may repeat the one before it. Where a
/// board does not follow, these are the moves up to there, with an error.
#[inline]
pub fn moves_of<'a>(
    start: &Board,
    (named, path): Written<'a, Move>,
) -> (Cow<'a, [Move]>, Option<Error>) {
    if !named.is_empty() {
        return (named.into(), None);
    }
    let (mut before, mut moves) = (start, Vec::new());
    for board in path {
        if board == before {
            continue;
        }
        let Ok(step) = move_between(before, board) else {
            let (index, shown) = (moves.len(), board.text());
            let cause = format!("move {index} cannot lead to the next board, {shown:.60}");
            return (moves.into(), Some(Error::invalid(cause)));
        };
        moves.push(step);
        before = board;
    }
    (moves.into(), None)
}
