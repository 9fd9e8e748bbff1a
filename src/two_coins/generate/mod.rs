//! A pack of different grids that all need the same presses.
//!
//! [`twins`] builds grids in which the second coin matters. [`climb`] finds mazes, and reaches some
//! sizes and difficulties that the first method does not.

mod climb;
mod twins;

use std::collections::HashSet;

use indexmap::IndexMap;

use self::climb::climb;
use self::twins::twins;
use super::canonical::canonical;
use super::grid::{Coins, Grid};
use super::search::alone;
use crate::error::{Error, Result, ensure_memory, grouped};
use crate::parallel;
use crate::random::{Seed, seed_for, stream};
use crate::watch::Watch;

pub const MAX_CELLS: usize = 2_500;
pub const MAX_GRIDS: usize = 100_000;
pub const MAX_CELLS_IN_ALL: usize = 25_000_000;

/// A method gives up after so many attempts in a row, or so much work, have found nothing new.
const MAX_IDLE_ATTEMPTS: usize = 2000;
const MAX_IDLE_WORK: u64 = 300_000_000;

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
pub type Level = (Grid, Coins);

/// Levels by their canonical text, so that mirror images and rotations count as one.
type Levels = IndexMap<String, Level>;

#[derive(Clone, Copy, PartialEq)]
enum Method {
    Twins,
    /// In a narrow maze without a rim, the second coin often matters too. This keeps only those.
    TwoCoinMaze,
    AnyMaze,
}

/// What came of one attempt at a level.
struct Outcome {
    found: Option<Level>,
    /// The number of cells that it looked at. A clock would make the result depend on the machine.
    work: u64,
}

/// What has been spent since something last succeeded.
#[derive(Default)]
struct Idle {
    attempts: usize,
    work: u64,
}

impl Idle {
    /// Records one attempt, and returns whether it is time to give up.
    fn record(&mut self, has_succeeded: bool, work: u64) -> bool {
        *self = match has_succeeded {
            true => Self::default(),
            false => Self { attempts: self.attempts + 1, work: self.work + work },
        };
        self.attempts >= MAX_IDLE_ATTEMPTS || self.work >= MAX_IDLE_WORK
    }
}

impl Order {
    /// Tries each method in turn, until the pack is full.
    pub fn generate(&self, watch: &Watch) -> Result<Vec<Level>> {
        self.check()?;
        let is_narrow = self.rows.min(self.columns) < LEAST_SIDE_FOR_TWINS_ALONE;
        let methods: &[Method] = match (self.needs_both_coins(), is_narrow) {
            (false, _) => &[Method::AnyMaze],
            (true, false) => &[Method::Twins],
            (true, true) => &[Method::Twins, Method::TwoCoinMaze],
        };
        let mut levels = Levels::new();
        for &method in methods {
            levels.extend(self.collect(method, watch)?);
            if levels.len() >= self.n {
                return Ok(levels.into_values().take(self.n).collect());
            }
        }
        Err(self.out_of_reach(levels.len()))
    }

    /// Finds `n` or more different levels by one method, or as many as it can.
    ///
    /// Attempts have their own random streams and are taken in order, so threads change nothing.
    fn collect(&self, method: Method, watch: &Watch) -> Result<Levels> {
        // Spares repeat the walls of a level in the pack. They are used only if new walls run out.
        let (mut pack, mut spares, mut seen_walls) = (Levels::new(), Levels::new(), HashSet::new());
        let (mut without_new_walls, mut without_new_level) = (Idle::default(), Idle::default());
        let mut attempts = 0;
        watch.begin(self.n as u64);
        'search: while pack.len() < self.n {
            let count = attempts.clamp(2, 64).min((self.n - pack.len()).max(2));
            let numbers = Vec::from_iter(attempts..attempts + count);
            attempts += count;
            let attempt = |number| self.attempt(method, number, watch);
            for Outcome { found, work } in parallel::map(numbers, watch, attempt)? {
                let has_new_walls = found
                    .as_ref()
                    .is_some_and(|(walls, _)| seen_walls.insert(canonical(walls, &[])));
                let is_new = found.is_some_and(|level| {
                    let key = canonical(&level.0, &level.1);
                    let is_in_the_pack = pack.contains_key(&key);
                    let levels = if has_new_walls { &mut pack } else { &mut spares };
                    !is_in_the_pack && levels.insert(key, level).is_none()
                });
                watch.advance(has_new_walls.into())?;
                let are_walls_used_up = without_new_walls.record(has_new_walls, work);
                let are_levels_used_up = without_new_level.record(is_new, work);
                let can_use_spares = are_walls_used_up && pack.len() + spares.len() >= self.n;
                if pack.len() == self.n || can_use_spares || are_levels_used_up {
                    break 'search;
                }
            }
        }
        pack.extend(spares);
        Ok(pack)
    }

    fn attempt(&self, method: Method, number: usize, watch: &Watch) -> Result<Outcome> {
        let Self { rows, columns, n, presses, maze, .. } = *self;
        let arguments = [rows, columns, n, presses as usize, maze.into()].map(|value| value as u64);
        let random = &mut stream(seed_for(self.seed, "generate", arguments), number as u64);
        let has_rim = method == Method::AnyMaze && rows.min(columns) >= LEAST_SIDE_FOR_A_RIM;
        let mut outcome = match method {
            Method::Twins => twins((rows, columns), presses, random, watch)?,
            _ => climb((rows, columns), presses, has_rim, random, watch)?,
        };
        if method == Method::TwoCoinMaze {
            // This method succeeds early or not at all, so it gets a fifth of the usual budget.
            outcome.work *= 5;
        }
        let found = outcome
            .found
            .filter(|level| method == Method::AnyMaze || self.both_coins_matter(level));
        Ok(Outcome { found, ..outcome })
    }

    /// With one press, the coin that falls would do the same alone.
    fn needs_both_coins(&self) -> bool {
        !self.maze && self.presses > 1
    }

    fn both_coins_matter(&self, (walls, coins): &Level) -> bool {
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
        // Each round of the partition makes a new class, and there are no more classes than cells.
        if presses == 0 || presses as usize >= cells {
            return Err(Error::invalid(format!(
                "impossible: on {rows} x {columns} cells a solution has at least 1 press, and fewer than {cells}"
            )));
        }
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
