//! Both halves of each law pass their proof, each check can say no, and search agrees.

use std::sync::LazyLock;

use frogpuzzle::frog::board::Board;
use frogpuzzle::frog::laws::{FAMILIES, Family, diameter, hardest_board, most_moves};
use frogpuzzle::frog::scan::byte_costs::NO_RUN;
use frogpuzzle::frog::scan::distance;
use frogpuzzle::frog::scan::lanes::distances_to;
use frogpuzzle::frog::scan::plain::Scanner;
use frogpuzzle::frog::table::symbol::{Gap, Side, Tile};
use frogpuzzle::frog::table::{Edge, SOLVED, TARGET, Table};
use frogpuzzle::frog::table::{SLOTS, slot};
use frogpuzzle::random::stream;
use frogpuzzle::watch::Watch;
use proofs::automaton::Automaton;
use proofs::laws::families::{FARTHEST, Pairs, check_boards, check_pairs};
use proofs::laws::profile::Profile;
use proofs::laws::{Doubt, diameter as pairs_bound, most::Bounds};

use crate::levels::levels;
use crate::{damaged, oracle};

static BOUNDS: LazyLock<Bounds> = LazyLock::new(|| Bounds::new(&SOLVED).unwrap());

fn with_crossings_up_to(table: &Table, most: u32) -> Table {
    let is_kept = |state: u16| table.states[usize::from(state)].crossing_count() <= most;
    damaged(table, |edge| (is_kept(edge.from) && is_kept(edge.to)).then_some(edge))
}

fn one_lower_at(law: fn(usize) -> usize, lowered: usize) -> impl Fn(usize) -> usize {
    move |length| law(length) - usize::from(length == lowered)
}

#[test]
fn the_laws_rise_by_ten_each_period_as_the_proofs_assume() {
    assert!((7..100_000).all(|length| most_moves(length + 8) == most_moves(length) + 10));
    assert!((6..100_000).all(|length| diameter(length + 4) == diameter(length) + 10));
}

#[test]
fn no_board_needs_more_than_the_most() {
    assert_eq!(BOUNDS.check(&most_moves), Ok(()));
}

#[test]
fn the_fixed_points_have_the_sizes_that_the_manual_states() {
    assert_eq!([&BOUNDS.heads, &BOUNDS.tails].map(|sets| sets[6].members().len()), [5167, 7051]);
}

/// The definition of "fits", in plain integers, for exact costs from which `saved` moves are taken off.
fn fits(profile: &Profile, exact: &[Option<i32>; SLOTS], saved: i32) -> bool {
    let mut lifts = 0;
    for scan in &profile.scans {
        let mut lift = i32::MIN / 8;
        for (slot, &bound) in scan.0.iter().enumerate().filter(|&(_, &bound)| bound != NO_RUN) {
            let Some(cost) = exact[slot] else { return false };
            lift = lift.max(cost - saved - i32::from(bound));
        }
        lifts += lift + lift.rem_euclid(2);
    }
    lifts <= profile.surplus
}

/// Whether every head and every tail that starts with some of these tiles, counted from its end of the
/// board, fits a stored profile once `gain` moves are taken off for each period.
fn all_parts_fit(tiles: &[bool], gain: i32) -> bool {
    let scanner = Scanner::new(&SOLVED);
    // A head is read forwards, and a tail backwards.
    let read = |costs: [Option<i32>; SLOTS], tile, frog| {
        let mut next = [None; SLOTS];
        for edge in &scanner.edges[usize::from(Gap { tile, frog }.symbol())] {
            let ends =
                if frog == Side::Right { [edge.from, edge.to] } else { [edge.to, edge.from] };
            let [from, to] = ends.map(|state| slot(state, SLOTS));
            let through = costs[from].map(|cost| cost + i32::from(edge.cost));
            next[to] = through.into_iter().chain(next[to]).min();
        }
        next
    };
    let only = |slot| std::array::from_fn(|other| (other == slot).then_some(0));
    let (mut head, mut tail) = (only(0), read(only(scanner.finish), Tile::End, Side::Left));
    (1_usize..).zip(tiles).all(|(length, &is_black)| {
        head = read(head, Tile::coloured(is_black), Side::Right);
        tail = read(tail, Tile::coloured(is_black), Side::Left);
        let periods = length.saturating_sub(6) / 8;
        [(&BOUNDS.heads, &head), (&BOUNDS.tails, &tail)].into_iter().all(|(sets, exact)| {
            let mut profiles = sets[length - 8 * periods].members().iter();
            profiles.any(|profile| fits(profile, exact, gain * periods as i32))
        })
    })
}

/// This guards the step that carries the finite check to every length.
#[test]
fn long_heads_and_tails_less_ten_a_period_fit_a_stored_profile() {
    let periodic = |period: usize, bits: usize| {
        Vec::from_iter((0..300).map(|i| bits >> (i % period) & 1 == 1))
    };
    for period in 1..=6 {
        assert!(
            (0..1 << period).all(|bits| all_parts_fit(&periodic(period, bits), 10)),
            "{period}"
        );
    }
    let mut random = stream([0; 32], 0);
    for _ in 0..20 {
        let board = Board::random(300, &mut random);
        assert!(all_parts_fit(&Vec::from_iter((0..300).map(|tile| board.is_black(tile))), 10));
    }
    // The hardest pattern really does gain ten moves a period.
    assert!(!all_parts_fit(&periodic(4, 0b1001), 9));
}

