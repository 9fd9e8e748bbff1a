//! The fewest presses for one placement: Hopcroft and Karp's search, breadth first.
//!
//! Each pair of cells that the search visits joins them into one set, and a pair already in one set
//! is skipped. That loses nothing: such cells are linked by a chain of pairs visited no later, and
//! presses that tell the two ends apart must tell some link apart too. So the search visits fewer
//! pairs than the grid has cells.

use super::grid::{Coins, Grid, Position, Press, Spot};
use crate::error::Result;

struct Visit {
    coins: Coins,
    presses: u32,
    /// The visit before this one and the press between them. Unused for the first.
    before: u32,
    press: Press,
}

/// One shortest way to drop exactly one coin, if there is one of at most `max_presses`.
pub fn solve(grid: &Grid, max_presses: u32) -> Result<Option<Vec<Press>>> {
    Ok(solve_from(grid, grid.coins()?, max_presses))
}

/// The same with the coins on other cells, or both on one.
#[inline(always)]
pub(crate) fn solve_from(grid: &Grid, coins: Coins, max_presses: u32) -> Option<Vec<Press>> {
    if !grid.has_exit() {
        return None;
    }
    let mut sets = Sets::new(grid.spots());
    sets.join(coins);
    let mut visits = Vec::with_capacity(64);
    visits.push(Visit { coins, presses: 0, before: 0, press: Press::Up });
    let mut current = 0;
    while let Some(&Visit { coins, presses, .. }) =
        visits.get(current).filter(|v| v.presses < max_presses)
    {
        for press in Press::ALL {
            match grid.after(coins, press) {
                Position::Lost => {}
                Position::On([a, b]) => {
                    // Whether the pair is new is a coin toss, so do without a branch on it.
                    let kept = visits.len() + usize::from(sets.join([a, b]));
                    let (coins, presses, before) = ([a, b], presses + 1, current as u32);
                    visits.push(Visit { coins, presses, before, press });
                    visits.truncate(kept);
                }
                Position::Won => return Some(presses_to(&visits, current, press)),
            }
        }
        current += 1;
    }
    None
}

/// The fewest presses that would drop either coin if the other were not there.
pub(crate) fn alone(grid: &Grid, coins: Coins) -> Option<u32> {
    let mut is_seen = vec![false; grid.spots()];
    let mut queue = Vec::from(coins.map(|spot| (spot, 0)));
    let mut current = 0;
    while let Some(&(spot, presses)) = queue.get(current) {
        current += 1;
        for press in Press::ALL {
            let Some(next) = grid.slide(spot, press) else { return Some(presses + 1) };
            if !std::mem::replace(&mut is_seen[next as usize], true) {
                queue.push((next, presses + 1));
            }
        }
    }
    None
}

fn presses_to(visits: &[Visit], mut visit: usize, last: Press) -> Vec<Press> {
    let mut presses = vec![last; visits[visit].presses as usize + 1];
    while visit != 0 {
        presses[visits[visit].presses as usize - 1] = visits[visit].press;
        visit = visits[visit].before as usize;
    }
    presses
}

/// Disjoint sets of spots: each spot's parent, or itself for a root.
struct Sets(Vec<Spot>);

impl Sets {
    fn new(spots: usize) -> Self {
        Self((0..spots as Spot).collect())
    }

    /// Returns whether the spots were in different sets.
    #[inline(always)]
    fn join(&mut self, [a, b]: [Spot; 2]) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a.max(b) as usize] = a.min(b);
        a != b
    }

    /// Climbs two levels before it looks: most trees are no taller, so the branch is predictable.
    #[inline(always)]
    fn root(&mut self, mut spot: Spot) -> Spot {
        loop {
            let above = self.0[self.0[spot as usize] as usize];
            self.0[spot as usize] = above;
            if self.0[above as usize] == above {
                return above;
            }
            spot = above;
        }
    }
}
