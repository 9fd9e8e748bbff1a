//! Finds the best run on one board in the whole automaton, whose transitions are generated lazily.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::replay::{Transition, cheapest_transitions};
use super::states::{FINISH, START};
use frogpuzzle::frog::table::State;
use frogpuzzle::frog::table::symbol::{Goal, Symbol};

pub struct Whole {
    goal: Goal,
    max_crossings: u32,
    unfolded: FxHashMap<(State, Symbol), Vec<(State, u8)>>,
}

/// Ranks partial runs: first by their moves, then by how much they would add to the table, and then by
/// the previous state. The last makes the choice independent of a hash map's iteration order.
type Score = (i32, u32, State);

/// A new state makes every cost vector longer, so it counts as this many new transitions.
const NEW_STATE: u32 = 2;

impl Whole {
    pub fn new(goal: Goal, max_crossings: u32) -> Self {
        Self { goal, max_crossings, unfolded: FxHashMap::default() }
    }

    /// The cheapest run on `word` that costs less than `bound`. Ties favour runs that reuse `taken`.
    pub fn best_run(
        &mut self,
        word: &[Symbol],
        bound: i32,
        taken: &BTreeSet<Transition>,
    ) -> Option<Vec<Transition>> {
        let unfold =
            |from, symbol| cheapest_transitions(self.goal, self.max_crossings, from, symbol);
        let old_states: FxHashSet<_> = taken.iter().map(|edge| edge.to).collect();
        let old_edges: FxHashSet<_> = taken.iter().map(|t| (t.from, t.symbol, t.to)).collect();

        let mut layers = vec![FxHashMap::from_iter([(START, (0, 0, START))])];
        for (gap, &symbol) in word.iter().enumerate() {
            let mut next = FxHashMap::<State, Score>::default();
            for (&from, &(moves, novelty, _)) in &layers[gap] {
                let edges = self.unfolded.entry((from, symbol)).or_insert_with(|| {
                    Vec::from_iter(unfold(from, symbol).iter().map(|edge| (edge.to, edge.cost)))
                });
                for &(to, cost) in edges.iter().filter(|edge| moves + i32::from(edge.1) < bound) {
                    let added = match old_states.contains(&to) {
                        true => u32::from(!old_edges.contains(&(from, symbol, to))),
                        false => 1 + NEW_STATE,
                    };
                    let score = (moves + i32::from(cost), novelty + added, from);
                    let best = next.entry(to).or_insert(score);
                    *best = score.min(*best);
                }
            }
            layers.push(next);
        }

        let mut run = Vec::new();
        let mut to = FINISH;
        for (&symbol, layer) in word.iter().zip(&layers[1..]).rev() {
            let &(.., from) = layer.get(&to)?;
            run.extend(unfold(from, symbol).into_iter().find(|edge| edge.to == to));
            to = from;
        }
        Some(run)
    }
}
