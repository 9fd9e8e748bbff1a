//! Plays the moves of attempts, and solves the boards that grading asks about.

use std::borrow::Cow;

use fearless_simd::Level;

use super::board::{Board, Move};
use super::play::make_move;
use super::scan::MAX_SHORT_TILES;
use super::scan::lanes::{distances, distances_to};
use super::solve::{Limit, answer};
use super::table::symbol::Question;
use crate::attempts::{grade::Grade, mistake::grade_all};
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

    pub fn start(&self) -> &Board {
        &self.start
    }

    pub fn target(&self) -> Option<&Board> {
        self.target.as_ref()
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Calls `visit` with the first board, and then with the board after each move.
    #[inline]
    pub fn for_each_board(
        &self,
        watch: &Watch,
        mut visit: impl FnMut(&Board) -> Result<()>,
    ) -> Result<()> {
        let mut board = self.start.clone();
        visit(&board)?;
        for (index, &step) in self.moves.iter().enumerate() {
            if index % 1024 == 1023 || board.tiles() > MAX_SHORT_TILES {
                watch.check()?;
            }
            board.apply(step);
            visit(&board)?;
        }
        Ok(())
    }

    /// For each move, 0 if it brings the goal closer, 1 if it keeps the distance, and 2 if it adds to it.
    pub fn wasted_by_each_move(&self, watch: &Watch) -> Result<Vec<u32>> {
        let left = |board: &Board| {
            let question = Question { board, target: self.target.as_ref() };
            Ok(answer(question, Limit::NONE, watch)?.expect("the target can be reached"))
        };
        let mut board = self.start.clone();
        let mut before = left(&board)?;
        let wasted = self.moves.iter().map(|&step| {
            watch.check()?;
            board.apply(step);
            let after = left(&board)?;
            Ok(1 + after - std::mem::replace(&mut before, after))
        });
        wasted.collect()
    }
}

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
pub fn grade(attempts: &[&Attempt], watch: &Watch) -> Result<Vec<Grade>> {
    let used = Vec::from_iter(attempts.iter().map(|attempt| attempt.moves.len() as u32));
    grade_all(&used, |moments| {
        let mut boards = Vec::with_capacity(moments.len());
        for &(index, made) in moments {
            let Attempt { start, moves, end, .. } = attempts[index];
            boards.push(match made == used[index] {
                true => end.clone(),
                false => play(start, &moves[..made as usize], watch)?.0,
            });
        }
        watch.check()?;
        let targets = moments.iter().map(|&(index, _)| attempts[index].target.as_ref());
        let pairs = boards.iter().zip(targets).map(|(board, target)| Some([board, target?]));
        match pairs.collect::<Option<Vec<_>>>() {
            Some(pairs) => distances_to(Level::new(), &pairs, watch),
            None => Ok(distances(&boards).into_iter().map(Some).collect()),
        }
    })
}
