//! Both halves of each law pass their proof, each check can say no, and search agrees.

use std::sync::LazyLock;

use frogpuzzle::frog::derive::automaton::Automaton;
use frogpuzzle::frog::derive::laws::families::{FARTHEST, Pairs, check_boards, check_pairs};
use frogpuzzle::frog::derive::laws::{Doubt, diameter as pairs_bound, most::Bounds};
use frogpuzzle::frog::laws::{FAMILIES, Family, diameter, hardest_board, most_moves};
use frogpuzzle::frog::scan::blocks::distance;
use frogpuzzle::frog::table::symbol::{Cell, Side, Tile};
use frogpuzzle::frog::table::{Edge, SOLVED, TARGET, Table};

use crate::oracle;

static BOUNDS: LazyLock<Bounds> = LazyLock::new(|| Bounds::new(&SOLVED).unwrap());

/// `table` with each edge changed or left out.
fn damaged(table: &Table, change: impl Fn(Edge) -> Option<Edge>) -> Table {
    let edges = Vec::from_iter(table.edges.iter().copied().filter_map(change));
    Table { edges: edges.leak(), ..*table }
}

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
    let black = Cell { tile: Tile::Black, frog: Side::Right }.symbol();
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
