//! One shortest solution at random, each as likely as any other.
//!
//! Tossing a coin at each fork of the lattice would not do: a branch with one solution would be taken
//! as often as one with a million. So count the paths on from every slot, draw a number below the
//! whole count, and follow the path of that number. All of it is exact, in integers of any size.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::lattice::Lattice;
use super::list::moves_along;
use super::passage::FINISH;
use crate::error::Result;
use crate::frog::board::{Board, Move};
use crate::random::{Random, Seed};
use crate::watch::Watch;

/// Takes time and memory in proportion to the length times the digits of the count.
pub fn random_solution(board: &Board, seed: Seed, watch: &Watch) -> Result<Vec<Move>> {
    let lattice = Lattice::new(board, watch)?;
    // By layer, then by the slot at which a path leaves it: the paths on to the finish.
    let mut onward = vec![BTreeMap::from([(FINISH, BigUint::from(1_u8))])];
    for index in 0..lattice.depth() {
        watch.check()?;
        let mut earlier = BTreeMap::<u8, BigUint>::new();
        for bundle in lattice.layer(index) {
            *earlier.entry(bundle.from).or_default() +=
                &onward[index][&bundle.to] * bundle.passages().len();
        }
        onward.push(earlier);
    }

    let mut slot = 0;
    let mut rank = Random::for_board(seed, board).below_big(&onward[lattice.depth()][&slot]);
    let mut path = Vec::new();
    for index in (0..lattice.depth()).rev() {
        let mut ways_on = lattice.passages(index).filter(move |(bundle, _)| bundle.from == slot);
        // Each passage passed over takes the numbers of its paths with it.
        let (bundle, passage) = loop {
            let (bundle, passage) = ways_on.next().expect("a rank below the count");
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
