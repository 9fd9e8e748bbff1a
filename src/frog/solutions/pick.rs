//! Draws one shortest solution uniformly at random.
//!
//! Tossing a coin at each fork of the lattice would be biased: a branch with one solution would be
//! taken as often as one with a million. So count the paths from every slot to the finish, draw a
//! number below the total, and follow the path with that number. The arithmetic is exact, in
//! arbitrary-precision integers.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::count::count_backwards;
use super::lattice::Lattice;
use super::list::moves_along;
use crate::error::Result;
use crate::frog::board::{Board, Move};
use crate::random::{Seed, below_big, seed_for, stream};
use crate::watch::Watch;

/// Time and memory are proportional to the board's length times the digits in its number of solutions.
pub fn random_solution(board: &Board, seed: Seed, watch: &Watch) -> Result<Vec<Move>> {
    let lattice = Lattice::new(board, watch)?;
    // `onward[layer][slot]` is the number of paths to the finish from `slot` at that layer's right end.
    let mut onward = Vec::new();
    let add = |sum: &mut BigUint, count: &BigUint, times| *sum += count * times;
    let total = count_backwards(&lattice, add, |index, counts| {
        let used =
            lattice.layer(index).map(|bundle| (bundle.to, counts[usize::from(bundle.to)].clone()));
        onward.push(BTreeMap::from_iter(used));
    });

    let mut slot = 0;
    let shape = [board.tiles() as u64, board.frog() as u64];
    let seed = seed_for(seed, "random_solution", shape.iter().chain(board.words()).copied());
    let mut rank = below_big(&total, &mut stream(seed, 0));
    let mut path = Vec::new();
    for index in (0..lattice.depth()).rev() {
        let mut candidates = lattice.passages(index).filter(move |(bundle, _)| bundle.from == slot);
        // Skip passages, subtracting the paths through each, until `rank` falls within one.
        let (bundle, passage) = loop {
            let (bundle, passage) = candidates.next().expect("a rank below the count");
            match &onward[index][&bundle.to] {
                paths if rank < *paths => break (bundle, passage),
                paths => rank -= paths,
            }
        };
        path.push(passage);
        slot = bundle.to;
    }
    Ok(moves_along(board, path.into_iter().rev()))
}
