//! The columns of `analyze` for each row.

use fearless_simd::Level;
use num_bigint::BigUint;

use super::Many;
use crate::batch::columns::{Column, Request, Schema};
use crate::batch::results::{BAD_PUZZLE, Part};
use crate::batch::rows::ranges;
use crate::batch::solutions::{self, joined};
use crate::error::Result;
use crate::frog::board::{Board, Move};
use crate::frog::measures::{black_runs, blacks, inner_whites, min_flips};
use crate::frog::naive::naive_moves;
use crate::frog::parse::parse_row;
use crate::frog::scan::{lanes, trace::trace};
use crate::frog::solutions::atlas::{self, Atlas};
use crate::frog::solutions::count::{capped_count, count};
use crate::frog::solutions::{detours::detours, lattice::Lattice};
use crate::frog::table::symbol::Question;
use crate::watch::Watch;

/// One board, and the values that come from solving it. Those that no requested column needs stay 0.
#[derive(Default)]
pub struct Row {
    board: Board,
    moves: u32,
    best_first_moves: u8,
    solutions: BigUint,
    detours: u32,
    solution: Vec<Move>,
}

pub const SCHEMA: Schema<Row> = Schema {
    defaults: &[
        ("board", Column::Text(|row| Some(row.board.text()))),
        ("length", Column::Integer(|row| Some(row.board.length() as i64))),
        ("moves", Column::Integer(|row| Some(row.moves.into()))),
        ("solutions", Column::Integer(|row| (&row.solutions).try_into().ok())),
        ("best_first_moves", Column::Integer(|row| Some(row.best_first_moves.into()))),
        ("detours", Column::Integer(|row| Some(row.detours.into()))),
        ("min_flips", Column::Integer(|row| Some(min_flips(&row.board).into()))),
        ("black_runs", Column::Integer(|row| Some(black_runs(&row.board).into()))),
        ("inner_whites", Column::Integer(|row| Some(inner_whites(&row.board).into()))),
        ("naive_moves", Column::Integer(|row| Some(naive_moves(&row.board).into()))),
        ("error", Column::Error),
    ],
    extras: &[
        ("frog", Column::Integer(|row| Some(row.board.frog() as i64))),
        ("blacks", Column::Integer(|row| Some(blacks(&row.board).into()))),
        ("log10_solutions", Column::Real(|row| solutions::log10(&row.solutions))),
        ("canonical", Column::Text(|row| Some(row.board.text().min(row.board.mirrored().text())))),
        ("solution", Column::Text(|row| Some(joined(row.solution.iter().map(|step| step.name()))))),
    ],
    nullable: &[],
    lenient_mode: "report",
    has_null_rows: true,
};

impl Many<'_> {
    pub fn analyze<'r>(&self, request: &'r Request<Row>) -> Result<Vec<Part<'r, Row>>> {
        let wants_lattice = LATTICE_COLUMNS.iter().any(|name| request.wants(name));
        let atlases = if wants_lattice { self.worthwhile_atlases()? } else { Vec::new() };
        let atlas_for = |board: &Board| atlases.get(board.tiles())?.as_ref();
        let is_slow = wants_lattice || request.wants("solution");
        self.driver(if is_slow { 1 << 16 } else { 1 << 20 })?.columns(request, |part| {
            let texts = self.boards.slice(part.rows.clone());
            let boards = Vec::from_iter(texts.into_iter().map(parse_row));
            let valid = (0..).zip(&boards).filter_map(|(i, board)| Some((i, board.as_ref().ok()?)));
            let to_scan = valid.filter(|(_, board)| atlas_for(board).is_none());
            let scanned = self.moves_and_hints(request, boards.len(), to_scan)?;
            for ((row, board), (moves, best_first_moves)) in
                part.rows.clone().zip(boards).zip(scanned)
            {
                let Some(board) = part.accept(row, board)? else { continue };
                self.check_if_long(&board)?;
                let mut values = Row { board, moves, best_first_moves, ..Row::default() };
                match atlas_for(&values.board) {
                    Some(atlas) => values.look_up(atlas),
                    None if wants_lattice => values.read_lattice(request, self.watch)?,
                    None => {}
                }
                if request.wants("solution") {
                    let question = Question { board: &values.board, target: None };
                    values.solution =
                        trace(question, self.watch)?.expect("every board can be solved");
                }
                if values.solutions.bits() > 63 && request.wants("solutions") {
                    part.reject(row, BAD_PUZZLE, solutions::too_many())?;
                }
                part.set(row, &values);
            }
            Ok(())
        })
    }

    /// The fewest moves and the number of hints for each of `count` rows. Both stay 0 if they were not
    /// requested, or if `boards` leaves out that row.
    fn moves_and_hints<'b>(
        &self,
        request: &Request<Row>,
        count: usize,
        mut boards: impl Iterator<Item = (usize, &'b Board)>,
    ) -> Result<Vec<(u32, u8)>> {
        if request.wants("best_first_moves") {
            let all =
                self.outlooks(count, |visit| boards.try_for_each(|(i, board)| visit(i, board)))?;
            return Ok(all
                .iter()
                .map(|it| (it.moves(), it.hints().map(u8::from).iter().sum()))
                .collect());
        }
        let mut found = vec![(0, 0); count];
        let mut batch = lanes::Batch::new(Level::new(), |index, moves| found[index].0 = moves);
        for (index, board) in boards.filter(|_| request.wants("moves")) {
            self.check_if_long(board)?;
            batch.push(index, board);
        }
        batch.finish();
        Ok(found)
    }

    /// Builds an atlas for each number of tiles that is common enough in the column to repay the work.
    /// One board's lattice costs about as much as 16 atlas entries. The result is indexed by number of
    /// tiles.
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

/// The columns that need every shortest solution.
const LATTICE_COLUMNS: [&str; 3] = ["solutions", "log10_solutions", "detours"];

impl Row {
    fn look_up(&mut self, atlas: &Atlas) {
        let entry = atlas.get(&self.board);
        (self.moves, self.best_first_moves) = (entry.moves.into(), entry.best_first_moves);
        (self.solutions, self.detours) = (entry.solutions.into(), entry.detours.into());
    }

    fn read_lattice(&mut self, request: &Request<Row>, watch: &Watch) -> Result<()> {
        let lattice = Lattice::new(&self.board, watch)?;
        if request.wants("detours") {
            self.detours = detours(&lattice, watch)?;
        }
        // The exact count of a long board takes time, which only its logarithm justifies.
        self.solutions = match request.wants("log10_solutions") {
            true => count(&lattice, watch)?,
            false => capped_count(&lattice).into(),
        };
        Ok(())
    }
}
