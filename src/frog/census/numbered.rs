//! Sets of boards that are the paths through a machine, so that they can be counted and looked up by
//! number (*unranking*).

use crate::frog::board::Board;
use crate::frog::table::symbol::Symbol;

/// A set of boards, numbered from 0.
pub trait Numbered: Send + Sync {
    fn count(&self) -> u64;

    /// Board number `rank`, which must be below the count.
    fn board(&self, rank: u64) -> Board;
}

/// An edge of a machine, between two numbered nodes.
pub struct Link {
    pub from: u32,
    pub symbol: Symbol,
    pub to: u32,
}

/// The edges that leave a set of nodes.
#[derive(Default)]
pub struct Links {
    /// Sorted by `from`.
    pub all: Vec<Link>,
    /// For each node, the index of its first link.
    pub firsts: Vec<u32>,
}

impl Links {
    /// Adds a node and returns its number. Its links must be pushed next.
    pub fn add_node(&mut self) -> u32 {
        self.firsts.push(self.all.len() as u32);
        self.firsts.len() as u32 - 1
    }

    /// The number of paths from each node, given that of each node to which a link leads.
    pub fn counts_before(&self, after: &[u64]) -> Vec<u64> {
        let mut counts = vec![0; self.firsts.len()];
        self.all.iter().for_each(|link| counts[link.from as usize] += after[link.to as usize]);
        counts
    }
}

/// The board of the path from node 0 that has this `rank`. For each gap, `layers` has its links,
/// and the number of paths onwards from each node that they lead to.
///
/// For example, if a node's three links have 2, 5 and 1 paths, then ranks 2 to 6 belong to the second.
/// Rank 3 takes that link, and goes on as rank 1.
pub fn unrank<'a>(mut rank: u64, layers: impl Iterator<Item = (&'a Links, &'a Vec<u64>)>) -> Board {
    let mut node = 0;
    Board::from_symbols(layers.map(|(Links { all, firsts }, onward)| {
        let mut index = firsts[node] as usize;
        while let Some(rest) = rank.checked_sub(onward[all[index].to as usize]) {
            (rank, index) = (rest, index + 1);
        }
        node = all[index].to as usize;
        all[index].symbol
    }))
}
