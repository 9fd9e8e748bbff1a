//! Grades attempts at any puzzle, given a way to solve the positions that they pass through.
//!
//! Say that a puzzle needs 7 steps. The first 4 steps of an attempt are *flawless* if it then needs 3. A
//! step brings the goal at most one step closer, so a mistake can never be made up for: every beginning
//! of the attempt is flawless up to some length, and none after it. Binary search finds that length.

use super::grade::Grade;
use crate::error::Result;

/// An attempt's index, and a number of steps that it has made.
pub type Moment = (usize, u32);

/// Grades attempts that have `used` steps each.
///
/// `steps_left` gives the fewest steps from each of some moments, or `None` where there is no way. All
/// the searches advance together, so that it can solve many positions at once.
pub fn grade_all(
    used: &[u32],
    steps_left: impl Fn(&[Moment]) -> Result<Vec<Option<u32>>>,
) -> Result<Vec<Grade>> {
    let optimal = steps_left(&Vec::from_iter((0..used.len()).map(|index| (index, 0))))?;
    let ends = Vec::from_iter(used.iter().copied().enumerate());
    let remaining = steps_left(&ends)?;
    let is_flawless = |(index, made): Moment, left: Option<u32>| {
        left.is_some_and(|left| optimal[index] == Some(made + left))
    };
    // The range of steps that holds each first mistake. A step after a whole shortest solution is always
    // a mistake, and so is step 0 of a puzzle that has no solution.
    let mut suspects = Vec::from_iter(ends.iter().map(|&(index, made)| {
        let most = made.min(optimal[index].unwrap_or(0) + 1);
        0..if is_flawless((index, made), remaining[index]) { 0 } else { most }
    }));
    loop {
        let open = suspects.iter().enumerate().filter(|(_, steps)| steps.len() > 1);
        let middles =
            Vec::from_iter(open.map(|(index, steps)| (index, steps.start.midpoint(steps.end))));
        if middles.is_empty() {
            break;
        }
        for (&(index, middle), left) in middles.iter().zip(steps_left(&middles)?) {
            let steps = &mut suspects[index];
            *(if is_flawless((index, middle), left) { &mut steps.start } else { &mut steps.end }) =
                middle;
        }
    }
    let grade = |(index, used): Moment| {
        let (optimal, remaining) = (optimal[index], remaining[index]);
        Grade { used, optimal, remaining, first_slip: suspects[index].next(), fault: None }
    };
    Ok(ends.into_iter().map(grade).collect())
}
