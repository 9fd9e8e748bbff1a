//! A pack of different grids that all need the same presses. Each comes from a [`climb`] of its own.

use indexmap::IndexSet;

use super::climb::{Climb, climb};
use super::grid::{Coins, Grid};
use super::partition::Partition;
use super::placements::Placements;
use crate::error::{Error, Result, ensure_memory, grouped};
use crate::parallel;
use crate::random::{Random, Seed};
use crate::watch::Watch;

pub const MAX_CELLS: usize = 2_500;
pub const MAX_GRIDS: usize = 100_000;
pub const MAX_CELLS_IN_ALL: usize = 25_000_000;

/// The search gives up after so many climbs in a row, or so much work, have found nothing new.
const MAX_IDLE_CLIMBS: usize = 2000;
const MAX_IDLE_WORK: usize = 300_000_000;

pub struct Request {
    pub rows: usize,
    pub columns: usize,
    pub n: usize,
    pub presses: u32,
    pub seed: Seed,
    pub threads: Option<usize>,
}

/// What came of one climb.
struct Outcome {
    /// If it got far enough.
    found: Option<(Grid, Coins)>,
    /// The most presses on its walls, up to those that were wanted.
    presses: u32,
    work: usize,
}

/// What has been spent since something last succeeded.
#[derive(Default)]
struct Idle {
    climbs: usize,
    work: usize,
}

impl Idle {
    /// Returns whether it is time to give up.
    fn after(&mut self, has_succeeded: bool, work: usize) -> bool {
        *self = match has_succeeded {
            true => Self::default(),
            false => Self { climbs: self.climbs + 1, work: self.work + work },
        };
        self.climbs >= MAX_IDLE_CLIMBS || self.work >= MAX_IDLE_WORK
    }
}

impl Request {
    /// Climbs have their own random streams and are taken in order, so threads change nothing.
    pub fn generate(&self, watch: &Watch) -> Result<Vec<(Grid, Coins)>> {
        self.check()?;
        // Spares repeat the walls of a grid in the pack. They are used only if new walls run out.
        let (mut pack, mut spares) = (IndexSet::new(), IndexSet::new());
        let mut seen_walls = IndexSet::new();
        let (mut without_new_walls, mut without_new_grid) = (Idle::default(), Idle::default());
        let (mut climbs, mut reached) = (0, 0);
        watch.begin(self.n as u64);
        while pack.len() < self.n {
            let numbers = climbs..climbs + climbs.clamp(2, 64).min((self.n - pack.len()).max(2));
            climbs = numbers.end;
            let attempt = |number| self.attempt(number, watch);
            for Outcome { found, presses, work } in
                parallel::map(numbers.collect(), self.threads, watch, attempt)?
            {
                reached = reached.max(presses);
                let has_new_walls =
                    found.as_ref().is_some_and(|(walls, _)| seen_walls.insert(walls.clone()));
                let is_new = found.is_some_and(|grid| match has_new_walls {
                    true => pack.insert(grid),
                    false => !pack.contains(&grid) && spares.insert(grid),
                });
                watch.advance(has_new_walls.into())?;
                let is_enough = pack.len() + spares.len() >= self.n;
                if without_new_walls.after(has_new_walls, work) && is_enough || pack.len() == self.n
                {
                    return Ok(pack.into_iter().chain(spares).take(self.n).collect());
                }
                if without_new_grid.after(is_new, work) {
                    return Err(self.out_of_reach(reached, pack.len() + spares.len()));
                }
            }
        }
        Ok(Vec::new())
    }

    fn attempt(&self, number: usize, watch: &Watch) -> Result<Outcome> {
        // With the presses in the stream, one seed gives unrelated walls to the levels of a pack.
        let random = &mut Random::new(self.seed, u64::from(self.presses) << 32 | number as u64);
        let Climb { walls, work } = climb(self.rows, self.columns, self.presses, random, watch)?;
        let partition = Partition::new(&walls, self.presses, watch)?;
        let presses = partition.most_presses();
        let rank = partition.counts.get(self.presses as usize).map(|&count| random.below(count));
        let coins =
            rank.and_then(|rank| Placements::new(partition, Some(presses)).nth(rank as usize));
        Ok(Outcome { found: coins.map(|[a, b]| (walls, [a.min(b), a.max(b)])), presses, work })
    }

    fn check(&self) -> Result<()> {
        let Self { rows, columns, n, presses, .. } = *self;
        let cells = rows.saturating_mul(columns);
        if cells < 2 {
            return Err(Error::invalid("a grid needs at least two cells, for its coins"));
        }
        if cells > MAX_CELLS || n > MAX_GRIDS || n * cells > MAX_CELLS_IN_ALL {
            let [cells, grids, in_all] = [MAX_CELLS, MAX_GRIDS, MAX_CELLS_IN_ALL].map(grouped);
            return Err(Error::too_large(format!(
                "generate makes at most {grids} grids of at most {cells} cells, and {in_all} cells \
                 in all; ask for fewer or smaller ones"
            )));
        }
        // Each round of the partition makes a new class, and there are no more classes than cells.
        if presses == 0 || presses as usize >= cells {
            return Err(Error::invalid(format!(
                "impossible: on {rows} x {columns} cells a solution has at least 1 press, and fewer than {cells}"
            )));
        }
        ensure_memory(4 * n * cells)
    }

    fn out_of_reach(&self, reached: u32, found: usize) -> Error {
        let Self { rows, columns, n, presses, .. } = *self;
        let (size, n) = (format!("{rows} x {columns}"), grouped(n));
        Error::too_large(match found {
            0 => format!(
                "out of reach: on {size} cells the search got to presses={reached}, not {presses}; \
                 ask for fewer presses or a larger grid"
            ),
            _ => format!(
                "out of reach: on {size} cells the search found {} of the {n} different grids with \
                 presses={presses}; ask for fewer grids, fewer presses or a larger grid",
                grouped(found)
            ),
        })
    }
}
