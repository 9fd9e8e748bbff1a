//! The grade of each move of each row's attempt.
//!
//! A task replays its attempts twice. The first time it hands every board on the way to the lane
//! kernel, which solves many at once and in its own order. The second time it writes the rows.
//! Replaying is cheaper than keeping all those boards.

use fearless_simd::Level;

use super::Many;
use super::hints::Outlook;
use crate::attempts::column::Attempts;
use crate::attempts::steps::{Needs, Size, StepGrade};
use crate::batch::check_same_length;
use crate::batch::columns::{Column, Request, Schema};
use crate::batch::results::Part;
use crate::batch::rows::ranges;
use crate::error::{Result, ensure_memory};
use crate::frog::board::{Board, Move};
use crate::frog::grade::Attempt;
use crate::frog::scan::lanes::{Batch, distances_to};

pub type Row = StepGrade<Move, Board>;

pub const SCHEMA: Schema<Row> = Schema {
    defaults: &[
        Row::ATTEMPT,
        Row::INDEX,
        ("board", Column::Text(|row| Some(row.before.text()))),
        Row::NAME,
        Row::OPTIMAL,
        Row::REMAINING,
        Row::WASTED,
        Row::HINTS,
    ],
    extras: &[],
    nullable: &[],
    lenient_mode: "stop",
    has_null_rows: false,
};

/// Boards with targets are solved in groups of about this many cells.
const CELLS_PER_GROUP: usize = 1 << 19;

/// What is known of one board that an attempt passes through, as far as the request needs it.
#[derive(Clone, Copy, Default)]
struct Solved {
    moves: Option<u32>,
    hints: [bool; 4],
}

impl From<Outlook> for Solved {
    fn from(outlook: Outlook) -> Self {
        Self { moves: Some(outlook.moves()), hints: outlook.hints() }
    }
}

impl Many<'_> {
    pub fn grade_steps<'r>(
        &self,
        column: &Attempts<Move>,
        request: &'r Request<Row>,
    ) -> Result<Vec<Part<'r, Row>>> {
        check_same_length("boards and attempts", self.boards.count(), column.count())?;
        // A task's size depends on the attempts and not on the boards, so it is set below.
        let mut driver = self.driver(1)?;
        let size = self.size_of_table(column)?;
        if request.wants("board") {
            ensure_memory(size.area as usize)?;
        }
        driver.rows_per_task = size.attempts_per_task(column.count());
        driver.expanded_columns(request, size.steps as usize, |part| {
            let played = self.play_rows(column, part)?;
            let attempts = Vec::from_iter(played.iter().map(|played| &played.attempt));
            let mut solved = self.solve_along(&attempts, Needs::of(request))?.into_iter();
            for played in &played {
                self.write_rows(part, played.row, &played.attempt, &mut solved)?;
            }
            Ok(())
        })
    }

    /// Returns a bound on the table's size, or refuses a table that is past the limits.
    fn size_of_table(&self, column: &Attempts<Move>) -> Result<Size> {
        let size_if = |moves_in: &dyn Fn(usize, Option<&[u8]>) -> usize| {
            let mut size = Size::default();
            for rows in ranges(column.count(), 1 << 12) {
                self.watch.check()?;
                for (row, text) in rows.clone().zip(self.boards.slice(rows)) {
                    size.add(moves_in(row, text), text.map_or(0, |text| text.trim_ascii().len()));
                    size.check()?;
                }
            }
            Ok(size)
        };
        // The moves after an illegal one have no rows. Finding those takes a replay, so do that only
        // if the log would otherwise be refused. After a Ctrl-C, the second try stops at once too.
        let written = |row, _: Option<&[u8]>| column.row(row).0.len().max(column.row(row).1.len());
        let legal = |row, text: Option<&[u8]>| {
            let played = self.play_row(column, row, text, None);
            played.map_or(0, |(attempt, _)| attempt.moves().len())
        };
        size_if(&written).or_else(|_| size_if(&legal))
    }

    /// Solves every board that the attempts pass through, in order, from each one's start to its end.
    fn solve_along(&self, attempts: &[&Attempt], needs: Needs) -> Result<Vec<Solved>> {
        let count = attempts.iter().map(|attempt| attempt.moves().len() + 1).sum();
        let for_each_board = |visit: &mut dyn FnMut(usize, &Board) -> Result<()>| {
            let mut indices = 0..count;
            attempts.iter().try_for_each(|attempt| {
                attempt.for_each_board(self.watch, |board| {
                    visit(indices.next().expect("the boards were counted"), board)
                })
            })
        };
        match needs {
            Needs::Nothing => Ok(vec![Solved::default(); count]),
            _ if self.targets.is_some() => self.solve_towards_targets(attempts, needs),
            Needs::Hints => {
                let outlooks = self.outlooks(count, for_each_board)?.into_iter();
                Ok(outlooks.map(Solved::from).collect())
            }
            Needs::FewestSteps => {
                let mut solved = vec![Solved::default(); count];
                let mut batch =
                    Batch::new(Level::new(), |index, moves| solved[index].moves = Some(moves));
                for_each_board(&mut |index, board| {
                    batch.push(index, board);
                    Ok(())
                })?;
                batch.finish();
                Ok(solved)
            }
        }
    }

    fn solve_towards_targets(&self, attempts: &[&Attempt], needs: Needs) -> Result<Vec<Solved>> {
        let mut solved = Vec::new();
        let mut solve_group = |pairs: &[[Board; 2]]| -> Result<()> {
            if needs == Needs::Hints {
                solved.extend(self.outlooks_towards(pairs)?.into_iter().map(Solved::from));
            } else {
                let pairs = Vec::from_iter(pairs.iter().map(|pair| pair.each_ref()));
                let found = distances_to(Level::new(), &pairs, self.watch)?.into_iter();
                solved.extend(found.map(|moves| Solved { moves, ..Solved::default() }));
            }
            Ok(())
        };
        let (mut group, mut cells) = (Vec::new(), 0);
        for attempt in attempts {
            let target = attempt.target().expect("every row has a target");
            attempt.for_each_board(self.watch, |board| {
                group.push([board.clone(), target.clone()]);
                cells += board.length();
                if cells > CELLS_PER_GROUP {
                    cells = 0;
                    solve_group(&std::mem::take(&mut group))?;
                }
                Ok(())
            })?;
        }
        solve_group(&group)?;
        Ok(solved)
    }

    /// Appends the rows of the attempt in row `log_row`. It takes that attempt's boards from `solved`.
    fn write_rows(
        &self,
        part: &mut Part<Row>,
        log_row: usize,
        attempt: &Attempt,
        solved: &mut impl Iterator<Item = Solved>,
    ) -> Result<()> {
        let mut next_solved = || solved.next().expect("every board was solved");
        let (mut board, mut before) = (attempt.start().clone(), next_solved());
        for (index, &step) in attempt.moves().iter().enumerate() {
            if index % 1024 == 1023 {
                self.watch.check()?;
            }
            self.check_if_long(&board)?;
            let after = next_solved();
            let row = Row {
                attempt: log_row,
                index,
                step,
                before: board,
                optimal: before.moves,
                remaining: after.moves,
                hints: before.hints,
            };
            part.push(&row);
            (board, before) = (row.before, after);
            board.apply(step);
        }
        Ok(())
    }
}
