//! Boards that are the paths of a machine, and so can be counted and picked by number.

use crate::frog::board::Board;

/// Some boards, numbered from 0.
pub trait Numbered: Send + Sync {
    fn count(&self) -> u64;

    /// Board number `rank`, which must be below the count.
    fn board(&self, rank: u64) -> Board;
}

/// The step that path number `rank` takes, given each one's paths. Leaves its rank among those.
pub fn step_of<Step>(
    rank: &mut u64,
    mut steps: impl Iterator<Item = Step>,
    paths: impl Fn(&Step) -> u64,
) -> Step {
    let holds_it = |step: &Step| rank.checked_sub(paths(step)).map(|rest| *rank = rest).is_none();
    steps.find(holds_it).expect("a rank below the count")
}
