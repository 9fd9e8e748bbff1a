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

/// A method gives up once this much work has found nothing useful. Each attempt counts as at least
/// `LEAST_WORK`, so that a tiny grid gives up after 2,000 of them.
const MAX_IDLE_WORK: u64 = 300_000_000;
const LEAST_WORK: u64 = MAX_IDLE_WORK / 2000;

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

/// Puzzles by their canonical text, so that mirror images and rotations count as one.
type Puzzles = IndexMap<String, Puzzle>;

#[derive(Clone, Copy, PartialEq)]
enum Method {
    Twins,
    /// In a narrow maze without a rim, the second coin often matters too. This keeps only those.
    TwoCoinMaze,
    AnyMaze,
}

/// What came of one attempt at a puzzle.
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
        let mut puzzles = Puzzles::new();
        for &method in methods {
            puzzles.extend(self.collect(method, watch)?);
            if puzzles.len() >= self.n {
                return Ok(puzzles.into_values().take(self.n).collect());
            }
        }
        Err(self.out_of_reach(puzzles.len()))
    }

    /// Finds `n` or more different puzzles by one method, or as many as it can.
    ///
    /// Puzzles with walls of their own are best, and come first among this method's. A small grid has few sets
    /// of walls, so a puzzle that repeats some is kept too, while there are fewer than `n` in all.
    ///
    /// Attempts have their own random streams and are taken in order, so threads change nothing.
    fn collect(&self, method: Method, watch: &Watch) -> Result<Puzzles> {
        // `found` has each puzzle by its canonical text, with whether it repeats earlier walls.
        let (mut found, mut seen_walls) = (IndexMap::new(), HashSet::new());
        let (mut attempts, mut idle_work) = (0, 0);
        watch.begin(self.n as u64);
        while seen_walls.len() < self.n && idle_work < MAX_IDLE_WORK {
            let count = attempts.clamp(2, 64).min((self.n - seen_walls.len()).max(2));
            let numbers = Vec::from_iter(attempts..attempts + count);
            attempts += count;
            for outcome in parallel::map(numbers, watch, |i| self.attempt(method, i, watch))? {
                idle_work += outcome.work.max(LEAST_WORK);
                let Some((walls, coins)) = outcome.found else { continue };
                let (key, repeats) =
                    (canonical(&walls, &coins), !seen_walls.insert(canonical(&walls, &[])));
                if !repeats || (found.len() < self.n && !found.contains_key(&key)) {
                    found.insert(key, (repeats, (walls, coins)));
                    idle_work = 0;
                }
                watch.advance((!repeats).into())?;
            }
        }
        found.sort_by_key(|_, &(repeats, _)| repeats);
        Ok(found.into_iter().map(|(key, (_, puzzle))| (key, puzzle)).collect())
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
