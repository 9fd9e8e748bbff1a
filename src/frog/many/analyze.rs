//! The columns of `analyze` for each row.

use fearless_simd::Level;

use super::Many;
use crate::batch::columns::{Column, OnError, Request, Schema};
use crate::batch::results::{Fault, Part, Results};
use crate::batch::rows::ranges;
use crate::error::Result;
use crate::frog::board::Board;
use crate::frog::measures::{black_runs, blacks, inner_whites, min_flips};
use crate::frog::parse::parse_over;
use crate::frog::scan::lanes;
use crate::frog::solutions::atlas::{self, Atlas};
use crate::frog::solutions::{count::capped_count, detours::detours, lattice::Lattice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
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

pub const SCHEMA: Schema<Field> = Schema {
    defaults: &[
        ("board", Column::Puzzle),
        ("length", Column::Number(Field::Length)),
        ("moves", Column::Number(Field::Moves)),
        ("solutions", Column::Number(Field::Solutions)),
        ("best_first_moves", Column::Number(Field::BestFirstMoves)),
        ("detours", Column::Number(Field::Detours)),
        ("min_flips", Column::Number(Field::MinFlips)),
        ("black_runs", Column::Number(Field::BlackRuns)),
        ("inner_whites", Column::Number(Field::InnerWhites)),
        ("error", Column::Error),
    ],
    extras: &[("frog", Column::Number(Field::Frog)), ("blacks", Column::Number(Field::Blacks))],
    error_modes: &[OnError::Raise, OnError::Report],
};

/// The boards of one task, with `None` for a bad row.
type Boards = Vec<Option<Board>>;

impl Many<'_> {
    /// Also returns the parsed boards, if the `board` column is wanted.
    pub fn analyze(&self, request: &Request<Field>) -> Result<(Results, Vec<Boards>)> {
        let mut analysis = Analysis { many: self, request, atlases: Vec::new() };
        let mut bytes_per_task = 1 << 20;
        if analysis.wants_all_solutions() {
            analysis.atlases = self.worthwhile_atlases()?;
            bytes_per_task = 1 << 16;
        }
        self.driver.table(self.split(bytes_per_task)?, request, |part| analysis.fill(part))
    }

    /// Builds an atlas for each number of tiles that is common enough in the column to repay the work.
    /// One board's lattice costs about as much as 16 atlas entries. The result is indexed by number of
    /// tiles.
    fn worthwhile_atlases(&self) -> Result<Vec<Option<Atlas>>> {
        let mut counts = [0; atlas::MAX_TILES + 1];
        for range in ranges(self.boards.count(), 1 << 16) {
            self.driver.watch.check()?;
            for text in self.boards.slice(range).into_iter().flatten() {
                if let Some(count) = counts.get_mut(text.trim_ascii().len().wrapping_sub(1)) {
                    *count += 1;
                }
            }
        }
        let build = |(tiles, count): (usize, u64)| {
            let is_worthwhile = 16 * count >= Board::count(tiles);
            is_worthwhile.then(|| Atlas::new(tiles, self.driver.watch)).transpose()
        };
        counts.into_iter().enumerate().map(build).collect()
    }
}

struct Analysis<'a> {
    many: &'a Many<'a>,
    request: &'a Request<Field>,
    atlases: Vec<Option<Atlas>>,
}

/// The values in a row that come from solving its board.
#[derive(Clone, Copy)]
struct Solved {
    moves: i64,
    best_first_moves: i64,
    solutions: Option<i64>,
    detours: Option<i64>,
}

