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
use crate::frog::census::numbered::{Link, Numbered, counts_before, unrank};
use crate::frog::scan::{byte_costs::ByteCosts, plain::SOLVED_SCANNER};
use crate::frog::table::symbol::{Gap, Side, symbols};
use crate::watch::Watch;

pub struct HardMachine {
    /// For each gap, the edges that read it, sorted by `from`.
    links: Vec<Vec<Link>>,
    /// For each cut, the number of paths from each of its nodes to the end of the board.
    endings: Vec<Vec<u64>>,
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
        let (mut links, mut endings) = (Vec::new(), vec![vec![1]]);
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
                    here.extend(number.map(|to| Link { from, symbol, to }));
                }
            }
            if next.len() > widest {
                return Ok(None);
            }
            // A count of 1 is right for the last cut. The others are replaced below.
            endings.push(vec![1; next.len()]);
            links.push(here);
            nodes = next;
        }

        for gap in (0..=tiles).rev() {
            endings[gap] = counts_before(&links[gap], endings[gap].len(), &endings[gap + 1]);
        }
        Ok(Some(Self { links, endings }))
    }
}

impl Numbered for HardMachine {
    fn count(&self) -> u64 {
        self.endings[0][0]
    }

    fn board(&self, rank: u64) -> Board {
        unrank(
            rank,
            self.links
                .iter()
                .map(|links| &links[..])
                .zip(self.endings[1..].iter().map(|all| &all[..])),
        )
    }
}
