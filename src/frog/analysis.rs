//! The columns of `analyze`, computed for many boards.

use std::ops::Range;

use fearless_simd::Level;

use super::board::Board;
use super::measures::{black_runs, blacks, inner_whites, min_flips};
use super::parse::parse_over;
use super::scan::lanes;
use super::solutions::atlas::{self, Atlas};
use super::solutions::{count::capped_count, detours::detours, hints::hints, lattice::Lattice};
use crate::error::{Error, Result};
use crate::parallel;
use crate::rows::{Rows, ranges};
use crate::watch::Watch;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Length,
    Moves,
    Solutions,
    BestFirstMoves,
    Detours,
    MinFlips,
    BlackRuns,
    InnerWhites,
    Frog,
    Blacks,
}

impl Column {
    pub const ALL: [(Self, &str); 10] = [
        (Self::Length, "length"),
        (Self::Moves, "moves"),
        (Self::Solutions, "solutions"),
        (Self::BestFirstMoves, "best_first_moves"),
        (Self::Detours, "detours"),
        (Self::MinFlips, "min_flips"),
        (Self::BlackRuns, "black_runs"),
        (Self::InnerWhites, "inner_whites"),
        (Self::Frog, "frog"),
        (Self::Blacks, "blacks"),
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|&(_, known)| known == name).map(|(column, _)| column)
    }
}

/// Marks a cell whose value is not known. No column is ever negative.
pub const NULL: i64 = -1;

pub struct Request {
    pub columns: Vec<Column>,
    /// Whether a bad row becomes a row of nulls, or fails the call.
    pub report_errors: bool,
    pub threads: Option<usize>,
}

/// Consecutive rows of the result.
pub struct Part {
    pub boards: Vec<Option<Board>>,
    /// One for each requested column.
    pub columns: Vec<Vec<i64>>,
    /// By row of the whole input: why some of its cells are null.
    pub errors: Vec<(usize, Error)>,
}

pub fn analyze(rows: &dyn Rows, request: &Request, watch: &Watch) -> Result<Vec<Part>> {
    let mut analysis = Analysis { request, atlases: Vec::new(), watch };
    watch.begin(rows.count() as u64);
    let mut bytes_per_task = 1 << 20;
    if analysis.wants_all_solutions() {
        analysis.atlases = worthwhile_atlases(rows, watch)?;
        bytes_per_task = 1 << 16;
    }
    let tasks = ranges(rows.count(), rows.rows_holding(bytes_per_task));
    parallel::map(tasks, request.threads, watch, |range| analysis.part(rows, range))
}

/// By number of tiles. A board's lattice costs about as much as 16 entries of an atlas.
fn worthwhile_atlases(rows: &dyn Rows, watch: &Watch) -> Result<Vec<Option<Atlas>>> {
    let mut counts = [0; atlas::MAX_TILES + 1];
    for range in ranges(rows.count(), 1 << 16) {
        watch.check()?;
        for text in rows.slice(range).into_iter().flatten() {
            if let Some(count) = counts.get_mut(text.trim_ascii().len().wrapping_sub(1)) {
                *count += 1;
            }
        }
    }
    let build = |(tiles, count): (usize, u64)| {
        let is_worthwhile = 16 * count >= Board::count(tiles);
        is_worthwhile.then(|| Atlas::new(tiles, watch)).transpose()
    };
    counts.into_iter().enumerate().map(build).collect()
}

struct Analysis<'a> {
    request: &'a Request,
    atlases: Vec<Option<Atlas>>,
    watch: &'a Watch<'a>,
}

/// The cells of a row that come from solving it.
#[derive(Clone, Copy)]
struct Solved {
    moves: i64,
    best_first_moves: i64,
    solutions: i64,
    detours: i64,
}