#[test]
fn a_most_that_is_one_lower_fails() {
    // One length that is tried board by board, and a whole period of those that are not.
    for length in [9, 13, 14, 15, 16, 17, 18, 19, 20] {
        let verdict = BOUNDS.check(&one_lower_at(most_moves, length));
        assert_eq!(verdict, Err(Doubt::MayNeedMore { length }));
    }
}

#[test]
fn the_most_fails_on_a_damaged_table() {
    let check = |table| Bounds::new(&table).and_then(|bounds| bounds.check(&most_moves));
    assert!(matches!(check(with_crossings_up_to(&SOLVED, 3)), Err(Doubt::MayNeedMore { .. })));

    // With every black tile before the frog a move dearer, eight tiles can add more than ten.
    let black = Gap { tile: Tile::Black, frog: Side::Right }.symbol();
    let table = damaged(&SOLVED, |edge| {
        Some(Edge { cost: edge.cost + u8::from(edge.symbol == black), ..edge })
    });
    assert_eq!(check(table), Err(Doubt::MayGrowFaster));
}

#[test]
fn every_length_has_a_board_that_needs_the_most() {
    let table = Automaton::of_table(&SOLVED);
    for family in &FAMILIES {
        assert_eq!(check_boards(&table, family, &most_moves), Ok(()), "{family:?}");
    }
    // From 11 on a whole period has families, and so every longer board has one too.
    assert!((11..19).all(|length| FAMILIES.iter().any(|family| family.k_at(length).is_some())));
    for length in (1..300).chain(99_992..100_000) {
        let board = hardest_board(length);
        assert_eq!((board.length(), distance(&board) as usize), (length, most_moves(length)));
        assert_eq!(
            board.mirrored().to_string(),
            String::from_iter(board.to_string().chars().rev())
        );
    }
}

#[test]
fn a_wrong_family_fails() {
    let table = Automaton::of_table(&SOLVED);
    let verdict = check_boards(&table, &Family { block: "BWBW", ..FAMILIES[2] }, &most_moves);
    assert_eq!(verdict, Err(Doubt::WrongExample { length: 17 }));

    // Even if the claim is made to fit its first members, it does not grow as the claim does.
    let slow = Family { block: "BBBW", ..FAMILIES[2] };
    let fitted = |length| distance(&slow.board(slow.k_at(length).unwrap())) as usize;
    assert_eq!(check_boards(&table, &slow, &fitted), Err(Doubt::MayGrowSlower));
}

#[test]
fn no_two_boards_are_further_apart_than_the_diameter() {
    assert_eq!(pairs_bound::check(&TARGET, &diameter), Ok(()));
}

#[test]
fn the_diameter_fails_one_lower_and_on_a_damaged_table() {
    for length in 3..=10 {
        let verdict = pairs_bound::check(&TARGET, &one_lower_at(diameter, length));
        assert_eq!(verdict, Err(Doubt::MayNeedMore { length }));
    }
    let verdict = pairs_bound::check(&with_crossings_up_to(&TARGET, 3), &diameter);
    assert!(matches!(verdict, Err(Doubt::MayNeedMore { .. })), "{verdict:?}");

    let dearer = damaged(&TARGET, |edge| Some(Edge { cost: edge.cost + 1, ..edge }));
    let generous = |length| diameter(length) + length;
    assert_eq!(pairs_bound::check(&dearer, &generous), Err(Doubt::MayGrowFaster));
}

#[test]
fn every_length_from_7_has_a_pair_that_far_apart() {
    let table = Automaton::of_table(&TARGET);
    assert_eq!(FARTHEST.map(|pairs| pairs.start.len()), [7, 8, 9, 10]);
    for pairs in &FARTHEST {
        assert_eq!(check_pairs(&table, pairs, &diameter), Ok(()));
        let [start, target] = pairs.boards(1).map(|board| board.to_string());
        let truth = oracle::search([start].into_iter())[&target];
        assert_eq!(truth as usize, diameter(target.len()));
    }
}

#[test]
fn wrong_pairs_fail() {
    let table = Automaton::of_table(&TARGET);
    let near = Pairs { start: "BBBBBBFB", target_tiles: "BBBBBBB" };
    assert_eq!(check_pairs(&table, &near, &diameter), Err(Doubt::WrongExample { length: 8 }));
    assert_eq!(check_pairs(&table, &near, &|_| 1), Err(Doubt::MayGrowSlower));
}

/// This also covers the lengths that are too short for the proof's families.
#[test]
fn the_diameter_equals_search_up_to_length_8() {
    for length in 1..=8 {
        let farthest = |start| oracle::search([start].into_iter()).into_values().max();
        let truth = oracle::all_boards(length).into_iter().filter_map(farthest).max();
        assert_eq!(truth, Some(diameter(length) as u32), "{length}");
    }
}

#[test]
fn the_lane_kernel_agrees_on_the_farthest_pairs() {
    // From where a byte is plenty, through where it saturates, to past the lanes' longest board.
    let farthest = FARTHEST.iter().flat_map(|family| (0..50).map(|k| family.boards(k)));
    let turned =
        farthest.flat_map(|[a, b]| [[a.mirrored(), b.mirrored()], [b.clone(), a.clone()], [a, b]]);
    let boards = Vec::from_iter(turned);
    let pairs = Vec::from_iter(boards.iter().map(|pair| pair.each_ref()));
    let expected = Vec::from_iter(pairs.iter().map(|pair| Some(diameter(pair[0].length()) as u32)));
    for level in levels() {
        assert_eq!(distances_to(level, &pairs, &Watch::none()).unwrap(), expected, "{level:?}");
    }
}
