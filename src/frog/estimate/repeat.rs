//! One unbiased estimate of every count that is not known exactly.

use std::ops::Range;

use super::{Plan, splitting};
use crate::error::Result;
use crate::frog::board::Board;
use crate::frog::sample::by_chance::draw;
use crate::frog::sample::by_runs::{Runs, Standing};
use crate::random::{Random, Seed};
use crate::watch::Watch;

pub struct Estimator {
    tiles: usize,
    plan: Plan,
    unknown: Range<usize>,
    /// The unknown difficulties that are read off random boards. Runs give those below.
    common: Range<usize>,
    runs: Runs,
}

impl Estimator {
    pub fn new(
        tiles: usize,
        unknown: Range<usize>,
        plan: Plan,
        seed: Seed,
        watch: &Watch,
    ) -> Result<Self> {
        // A trial with a stream of its own finds where the hard boards would just fill a population.
        let trial = draw(tiles, plan.draws, &mut Random::new(seed, u64::MAX));
        let mut values = Vec::from_iter(trial.map(|(_, value)| value as usize));
        let (_, &mut rare, _) = values.select_nth_unstable(plan.draws - plan.population);
        let end = rare.clamp(unknown.start, unknown.end);
        let runs = Runs::new(tiles, end, watch)?;
        let start = (unknown.start..end).find(|&moves| !runs.beats_chance(moves)).unwrap_or(end);
        Ok(Self { tiles, plan, unknown, common: start..end, runs })
    }

    pub fn repeat(&self, random: &mut Random, watch: &Watch) -> Result<Vec<f64>> {
        let Self { tiles, plan, ref unknown, ref common, ref runs } = *self;
        let mut counts = Vec::new();
        for moves in unknown.start..common.start {
            watch.check()?;
            // Drawing until so many are kept gives every cost a like error. Leaving out the last
            // draw, which is always kept, removes the bias.
            let mut kept =
                (1_u32..).filter(|_| runs.draw(moves, Standing::First, random).is_some());
            let tried = kept.nth(plan.kept - 1).expect("some boards need these moves");
            counts.push(runs.count(moves) * (plan.kept - 1) as f64 / f64::from(tried - 1));
        }

        let mut drawn = Vec::from_iter(draw(tiles, plan.draws, random));
        let each = Board::rough_count(tiles) / plan.draws as f64;
        let hits = |moves| drawn.iter().filter(|&&(_, value)| value as usize == moves).count();
        counts.extend(common.clone().map(|moves| each * hits(moves) as f64));

        drawn.retain(|&(_, value)| value as usize >= common.end);
        let mut tail = splitting::Tail { boards: each * drawn.len() as f64, examples: drawn };
        for moves in common.end..unknown.end {
            // The last steps up are the steepest: few boards take them, so stir for longer.
            let longer = [1, 8, 4, 2].get(unknown.end - 1 - moves).unwrap_or(&1);
            let plan = Plan { sweeps: longer * plan.sweeps, ..plan };
            counts.push(tail.split_off(moves as u32, plan, random, watch)?);
        }
        Ok(counts)
    }
}
