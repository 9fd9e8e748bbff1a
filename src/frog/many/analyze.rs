//! The columns of `analyze` for each row.
//!
//! Some columns only look at the board, and their getters compute them. The others need the board
//! solved. [`Needs`] says once which of those a request wants, and a task then goes through its boards
//! three times:
//!
//! 1. It finds their fewest moves and hints together, with the lane kernel.
//! 2. It finds what needs every shortest solution, from each board's lattice. If that is wanted, a
//!    board of a common short length skips the kernel and the lattice, and is looked up in an [`Atlas`].
//!    This pass also traces the `solution` column.
//! 3. It writes the rows.
//!
//! Each kind of work has a loop of its own, so that its code and tables stay in the CPU's caches.

use fearless_simd::Level;
use num_bigint::BigUint;

use super::Many;
use crate::batch::columns::{Column, Request, Schema};
use crate::batch::computed::Computed;
use crate::batch::results::{BAD_PUZZLE, Part};
use crate::batch::rows::ranges;
use crate::batch::solutions::{self, joined};
use crate::error::{Error, Result};
use crate::frog::board::{Board, Move};
use crate::frog::measures::{black_runs, blacks, inner_whites, min_flips};
use crate::frog::naive::naive_moves;
use crate::frog::parse::parse_row;
use crate::frog::scan::{lanes, trace::trace};
use crate::frog::solutions::atlas::{self, Atlas, Entry};
use crate::frog::solutions::count::{capped_count, count};
use crate::frog::solutions::{detours::detours, lattice::Lattice};
use crate::frog::table::symbol::Question;
use crate::watch::Watch;

/// One board, and those results of solving it that the request needs.
#[derive(Default)]
pub struct Row {
    board: Board,
    moves: Computed<u32>,
    best_first_moves: Computed<u8>,
    /// The number of shortest solutions, or `u64::MAX` if there are more.
    capped_count: Computed<u64>,
    exact_count: Computed<BigUint>,
    detours: Computed<u32>,
    solution: Computed<Vec<Move>>,
}

pub const SCHEMA: Schema<Row> = Schema {
    defaults: &[
        ("board", Column::Text(|row| Some(row.board.text()))),
        ("length", Column::Integer(|row| Some(row.board.length() as i64))),
        ("moves", Column::Integer(|row| Some(i64::from(*row.moves.get())))),
        ("solutions", Column::Integer(Row::solutions)),
        ("best_first_moves", Column::Integer(|row| Some(i64::from(*row.best_first_moves.get())))),
        ("detours", Column::Integer(|row| Some(i64::from(*row.detours.get())))),
        ("min_flips", Column::Integer(|row| Some(min_flips(&row.board).into()))),
        ("black_runs", Column::Integer(|row| Some(black_runs(&row.board).into()))),
        ("inner_whites", Column::Integer(|row| Some(inner_whites(&row.board).into()))),
        ("naive_moves", Column::Integer(|row| Some(naive_moves(&row.board).into()))),
        ("error", Column::Error),
    ],
    extras: &[
        ("frog", Column::Integer(|row| Some(row.board.frog() as i64))),
        ("blacks", Column::Integer(|row| Some(blacks(&row.board).into()))),
        ("log10_solutions", Column::Real(|row| solutions::log10(row.exact_count.get()))),
        ("canonical", Column::Text(|row| Some(row.board.text().min(row.board.mirrored().text())))),
        (
            "solution",
            Column::Text(|row| Some(joined(row.solution.get().iter().map(|it| it.name())))),
        ),
    ],
    nullable: &[],
    lenient_mode: "report",
    has_null_rows: true,
};

/// For each field of [`Row`], whether a requested column reads it.
#[derive(Clone, Copy)]
struct Needs {
    moves: bool,
    best_first_moves: bool,
    capped_count: bool,
    exact_count: bool,
    detours: bool,
    solution: bool,
}

impl Needs {
    fn of(request: &Request<Row>) -> Self {
        Self {
            moves: request.wants("moves"),
            best_first_moves: request.wants("best_first_moves"),
            capped_count: request.wants("solutions"),
            exact_count: request.wants("log10_solutions"),
            detours: request.wants("detours"),
            solution: request.wants("solution"),
        }
    }

    fn every_solution(self) -> bool {
        self.capped_count || self.exact_count || self.detours
    }
}

/// The atlases that are worth building for one column of boards, indexed by number of tiles.
#[derive(Default)]
struct Atlases(Vec<Option<Atlas>>);

impl Atlases {
    fn for_board(&self, board: &Board) -> Option<&Atlas> {
        self.0.get(board.tiles())?.as_ref()
    }
}

