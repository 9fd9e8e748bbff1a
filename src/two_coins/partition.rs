//! The fewest presses for every placement at once: Moore's refinement.
//!
//! This is one search, backwards from the edge. After `k` rounds, two cells share a *class* unless `k`
//! presses can drop a coin from one and not the other. So the pairs that round `k` parts are exactly
//! the placements that need `k` presses.
//!
//! The floor cells are kept in a row in which each class is one stretch. A round only sorts within
//! stretches, and puts up new *fences*. Here five cells have been parted in two rounds:
//!
//! ```text
//! cells      a   b   c   d   e
//! fences       2   1   -   2
//! ```
//!
//! Two cells need as many presses as the lowest fence between them says: `a` and `b` need 2, and `a` and
//! `e` need 1. No fence parts `c` and `d`, so they need more than two presses, or cannot be solved.

use super::grid::{Grid, Press, Spot};
use crate::error::{Error, Result, grouped};
use crate::watch::Watch;

/// The most floor cells times rounds: a few seconds. Any grid of 10,000 cells stays below it.
pub(crate) const MAX_WORK: usize = 100_000_000;

pub(super) const NO_FENCE: u32 = u32::MAX;
const FALLEN: u32 = u32::MAX;

pub struct Partition {
    pub(super) cells: Vec<Spot>,
    /// For each of `cells`: the round that parted it from the one before.
    pub(super) fences: Vec<u32>,
    /// By round, from 0: how many pairs it parted.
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
    /// Runs up to `most_rounds` rounds. Once a round parts nothing, no later one can, so it stops there.
    /// The grid's own coins, if it has any, count as floor.
    pub fn new(grid: &Grid, most_rounds: u32, watch: &Watch) -> Result<Self> {
        if grid.has_coins() {
            grid.coins()?;
        }
        let cells = Vec::from_iter(grid.floor());
        let mut partition = Self { fences: vec![NO_FENCE; cells.len()], cells, counts: vec![0] };
        let floor = partition.cells.len();
        // By spot. A class is named by where its stretch starts.
        let mut classes = vec![0; grid.spots()];
        // The stretches of more than one cell, and the stretches that this round has cut.
        let (mut stretches, mut pieces) =
            (Vec::from_iter((floor > 1).then_some(0..floor)), Vec::new());
        let (mut unchecked, mut leaving) = (0, Vec::new());
        for round in 1..=most_rounds {
            check_work(floor, round as usize)?;
            unchecked += floor;
            if unchecked > 1 << 16 {
                unchecked = 0;
                watch.check()?;
            }
            // Cells stay together if each press takes them to the same class.
            let outlook = |&spot: &Spot| {
                Press::ALL.map(|press| {
                    grid.slide(spot, press).map_or(FALLEN, |next| classes[next as usize])
                })
            };
            let mut parted = 0;
            stretches.retain(|stretch| {
                let cells = &mut partition.cells[stretch.clone()];
                // Most cells of a large class stay together, so pick out the others and sort only those.
                let (usual, mut staying) = (outlook(&cells[cells.len() / 2]), 0);
                leaving.clear();
                for place in 0..cells.len() {
                    match outlook(&cells[place]) {
                        same if same == usual => {
                            (cells[staying], staying) = (cells[place], staying + 1)
                        }
                        other => leaving.push((other, cells[place])),
                    }
                }
                if leaving.is_empty() {
                    return true;
                }
                leaving.sort_unstable();
                cells[staying..].iter_mut().zip(&leaving).for_each(|(cell, left)| *cell = left.1);
                parted += pairs(cells.len()) - pairs(staying);
                let mut start = stretch.start + staying;
                pieces.push(stretch.start..start);
                for piece in leaving.chunk_by(|a, b| a.0 == b.0) {
                    partition.fences[start] = round;
                    parted -= pairs(piece.len());
                    pieces.push(start..start + piece.len());
                    start += piece.len();
                }
                false
            });
            if parted == 0 {
                break;
            }
            partition.counts.push(parted);
            for piece in pieces.drain(..) {
                partition.cells[piece.clone()]
                    .iter()
                    .for_each(|&spot| classes[spot as usize] = piece.start as u32);
                stretches.extend((piece.len() > 1).then_some(piece));
            }
        }
        Ok(partition)
    }

    /// The last round that parted any pair.
    pub(crate) fn most_presses(&self) -> u32 {
        self.counts.len() as u32 - 1
    }

    /// The pairs that no round has parted.
    pub fn unparted(&self) -> u64 {
        pairs(self.cells.len()) - self.counts.iter().sum::<u64>()
    }

    /// Writes, by spot, a number that two cells share unless `presses` presses or fewer solve them.
    pub(crate) fn classes_after(&self, presses: u32, classes: &mut [u32]) {
        let mut class = 0;
        for (&spot, &fence) in self.cells.iter().zip(&self.fences) {
            class += u32::from(fence <= presses);
            classes[spot as usize] = class;
        }
    }
}
