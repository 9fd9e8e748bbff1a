//! Compares the censuses and listings with plain search, and with each other.

use std::collections::HashSet;

use frogpuzzle::frog::board::Board;
use frogpuzzle::frog::census::{Listing, easy, full};
use frogpuzzle::frog::laws::most_moves;
use frogpuzzle::frog::scan::distance;
use frogpuzzle::watch::Watch;

use crate::oracle;

fn full_census(tiles: usize) -> Vec<u64> {
    let shards = full::Shards::new(tiles).unwrap();
    shards.total(0..shards.count(), &Watch::none()).unwrap()
}

fn listed(tiles: usize, moves: usize) -> Vec<Board> {
    let listing = Listing::new(tiles, moves, &Watch::none()).unwrap();
    (0..listing.pages()).flat_map(|page| listing.page(page)).collect()
}

#[test]
fn the_census_and_its_listings_equal_search() {
    for length in 1..=15 {
        let truth = oracle::fewest_moves(length);
        let counts = full_census(length - 1);
        assert_eq!(counts.iter().sum::<u64>(), truth.len() as u64);
        for (moves, &count) in counts.iter().enumerate() {
            let boards: HashSet<_> =
                listed(length - 1, moves).iter().map(Board::to_string).collect();
            assert_eq!(boards.len() as u64, count);
            assert!(boards.iter().all(|board| truth[board] as usize == moves));
        }
        assert_eq!(counts.len() - 1, most_moves(length));
    }
}

#[test]
fn the_two_censuses_agree() {
    for limit in [0, 1, 5, easy::MAX_LIMIT] {
        let machine = easy::EasyMachine::new(limit, &Watch::none()).unwrap();
        for tiles in 0..=24 {
            let mut counts = full_census(tiles);
            counts.truncate(limit as usize);
            assert_eq!(machine.counts(tiles, &Watch::none()).unwrap(), counts);
        }
    }
}

#[test]
fn the_largest_easy_census_does_not_overflow() {
    let machine = easy::EasyMachine::new(easy::MAX_LIMIT, &Watch::none()).unwrap();
    let counts = machine.counts(easy::MAX_LENGTH - 1, &Watch::none()).unwrap();
    // A solved board has at most one black run, and the frog can be in any gap.
    assert_eq!(counts[0], 1000 * (1 + 999 * 1000 / 2));
}

#[test]
fn easy_boards_are_numbered_without_gaps_or_repeats() {
    let boards = listed(24, 5);
    assert_eq!(boards.len() as u64, full_census(24)[5]);
    assert!(boards.iter().all(|board| distance(board) == 5));
    assert_eq!(HashSet::<&Board>::from_iter(&boards).len(), boards.len());
}
