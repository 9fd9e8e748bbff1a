//! The puzzles that a method has found, and the order in which a pack takes them.
//!
//! Puzzles with walls of their own come first. Among those, a pack takes one puzzle for each solution,
//! then a second for each, and so on. Rotations and mirror images count as the same throughout.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;

use super::{Puzzle, Puzzles};
use crate::two_coins::canonical::{canonical, canonical_presses};
use crate::two_coins::search::solve_from;

/// Lower is better, and the first field decides first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    repeats_walls: bool,
    /// The number of earlier puzzles with the same solution.
    repeats_of_solution: usize,
}

pub struct Pool {
    /// The size of the pack.
    wanted: usize,
    /// Each puzzle, by its canonical text.
    puzzles: IndexMap<String, (Rank, Puzzle)>,
    walls: HashSet<String>,
    /// How many of the puzzles have each solution.
    uses_of_solution: HashMap<Vec<u8>, usize>,
}

impl Pool {
    pub fn new(wanted: usize) -> Self {
        let (puzzles, walls, uses_of_solution) = Default::default();
        Self { wanted, puzzles, walls, uses_of_solution }
    }

    pub fn sets_of_walls(&self) -> usize {
        self.walls.len()
    }

    pub fn solutions(&self) -> usize {
        self.uses_of_solution.len()
    }

    /// Keeps a puzzle if the pack may need it, and returns whether it did.
    ///
    /// A small grid has few sets of walls. So a puzzle that repeats some is kept too, while there are
    /// too few puzzles in all.
    pub fn offer(&mut self, (walls, coins): Puzzle) -> bool {
        let repeats_walls = !self.walls.insert(canonical(&walls, &[]));
        let key = canonical(&walls, &coins);
        if repeats_walls && (self.puzzles.len() >= self.wanted || self.puzzles.contains_key(&key)) {
            return false;
        }
        let solution = solve_from(&walls, coins, u32::MAX).expect("it needs the wanted presses");
        let uses = self.uses_of_solution.entry(canonical_presses(&solution)).or_default();
        let rank = Rank { repeats_walls, repeats_of_solution: *uses };
        *uses += 1;
        self.puzzles.insert(key, (rank, (walls, coins)));
        true
    }

    pub fn into_best_first(mut self) -> Puzzles {
        self.puzzles.sort_by_key(|_, &(rank, _)| rank);
        self.puzzles.into_iter().map(|(key, (_, puzzle))| (key, puzzle)).collect()
    }
}
