//! A min-plus automaton: a set of transitions with numbered states. `proof` checks one, and `grow`
//! extends it.

use std::collections::BTreeSet;

use super::replay::{Transition, cheapest_transitions};
use super::states::{FINISH, START};
use frogpuzzle::frog::min_plus;
use frogpuzzle::frog::table::symbol::{Goal, Symbol};
use frogpuzzle::frog::table::{State, Table};

/// A transition as `(from, to, cost)`, with states by number.
pub type Link = (usize, usize, i32);

/// Stands for "no run". Sums of a few of these do not overflow.
pub const NO_RUN: i32 = 1 << 24;

pub struct Automaton {
    pub goal: Goal,
    pub transitions: BTreeSet<Transition>,
    /// Sorted: the start first, the finish last.
    pub states: Vec<State>,
    /// The transitions as links, indexed by symbol.
    pub links: Vec<Vec<Link>>,
}

impl Automaton {
    pub fn new(goal: Goal, transitions: BTreeSet<Transition>) -> Self {
        let mut states = BTreeSet::from([START, FINISH]);
        states.extend(transitions.iter().flat_map(|edge| [edge.from, edge.to]));
        let states = Vec::from_iter(states);
        let number = |state| states.partition_point(|&other| other < state);
        let mut links = vec![Vec::new(); goal.symbols().len()];
        for edge in &transitions {
            links[edge.symbol as usize].push((
                number(edge.from),
                number(edge.to),
                edge.cost.into(),
            ));
        }
        Self { goal, transitions, states, links }
    }

    /// Every transition that lies on some run with at most `max_crossings` crossings of each cut.
    pub fn whole(goal: Goal, max_crossings: u32) -> Self {
        let mut all = BTreeSet::new();
        let mut reached = BTreeSet::from([START]);
        let mut pending = vec![START];
        while let Some(from) = pending.pop() {
            for symbol in goal.symbols() {
                for edge in cheapest_transitions(goal, max_crossings, from, symbol) {
                    pending.extend(reached.insert(edge.to).then_some(edge.to));
                    all.insert(edge);
                }
            }
        }
        Self::new(goal, all).trimmed()
    }

    /// Returns a copy without the transitions that lie on no run from the start to the finish.
    pub fn trimmed(&self) -> Self {
        let spread = |origin, ends: fn(&Transition) -> (State, State)| {
            let (mut reached, mut known) = (BTreeSet::from([origin]), 0);
            while known < reached.len() {
                known = reached.len();
                for (near, far) in self.transitions.iter().map(ends) {
                    reached.extend(reached.contains(&near).then_some(far));
                }
            }
            reached
        };
        let after_start = spread(START, |edge| (edge.from, edge.to));
        let before_finish = spread(FINISH, |edge| (edge.to, edge.from));
        let is_on_a_run = |edge: &&Transition| {
            after_start.contains(&edge.from) && before_finish.contains(&edge.to)
        };
        Self::new(self.goal, self.transitions.iter().filter(is_on_a_run).cloned().collect())
    }

    pub fn of_table(table: &Table) -> Self {
        let edges = table.edges.iter().map(|edge| Transition {
            symbol: edge.symbol,
            from: table.states[edge.from as usize],
            to: table.states[edge.to as usize],
            cost: edge.cost,
            script: edge.script.into(),
        });
        Self::new(table.goal, edges.collect())
    }

    pub fn number(&self, state: State) -> Option<usize> {
        self.states.binary_search(&state).ok()
    }

    /// The cheapest cost of each state after reading `word` from the given costs.
    pub fn read(&self, costs: &[i32], word: &[Symbol]) -> Vec<i32> {
        let read = |costs: Vec<i32>, &symbol: &Symbol| relax(&costs, &self.links[symbol as usize]);
        word.iter().fold(costs.to_vec(), read)
    }

    /// Costs of 0 for one state, and no run to any other.
    pub fn only(&self, state: usize) -> Vec<i32> {
        let mut costs = vec![NO_RUN; self.states.len()];
        costs[state] = 0;
        costs
    }

    /// The cost of the cheapest run on a whole board.
    pub fn value(&self, word: &[Symbol]) -> i32 {
        self.read(&self.only(0), word)[self.states.len() - 1]
    }
}

/// The min-plus product: returns the cheapest cost of each state after taking one of `links`.
pub fn relax(costs: &[i32], links: &[Link]) -> Vec<i32> {
    let mut next = vec![NO_RUN; costs.len()];
    min_plus::relax(costs, &mut next, links.iter().copied(), |cost, more| cost + more);
    next
}
