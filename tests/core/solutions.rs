//! Compares the count, the detours and the list of all shortest solutions with plain search, and with
//! the oracle in `walk`.

use std::collections::{HashMap, HashSet};

use frogpuzzle::frog::board::{Board, Move};
use frogpuzzle::frog::parse::parse;
use frogpuzzle::frog::scan::distance;
use frogpuzzle::frog::solutions::atlas::Atlas;
use frogpuzzle::frog::solutions::count::{capped_count, count};
use frogpuzzle::frog::solutions::{
    detours::detours, hints::hints, lattice::Lattice, list::Solutions,
};
use frogpuzzle::frog::table::symbol::Question;
use frogpuzzle::watch::Watch;
use num_bigint::BigUint;
use proptest::prelude::*;

use crate::inputs::{board_of, periodic, streaky};
use crate::{oracle, walk};

fn lattice(board: &Board) -> Lattice {
    Lattice::new(board, &Watch::none()).unwrap()
}

fn solutions_and_detours(board: &Board) -> (BigUint, u32) {
    let (lattice, watch) = (lattice(board), Watch::none());
    (count(&lattice, &watch).unwrap(), detours(&lattice, &watch).unwrap())
}

/// Lists up to `most` solutions, and returns how many it got. Asserts that they are distinct, and that
/// each solves the board in `moves` moves.
fn listed(board: &Board, moves: u32, most: usize) -> u64 {
    let mut seen = HashSet::new();
    for solution in Solutions::new(board.clone(), lattice(board)).take(most) {
        let names = Vec::from_iter(solution.into_iter().map(Move::name));
        assert!(oracle::is_solved(&oracle::play(&board.to_string(), &names)), "{board}");
        assert!(names.len() == moves as usize && seen.insert(names), "{board}");
    }
    seen.len() as u64
}

#[test]
fn the_lattice_and_the_atlas_equal_search_up_to_length_14() {
    let watch = Watch::none();
    for length in 1..=14 {
        let distances = oracle::fewest_moves(length);
        let mut nearest_first = Vec::from_iter(&distances);
        nearest_first.sort_by_key(|&(_, moves)| moves);
        let atlas = Atlas::new(length - 1, &watch).unwrap();
        let mut truth = HashMap::<&String, (u64, u32)>::new();
        for (text, &moves) in nearest_first {
            let nearer = oracle::neighbors(text).filter(|next| distances[next] < moves);
            let onward = Vec::from_iter(nearer.map(|next| {
                let is_detour = oracle::inner_whites(&next) > oracle::inner_whites(text);
                (truth[&next].0, truth[&next].1 + u32::from(is_detour))
            }));
            let first_moves = onward.len();
            let merged = onward.into_iter().reduce(|a, b| (a.0 + b.0, a.1.min(b.1)));
            let (count, detours) = merged.unwrap_or((1, 0));
            truth.insert(text, (count, detours));

            let board = parse(text).unwrap();
            assert_eq!(solutions_and_detours(&board), (count.into(), detours), "{text}");
            assert_eq!(listed(&board, moves, usize::MAX), count, "{text}");
            assert_eq!(
                hints(Question { board: &board, target: None }, &watch).unwrap().len(),
                first_moves,
                "{text}"
            );
            let entry = atlas.get(&board);
            assert_eq!((entry.solutions.into(), entry.detours.into()), (count, detours), "{text}");
            assert_eq!((entry.moves.into(), entry.best_first_moves.into()), (moves, first_moves));
        }
    }
}

#[test]
fn the_lattice_equals_the_walk_on_periodic_boards() {
    let mut compared = 0;
    // Try every repeating pattern of two to five tiles.
    for pattern in (3..=6).flat_map(oracle::all_boards).filter(|text| text.starts_with('F')) {
        for (tiles, frog) in [(40, 0), (41, 20), (62, 17), (96, 48)] {
            let board = parse(&periodic(&pattern[1..], tiles, frog)).unwrap();
            if let Some(truth) = walk::solutions_and_detours(&board) {
                assert_eq!(solutions_and_detours(&board), truth, "{board}");
                compared += 1;
            }
        }
    }
    assert!(compared >= 200, "the walk finished only {compared} of 240");
}

#[test]
fn a_count_past_64_bits_equals_the_walk() {
    let board = parse(&periodic("BWWWBBBBWW", 200, 0)).unwrap();
    assert_eq!(capped_count(&lattice(&board)), u64::MAX);
    assert_eq!(Some(solutions_and_detours(&board)), walk::solutions_and_detours(&board));
}

#[test]
fn ties_survive_the_squeeze() {
    // On these boards the states' costs differ by more than 16 bits can hold. The mirror image must
    // give the same answers, although its scan reads the tiles in the opposite order.
    for pattern in ["BBWW", "BWWWBBBBWW", "BBBBBBW"] {
        let text = periodic(pattern, 70_000, 50_001) + &"W".repeat(70_000) + "BWB";
        let [board, image] =
            [text.clone(), text.chars().rev().collect()].map(|text| parse(&text).unwrap());
        let (count, detours) = solutions_and_detours(&board);
        assert!((count.clone(), detours) == solutions_and_detours(&image), "{pattern}");

        // A board's number of solutions is the sum over its neighbours that are one move closer to
        // solved.
        let nearer = board.neighbors().filter(|(_, next)| distance(next) < distance(&board));
        assert!(count == nearer.map(|(_, next)| solutions_and_detours(&next).0).sum(), "{pattern}");
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn the_lattice_equals_the_walk_on_long_boards(board in prop_oneof![
        (15..150_usize).prop_flat_map(board_of),
        streaky(6, 60).prop_map(|text| parse(&text).unwrap()),
    ]) {
        let truth = walk::solutions_and_detours(&board);
        prop_assume!(truth.is_some());
        prop_assert_eq!(Some(solutions_and_detours(&board)), truth);
        prop_assert_eq!(listed(&board, distance(&board), 30), capped_count(&lattice(&board)).min(30));
    }
}
