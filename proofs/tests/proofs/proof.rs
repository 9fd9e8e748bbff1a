//! Checks that the shipped tables equal freshly derived ones, that the proof accepts them, and that it
//! rejects damaged tables.

use frogpuzzle::frog::parse::parse;
use frogpuzzle::frog::solutions::passage;
use frogpuzzle::frog::table::symbol::{Gap, Goal, Question, Side, Symbol, Tile};
use frogpuzzle::frog::table::{COMPLETE, SLOTS, SOLVED, TARGET, Table, state};
use proofs::automaton::{Automaton, NO_RUN};
use proofs::complete::{grow_complete, prove_complete};
use proofs::flaw::Flaw;
use proofs::grow::{crossings_needed, grow};
use proofs::proof::{PRECISION, Precision, prove};
use proofs::replay::{Transition, transitions};
use proofs::source::source;
use proofs::states::{START, zone_of};

use crate::board_text;
use crate::oracle;

const COARSE: Precision = Precision::new(3, 1);

fn word(board: &str, target: Option<&str>) -> Vec<Symbol> {
    let (board, target) = (parse(board).unwrap(), target.map(|text| parse(text).unwrap()));
    let question = Question { board: &board, target: target.as_ref() };
    (0..board.length()).map(|gap| question.symbol(gap)).collect()
}

/// The automaton of `table`, with only the transitions that pass `keep`.
fn filtered(table: &Table, keep: impl Fn(&Transition) -> bool) -> Automaton {
    let transitions = Automaton::of_table(table).transitions.into_iter();
    Automaton::new(table.goal, transitions.filter(keep).collect()).trimmed()
}

fn small_table(goal: Goal) -> Automaton {
    grow(goal, crossings_needed(goal)).unwrap()
}

fn assert_fresh(grown: &Automaton, shipped: &str) {
    assert!(
        source(grown).lines().eq(shipped.lines()),
        "stale table: run `cargo run --release --example regrow`"
    );
}

#[test]
fn the_solved_table_is_what_the_derivation_gives() {
    assert_fresh(&small_table(Goal::Solved), include_str!("../../../src/frog/table/solved.rs"));
}

#[test]
fn the_target_table_is_what_the_derivation_gives() {
    assert_fresh(&small_table(Goal::Target), include_str!("../../../src/frog/table/target.rs"));
}

#[test]
fn the_complete_table_is_what_the_derivation_gives() {
    let grown = grow_complete(&Automaton::of_table(&SOLVED), PRECISION);
    assert_fresh(&grown, include_str!("../../../src/frog/table/complete.rs"));
}

#[test]
fn the_complete_table_is_closed_and_not_without_a_transition() {
    let (table, rival) = (Automaton::of_table(&COMPLETE), Automaton::of_table(&SOLVED));
    assert_eq!(table.states, COMPLETE.states);
    prove_complete(&table, &rival, PRECISION).unwrap();

    // The hardest loss to detect is one of two transitions that differ only in their script, because
    // every cost stays correct.
    let ends = |transition: &Transition| (transition.symbol, transition.from, transition.to);
    let transitions = Vec::from_iter(&table.transitions);
    let twin = transitions.windows(2).find(|pair| ends(pair[0]) == ends(pair[1])).unwrap()[0];
    for lost in [twin, transitions[transitions.len() / 2]] {
        let verdict = prove_complete(
            &filtered(&COMPLETE, |transition| transition != lost),
            &rival,
            PRECISION,
        );
        assert!(matches!(verdict, Err(Flaw::Missing(_))), "{verdict:?} without {lost:?}");
    }
    // The small table is exact, but it keeps only some of the solutions.
    assert!(matches!(prove_complete(&rival, &rival, PRECISION), Err(Flaw::Missing(_))));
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
    for (table, slots) in [(&SOLVED, SLOTS), (&TARGET, SLOTS), (&COMPLETE, passage::COMPLETE_SLOTS)]
    {
        let mut zones =
            table.states.chunk_by(|a, b| zone_of(*a, table.goal) == zone_of(*b, table.goal));
        assert!(zones.all(|zone| zone.len() <= slots));
    }
}

