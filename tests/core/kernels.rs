//! Every kernel, with and without wide vectors, against search and against each other.

use frogpuzzle::frog::board::Board;
use frogpuzzle::frog::laws::most_moves;
use frogpuzzle::frog::parse::parse;
use frogpuzzle::frog::scan::trace::{plain_trace, trace};
use frogpuzzle::frog::scan::{self, lanes, plain};
use frogpuzzle::frog::solve::{Limit, solve};
use frogpuzzle::frog::table::symbol::Question;
use frogpuzzle::random::stream;
use frogpuzzle::watch::Watch;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::inputs::{board_of, periodic, streaky};
use crate::levels::levels;
use crate::oracle;

fn plain_value(board: &Board, target: Option<&Board>) -> Option<u32> {
    plain::scan(Question { board, target }, &Watch::none(), |_, _| ()).unwrap()
}

/// Plays the traced solution by the oracle's rules. Returns its length and its last board.
fn replay(board: &Board, target: Option<&Board>) -> Option<(u32, String)> {
    let moves = trace(Question { board, target }, &Watch::none()).unwrap()?;
    let names = Vec::from_iter(moves.iter().map(|step| step.name()));
    Some((moves.len() as u32, oracle::play(&board.to_string(), &names)))
}

fn assert_kernels_give(boards: &[Board], expected: &[u32]) {
    for level in levels() {
        let mut found = vec![u32::MAX; boards.len()];
        let mut batch = lanes::Batch::new(level, |index, moves| found[index] = moves);
        boards.iter().enumerate().for_each(|(index, board)| batch.push(index, board));
        batch.finish();
        for ((board, &moves), found) in boards.iter().zip(expected).zip(found) {
            assert_eq!((found, scan::distance_at(level, board)), (moves, moves), "{board}");
        }
    }
    for board in boards {
        let plain = plain_trace(Question { board, target: None }, &Watch::none()).unwrap();
        for level in levels() {
            let moves = scan::moves_at(level, board, &Watch::none()).unwrap();
            assert_eq!(Some(moves), plain, "{board} with {level:?}");
        }
    }
}

#[test]
fn every_answer_of_the_short_kernel_fits_a_byte() {
    assert!((1..=scan::MAX_SHORT_TILES + 1).all(|length| most_moves(length) < 255));
}

#[test]
fn kernels_agree_on_long_random_boards() {
    let mut random = stream([1; 32], 0);
    // Boards of a few thousand tiles are long enough to be squeezed several times.
    let lengths = (0..5000).map(|number| 17 + number % 180).chain((193..6000).step_by(97));
    let boards = lengths.map(|tiles| Board::random(tiles, &mut random).to_string());
    assert_kernels_agree(&Vec::from_iter(boards));
}

fn assert_kernels_agree(texts: &[String]) {
    let boards: Vec<_> = texts.iter().map(|text| parse(text).unwrap()).collect();
    let values: Vec<_> = boards.iter().map(|board| plain_value(board, None).unwrap()).collect();
    assert_kernels_give(&boards, &values);
}

#[test]
fn every_kernel_and_path_equals_search_up_to_length_16() {
    for length in 1..=16 {
        let truth = oracle::fewest_moves(length);
        assert_eq!(truth.len() as u64, Board::count(length - 1));
        let (boards, moves): (Vec<_>, Vec<_>) =
            truth.iter().map(|(text, &moves)| (parse(text).unwrap(), moves)).unzip();
        assert_kernels_give(&boards, &moves);
        for (board, &moves) in boards.iter().zip(&moves) {
            assert_eq!(plain_value(board, None), Some(moves), "{board}");
            let (used, last) = replay(board, None).unwrap();
            assert!(used == moves && oracle::is_solved(&last), "{board}");
            assert_eq!(
                (solve(board, Limit(moves)), solve(board, Limit(moves + 1))),
                (None, Some(moves))
            );
        }
    }
}

#[test]
fn targets_equal_search_for_all_pairs_up_to_length_8() {
    for length in 1..=8 {
        let texts = oracle::all_boards(length);
        let (mut pairs, mut expected) = (Vec::new(), Vec::new());
        for start in &texts {
            let (board, truth) =
                (parse(start).unwrap(), oracle::search([start.clone()].into_iter()));
            for end in &texts {
                let (target, moves) = (parse(end).unwrap(), truth.get(end).copied());
                assert_eq!(plain_value(&board, Some(&target)), moves, "{start} to {end}");
                if length <= 6 {
                    assert_eq!(
                        replay(&board, Some(&target)),
                        moves.map(|moves| (moves, end.clone()))
                    );
                }
                pairs.push([board.clone(), target]);
                expected.push(moves);
            }
        }
        assert_lanes_give(&pairs, &expected);
    }
}

