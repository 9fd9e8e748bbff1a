//! The grade of the attempt in each row, and what becomes of rows that have a fault.

use std::collections::BTreeMap;

use super::Many;
use crate::batch::check_same_length;
use crate::batch::columns::{Column, OnError, Request, Schema};
use crate::batch::results::Results;
use crate::error::{Error, Result};
use crate::frog::board::{Board, Move};
use crate::frog::grade::{Attempt, grade};
use crate::frog::parse::{parse_over, parse_target};

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Solved,
    Used,
    Optimal,
    Wasted,
    FirstMistake,
    Remaining,
}

pub const SCHEMA: Schema<Field> = Schema {
    defaults: &[
        ("solved", Column::Flag(Field::Solved)),
        ("used", Column::Number(Field::Used)),
        ("optimal", Column::Number(Field::Optimal)),
        ("wasted", Column::Number(Field::Wasted)),
        ("first_mistake", Column::Number(Field::FirstMistake)),
        ("error", Column::Error),
    ],
    extras: &[("remaining", Column::Number(Field::Remaining))],
    error_modes: &[OnError::Raise, OnError::Report, OnError::Stop],
};

/// A column of lists of moves.
#[derive(Default)]
pub struct Attempts {
    pub moves: Vec<Move>,
    /// Where each row's moves end.
    pub ends: Vec<usize>,
    /// By row. Such a row has the moves that were read before its fault.
    pub faults: BTreeMap<usize, Fault>,
}

#[derive(Clone)]
pub enum Fault {
    Missing,
    /// It has a move that is unknown or illegal.
    BadMove(Error),
}

impl Fault {
    fn into_error(self) -> Error {
        match self {
            Self::Missing => Error::invalid("the attempt is missing"),
            Self::BadMove(error) => error,
        }
    }
}

impl Attempts {
    fn row(&self, row: usize) -> (&[Move], Option<Fault>) {
        let start = row.checked_sub(1).map_or(0, |before| self.ends[before]);
        (&self.moves[start..self.ends[row]], self.faults.get(&row).cloned())
    }
}

impl Many<'_> {
    pub fn grade(&self, column: &Attempts, request: &Request<Field>) -> Result<Results> {
        check_same_length("boards and attempts", self.boards.count(), column.ends.len())?;
        let watch = self.driver.watch;
        let (results, _) = self.driver.table(self.split(1 << 17)?, request, |part| {
            let rows = part.rows.clone();
            let targets = self.target_texts(rows.clone());
            let attempt_in = |index: usize, text| {
                let mut board = Board::default();
                parse_over(&mut board, text)?;
                let target = targets.as_ref().map(|texts| parse_target(texts[index], &board));
                let (moves, unread) = column.row(rows.start + index);
                let (attempt, illegal) = Attempt::new(board, target.transpose()?, moves, watch)?;
                let illegal = illegal.map(Fault::BadMove);
                if request.on_error == OnError::Stop {
                    return Ok((attempt, illegal.or(unread)));
                }
                unread.or(illegal).map_or(Ok((attempt, None)), |fault| Err(fault.into_error()))
            };

            let (mut attempts, mut indices) = (Vec::new(), Vec::new());
            for (index, text) in self.boards.slice(rows.clone()).into_iter().enumerate() {
                match attempt_in(index, text) {
                    Ok((attempt, fault)) => {
                        attempts.push(attempt);
                        indices.push((index, matches!(fault, Some(Fault::BadMove(_)))));
                        fault.into_iter().for_each(|fault| part.note(index, fault.into_error()));
                    }
                    Err(error) => part.reject(index, error)?,
                }
            }
            for ((index, has_failed), grade) in indices.into_iter().zip(grade(&attempts, watch)?) {
                let grade = if has_failed { grade.failed() } else { grade };
                part.set(index, |field| match field {
                    Field::Solved => Some(grade.solved.into()),
                    Field::Used => Some(grade.used.into()),
                    Field::Optimal => Some(grade.optimal.into()),
                    Field::Wasted => Some(grade.wasted().into()),
                    Field::FirstMistake => grade.first_mistake.map(i64::from),
                    Field::Remaining => Some(grade.remaining.into()),
                });
            }
            Ok(())
        })?;
        Ok(results)
    }
}
