//! Keeps costs in 16 bits on boards of any length, exactly.
//!
//! Costs of different states drift apart without bound, and one far behind can still win, so it may
//! not be capped. But over a short stretch no run gains more than `WIDE`. Narrowing every wider
//! difference between neighbouring costs to `WIDE` then changes no comparison, and each later cost
//! still shows which group it grew from, so the narrowing can be undone.

use crate::frog::tables::SOLVED;

/// Enough for the states that any run of symbols can reach.
pub const LANES: usize = 48;

pub const NO_RUN: u16 = u16::MAX;

const WIDE: u16 = (NO_RUN - 1) / LANES as u16;

/// So few that no run gains `WIDE` over them.
pub const GAPS_PER_SQUEEZE: usize = {
    let (mut dearest, mut index) = (0, 0);
    while index < SOLVED.edges.len() {
        if SOLVED.edges[index].cost > dearest {
            dearest = SOLVED.edges[index].cost;
        }
        index += 1;
    }
    (WIDE as usize - 1) / dearest as usize
};

/// In rising order: where each group of squeezed costs starts, and what was taken off it.
#[derive(Default)]
pub struct Squeeze(Vec<(u16, u32)>);

impl Squeeze {
    pub fn true_cost(&self, squeezed: u16) -> u32 {
        let group = self.0.iter().rfind(|&&(start, _)| start <= squeezed);
        u32::from(squeezed) + group.map_or(0, |&(_, taken)| taken)
    }

    /// Squeezes `costs` afresh, so that they are good for another stretch.
    #[cold]
    pub fn renew(&mut self, costs: &mut [u16]) {
        let mut live: Vec<_> = costs
            .iter_mut()
            .filter(|cost| **cost != NO_RUN)
            .map(|cost| (self.true_cost(*cost), cost))
            .collect();
        live.sort_unstable_by_key(|&(cost, _)| cost);
        self.0.clear();
        let mut below: Option<(u32, u16)> = None;
        for (cost, lane) in live {
            let rise = below.map_or(u32::MAX, |(lower, _)| cost - lower);
            *lane = below.map_or(0, |(_, squeezed)| squeezed + rise.min(WIDE.into()) as u16);
            if rise > WIDE.into() {
                self.0.push((*lane, cost - u32::from(*lane)));
            }
            below = Some((cost, *lane));
        }
    }
}
