//! About how many boards of one length need each number of moves, with standard errors.
//!
//! | difficulties | come from |
//! | --- | --- |
//! | the lowest and the highest | an exact census |
//! | too easy to meet by chance | the share of random runs that are kept |
//! | common | random boards |
//! | too hard to meet by chance | `splitting` |
//!
//! Each repeat estimates all of them, without bias and from its own random stream. The estimate is
//! the mean of the repeats, and its error follows from their spread.

mod change;
mod splitting;

use std::ops::Range;

use super::board::Board;
use super::census::hard::{self, Extremes, Machine};
use super::census::{self, Numbered, QUICK_LENGTH, easy};
use super::sample::by_chance::draw;
use super::sample::by_runs::{Runs, Standing};
use super::sample::random::{Random, Seed};
use super::solve::Limit;
use crate::error::{Error, Result, grouped};
use crate::parallel;
use crate::watch::Watch;

pub const MAX_EFFORT: usize = 10_000;

/// How much work an estimate does.
#[derive(Clone, Copy)]
pub struct Plan {
    /// This many of the lowest difficulties are counted exactly, and so are the highest while their
    /// machine is no wider than `widest`.
    pub easiest: u32,
    pub widest: usize,
    pub repeats: usize,
    /// In each repeat: the random boards, the runs kept of each cost, the boards that are stirred,
    /// and the changes tried on each of those at each level.
    pub draws: usize,
    pub kept: usize,
    pub population: usize,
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

/// By moves: a count and its standard error.
pub type Estimate = Vec<(f64, f64)>;

pub fn estimate(
    tiles: usize,
    plan: Plan,
    seed: Seed,
    threads: Option<usize>,
    watch: &Watch,
) -> Result<Estimate> {
    if tiles >= hard::MAX_LENGTH {
        return Err(Error::too_large(format!(
            "an estimate stops at length {}; for the common difficulties of longer boards, \
             solve a sample with solve_many",
            hard::MAX_LENGTH
        )));
    }
    let exact = |counts: Vec<u64>| counts.into_iter().map(|count| (count as f64, 0.0));
    if tiles < QUICK_LENGTH {
        return Ok(exact(census::distribution(tiles, Limit::NONE, threads, watch)?).collect());
    }
    let easiest = census::distribution(tiles, Limit(plan.easiest), threads, watch)?;
    let (first_of_hardest, hardest) = hardest_counts(tiles, plan.widest, threads, watch)?;
    let estimator = Estimator::new(tiles, easiest.len()..first_of_hardest, plan, seed, watch)?;

    // An unlucky estimate of 0 would claim an error of 0 too, so repeat until there is none.
    let mut repeats: Vec<Vec<f64>> = Vec::new();
    loop {
        let streams = repeats.len()..repeats.len() + plan.repeats;
        watch.begin(plan.repeats as u64);
        repeats.extend(parallel::map(streams.collect(), threads, watch, |stream| {
            let counts = estimator.repeat(&mut Random::new(seed, stream as u64), watch)?;
            watch.advance(1).map(|()| counts)
        })?);
        let summary = |place| mean_and_error(repeats.iter().map(|counts| counts[place]));
        let middle = Vec::from_iter((0..estimator.unknown.len()).map(summary));
        if middle.iter().all(|&(count, _)| count > 0.0) {
            return Ok(exact(easiest).chain(middle).chain(exact(hardest)).collect());
        }
    }
}

/// The counts of as many of the highest difficulties as are cheap, and the lowest of those.
fn hardest_counts(
    tiles: usize,
    widest: usize,
    threads: Option<usize>,
    watch: &Watch,
) -> Result<(usize, Vec<u64>)> {
    let extremes = Extremes::new(tiles, threads, watch)?;
    let mut first = extremes.most_moves(tiles, watch)? + 1;
    let (mut counts, mut harder) = (Vec::new(), 0);
    let width = |counts: &[u64]| if counts.is_empty() { usize::MAX } else { widest };
    while let Some(machine) = Machine::new(&extremes, tiles, first - 1, width(&counts), watch)? {
        counts.insert(0, machine.count() - harder);
        (first, harder) = (first - 1, machine.count());
    }
    Ok((first.into(), counts))
}

struct Estimator {
    tiles: usize,
    plan: Plan,
    unknown: Range<usize>,
    /// The unknown difficulties that are read off random boards. Runs give those below.
    common: Range<usize>,
    runs: Runs,
}

impl Estimator {
    fn new(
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

    /// One estimate of each unknown count.
    fn repeat(&self, random: &mut Random, watch: &Watch) -> Result<Vec<f64>> {
        let Self { tiles, plan, ref unknown, ref common, ref runs } = *self;
        let mut counts = Vec::new();
        for moves in unknown.start..common.start {
            watch.check()?;
            // Drawing until so many are kept gives every cost the same error. The ones undo its bias.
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

fn mean_and_error(values: impl ExactSizeIterator<Item = f64> + Clone) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.clone().sum::<f64>() / count;
    let variance = values.map(|value| (value - mean) * (value - mean)).sum::<f64>() / (count - 1.0);
    (mean, (variance / count).sqrt())
}
