//! Solves many short boards at once, with one board in each byte of a SIMD vector.
//!
//! Which edges apply at a gap depends on which side of it the frog starts. A gap is cheapest to read when that
//! side is the same in all lanes. So this file groups boards by their frogs' positions, and `kernel`
//! scans each group.

mod kernel;

use fearless_simd::Level;

use self::kernel::{Group, WORTH_A_PASS};
use super::{MAX_SHORT_TILES, distance, distance_at, plain};
use crate::error::Result;
use crate::frog::board::Board;
use crate::frog::table::symbol::Question;
use crate::watch::Watch;

/// The fewest moves of each board.
pub fn distances<'a>(
    boards: impl IntoIterator<Item = &'a Board, IntoIter: ExactSizeIterator>,
) -> Vec<u32> {
    let boards = boards.into_iter();
    if boards.len() < WORTH_A_PASS {
        return boards.map(distance).collect();
    }
    let mut distances = vec![0; boards.len()];
    let mut batch = Batch::new(Level::new(), |index, moves| distances[index] = moves);
    boards.enumerate().for_each(|(index, board)| batch.push(index, board));
    batch.finish();
    distances
}

/// Collects boards, and solves them a group at a time. It calls `answer` with each board's id and
/// fewest moves, in no particular order.
pub struct Batch<Answer> {
    level: Level,
    lanes: usize,
    /// The boards that are waiting, indexed by the frog's gap.
    groups: Vec<Option<Box<Group<1>>>>,
    answer: Answer,
}

impl<Answer: FnMut(usize, u32)> Batch<Answer> {
    pub fn new(level: Level, answer: Answer) -> Self {
        let lanes = kernel::lanes(level);
        Self { level, lanes, groups: (0..=MAX_SHORT_TILES).map(|_| None).collect(), answer }
    }

    #[inline]
    pub fn push(&mut self, id: usize, board: &Board) {
        if board.tiles() > MAX_SHORT_TILES {
            return (self.answer)(id, distance_at(self.level, board));
        }
        let group = self.groups[board.frog()].get_or_insert_with(|| Box::new(Group::EMPTY));
        group.push(id, [board]);
        if group.filled == self.lanes {
            self.flush(board.frog());
        }
    }

    /// Solves the boards that are still waiting.
    pub fn finish(mut self) {
        (0..=MAX_SHORT_TILES).for_each(|frog| self.flush(frog));
    }

    fn flush(&mut self, frog: usize) {
        let Some(group) = &mut self.groups[frog] else {
            return;
        };
        for (lane, (id, moves)) in group.answers(self.level).enumerate() {
            let alone = || distance_at(self.level, &group.board(lane));
            (self.answer)(id, moves.unwrap_or_else(alone));
        }
        group.filled = 0;
    }
}

/// The fewest moves from each board to its target, or `None` where that is out of reach.
pub fn distances_to(
    level: Level,
    pairs: &[[&Board; 2]],
    watch: &Watch,
) -> Result<Vec<Option<u32>>> {
    let short = (0..pairs.len()).filter(|&index| pairs[index][0].tiles() <= MAX_SHORT_TILES);
    let mut order = Vec::from_iter(short.map(|index| nearness(pairs[index]) << 40 | index as u64));
    order.sort_unstable();

    let mut distances = vec![None; pairs.len()];
    let mut group = Box::new(Group::EMPTY);
    for keys in order.chunks(kernel::lanes(level)) {
        group.filled = 0;
        for index in keys.iter().map(|key| (key % (1 << 40)) as usize) {
            group.push(index, pairs[index]);
        }
        group.answers(level).for_each(|(index, moves)| distances[index] = moves);
    }
    for (moves, &[board, target]) in distances.iter_mut().zip(pairs) {
        if moves.is_none() {
            watch.check()?;
            *moves = plain::scan(Question { board, target: Some(target) }, watch, |_, _| ())?;
        }
    }
    Ok(distances)
}

/// A three-byte sort key that brings together pairs whose frogs are in similar positions.
///
/// Few pairs have exactly the same two frog positions. So treat the two positions as a point in a
/// square, and order the points along a serpentine path: up one strip that is six gaps wide, and down
/// the next.
fn nearness([board, target]: [&Board; 2]) -> u64 {
    let strip = board.frog() / 6;
    let along =
        if strip.is_multiple_of(2) { target.frog() } else { MAX_SHORT_TILES - target.frog() };
    (strip << 16 | along << 8 | board.frog()) as u64
}
