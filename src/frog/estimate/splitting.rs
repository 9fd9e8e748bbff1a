//! Multilevel splitting: how rare the hard boards are, one level after another.
//!
//! Stir boards that need at least `m` moves with symmetric changes, refusing those that would fall
//! below `m`. That keeps them uniform. The share that need more is the step to the next level, and
//! those boards start it.

use super::Plan;
use super::change::changed;
use crate::error::Result;
use crate::frog::board::Board;
use crate::frog::scan::lanes::distances;
use crate::random::Random;
use crate::watch::Watch;

/// The boards that need at least some number of moves.
pub struct Tail {
    /// An estimate of how many there are.
    pub boards: f64,
    /// Some of them, with their fewest moves.
    pub examples: Vec<(Board, u32)>,
}

impl Tail {
    /// Estimates how many need just `moves`, the least of any, and goes on without those.
    pub fn split_off(
        &mut self,
        moves: u32,
        plan: Plan,
        random: &mut Random,
        watch: &Watch,
    ) -> Result<f64> {
        if self.examples.is_empty() {
            return Ok(0.0);
        }
        let pick = |_| self.examples[random.index(self.examples.len())].clone();
        let mut population = Vec::from_iter((0..plan.population).map(pick));
        self.examples.clear();
        for _ in 0..plan.sweeps {
            watch.check()?;
            let tries = Vec::from_iter(population.iter().map(|(board, _)| changed(board, random)));
            let values = distances(&tries);
            for (member, tried) in population.iter_mut().zip(tries.into_iter().zip(values)) {
                if tried.1 >= moves {
                    *member = tried;
                }
                if member.1 > moves {
                    self.examples.push(member.clone());
                }
            }
        }
        let before = self.boards;
        self.boards *= self.examples.len() as f64 / (plan.population * plan.sweeps) as f64;
        Ok(before - self.boards)
    }
}
