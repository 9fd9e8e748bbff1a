//! One answer for each row of a column of boards, worked out on threads.

pub mod analyze;
mod chance;
pub mod grade;
mod hints;
mod solve;
pub mod steps;

use std::ops::Range;

use super::board::Board;
use super::parse::{parse_over, parse_target};
use super::scan::MAX_SHORT_TILES;
use crate::batch::rows::Rows;
use crate::batch::{Driver, check_same_length};
use crate::error::Result;
use crate::watch::Watch;

pub enum Targets<'a> {
    /// One target for every row.
    One(Option<&'a [u8]>),
    Each(&'a dyn Rows),
}

pub struct Many<'a> {
    pub boards: &'a dyn Rows,
    /// If this is `None`, the goal is any solved board.
    pub targets: Option<Targets<'a>>,
    pub watch: &'a Watch<'a>,
}

impl Many<'_> {
    /// Splits the rows into tasks of about `bytes` of text. That should be some milliseconds of
    /// work, and enough boards to fill the lanes.
    fn driver(&self, bytes: usize) -> Result<Driver<'_>> {
        let rows = self.boards.count();
        if let Some(Targets::Each(targets)) = self.targets {
            check_same_length("boards and targets", rows, targets.count())?;
        }
        Ok(Driver {
            watch: self.watch,
            rows,
            rows_per_task: self.boards.rows_holding(bytes).min(1 << 16),
        })
    }

    /// Calls `visit` with each board of `rows`, and its index relative to the start of `rows`.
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

    #[inline]
    fn check_if_long(&self, board: &Board) -> Result<()> {
        match board.tiles() {
            ..=MAX_SHORT_TILES => Ok(()),
            _ => self.watch.check(),
        }
    }
}
