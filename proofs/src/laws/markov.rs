//! Long-run averages of a finite Markov chain that is driven by fair coin tosses, in exact fractions.

use std::hash::Hash;

use num_rational::BigRational;
use num_traits::Zero;
use pathfinding::prelude::{bfs_reach, dfs_reach};
use rustc_hash::FxHashMap;

pub type Fraction = BigRational;

pub fn fraction(numerator: i32, denominator: i32) -> Fraction {
    Fraction::new(numerator.into(), denominator.into())
}

/// Exploration gives up beyond this many states, because there are then probably infinitely many.
const MAX_STATES: usize = 300;

/// For each state and each result of the toss (0 or 1): the next state, and the reward for that toss.
pub struct Chain(Vec<[(usize, Fraction); 2]>);

impl Chain {
    /// Builds the chain of all states that are reachable from `start`. `next_of` takes a state and a toss,
    /// and returns the next state and the reward. The result is `None` if a toss fails, or if there are
    /// too many states.
    pub fn explore<State: Clone + Eq + Hash>(
        start: State,
        next_of: impl Fn(&State, usize) -> Option<(State, i32)>,
    ) -> Option<Self> {
        let successors =
            |state: &State| Vec::from_iter((0..2).flat_map(|toss| Some(next_of(state, toss)?.0)));
        let states = Vec::from_iter(bfs_reach(start, successors).take(MAX_STATES));
        let numbers = FxHashMap::from_iter(states.iter().zip(0..));
        let numbered = |state, toss| {
            let (next, reward) = next_of(state, toss)?;
            Some((*numbers.get(&next)?, fraction(reward, 1)))
        };
        let rows = states.iter().map(|state| Some([numbered(state, 0)?, numbered(state, 1)?]));
        rows.collect::<Option<_>>().map(Self)
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// Whether some sequence of tosses takes every state to one and the same state.
    ///
    /// It is enough that every pair of states can be merged: merge two, then two of those that are left,
    /// and so on.
    pub fn has_synchronizing_word(&self) -> bool {
        let after =
            |&(a, b): &(usize, usize)| [0, 1].map(|toss| (self.0[a][toss].0, self.0[b][toss].0));
        let mut pairs = (0..self.size()).flat_map(|a| (0..a).map(move |b| (a, b)));
        pairs.all(|pair| dfs_reach(pair, after).any(|(a, b)| a == b))
    }

    /// The long-run average reward per toss. The chain must have a synchronizing word.
    pub fn mean(&self) -> Fraction {
        self.solve().0
    }

    /// The variance of the total reward divided by the number of tosses, in the long run.
    ///
    /// Rewards of different tosses are correlated, so their variances cannot simply be added. Instead,
    /// take `reward + bias[next] - bias[state] - mean` for each toss, with the biases from
    /// [`Chain::solve`]. These terms sum to the total reward minus its mean, up to a bounded amount,
    /// because the biases cancel. Each has expectation zero whatever came before (they are martingale
    /// differences). So they are uncorrelated, and the variance per toss is the mean of their squares.
    pub fn variance(&self) -> Fraction {
        let (mean, bias) = self.solve();
        let squares = self.0.iter().zip(&bias).map(|(outcomes, own)| {
            outcomes
                .each_ref()
                .map(|(next, reward)| (*next, (reward + &bias[*next] - own - &mean).pow(2)))
        });
        Self(squares.collect()).mean()
    }

    /// Returns the mean, and each state's *bias*: how much more total reward is expected in the long
    /// run when starting there than when starting in state 0.
    ///
    /// For every state, `mean + bias[state]` is the average of `reward + bias[next]` over both tosses.
    /// The bias of state 0 is zero, so its column of the linear system holds the mean instead.
    fn solve(&self) -> (Fraction, Vec<Fraction>) {
        let (size, half) = (self.size(), fraction(1, 2));
        let equation = |(state, outcomes): (usize, &[(usize, Fraction); 2])| {
            let mut row = vec![Fraction::zero(); size + 1];
            row[state] = fraction(1, 1);
            for (next, reward) in outcomes {
                row[*next] -= &half;
                row[size] += reward * &half;
            }
            row[0] = fraction(1, 1);
            row
        };
        let mut bias = gauss_jordan(self.0.iter().enumerate().map(equation).collect());
        (std::mem::take(&mut bias[0]), bias)
    }
}

/// Solves a square linear system, in which each row ends with its right-hand side.
fn gauss_jordan(mut rows: Vec<Vec<Fraction>>) -> Vec<Fraction> {
    let size = rows.len();
    for column in 0..size {
        let pivot = (column..size).find(|&row| !rows[row][column].is_zero());
        rows.swap(column, pivot.expect("a synchronizing word makes the solution unique"));
        let unit = Vec::from_iter(rows[column].iter().map(|cell| cell / &rows[column][column]));
        for row in rows.iter_mut().filter(|row| !row[column].is_zero()) {
            let factor = row[column].clone();
            row.iter_mut().zip(&unit).for_each(|(cell, unit)| *cell -= unit * &factor);
        }
        rows[column] = unit;
    }
    rows.into_iter().map(|mut row| row.swap_remove(size)).collect()
}