#[test]
fn kernels_agree_around_every_width_boundary() {
    // The boundaries are words of 64 tiles, the lanes' longest board, and costs that outgrow a byte.
    for tiles in
        (1..=270).filter(|tiles| tiles % 32 < 3 || tiles % 32 > 29 || (190..220).contains(tiles))
    {
        let mut texts = Vec::new();
        for frog in [0, 1, 63, 64, 65, tiles / 2, tiles - 1, tiles].map(|frog| frog.min(tiles)) {
            for pattern in ["BBWW", "BWWB", "WWBB", "BW", "BWW", "BBW", "BBBWWW", "B", "W", "BWWWW"]
            {
                texts.push(periodic(pattern, tiles, frog));
            }
        }
        assert_kernels_agree(&texts);
    }
}

#[test]
fn a_state_far_behind_can_still_win() {
    // Costs drift further apart than 8 or 16 bits can hold, before the last black run decides the
    // winner.
    for n in [300, 70_000] {
        let runs = |last| ["B".repeat(n), "W".repeat(3 * n), "B".repeat(last)].concat();
        assert_kernels_agree(&[runs(1) + "F", runs(4 * n) + "F", "F".to_owned() + &runs(4 * n)]);
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn kernels_agree_on_mixed_lengths_in_one_group(head in "[BW]{0,70}", tails in vec("[BW]{0,140}", 0..80)) {
        assert_kernels_agree(&Vec::from_iter(tails.iter().map(|tail| format!("{head}F{tail}"))));
    }

    #[test]
    fn kernels_agree_on_long_runs(texts in vec(prop_oneof![streaky(8, 400), streaky(300, 3), streaky(12, 20)], 1..8)) {
        assert_kernels_agree(&texts);
    }

    #[test]
    fn long_paths_replay(text in prop_oneof![streaky(8, 100), streaky(300, 3)]) {
        let board = parse(&text).unwrap();
        let (used, last) = replay(&board, None).unwrap();
        prop_assert_eq!(used, scan::distance(&board));
        prop_assert!(oracle::is_solved(&last));
    }

    #[test]
    fn target_distance_is_a_metric(boards in (2..300_usize).prop_flat_map(|tiles| vec(board_of(tiles), 3))) {
        let between = |a: usize, b: usize| plain_value(&boards[a], Some(&boards[b])).unwrap();
        prop_assert_eq!(between(0, 0), 0);
        prop_assert_eq!(between(0, 1), between(1, 0));
        prop_assert!(between(0, 2) <= between(0, 1) + between(1, 2));
        prop_assert_eq!(replay(&boards[0], Some(&boards[1])), Some((between(0, 1), boards[1].to_string())));
    }

    #[test]
    fn the_two_tables_agree(board in (0..300_usize).prop_flat_map(board_of)) {
        let (moves, last) = replay(&board, None).unwrap();
        prop_assert_eq!(plain_value(&board, Some(&parse(&last).unwrap())), Some(moves));
    }
}

fn assert_lanes_give(pairs: &[[Board; 2]], expected: &[Option<u32>]) {
    let pairs = Vec::from_iter(pairs.iter().map(<[Board; 2]>::each_ref));
    for level in levels() {
        let found = lanes::distances_to(level, &pairs, &Watch::none()).unwrap();
        for (([board, target], found), expected) in pairs.iter().zip(found).zip(expected) {
            assert_eq!(found, *expected, "{board} to {target} with {level:?}");
        }
    }
}

fn assert_lanes_agree(pairs: &[[Board; 2]]) {
    let plain = pairs.iter().map(|[board, target]| plain_value(board, Some(target)));
    assert_lanes_give(pairs, &Vec::from_iter(plain));
}

#[test]
fn lanes_agree_with_both_frogs_anywhere() {
    let mut random = stream([0; 32], 0);
    let mut pairs =
        Vec::from_iter((0..3000).map(|_| [(); 2].map(|()| Board::random(40, &mut random))));
    assert_lanes_agree(&pairs);
    let shared = Board::random(40, &mut random);
    pairs.iter_mut().for_each(|pair| pair[1] = shared.clone());
    assert_lanes_agree(&pairs);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn lanes_agree_on_pairs_of_mixed_lengths(
        pairs in vec(prop_oneof![0..12_usize, 0..200_usize].prop_flat_map(|tiles| [board_of(tiles), board_of(tiles)]), 0..100)
    ) {
        assert_lanes_agree(&pairs);
    }
}
