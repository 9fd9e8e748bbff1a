//! A fixed sequence of symbols as one matrix: the cheapest cost from each state to each other.

use fearless_simd::{prelude::*, u16x16};

use super::byte_costs::NO_RUN;
use crate::frog::table::symbol::Symbol;
use crate::frog::table::{Table, slot};

/// One row of a matrix, in `VECTORS` vectors of 16 costs. The costs are bytes so that they stay in
/// cache.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Weights<const VECTORS: usize>([[u8; 16]; VECTORS]);

impl<const VECTORS: usize> Weights<VECTORS> {
    /// Builds a row from `(column, cost)` pairs. Every other column has no run.
    pub fn new(costs: impl Iterator<Item = (usize, u8)>) -> Self {
        let mut weights = [[NO_RUN; 16]; VECTORS];
        for (column, cost) in costs {
            assert!(cost == NO_RUN || cost.cast_signed() >= 0, "a block is too long");
            weights.as_flattened_mut()[column] = cost;
        }
        Self(weights)
    }

    #[inline(always)]
    pub fn get(&self, column: usize) -> Option<u8> {
        Some(self.0.as_flattened()[column]).filter(|&cost| cost != NO_RUN)
    }

    /// Sign extension turns a byte's `NO_RUN` into the 16-bit one.
    #[inline(always)]
    pub fn vector<S: Simd>(&self, simd: S, index: usize) -> u16x16<S> {
        u16x16::from_fn(simd, |lane| self.0[index][lane] as i8 as u16)
    }
}

/// A subset of a table's `64 * WORDS` slots, numbered consecutively from 0.
pub struct Slots<const WORDS: usize> {
    /// A bit mask of the slots in the subset.
    pub present: [u64; WORDS],
    numbers: [[u8; 64]; WORDS],
    /// The slot that each number stands for.
    pub slots: Vec<u8>,
}

impl<const WORDS: usize> Slots<WORDS> {
    fn of(slots: &[usize]) -> Self {
        let (mut present, mut numbers) = ([0; WORDS], [[0; 64]; WORDS]);
        for (number, &slot) in (0..).zip(slots) {
            present[slot / 64] |= 1 << (slot % 64);
            numbers[slot / 64][slot % 64] = number;
        }
        Self { present, numbers, slots: slots.iter().map(|&slot| slot as u8).collect() }
    }

    #[inline(always)]
    pub fn number(&self, slot: usize) -> usize {
        self.numbers.as_flattened()[slot].into()
    }
}

/// The cheapest costs across one block. Rows and columns that have no run are not stored.
pub struct Matrix<const WORDS: usize, const VECTORS: usize> {
    pub symbols: Vec<Symbol>,
    /// The slots that have a row, and those that have a column.
    pub sources: Slots<WORDS>,
    pub destinations: Slots<WORDS>,
    pub rows: Vec<Weights<VECTORS>>,
    /// The highest finite cost in the matrix.
    pub max_cost: u8,
}

impl<const WORDS: usize, const VECTORS: usize> Matrix<WORDS, VECTORS> {
    /// Builds the matrix for `symbols`. If there are none, its only entry leads from the start to the
    /// start.
    pub fn new(table: &Table, symbols: Vec<Symbol>) -> Self {
        let size = 64 * WORDS;
        let mut all_rows = costs_across::<WORDS>(table, &symbols);
        all_rows.truncate(if symbols.is_empty() { 1 } else { size });
        let costs = Vec::from_iter(all_rows.iter().map(|row| row.as_flattened()));

        let destinations =
            Vec::from_iter((0..size).filter(|&to| costs.iter().any(|row| row[to] != NO_RUN)));
        let leads_on = |&from: &usize| destinations.iter().any(|&to| costs[from][to] != NO_RUN);
        let sources = Vec::from_iter((0..costs.len()).filter(leads_on));
        let row = |&from: &usize| {
            Weights::new(destinations.iter().map(|&to| costs[from][to]).enumerate())
        };
        let rows = sources.iter().map(row).collect();
        let finite = sources.iter().flat_map(|&from| costs[from]).filter(|&&cost| cost != NO_RUN);
        let max_cost = finite.copied().max().unwrap_or(0);
        Self {
            symbols,
            sources: Slots::of(&sources),
            destinations: Slots::of(&destinations),
            rows,
            max_cost,
        }
    }
}

/// The cheapest cost across `symbols` from every slot to every slot, with a row for each source and 255
/// where there is no run.
///
/// It starts with the identity matrix, and works backwards from the last symbol. In that order,
/// each edge combines two whole rows, which the compiler vectorizes.
pub(super) fn costs_across<const WORDS: usize>(
    table: &Table,
    symbols: &[Symbol],
) -> Vec<[[u8; 64]; WORDS]> {
    let mut rows = vec![[[NO_RUN; 64]; WORDS]; 64 * WORDS];
    let mut after = rows.clone();
    rows.iter_mut().enumerate().for_each(|(index, row)| row.as_flattened_mut()[index] = 0);
    for &symbol in symbols.iter().rev() {
        std::mem::swap(&mut rows, &mut after);
        rows.fill([[NO_RUN; 64]; WORDS]);
        for edge in table.edges.iter().filter(|edge| edge.symbol == symbol) {
            let onward = after[slot(edge.to, 64 * WORDS)].as_flattened();
            for (cost, onward) in
                rows[slot(edge.from, 64 * WORDS)].as_flattened_mut().iter_mut().zip(onward)
            {
                *cost = onward.saturating_add(edge.cost).min(*cost);
            }
        }
    }
    rows
}