#[test]
fn four_crossings_pass_whole_and_three_fail() {
    prove(&Automaton::whole(Goal::Solved, 4), COARSE).unwrap();
    let three = Automaton::whole(Goal::Solved, 3);
    let Err(Flaw::Jumps(jumps)) = prove(&three, COARSE) else {
        panic!("three crossings passed");
    };
    // The rejection is not caused by rounding: on a board that the proof reports, plain search finds a
    // shorter solution than three crossings allow.
    let real = jumps.iter().filter(|jump| three.value(&jump.x) > three.value(&jump.y) + 1);
    let witness = &real.min_by_key(|jump| jump.x.len()).unwrap().x;
    let board = board_text(witness.iter().map(|&symbol| Gap::start_of(symbol)));
    assert!(three.value(witness) > oracle::fewest_moves(board.len())[&board] as i32);
}

#[test]
fn six_crossings_fail_for_targets() {
    let six = filtered(&TARGET, |transition| {
        transition.from.crossings.max(transition.to.crossings) < 1_000_000
    });
    assert!(matches!(prove(&six, PRECISION), Err(Flaw::Jumps(_))));

    // No other set of transitions with six crossings works either: growing a table from scratch fails
    // too.
    let Err(jumps) = grow(Goal::Target, 6) else {
        panic!("six crossings passed");
    };
    let witness = &jumps[0].x;
    let board = board_text(witness.iter().map(|&symbol| Gap::start_of(symbol)));
    let target = board_text(witness.iter().map(|&symbol| Gap::target_of(symbol)));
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
    for transition in Automaton::of_table(&SOLVED).transitions.iter().step_by(9) {
        let damaged = filtered(&SOLVED, |other| other != transition);
        if cases.iter().any(|(word, moves)| damaged.value(word) != *moves) {
            assert!(prove(&damaged, PRECISION).is_err(), "passed without {transition:?}");
            rejected += 1;
        }
    }
    assert!(rejected >= 20, "only {rejected} were needed");
}

#[test]
fn the_proof_rejects_a_table_with_no_runs_at_all() {
    let empty = filtered(&SOLVED, |_| false);
    assert_eq!(empty.value(&word("F", None)), NO_RUN);
    assert!(matches!(prove(&empty, PRECISION), Err(Flaw::Missing(_))));
}

#[test]
fn the_proof_rejects_a_transition_that_is_too_cheap() {
    let mut transitions = Automaton::of_table(&SOLVED).transitions;
    let paid = transitions.iter().find(|transition| transition.cost > 0).unwrap().clone();
    transitions.insert(Transition { cost: paid.cost - 1, ..paid });
    assert!(matches!(
        prove(&Automaton::new(Goal::Solved, transitions), PRECISION),
        Err(Flaw::Illegal(_))
    ));
}

#[test]
fn the_proof_rejects_a_state_that_is_on_no_run() {
    let white = Gap { tile: Tile::White, frog: Side::Left }.symbol();
    // The first bad state sorts after the finish and could be mistaken for it. The second is a dead
    // end.
    let false_finish = transitions(Goal::Solved, 0, state(true, 4, 0), white).remove(0);
    let dead_end = transitions(Goal::Solved, 1, START, 0).pop().unwrap();
    for (stranded, transition) in [(false_finish.from, false_finish), (dead_end.to, dead_end)] {
        let mut transitions = Automaton::whole(Goal::Solved, 0).transitions;
        transitions.insert(transition);
        let verdict = prove(&Automaton::new(Goal::Solved, transitions), PRECISION);
        assert!(matches!(verdict, Err(Flaw::Stranded(state)) if state == stranded), "{verdict:?}");
    }
}

#[test]
fn the_proof_rejects_a_transition_outside_its_zones() {
    // The rules allow this transition, but its state says that the frog ends left of the cut, while its
    // symbol says that the frog ends to the right.
    let symbol = word("WF", Some("WF"))[0];
    let mut widened = Automaton::of_table(&TARGET).transitions;
    widened.extend(transitions(Goal::Target, 0, state(false, 1, 0), symbol));
    let verdict = prove(&Automaton::new(Goal::Target, widened), PRECISION);
    assert!(matches!(verdict, Err(Flaw::Misplaced(_))), "{verdict:?}");
}

#[test]
fn a_precision_must_leave_room_in_a_byte() {
    let is_allowed =
        |above, below| std::panic::catch_unwind(|| Precision::new(above, below)).is_ok();
    assert!(is_allowed(62, 31) && is_allowed(0, 0));
    assert!(!is_allowed(63, 12) && !is_allowed(14, 32) && !is_allowed(-1, 0) && !is_allowed(0, -1));
}
