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
};

impl Many<'_> {
    pub fn analyze<'r>(&self, request: &'r Request<Row>) -> Result<Vec<Part<'r, Row>>> {
        let wants_lattice =
            ["solutions", "log10_solutions", "detours"].map(|name| request.wants(name));
        let (atlases, bytes_per_task) = match wants_lattice.contains(&true) {
            true => (self.worthwhile_atlases()?, 1 << 16),
            false => (Vec::new(), if request.wants("solution") { 1 << 16 } else { 1 << 20 }),
        };
        let analysis = Analysis { many: self, request, atlases };
        self.driver(bytes_per_task)?.columns(request, |part| analysis.fill(part))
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

struct Analysis<'a> {
    many: &'a Many<'a>,
    request: &'a Request<Row>,
    atlases: Vec<Option<Atlas>>,
}

impl Analysis<'_> {
    fn atlas(&self, board: &Board) -> Option<&Atlas> {
        self.atlases.get(board.tiles())?.as_ref()
    }

    fn fill(&self, part: &mut Part<Row>) -> Result<()> {
        let texts = self.many.boards.slice(part.rows.clone());
        let boards = Vec::from_iter(texts.into_iter().map(parse_row));
        let scanned = self.moves_and_hints(&boards)?;
        let wants_count = self.request.wants("solutions");
        for ((row, board), (moves, hints)) in part.rows.clone().zip(boards).zip(scanned) {
            match board.and_then(|board| self.solve(board, moves, hints)) {
                Ok(values) => {
                    if values.solutions.bits() > 63 && wants_count {
                        part.reject(row, BAD_PUZZLE, solutions::too_many())?;
                    }
                    part.set(row, &values);
                }
                Err(error) => part.reject(row, BAD_PUZZLE, error)?,
            }
        }
        Ok(())
    }

    /// Computes each board's fewest moves and hints. They stay 0 and `false` if they were not
    /// requested, or if an atlas covers the board.
    fn moves_and_hints(&self, boards: &[Result<Board>]) -> Result<Vec<(u32, [bool; 4])>> {
        let valid = boards
            .iter()
            .enumerate()
            .filter_map(|(index, board)| Some((index, board.as_ref().ok()?)));
        let mut to_scan = valid.filter(|(_, board)| self.atlas(board).is_none());
        if self.request.wants("best_first_moves") {
            let outlooks = self.many.outlooks(boards.len(), |visit| {
                to_scan.try_for_each(|(index, board)| visit(index, board))
            })?;
            return Ok(outlooks.iter().map(|outlook| (outlook.moves(), outlook.hints())).collect());
        }
        let mut found = vec![(0, [false; 4]); boards.len()];
        if self.request.wants("moves") {
            let mut batch = lanes::Batch::new(Level::new(), |index, moves| found[index].0 = moves);
            for (index, board) in to_scan {
                self.many.check_if_long(board)?;
                batch.push(index, board);
            }
            batch.finish();
        }
        Ok(found)
    }

    fn solve(&self, board: Board, moves: u32, hints: [bool; 4]) -> Result<Row> {
        let mut solution = Vec::new();
        if self.request.wants("solution") {
            let question = Question { board: &board, target: None };
            solution = trace(question, self.many.watch)?.expect("every board can be solved");
        }
        if let Some(entry) = self.atlas(&board).map(|atlas| atlas.get(&board)) {
            return Ok(Row {
                moves: entry.moves.into(),
                best_first_moves: entry.best_first_moves,
                solutions: entry.solutions.into(),
                detours: entry.detours.into(),
                board,
                solution,
            });
        }
        self.many.check_if_long(&board)?;
        let best_first_moves = hints.into_iter().map(u8::from).sum();
        let mut row = Row { board, moves, best_first_moves, solution, ..Row::default() };
        // There is a list of atlases exactly if some column needs every shortest solution.
        if !self.atlases.is_empty() {
            let watch = self.many.watch;
            let lattice = Lattice::new(&row.board, watch)?;
            if self.request.wants("detours") {
                row.detours = detours(&lattice, watch)?;
            }
            // The exact count of a long board takes time, which only its logarithm justifies.
            row.solutions = match self.request.wants("log10_solutions") {
                true => count(&lattice, watch)?,
                false => capped_count(&lattice).into(),
            };
        }
        Ok(row)
    }
}
