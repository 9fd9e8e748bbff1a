//! All optimal solutions of one board. The scan finds just one, so walk the boards whose distance
//! falls by one with each move.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::board::{Board, Move};
use super::measures::inner_whites;
use super::scan::blocks::distance;
use crate::error::{Error, Result, grouped};
use crate::watch::Watch;

/// The most cells that the walk may scan for one board: a few seconds.
pub const MAX_WORK: usize = 500_000_000;

/// The moves that start an optimal solution of a board that needs `moves` moves.
pub fn hints(board: &Board, moves: u32, watch: &Watch) -> Result<Vec<Move>> {
    let mut hints = Vec::new();
    for (step, next) in board.neighbors().filter(|_| moves > 0) {
        watch.check()?;
        hints.extend((distance(&next) < moves).then_some(step));
    }
    Ok(hints)
}

/// A summary of some sequences of optimal moves.
pub struct Routes {
    pub count: BigUint,
    /// The fewest moves that raise [`inner_whites`] on any of them.
    pub detours: u32,
}

impl Routes {
    const NONE: Self = Self { count: BigUint::ZERO, detours: u32::MAX };

    fn absorb(&mut self, other: &Self, is_detour: bool) {
        self.count += &other.count;
        self.detours = self.detours.min(other.detours + u32::from(is_detour));
    }
}

/// Summarises the optimal solutions of a board that needs `moves` moves.
pub fn solutions(board: &Board, moves: u32, watch: &Watch) -> Result<Routes> {
    let start = Routes { count: 1_u8.into(), detours: 0 };
    let mut scans_left = MAX_WORK / board.length();
    let mut previous = FxHashMap::default();
    let mut layer = FxHashMap::from_iter([(board.clone(), start)]);
    for moves_left in (0..moves).rev() {
        let mut next = FxHashMap::<Board, Routes>::default();
        for (board, routes) in &layer {
            watch.check()?;
            let whites = inner_whites(board);
            for (_, after) in board.neighbors().filter(|(_, after)| !previous.contains_key(after)) {
                if !next.contains_key(&after) {
                    // Every later layer needs a scan too, so a hopeless walk ends at once.
                    if scans_left <= moves_left as usize {
                        return Err(out_of_work());
                    }
                    scans_left -= 1;
                    if distance(&after) != moves_left {
                        continue;
                    }
                }
                let is_detour = inner_whites(&after) > whites;
                next.entry(after).or_insert(Routes::NONE).absorb(routes, is_detour);
            }
        }
        previous = std::mem::replace(&mut layer, next);
    }
    let mut all = Routes::NONE;
    layer.values().for_each(|routes| all.absorb(routes, false));
    Ok(all)
}

fn out_of_work() -> Error {
    let limit = grouped(MAX_WORK);
    Error::too_large(format!(
        "following every optimal solution passes the work limit of {limit} cells scanned; \
         solve, solve_moves and hints still work on this board"
    ))
}