impl Analysis<'_> {
    fn wants_all_solutions(&self) -> bool {
        self.request.wants(Field::Solutions) || self.request.wants(Field::Detours)
    }

    fn atlas(&self, board: &Board) -> Option<&Atlas> {
        self.atlases.get(board.tiles())?.as_ref()
    }

    fn fill(&self, part: &mut Part<Field>) -> Result<Boards> {
        let mut boards = Vec::with_capacity(part.rows.len());
        for (index, text) in self.many.boards.slice(part.rows.clone()).into_iter().enumerate() {
            let mut board = Board::default();
            match parse_over(&mut board, text) {
                Ok(()) => boards.push(Some(board)),
                Err(error) => {
                    part.reject(index, Fault::Puzzle, error)?;
                    boards.push(None);
                }
            }
        }

        let (moves, hints) = self.moves_and_hints(&boards)?;
        for (index, board) in boards.iter().enumerate() {
            let Some(board) = board else { continue };
            let solved = self.solve(board, moves[index], hints[index])?;
            if solved.solutions.is_none() && self.request.wants(Field::Solutions) {
                part.note_count_overflow(index);
            }
            part.set(index, |field| match field {
                Field::Length => Some(board.length() as i64),
                Field::Moves => Some(solved.moves),
                Field::Solutions => solved.solutions,
                Field::BestFirstMoves => Some(solved.best_first_moves),
                Field::Detours => solved.detours,
                Field::MinFlips => Some(min_flips(board).into()),
                Field::BlackRuns => Some(black_runs(board).into()),
                Field::InnerWhites => Some(inner_whites(board).into()),
                Field::Frog => Some(board.frog() as i64),
                Field::Blacks => Some(blacks(board).into()),
            });
        }
        Ok(if self.request.includes(Column::Puzzle) { boards } else { Vec::new() })
    }

    /// The boards that no atlas covers, each with its index in `boards`.
    fn to_scan<'a>(&self, boards: &'a [Option<Board>]) -> impl Iterator<Item = (usize, &'a Board)> {
        let boards =
            boards.iter().enumerate().filter_map(|(index, board)| Some((index, board.as_ref()?)));
        boards.filter(|(_, board)| self.atlas(board).is_none())
    }

    /// Computes each board's fewest moves and hints. They stay 0 and `false` if they were not
    /// requested, or if an atlas covers the board.
    fn moves_and_hints(&self, boards: &[Option<Board>]) -> Result<(Vec<u32>, Vec<[bool; 4]>)> {
        if self.request.wants(Field::BestFirstMoves) {
            let outlooks = self.many.outlooks(boards.len(), |visit| {
                self.to_scan(boards).try_for_each(|(index, board)| visit(index, board))
            })?;
            return Ok(outlooks
                .into_iter()
                .map(|outlook| (outlook.moves(), outlook.hints()))
                .unzip());
        }
        let mut moves = vec![0; boards.len()];
        if self.request.wants(Field::Moves) {
            let mut batch = lanes::Batch::new(Level::new(), |index, found| moves[index] = found);
            for (index, board) in self.to_scan(boards) {
                self.many.check_if_long(board)?;
                batch.push(index, board);
            }
            batch.finish();
        }
        Ok((moves, vec![[false; 4]; boards.len()]))
    }

    fn solve(&self, board: &Board, moves: u32, hints: [bool; 4]) -> Result<Solved> {
        if let Some(entry) = self.atlas(board).map(|atlas| atlas.get(board)) {
            return Ok(Solved {
                moves: entry.moves.into(),
                best_first_moves: entry.best_first_moves.into(),
                solutions: Some(entry.solutions.into()),
                detours: Some(entry.detours.into()),
            });
        }
        self.many.check_if_long(board)?;
        let best_first_moves = hints.into_iter().map(i64::from).sum();
        let mut solved =
            Solved { moves: moves.into(), best_first_moves, solutions: None, detours: None };
        if self.wants_all_solutions() {
            let lattice = Lattice::new(board, self.many.driver.watch)?;
            if self.request.wants(Field::Detours) {
                solved.detours = Some(detours(&lattice, self.many.driver.watch)?.into());
            }
            solved.solutions = capped_count(&lattice).try_into().ok();
        }
        Ok(solved)
    }
}
