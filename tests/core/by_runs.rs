//! Sampling by runs is uniform, and together with drawing by chance it covers every difficulty up to
//! the median.

use std::collections::HashMap;

use frogpuzzle::frog::board::Board;
use frogpuzzle::frog::census::distribution;
use frogpuzzle::frog::sample::by_runs::{Runs, Standing, rarity::share_at_most};
use frogpuzzle::frog::sample::{Sample, by_chance};
use frogpuzzle::frog::scan::blocks::distance;
use frogpuzzle::frog::solve::Limit;
use frogpuzzle::random::Random;
use frogpuzzle::watch::Watch;

use crate::oracle;

/// A chi-squared test of uniformity over all boards that need `moves` moves. Returns the number of
/// standard deviations by which the statistic exceeds its mean.
fn excess(length: usize, moves: usize, worst: Standing) -> f64 {
    const EACH: usize = 10;
    let matching = oracle::fewest_moves(length).into_iter().filter(|row| row.1 as usize == moves);
    let mut seen: HashMap<_, _> = matching.map(|(board, _)| (board, 0.0)).collect();
    let runs = Runs::new(length - 1, moves, &Watch::none()).unwrap();
    let mut random = Random::new([7; 32], 0);
    for board in (0..).filter_map(|_| runs.draw(moves, worst, &mut random)).take(EACH * seen.len())
    {
        *seen.get_mut(&board.to_string()).expect("a board of this difficulty") += 1.0;
    }
    let statistic: f64 = seen.values().map(|n| (n - EACH as f64).powi(2) / EACH as f64).sum();
    let freedom = seen.len() as f64 - 1.0;
    (statistic - freedom) / (2.0 * freedom).sqrt()
}

// Each case is `(length, moves)`. The boards have one block, two blocks with the frog in either, or
// three blocks of which the third holds only the last gap.
const CASES: [(usize, usize); 4] = [(7, 2), (12, 3), (13, 8), (17, 3)];

#[test]
fn every_board_is_equally_likely() {
    for (length, moves) in CASES {
        assert!(excess(length, moves, Standing::First).abs() < 4.0, "{length}, {moves}");
    }
}

#[test]
fn keeping_tied_runs_would_not_be_uniform() {
    for (length, moves) in &CASES[1..3] {
        assert!(excess(*length, *moves, Standing::Tied) > 20.0, "{length}, {moves}");
    }
}

#[test]
fn runs_or_chance_find_every_difficulty_up_to_the_median() {
    for tiles in [32, 63, 99, 192, 193, 299] {
        let mut random = Random::new([7; 32], 0);
        let mut drawn =
            Vec::from_iter(by_chance::draw(tiles, 100_000, &mut random).map(|row| row.1));
        drawn.sort_unstable();
        let median = drawn[drawn.len() / 2] as usize;
        let runs = Runs::new(tiles, median, &Watch::none()).unwrap();
        for moves in 0..=median {
            if Runs::are_worthwhile(tiles, moves) && runs.beats_chance(moves) {
                let draw = |_| runs.draw(moves, Standing::First, &mut random);
                let found: Option<Board> = (0..100_000).find_map(draw);
                assert_eq!(found.map(|board| distance(&board)), Some(moves as u32), "{tiles}");
            } else {
                assert!(drawn.contains(&(moves as u32)), "{tiles} tiles, {moves} moves");
            }
        }
    }
}

#[test]
fn the_bound_on_rarity_is_never_below_the_exact_share() {
    let watch = Watch::none();
    for (tiles, limit) in [(5, Limit::NONE), (24, Limit::NONE), (299, Limit(10))] {
        for (moves, count) in
            distribution(tiles, limit, None, &watch).unwrap().into_iter().enumerate()
        {
            let share = count as f64 / Board::rough_count(tiles);
            assert!(share_at_most(tiles, moves, &watch).unwrap() >= share, "{tiles}, {moves}");
        }
    }
    // The bound must also exceed the exact count of runs, and is useful only if their exponents are
    // close.
    let runs = Runs::new(999, 400, &watch).unwrap();
    for moves in [300, 350, 400] {
        let share = runs.count(moves) / Board::rough_count(999);
        let bound = share_at_most(999, moves, &watch).unwrap();
        assert!((share..share.powf(0.8)).contains(&bound), "{moves}: {bound:e}, {share:e}");
    }
}

#[test]
fn a_negligible_chance_is_known_without_drawing_as_far_as_the_manual_says() {
    let is_known = |length: usize, moves| {
        let sample =
            Sample { tiles: length - 1, n: 1, seed: [0; 32], threads: None, watch: &Watch::none() };
        sample.is_provably_too_rare(moves).unwrap()
    };
    assert!([401, 600, 770].into_iter().all(|moves| is_known(1000, moves)));
    assert!([101, 5000, 8300].into_iter().all(|moves| is_known(10_000, moves)));
    assert!([850, 900, 1200].into_iter().all(|moves| !is_known(1000, moves)));
}
