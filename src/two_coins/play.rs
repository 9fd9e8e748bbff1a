//! Hints and grades. Each needs only a few searches, so they work on any grid that `solve` can handle.

use std::convert::Infallible;

use super::grid::{Grid, MAX_CELLS, Position, Press};
use super::search::solve_from;
use crate::attempts::Step;
use crate::attempts::grade::Grade;
use crate::attempts::mistake::{Moment, grade_all};
use crate::error::Result;
use crate::watch::Watch;

impl Step for Press {
    const ALL: [Self; 4] = Press::ALL;
    const NAMES: [&str; 4] = Press::NAMES;
    const NOUNS: [&str; 2] = ["press", "presses"];
    const HAS_INDICES: bool = false;
    /// No shortest solution has more presses than its grid has cells.
    const MAX_STEPS: usize = MAX_CELLS;

    /// An attempt cannot show grids.
    type Waypoint = Infallible;

    fn waypoint(_: &[u8]) -> Option<Infallible> {
        None
    }

    fn index(self) -> usize {
        self as usize
    }
}

/// The fewest presses from a position, or `None` if it cannot be won.
pub fn presses_left(grid: &Grid, position: Position, watch: &Watch) -> Result<Option<u32>> {
    watch.check()?;
    Ok(match position {
        Position::On(coins) => {
            solve_from(grid, coins, u32::MAX).map(|presses| presses.len() as u32)
        }
        Position::Won => Some(0),
        Position::Lost => None,
    })
}

/// The presses that start a shortest solution, once `presses` have been made.
pub fn hints(grid: &Grid, presses: &[Press], watch: &Watch) -> Result<Vec<Press>> {
    let position = grid.positions(presses)?[presses.len()];
    let hints = hints_at(grid, position, presses_left(grid, position, watch)?, watch)?;
    Ok(Press::ALL.into_iter().filter(|&press| hints[press as usize]).collect())
}

/// Whether each of [`Press::ALL`] starts a shortest solution. `left` is [`presses_left`] of `position`.
pub fn hints_at(
    grid: &Grid,
    position: Position,
    left: Option<u32>,
    watch: &Watch,
) -> Result<[bool; 4]> {
    let (Position::On(coins), Some(left)) = (position, left) else { return Ok([false; 4]) };
    let mut hints = [false; 4];
    for press in Press::ALL {
        watch.check()?;
        hints[press as usize] = match grid.after(coins, press) {
            Position::On(next) => next != coins && solve_from(grid, next, left - 1).is_some(),
            Position::Won => true,
            Position::Lost => false,
        };
    }
    Ok(hints)
}

/// Grades the attempt that passes through `positions`, which come from [`Grid::play`].
pub fn grade(grid: &Grid, positions: &[Position], watch: &Watch) -> Result<Grade> {
    let left_at = |&(_, made): &Moment| presses_left(grid, positions[made as usize], watch);
    Ok(grade_all(&[positions.len() as u32 - 1], |moments| moments.iter().map(left_at).collect())?
        [0])
}
