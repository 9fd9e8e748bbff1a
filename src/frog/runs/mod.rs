//! Draws uniformly from boards that are too easy to find by chance, by rejection sampling on runs.
//!
//! Boards of a given difficulty are hard to count, but runs of a given cost are easy to count, and so
//! to draw uniformly. Each run reads one board. However, a board with three runs of cost 40 would be
//! drawn three times as often as a board with one, and a board that needs only 38 moves can have such
//! runs too. So put each board's cheapest runs in a fixed order, and accept a run only if it is the
//! *first* of them. Every board of the requested difficulty has exactly one such run, and no other
//! board has any.
//!
//! A run here crosses a whole block of tiles at once, using the block's matrix of cheapest costs.
//! It is therefore never suboptimal inside a block, and far more runs are accepted. The board is
//! scanned while it is drawn, so most rejections happen early.

mod stage;

use fearless_simd::{Level, dispatch, prelude::*};
use rand::RngExt;

use self::stage::{Branch, Matrix, NODES, TILES, stage};
use crate::error::{Result, ensure_memory};
use crate::frog::board::Board;
use crate::frog::scan::{MAX_SHORT_TILES, blocks::Scan};
use crate::frog::table::{SLOTS, SOLVED};
use crate::random::Random;
use crate::watch::Watch;

/// The limit on `tiles * moves`, which keeps the counts within 130 MB.
const MAX_SIZE: usize = 1_000_000;

/// With more moves than this, nearly every run is rejected. Up to here, every count fits in an `f64`.
const MAX_RUN_COST: usize = 400;

/// Counts of the runs on all boards of one length, up to some cost.
pub struct Runs {
    tiles: usize,
    start: Matrix,
    /// `endings[block][node][cost]` is the number of runs of that cost from `node`, at the start of
    /// `block`, to the finish. The counts are floats, whose sums and products are the same on every
    /// platform.
    endings: Vec<Vec<Vec<f64>>>,
}

impl Runs {
    /// Whether the runs that cost `moves` can be counted, and may be far fewer than the boards.
    pub fn are_worthwhile(tiles: usize, moves: usize) -> bool {
        tiles * moves <= MAX_SIZE && moves <= MAX_RUN_COST && 7 * moves <= 6 * tiles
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
                    for (sum, count) in sums.iter_mut().skip(*cost).zip(&after[*to]) {
                        *sum += blocks.len() as f64 * count;
                    }
                }
            }
        }
        Ok(Self { tiles, start: Matrix::new(&SOLVED, Vec::new()), endings })
    }

    /// The number of runs that cost `moves`. It is an upper bound on the boards that need `moves`
    /// moves.
    pub fn count(&self, moves: usize) -> f64 {
        self.endings[0][0][moves]
    }

    /// Whether drawing runs is faster than drawing boards. Both methods look for the same boards, so
    /// the one with fewer candidates wins, after allowing for the time that a candidate takes.
    pub fn beats_chance(&self, moves: usize) -> bool {
        // A board that is short enough for the lanes kernel is much faster to try than a run.
        let boards_per_run = if self.tiles <= MAX_SHORT_TILES { 32.0 } else { 2.0 };
        boards_per_run * self.count(moves) < Board::rough_count(self.tiles)
    }

    /// Draws a run that costs `moves`, and returns its board if it is that board's first cheapest run.
    /// Every board that needs `moves` moves is then equally likely. `keeps_ties` accepts the other
    /// cheapest runs too, which lets a test show that the order matters.
    pub fn draw(&self, moves: usize, keeps_ties: bool, random: &mut Random) -> Option<Board> {
        dispatch!(Level::new(), simd => self.follow(simd, moves, keeps_ties, random))
    }

    #[inline(always)]
    fn follow<S: Simd>(
        &self,
        simd: S,
        mut moves: usize,
        keeps_ties: bool,
        random: &mut Random,
    ) -> Option<Board> {
        let (mut scan, mut node, mut taken) = (Scan::new(&self.start), 0, Vec::new());
        for (index, pair) in self.endings.windows(2).enumerate() {
            let stage = stage(self.tiles, index);
            // Choose a branch in proportion to the runs that take it, and then one of its blocks.
            let mut rest = random.random::<f64>() * pair[0][node][moves];
            let mut affordable = stage.branches[node].iter().filter(|branch| branch.cost <= moves);
            let branch = affordable.find(|branch| {
                rest -= branch.blocks.len() as f64 * pair[1][branch.to][moves - branch.cost];
                rest < 0.0
            })?;
            let block = &stage.blocks
                [usize::from(branch.blocks[random.random_range(0..branch.blocks.len())])];

            // Scan the block, and compare this run with all others that reach the same state. `own` is
            // this run's cost, and `first` is the lowest `(cost, row)` of any.
            let (own_row, column) =
                (block.sources.number(node % SLOTS), block.destinations.number(branch.to % SLOTS));
            let (mut own, mut first) = (0, (u16::MAX, 0));
            scan.read(simd, block, |row, cost| {
                if let Some(weight) = block.rows[row].get(column) {
                    let total = cost.saturating_add(weight.into());
                    first = first.min((total, row));
                    own = if row == own_row { total } else { own };
                }
            });
            // Among the cheapest runs, the first is the one that enters by the lowest row.
            if own > first.0 || (own_row != first.1 && !keeps_ties) {
                return None;
            }
            taken.push(block);
            (node, moves) = (branch.to, moves - branch.cost);
        }
        Some(Board::from_symbols(taken.iter().flat_map(|block| block.symbols.iter().copied())))
    }
}
