//! Uniform boards that are too easy to meet by chance.
//!
//! Boards of a given difficulty are hard to count, but runs of a given cost are easy. So draw a run
//! uniformly, and keep its board only if the run is the *first* of that board's cheapest ones. Every
//! board of that difficulty has just one such run, and no other board has any.
//!
//! A run here goes from block to block by the blocks' matrices, so it wastes nothing inside one, and
//! far more are kept. Its board is scanned as it grows, and most that fail do so early.

pub mod rarity;
mod stage;

use std::cmp::Ordering;

use fearless_simd::{Level, dispatch, prelude::*};

use self::stage::{Branch, Matrix, NODES, TILES, stage};
use super::Sample;
use super::collect::Pace;
use crate::error::{Result, ensure_memory};
use crate::frog::board::Board;
use crate::frog::scan::blocks::Scan;
use crate::frog::table::{SLOTS, SOLVED};
use crate::random::Random;
use crate::watch::Watch;

/// The most tiles times moves: 130 MB of counts. Frozen.
const MAX_SIZE: usize = 1_000_000;

/// With more moves, nearly every run that is drawn is thrown away. Up to here, every count fits a float.
/// Frozen.
const MAX_MOVES: usize = 400;

/// An attempt draws this many cells of runs, if none ends early. Frozen.
const CELLS_PER_ATTEMPT: usize = 1 << 19;

/// How a run compares, after a block, with the others on the same tiles that end in the same state.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    First,
    Tied,
    Dearer,
}

/// The runs on all boards of one length, up to some cost.
pub struct Runs {
    tiles: usize,
    start: Matrix,
    /// By block, then node, then cost: the runs from there to the finish. They are floats, whose sums
    /// and products are the same on every platform.
    endings: Vec<Vec<Vec<f64>>>,
}

impl Runs {
    /// Whether to count the runs at all: not if that takes too much memory, or if such boards are common
    /// enough to meet by chance. The rule is frozen.
    pub fn are_worthwhile(tiles: usize, moves: usize) -> bool {
        tiles * moves <= MAX_SIZE && moves <= MAX_MOVES && Self::may_be_rare(tiles, moves)
    }

    /// Whether the runs that cost `moves` may be far fewer than the boards. Frozen.
    pub(crate) fn may_be_rare(tiles: usize, moves: usize) -> bool {
        7 * moves <= 6 * tiles
    }

    pub fn new(tiles: usize, most_moves: usize, watch: &Watch) -> Result<Self> {
        ensure_memory((tiles / TILES + 2) * NODES * (most_moves + 6) * size_of::<f64>())?;
        let none = vec![vec![0.0; most_moves + 1]; NODES];
        let mut endings = vec![none; tiles / TILES + 2];
        endings[tiles / TILES + 1][SLOTS + SOLVED.finish_slot()][0] = 1.0;
        for index in (0..=tiles / TILES).rev() {
            watch.check()?;
            let [here, after] = endings.get_disjoint_mut([index, index + 1]).expect("two blocks");
            for (sums, branches) in here.iter_mut().zip(&stage(tiles, index).branches) {
                for Branch { to, cost, blocks } in branches {
                    for (sum, ways) in sums.iter_mut().skip(*cost).zip(&after[*to]) {
                        *sum += blocks.len() as f64 * ways;
                    }
                }
            }
        }
        Ok(Self { tiles, start: Matrix::new(&SOLVED, Vec::new()), endings })
    }

    /// The runs that cost `moves`. No more boards than that need as many.
    pub fn count(&self, moves: usize) -> f64 {
        self.endings[0][0][moves]
    }

    /// Whether drawing runs is quicker than drawing boards. Both look for the same boards, so the better
    /// one is that with less to look through. Frozen.
    pub fn beats_chance(&self, moves: usize) -> bool {
        // Boards that fit the lanes are much quicker to try than a run.
        let boards_per_run = if self.tiles <= 192 { 32.0 } else { 2.0 };
        boards_per_run * self.count(moves) < Board::rough_count(self.tiles)
    }

    /// Draws a run that costs `moves`. Gives its board, unless the run ever stands worse than `worst`.
    /// With [`Standing::First`], every board that needs `moves` moves is equally likely.
    pub fn draw(&self, moves: usize, worst: Standing, random: &mut Random) -> Option<Board> {
        dispatch!(Level::new(), simd => self.follow(simd, moves, worst, random))
    }

    #[inline(always)]
    fn follow<S: Simd>(
        &self,
        simd: S,
        mut moves: usize,
        worst: Standing,
        random: &mut Random,
    ) -> Option<Board> {
        let (mut scan, mut node, mut taken) = (Scan::new(&self.start), 0, Vec::new());
        for (index, pair) in self.endings.windows(2).enumerate() {
            let stage = stage(self.tiles, index);
            let mut rest = random.fraction() * pair[0][node][moves];
            let mut affordable = stage.branches[node].iter().filter(|branch| branch.cost <= moves);
            let branch = affordable.find(|branch| {
                rest -= branch.blocks.len() as f64 * pair[1][branch.to][moves - branch.cost];
                rest < 0.0
            })?;
            let block =
                &stage.blocks[usize::from(branch.blocks[random.index(branch.blocks.len())])];

            let (own_row, column) =
                (block.sources.number(node % SLOTS), block.targets.number(branch.to % SLOTS));
            let (mut own, mut first) = (0, (u16::MAX, 0));
            scan.read(simd, block, |row, cost| {
                if let Some(weight) = block.rows[row].get(column) {
                    let total = cost.saturating_add(weight.into());
                    first = first.min((total, row));
                    own = if row == own_row { total } else { own };
                }
            });
            let standing = match own.cmp(&first.0) {
                Ordering::Greater => Standing::Dearer,
                _ if first.1 == own_row => Standing::First,
                _ => Standing::Tied,
            };
            if standing > worst {
                return None;
            }
            taken.push(block);
            (node, moves) = (branch.to, moves - branch.cost);
        }
        Some(Board::from_symbols(taken.iter().flat_map(|block| block.symbols.iter().copied())))
    }
}

impl Sample<'_> {
    pub(super) fn by_runs(&self, runs: &Runs, moves: usize) -> Result<Option<Vec<Board>>> {
        self.collect(Pace::RUNS, |random| {
            let draw = |_| self.watch.check().map(|()| runs.draw(moves, Standing::First, random));
            (0..CELLS_PER_ATTEMPT / self.tiles)
                .map(draw)
                .filter_map(Result::transpose)
                .take(self.n)
                .collect()
        })
    }
}
