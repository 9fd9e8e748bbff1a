//! From the cheapest run to its moves, in linear time.

use super::plain::{Costs, GAPS_PER_CHECK, Scanner, WayIn, scan};
use crate::error::Result;
use crate::frog::board::Move;
use crate::frog::symbol::Question;
use crate::frog::table::slot;
use crate::watch::Watch;

/// One shortest solution, always the same. `None` if the target cannot be reached.
pub fn trace(question: Question, watch: &Watch) -> Result<Option<Vec<Move>>> {
    let scanner = Scanner::of(question);
    let gaps = question.board.length();
    let mut choices = Vec::with_capacity(gaps * 24);
    let remember = |symbol, costs: &Costs| {
        let contested = &scanner.contested[usize::from(symbol)];
        choices.extend(contested.iter().map(|&to| costs.choice(to.into())));
    };
    let Some(cost) = scan(question, watch, remember)? else {
        return Ok(None);
    };

    // For each gap: its symbol, the place of its edge, and how much of that edge's script is told.
    let mut run = vec![[0_u8; 3]; gaps];
    let mut state = scanner.finish;
    for gap in (0..gaps).rev() {
        if (gap + 1) % GAPS_PER_CHECK == 0 {
            watch.check()?;
        }
        let symbol = usize::from(question.symbol(gap));

        let logged = choices.len() - scanner.contested[symbol].len();
        let place = match scanner.ways_in[symbol][state] {
            WayIn::Only(place) => place,
            WayIn::Contested(rank) => choices[logged + usize::from(rank)],
        };
        choices.truncate(logged);
        run[gap] = [symbol as u8, place, 0];
        state = slot(scanner.edges[symbol][usize::from(place)].from);
    }

    // Each gap knows its own part of the story. Follow the frog from gap to gap to splice them.
    let mut next_letter = |gap: usize| {
        let [symbol, place, told] = &mut run[gap];
        *told += 1;
        let script = scanner.edges[usize::from(*symbol)][usize::from(*place)].script;
        script.as_bytes().get(usize::from(*told) - 1).copied()
    };
    let mut moves = Vec::with_capacity(cost as usize);
    let mut gap = question.board.frog();
    while let Some(letter) = next_letter(gap) {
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
