//! The frog's part in reading an attempt: the names of its moves, and the boards that a player shows.

use std::borrow::Cow;
use std::ops::Range;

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

/// The moves that an attempt makes from `start`. If it shows a board that does not follow, these are
/// the moves up to the last board that does, with an error.
///
/// If the attempt names moves, they must pass through its boards in order, wherever those stand in the
/// text. If it names none, its boards are a path. In both cases a board may repeat the one before it.
#[inline]
pub fn moves_of<'a>(
    start: &Board,
    (named, boards): Written<'a, Move>,
) -> (Cow<'a, [Move]>, Option<Error>) {
    if boards.is_empty() {
        return (named.into(), None);
    }
    let (mut before, mut moves) = (start, Vec::new());
    for shown in boards {
        let step = named.is_empty().then(|| move_between(before, shown).ok()).flatten();
        let onward = if named.is_empty() { step.as_slice() } else { &named[moves.len()..] };
        let Some(count) = moves_until(before.clone(), onward, shown) else {
            let (index, shown) = (moves.len(), shown.text());
            let cause =
                format!("move {index} onwards does not lead to the next board, {shown:.60}");
            return (moves.into(), Some(Error::invalid(cause)));
        };
        moves.extend(&onward[..count]);
        before = shown;
    }
    (if named.is_empty() { moves.into() } else { named.into() }, None)
}

/// How many of `moves` it takes until `board` first equals `goal`, if it ever does.
fn moves_until(mut board: Board, moves: &[Move], goal: &Board) -> Option<usize> {
    // Comparing whole boards after each move would take quadratic time. So keep a count of the tiles
    // that differ, and update it near the frog, where a move can change them.
    let differing = |board: &Board, tiles: Range<usize>| {
        tiles.filter(|&tile| board.is_black(tile) != goal.is_black(tile)).count()
    };
    let mut wrong = (board.tiles() == goal.tiles()).then(|| differing(&board, 0..goal.tiles()))?;
    let mut count = 0;
    while wrong > 0 || board.frog() != goal.frog() {
        let near = board.frog().saturating_sub(2)..goal.tiles().min(board.frog() + 2);
        wrong -= differing(&board, near.clone());
        board.apply(*moves.get(count)?).then(|| count += 1)?;
        wrong += differing(&board, near);
    }
    Some(count)
}
