//! Grades attempts by comparing them with a shortest solution.
//!
//! Suppose that a board needs 7 moves, and after 4 moves of an attempt it still needs 5. Those moves
//! brought it 2 closer, so they wasted 2. The total waste therefore depends only on the attempt's
//! length and its first and last boards. The waste never decreases from one move to the next, so binary
//! search finds the first mistake.

use std::borrow::Cow;
use std::ops::Range;

use fearless_simd::Level;

use super::board::{Board, Move};
use super::play::make_move;
use super::scan::MAX_SHORT_TILES;
use super::scan::lanes::{distances, distances_to};
use super::solve::{Limit, answer};
use super::table::symbol::Question;
use crate::attempts::grade::Grade;
use crate::error::{Error, Result, grouped};
use crate::watch::Watch;

/// The most cells that [`Attempt::wasted_by_each_move`] may scan: it solves the board after every move.
pub const MAX_GRADED_AREA: usize = 2_000_000_000;

/// Legal moves from a board, and where they lead.
pub struct Attempt<'a> {
    start: Board,
    target: Option<Board>,
    moves: Cow<'a, [Move]>,
    end: Board,
}

/// How many of `used` moves were wasted, if the board needed `before` moves and now needs `after`.
fn waste(used: u32, before: u32, after: u32) -> u32 {
    used + after - before
}

impl<'a> Attempt<'a> {
    /// Plays `moves` up to the first illegal one. Returns the attempt so far, and that move's error if
    /// any.
    pub fn new(
        start: Board,
        target: Option<Board>,
        mut moves: Cow<'a, [Move]>,
        watch: &Watch,
    ) -> Result<(Self, Option<Error>)> {
        // Without two tiles the frog cannot hop, and only a hop changes a tile.
        if target
            .as_ref()
            .is_some_and(|target| start.tiles() < 2 && target.words() != start.words())
        {
            return Err(Error::invalid("no moves reach the target, so no attempt can be graded"));
        }
        let (end, legal, fault) = play(&start, &moves, watch)?;
        if fault.is_some() {
            moves.to_mut().truncate(legal);
        }
        Ok((Self { start, target, moves, end }, fault))
    }

    pub fn wasted_by_each_move(&self, watch: &Watch) -> Result<Vec<u32>> {
        let left = |board: &Board| {
            let question = Question { board, target: self.target.as_ref() };
            Ok(answer(question, Limit::NONE, watch)?.expect(WITHIN_REACH))
        };
        let mut board = self.start.clone();
        let mut before = left(&board)?;
        let wasted = self.moves.iter().map(|&step| {
            watch.check()?;
            board.apply(step);
            let after = left(&board)?;
            Ok(waste(1, std::mem::replace(&mut before, after), after))
        });
        wasted.collect()
    }
}

const WITHIN_REACH: &str = "an attempt's target can be reached";

/// Rejects input on which [`Attempt::wasted_by_each_move`] would take too long.
pub fn check_area(board: &Board, moves: usize) -> Result<()> {
    if board.length().saturating_mul(moves) > MAX_GRADED_AREA {
        let limit = grouped(MAX_GRADED_AREA);
        let cause = format!("grade takes at most {limit} cells times moves; grade fewer moves");
        return Err(Error::too_large(cause));
    }
    Ok(())
}

/// Plays up to the first illegal move. Returns the board, the number of moves made, and the error if
/// any.
fn play(start: &Board, moves: &[Move], watch: &Watch) -> Result<(Board, usize, Option<Error>)> {
    if start.tiles() > MAX_SHORT_TILES {
        watch.check()?;
    }
    let mut board = start.clone();
    for (index, &step) in moves.iter().enumerate() {
        if index % 1024 == 1023 {
            watch.check()?;
        }
        if let Err(fault) = make_move(&mut board, index, step) {
            return Ok((board, index, Some(fault)));
        }
    }
    Ok((board, moves.len(), None))
}

/// Grades the attempts together, so that the lane kernel can solve many of their boards at once. Either
/// all attempts must have a target, or none.
pub fn grade(attempts: &[Attempt], watch: &Watch) -> Result<Vec<Grade>> {
    let optimal = moves_left(attempts.iter().map(|attempt| (attempt, &attempt.start)), watch)?;
    let remaining = moves_left(attempts.iter().map(|attempt| (attempt, &attempt.end)), watch)?;
    let (mut grades, mut searches) = (Vec::with_capacity(attempts.len()), Vec::new());
    for (attempt, (optimal, remaining)) in attempts.iter().zip(optimal.into_iter().zip(remaining)) {
        let used = attempt.moves.len() as u32;
        if waste(used, optimal, remaining) > 0 {
            // Any move after an optimal solution is a mistake.
            let suspects = 0..used.min(optimal + 1) as usize;
            let (index, board) = (grades.len(), attempt.start.clone());
            searches.push(Search { index, attempt, optimal, suspects, board });
        }
        let (optimal, remaining) = (Some(optimal), Some(remaining));
        grades.push(Grade { used, optimal, remaining, first_slip: None, fault: None });
    }
    loop {
        for found in searches.extract_if(.., |search| search.suspects.len() == 1) {
            grades[found.index].first_slip = Some(found.suspects.start as u32);
        }
        if searches.is_empty() {
            return Ok(grades);
        }
        watch.check()?;
        halve(&mut searches, watch)?;
    }
}

/// The state of the binary search for one attempt's first mistake.
struct Search<'a> {
    index: usize,
    attempt: &'a Attempt<'a>,
    optimal: u32,
    /// The mistake is one of these moves.
    suspects: Range<usize>,
    /// The board just before the first move in `suspects`.
    board: Board,
}

impl Search<'_> {
    fn middle(&self) -> usize {
        self.suspects.start.midpoint(self.suspects.end)
    }
}

/// Takes one step of every binary search.
fn halve(searches: &mut [Search], watch: &Watch) -> Result<()> {
    let halfway = searches.iter().map(|search| {
        let moves = &search.attempt.moves[search.suspects.start..search.middle()];
        Ok(play(&search.board, moves, watch)?.0)
    });
    let halfway = halfway.collect::<Result<Vec<_>>>()?;
    let left = moves_left(searches.iter().map(|search| search.attempt).zip(&halfway), watch)?;
    for ((search, left), board) in searches.iter_mut().zip(left).zip(halfway) {
        let middle = search.middle();
        if waste(middle as u32, search.optimal, left) == 0 {
            (search.suspects.start, search.board) = (middle, board);
        } else {
            search.suspects.end = middle;
        }
    }
    Ok(())
}

/// The fewest moves from each board to the goal of its attempt.
fn moves_left<'a>(
    boards: impl ExactSizeIterator<Item = (&'a Attempt<'a>, &'a Board)> + Clone,
    watch: &Watch,
) -> Result<Vec<u32>> {
    let pairs = boards.clone().map(|(attempt, board)| Some([board, attempt.target.as_ref()?]));
    let Some(pairs) = pairs.collect::<Option<Vec<_>>>() else {
        return Ok(distances(boards.map(|(_, board)| board)));
    };
    let found = distances_to(Level::new(), &pairs, watch)?;
    Ok(found.into_iter().map(|moves| moves.expect(WITHIN_REACH)).collect())
}
