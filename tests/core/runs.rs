//! Sampling by runs is uniform, and together with drawing by chance it covers every difficulty up to
//! the median.

use std::collections::HashMap;

use frogpuzzle::frog::board::Board;
use frogpuzzle::frog::random_board::draw_and_solve;
use frogpuzzle::frog::runs::Runs;
use frogpuzzle::frog::scan::distance;
use frogpuzzle::random::stream;
use frogpuzzle::watch::Watch;

use crate::oracle;

/// A chi-squared test of uniformity over all boards that need `moves` moves. Returns the number of
/// standard deviations by which the statistic exceeds its mean.
fn excess(length: usize, moves: usize, keeps_ties: bool) -> f64 {
    const EACH: usize = 10;
    let matching = oracle::fewest_moves(length).into_iter().filter(|row| row.1 as usize == moves);
    let mut seen: HashMap<_, _> = matching.map(|(board, _)| (board, 0.0)).collect();
    let runs = Runs::new(length - 1, moves, &Watch::none()).unwrap();
    let mut random = stream([7; 32], 0);
    for board in
        (0..).filter_map(|_| runs.draw(moves, keeps_ties, &mut random)).take(EACH * seen.len())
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
        assert!(excess(length, moves, false).abs() < 4.0, "{length}, {moves}");
    }
}

#[test]
fn keeping_tied_runs_would_not_be_uniform() {
    for (length, moves) in &CASES[1..3] {
        assert!(excess(*length, *moves, true) > 20.0, "{length}, {moves}");
    }
}

#[test]
fn runs_or_chance_find_every_difficulty_up_to_the_median() {
    for tiles in [32, 63, 99, 192, 193, 299] {
        let mut random = stream([7; 32], 0);
        let mut drawn =
            Vec::from_iter(draw_and_solve(tiles, 100_000, &mut random).map(|row| row.1));
        drawn.sort_unstable();
        let median = drawn[drawn.len() / 2] as usize;
        let runs = Runs::new(tiles, median, &Watch::none()).unwrap();
        for moves in 0..=median {
            if Runs::are_worthwhile(tiles, moves) && runs.beats_chance(moves) {
                let draw = |_| runs.draw(moves, false, &mut random);
                let found: Option<Board> = (0..100_000).find_map(draw);
                assert_eq!(found.map(|board| distance(&board)), Some(moves as u32), "{tiles}");
            } else {
                assert!(drawn.contains(&(moves as u32)), "{tiles} tiles, {moves} moves");
            }
        }
    }
}
