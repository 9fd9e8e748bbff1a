//! Traces the cheapest run through a small table, which gives one shortest solution in linear time.

use fearless_simd::Level;

use super::moves_at;
use super::plain::{GAPS_PER_CHECK, Scanner, TracedCosts, scan};
use super::splice::splice;
use crate::error::{Result, ensure_memory};
use crate::frog::board::Move;
use crate::frog::table::symbol::Question;
use crate::frog::table::{SLOTS, slot};
use crate::watch::Watch;

/// Returns one shortest solution, the same one on every call, or `None` if the target cannot be
/// reached.
pub fn trace(question: Question, watch: &Watch) -> Result<Option<Vec<Move>>> {
    // These bytes per cell cover the scan's records, the moves, and the caller's list of them.
    ensure_memory(question.board.length() * 24)?;
    match question.target {
        None => moves_at(Level::new(), question.board, watch).map(Some),
        Some(_) => plain_trace(question, watch),
    }
}

/// Like [`trace`], but always uses the plain scan. It records back pointers and then follows them.
pub fn plain_trace(question: Question, watch: &Watch) -> Result<Option<Vec<Move>>> {
    let scanner = Scanner::of(question);
    let gaps = question.board.length();
    // The capacity is only a guess at the number of choices that a gap records.
    let mut choices = Vec::with_capacity(gaps * 24);
    let remember = |symbol, costs: &TracedCosts| {
        let contested = &scanner.contested[usize::from(symbol)];
        choices.extend(contested.iter().map(|&to| costs.choice(slot(to.into(), SLOTS))));
    };
    if scan(question, watch, remember)?.is_none() {
        return Ok(None);
    }

    // For each gap, this holds the symbol and the index of the chosen edge among that symbol's edges.
    let mut run = vec![[0_u8; 2]; gaps];
    let mut end_slot = scanner.finish;
    for gap in (0..gaps).rev() {
        if (gap + 1) % GAPS_PER_CHECK == 0 {
            watch.check()?;
        }
        let symbol = usize::from(question.symbol(gap));
        let contested = &scanner.contested[symbol];
        let logged = choices.len() - contested.len();
        let rank = contested.binary_search(&(end_slot as u8));
        let index = rank.map_or(scanner.entries[symbol][end_slot], |rank| choices[logged + rank]);
        choices.truncate(logged);
        run[gap] = [symbol as u8, index];
        end_slot = slot(scanner.edges[symbol][usize::from(index)].from, SLOTS);
    }

    let script = |gap: usize| {
        let [symbol, index] = run[gap].map(usize::from);
        scanner.edges[symbol][index].script
    };
    Ok(Some(splice(question.board, script)))
}
