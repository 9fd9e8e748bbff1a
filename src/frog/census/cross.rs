//! A full census, split by features of the boards.
//!
//! A tally has a counter for each combination of black tiles, black runs and moves. The census shows
//! boards in batches that share a tail and differ in their heads. A board's black tiles are its head's plus
//! its tail's, and nearly so its black runs. So each head's part of the counter's index is worked out once.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Mutex;

use super::MAX_FULL_LENGTH;
use super::full::Shards;
use crate::error::{Error, Remedy, Result};
use crate::frog::board::Board;
use crate::frog::laws::most_moves;
use crate::frog::measures::{black_runs, blacks};
use crate::parallel;
use crate::watch::Watch;

pub const FEATURES: [&str; 3] = ["frog", "blacks", "black_runs"];

/// The number of boards, by the chosen features and then the moves.
pub type CrossTable = BTreeMap<Vec<usize>, u64>;

/// Enough that merging a task's tally costs little, and too few to overflow its 32 bits.
const SHARDS_PER_TASK: u64 = 64;

/// `by` holds places in [`FEATURES`].
pub fn crosstab(
    tiles: usize,
    by: &[usize],
    threads: Option<usize>,
    watch: &Watch,
) -> Result<CrossTable> {
    if tiles >= MAX_FULL_LENGTH {
        let cause = format!("a cross table stops at length {MAX_FULL_LENGTH}");
        return Err(Error::too_large(cause).remedy(Remedy::AnalyzeSample));
    }
    let shards = Shards::new(tiles)?;
    let grid = Grid::new(tiles, shards.head_tiles());
    let size = SHARDS_PER_TASK.min(shards.for_each_frog());
    let table = Mutex::new(CrossTable::new());
    watch.begin(shards.count());
    parallel::map(Vec::from_iter(0..shards.count() / size), threads, watch, |task| {
        let first = task * size;
        let tally = grid.tally(&shards, first..first + size, watch)?;
        let frog = shards.first_board(first).frog();
        let frogs = &[frog, tiles - frog][..1 + usize::from(shards.stands_for_images(first))];
        let mut table = table.lock().expect("no panic under the lock");
        for (place, &count) in tally.iter().enumerate().filter(|&(_, &count)| count > 0) {
            let [blacks, runs, moves] = grid.features(place);
            for &frog in frogs {
                let key = by.iter().map(|&feature| [frog, blacks, runs][feature]).chain([moves]);
                *table.entry(key.collect()).or_default() += u64::from(count);
            }
        }
        Ok(())
    })?;
    Ok(table.into_inner().expect("no panic under the lock"))
}

/// The layout of a tally: by black tiles, then by their runs, then by moves.
struct Grid {
    tiles: usize,
    head_tiles: usize,
    per_run: usize,
    per_black: usize,
    /// By whether the tail starts with a black tile: what each head adds to the tail's place.
    heads: [Vec<u32>; 2],
}

impl Grid {
    fn new(tiles: usize, head_tiles: usize) -> Self {
        let per_run = most_moves(tiles + 1) + 1;
        let per_black = per_run * (tiles.div_ceil(2) + 1);
        let mut grid = Self { tiles, head_tiles, per_run, per_black, heads: Default::default() };
        grid.heads = [0, 1 << head_tiles].map(|tail| {
            let place = |bits| grid.place(&Board::nth(head_tiles + 1, bits));
            (0..1 << head_tiles).map(|head| (place(tail | head) - place(tail)) as u32).collect()
        });
        grid
    }

    fn place(&self, board: &Board) -> usize {
        blacks(board) as usize * self.per_black + black_runs(board) as usize * self.per_run
    }

    fn features(&self, place: usize) -> [usize; 3] {
        [place / self.per_black, place % self.per_black / self.per_run, place % self.per_run]
    }

    fn tally(&self, shards: &Shards, range: Range<u64>, watch: &Watch) -> Result<Vec<u32>> {
        let mut tally = vec![0; (self.tiles + 1) * self.per_black];
        for shard in range {
            shards.scan(shard, &mut |index, values| {
                let tail = Board::nth(self.tiles, index);
                let joins = self.head_tiles < self.tiles && tail.is_black(self.head_tiles);
                let tally = &mut tally[self.place(&tail)..];
                for (&head, &moves) in self.heads[usize::from(joins)].iter().zip(values) {
                    tally[head as usize + usize::from(moves)] += 1;
                }
            });
            watch.advance(1)?;
        }
        Ok(tally)
    }
}
