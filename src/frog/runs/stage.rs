//! The branches that a run can take across one block of a board, for every possible content of the block.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use crate::frog::scan::matrix;
use crate::frog::table::symbol::{Gap, Side, Symbol, symbols};
use crate::frog::table::{SLOTS, SOLVED};

pub type Matrix = matrix::Matrix<1, 3>;

/// The number of tiles in a block. The last block has the remaining tiles and the last gap.
pub const TILES: usize = 8;

/// Identifies a state at a cut: its slot, plus [`SLOTS`] if the frog starts left of the cut.
pub type Node = usize;
pub const NODES: usize = 2 * SLOTS;

/// The blocks that lead from one node to `to` at the same cost, as indices into [`Stage::blocks`].
pub struct Branch {
    pub to: Node,
    pub cost: usize,
    pub blocks: Vec<u16>,
}

/// Every possible block of one size.
pub struct Stage {
    pub blocks: Vec<Matrix>,
    /// For each node, the branches that start there.
    pub branches: Vec<Vec<Branch>>,
}

impl Stage {
    fn new(tiles: usize, is_last: bool) -> Self {
        let gaps = tiles + usize::from(is_last);
        // List every possible sequence of symbols. The frog is at gap `frog - 1` of the block, which
        // may be outside the block at either end.
        let words = (0..=tiles + 1).flat_map(|frog| {
            (0..gaps).fold(vec![Vec::new()], move |words: Vec<Vec<Symbol>>, gap| {
                let symbols = symbols(Side::of(frog, gap + 1), gap == tiles);
                words
                    .iter()
                    .flat_map(|word| symbols.iter().map(|&s| [word, &[s][..]].concat()))
                    .collect()
            })
        });
        let blocks = Vec::from_iter(words.map(|word| Matrix::new(&SOLVED, word)));

        let mut groups = vec![BTreeMap::<_, Vec<u16>>::new(); NODES];
        for (number, block) in (0..).zip(&blocks) {
            let frog = |gap: usize| Gap::start_of(block.symbols[gap]).frog;
            let node = |slot: u8, is_past: bool| usize::from(slot) + SLOTS * usize::from(is_past);
            for (&from, weights) in block.sources.slots.iter().zip(&block.rows) {
                let groups = &mut groups[node(from, frog(0) == Side::Left)];
                for (column, &to) in block.destinations.slots.iter().enumerate() {
                    if let Some(cost) = weights.get(column) {
                        let to = node(to, frog(gaps - 1) != Side::Right);
                        groups.entry((to, cost)).or_default().push(number);
                    }
                }
            }
        }
        let branches = |groups: BTreeMap<(Node, u8), _>| {
            let branch = |((to, cost), blocks)| Branch { to, cost: usize::from(cost), blocks };
            let mut branches = Vec::from_iter(groups.into_iter().map(branch));
            // Put the largest branches first, so that the linear search in a draw ends sooner.
            branches.sort_by_key(|branch| Reverse(branch.blocks.len()));
            branches
        };
        Self { blocks, branches: groups.into_iter().map(branches).collect() }
    }
}

/// The stage for block number `index` of a board with `tiles` tiles.
pub fn stage(tiles: usize, index: usize) -> &'static Stage {
    static FULL: LazyLock<Stage> = LazyLock::new(|| Stage::new(TILES, false));
    static LAST: [OnceLock<Stage>; TILES] = [const { OnceLock::new() }; TILES];
    match index < tiles / TILES {
        true => &FULL,
        false => LAST[tiles % TILES].get_or_init(|| Stage::new(tiles % TILES, true)),
    }
}
