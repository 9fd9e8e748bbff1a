//! Keeps costs in 16 bits on boards of any length, exactly.
//!
//! Costs of different states drift apart without bound, and one far behind can still win, so it may
//! not be capped. But over a short stretch no run gains as much as `wide`. Narrowing every wider
//! difference between neighbouring costs to `wide` then changes no comparison, and each later cost
//! still shows which group it grew from, so the narrowing can be undone.

pub const NO_RUN: u16 = u16::MAX;

pub struct Squeeze {
    wide: u16,
    /// The most that a run can have gained since the costs were last squeezed.
    gained: u16,
    /// In rising order: where each group of squeezed costs starts, and what was taken off it.
    groups: Vec<(u16, u32)>,
}

impl Squeeze {
    /// For `count` costs, each of which starts as 0 or [`NO_RUN`].
    pub const fn new(count: usize) -> Self {
        Self { wide: (NO_RUN - 1) / count as u16, gained: 0, groups: Vec::new() }
    }

    pub fn true_cost(&self, squeezed: u16) -> u32 {
        let group = self.groups.iter().rfind(|&&(start, _)| start <= squeezed);
        u32::from(squeezed) + group.map_or(0, |&(_, taken)| taken)
    }

    /// Call it before each step, with the most that the step adds to any run.
    #[inline(always)]
    pub fn make_room(&mut self, costs: &mut [u16], gain: u16) {
        debug_assert!(gain < self.wide);
        self.gained += gain;
        if self.gained >= self.wide {
            self.renew(costs);
            self.gained = gain;
        }
    }

    #[cold]
    fn renew(&mut self, costs: &mut [u16]) {
        let mut live: Vec<_> = costs
            .iter_mut()
            .filter(|cost| **cost != NO_RUN)
            .map(|cost| (self.true_cost(*cost), cost))
            .collect();
        live.sort_unstable_by_key(|&(cost, _)| cost);
        self.groups.clear();
        let wide = u32::from(self.wide);
        let mut below: Option<(u32, u16)> = None;
        for (cost, stored) in live {
            let rise = below.map_or(u32::MAX, |(lower, _)| cost - lower);
            *stored = below.map_or(0, |(_, squeezed)| squeezed + rise.min(wide) as u16);
            if rise > wide {
                self.groups.push((*stored, cost - u32::from(*stored)));
            }
            below = Some((cost, *stored));
        }
    }
}
