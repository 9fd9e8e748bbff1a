//! The fewest detours in any shortest solution: a shortest path over the lattice, labelled by `views`.
//!
//! Walking back from the finish, a cut's right label follows from the path so far. Its left label
//! is not yet known, so there is an answer for each.

use smallvec::SmallVec;

use super::lattice::{LAYERS_PER_CHECK, Lattice};
use super::passage::FINISH;
use super::views::{Effect, LABELS, Label};
use crate::error::Result;
use crate::watch::Watch;

struct Node {
    slot: u8,
    right: Label,
    /// By left label: the fewest detours from here to the finish.
    fewest: [u32; LABELS],
}

/// The fewest moves that raise [`inner_whites`](crate::frog::measures::inner_whites).
pub fn detours(lattice: &Lattice, watch: &Watch) -> Result<u32> {
    // Label 0 says that no black tile is in sight, as at both ends of the board.
    let mut nodes = vec![Node { slot: FINISH, right: 0, fewest: [0; LABELS] }];
    let mut earlier: Vec<Node> = Vec::new();
    for index in 0..lattice.depth() {
        if (index + 1) % LAYERS_PER_CHECK == 0 {
            watch.check()?;
        }
        for (bundle, passage) in lattice.passages(index) {
            for after in nodes.iter().filter(|node| node.slot == bundle.to) {
                // From the last gap to the first: its effect, and the right label that it is given.
                let mut gaps = SmallVec::<[_; 8]>::new();
                let mut right = after.right;
                for effect in passage.edges().iter().map(|&edge| Effect::of(edge)) {
                    gaps.push((effect, usize::from(right)));
                    right = effect.right[usize::from(right)];
                }
                let before = node(&mut earlier, bundle.from, right);
                let lefts = gaps[gaps.len() - 1].0.left.len();
                for (mut left, fewest) in before.fewest[..lefts].iter_mut().enumerate() {
                    let mut detours = 0;
                    for &(effect, right) in gaps.iter().rev() {
                        detours += u32::from(effect.detours[left][right]);
                        left = effect.left[left].into();
                    }
                    *fewest = (detours + after.fewest[left]).min(*fewest);
                }
            }
        }
        nodes.clear();
        std::mem::swap(&mut nodes, &mut earlier);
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
