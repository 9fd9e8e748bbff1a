//! The complete table in blocks, and the cheapest ways through each block.

use std::sync::{LazyLock, OnceLock};

use super::views::Effect;
use crate::frog::scan::blocks::Blocks;
use crate::frog::scan::matrix::{Matrix, Weights};
use crate::frog::table::COMPLETE;

const WORDS: usize = 3;
pub(crate) const VECTORS: usize = 6;
pub const TILES: usize = 5;

pub const SLOTS: usize = 64 * WORDS;
pub const FINISH: u8 = slot(COMPLETE.states.len() as u16 - 1);

pub(crate) static BLOCKS: LazyLock<Blocks<WORDS, VECTORS>> =
    LazyLock::new(|| Blocks::new(&COMPLETE, TILES));

const fn slot(state: u16) -> u8 {
    Matrix::<WORDS, VECTORS>::slot(state) as u8
}

/// One way through a block, between two slots.
pub struct Passage {
    from: u8,
    cost: u8,
    gaps: u8,
    edges: [u16; TILES],
    /// Worked out on first use, since most passages are never on a shortest solution.
    effect: OnceLock<&'static Effect>,
}

impl Passage {
    /// For each gap from the last to the first, the place of its edge in the complete table.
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
    /// By the row of the block's matrix: their cost, and where they start in `passages`.
    pub costs: Weights<VECTORS>,
    firsts: [u16; 16 * VECTORS + 1],
    passages: Vec<Passage>,
}

impl Arrivals {
    #[inline(always)]
    pub fn at(block: usize, to: u8) -> &'static Self {
        // Few slots ever end a shortest solution's way through a block, so these are found late.
        type ByColumn = [OnceLock<Arrivals>; 16 * VECTORS];
        static KNOWN: LazyLock<Vec<ByColumn>> = LazyLock::new(|| {
            BLOCKS.matrices.iter().map(|_| [const { OnceLock::new() }; _]).collect()
        });
        let column = BLOCKS.matrices[block].targets.number(to.into());
        KNOWN[block][column].get_or_init(|| Self::new(block, to))
    }

    #[inline(always)]
    pub(crate) fn by_row(&self, row: usize) -> &[Passage] {
        &self.passages[self.firsts[row].into()..self.firsts[row + 1].into()]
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
        Self { costs, firsts: std::array::from_fn(first), passages }
    }
}

/// Puts each edge that fits in front of each passage, and keeps the cheapest from every slot.
fn one_gap_longer(passages: &[Passage], symbol: u8) -> Vec<Passage> {
    let (mut longer, mut least) = (Vec::new(), [u8::MAX; SLOTS]);
    for (place, edge) in (0..).zip(COMPLETE.edges).filter(|(_, edge)| edge.symbol == symbol) {
        for shorter in passages.iter().filter(|passage| passage.from == slot(edge.to)) {
            let mut passage = Passage { effect: OnceLock::new(), ..*shorter };
            passage.edges[usize::from(passage.gaps)] = place;
            passage.gaps += 1;
            passage.cost += edge.cost;
            passage.from = slot(edge.from);
            let least = &mut least[usize::from(passage.from)];
            *least = passage.cost.min(*least);
            longer.push(passage);
        }
    }
    longer.retain(|passage| passage.cost == least[usize::from(passage.from)]);
    longer
}
