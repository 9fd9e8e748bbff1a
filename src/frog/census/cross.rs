//! A full census, grouped by features of the boards.
//!
//! A *tally* is a flat array with one counter for each combination of black tiles, black runs and
//! moves. The census delivers boards in batches that share a tail and differ in their heads. A board's
//! black tiles are its head's plus its tail's. The same holds for black runs, except that two runs
//! merge if they touch at the cut. So a counter's index is an offset for the tail plus an offset for
//! the head, and the heads' offsets are computed only once.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Mutex;

use super::MAX_FULL_LENGTH;
use super::full::Shards;
use crate::error::{Error, Result};
use crate::frog::board::Board;
use crate::frog::laws::most_moves;
use crate::frog::measures::{black_runs, blacks};
use crate::parallel;
use crate::watch::Watch;

pub const FEATURES: [&str; 3] = ["frog", "blacks", "black_runs"];

/// The number of boards for each key. A key is the values of the chosen features, followed by the
/// moves.
pub type CrossCounts = BTreeMap<Vec<usize>, u64>;

/// This is large enough that merging the tasks' tallies is cheap, and small enough that a 32-bit
/// counter cannot overflow.
const SHARDS_PER_TASK: u64 = 64;

/// Counts all boards with `tiles` tiles, grouped by the features whose indices in [`FEATURES`] are
/// `by`.
pub fn crosstab(tiles: usize, by: &[usize], watch: &Watch) -> Result<CrossCounts> {
    if tiles >= MAX_FULL_LENGTH {
        let cause = format!("crosstab stops at length {MAX_FULL_LENGTH}; analyze a sample instead");
        return Err(Error::too_large(cause));
    }
    let shards = Shards::new(tiles)?;
    let layout = Layout::new(tiles, shards.head_tiles());
    let size = SHARDS_PER_TASK.min(shards.per_frog_position());
    let counts = Mutex::new(CrossCounts::new());
    watch.begin(shards.count());
    parallel::map(Vec::from_iter(0..shards.count() / size), watch, |task| {
        let first = task * size;
        let tally = layout.tally(&shards, first..first + size, watch)?;
        let frog = shards.first_board(first).frog();
        let frogs = &[frog, tiles - frog][..1 + usize::from(shards.includes_mirror_images(first))];
        let mut counts = counts.lock().expect("no panic under the lock");
        for (index, &count) in tally.iter().enumerate().filter(|&(_, &count)| count > 0) {
            let [blacks, runs, moves] = layout.features(index);
            for &frog in frogs {
                let key = by.iter().map(|&feature| [frog, blacks, runs][feature]).chain([moves]);
                *counts.entry(key.collect()).or_default() += u64::from(count);
            }
        }
        Ok(())
    })?;
    Ok(counts.into_inner().expect("no panic under the lock"))
}

/// The layout of a tally: a three-dimensional array, indexed by `[black tiles][black runs][moves]`.
struct Layout {
    tiles: usize,
    head_tiles: usize,
    run_stride: usize,
    black_stride: usize,
    /// `heads[joins][head]` is what that head adds to the tail's offset in the tally. `joins` is 1 if
    /// the tail starts with a black tile, which can merge with the head's last black run.
    heads: [Vec<u32>; 2],
}

impl Layout {
    fn new(tiles: usize, head_tiles: usize) -> Self {
        let run_stride = most_moves(tiles + 1) + 1;
        let black_stride = run_stride * (tiles.div_ceil(2) + 1);
        let mut layout =
            Self { tiles, head_tiles, run_stride, black_stride, heads: Default::default() };
        layout.heads = [0, 1 << head_tiles].map(|tail| {
            let offset = |bits| layout.offset(&Board::nth(head_tiles + 1, bits));
            (0..1 << head_tiles).map(|head| (offset(tail | head) - offset(tail)) as u32).collect()
        });
        layout
    }

    /// The index of the counter for this board's black tiles and black runs, and 0 moves.
    fn offset(&self, board: &Board) -> usize {
        blacks(board) as usize * self.black_stride + black_runs(board) as usize * self.run_stride
    }

    /// The black tiles, black runs and moves that the counter at `index` stands for.
    fn features(&self, index: usize) -> [usize; 3] {
        [
            index / self.black_stride,
            index % self.black_stride / self.run_stride,
            index % self.run_stride,
        ]
    }

    fn tally(&self, shards: &Shards, range: Range<u64>, watch: &Watch) -> Result<Vec<u32>> {
        let mut tally = vec![0; (self.tiles + 1) * self.black_stride];
        for shard in range {
            shards.scan(shard, &mut |index, values| {
                let tail = Board::nth(self.tiles, index);
                let joins = self.head_tiles < self.tiles && tail.is_black(self.head_tiles);
                let tally = &mut tally[self.offset(&tail)..];
                for (&head, &moves) in self.heads[usize::from(joins)].iter().zip(values) {
                    tally[head as usize + usize::from(moves)] += 1;
                }
            });
            watch.advance(1)?;
        }
        Ok(tally)
    }
}
