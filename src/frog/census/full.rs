//! Computes the fewest moves of every board of one length, by meeting in the middle.
//!
//! Split a board into a head and a tail. Say that the head reaches the two states at the cut with costs
//! `[1, 4]`, and the tail finishes from them with costs `[5, 0]`. Then the board's *value*, its fewest
//! moves, is `min(1 + 5, 4 + 0) = 4`. The costs of all heads are computed once, and each tail is then
//! combined with many heads at a time, using SIMD.

use std::ops::Range;
use std::sync::OnceLock;

use fearless_simd::{Level, dispatch, prelude::*};

use crate::error::Result;
use crate::frog::board::Board;
use crate::frog::scan::byte_costs::{ByteCosts, NO_RUN};
use crate::frog::scan::plain::SOLVED_SCANNER;
use crate::frog::table::symbol::{Gap, Side, Tile};
use crate::frog::table::{Edge, SLOTS};
use crate::parallel;
use crate::watch::Watch;

/// The greatest length that can be split into shards. The number of boards still fits in 64 bits.
pub const MAX_LENGTH: usize = 48;

const HEAD_TILES: usize = 11;
const HEADS: usize = 1 << HEAD_TILES;

/// The boards of a shard differ only in this many tiles, so a shard takes under a millisecond.
const SHARD_TILES: usize = 19;

/// All boards of one length, split into *shards* that can be processed independently.
///
/// A board and its mirror image need the same number of moves, so only boards with the frog in the
/// right half are scanned. Each also counts for its mirror image, unless its frog is exactly in the
/// middle.
pub struct Shards {
    tiles: usize,
    /// The number of tiles that vary within a shard. They are the first tiles of the board.
    free: usize,
    /// The number of tiles in a head.
    head: usize,
}

impl Shards {
    pub fn new(tiles: usize) -> Result<Self> {
        if tiles >= MAX_LENGTH {
            return Err(super::too_long());
        }
        Ok(Self { tiles, free: tiles.min(SHARD_TILES), head: tiles.min(HEAD_TILES) })
    }

    pub fn count(&self) -> u64 {
        (self.tiles as u64 / 2 + 1) * self.per_frog_position()
    }

    /// This many consecutive shards have the frog in the same gap.
    pub(super) fn per_frog_position(&self) -> u64 {
        1 << (self.tiles - self.free)
    }

    pub(super) fn head_tiles(&self) -> usize {
        self.head
    }

    /// For each shard, how many of its boards need 0, 1, 2, ... moves. The lists have no trailing
    /// zeros.
    pub(crate) fn tallies(&self, shards: Range<u64>, watch: &Watch) -> Result<Vec<Vec<u64>>> {
        watch.begin(shards.end.saturating_sub(shards.start));
        parallel::map(shards.collect(), watch, |shard| {
            let images = 1 + u64::from(self.includes_mirror_images(shard));
            let mut counts = Vec::new();
            self.scan(shard, &mut |_, values| {
                dispatch!(Level::new(), simd => tally(simd, values, images, &mut counts));
            });
            watch.advance(1).map(|()| counts)
        })
    }

    /// The sum of [`Shards::tallies`].
    pub fn total(&self, shards: Range<u64>, watch: &Watch) -> Result<Vec<u64>> {
        let mut total = Vec::new();
        for tally in self.tallies(shards, watch)? {
            total.resize(total.len().max(tally.len()), 0);
            total.iter_mut().zip(tally).for_each(|(sum, count)| *sum += count);
        }
        Ok(total)
    }

    /// The boards of a shard that need `moves` moves.
    pub fn boards(&self, shard: u64, moves: usize) -> Vec<Board> {
        let mut boards = Vec::new();
        let Ok(moves) = u8::try_from(moves) else {
            return boards;
        };
        self.scan(shard, &mut |first, values| {
            if values.contains(&moves) {
                let matching = (first..).zip(values).filter(|&(_, &value)| value == moves);
                boards.extend(matching.map(|(index, _)| Board::nth(self.tiles, index)));
            }
        });
        if self.includes_mirror_images(shard) {
            boards.extend(Vec::from_iter(boards.iter().map(Board::mirrored)));
        }
        boards
    }

    pub(super) fn first_board(&self, shard: u64) -> Board {
        let skipped = (self.tiles.div_ceil(2) as u64) << self.tiles;
        Board::nth(self.tiles, skipped + (shard << self.free))
    }

    pub(super) fn includes_mirror_images(&self, shard: u64) -> bool {
        2 * self.first_board(shard).frog() != self.tiles
    }

