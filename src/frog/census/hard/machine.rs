//! Counts and numbers the boards that need at least a given number of moves, provided that they are
//! few.
//!
//! The machine is a layered graph, with one layer of nodes for each cut. A node stands for all heads
//! with the same costs, since any tail gives all of them the same difficulty. Heads that no tail can
//! make hard enough are left out. Each wanted board is then exactly one path.

use rustc_hash::FxHashMap;

use super::Extremes;
use crate::error::Result;
use crate::frog::board::Board;
use crate::frog::census::numbered::{Numbered, step_of};
use crate::frog::scan::{byte_costs::ByteCosts, plain::SOLVED_SCANNER};
use crate::frog::table::symbol::{Gap, Side, Symbol, symbols};
use crate::watch::Watch;

pub struct HardMachine {
    /// For each gap, the edges that read it, sorted by `from`.
    steps: Vec<Vec<Link>>,
}

struct Link {
    from: u32,
    symbol: Symbol,
    to: u32,
    /// The number of paths to the end of the board that start with this step.
    endings: u64,
}

impl HardMachine {
    /// Returns `None` if some cut would have more than `widest` nodes.
    pub fn new(
        extremes: &Extremes,
        tiles: usize,
        moves: u8,
        widest: usize,
        watch: &Watch,
    ) -> Result<Option<Self>> {
        let with_the_frog =
            watch.part(0.8, || extremes.tails_with_the_frog(tiles, moves, watch))?;
        watch.begin(tiles as u64 + 1);
        // A node is a vector of costs, and a flag that says whether its heads contain the frog.
        let mut nodes = vec![(ByteCosts::only(0), false)];
        let mut steps = Vec::new();
        for gap in 0..=tiles {
            watch.advance(1)?;
            let (mut next, mut numbers, mut here) = (Vec::new(), FxHashMap::default(), Vec::new());
            let [right, at, left] = Side::ALL.map(|frog| symbols(frog, gap == tiles));
            let before = [right, at].concat();
            for (from, (costs, has_frog)) in (0..).zip(nodes) {
                for &symbol in if has_frog { &left } else { &before } {
                    let costs = costs.then(&SOLVED_SCANNER.edges[usize::from(symbol)]);
                    let node = (costs, Gap::start_of(symbol).frog != Side::Right);
                    let tails = if node.1 { &extremes.tails } else { &with_the_frog };
                    let number = *numbers.entry(node).or_insert_with(|| {
                        tails[tiles - gap].reaches(&node.0, moves).then(|| {
                            next.push(node);
                            next.len() as u32 - 1
                        })
                    });
                    here.extend(number.map(|to| Link { from, symbol, to, endings: 1 }));
                }
            }
            if next.len() > widest {
                return Ok(None);
            }
            nodes = next;
            steps.push(here);
        }

        for gap in (0..tiles).rev() {
            let [here, after] = steps.get_disjoint_mut([gap, gap + 1]).expect("two gaps");
            for step in here {
                step.endings = leaving(after, step.to).iter().map(|step| step.endings).sum();
            }
        }
        Ok(Some(Self { steps }))
    }
}

impl Numbered for HardMachine {
    fn count(&self) -> u64 {
        self.steps[0].iter().map(|step| step.endings).sum()
    }

    fn board(&self, mut rank: u64) -> Board {
        let mut node = 0;
        Board::from_symbols(self.steps.iter().map(|steps| {
            let step = step_of(&mut rank, leaving(steps, node).iter(), |step| step.endings);
            node = step.to;
            step.symbol
        }))
    }
}

/// The steps that start at `node`.
fn leaving(steps: &[Link], node: u32) -> &[Link] {
    let rest = &steps[steps.partition_point(|step| step.from < node)..];
    &rest[..rest.iter().take_while(|step| step.from == node).count()]
}
