//! The grade of the attempt in each row, and what becomes of rows that have a fault.

use std::collections::BTreeMap;

use super::Many;
use crate::error::{Error, Result};
use crate::frog::board::{Board, Move};
use crate::frog::grade::{Attempt, Grade, grade};
use crate::frog::parse::{parse_over, parse_target};

#[derive(Clone, Copy, PartialEq)]
pub enum OnFault {
    /// Fail the whole call.
    Raise,
    /// Give the row an error in place of a grade.
    Report,
    /// Likewise for a bad board or target. Grade a bad attempt as far as it goes, and give the error too.
    Stop,
}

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

#[derive(Clone, Default)]
pub struct Graded {
    pub grade: Option<Grade>,
    pub error: Option<Box<Error>>,
}

impl Many<'_> {
    pub fn grade(&self, column: &Attempts, on_fault: OnFault) -> Result<Vec<Graded>> {
        self.check_one_each(column.ends.len(), "attempts")?;
        self.in_tasks(Graded::default(), 1 << 17, |rows, graded| {
            let targets = self.target_texts(rows.clone());
            let attempt_in = |index: usize, text| {
                let mut board = Board::default();
                parse_over(&mut board, text)?;
                let target = targets.as_ref().map(|texts| parse_target(texts[index], &board));
                let (moves, unread) = column.row(rows.start + index);
                let (attempt, illegal) =
                    Attempt::new(board, target.transpose()?, moves, self.watch)?;
                let illegal = illegal.map(Fault::BadMove);
                if on_fault == OnFault::Stop {
                    return Ok((attempt, illegal.or(unread)));
                }
                unread.or(illegal).map_or(Ok((attempt, None)), |fault| Err(fault.into_error()))
            };

            let (mut attempts, mut places) = (Vec::new(), Vec::new());
            for (index, text) in self.boards.slice(rows.clone()).into_iter().enumerate() {
                match attempt_in(index, text) {
                    Ok((attempt, fault)) => {
                        attempts.push(attempt);
                        places.push((index, matches!(fault, Some(Fault::BadMove(_)))));
                        graded[index].error = fault.map(|fault| fault.into_error().into());
                    }
                    Err(error) if on_fault != OnFault::Raise && error != Error::Stopped => {
                        graded[index].error = Some(error.into());
                    }
                    Err(error) => return Err(error.in_row(rows.start + index)),
                }
            }
            for ((index, has_failed), grade) in
                places.into_iter().zip(grade(&attempts, self.watch)?)
            {
                graded[index].grade = Some(if has_failed { grade.failed() } else { grade });
            }
            Ok(())
        })
    }
}
