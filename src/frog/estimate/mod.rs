//! Estimates how many boards of one length need each number of moves, with standard errors.
//!
//! | difficulties | method |
//! | --- | --- |
//! | the lowest and the highest | an exact census |
//! | too easy to find by chance | the number of runs, times the acceptance rate of their draws |
//! | common | solving random boards |
//! | too hard to find by chance | multilevel splitting, in `splitting` |
//!
//! Each *repeat* is an independent, unbiased estimate of all the counts that are not exact, from its
//! own random stream. The result is the mean of the repeats, and its standard error comes from their
//! variance.

mod change;
mod repeat;
mod splitting;

use self::repeat::Estimator;
use super::census::hard::{self, Extremes, HardMachine};
use super::census::{self, Numbered, QUICK_LENGTH, easy};
use super::laws::most_moves;
use super::solve::Limit;
use crate::error::{Error, Result, grouped};
use crate::parallel;
use crate::random::{Seed, seed_for, stream};
use crate::watch::Watch;

pub(crate) const MAX_EFFORT: usize = 10_000;

/// How much work an estimate does.
#[derive(Clone, Copy)]
pub struct Plan {
    /// This many of the lowest difficulties are counted exactly.
    pub easiest: u32,
    /// The highest difficulties are counted exactly as long as their machine has at most this many
    /// nodes at each cut. The very highest is always counted exactly.
    pub widest: usize,
    /// The number of independent estimates to average. The fields below apply to each of them.
    pub repeats: usize,
    /// The number of random boards to solve.
    pub draws: usize,
    /// For each easy difficulty, runs are drawn until this many have been accepted.
    pub kept: usize,
    /// The number of boards that `splitting` perturbs.
    pub population: usize,
    /// The number of changes that `splitting` tries on each of those boards, at each difficulty.
    pub sweeps: usize,
}

impl Plan {
    pub fn with_effort(effort: usize) -> Result<Self> {
        match effort {
            0 => Err(Error::invalid("effort must be at least 1")),
            1..=MAX_EFFORT => Ok(Self {
                easiest: easy::MAX_LIMIT,
                widest: 1 << 12,
                repeats: 32 * effort,
                draws: 1 << 16,
                kept: 48,
                population: 1 << 9,
                sweeps: 80,
            }),
            _ => Err(Error::too_large(format!("effort may be at most {}", grouped(MAX_EFFORT)))),
        }
    }
}

/// For each number of moves, the estimated count and its standard error.
pub type Estimate = Vec<(f64, f64)>;

pub fn estimate(tiles: usize, plan: Plan, seed: Seed, watch: &Watch) -> Result<Estimate> {
    if tiles >= hard::MAX_LENGTH {
        let cause =
            format!("an estimate stops at length {}; analyze a sample instead", hard::MAX_LENGTH);
        return Err(Error::too_large(cause));
    }
    let exact = |counts: Vec<u64>| counts.into_iter().map(|count| (count as f64, 0.0));
    if tiles < QUICK_LENGTH {
        return Ok(exact(census::distribution(tiles, Limit::NONE, watch)?).collect());
    }
    // For the progress bar: at every length, the exact counts were measured to take about as long as
    // eight repeats.
    let (easiest, (first_of_hardest, hardest)) =
        watch.part(8.0 / (8 + plan.repeats) as f64, || {
            let limit = Limit(plan.easiest);
            let easiest = watch.part(0.1, || census::distribution(tiles, limit, watch))?;
            Ok::<_, Error>((easiest, hardest_counts(tiles, plan.widest, watch)?))
        })?;
    let seed = seed_for(seed, "estimate", [tiles as u64, plan.repeats as u64]);
    let estimator = Estimator::new(tiles, easiest.len()..first_of_hardest, plan, seed, watch)?;

    // If every repeat missed some difficulty, its count and its error would both be 0, which looks
    // exact. So add more repeats until every count is positive.
    let mut repeats: Vec<Vec<f64>> = Vec::new();
    loop {
        let streams = repeats.len()..repeats.len() + plan.repeats;
        watch.begin(plan.repeats as u64);
        repeats.extend(parallel::map(streams.collect(), watch, |number| {
            let counts = estimator.repeat(&mut stream(seed, number as u64), watch)?;
            watch.advance(1).map(|()| counts)
        })?);
        let summary = |index| mean_and_error(repeats.iter().map(|counts| counts[index]));
        let middle = Vec::from_iter((0..repeats[0].len()).map(summary));
        if middle.iter().all(|&(count, _)| count > 0.0) {
            return Ok(exact(easiest).chain(middle).chain(exact(hardest)).collect());
        }
    }
}

/// Counts the highest difficulties exactly, going down until the machine gets wider than `widest`.
/// Returns the lowest difficulty that was counted, and the counts from there upwards.
fn hardest_counts(tiles: usize, widest: usize, watch: &Watch) -> Result<(usize, Vec<u64>)> {
    let extremes = watch.part(0.4, || Extremes::new(tiles, watch))?;
    let mut first = most_moves(tiles + 1) as u8 + 1;
    let (mut counts, mut harder) = (Vec::new(), 0);
    let width = |counts: &[u64]| if counts.is_empty() { usize::MAX } else { widest };
    while let Some(machine) =
        watch.part(0.5, || HardMachine::new(&extremes, tiles, first - 1, width(&counts), watch))?
    {
        counts.insert(0, machine.count() - harder);
        (first, harder) = (first - 1, machine.count());
    }
    Ok((first.into(), counts))
}

fn mean_and_error(values: impl ExactSizeIterator<Item = f64> + Clone) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.clone().sum::<f64>() / count;
    let variance = values.map(|value| (value - mean) * (value - mean)).sum::<f64>() / (count - 1.0);
    (mean, (variance / count).sqrt())
}
