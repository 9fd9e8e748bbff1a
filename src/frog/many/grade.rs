//! The grade of the attempt in each row.

use super::Many;
use crate::attempts::column::Attempts;
use crate::attempts::grade::*;
use crate::batch::check_same_length;
use crate::batch::columns::{Request, Schema};
use crate::batch::results::Part;
use crate::error::Result;
use crate::frog::attempt::moves_of;
use crate::frog::board::Move;
use crate::frog::grade::{Attempt, grade};
use crate::frog::parse::{parse_row, parse_target};

pub const SCHEMA: Schema<Grade> = Schema {
    defaults: DEFAULTS,
    extras: &[WASTED, REMAINING, FAULT],
    nullable: &["first_mistake"],
    lenient_mode: "stop",
};

impl Many<'_> {
    pub fn grade<'r>(
        &self,
        column: &Attempts<Move>,
        request: &'r Request<Grade>,
    ) -> Result<Vec<Part<'r, Grade>>> {
        check_same_length("boards and attempts", self.boards.count(), column.count())?;
        let watch = self.watch;
        self.driver(1 << 17)?.columns(request, |part| {
            let rows = part.rows.clone();
            let targets = self.target_texts(rows.clone());
            let attempt_in = |row: usize, text| {
                let board = parse_row(text)?;
                let target =
                    targets.as_ref().map(|texts| parse_target(texts[row - rows.start], &board));
                let (moves, wrong_board) = moves_of(&board, column.row(row));
                let (attempt, off_the_board) =
                    Attempt::new(board, target.transpose()?, moves, watch)?;
                Ok((attempt, off_the_board.or(wrong_board)))
            };

            let (mut attempts, mut faults) = (Vec::new(), Vec::new());
            for (row, text) in rows.clone().zip(self.boards.slice(rows.clone())) {
                if let Some((attempt, illegal)) = part.accept(row, attempt_in(row, text))? {
                    faults.push((row, column.record_fault(part, row, illegal)?));
                    attempts.push(attempt);
                }
            }
            for ((row, fault), grade) in faults.into_iter().zip(grade(&attempts, watch)?) {
                part.set(row, &Grade { fault, ..grade });
            }
            Ok(())
        })
    }
}
