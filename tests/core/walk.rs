//! The oracle for long boards: a breadth-first search that follows only the moves that lower the
//! distance by one. It uses the small table, and so is independent of the complete one.

use frogpuzzle::frog::board::Board;
use frogpuzzle::frog::measures::inner_whites;
use frogpuzzle::frog::scan::distance;
use num_bigint::BigUint;
use rustc_hash::FxHashMap;

/// The search gives up if a layer has more boards than this. On some boards the layers grow
/// exponentially.
const MAX_LAYER_SIZE: usize = 3000;

/// Returns the number of shortest solutions and the fewest detours in any, or `None` if the search
/// gives up.
pub fn solutions_and_detours(board: &Board) -> Option<(BigUint, u32)> {
    let mut layer = FxHashMap::from_iter([(board.clone(), (BigUint::from(1_u8), 0))]);
    for moves_left in (0..distance(board)).rev() {
        let mut next = FxHashMap::default();
        for (board, (count, detours)) in &layer {
            for (_, after) in board.neighbors().filter(|(_, after)| distance(after) == moves_left) {
                let detours = detours + u32::from(inner_whites(&after) > inner_whites(board));
                let known = next.entry(after).or_insert((BigUint::ZERO, detours));
                *known = (&known.0 + count, detours.min(known.1));
            }
        }
        layer = (next.len() <= MAX_LAYER_SIZE).then_some(next)?;
    }
    layer.into_values().reduce(|a, b| (a.0 + b.0, a.1.min(b.1)))
}
