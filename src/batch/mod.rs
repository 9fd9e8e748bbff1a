//! Calls that answer every row of a column, for any puzzle.
//!
//! The [`Driver`] splits the rows into tasks, runs them on threads, reports progress and stops on
//! Ctrl-C. A puzzle supplies only the work for one task.

pub mod columns;
pub mod computed;
pub mod results;
pub mod rows;
pub mod solutions;

use std::ops::Range;

use self::columns::{Column, Named, Request};
use self::results::Part;
use crate::error::{Error, Result, ensure_memory, grouped};
use crate::parallel;
use crate::watch::Watch;

/// About what the text of a typical puzzle takes, with its overhead.
const BYTES_PER_TEXT: usize = 200;

#[derive(Clone, Copy)]
pub struct Driver<'a> {
    pub watch: &'a Watch<'a>,
    pub rows: usize,
    /// A task should take a few milliseconds.
    pub rows_per_task: usize,
}

impl Driver<'_> {
    /// Returns one answer for each row. `work` fills in the answers of a range of rows.
    pub fn answers<Answer: Clone + Send>(
        &self,
        blank: Answer,
        work: impl Fn(Range<usize>, &mut [Answer]) -> Result<()> + Sync,
    ) -> Result<Vec<Answer>> {
        ensure_memory(self.rows.saturating_mul(size_of::<Answer>()))?;
        let mut answers = vec![blank; self.rows];
        self.run(answers.chunks_mut(self.rows_per_task), work)?;
        Ok(answers)
    }

    /// Returns the columns that `request` names, in parts. `work` fills in one part.
    pub fn columns<'r, Row>(
        &self,
        request: &'r Request<Row>,
        work: impl Fn(&mut Part<Row>) -> Result<()> + Sync,
    ) -> Result<Vec<Part<'r, Row>>> {
        ensure_memory_for(request, self.rows)?;
        self.run(std::iter::repeat(()), |rows, ()| {
            let mut part = Part::new(request, rows.clone(), rows.len());
            work(&mut part).map(|()| part)
        })
    }

    /// Like [`Driver::columns`], but `work` appends any number of rows to an empty part. All the parts
    /// together get at most `height` rows.
    pub fn expanded_columns<'r, Row>(
        &self,
        request: &'r Request<Row>,
        height: usize,
        work: impl Fn(&mut Part<Row>) -> Result<()> + Sync,
    ) -> Result<Vec<Part<'r, Row>>> {
        ensure_memory_for(request, height)?;
        self.run(std::iter::repeat(()), |rows, ()| {
            let mut part = Part::new(request, rows, 0);
            work(&mut part).map(|()| part)
        })
    }

    /// Calls `work` with each range of rows and with the output that belongs to that range.
    fn run<Output: Send, T: Send>(
        &self,
        outputs: impl Iterator<Item = Output>,
        work: impl Fn(Range<usize>, Output) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        self.watch.begin(self.rows as u64);
        let tasks = rows::ranges(self.rows, self.rows_per_task).into_iter().zip(outputs);
        parallel::map(tasks.collect(), self.watch, |(rows, output)| {
            let count = rows.len() as u64;
            let result = work(rows, output)?;
            self.watch.advance(count)?;
            Ok(result)
        })
    }
}

/// Fails unless there is memory for a table with `height` rows.
fn ensure_memory_for<Row>(request: &Request<Row>, height: usize) -> Result<()> {
    let bytes_of = |column: &&Named<Row>| match column.1 {
        Column::Text(_) => BYTES_PER_TEXT,
        _ => size_of::<i64>(),
    };
    ensure_memory(height.saturating_mul(request.columns.iter().map(bytes_of).sum()))
}

/// Refuses two columns that differ in length. `names` is, for example, "boards and targets".
pub fn check_same_length(names: &str, first: usize, second: usize) -> Result<()> {
    if first == second {
        return Ok(());
    }
    let (first, second) = (grouped(first), grouped(second));
    Err(Error::invalid(format!("{names} must have as many rows, not {first} and {second}")))
}
