//! One unbiased estimate of every count that is not known exactly.

use std::ops::Range;

use super::{Plan, splitting};
use crate::error::Result;
use crate::frog::board::Board;
use crate::frog::random_board::draw_and_solve;
use crate::frog::runs::Runs;
use crate::random::{Random, Seed, stream};
use crate::watch::Watch;

/// Multipliers for [`Plan::sweeps`] in splitting. Entry `i` is for `i` levels below the highest
/// difficulty to be estimated.
///
/// Near the top, very few boards advance to the next difficulty, so finding some takes more sweeps. The
/// highest needs no extra sweeps, because nothing after it depends on the boards that advance.
const SWEEP_FACTORS: [usize; 4] = [1, 8, 4, 2];

/// The setup that all repeats share.
pub struct Estimator {
    tiles: usize,
    plan: Plan,
    /// The difficulties that have no exact count.
    unknown: Range<usize>,
    /// The part of `unknown` that is estimated from random boards. Lower difficulties are estimated
    /// from `runs`, and higher ones by `splitting`.
    common: Range<usize>,
    /// Draws easy boards, which are too rare to find among random ones. `frog::runs` explains how.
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
        // A pilot sample, from its own random stream, decides where splitting starts: at the difficulty
        // that about `plan.population` of the random boards reach or exceed.
        let pilot = draw_and_solve(tiles, plan.draws, &mut stream(seed, u64::MAX));
        let mut values = Vec::from_iter(pilot.map(|(_, value)| value as usize));
        let (_, &mut rare, _) = values.select_nth_unstable(plan.draws - plan.population);
        let end = rare.clamp(unknown.start, unknown.end);
        let runs = Runs::new(tiles, end, watch)?;
        let start = (unknown.start..end).find(|&moves| !runs.beats_chance(moves)).unwrap_or(end);
        Ok(Self { tiles, plan, unknown, common: start..end, runs })
    }

    /// Returns one estimated count for each difficulty in `unknown`.
    pub fn repeat(&self, random: &mut Random, watch: &Watch) -> Result<Vec<f64>> {
        let Self { tiles, plan, ref unknown, ref common, ref runs } = *self;
        let mut counts = Vec::new();
        for moves in unknown.start..common.start {
            watch.check()?;
            // Draw until `plan.kept` runs are accepted, which gives every difficulty a similar relative
            // error (inverse binomial sampling). The last draw is always an accepted one, so it is left
            // out of the acceptance rate to remove the bias.
            let mut accepted = (1_u32..).filter(|_| runs.draw(moves, false, random).is_some());
            let tried = accepted.nth(plan.kept - 1).expect("some boards need these moves");
            counts.push(runs.count(moves) * (plan.kept - 1) as f64 / f64::from(tried - 1));
        }

        let mut drawn = Vec::from_iter(draw_and_solve(tiles, plan.draws, random));
        let each = Board::rough_count(tiles) / plan.draws as f64;
        let hits = |moves| drawn.iter().filter(|&&(_, value)| value as usize == moves).count();
        counts.extend(common.clone().map(|moves| each * hits(moves) as f64));

        drawn.retain(|&(_, value)| value as usize >= common.end);
        let mut harder = splitting::Harder { boards: each * drawn.len() as f64, examples: drawn };
        for moves in common.end..unknown.end {
            let levels_above = unknown.end - 1 - moves;
            let factor = SWEEP_FACTORS.get(levels_above).unwrap_or(&1);
            let plan = Plan { sweeps: factor * plan.sweeps, ..plan };
            counts.push(harder.split_off(moves as u32, plan, random, watch)?);
        }
        Ok(counts)
    }
}
