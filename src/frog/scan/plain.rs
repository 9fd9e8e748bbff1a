//! The reference scan: it reads one symbol at a time, and keeps the cheapest cost of each state.

use std::sync::LazyLock;

use crate::error::Result;
use crate::frog::min_plus;
use crate::frog::table::symbol::{Question, Symbol};
use crate::frog::table::{self, Edge, SLOTS, Table, slot};
use crate::watch::Watch;

pub(crate) static SOLVED_SCANNER: LazyLock<Scanner> =
    LazyLock::new(|| Scanner::new(&table::SOLVED));
static TARGET_SCANNER: LazyLock<Scanner> = LazyLock::new(|| Scanner::new(&table::TARGET));

/// Long loops over a board check for cancellation once per this many gaps.
pub(crate) const GAPS_PER_CHECK: usize = 1 << 16;

/// For each slot, `256 * cost + edge`, where `edge` is the index, among its symbol's edges, of the edge
/// that gave this cost. A single `min` then keeps both the cheapest cost and its back pointer.
#[derive(Clone, Copy)]
pub struct TracedCosts([u64; SLOTS]);

const NO_RUN: u64 = 1 << 62;

impl TracedCosts {
    /// The index of the edge by which `slot` was reached.
    pub(crate) fn choice(&self, slot: usize) -> u8 {
        self.0[slot] as u8
    }
}

/// An edge prepared for the inner loop: its ends are slots, and its weight is packed like
/// [`TracedCosts`].
#[derive(Clone, Copy)]
struct TracedLink {
    from: u8,
    to: u8,
    weight: u16,
}

/// A table with its edges grouped by symbol.
pub struct Scanner {
    pub edges: Vec<Vec<Edge>>,
    links: Vec<Vec<TracedLink>>,
    /// `links_after[a][b]` holds only those links of symbol `b` that start in a slot that symbol `a`
    /// can lead to. When `b` follows `a`, the scan can skip the others.
    links_after: Vec<Vec<Vec<TracedLink>>>,
    /// For each symbol, the slots that several edges lead to. Only these need a back pointer.
    pub contested: Vec<Vec<u8>>,
    /// For each symbol and slot, the index of an edge that leads there. It is the only one unless the slot
    /// is contested.
    pub entries: Vec<[u8; SLOTS]>,
    pub finish: usize,
}

impl Scanner {
    pub fn new(table: &Table) -> Self {
        let mut edges = vec![Vec::new(); table.goal.symbols().len()];
        let mut by_source = table.edges.to_vec();
        // In this order, consecutive edges write to different slots, so the CPU can overlap them.
        by_source.sort_by_key(|edge| edge.from);
        for edge in by_source {
            edges[edge.symbol as usize].push(edge);
        }
        let link = |(index, edge): (usize, &Edge)| TracedLink {
            from: slot(edge.from, SLOTS) as u8,
            to: slot(edge.to, SLOTS) as u8,
            weight: u16::from_be_bytes([
                edge.cost,
                index.try_into().expect("a symbol has at most 256 edges"),
            ]),
        };
        let links: Vec<Vec<_>> =
            edges.iter().map(|edges| edges.iter().enumerate().map(link).collect()).collect();
        let after = |before: &Vec<TracedLink>| {
            let reached = before.iter().fold(0_u64, |slots, link| slots | 1 << link.to);
            let is_live = |link: &TracedLink| reached >> link.from & 1 == 1;
            links.iter().map(|links| links.iter().copied().filter(is_live).collect()).collect()
        };
        let links_after = links.iter().map(after).collect();
        let (mut contested, mut entries) = (Vec::new(), vec![[0; SLOTS]; links.len()]);
        for (links, entries) in links.iter().zip(&mut entries) {
            links.iter().for_each(|link| entries[usize::from(link.to)] = link.weight as u8);
            let is_contested = |&to: &u8| links.iter().filter(|link| link.to == to).count() > 1;
            contested.push((0..SLOTS as u8).filter(is_contested).collect());
        }
        Self { links, links_after, edges, contested, entries, finish: table.finish_slot() }
    }

    pub fn of(question: Question) -> &'static Self {
        match question.target {
            None => &SOLVED_SCANNER,
            Some(_) => &TARGET_SCANNER,
        }
    }
}

#[inline]
fn relax(costs: &TracedCosts, next: &mut TracedCosts, links: &[TracedLink]) {
    // The ends are slots already. Saying so again spares the bounds checks.
    let in_range = |end: u8| slot(end.into(), SLOTS);
    let in_slots = |link: &TracedLink| (in_range(link.from), in_range(link.to), link.weight);
    // The low byte of a cost is the previous edge's index. Replace it with the new edge's index.
    let add = |cost: u64, weight: u16| (cost & !0xFF) + u64::from(weight);
    min_plus::relax(&costs.0, &mut next.0, links.iter().map(in_slots), add);
}

/// Returns the fewest moves, or `None` if the target cannot be reached. Calls `visit` with each gap's
/// symbol and the costs after that gap.
pub fn scan(
    question: Question,
    watch: &Watch,
    mut visit: impl FnMut(Symbol, &TracedCosts),
) -> Result<Option<u32>> {
    let scanner = Scanner::of(question);
    let (mut costs, mut next) = (&mut TracedCosts([NO_RUN; _]), &mut TracedCosts([NO_RUN; _]));
    costs.0[0] = 0;
    let mut links = &scanner.links;
    for gap in 0..question.board.length() {
        if (gap + 1) % GAPS_PER_CHECK == 0 {
            watch.check()?;
        }
        let symbol = question.symbol(gap);
        next.0.fill(NO_RUN);
        relax(costs, next, &links[usize::from(symbol)]);
        links = &scanner.links_after[usize::from(symbol)];
        std::mem::swap(&mut costs, &mut next);
        visit(symbol, costs);
    }
    Ok(Some(costs.0[scanner.finish]).filter(|&cost| cost < NO_RUN).map(|cost| (cost >> 8) as u32))
}
