//! The cheapest run of a small table, and so one shortest solution, in linear time.

use fearless_simd::Level;

use super::plain::{GAPS_PER_CHECK, Scanner, TracedCosts, WayIn, scan};
use super::short;
use super::splice::splice;
use crate::error::Result;
use crate::frog::board::Move;
use crate::frog::table::slot;
use crate::frog::table::symbol::Question;
use crate::watch::Watch;

/// One shortest solution, always the same. `None` if the target cannot be reached.
pub fn trace(question: Question, watch: &Watch) -> Result<Option<Vec<Move>>> {
    if question.target.is_some() || question.board.tiles() > short::MAX_TILES {
        return plain_trace(question, watch);
    }
    let run = short::run(Level::new(), question.board);
    Ok(Some(splice(question.board, |gap| run[gap].script)))
}

/// The same for any question. It remembers the plain scan's choices, and follows them backwards.
pub fn plain_trace(question: Question, watch: &Watch) -> Result<Option<Vec<Move>>> {
    let scanner = Scanner::of(question);
    let gaps = question.board.length();
    let mut choices = Vec::with_capacity(gaps * 24);
    let remember = |symbol, costs: &TracedCosts| {
        let contested = &scanner.contested[usize::from(symbol)];
        choices.extend(contested.iter().map(|&to| costs.choice(slot(to.into()))));
    };
    if scan(question, watch, remember)?.is_none() {
        return Ok(None);
    }

    // For each gap: its symbol, and the place of its edge.
    let mut run = vec![[0_u8; 2]; gaps];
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
        run[gap] = [symbol as u8, place];
        state = slot(scanner.edges[symbol][usize::from(place)].from);
    }

    let script = |gap: usize| {
        let [symbol, place] = run[gap].map(usize::from);
        scanner.edges[symbol][place].script
    };
    Ok(Some(splice(question.board, script)))
}
