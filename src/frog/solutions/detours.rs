//! Finds the fewest detours in any shortest solution, as a shortest path through the lattice in which a
//! passage costs its number of detours.
//!
//! That number depends on the rest of the board, which `views` summarizes as a left and a right *view code*
//! for each cut. The search walks backwards from the finish, so a cut's right code is known from the
//! path so far. Its left code is not yet known, so the search keeps one answer for each possible left
//! code.

use super::lattice::{LAYERS_PER_CHECK, Lattice};
use super::passage::FINISH;
use super::views::{Effect, VIEW_CODES, ViewCode};
use crate::batch::rows::ranges;
use crate::error::Result;
use crate::watch::Watch;

/// A state of the search at one cut: a slot, together with the cut's right code.
struct Node {
    slot: u8,
    right: ViewCode,
    /// For each left code, the fewest detours from here to the finish.
    fewest: [u32; VIEW_CODES],
}

impl Node {
    /// Lowers `fewest` where it is better to take a passage with this `effect` and continue from
    /// `after`.
    fn relax(&mut self, effect: &Effect, after: &Self) {
        let by_left = effect.detours(after.right).iter().zip(effect.left());
        for (fewest, (&detours, &left)) in self.fewest.iter_mut().zip(by_left) {
            *fewest = (u32::from(detours) + after.fewest[usize::from(left)]).min(*fewest);
        }
    }
}

/// A cut seldom has more nodes than this. Making room at once saves growing the lists for each board.
const USUAL_NODES: usize = 8;

/// The effects of this many layers are looked up before any is used. Most lookups miss the CPU's cache,
/// and doing them together lets the waits for memory overlap.
const LAYERS_AT_ONCE: usize = 32;

/// The fewest detours in any shortest solution. A detour is a move that raises
/// [`inner_whites`](crate::frog::measures::inner_whites).
pub fn detours(lattice: &Lattice, watch: &Watch) -> Result<u32> {
    // Code 0 means that there is no black tile on that side, which is true at both ends of the board.
    let mut nodes = Vec::with_capacity(USUAL_NODES);
    nodes.push(Node { slot: FINISH, right: 0, fewest: [0; VIEW_CODES] });
    let mut earlier: Vec<Node> = Vec::with_capacity(USUAL_NODES);
    let mut effects = Vec::with_capacity(4 * LAYERS_AT_ONCE);
    for layers in ranges(lattice.depth(), LAYERS_AT_ONCE) {
        if layers.end % LAYERS_PER_CHECK == 0 {
            watch.check()?;
        }
        effects.clear();
        for index in layers {
            for bundle in lattice.layer(index) {
                effects.extend(
                    bundle.passages().iter().map(|passage| (index, bundle, passage.effect())),
                );
            }
        }
        for layer in effects.chunk_by(|a, b| a.0 == b.0) {
            for &(_, bundle, effect) in layer {
                for after in nodes.iter().filter(|node| node.slot == bundle.to) {
                    find_or_add(&mut earlier, bundle.from, effect.right(after.right))
                        .relax(effect, after);
                }
            }
            nodes.clear();
            std::mem::swap(&mut nodes, &mut earlier);
        }
    }
    Ok(nodes[0].fewest[0])
}

fn find_or_add(nodes: &mut Vec<Node>, slot: u8, right: ViewCode) -> &mut Node {
    let known = nodes.iter().position(|node| (node.slot, node.right) == (slot, right));
    let index = known.unwrap_or_else(|| {
        nodes.push(Node { slot, right, fewest: [u32::MAX; VIEW_CODES] });
        nodes.len() - 1
    });
    &mut nodes[index]
}
