//! Compresses costs into 16 bits without losing exactness, on boards of any length.
//!
//! "The squeeze" in `docs/kernels.md` explains why this is exact, with an example. The 10 of that example
//! is `wide` here, and the costs that have had the same amount taken off form a *group*.

pub const NO_RUN: u16 = u16::MAX;

pub struct Squeeze {
    /// The widest difference that is kept between neighbouring costs.
    wide: u16,
    /// An upper bound on how much any run's cost has grown since the costs were last squeezed.
    gained: u16,
    /// For each group, in ascending order: its lowest squeezed cost, and the offset that was
    /// subtracted.
    groups: Vec<(u16, u32)>,
}

impl Squeeze {
    /// Creates the state for squeezing `count` costs, each of which must start as 0 or [`NO_RUN`].
    pub const fn new(count: usize) -> Self {
        Self { wide: (NO_RUN - 1) / count as u16, gained: 0, groups: Vec::new() }
    }

    pub fn true_cost(&self, squeezed: u16) -> u32 {
        let group = self.groups.iter().rfind(|&&(start, _)| start <= squeezed);
        u32::from(squeezed) + group.map_or(0, |&(_, taken)| taken)
    }

    /// Squeezes `costs` again if necessary. Call this before each block, with the most that the block can
    /// add to any run's cost as `gain`.
    #[inline(always)]
    pub fn make_room(&mut self, costs: &mut [u16], gain: u16) {
        debug_assert!(gain < self.wide);
        self.gained += gain;
        if self.gained >= self.wide {
            self.renew(costs);
            self.gained = gain;
        }
    }

    /// Restores the true costs, and squeezes them again.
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
