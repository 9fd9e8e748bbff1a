//! Finds the fewest presses for every placement at once, by partition refinement (Moore's algorithm).
//!
//! All floor cells start in one *class*, and each round splits classes. After `k` rounds, two cells are
//! in different classes exactly if at most `k` presses can drop a coin from one but not from the other.
//! So the pairs that round `k` separates are exactly the placements that need `k` presses.
//!
//! The floor cells are kept in an array in which each class is a contiguous range. A round reorders
//! cells only within a class. It marks each new boundary with a *fence*, which records the round's
//! number. Here are five cells after two rounds:
//!
//! ```text
//! cells      a   b   c   d   e
//! fences       2   1   -   2
//! ```
//!
//! The lowest fence between two cells is the number of presses that they need: `a` and `b` need 2, and
//! `a` and `e` need 1. There is no fence between `c` and `d`, so they need more than two presses, or
//! cannot be solved.

use super::grid::{Grid, Press, Spot};
use crate::error::{Error, Result, grouped};
use crate::watch::Watch;

/// The limit on floor cells times rounds, which takes a few seconds. No grid of 10,000 cells exceeds
/// it.
pub(crate) const MAX_WORK: usize = 100_000_000;

pub(super) const NO_FENCE: u32 = u32::MAX;
const FALLEN: u32 = u32::MAX;

pub struct Partition {
    pub(super) cells: Vec<Spot>,
    /// `fences[i]` is the round that separated `cells[i]` from `cells[i - 1]`, or [`NO_FENCE`].
    pub(super) fences: Vec<u32>,
    /// `counts[k]` is the number of pairs that round `k` separated. `counts[0]` is 0.
    pub counts: Vec<u64>,
}

pub(crate) fn check_work(floor: usize, rounds: usize) -> Result<()> {
    if floor.saturating_mul(rounds) <= MAX_WORK {
        return Ok(());
    }
    let limit = grouped(MAX_WORK);
    Err(Error::too_large(format!(
        "this grid passes the work limit of {limit} floor cells times presses; \
         solve, hints and grade still answer for any one placement"
    )))
}

fn pairs(cells: usize) -> u64 {
    cells as u64 * (cells as u64).saturating_sub(1) / 2
}

impl Partition {
    /// Runs up to `most_rounds` rounds. It stops early if a round splits no class, as no later one can.
    /// The grid's own coins, if it has any, count as floor.
    pub fn new(grid: &Grid, most_rounds: u32, watch: &Watch) -> Result<Self> {
        if grid.has_coins() {
            grid.coins()?;
        }
        let cells = Vec::from_iter(grid.floor());
        let mut partition = Self { fences: vec![NO_FENCE; cells.len()], cells, counts: vec![0] };
        let floor = partition.cells.len();
        // This holds each spot's class, which is identified by the index at which its range starts.
        let mut classes = vec![0; grid.spots()];
        // `ranges` holds the ranges of the classes that have more than one cell. `pieces` holds the
        // ranges of the classes that the current round has created.
        let (mut ranges, mut pieces) =
            (Vec::from_iter((floor > 1).then_some(0..floor)), Vec::new());
        let (mut unchecked, mut leaving) = (0, Vec::new());
        for round in 1..=most_rounds {
            check_work(floor, round as usize)?;
            unchecked += floor;
            if unchecked > 1 << 16 {
                unchecked = 0;
                watch.check()?;
            }
            // Two cells stay in one class if every press takes them to the same class.
            let next_classes = |&spot: &Spot| {
                Press::ALL.map(|press| {
                    grid.slide(spot, press).map_or(FALLEN, |next| classes[next as usize])
                })
            };
            let mut separated = 0;
            ranges.retain(|range| {
                let cells = &mut partition.cells[range.clone()];
                // Most cells of a large class stay together, so pick out the others and sort only those.
                let (usual, mut staying) = (next_classes(&cells[cells.len() / 2]), 0);
                leaving.clear();
                for index in 0..cells.len() {
                    match next_classes(&cells[index]) {
                        same if same == usual => {
                            (cells[staying], staying) = (cells[index], staying + 1)
                        }
                        other => leaving.push((other, cells[index])),
                    }
                }
                if leaving.is_empty() {
                    return true;
                }
                leaving.sort_unstable();
                cells[staying..].iter_mut().zip(&leaving).for_each(|(cell, left)| *cell = left.1);
                separated += pairs(cells.len()) - pairs(staying);
                let mut start = range.start + staying;
                pieces.push(range.start..start);
                for piece in leaving.chunk_by(|a, b| a.0 == b.0) {
                    partition.fences[start] = round;
                    separated -= pairs(piece.len());
                    pieces.push(start..start + piece.len());
                    start += piece.len();
                }
                false
            });
            if separated == 0 {
                break;
            }
            partition.counts.push(separated);
            for piece in pieces.drain(..) {
                partition.cells[piece.clone()]
                    .iter()
                    .for_each(|&spot| classes[spot as usize] = piece.start as u32);
                ranges.extend((piece.len() > 1).then_some(piece));
            }
        }
        Ok(partition)
    }

    /// The last round that separated any pair.
    pub(crate) fn most_presses(&self) -> u32 {
        self.counts.len() as u32 - 1
    }

    /// The number of pairs that no round has separated.
    pub fn unseparated_pairs(&self) -> u64 {
        pairs(self.cells.len()) - self.counts.iter().sum::<u64>()
    }

    /// Writes each floor spot's class after `presses` rounds into `classes`. Two cells get different
    /// classes exactly if coins on them can be solved in at most `presses` presses.
    pub(crate) fn classes_after(&self, presses: u32, classes: &mut [u32]) {
        let mut class = 0;
        for (&spot, &fence) in self.cells.iter().zip(&self.fences) {
            class += u32::from(fence <= presses);
            classes[spot as usize] = class;
        }
    }
}
