//! The fewest detours in any shortest solution: a shortest path over the lattice, labelled by `views`.
//!
//! Walking back from the finish, a cut's right label follows from the path so far. Its left label
//! is not yet known, so there is an answer for each.

use super::lattice::{LAYERS_PER_CHECK, Lattice};
use super::passage::FINISH;
use super::views::{Effect, LABELS, Label};
use crate::batch::rows::ranges;
use crate::error::Result;
use crate::watch::Watch;

struct Node {
    slot: u8,
    right: Label,
    /// By left label: the fewest detours from here to the finish.
    fewest: [u32; LABELS],
}

impl Node {
    /// Takes note of the paths that go over a passage with this `effect`, and on from `after`.
    fn offer(&mut self, effect: &Effect, after: &Self) {
        let by_left = effect.detours(after.right).iter().zip(effect.left());
        for (fewest, (&detours, &left)) in self.fewest.iter_mut().zip(by_left) {
            *fewest = (u32::from(detours) + after.fewest[usize::from(left)]).min(*fewest);
        }
    }
}

/// The effects of this many layers are looked up before any is used. Most passages are not in the
/// cache, and this way the CPU waits for them all at once.
const LAYERS_AT_ONCE: usize = 32;

/// The fewest moves that raise [`inner_whites`](crate::frog::measures::inner_whites).
pub fn detours(lattice: &Lattice, watch: &Watch) -> Result<u32> {
    // Label 0 says that no black tile is in sight, as at both ends of the board.
    let mut nodes = vec![Node { slot: FINISH, right: 0, fewest: [0; LABELS] }];
    let mut earlier: Vec<Node> = Vec::new();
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
                    node(&mut earlier, bundle.from, effect.right(after.right)).offer(effect, after);
                }
            }
            nodes.clear();
            std::mem::swap(&mut nodes, &mut earlier);
        }
    }
    Ok(nodes[0].fewest[0])
}

fn node(nodes: &mut Vec<Node>, slot: u8, right: Label) -> &mut Node {
    let known = nodes.iter().position(|node| (node.slot, node.right) == (slot, right));
    let place = known.unwrap_or_else(|| {
        nodes.push(Node { slot, right, fewest: [u32::MAX; LABELS] });
        nodes.len() - 1
    });
    &mut nodes[place]
}
