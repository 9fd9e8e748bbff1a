//! Lists the paths through a lattice by backtracking, and converts each to moves.

use super::lattice::{Bundle, Lattice};
use super::passage::{FINISH, Passage};
use crate::frog::board::{Board, Move};
use crate::frog::scan::splice::splice;
use crate::frog::table::COMPLETE;

/// Yields every shortest solution once. The lattice has no dead ends, so each solution takes linear
/// time.
pub struct Solutions {
    board: Board,
    lattice: Lattice,
    /// The next path to yield, as the index of its passage in each layer. It is empty after the last
    /// path.
    path: Vec<usize>,
}

impl Solutions {
    pub fn new(board: Board, lattice: Lattice) -> Self {
        let mut solutions = Self { board, lattice, path: Vec::new() };
        solutions.complete_path(0);
        solutions
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    fn taken(&self, index: usize) -> (Bundle, &Passage) {
        self.lattice.passages(index).nth(self.path[index]).expect("an index within the layer")
    }

    /// Extends the path through all layers, backtracking as needed. In the first layer that the path
    /// lacks, the search starts at passage number `first`.
    fn complete_path(&mut self, mut first: usize) {
        while self.path.len() < self.lattice.depth() {
            let index = self.path.len();
            let exit = index.checked_sub(1).map_or(FINISH, |before| self.taken(before).0.from);
            let mut untried = self.lattice.passages(index).enumerate().skip(first);
            if let Some((choice, _)) = untried.find(|(_, (bundle, _))| bundle.to == exit) {
                self.path.push(choice);
                first = 0;
            } else if let Some(choice) = self.path.pop() {
                first = choice + 1;
            } else {
                return;
            }
        }
    }
}

impl Iterator for Solutions {
    type Item = Vec<Move>;

    fn next(&mut self) -> Option<Vec<Move>> {
        let last = *self.path.last()?;
        let moves = moves_along(&self.board, (0..self.path.len()).map(|index| self.taken(index).1));
        self.path.pop();
        self.complete_path(last + 1);
        Some(moves)
    }
}

/// The moves of one path, given its passage in each layer.
pub(crate) fn moves_along<'a>(board: &Board, path: impl Iterator<Item = &'a Passage>) -> Vec<Move> {
    let backwards = path.flat_map(Passage::edges);
    let scripts = Vec::from_iter(backwards.map(|&edge| COMPLETE.edges[usize::from(edge)].script));
    splice(board, |gap| scripts[board.tiles() - gap])
}