impl Analysis<'_> {
    fn wants(&self, column: Column) -> bool {
        self.request.columns.contains(&column)
    }

    fn wants_all_solutions(&self) -> bool {
        self.wants(Column::Solutions) || self.wants(Column::Detours)
    }

    fn atlas(&self, board: &Board) -> Option<&Atlas> {
        self.atlases.get(board.tiles())?.as_ref()
    }

    fn part(&self, rows: &dyn Rows, range: Range<usize>) -> Result<Part> {
        let mut part = Part {
            boards: Vec::with_capacity(range.len()),
            columns: self.request.columns.iter().map(|_| vec![NULL; range.len()]).collect(),
            errors: Vec::new(),
        };
        for (row, text) in range.clone().zip(rows.slice(range.clone())) {
            let mut board = Board::default();
            match parse_over(&mut board, text) {
                Ok(()) => part.boards.push(Some(board)),
                Err(error) if self.request.report_errors => {
                    part.boards.push(None);
                    part.errors.push((row, error));
                }
                Err(error) => return Err(error.in_row(row)),
            }
        }

        let moves = self.moves(&part.boards)?;
        for (index, board) in part.boards.iter().enumerate() {
            let Some(board) = board else { continue };
            let report = |error| part.errors.push((range.start + index, error));
            let solved = self.solve(board, moves[index], report)?;
            for (column, cells) in self.request.columns.iter().zip(&mut part.columns) {
                cells[index] = match column {
                    Column::Length => board.length() as i64,
                    Column::Moves => solved.moves,
                    Column::Solutions => solved.solutions,
                    Column::BestFirstMoves => solved.best_first_moves,
                    Column::Detours => solved.detours,
                    Column::MinFlips => min_flips(board).into(),
                    Column::BlackRuns => black_runs(board).into(),
                    Column::InnerWhites => inner_whites(board).into(),
                    Column::Frog => board.frog() as i64,
                    Column::Blacks => blacks(board).into(),
                };
            }
        }
        self.watch.advance(range.len() as u64)?;
        Ok(part)
    }

    /// Each board's fewest moves, if a column needs them and no atlas has them.
    fn moves(&self, boards: &[Option<Board>]) -> Result<Vec<u32>> {
        let mut moves = vec![0; boards.len()];
        if self.wants(Column::Moves) || self.wants(Column::BestFirstMoves) {
            let mut batch = lanes::Batch::new(Level::new(), |index, found| moves[index] = found);
            for (index, board) in boards.iter().enumerate() {
                if let Some(board) = board.as_ref().filter(|board| self.atlas(board).is_none()) {
                    self.check_if_long(board)?;
                    batch.push(index, board);
                }
            }
            batch.finish();
        }
        Ok(moves)
    }

    fn check_if_long(&self, board: &Board) -> Result<()> {
        match board.tiles() {
            ..=lanes::MAX_TILES => Ok(()),
            _ => self.watch.check(),
        }
    }

    fn solve(&self, board: &Board, moves: u32, mut report: impl FnMut(Error)) -> Result<Solved> {
        if let Some(entry) = self.atlas(board).map(|atlas| atlas.get(board)) {
            return Ok(Solved {
                moves: entry.moves.into(),
                best_first_moves: entry.best_first_moves.into(),
                solutions: entry.solutions.into(),
                detours: entry.detours.into(),
            });
        }
        self.check_if_long(board)?;
        let mut solved =
            Solved { moves: moves.into(), best_first_moves: NULL, solutions: NULL, detours: NULL };
        if self.wants(Column::BestFirstMoves) {
            solved.best_first_moves = hints(board, moves, self.watch)?.len() as i64;
        }
        if self.wants_all_solutions() {
            let lattice = Lattice::new(board, self.watch)?;
            if self.wants(Column::Detours) {
                solved.detours = detours(&lattice, self.watch)?.into();
            }
            solved.solutions = capped_count(&lattice).try_into().unwrap_or(NULL);
            if solved.solutions == NULL && self.wants(Column::Solutions) {
                report(Error::too_large(
                    "solutions does not fit 64 bits; count_solutions gives it",
                ));
            }
        }
        Ok(solved)
    }
}
