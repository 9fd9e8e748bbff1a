//! A pack of different grids that all need the same presses.
//!
//! [`twins`] builds grids in which the second coin matters. [`climb`] finds mazes, and reaches some
//! sizes and difficulties that the first method does not. [`pool`] chooses a varied pack from the
//! puzzles that they find.

mod climb;
mod pool;
mod twins;

use std::ops::Range;

use self::climb::climb;
use self::pool::Pool;
use self::twins::twins;
use super::grid::{Coins, Grid};
use super::search::alone;
use crate::error::{Error, Result, ensure_memory, grouped};
use crate::parallel;
use crate::random::{Seed, seed_for, stream};
use crate::watch::Watch;

pub const MAX_CELLS: usize = 2_500;
pub const MAX_GRIDS: usize = 100_000;
pub const MAX_CELLS_IN_ALL: usize = 25_000_000;

/// A method gives up once this much work has found nothing useful. Each trial counts as at least
/// `LEAST_WORK`, so that a tiny grid gives up after 2,000 of them.
const MAX_IDLE_WORK: u64 = 300_000_000;
const LEAST_WORK: u64 = MAX_IDLE_WORK / 2000;

/// Once a pack is full, the search goes on for new solutions. It may add half as much work again, or
/// this much if that is more, which takes a tenth or a fifth of a second.
const LEAST_WORK_FOR_VARIETY: u64 = 12_000_000;
/// It also stops after this many more trials for each grid, since there may be no new solutions.
const TRIALS_FOR_VARIETY: usize = 20;
/// The work for each cell that any trial takes, to set up its grid and to compare it with the others.
const OVERHEAD_PER_CELL: u64 = 30;

/// With fewer rows or columns, a rim of wall would leave too little inside it.
const LEAST_SIDE_FOR_A_RIM: usize = 5;
/// With fewer rows or columns, twin corridors miss some difficulties.
const LEAST_SIDE_FOR_TWINS_ALONE: usize = 7;

pub struct Order {
    pub rows: usize,
    pub columns: usize,
    pub n: usize,
    pub presses: u32,
    /// Whether plain mazes are wanted, in which the second coin need not matter.
    pub maze: bool,
    pub seed: Seed,
}

/// Walls, and the two cells for the coins.
pub type Puzzle = (Grid, Coins);

#[derive(Clone, Copy, PartialEq)]
enum Method {
    Twins,
    /// In a narrow maze without a rim, the second coin often matters too. This keeps only those.
    TwoCoinMaze,
    AnyMaze,
}

/// What came of one trial: one random try at building a puzzle.
struct Outcome {
    found: Option<Puzzle>,
    /// The number of cells that it looked at. A clock would make the result depend on the machine.
    work: u64,
}

impl Order {
    /// Tries each method in turn, until the pack is full.
    pub fn generate(&self, watch: &Watch) -> Result<Vec<Puzzle>> {
        self.check()?;
        let is_narrow = self.rows.min(self.columns) < LEAST_SIDE_FOR_TWINS_ALONE;
        let methods: &[Method] = match (self.needs_both_coins(), is_narrow) {
            (false, _) => &[Method::AnyMaze],
            (true, false) => &[Method::Twins],
            (true, true) => &[Method::Twins, Method::TwoCoinMaze],
        };
        let mut pool = Pool::new(self.n);
        watch.begin(self.n as u64);
        for &method in methods {
            self.collect(method, &mut pool, watch)?;
            if pool.puzzles() >= self.n {
                return Ok(pool.into_pack());
            }
        }
        Err(self.out_of_reach(pool.puzzles()))
    }

