//! The constants of the typical board follow from the shipped table, and each check can say no.

use frogpuzzle::frog::table::symbol::{Gap, Goal, Side, Tile};
use frogpuzzle::frog::table::{Edge, SOLVED, Table, edge, state};
use proofs::laws::typical::{Lack, derive, fraction};

use crate::damaged;

#[test]
fn the_constants_are_exact_fractions() {
    let law = derive(&SOLVED).unwrap();
    assert_eq!((&law.once, &law.there_and_back), (&fraction(121, 126), &fraction(33, 26)));
    assert_eq!(&law.there_and_back - &law.once, fraction(253, 819));
    assert_eq!(law.sweeps.len(), 12);
    assert_eq!(law.sweeps.iter().filter(|sweep| sweep.is_once).count(), 6);
    for sweep in &law.sweeps {
        assert!((5..=8).contains(&sweep.states.len()) && (12..=23).contains(&sweep.vectors));
    }
}

#[test]
fn white_and_black_sweeps_drift_apart_with_these_variances() {
    let sweeps = derive(&SOLVED).unwrap().sweeps;
    let mut pairs = 0;
    for black in sweeps.iter().filter(|sweep| sweep.progress == 1) {
        let kind = (black.is_past_frog, black.is_once);
        for white in
            sweeps.iter().filter(|s| s.progress != 1 && (s.is_past_frog, s.is_once) == kind)
        {
            let expected = if black.is_once { fraction(41, 81) } else { fraction(17, 169) };
            assert_eq!(white.variance_against(black), Some(expected));
            pairs += 1;
        }
    }
    assert_eq!(pairs, 8);
}

#[test]
fn one_cheaper_edge_in_any_sweep_fails() {
    for sweep in derive(&SOLVED).unwrap().sweeps {
        let is_inside =
            |edge: &&Edge| [edge.from, edge.to].iter().all(|s| sweep.states.contains(s));
        let chosen = SOLVED.edges.iter().filter(is_inside).find(|edge| edge.cost > 0).unwrap();
        let table = damaged(&SOLVED, |edge| {
            let is_chosen =
                (edge.symbol, edge.from, edge.to) == (chosen.symbol, chosen.from, chosen.to);
            Some(Edge { cost: edge.cost - u8::from(is_chosen), ..edge })
        });
        assert_eq!(derive(&table).err(), Some(Lack::UnequalMeans), "{chosen:?}");
    }
}

#[test]
fn a_table_whose_sweeps_cannot_be_joined_fails() {
    let is_at_the_frog = |edge: &Edge| Gap::start_of(edge.symbol).frog == Side::Here;
    let table = damaged(&SOLVED, |edge| (!is_at_the_frog(&edge)).then_some(edge));
    assert_eq!(derive(&table).err(), Some(Lack::NoJoints));
}

/// The verdict on a table of two states with these crossings, and these edges for each colour.
fn toy(crossings: [u32; 2], white: &[(u16, u16, u8)], black: &[(u16, u16, u8)]) -> Option<Lack> {
    let of = |tile, edges: &[(u16, u16, u8)]| {
        let symbol = Gap { tile, frog: Side::Right }.symbol();
        Vec::from_iter(edges.iter().map(|&(from, to, cost)| edge(symbol, from, to, cost, "")))
    };
    let edges = [of(Tile::White, white), of(Tile::Black, black)].concat().leak();
    let states = Vec::from(crossings.map(|list| state(false, 0, list))).leak();
    derive(&Table { goal: Goal::Solved, states, edges }).err()
}

#[test]
fn each_condition_on_a_component_can_fail() {
    let swap = [(0, 1, 1), (1, 0, 0)];
    assert!(matches!(toy([0, 0], &swap, &swap), Some(Lack::StillOnBothColours(_))));
    assert!(matches!(toy([1, 11], &swap, &swap), Some(Lack::MixedParity(_))));
    // The two states take turns, so the vector always shows whether the number of tiles is odd.
    assert!(matches!(toy([1, 2], &swap, &swap), Some(Lack::NoSynchronizingWord(_))));
    // No path reads two black tiles in a row.
    assert!(matches!(toy([1, 2], &swap, &swap[..1]), Some(Lack::NoFiniteChain(_))));
    // On black tiles the two costs drift apart without limit.
    assert!(matches!(toy([1, 2], &swap, &[(0, 0, 0), (1, 1, 1)]), Some(Lack::NoFiniteChain(_))));
}