impl Many<'_> {
    pub fn analyze<'r>(&self, request: &'r Request<Row>) -> Result<Vec<Part<'r, Row>>> {
        let needs = Needs::of(request);
        let atlases =
            if needs.every_solution() { self.worthwhile_atlases()? } else { Atlases::default() };
        let bytes_per_task =
            if needs.every_solution() || needs.solution { 1 << 16 } else { 1 << 20 };
        self.driver(bytes_per_task)?.columns(request, |part| {
            let boards = self.boards.slice(part.rows.clone()).into_iter().map(parse_row);
            let mut rows = Vec::from_iter(boards.map(|board| board.map(Row::new)));

            let valid = rows.iter_mut().flatten();
            let mut unknown =
                Vec::from_iter(valid.filter(|row| atlases.for_board(&row.board).is_none()));
            self.scan_together(&mut unknown, needs)?;

            for row in rows.iter_mut().flatten() {
                self.check_if_long(&row.board)?;
                row.solve(needs, &atlases, self.watch)?;
            }

            for (index, row) in part.rows.clone().zip(&rows) {
                let Some(row) = part.accept(index, row.as_ref().map_err(Error::clone))? else {
                    continue;
                };
                self.check_if_long(&row.board)?;
                if needs.capped_count && row.solutions().is_none() {
                    part.reject(index, BAD_PUZZLE, solutions::too_many())?;
                }
                part.set(index, row);
            }
            Ok(())
        })
    }

    /// Fills in the fewest moves and the number of hints, as far as they are needed.
    fn scan_together(&self, rows: &mut [&mut Row], needs: Needs) -> Result<()> {
        if needs.best_first_moves {
            // Scanning a board's neighbours gives its own fewest moves too.
            let outlooks = self.outlooks(rows.len(), |visit| {
                rows.iter().enumerate().try_for_each(|(index, row)| visit(index, &row.board))
            })?;
            for (row, outlook) in rows.iter_mut().zip(outlooks) {
                row.moves.set(outlook.moves());
                row.best_first_moves.set(outlook.hints().map(u8::from).iter().sum());
            }
        } else if needs.moves {
            let mut found = vec![0; rows.len()];
            let mut batch = lanes::Batch::new(Level::new(), |index, moves| found[index] = moves);
            for (index, row) in rows.iter().enumerate() {
                self.check_if_long(&row.board)?;
                batch.push(index, &row.board);
            }
            batch.finish();
            rows.iter_mut().zip(found).for_each(|(row, moves)| row.moves.set(moves));
        }
        Ok(())
    }

    /// Builds an atlas for each number of tiles that is common enough in the column to repay the work.
    /// One board's lattice costs about as much as 16 atlas entries.
    fn worthwhile_atlases(&self) -> Result<Atlases> {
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
        counts.into_iter().enumerate().map(build).collect::<Result<_>>().map(Atlases)
    }
}

impl Row {
    fn new(board: Board) -> Self {
        Self { board, ..Self::default() }
    }

    /// The `solutions` cell, which is null if the count does not fit.
    fn solutions(&self) -> Option<i64> {
        i64::try_from(*self.capped_count.get()).ok()
    }

    /// Fills in what is needed, apart from what [`Many::scan_together`] has found.
    fn solve(&mut self, needs: Needs, atlases: &Atlases, watch: &Watch) -> Result<()> {
        if let Some(atlas) = atlases.for_board(&self.board) {
            self.copy_entry(atlas.get(&self.board), needs);
        } else if needs.every_solution() {
            self.read_lattice(needs, watch)?;
        }
        if needs.solution {
            let moves = trace(Question { board: &self.board, target: None }, watch)?;
            self.solution.set(moves.expect("every board can be solved"));
        }
        Ok(())
    }

    fn copy_entry(&mut self, entry: Entry, needs: Needs) {
        self.moves.set(entry.moves.into());
        self.best_first_moves.set(entry.best_first_moves);
        self.capped_count.set(entry.solutions.into());
        self.detours.set(entry.detours.into());
        if needs.exact_count {
            self.exact_count.set(entry.solutions.into());
        }
    }

    fn read_lattice(&mut self, needs: Needs, watch: &Watch) -> Result<()> {
        let lattice = Lattice::new(&self.board, watch)?;
        if needs.detours {
            self.detours.set(detours(&lattice, watch)?);
        }
        if needs.capped_count {
            self.capped_count.set(capped_count(&lattice));
        }
        if needs.exact_count {
            self.exact_count.set(count(&lattice, watch)?);
        }
        Ok(())
    }
}
