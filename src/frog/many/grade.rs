//! The grade of the attempt in each row.

use super::Many;
use crate::attempts::column::Attempts;
use crate::attempts::grade::*;
use crate::batch::check_same_length;
use crate::batch::columns::{Request, Schema};
use crate::batch::results::Part;
use crate::error::{Error, Result};
use crate::frog::attempt::moves_of;
use crate::frog::board::Move;
use crate::frog::grade::{Attempt, grade};
use crate::frog::parse::{parse_row, parse_target};

pub const SCHEMA: Schema<Grade> = Schema {
    defaults: DEFAULTS,
    extras: &[WASTED, REMAINING, FAULT],
    nullable: &["first_mistake"],
    lenient_mode: "stop",
    has_null_rows: true,
};

/// The legal moves of the attempt in a row that has a valid board.
pub(super) struct Played<'a> {
    pub row: usize,
    pub attempt: Attempt<'a>,
    pub fault: Option<Fault>,
}

impl Many<'_> {
    pub fn grade<'r>(
        &self,
        column: &Attempts<Move>,
        request: &'r Request<Grade>,
    ) -> Result<Vec<Part<'r, Grade>>> {
        check_same_length("boards and attempts", self.boards.count(), column.count())?;
        self.driver(1 << 17)?.columns(request, |part| {
            let played = self.play_rows(column, part)?;
            let attempts = Vec::from_iter(played.iter().map(|played| &played.attempt));
            for (played, grade) in played.iter().zip(grade(&attempts, self.watch)?) {
                part.set(played.row, &Grade { fault: played.fault, ..grade });
            }
            Ok(())
        })
    }

    /// Plays the attempts in the rows of `part`, and records their faults and the bad puzzles there.
    pub(super) fn play_rows<'a, Row>(
        &self,
        column: &'a Attempts<Move>,
        part: &mut Part<Row>,
    ) -> Result<Vec<Played<'a>>> {
        let rows = part.rows.clone();
        let targets = self.target_texts(rows.clone());
        let mut played = Vec::with_capacity(rows.len());
        for (row, text) in rows.clone().zip(self.boards.slice(rows.clone())) {
            let target = targets.as_ref().map(|texts| texts[row - rows.start]);
            if let Some((attempt, illegal)) =
                part.accept(row, self.play_row(column, row, text, target))?
            {
                played.push(Played {
                    row,
                    attempt,
                    fault: column.record_fault(part, row, illegal)?,
                });
            }
        }
        Ok(played)
    }

    /// Returns the legal moves of one row, and the error of its illegal move if it has one. `target` is
    /// `None` if the call has no targets, and `Some(None)` if this row's is missing.
    #[inline]
    pub(super) fn play_row<'a>(
        &self,
        column: &'a Attempts<Move>,
        row: usize,
        board: Option<&[u8]>,
        target: Option<Option<&[u8]>>,
    ) -> Result<(Attempt<'a>, Option<Error>)> {
        let board = parse_row(board)?;
        let target = target.map(|text| parse_target(text, &board)).transpose()?;
        let (moves, wrong_board) = moves_of(&board, column.row(row));
        let (attempt, off_the_board) = Attempt::new(board, target, moves, self.watch)?;
        Ok((attempt, off_the_board.or(wrong_board)))
    }
}