    /// Calls `visit` for each batch of consecutive boards in the shard, with the index of the batch's
    /// first board and the fewest moves of every board in the batch.
    pub(super) fn scan(&self, shard: u64, visit: &mut dyn FnMut(u64, &[u8])) {
        let board = self.first_board(shard);
        let read = |costs: ByteCosts, gap| costs.after(edges(Gap::of(&board, gap)));
        let fixed =
            (self.free..=self.tiles).rev().fold(ByteCosts::only(SOLVED_SCANNER.finish), read);
        let heads = Heads::of(self.head, board.frog());
        let values = &mut ByHead([0; HEADS]).0;

        // A depth-first search extends the tail leftwards, one tile at a time, until it reaches the
        // heads.
        let mut pending = vec![(self.free, board.index(), fixed)];
        while let Some((cut, index, tail)) = pending.pop() {
            if cut == self.head {
                dispatch!(Level::new(), simd => heads.meet(simd, &tail, values));
                visit(index, &values[..1 << cut]);
                continue;
            }
            for black in [true, false] {
                let tail = tail.after(edges(with_tile(black, board.frog(), cut - 1)));
                pending.push((cut - 1, index | u64::from(black) << (cut - 1), tail));
            }
        }
    }
}

fn with_tile(black: bool, frog: usize, gap: usize) -> Gap {
    Gap { tile: Tile::coloured(black), frog: Side::of(frog, gap) }
}

fn edges(gap: Gap) -> &'static [Edge] {
    &SOLVED_SCANNER.edges[usize::from(gap.symbol())]
}

/// For each slot, the cost of reaching it over each possible head.
struct Heads(Vec<ByHead>);

/// One cost for each head. It is aligned so that no SIMD vector spans two cache lines.
#[repr(align(64))]
struct ByHead([u8; HEADS]);

impl Heads {
    fn of(tiles: usize, frog: usize) -> &'static Self {
        static KNOWN: [[OnceLock<Heads>; HEAD_TILES + 1]; HEAD_TILES + 1] =
            [const { [const { OnceLock::new() }; HEAD_TILES + 1] }; HEAD_TILES + 1];
        // All frog positions to the right of the head give the same costs, so they share a cache entry.
        KNOWN[tiles][frog.min(tiles)].get_or_init(|| {
            let mut heads = vec![ByteCosts::only(0)];
            for gap in 0..tiles {
                let both = [false, true].map(|black| edges(with_tile(black, frog, gap)));
                heads = both
                    .iter()
                    .flat_map(|edges| heads.iter().map(|head| head.then(edges)))
                    .collect();
            }
            let row =
                |slot| std::array::from_fn(|i| heads.get(i).map_or(NO_RUN, |head| head.0[slot]));
            Self((0..SLOTS).map(row).map(ByHead).collect())
        })
    }

    /// Fills `values` with the fewest moves of each board that consists of a head followed by `tail`.
    #[inline(always)]
    fn meet<S: Simd>(&self, simd: S, tail: &ByteCosts, values: &mut [u8; HEADS]) {
        const AT_ONCE: usize = 8;
        let lanes = S::u8s::LEN;
        let rows = self.0.iter().map(|row| &row.0).zip(tail.0);
        let live = Vec::from_iter(rows.filter(|&(_, rest)| rest != NO_RUN));
        for (chunk, values) in values.chunks_exact_mut(lanes * AT_ONCE).enumerate() {
            let mut best = [S::u8s::splat(simd, NO_RUN); AT_ONCE];
            for &(row, rest) in &live {
                let costs = row[lanes * AT_ONCE * chunk..][..lanes * AT_ONCE].chunks_exact(lanes);
                for (best, costs) in best.iter_mut().zip(costs) {
                    *best = best.min(S::u8s::from_slice(simd, costs).saturating_add(rest));
                }
            }
            for (best, values) in best.iter().zip(values.chunks_exact_mut(lanes)) {
                best.store_slice(values);
            }
        }
    }
}

/// Adds `weight` to `counts[value]` for each value. The values span a short range, so one SIMD pass for
/// each possible value is faster than a single scalar pass.
#[inline(always)]
fn tally<S: Simd>(simd: S, values: &[u8], weight: u64, counts: &mut Vec<u64>) {
    let least = values.iter().fold(u8::MAX, |a, &b| a.min(b));
    let most = values.iter().fold(0, |a, &b| a.max(b));
    counts.resize(counts.len().max(usize::from(most) + 1), 0);
    let vectors = values.chunks_exact(S::u8s::LEN);
    let rest = vectors.remainder();
    for value in least..=most {
        // A lane cannot overflow: a vector has at least 16 lanes, so there are at most 128 vectors.
        let mut found = S::u8s::splat(simd, 0);
        for vector in vectors.clone() {
            let is_equal = S::u8s::from_slice(simd, vector).simd_eq(value);
            found -= is_equal.to_vector().bitcast::<S::u8s>();
        }
        let found: u16 = found.as_slice().iter().copied().map(u16::from).sum();
        counts[usize::from(value)] += weight * u64::from(found);
    }
    rest.iter().for_each(|&value| counts[usize::from(value)] += weight);
}
