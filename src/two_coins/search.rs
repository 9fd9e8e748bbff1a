//! Finds the fewest presses for one placement, by Hopcroft and Karp's equivalence test run breadth
//! first.
//!
//! The search keeps the cells in a union-find structure. Visiting a pair merges the sets of its two
//! cells, and a pair whose cells are already in one set is skipped. For example, after `(a, b)` and
//! `(b, c)` it skips `(a, c)`. That loses nothing: presses that drop exactly one of `a` and `c` must
//! also drop exactly one of `a` and `b`, or of `b` and `c`, and those pairs were reached no later.
//! Every visit merges two sets, so the search visits fewer pairs than the grid has cells.

use super::grid::{Coins, Grid, Position, Press, Spot};
use crate::error::Result;

struct Visit {
    coins: Coins,
    presses: u32,
    /// The index of the previous visit, from which `press` led here. The first visit uses neither
    /// field.
    before: u32,
    press: Press,
}

/// One shortest way to drop exactly one coin, if there is one of at most `max_presses`.
pub fn solve(grid: &Grid, max_presses: u32) -> Result<Option<Vec<Press>>> {
    Ok(solve_from(grid, grid.coins()?, max_presses))
}

/// The number of presses in a result of [`solve`], or the judge's -1 if there is no solution.
pub(crate) fn answer(solution: Option<Vec<Press>>) -> i32 {
    solution.map_or(-1, |presses| presses.len() as i32)
}

/// Like [`solve`], but starts from `coins`, which may both be on one cell.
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
                    // Whether the pair is new is unpredictable, so avoid a branch: always push it, and
                    // truncate if it was not new.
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

/// A union-find structure over spots. It stores each spot's parent, and a root is its own parent.
struct Sets(Vec<Spot>);

impl Sets {
    fn new(spots: usize) -> Self {
        Self((0..spots as Spot).collect())
    }

    /// Merges the sets of two spots, and returns whether they were different sets.
    #[inline(always)]
    fn join(&mut self, [a, b]: [Spot; 2]) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a.max(b) as usize] = a.min(b);
        a != b
    }

    /// Climbs to the grandparent before each test for the root. Most trees are no taller than that, so the
    /// branch is predictable.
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
