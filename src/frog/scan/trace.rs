//! From the cheapest run to its moves, in linear time.

use super::plain::{Scanner, scan};
use crate::error::Result;
use crate::frog::board::Move;
use crate::frog::symbol::Question;
use crate::frog::table::slot;
use crate::watch::Watch;

/// One shortest solution, always the same. `None` if the target cannot be reached.
pub fn trace(question: Question, watch: &Watch) -> Result<Option<Vec<Move>>> {
    let gaps = question.board.length();
    let mut choices = Vec::with_capacity(gaps);
    let Some(cost) = scan(question, watch, |costs| choices.push(costs.choices()))? else {
        return Ok(None);
    };

    let scanner = Scanner::of(question);
    let mut scripts = Vec::with_capacity(gaps);
    let mut state = scanner.finish;
    for (gap, choices) in choices.iter().enumerate().rev() {
        let edge = &scanner.edges[question.symbol(gap) as usize][choices[state] as usize];
        scripts.push(edge.script.bytes());
        state = slot(edge.from);
    }
    scripts.reverse();
    watch.check()?;

    // Each gap knows its own part of the story. Follow the frog from gap to gap to splice them.
    let mut moves = Vec::with_capacity(cost as usize);
    let mut gap = question.board.frog();
    while let Some(letter) = scripts.get_mut(gap).and_then(Iterator::next) {
        let (step, shift) = match letter {
            b'w' => (Some(Move::WalkRight), 1),
            b'h' => (Some(Move::HopRight), 1),
            b'W' => (Some(Move::WalkLeft), 0),
            b'H' => (Some(Move::HopLeft), 0),
            b'>' => (None, 1),
            _ => (None, -1),
        };
        moves.extend(step);
        gap = gap.wrapping_add_signed(shift);
    }
    Ok(Some(moves))
}
