//! Hide and Seek: from `x`, one second leads to `x - 1`, `x + 1` or `2x`.
//!
//! From 5, a doubling and then two walks up reach 12 in three seconds, but one walk up and then a
//! doubling take only two. So a shortest route never has two walks after a doubling. It first walks to
//! some position, and then doubles some number of times, with at most one walk after each. With `k`
//! doublings to go, it must be at `target >> k` or one above, so each `k` has only two candidates.

use std::iter::successors;

use crate::error::{Error, Result, ensure_memory, grouped};

/// Every start and target is below this. A route may still visit this position, which fits in a `u64`.
pub const POSITIONS: u64 = 1 << 63;

pub(crate) const MAX_PATH: usize = 10_000_000;

/// A position from which the rest of the route starts with a doubling, or is empty. `seconds` is the
/// fewest seconds from there to the target, and `routes` counts those that take that long.
#[derive(Clone, Copy)]
struct Launch {
    position: u64,
    seconds: u64,
    routes: u128,
}

/// Stands for infinity. It exceeds the `seconds` of any launch on a shortest route, but adding a
/// distance to it cannot overflow.
const NEVER: u64 = 1 << 62;

impl Launch {
    fn total(self, start: u64) -> u64 {
        match self.seconds {
            NEVER.. => u64::MAX,
            seconds => start.abs_diff(self.position) + seconds,
        }
    }
}

/// The two launches with one more doubling to go than `later`.
#[inline]
fn earlier(later: &[Launch; 2]) -> [Launch; 2] {
    [0, 1].map(|above| {
        let position = later[0].position / 2 + above;
        let seconds = later.map(|next| match (2 * position).abs_diff(next.position) {
            walks @ 0..=1 => 1 + walks + next.seconds,
            _ => NEVER,
        });
        let best = seconds[0].min(seconds[1]);
        let routes = (0..2).filter(|&i| seconds[i] == best).map(|i| later[i].routes).sum();
        Launch { position, seconds: best, routes }
    })
}

/// The launches with 0, 1, 2, ... doublings to go. It stops once the lower one is below `start`, or at
/// 0.
#[inline]
fn launches(start: u64, target: u64) -> impl Iterator<Item = [Launch; 2]> {
    let last = [(target, 0, 1), (target + 1, NEVER, 0)];
    let last = last.map(|(position, seconds, routes)| Launch { position, seconds, routes });
    successors(Some(last), move |later| (later[0].position >= start.max(1)).then(|| earlier(later)))
}

/// The fewest seconds. Both positions must be below [`POSITIONS`].
#[inline]
pub fn solve(start: u64, target: u64) -> u64 {
    let best = |[low, high]: [Launch; 2]| low.total(start).min(high.total(start));
    launches(start, target).map(best).fold(u64::MAX, u64::min)
}

/// The number of shortest routes. From 1 to 2, the walk and the doubling count as different routes.
pub fn count_solutions(start: u64, target: u64) -> u128 {
    let seconds = solve(start, target);
    let best = launches(start, target).flatten().filter(|launch| launch.total(start) == seconds);
    best.map(|launch| launch.routes).sum()
}

/// The positions of one shortest route, both ends included.
pub fn solve_path(start: u64, target: u64) -> Result<Vec<u64>> {
    let seconds = solve(start, target);
    if seconds >= MAX_PATH as u64 {
        let limit = grouped(MAX_PATH);
        let cause = format!("a path may have at most {limit} positions; ask for the seconds alone");
        return Err(Error::too_large(cause));
    }
    ensure_memory(seconds as usize * size_of::<u64>())?;
    let mut path = Vec::with_capacity(seconds as usize + 1);
    path.push(start);
    let mut walk_to = |goal: u64, double_first: bool| {
        let mut position = path[path.len() - 1];
        if double_first {
            position *= 2;
            path.push(position);
        }
        while position != goal {
            position = if position < goal { position + 1 } else { position - 1 };
            path.push(position);
        }
    };
    let mut current: Option<Launch> = None;
    for pair in Vec::from_iter(launches(start, target)).into_iter().rev() {
        let is_next = |next: &Launch| match current {
            None => next.total(start) == seconds,
            Some(launch) => next.total(2 * launch.position) == launch.seconds - 1,
        };
        if let Some(next) = pair.into_iter().find(is_next) {
            walk_to(next.position, current.is_some());
            current = Some(next);
        }
    }
    Ok(path)
}
