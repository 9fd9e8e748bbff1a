//! The complete table, applied to a block of several gaps at a time. A *passage* is a cheapest sequence
//! of edges through one block, from a given slot to another.

use std::sync::{LazyLock, OnceLock};

use super::views::Effect;
use crate::frog::scan::blocks::Blocks;
use crate::frog::scan::matrix::Weights;
use crate::frog::table::{COMPLETE, slot};

/// The number of 64-bit words in a bitset of the complete table's slots.
const WORDS: usize = 3;
/// The number of 16-lane SIMD vectors in a row of a block's matrix.
pub(crate) const VECTORS: usize = 6;
/// The most tiles in a block.
pub const TILES: usize = 5;

/// The length of a vector of costs for the complete table. The small tables need only
/// [`SLOTS`](crate::frog::table::SLOTS).
pub const COMPLETE_SLOTS: usize = 64 * WORDS;
pub const FINISH: u8 = slot(COMPLETE.states.len() as u16 - 1, COMPLETE_SLOTS) as u8;

pub(crate) static BLOCKS: LazyLock<Blocks<WORDS, VECTORS>> =
    LazyLock::new(|| Blocks::new(&COMPLETE, TILES));

/// One path through a block, between two slots.
pub struct Passage {
    from: u8,
    cost: u8,
    gaps: u8,
    edges: [u16; TILES],
    /// This is computed on first use, since most passages are never part of a shortest solution.
    effect: OnceLock<&'static Effect>,
}

impl Passage {
    /// The indices of its edges in the complete table, from the last gap to the first.
    pub fn edges(&self) -> &[u16] {
        &self.edges[..self.gaps.into()]
    }

    #[inline]
    pub(crate) fn effect(&self) -> &'static Effect {
        self.effect.get_or_init(|| Effect::of_edges(self.edges()).shared())
    }
}

/// All cheapest passages through one block into one slot.
pub struct Arrivals {
    /// For each row of the block's matrix, the cost of the passages that start from that row's slot.
    pub costs: Weights<VECTORS>,
    /// The passages of row `r` are `passages[row_starts[r]..row_starts[r + 1]]`.
    row_starts: [u16; 16 * VECTORS + 1],
    passages: Vec<Passage>,
}

impl Arrivals {
    #[inline(always)]
    pub fn at(block: usize, to: u8) -> &'static Self {
        // Shortest solutions leave a block through only a few of its slots, so each entry is computed
        // lazily.
        type ByColumn = [OnceLock<Arrivals>; 16 * VECTORS];
        static KNOWN: LazyLock<Vec<ByColumn>> = LazyLock::new(|| {
            BLOCKS.matrices.iter().map(|_| [const { OnceLock::new() }; _]).collect()
        });
        let column = BLOCKS.matrices[block].destinations.number(to.into());
        KNOWN[block][column].get_or_init(|| Self::new(block, to))
    }

    #[inline(always)]
    pub(crate) fn by_row(&self, row: usize) -> &[Passage] {
        &self.passages[self.row_starts[row].into()..self.row_starts[row + 1].into()]
    }

    fn new(block: usize, to: u8) -> Self {
        let matrix = &BLOCKS.matrices[block];
        let mut passages = vec![Passage {
            from: to,
            cost: 0,
            gaps: 0,
            edges: [0; TILES],
            effect: OnceLock::new(),
        }];
        for &symbol in matrix.symbols.iter().rev() {
            passages = one_gap_longer(&passages, symbol);
        }
        let row = |passage: &Passage| matrix.sources.number(passage.from.into());
        passages.sort_by_key(row);
        passages.shrink_to_fit();
        let costs = Weights::new(passages.iter().map(|passage| (row(passage), passage.cost)));
        let first = |number| passages.partition_point(|passage| row(passage) < number) as u16;
        Self { costs, row_starts: std::array::from_fn(first), passages }
    }
}

/// Extends the passages one gap to the left, by every edge for `symbol` that leads to their start. For
/// each starting slot it keeps only the cheapest results, including ties.
fn one_gap_longer(passages: &[Passage], symbol: u8) -> Vec<Passage> {
    let (mut longer, mut least) = (Vec::new(), [u8::MAX; COMPLETE_SLOTS]);
    for (index, edge) in (0..).zip(COMPLETE.edges).filter(|(_, edge)| edge.symbol == symbol) {
        for shorter in
            passages.iter().filter(|passage| passage.from == slot(edge.to, COMPLETE_SLOTS) as u8)
        {
            let mut passage = Passage { effect: OnceLock::new(), ..*shorter };
            passage.edges[usize::from(passage.gaps)] = index;
            passage.gaps += 1;
            passage.cost += edge.cost;
            passage.from = slot(edge.from, COMPLETE_SLOTS) as u8;
            let least = &mut least[usize::from(passage.from)];
            *least = passage.cost.min(*least);
            longer.push(passage);
        }
    }
    longer.retain(|passage| passage.cost == least[usize::from(passage.from)]);
    longer
}
