//! Claim 1 without the code that made the tables: every transition, inside a whole run, is replayed
//! by the oracle's rules. So is every step of the induction that proves the third table complete.

use frogpuzzle::frog::board::Move;
use frogpuzzle::frog::parse::parse;
use frogpuzzle::frog::scan::splice::splice;
use frogpuzzle::frog::table::symbol::{Gap, Goal};
use frogpuzzle::frog::table::{COMPLETE, Edge, SOLVED, TARGET, Table};
use proofs::automaton::Automaton;
use proofs::complete::{chains_across, with_move_in_front};
use proofs::replay::{Transition, transitions};
use proofs::windows::windows;

use crate::board_text;
use crate::oracle;

/// For each state, a chain of edges to it from `origin`, where `ends` gives an edge's near and far end.
fn chains(table: &Table, origin: usize, ends: fn(&Edge) -> [u16; 2]) -> Vec<Vec<Edge>> {
    let mut chains = vec![None; table.states.len()];
    chains[origin] = Some(Vec::new());
    for edge in table.states.iter().flat_map(|_| table.edges) {
        let [near, far] = ends(edge).map(usize::from);
        if let (Some(chain), None) = (&chains[near], &chains[far]) {
            chains[far] = Some([chain, &[*edge][..]].concat());
        }
    }
    chains.into_iter().map(|chain| chain.expect("every state is on a run")).collect()
}

#[test]
fn every_transition_is_part_of_a_real_solution() {
    for table in [&SOLVED, &TARGET, &COMPLETE] {
        let heads = chains(table, 0, |edge| [edge.from, edge.to]);
        let tails = chains(table, table.states.len() - 1, |edge| [edge.to, edge.from]);
        for edge in table.edges {
            let (head, tail) = (&heads[usize::from(edge.from)], &tails[usize::from(edge.to)]);
            let run = Vec::from_iter(head.iter().chain([edge]).chain(tail.iter().rev()));
            let start = board_text(run.iter().map(|edge| Gap::start_of(edge.symbol)));
            let moves = splice(&parse(&start).unwrap(), |gap| run[gap].script);
            let cost: usize = run.iter().map(|edge| usize::from(edge.cost)).sum();
            assert_eq!(moves.len(), cost, "{edge:?}");

            let end = oracle::play(&start, &Vec::from_iter(moves.into_iter().map(Move::name)));
            match table.goal {
                Goal::Solved => assert!(oracle::is_solved(&end), "{edge:?}"),
                Goal::Target => {
                    assert_eq!(end, board_text(run.iter().map(|edge| Gap::target_of(edge.symbol))));
                }
            }
        }
    }
}

#[test]
fn a_move_in_front_of_a_run_is_that_move_and_then_the_run() {
    let table = Automaton::of_table(&COMPLETE);
    let heads = chains(&COMPLETE, 0, |edge| [edge.from, edge.to]);
    let tails = chains(&COMPLETE, COMPLETE.states.len() - 1, |edge| [edge.to, edge.from]);
    // Puts some transitions into a whole run, and gives its board and moves.
    let told = |middle: &[Transition]| {
        assert!(middle.windows(2).all(|pair| pair[0].to == pair[1].from));
        let head = &heads[table.number(middle[0].from).unwrap()];
        let tail = &tails[table.number(middle[middle.len() - 1].to).unwrap()];
        let around = |edge: &Edge| (edge.symbol, edge.script, edge.cost);
        let inside = middle
            .iter()
            .map(|transition| (transition.symbol, transition.script.as_str(), transition.cost));
        let run = head.iter().map(around).chain(inside);
        let run = Vec::from_iter(run.chain(tail.iter().rev().map(around)));
        let board = board_text(run.iter().map(|transition| Gap::start_of(transition.0)));
        let moves = splice(&parse(&board).unwrap(), |gap| run[gap].1);
        assert_eq!(
            moves.len(),
            run.iter().map(|transition| usize::from(transition.2)).sum::<usize>()
        );
        (board, moves)
    };

    let (mut ways, mut changed) = (0, std::collections::BTreeSet::new());
    for window in windows(Goal::Solved) {
        for way in chains_across(&table, &window.after) {
            let longer = with_move_in_front(&window, &way);
            let (y, rest) = told(&Vec::from_iter(way.into_iter().cloned()));
            let (x, moves) = told(&longer);
            assert_eq!(oracle::after(&x, window.step.name()), Some(y));
            assert_eq!(moves, [&[window.step], &rest[..]].concat(), "{x}");
            changed.extend(longer);
            ways += 1;
        }
    }
    assert!(ways > COMPLETE.edges.len());

    // The states inside the window are right too. The rules leave out only a move that is undone at once.
    for transition in changed.iter().filter(|transition| {
        !transition.script.starts_with("Ww") && !transition.script.starts_with("Hh")
    }) {
        let legal = transitions(
            Goal::Solved,
            transition.to.crossing_count(),
            transition.from,
            transition.symbol,
        );
        assert!(legal.contains(transition), "{transition:?}");
    }
}

#[test]
fn the_scripts_of_the_worked_example_are_a_run() {
    let (board, scripts) = (parse("BFWWB").unwrap(), ["H", "w<", "<", "", ""]);
    let mut states = vec![0];
    for (gap, script) in scripts.into_iter().enumerate() {
        let symbol = Gap::of(&board, gap).symbol();
        let fits = |edge: &&Edge| (edge.symbol, edge.script) == (symbol, script);
        let edges = COMPLETE.edges.iter().filter(fits).filter(|edge| states.contains(&edge.from));
        states = edges.map(|edge| edge.to).collect();
    }
    assert!(states.contains(&(COMPLETE.states.len() as u16 - 1)));
    assert_eq!(splice(&board, |gap| scripts[gap]), [Move::WalkRight, Move::HopLeft]);
}
