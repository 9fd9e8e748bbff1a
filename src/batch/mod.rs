//! Calls that answer every row of a column, for any puzzle.
//!
//! The [`Driver`] splits the rows into tasks, runs them on threads, reports progress and stops on
//! Ctrl-C. A puzzle supplies only the work for one task.

pub mod columns;
pub mod results;
pub mod rows;

use std::ops::Range;

use self::columns::{Column, Request};
use self::results::{NULL, Part, Results};
use crate::error::{Error, Result, ensure_memory, grouped};
use crate::parallel;
use crate::watch::Watch;

#[derive(Clone, Copy)]
pub struct Driver<'a> {
    /// `None` means one thread for each core.
    pub threads: Option<usize>,
    pub watch: &'a Watch<'a>,
}

/// How a column is split. A task should take a few milliseconds.
#[derive(Clone, Copy)]
pub struct Split {
    pub rows: usize,
    pub rows_per_task: usize,
}

impl Driver<'_> {
    /// Returns one answer for each row. `work` fills in the answers of a range of rows.
    pub fn answers<Answer: Clone + Send>(
        &self,
        split: Split,
        blank: Answer,
        work: impl Fn(Range<usize>, &mut [Answer]) -> Result<()> + Sync,
    ) -> Result<Vec<Answer>> {
        ensure_memory(split.rows * size_of::<Answer>())?;
        let mut answers = vec![blank; split.rows];
        self.run(split, answers.chunks_mut(split.rows_per_task), work)?;
        Ok(answers)
    }

    /// Returns the columns that `request` names, and whatever `work` returned for each task.
    pub fn table<Field: Copy + PartialEq + Send + Sync, Extra: Send>(
        &self,
        split: Split,
        request: &Request<Field>,
        work: impl Fn(&mut Part<Field>) -> Result<Extra> + Sync,
    ) -> Result<(Results, Vec<Extra>)> {
        // For that column, the tasks keep every parsed puzzle.
        let puzzle_bytes = if request.includes(Column::Puzzle) { 64 } else { 0 };
        ensure_memory(split.rows * (size_of::<i64>() * request.fields().count() + puzzle_bytes))?;
        let blank_column = |_| self.watch.check().map(|()| vec![NULL; split.rows]);
        let mut numbers = request.fields().map(blank_column).collect::<Result<Vec<_>>>()?;
        let mut chunks =
            Vec::from_iter(numbers.iter_mut().map(|cells| cells.chunks_mut(split.rows_per_task)));
        // Each task gets its own slice of every column.
        let slices = std::iter::repeat_with(|| {
            Vec::from_iter(request.fields().zip(chunks.iter_mut().filter_map(Iterator::next)))
        });
        let parts = self.run(split, slices, |rows, columns| {
            let mut part = Part { rows, columns, on_error: request.on_error, errors: Vec::new() };
            let extra = work(&mut part)?;
            Ok((part.errors, extra))
        })?;
        let (errors, extras): (Vec<_>, _) = parts.into_iter().unzip();
        let errors = errors.into_iter().flatten().collect();
        Ok((Results { rows: split.rows, numbers, errors }, extras))
    }

    /// Calls `work` with each range of rows and with the output that belongs to that range.
    fn run<Output: Send, T: Send>(
        &self,
        split: Split,
        outputs: impl Iterator<Item = Output>,
        work: impl Fn(Range<usize>, Output) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        self.watch.begin(split.rows as u64);
        let tasks = rows::ranges(split.rows, split.rows_per_task).into_iter().zip(outputs);
        parallel::map(tasks.collect(), self.threads, self.watch, |(rows, output)| {
            let count = rows.len() as u64;
            let result = work(rows, output)?;
            self.watch.advance(count)?;
            Ok(result)
        })
    }
}

/// Refuses two columns that differ in length. `names` is, for example, "boards and targets".
pub fn check_same_length(names: &str, first: usize, second: usize) -> Result<()> {
    if first == second {
        return Ok(());
    }
    let (first, second) = (grouped(first), grouped(second));
    Err(Error::invalid(format!("{names} must have as many rows, not {first} and {second}")))
}