    /// Adds puzzles to `pool` by one method, until it has enough or the method gives up.
    ///
    /// Trials have their own random streams and are taken in order, so threads change nothing.
    fn collect(&self, method: Method, pool: &mut Pool, watch: &Watch) -> Result<()> {
        let run = |numbers: Range<usize>| {
            parallel::map(numbers.collect(), watch, |number| self.trial(method, number, watch))
        };
        let overhead = OVERHEAD_PER_CELL * (self.rows * self.columns) as u64;
        let (mut trials, mut work, mut idle_work) = (0, 0, 0);

        // First fill the pack with puzzles that have walls of their own.
        while pool.sets_of_walls() < self.n && idle_work < MAX_IDLE_WORK {
            let walls_before = pool.sets_of_walls();
            // Batches double in size to keep the threads busy, but stay near the number still missing.
            let count = trials.clamp(2, 64).min((self.n - walls_before).max(2));
            for outcome in run(trials..trials + count)? {
                work += outcome.work + overhead;
                let is_useful = outcome.found.is_some_and(|puzzle| pool.offer(puzzle));
                idle_work = if is_useful { 0 } else { idle_work + outcome.work.max(LEAST_WORK) };
            }
            trials += count;
            watch.advance((pool.sets_of_walls() - walls_before) as u64)?;
        }
        if pool.sets_of_walls() < self.n {
            return Ok(());
        }

        // Then look for puzzles to replace those that repeat a solution.
        let most_work = work + (work / 2).max(LEAST_WORK_FOR_VARIETY);
        let most_trials = trials + TRIALS_FOR_VARIETY * self.n;
        while pool.solutions() < self.n && trials < most_trials {
            let affordable = most_work.saturating_sub(work) / (work / trials as u64);
            let count = trials.min(64).min(affordable as usize);
            if count == 0 {
                break;
            }
            for outcome in run(trials..trials + count)? {
                work += outcome.work + overhead;
                if let Some(puzzle) = outcome.found {
                    pool.offer(puzzle);
                }
            }
            trials += count;
        }
        Ok(())
    }

    fn trial(&self, method: Method, number: usize, watch: &Watch) -> Result<Outcome> {
        let Self { rows, columns, n, presses, maze, .. } = *self;
        let arguments = [rows, columns, n, presses as usize, maze.into()].map(|value| value as u64);
        let random = &mut stream(seed_for(self.seed, "generate", arguments), number as u64);
        let has_rim = method == Method::AnyMaze && rows.min(columns) >= LEAST_SIDE_FOR_A_RIM;
        let mut outcome = match method {
            Method::Twins => twins((rows, columns), presses, random, watch)?,
            _ => climb((rows, columns), presses, has_rim, random, watch)?,
        };
        if method == Method::TwoCoinMaze {
            // This method succeeds early or not at all, so its work counts five times against the budget.
            outcome.work *= 5;
        }
        let found = outcome
            .found
            .filter(|puzzle| method == Method::AnyMaze || self.both_coins_matter(puzzle));
        Ok(Outcome { found, ..outcome })
    }

    /// With one press, the coin that falls would do the same alone.
    fn needs_both_coins(&self) -> bool {
        !self.maze && self.presses > 1
    }

    fn both_coins_matter(&self, (walls, coins): &Puzzle) -> bool {
        alone(walls, *coins).is_some_and(|presses| presses < self.presses)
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
        // `partition.rs` finds one more press in each round. A round makes a new class of cells, so there
        // are fewer rounds than cells.
        if presses == 0 || presses as usize >= cells {
            return Err(Error::invalid(format!(
                "impossible: on {rows} x {columns} cells a solution has at least 1 press, and fewer than {cells}"
            )));
        }
        // A grid is held several times over: as walls, as two canonical texts, and in the result.
        ensure_memory(6 * n * cells)
    }

    fn out_of_reach(&self, found: usize) -> Error {
        let Self { rows, columns, n, presses, .. } = *self;
        let (condition, way_out) = match self.needs_both_coins() {
            true => (" in which the second coin matters", ", or pass maze=True"),
            false => ("", ""),
        };
        let fewer = if found > 0 { "fewer grids, fewer presses" } else { "fewer presses" };
        Error::too_large(format!(
            "out of reach: on {rows} x {columns} cells the search found {} of the {} different grids \
             with presses={presses}{condition}; ask for {fewer} or a larger grid{way_out}",
            grouped(found),
            grouped(n)
        ))
    }
}
