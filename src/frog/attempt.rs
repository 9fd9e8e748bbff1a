//! The frog's part in reading an attempt: the names of its moves, and the boards that a player shows.

use std::borrow::Cow;

use super::board::{Board, Move};
use super::parse::parse;
use super::play::move_between;
use crate::attempts::Step;
use crate::attempts::column::Written;
use crate::error::Error;

impl Step for Move {
    const ALL: [Self; 4] = Move::ALL;
    const NAMES: [&str; 4] = Move::NAMES;
    const NOUNS: [&str; 2] = ["move", "moves"];
    const HAS_INDICES: bool = true;
    const IS_DIRECTION: bool = false;
    const MAX_STEPS: usize = 30_000_000;

    type Claim = Board;

    fn claim(word: &str) -> Option<Board> {
        parse(word).ok()
    }
}

/// The moves that an attempt makes from `start`, up to the first board that does not follow, and that
/// board's error.
///
/// If the attempt names moves, each board must be the one that they have led to. If it names none, its
/// boards are a path. In both cases a board may repeat where the player already stands.
#[inline]
pub fn moves_of<'a>(
    start: &Board,
    (named, boards): Written<'a, Move>,
) -> (Cow<'a, [Move]>, Option<Error>) {
    if boards.is_empty() {
        return (named.into(), None);
    }
    let (mut board, mut moves) = (start.clone(), Vec::new());
    for (moves_before, shown) in boards {
        let checked = moves.len();
        match named {
            [] => moves.extend(move_between(&board, shown)),
            _ => moves.extend(&named[checked..*moves_before]),
        }
        if !moves[checked..].iter().all(|&step| board.apply(step)) {
            // A named move leaves the board. Playing the moves will report that.
            break;
        }
        if *shown != board {
            // A move and the board that it is said to lead to are one step, so the move fails too.
            moves.truncate(checked.max(moves.len().saturating_sub(1)));
            let cause = format!(
                "move {} shows a board that does not follow: {:.60}",
                moves.len(),
                shown.text()
            );
            return (moves.into(), Some(Error::invalid(cause)));
        }
    }
    (if named.is_empty() { moves.into() } else { named.into() }, None)
}
