//! Many short boards at once, one in each byte of a vector.
//!
//! Boards wait in groups that share the frog's gap. All lanes are then on the same side of the
//! frog at every step, and a step needs only that side's third of the table.

use fearless_simd::{Level, dispatch, prelude::*};
use seq_macro::seq;

use super::blocks;
use crate::frog::board::Board;
use crate::frog::table::symbol::{Cell, Side};
use crate::frog::table::{Edge, SLOTS, SOLVED, slot};

/// Of the widest vectors. A group fills as many as the CPU's own have.
const MAX_LANES: usize = 64;

/// Longer boards go to the `blocks` kernel.
pub const MAX_TILES: usize = 192;

/// Where additions saturate. Costs only grow, so any smaller result is exact.
const FULL: u8 = u8::MAX;

/// Fewer boards than this are quicker one by one.
const WORTH_A_PASS: usize = 6;

/// The fewest moves of each board.
pub fn distances<'a>(
    boards: impl IntoIterator<Item = &'a Board, IntoIter: ExactSizeIterator>,
) -> Vec<u32> {
    let boards = boards.into_iter();
    let mut distances = vec![0; boards.len()];
    let mut batch = Batch::new(Level::new(), |index, moves| distances[index] = moves);
    boards.enumerate().for_each(|(index, board)| batch.push(index, board));
    batch.finish();
    distances
}

/// Boards on their way to `answer`, which gets each board's label and fewest moves, in any order.
pub struct Batch<Answer> {
    level: Level,
    lanes: usize,
    /// By the frog's gap.
    groups: Vec<Option<Box<Group>>>,
    answer: Answer,
}

struct Group {
    filled: usize,
    labels: [usize; MAX_LANES],
    tiles: [u8; MAX_LANES],
    /// By lane: eight tiles a byte, and one byte more for the last gap.
    bytes: [[u8; MAX_TILES / 8 + 1]; MAX_LANES],
}

impl Group {
    const EMPTY: Self = Self { filled: 0, labels: [0; _], tiles: [0; _], bytes: [[0; _]; _] };

    fn board(&self, lane: usize, frog: usize) -> Board {
        let words = self.bytes[lane].as_chunks().0.iter().copied().map(u64::from_le_bytes);
        Board::new(words.collect(), self.tiles[lane].into(), frog)
    }
}

impl<Answer: FnMut(usize, u32)> Batch<Answer> {
    pub fn new(level: Level, answer: Answer) -> Self {
        let lanes = dispatch!(level, simd => lanes_of(simd));
        Self { level, lanes, groups: (0..=MAX_TILES).map(|_| None).collect(), answer }
    }

    #[inline]
    pub fn push(&mut self, label: usize, board: &Board) {
        if board.tiles() > MAX_TILES {
            return (self.answer)(label, blocks::distance_at(self.level, board));
        }
        let group = self.groups[board.frog()].get_or_insert_with(|| Box::new(Group::EMPTY));
        let lane = group.filled % MAX_LANES;
        group.labels[lane] = label;
        group.tiles[lane] = board.tiles() as u8;
        for (bytes, word) in group.bytes[lane].as_chunks_mut().0.iter_mut().zip(board.words()) {
            *bytes = word.to_le_bytes();
        }
        group.filled += 1;
        if group.filled == self.lanes {
            self.flush(board.frog());
        }
    }

    /// Answers the boards that still wait.
    pub fn finish(mut self) {
        (0..=MAX_TILES).for_each(|frog| self.flush(frog));
    }

    fn flush(&mut self, frog: usize) {
        let Some(group) = &mut self.groups[frog] else {
            return;
        };
        let moves = match group.filled {
            ..WORTH_A_PASS => [FULL; MAX_LANES],
            _ => group_distances(self.level, group, frog),
        };
        for (lane, &moves) in moves.iter().enumerate().take(group.filled) {
            let moves = match moves {
                FULL => blocks::distance_at(self.level, &group.board(lane, frog)),
                _ => moves.into(),
            };
            (self.answer)(group.labels[lane], moves);
        }
        group.filled = 0;
    }
}

