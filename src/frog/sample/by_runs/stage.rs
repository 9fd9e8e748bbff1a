//! The steps that a run can take over one block of a board, whatever its tiles.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use crate::frog::scan::matrix;
use crate::frog::table::symbol::{Cell, Side, Symbol, symbols};
use crate::frog::table::{SLOTS, SOLVED};

pub type Matrix = matrix::Matrix<1, 3>;

/// The tiles in a block. The last block has those left over, and the last gap. Frozen.
pub const TILES: usize = 8;

/// A slot, plus [`SLOTS`] once past the frog.
pub type Node = usize;
pub const NODES: usize = 2 * SLOTS;

/// The blocks that lead from one node to `to` at the same cost.
pub struct Branch {
    pub to: Node,
    pub cost: usize,
    pub blocks: Vec<u16>,
}

/// Every block of one size.
pub struct Stage {
    pub blocks: Vec<Matrix>,
    /// By node.
    pub branches: Vec<Vec<Branch>>,
}

impl Stage {
    fn new(tiles: usize, is_last: bool) -> Self {
        let gaps = tiles + usize::from(is_last);
        // The frog is at gap `frog - 1` of the block, or beyond one of its ends.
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
            let frog = |gap: usize| Cell::start_of(block.symbols[gap]).frog;
            let node = |slot: u8, is_past: bool| usize::from(slot) + SLOTS * usize::from(is_past);
            for (&from, weights) in block.sources.slots.iter().zip(&block.rows) {
                let groups = &mut groups[node(from, frog(0) == Side::Left)];
                for (column, &to) in block.targets.slots.iter().enumerate() {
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
            // A draw then finds its branch sooner.
            branches.sort_by_key(|branch| Reverse(branch.blocks.len()));
            branches
        };
        Self { blocks, branches: groups.into_iter().map(branches).collect() }
    }
}

/// Block number `index` of a board with `tiles` tiles.
pub fn stage(tiles: usize, index: usize) -> &'static Stage {
    static FULL: LazyLock<Stage> = LazyLock::new(|| Stage::new(TILES, false));
    static LAST: [OnceLock<Stage>; TILES] = [const { OnceLock::new() }; TILES];
    match index < tiles / TILES {
        true => &FULL,
        false => LAST[tiles % TILES].get_or_init(|| Stage::new(tiles % TILES, true)),
    }
}
