//! The shipped tables are what the derivation gives, the proof accepts them, and it can say no.

use frogpuzzle::frog::derive::automaton::{Automaton, NO_RUN};
use frogpuzzle::frog::derive::grow::{crossings_needed, grow};
use frogpuzzle::frog::derive::proof::{Flaw, PRECISION, Precision, prove};
use frogpuzzle::frog::derive::replay::Transition;
use frogpuzzle::frog::derive::source::source;
use frogpuzzle::frog::parse::parse;
use frogpuzzle::frog::symbol::{Cell, Goal, Question, Side, Symbol, Tile};
use frogpuzzle::frog::table::{SLOTS, State, Table};
use frogpuzzle::frog::tables::{SOLVED, TARGET};

use crate::oracle;

const COARSE: Precision = Precision { above: 3, below: 1 };

fn word(board: &str, target: Option<&str>) -> Vec<Symbol> {
    let (board, target) = (parse(board).unwrap(), target.map(|text| parse(text).unwrap()));
    let question = Question { board: &board, target: target.as_ref() };
    (0..board.length()).map(|gap| question.symbol(gap)).collect()
}

fn spell(cells: impl Iterator<Item = Cell>) -> String {
    let mut text = String::new();
    for cell in cells {
        text.extend((cell.frog == Side::Here).then_some('F'));
        text.extend((cell.tile != Tile::End).then_some(if cell.tile == Tile::Black {
            'B'
        } else {
            'W'
        }));
    }
    text
}

fn keeping(table: &Table, keep: impl Fn(&Transition) -> bool) -> Automaton {
    let steps = Automaton::of_table(table).transitions.into_iter();
    Automaton::new(table.goal, steps.filter(keep).collect())
}

fn assert_fresh(goal: Goal, shipped: &str) {
    let grown = source(&grow(goal, crossings_needed(goal)).unwrap());
    assert!(
        grown.lines().eq(shipped.lines()),
        "stale table: run `cargo run --release --example regrow`"
    );
}

#[test]
fn the_solved_table_is_what_the_derivation_gives() {
    assert_fresh(Goal::Solved, include_str!("../../src/frog/tables/solved.rs"));
}

#[test]
fn the_target_table_is_what_the_derivation_gives() {
    assert_fresh(Goal::Target, include_str!("../../src/frog/tables/target.rs"));
}

#[test]
fn the_shipped_tables_pass_the_proof() {
    for table in [&SOLVED, &TARGET] {
        let automaton = Automaton::of_table(table);
        assert_eq!(automaton.states, table.states);
        prove(&automaton, PRECISION).unwrap();
    }
}

#[test]
fn states_of_one_cut_never_share_a_slot() {
    for table in [&SOLVED, &TARGET] {
        let zone =
            |state: &State| (state.frog_left, table.goal == Goal::Target && state.progress > 0);
        let mut zones = table.states.chunk_by(|a, b| zone(a) == zone(b));
        assert!(zones.all(|zone| zone.len() <= SLOTS));
    }
}

#[test]
fn four_crossings_pass_whole_and_three_fail() {
    prove(&Automaton::whole(Goal::Solved, 4), COARSE).unwrap();
    let three = Automaton::whole(Goal::Solved, 3);
    let Err(Flaw::Jumps(jumps)) = prove(&three, COARSE) else {
        panic!("three crossings passed");
    };
    // The rejection is no artefact of rounding: search beats three crossings on a board it names.
    let real = jumps.iter().filter(|jump| three.value(&jump.x) > three.value(&jump.y) + 1);
    let witness = &real.min_by_key(|jump| jump.x.len()).unwrap().x;
    let board = spell(witness.iter().map(|&symbol| Cell::start_of(symbol)));
    assert!(three.value(witness) > oracle::fewest_moves(board.len())[&board] as i32);
}

#[test]
fn six_crossings_fail_for_targets() {
    let six = keeping(&TARGET, |step| step.from.crossings.max(step.to.crossings) < 1_000_000);
    assert!(matches!(prove(&six, PRECISION), Err(Flaw::Jumps(_))));

    // Nor can any other choice of transitions with six crossings be mended.
    let Err(jumps) = grow(Goal::Target, 6) else {
        panic!("six crossings passed");
    };
    let witness = &jumps[0].x;
    let board = spell(witness.iter().map(|&symbol| Cell::start_of(symbol)));
    let target = spell(witness.iter().map(|&symbol| Cell::target_of(symbol)));
    let truth = oracle::search([board].into_iter())[&target] as i32;
    assert!(six.value(witness) > truth);
    assert_eq!(Automaton::of_table(&TARGET).value(witness), truth);

    assert_eq!(Automaton::of_table(&TARGET).value(&word("BBBBFWBB", Some("WBBWBBWF"))), 13);
}

#[test]
fn the_proof_rejects_a_table_without_a_needed_transition() {
    let truth = oracle::fewest_moves(12);
    let cases: Vec<_> =
        truth.iter().map(|(board, &moves)| (word(board, None), moves as i32)).collect();
    let mut rejected = 0;
    for step in Automaton::of_table(&SOLVED).transitions.iter().step_by(9) {
        let damaged = keeping(&SOLVED, |other| other != step);
        if cases.iter().any(|(word, moves)| damaged.value(word) != *moves) {
            assert!(prove(&damaged, PRECISION).is_err(), "passed without {step:?}");
            rejected += 1;
        }
    }
    assert!(rejected >= 20, "only {rejected} were needed");
}

#[test]
fn the_proof_rejects_a_table_with_no_runs_at_all() {
    let empty = keeping(&SOLVED, |_| false);
    assert_eq!(empty.value(&word("F", None)), NO_RUN);
    assert!(matches!(prove(&empty, PRECISION), Err(Flaw::Missing(_))));
}

#[test]
fn the_proof_rejects_a_transition_that_is_too_cheap() {
    let mut steps = Automaton::of_table(&SOLVED).transitions;
    let paid = steps.iter().find(|step| step.cost > 0).unwrap().clone();
    steps.insert(Transition { cost: paid.cost - 1, ..paid });
    assert!(matches!(
        prove(&Automaton::new(Goal::Solved, steps), PRECISION),
        Err(Flaw::Illegal(_))
    ));
}
