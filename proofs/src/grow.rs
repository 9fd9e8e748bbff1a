//! Grows a small table until it passes the proof (counterexample-guided refinement). Each failure
//! yields a board, and that board's best run in the whole automaton is added to the table.

use super::automaton::Automaton;
use super::best_run::Whole;
use super::flaw::Jump;
use super::proof::{PRECISION, jumps};
use frogpuzzle::frog::table::symbol::Goal;

/// The fewest crossings of a cut that always suffice. The tests show that one fewer does not.
pub const fn crossings_needed(goal: Goal) -> u32 {
    match goal {
        Goal::Solved => 4,
        Goal::Target => 7,
    }
}

/// Returns a table that passes the proof. If the whole automaton with `max_crossings` cannot improve on
/// any of the remaining counterexamples, it returns those as the error.
pub fn grow(goal: Goal, max_crossings: u32) -> Result<Automaton, Vec<Jump>> {
    // The automaton grows fivefold with each crossing, so the larger ones are a last resort.
    let sizes = max_crossings.min(4)..=max_crossings;
    let mut wholes: Vec<_> = sizes.map(|size| Whole::new(goal, size)).collect();
    let mut table = Automaton::whole(goal, 0);
    loop {
        let mut failures = jumps(&table, PRECISION);
        if failures.is_empty() {
            return Ok(table);
        }
        // Take short boards first, because their runs often fix the long ones too.
        failures.sort_by(|a, b| (a.x.len(), a).cmp(&(b.x.len(), b)));
        let size = table.transitions.len();
        for Jump { x, y } in &failures {
            let allowed = table.value(y) + 1;
            let fix = |whole: &mut Whole| whole.best_run(x, allowed + 1, &table.transitions);
            if table.value(x) > allowed
                && let Some(run) = wholes.iter_mut().find_map(fix)
            {
                table.transitions.extend(run);
                table = Automaton::new(goal, table.transitions);
            }
        }
        if table.transitions.len() == size {
            return Err(failures);
        }
    }
}
