//! Estimates how rare the hard boards are by multilevel splitting, one difficulty at a time.
//!
//! Say that 1 board in 100 needs at least 104 moves, and a third of those need at least 105. Then 1
//! board in 300 needs at least 105, and neither fraction is too small to measure.
//!
//! To measure the fraction at difficulty `m`, take boards that need at least `m` moves and perturb them with
//! symmetric random changes, rejecting any change that falls below `m`. This is a Metropolis chain, so
//! the boards stay uniformly distributed. Those that need more than `m` give the fraction, and they are
//! the starting boards for the next difficulty.

use rand::RngExt;

use super::Plan;
use super::change::changed;
use crate::error::Result;
use crate::frog::board::Board;
use crate::frog::scan::lanes::distances;
use crate::random::Random;
use crate::watch::Watch;

/// The boards that need at least some number of moves.
pub struct Harder {
    /// An estimate of how many there are.
    pub boards: f64,
    /// Some of them, with their fewest moves.
    pub examples: Vec<(Board, u32)>,
}

impl Harder {
    /// Removes their lowest difficulty, which must be `moves`, and returns an estimate of how many
    /// boards have it. Afterwards `self` describes the boards that need more.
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
        let pick = |_| self.examples[random.random_range(0..self.examples.len())].clone();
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
