//! One answer for each row of a column of boards, worked out on threads.

pub mod analyze;
pub mod grade;
mod hints;
mod solve;

use std::ops::Range;

use super::board::Board;
use super::parse::{parse_over, parse_target};
use super::scan::lanes;
use crate::error::{Error, Result, grouped};
use crate::parallel;
use crate::rows::Rows;
use crate::watch::Watch;

pub enum Targets<'a> {
    /// The same for every row.
    One(Option<&'a [u8]>),
    Each(&'a dyn Rows),
}

pub struct Many<'a> {
    pub boards: &'a dyn Rows,
    /// Without them, any solved board will do.
    pub targets: Option<Targets<'a>>,
    pub threads: Option<usize>,
    pub watch: &'a Watch<'a>,
}

impl Many<'_> {
    /// Has `work` fill in the answers of a range of rows. `bytes` of text should be some
    /// milliseconds of work, and enough boards to fill the lanes.
    fn in_tasks<Answer: Clone + Send>(
        &self,
        blank: Answer,
        bytes: usize,
        work: impl Fn(Range<usize>, &mut [Answer]) -> Result<()> + Sync,
    ) -> Result<Vec<Answer>> {
        if let Some(Targets::Each(targets)) = self.targets {
            self.check_one_each(targets.count(), "targets")?;
        }
        let mut answers = vec![blank; self.boards.count()];
        let size = self.boards.rows_holding(bytes).min(1 << 16);
        self.watch.begin(answers.len() as u64);
        let tasks = (0..).step_by(size).zip(answers.chunks_mut(size)).collect();
        parallel::map(
            tasks,
            self.threads,
            self.watch,
            |(first, answers): (usize, &mut [Answer])| {
                work(first..first + answers.len(), answers)?;
                self.watch.advance(answers.len() as u64)
            },
        )?;
        Ok(answers)
    }

    /// Shows `visit` each board of `rows`, with its place among them.
    #[inline]
    fn for_each_board(
        &self,
        rows: Range<usize>,
        mut visit: impl FnMut(usize, &Board) -> Result<()>,
    ) -> Result<()> {
        let mut board = Board::default();
        for (index, &text) in self.boards.slice(rows.clone()).iter().enumerate() {
            parse_over(&mut board, text).map_err(|error| error.in_row(rows.start + index))?;
            self.check_if_long(&board)?;
            visit(index, &board).map_err(|error| error.in_row(rows.start + index))?;
        }
        Ok(())
    }

    /// The text of each row's target, if there are targets.
    fn target_texts(&self, rows: Range<usize>) -> Option<Vec<Option<&[u8]>>> {
        Some(match *self.targets.as_ref()? {
            Targets::One(text) => vec![text; rows.len()],
            Targets::Each(targets) => targets.slice(rows),
        })
    }

    /// Each board of `rows` with its target, if there are targets.
    fn pairs(&self, rows: Range<usize>) -> Result<Option<Vec<[Board; 2]>>> {
        let Some(texts) = self.target_texts(rows.clone()) else { return Ok(None) };
        let mut pairs = Vec::with_capacity(rows.len());
        self.for_each_board(rows, |index, board| {
            pairs.push([board.clone(), parse_target(texts[index], board)?]);
            Ok(())
        })?;
        Ok(Some(pairs))
    }

    /// `name` is that of a second column, which has `count` rows.
    fn check_one_each(&self, count: usize, name: &str) -> Result<()> {
        if count == self.boards.count() {
            return Ok(());
        }
        let (boards, count) = (grouped(self.boards.count()), grouped(count));
        let cause = format!("boards and {name} must have as many rows, not {boards} and {count}");
        Err(Error::invalid(cause))
    }

    #[inline]
    fn check_if_long(&self, board: &Board) -> Result<()> {
        match board.tiles() {
            ..=lanes::MAX_TILES => Ok(()),
            _ => self.watch.check(),
        }
    }
}
