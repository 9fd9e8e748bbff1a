//! The constants of the typical board follow from the shipped table, and each check can say no.

use frogpuzzle::frog::table::symbol::{Gap, Goal, Side, Tile};
use frogpuzzle::frog::table::{Edge, SOLVED, Table, edge, state};
use proofs::laws::markov::{Chain, fraction};
use proofs::laws::typical::{JOINT, Lack, derive};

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

/// A made-up sweep. Its first state is a hub, where all paths enter and leave, and the others form a
/// line that is too long to pass within a joint.
#[derive(Clone, Copy)]
struct ToySweep {
    is_past_frog: bool,
    /// The crossings of each state. 1 is one plain crossing, and 11 is two.
    crossings: u32,
    cost: u8,
    /// Whether the hub leads straight to every state, and whether every state leads straight to the hub.
    has_ways_in: bool,
    has_ways_out: bool,
}

const L: ToySweep =
    ToySweep { is_past_frog: false, crossings: 11, cost: 2, has_ways_in: true, has_ways_out: true };
const R: ToySweep = ToySweep { is_past_frog: true, crossings: 1, cost: 1, ..L };

/// The verdict on a table in which the start leads to the first sweep, that to the second, and that to
/// the finish. `joints` says which of those three edges exist. Any further sweeps are joined to nothing.
fn toy_of_sweeps(sweeps: &[ToySweep], joints: [bool; 3]) -> Option<Lack> {
    let size = 3 * JOINT as u16;
    let (mut states, mut edges) = (vec![state(false, 0, 0)], Vec::new());
    for (index, sweep) in sweeps.iter().enumerate() {
        let (hub, frog) = (states.len() as u16, if index == 0 { Side::Right } else { Side::Left });
        states.extend(vec![state(sweep.is_past_frog, 0, sweep.crossings); size.into()]);
        let mut links = vec![(hub, hub), (hub + size - 1, hub)];
        for own in hub + 1..hub + size {
            links.push((own - 1, own));
            links.extend(sweep.has_ways_in.then_some((hub, own)));
            links.extend(sweep.has_ways_out.then_some((own, hub)));
        }
        for symbol in [Tile::White, Tile::Black].map(|tile| Gap { tile, frog }.symbol()) {
            edges.extend(links.iter().map(|&(from, to)| edge(symbol, from, to, sweep.cost, "")));
        }
    }
    let stops = [0, 1, 1 + size, states.len() as u16];
    states.push(state(true, 3, 0));
    let gaps = [(Tile::White, Side::Right), (Tile::White, Side::Here), (Tile::End, Side::Left)];
    for (index, (tile, frog)) in gaps.into_iter().enumerate().filter(|&(index, _)| joints[index]) {
        edges.push(edge(Gap { tile, frog }.symbol(), stops[index], stops[index + 1], 0, ""));
    }
    derive(&Table { goal: Goal::Solved, states: states.leak(), edges: edges.leak() }).err()
}

const JOINED: [bool; 3] = [true; 3];

#[test]
fn each_of_the_three_joints_is_needed() {
    assert_eq!(toy_of_sweeps(&[L, R], JOINED), None);
    for missing in 0..3 {
        let joints = [0, 1, 2].map(|joint| joint != missing);
        assert_eq!(toy_of_sweeps(&[L, R], joints), Some(Lack::NoJoints), "joint {missing}");
    }
}

#[test]
fn a_joint_must_serve_each_state_and_not_only_the_hub() {
    let hard_to_enter = |sweep| ToySweep { has_ways_in: false, ..sweep };
    let hard_to_leave = |sweep| ToySweep { has_ways_out: false, ..sweep };
    assert_eq!(toy_of_sweeps(&[hard_to_enter(L), R], JOINED), Some(Lack::NoJoints));
    assert_eq!(toy_of_sweeps(&[hard_to_leave(L), R], JOINED), Some(Lack::NoJoints));
    assert_eq!(toy_of_sweeps(&[L, hard_to_enter(R)], JOINED), Some(Lack::NoJoints));
    assert_eq!(toy_of_sweeps(&[L, hard_to_leave(R)], JOINED), Some(Lack::NoJoints));
}

#[test]
fn the_joined_sweeps_must_have_the_right_side_and_parity() {
    // The two spare sweeps keep both parities in the table, so that both means exist.
    let verdict = |first, second| toy_of_sweeps(&[first, second, L, R], JOINED);
    assert_eq!(verdict(L, R), None);
    assert_eq!(verdict(ToySweep { is_past_frog: true, ..L }, R), Some(Lack::NoJoints));
    assert_eq!(verdict(L, ToySweep { is_past_frog: false, ..R }), Some(Lack::NoJoints));
    assert_eq!(verdict(ToySweep { is_past_frog: false, ..R }, R), Some(Lack::NoJoints));
    assert_eq!(verdict(L, ToySweep { is_past_frog: true, ..L }), Some(Lack::NoJoints));
}

#[test]
fn passing_once_must_be_cheaper_than_passing_twice() {
    for cost in [L.cost, L.cost + 1] {
        assert_eq!(toy_of_sweeps(&[L, ToySweep { cost, ..R }], JOINED), Some(Lack::UnequalMeans));
    }
}

#[test]
fn a_synchronizing_word_must_merge_all_states() {
    // Each row has a state's successors, for the two tosses.
    let synchronizes = |next: &[[usize; 2]]| {
        let chain = Chain::explore(0, |&state, toss| Some((next[state][toss], 0))).unwrap();
        assert_eq!(chain.size(), next.len());
        chain.has_synchronizing_word()
    };
    // States 0 and 2 merge at once, but 1 and 2 swap for ever.
    assert!(!synchronizes(&[[1, 1], [2, 2], [1, 1]]));
    // State 0 merges with each of the others, but those two still swap for ever.
    assert!(!synchronizes(&[[1, 2], [2, 2], [1, 1]]));
    // This is Černý's automaton, whose shortest such word has nine tosses.
    assert!(synchronizes(&[[1, 1], [2, 1], [3, 2], [0, 3]]));
}
