//! Claim 1 without the code that made the tables: every transition, inside a whole run, is replayed
//! by the oracle's rules.

use frogpuzzle::frog::board::Move;
use frogpuzzle::frog::parse::parse;
use frogpuzzle::frog::scan::splice::splice;
use frogpuzzle::frog::table::symbol::{Cell, Goal};
use frogpuzzle::frog::table::{COMPLETE, Edge, SOLVED, TARGET, Table};

use crate::inputs::spell;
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
            let start = spell(run.iter().map(|edge| Cell::start_of(edge.symbol)));
            let moves = splice(&parse(&start).unwrap(), |gap| run[gap].script);
            let cost: usize = run.iter().map(|edge| usize::from(edge.cost)).sum();
            assert_eq!(moves.len(), cost, "{edge:?}");

            let end = oracle::play(&start, &Vec::from_iter(moves.into_iter().map(Move::name)));
            match table.goal {
                Goal::Solved => assert!(oracle::is_solved(&end), "{edge:?}"),
                Goal::Target => {
                    assert_eq!(end, spell(run.iter().map(|edge| Cell::target_of(edge.symbol))));
                }
            }
        }
    }
}