fn lanes_of<S: Simd>(_: S) -> usize {
    S::u8s::LEN
}

fn group_distances(level: Level, group: &Group, frog: usize) -> [u8; MAX_LANES] {
    dispatch!(level, simd => scan(simd, group, frog))
}

#[inline(always)]
fn scan<S: Simd>(simd: S, group: &Group, frog: usize) -> [u8; MAX_LANES] {
    let lanes = lanes_of(simd);
    let full = S::u8s::splat(simd, FULL);
    let zero = S::u8s::splat(simd, 0);
    let tiles = S::u8s::from_slice(simd, &group.tiles[..lanes]);
    let longest = group.tiles[..group.filled].iter().fold(0, |a, &b| a.max(b));

    let (mut costs, mut next) = (&mut [full; SLOTS], &mut [full; SLOTS]);
    costs[0] = zero;
    let mut best = full;
    let mut byte = zero;
    for gap in 0..=longest {
        if gap % 8 == 0 {
            byte = S::u8s::from_fn(simd, |lane| group.bytes[lane][usize::from(gap / 8)]);
        }
        let is_white = (byte & (1 << (gap % 8))).simd_eq(0);
        // By tile: 0 in the lanes that read it, and FULL in the others. Past its end a lane reads
        // stale tiles, which is harmless: it can never finish again.
        let barred = [
            is_white.select(zero, full),
            is_white.select(full, zero),
            tiles.simd_eq(gap).select(zero, full),
        ];
        match Side::of(frog, gap.into()) {
            Side::Right => step::<S, { Side::Right as u8 }>(costs, next, barred, full),
            Side::Here => step::<S, { Side::Here as u8 }>(costs, next, barred, full),
            Side::Left => step::<S, { Side::Left as u8 }>(costs, next, barred, full),
        }
        if usize::from(gap) >= frog {
            best = best.min(next[SOLVED.finish_slot()]);
        }
        std::mem::swap(&mut costs, &mut next);
    }
    let mut moves = [FULL; MAX_LANES];
    best.store_slice(&mut moves[..lanes]);
    moves
}

/// One gap, unrolled at compile time into an `add` and a `min` for each edge on this side.
#[inline(always)]
fn step<S: Simd, const SIDE: u8>(
    costs: &[S::u8s; SLOTS],
    next: &mut [S::u8s; SLOTS],
    barred: [S::u8s; 3],
    full: S::u8s,
) {
    const { assert!(SOLVED.edges.len() <= 448) };
    seq!(SLOT in 0..64 {
        if const { first_edge_into(SIDE, SLOT).is_none() } {
            next[SLOT] = full;
        }
    });
    seq!(INDEX in 0..448 {
        if let Some((edge, is_first)) = const { edge_on(SIDE, INDEX) } {
            let weight = barred[Cell::start_of(edge.symbol).tile as usize] | edge.cost;
            let cost = costs[slot(edge.from)].saturating_add(weight);
            next[slot(edge.to)] = if is_first { cost } else { cost.min(next[slot(edge.to)]) };
        }
    });
}

/// The table's edge at `index` if it is on this side, and whether it is the first into its slot.
const fn edge_on(side: u8, index: usize) -> Option<(Edge, bool)> {
    if index >= SOLVED.edges.len() || !is_on(side, index) {
        return None;
    }
    let edge = SOLVED.edges[index];
    Some((edge, matches!(first_edge_into(side, slot(edge.to)), Some(first) if first == index)))
}

const fn first_edge_into(side: u8, to: usize) -> Option<usize> {
    let mut index = 0;
    while index < SOLVED.edges.len() {
        if slot(SOLVED.edges[index].to) == to && is_on(side, index) {
            return Some(index);
        }
        index += 1;
    }
    None
}

const fn is_on(side: u8, index: usize) -> bool {
    Cell::start_of(SOLVED.edges[index].symbol).frog as u8 == side
}
