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
use crate::frog::census::numbered::{Link, Links, Numbered, unrank};
use crate::frog::scan::{byte_costs::ByteCosts, plain::SOLVED_SCANNER};
use crate::frog::table::symbol::{Gap, Side, symbols};
use crate::watch::Watch;

pub struct HardMachine {
    /// For each gap, the edges that read it.
    links: Vec<Links>,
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
        let mut links = Vec::new();
        for gap in 0..=tiles {
            watch.advance(1)?;
            let (mut next, mut numbers, mut here) =
                (Vec::new(), FxHashMap::default(), Links::default());
            let [right, at, left] = Side::ALL.map(|frog| symbols(frog, gap == tiles));
            let before = [right, at].concat();
            for (costs, has_frog) in nodes {
                let from = here.add_node();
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
                    here.all.extend(number.map(|to| Link { from, symbol, to }));
                }
            }
            if next.len() > widest {
                return Ok(None);
            }
            links.push(here);
            nodes = next;
        }

        let mut endings = vec![vec![1; nodes.len()]];
        for here in links.iter().rev() {
            endings.insert(0, here.counts_before(&endings[0]));
        }
        Ok(Some(Self { links, endings }))
    }
}

impl Numbered for HardMachine {
    fn count(&self) -> u64 {
        self.endings[0][0]
    }

    fn board(&self, rank: u64) -> Board {
        unrank(rank, self.links.iter().zip(&self.endings[1..]))
    }
}
