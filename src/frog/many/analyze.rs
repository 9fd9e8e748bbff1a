//! The columns of `analyze` for each row.

use std::ops::Range;

use fearless_simd::Level;

use super::Many;
use crate::error::{Error, Result};
use crate::frog::board::Board;
use crate::frog::measures::{black_runs, blacks, inner_whites, min_flips};
use crate::frog::parse::parse_over;
use crate::frog::scan::lanes;
use crate::frog::solutions::atlas::{self, Atlas};
use crate::frog::solutions::{count::capped_count, detours::detours, lattice::Lattice};
use crate::parallel;
use crate::rows::ranges;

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

/// Consecutive rows of the result.
pub struct Part {
    pub boards: Vec<Option<Board>>,
    /// One for each requested column.
    pub columns: Vec<Vec<i64>>,
    /// By row of the whole input: why some of its cells are null.
    pub errors: Vec<(usize, Error)>,
}

impl Many<'_> {
    /// Unless `report_errors`, a bad row fails the call.
    pub fn analyze(&self, columns: &[Column], report_errors: bool) -> Result<Vec<Part>> {
        let mut analysis = Analysis { many: self, columns, report_errors, atlases: Vec::new() };
        self.watch.begin(self.boards.count() as u64);
        let mut bytes_per_task = 1 << 20;
        if analysis.wants_all_solutions() {
            analysis.atlases = self.worthwhile_atlases()?;
            bytes_per_task = 1 << 16;
        }
        let tasks = ranges(self.boards.count(), self.boards.rows_holding(bytes_per_task));
        parallel::map(tasks, self.threads, self.watch, |range| analysis.part(range))
    }

    /// By number of tiles. A board's lattice costs about as much as 16 entries of an atlas.
    fn worthwhile_atlases(&self) -> Result<Vec<Option<Atlas>>> {
        let mut counts = [0; atlas::MAX_TILES + 1];
        for range in ranges(self.boards.count(), 1 << 16) {
            self.watch.check()?;
            for text in self.boards.slice(range).into_iter().flatten() {
                if let Some(count) = counts.get_mut(text.trim_ascii().len().wrapping_sub(1)) {
                    *count += 1;
                }
            }
        }
        let build = |(tiles, count): (usize, u64)| {
            let is_worthwhile = 16 * count >= Board::count(tiles);
            is_worthwhile.then(|| Atlas::new(tiles, self.watch)).transpose()
        };
        counts.into_iter().enumerate().map(build).collect()
    }
}

struct Analysis<'a> {
    many: &'a Many<'a>,
    columns: &'a [Column],
    report_errors: bool,
    atlases: Vec<Option<Atlas>>,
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
        self.columns.contains(&column)
    }

    fn wants_all_solutions(&self) -> bool {
        self.wants(Column::Solutions) || self.wants(Column::Detours)
    }

    fn atlas(&self, board: &Board) -> Option<&Atlas> {
        self.atlases.get(board.tiles())?.as_ref()
    }

    fn part(&self, range: Range<usize>) -> Result<Part> {
        let mut part = Part {
            boards: Vec::with_capacity(range.len()),
            columns: self.columns.iter().map(|_| vec![NULL; range.len()]).collect(),
            errors: Vec::new(),
        };
        for (row, text) in range.clone().zip(self.many.boards.slice(range.clone())) {
            let mut board = Board::default();
            match parse_over(&mut board, text) {
                Ok(()) => part.boards.push(Some(board)),
                Err(error) if self.report_errors => {
                    part.boards.push(None);
                    part.errors.push((row, error));
                }
                Err(error) => return Err(error.in_row(row)),
            }
        }

        let (moves, hints) = self.moves_and_hints(&part.boards)?;
        for (index, board) in part.boards.iter().enumerate() {
            let Some(board) = board else { continue };
            let report = |error| part.errors.push((range.start + index, error));
            let solved = self.solve(board, moves[index], hints[index], report)?;
            for (column, cells) in self.columns.iter().zip(&mut part.columns) {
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
        self.many.watch.advance(range.len() as u64)?;
        Ok(part)
    }

    /// The boards that no atlas has, each with its place.
    fn to_scan<'a>(&self, boards: &'a [Option<Board>]) -> impl Iterator<Item = (usize, &'a Board)> {
        let boards =
            boards.iter().enumerate().filter_map(|(index, board)| Some((index, board.as_ref()?)));
        boards.filter(|(_, board)| self.atlas(board).is_none())
    }

    /// Of each board, as far as they are wanted and no atlas has them.
    fn moves_and_hints(&self, boards: &[Option<Board>]) -> Result<(Vec<u32>, Vec<[bool; 4]>)> {
        if self.wants(Column::BestFirstMoves) {
            let outlooks = self.many.outlooks(boards.len(), |visit| {
                self.to_scan(boards).try_for_each(|(index, board)| visit(index, board))
            })?;
            return Ok(outlooks
                .into_iter()
                .map(|outlook| (outlook.moves(), outlook.hints()))
                .unzip());
        }
        let mut moves = vec![0; boards.len()];
        if self.wants(Column::Moves) {
            let mut batch = lanes::Batch::new(Level::new(), |index, found| moves[index] = found);
            for (index, board) in self.to_scan(boards) {
                self.many.check_if_long(board)?;
                batch.push(index, board);
            }
            batch.finish();
        }
        Ok((moves, vec![[false; 4]; boards.len()]))
    }

    fn solve(
        &self,
        board: &Board,
        moves: u32,
        hints: [bool; 4],
        mut report: impl FnMut(Error),
    ) -> Result<Solved> {
        if let Some(entry) = self.atlas(board).map(|atlas| atlas.get(board)) {
            return Ok(Solved {
                moves: entry.moves.into(),
                best_first_moves: entry.best_first_moves.into(),
                solutions: entry.solutions.into(),
                detours: entry.detours.into(),
            });
        }
        self.many.check_if_long(board)?;
        let best_first_moves = hints.into_iter().map(i64::from).sum();
        let mut solved =
            Solved { moves: moves.into(), best_first_moves, solutions: NULL, detours: NULL };
        if self.wants_all_solutions() {
            let lattice = Lattice::new(board, self.many.watch)?;
            if self.wants(Column::Detours) {
                solved.detours = detours(&lattice, self.many.watch)?.into();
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
