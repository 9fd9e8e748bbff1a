//! The puzzles found so far, and the choice of a varied pack from them.
//!
//! A pack prefers a puzzle whose walls no earlier puzzle has. Next it prefers different solutions: it
//! takes one puzzle for each solution, then a second for each, and so on. Rotations and mirror images
//! count as the same throughout.

use std::collections::{HashMap, HashSet};

use super::Puzzle;
use crate::two_coins::canonical::{canonical, canonical_presses};
use crate::two_coins::search::solve_from;

struct Candidate {
    puzzle: Puzzle,
    /// Whether an earlier candidate has the same walls.
    repeats_walls: bool,
    solution: Vec<u8>,
}

#[derive(Default)]
pub struct Pool {
    pack_size: usize,
    candidates: Vec<Candidate>,
    /// The canonical texts of the candidates, with their coins and without.
    puzzles: HashSet<String>,
    walls: HashSet<String>,
    /// The solutions of the candidates that do not repeat walls.
    solutions: HashSet<Vec<u8>>,
}

impl Pool {
    pub fn new(pack_size: usize) -> Self {
        Self { pack_size, ..Self::default() }
    }

    pub fn puzzles(&self) -> usize {
        self.puzzles.len()
    }

    pub fn sets_of_walls(&self) -> usize {
        self.walls.len()
    }

    pub fn solutions(&self) -> usize {
        self.solutions.len()
    }

    /// Keeps a puzzle if the pack may need it, and returns whether it did.
    ///
    /// A small grid has few sets of walls. So a puzzle that repeats earlier walls is kept too, as long
    /// as there are too few puzzles to fill the pack.
    pub fn offer(&mut self, (walls, coins): Puzzle) -> bool {
        let repeats_walls = !self.walls.insert(canonical(&walls, &[]));
        let is_needed = !repeats_walls || self.puzzles() < self.pack_size;
        if !is_needed || !self.puzzles.insert(canonical(&walls, &coins)) {
            return false;
        }
        let presses = solve_from(&walls, coins, u32::MAX).expect("trials find solvable puzzles");
        let solution = canonical_presses(&presses);
        if !repeats_walls {
            self.solutions.insert(solution.clone());
        }
        self.candidates.push(Candidate { puzzle: (walls, coins), repeats_walls, solution });
        true
    }

    /// Chooses the pack. The puzzles that repeat a solution come last in it.
    pub fn into_pack(mut self) -> Vec<Puzzle> {
        // Count the candidates with new walls first, so that they get the low numbers of repeats.
        self.candidates.sort_by_key(|candidate| candidate.repeats_walls);
        let mut pack = with_repeats_of_solution(self.candidates);
        // Choose by new walls and then by fewest repeats, and order the chosen ones by repeats alone.
        pack.sort_by_key(|(repeats, candidate)| (candidate.repeats_walls, *repeats));
        pack.truncate(self.pack_size);
        pack.sort_by_key(|&(repeats, _)| repeats);
        pack.into_iter().map(|(_, candidate)| candidate.puzzle).collect()
    }
}

/// Pairs each candidate with the number of earlier ones that have its solution.
fn with_repeats_of_solution(candidates: Vec<Candidate>) -> Vec<(usize, Candidate)> {
    let mut uses: HashMap<Vec<u8>, usize> = HashMap::new();
    let with_repeats = |candidate: Candidate| {
        let uses = uses.entry(candidate.solution.clone()).or_default();
        *uses += 1;
        (*uses - 1, candidate)
    };
    candidates.into_iter().map(with_repeats).collect()
}
