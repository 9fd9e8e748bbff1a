//! Compares the search for the hardest boards with the full census.

use std::collections::HashSet;

use frogpuzzle::frog::census::hard::{Extremes, HardMachine, MAX_LENGTH};
use frogpuzzle::frog::census::{Numbered, distribution, hardest};
use frogpuzzle::frog::laws::most_moves;
use frogpuzzle::frog::scan::lanes::distances;
use frogpuzzle::frog::solve::Limit;
use frogpuzzle::watch::Watch;

#[test]
fn the_hardest_boards_equal_the_census_up_to_length_26() {
    let watch = Watch::none();
    let extremes = Extremes::new(25, &watch).unwrap();
    for tiles in 0..=25 {
        let counts = distribution(tiles, Limit::NONE, &watch).unwrap();
        let most = counts.len() - 1;
        assert_eq!(usize::from(searched_most(&extremes, tiles)), most);

        let boards = hardest(tiles, &watch).unwrap();
        assert!(distances(&boards).iter().all(|&moves| moves as usize == most));
        assert_eq!(HashSet::<_>::from_iter(&boards).len() as u64, counts[most]);
        for moves in most.saturating_sub(1)..=most + 1 {
            let machine =
                HardMachine::new(&extremes, tiles, moves as u8, usize::MAX, &watch).unwrap();
            assert_eq!(machine.unwrap().count(), counts[moves..].iter().sum::<u64>());
        }
    }
}

#[test]
fn the_search_finds_what_the_law_says_up_to_its_limit() {
    let watch = Watch::none();
    let extremes = Extremes::new(MAX_LENGTH - 1, &watch).unwrap();
    let most = Vec::from_iter((0..MAX_LENGTH).map(|n| searched_most(&extremes, n)));
    assert!((1..).zip(most).all(|(length, moves)| usize::from(moves) == most_moves(length)));
}

/// The most moves that a board with `tiles` tiles needs, computed by the search and not by the formula.
fn searched_most(extremes: &Extremes, tiles: usize) -> u8 {
    let mut most = 0;
    // A mirror image needs the same number of moves, so it is enough to try the frog in the right half.
    for frog in tiles / 2..=tiles {
        for tail in extremes.tails_from_the_frog(tiles - frog) {
            while extremes.heads[frog].reaches(&tail, most + 1) {
                most += 1;
            }
        }
    }
    most
}
