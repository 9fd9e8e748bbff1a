//! Hide and Seek against a search of the line.

use std::collections::VecDeque;

use frogpuzzle::hide_and_seek::{POSITIONS, count_solutions, solve, solve_path};
use proptest::prelude::*;

const LAST: usize = 100_000;

/// The seconds and the number of ways to every position of the judge's line.
fn search(start: usize) -> Vec<(u64, u128)> {
    let mut found = vec![(u64::MAX, 0); LAST + 1];
    found[start] = (0, 1);
    let mut queue = VecDeque::from([start]);
    while let Some(here) = queue.pop_front() {
        let (seconds, ways) = found[here];
        for next in
            [here.wrapping_sub(1), here + 1, 2 * here].into_iter().filter(|&next| next <= LAST)
        {
            if found[next].0 == u64::MAX {
                found[next].0 = seconds + 1;
                queue.push_back(next);
            }
            if found[next].0 == seconds + 1 {
                found[next].1 += ways;
            }
        }
    }
    found
}

fn assert_path_is_shortest(start: u64, target: u64) {
    let path = solve_path(start, target).unwrap();
    assert_eq!((path[0], path[path.len() - 1]), (start, target));
    assert_eq!(path.len() as u64, solve(start, target) + 1);
    assert!(
        path.windows(2)
            .all(|step| step[0].abs_diff(step[1]) == 1 || step[0].checked_mul(2) == Some(step[1]))
    );
}

#[test]
fn seconds_and_ways_equal_search_for_every_target() {
    let others = [
        31, 32, 33, 100, 999, 3482, 15_964, 25_001, 33_333, 49_999, 50_000, 50_001, 66_667, 99_999,
        LAST,
    ];
    for start in (0..=20).chain(others) {
        for (target, truth) in (0..).zip(search(start)) {
            let start = start as u64;
            assert_eq!(
                (solve(start, target), count_solutions(start, target)),
                truth,
                "{start} to {target}"
            );
        }
    }
}

#[test]
fn short_paths_are_legal() {
    (0..70).for_each(|start| (0..300).for_each(|target| assert_path_is_shortest(start, target)));
}

#[test]
fn the_edges_do_not_overflow() {
    let last = POSITIONS - 1;
    assert_eq!([solve(last, 0), solve(last, last), solve(last - 1, last)], [last, 0, 1]);
    // Double up to 2**63 and step back.
    assert_eq!([solve(1, last), solve(0, last), solve(1 << 62, last)], [64, 65, 2]);
    assert_eq!(count_solutions(last, 0), 1);
    assert_path_is_shortest(0, last);
}

proptest! {
    #![proptest_config(crate::seeded())]

    /// Bellman's equations, where no search can reach.
    #[test]
    fn huge_answers_follow_from_those_one_second_later(start in 1..1_u64 << 62, shift in 0..62_u32, target in 0..POSITIONS) {
        let start = (start >> shift).max(1);
        prop_assume!(start != target);
        let nexts = [start - 1, start + 1, 2 * start];
        let best = nexts.map(|next| solve(next, target)).into_iter().min().unwrap();
        prop_assert_eq!(solve(start, target), best + 1);
        let ways = nexts.into_iter().filter(|&next| solve(next, target) == best).map(|next| count_solutions(next, target));
        prop_assert_eq!(count_solutions(start, target), ways.sum::<u128>());
    }

    #[test]
    fn long_paths_are_legal(start in 0..1000_u64, target in 0..POSITIONS) {
        assert_path_is_shortest(start, target);
    }
}
