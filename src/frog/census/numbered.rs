//! Sets of boards that are the paths through a machine, so that they can be counted and looked up by
//! number (*unranking*).

use crate::frog::board::Board;

/// A set of boards, numbered from 0.
pub trait Numbered: Send + Sync {
    fn count(&self) -> u64;

    /// Board number `rank`, which must be below the count.
    fn board(&self, rank: u64) -> Board;
}

/// Returns the step that path number `rank` takes, and updates `rank` to the path's number among those
/// that take that step. `paths` gives the number of paths through a step.
///
/// For example, if three steps have 2, 5 and 1 paths, then ranks 2 to 6 belong to the second step. Rank
/// 3 returns that step, and `rank` becomes 1.
pub fn step_of<Link>(
    rank: &mut u64,
    steps: impl Iterator<Item = Link>,
    paths: impl Fn(&Link) -> u64,
) -> Link {
    for step in steps {
        let count = paths(&step);
        if *rank < count {
            return step;
        }
        *rank -= count;
    }
    panic!("a rank below the count")
}
