//! How an attempt at each row compares with the best.
//!
//! What the first `k` moves waste is `k`, less the distance that they gained. So the two ends give
//! the whole waste, and since it never falls, bisection finds the first mistake.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Many;
use crate::error::{Error, Result};
use crate::frog::board::{Board, Move};
use crate::frog::parse::parse_over;
use crate::frog::play::make_move;
use crate::frog::scan::lanes::distances;

/// A column of lists of moves.
#[derive(Default)]
pub struct Attempts {
    pub moves: Vec<Move>,
    /// Where each row's moves end.
    pub ends: Vec<usize>,
    /// By row: why it could not be read.
    pub faults: BTreeMap<usize, Error>,
}

impl Attempts {
    fn row(&self, row: usize) -> Result<&[Move]> {
        let start = row.checked_sub(1).map_or(0, |before| self.ends[before]);
        self.faults.get(&row).cloned().map_or(Ok(&self.moves[start..self.ends[row]]), Err)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Grade {
    pub solved: bool,
    pub used: u32,
    pub optimal: u32,
    pub wasted: u32,
    pub first_mistake: Option<u32>,
}

pub type Graded = std::result::Result<Grade, Box<Error>>;

/// An attempt whose first mistake is being looked for.
struct Search<'a> {
    index: usize,
    moves: &'a [Move],
    /// The mistake is one of these moves.
    suspects: Range<usize>,
    /// Just before the first suspect.
    board: Board,
}

impl Search<'_> {
    fn middle(&self) -> usize {
        self.suspects.start.midpoint(self.suspects.end)
    }
}

impl Many<'_> {
    /// Unless `report_errors`, a bad row fails the call.
    pub fn grade(&self, attempts: &Attempts, report_errors: bool) -> Result<Vec<Graded>> {
        self.check_one_each(attempts.ends.len(), "attempts")?;
        self.in_tasks(Ok(Grade::default()), 1 << 17, |rows, grades| {
            let (mut searches, mut ends) = (Vec::new(), Vec::new());
            for (index, text) in self.boards.slice(rows.clone()).into_iter().enumerate() {
                let (row, mut board) = (rows.start + index, Board::default());
                let played = parse_over(&mut board, text).and_then(|()| {
                    let moves = attempts.row(row)?;
                    Ok((moves, self.after(&board, moves)?))
                });
                match played {
                    Ok((moves, end)) => {
                        searches.push(Search { index, moves, suspects: 0..moves.len(), board });
                        ends.push(end);
                    }
                    Err(error) if report_errors && error != Error::Stopped => {
                        grades[index] = Err(Box::new(error));
                    }
                    Err(error) => return Err(error.in_row(row)),
                }
            }
            self.judge(searches, &ends, grades)
        })
    }

    fn judge(
        &self,
        mut searches: Vec<Search>,
        ends: &[Board],
        grades: &mut [Graded],
    ) -> Result<()> {
        let starts = distances(searches.iter().map(|search| &search.board));
        for ((search, optimal), left) in searches.iter_mut().zip(starts).zip(distances(ends)) {
            let used = search.moves.len() as u32;
            let wasted = used + left - optimal;
            grades[search.index] =
                Ok(Grade { solved: left == 0, used, optimal, wasted, first_mistake: None });
            // Any move after an optimal solution is a mistake.
            search.suspects.end = if wasted > 0 { used.min(optimal + 1) as usize } else { 0 };
        }
        loop {
            searches.retain(|search| {
                if let (1, Ok(grade)) = (search.suspects.len(), &mut grades[search.index]) {
                    grade.first_mistake = Some(search.suspects.start as u32);
                }
                search.suspects.len() > 1
            });
            if searches.is_empty() {
                return Ok(());
            }
            self.watch.check()?;
            self.halve(&mut searches, grades)?;
        }
    }

    fn halve(&self, searches: &mut [Search], grades: &[Graded]) -> Result<()> {
        let halfway = searches.iter().map(|search| {
            self.after(&search.board, &search.moves[search.suspects.start..search.middle()])
        });
        let halfway = halfway.collect::<Result<Vec<_>>>()?;
        for ((search, left), board) in searches.iter_mut().zip(distances(&halfway)).zip(halfway) {
            let middle = search.middle();
            if matches!(grades[search.index], Ok(grade) if grade.optimal == left + middle as u32) {
                (search.suspects.start, search.board) = (middle, board);
            } else {
                search.suspects.end = middle;
            }
        }
        Ok(())
    }

    fn after(&self, start: &Board, moves: &[Move]) -> Result<Board> {
        self.check_if_long(start)?;
        let mut board = start.clone();
        for (index, &step) in moves.iter().enumerate() {
            if index % 1024 == 1023 {
                self.watch.check()?;
            }
            make_move(&mut board, index, step)?;
        }
        Ok(board)
    }
}
