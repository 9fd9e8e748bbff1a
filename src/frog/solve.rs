//! The fewest moves under a limit: picks the kernel, and skips it where a bound already decides.

use fearless_simd::Level;

use super::board::{Board, Move};
use super::measures::black_runs;
use super::parse::parse_over;
use super::scan::{blocks, lanes, plain, trace::trace};
use super::symbol::Question;
use crate::error::Result;
use crate::parallel;
use crate::rows::Rows;
use crate::watch::Watch;

/// Answers of this many moves or more are withheld.
#[derive(Clone, Copy)]
pub struct Limit(pub u32);

impl Limit {
    pub const NONE: Self = Self(u32::MAX);
    pub const JUDGE: Self = Self(10);

    fn admit(self, moves: u32) -> Option<u32> {
        (moves < self.0).then_some(moves)
    }

    /// A move changes the number of black runs by at most one, and a solved board has one or none.
    #[inline]
    fn rules_out(self, board: &Board) -> bool {
        self.0 != Self::NONE.0 && black_runs(board) > self.0
    }
}

/// The fewest moves to a solved board.
#[inline]
pub fn solve(board: &Board, limit: Limit) -> Option<u32> {
    if limit.rules_out(board) {
        return None;
    }
    limit.admit(blocks::distance(board))
}

/// The fewest moves to any solved board or to the target, as the question asks.
pub fn answer(question: Question, limit: Limit, watch: &Watch) -> Result<Option<u32>> {
    if question.target.is_none() {
        return Ok(solve(question.board, limit));
    }
    Ok(plain::scan(question, watch, |_, _| ())?.and_then(|moves| limit.admit(moves)))
}

/// One shortest solution.
pub fn solve_moves(question: Question, limit: Limit, watch: &Watch) -> Result<Option<Vec<Move>>> {
    // Tracing takes memory for every cell, so first see whether it will be wanted.
    if limit.0 != Limit::NONE.0 && answer(question, limit, watch)?.is_none() {
        return Ok(None);
    }
    trace(question, watch)
}

/// The text in one task: some milliseconds of work, and enough boards to fill the lanes.
const BYTES_PER_TASK: usize = 4 << 20;

/// [`solve`] for each row, with -1 for `None`.
pub fn solve_many(
    rows: &dyn Rows,
    limit: Limit,
    threads: Option<usize>,
    watch: &Watch,
) -> Result<Vec<i32>> {
    let mut answers = vec![0; rows.count()];
    let size = rows.rows_holding(BYTES_PER_TASK).min(1 << 16);
    watch.begin(rows.count() as u64);
    let tasks = (0..).step_by(size).zip(answers.chunks_mut(size)).collect();
    parallel::map(tasks, threads, watch, |(first, answers): (usize, &mut [i32])| {
        let texts = rows.slice(first..first + answers.len());
        answers.fill(-1);
        let mut batch = lanes::Batch::new(Level::new(), |index, moves| {
            answers[index] = limit.admit(moves).map_or(-1, |moves| moves as i32);
        });
        let mut board = Board::default();
        for (index, &text) in texts.iter().enumerate() {
            parse_over(&mut board, text).map_err(|error| error.in_row(first + index))?;
            if board.tiles() > lanes::MAX_TILES {
                watch.check()?;
            }
            if !limit.rules_out(&board) {
                batch.push(index, &board);
            }
        }
        batch.finish();
        watch.advance(texts.len() as u64)
    })?;
    Ok(answers)
}
