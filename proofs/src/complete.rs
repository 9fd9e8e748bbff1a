//! Grows and proves the table in which every shortest solution of every board is a run.
//!
//! A shortest solution of `x` is a move followed by a shortest solution of a neighbour `y`, which by
//! induction is a run. Prepending the move changes that run only inside the move's window. So the table
//! is complete if it holds every changed transition. The exception is a longer run that is certainly
//! not shortest, because a *rival* (any sound table) has a cheaper run on `x`.

use std::collections::BTreeSet;

use super::automaton::Automaton;
use super::contexts::{Context, Precision, beyond, prefixes, suffixes};
use super::flaw::Flaw;
use super::replay::Transition;
use super::soundness::check_sound;
use super::states::digit;
use super::windows::{Window, windows};
use frogpuzzle::frog::board::Move;
use frogpuzzle::frog::table::symbol::{Gap, Goal, Symbol, Tile};
use frogpuzzle::frog::table::{Crossing, State};

/// Starts with the transitions in which the frog stands still, and adds missing ones until none is
/// left.
pub fn grow_complete(rival: &Automaton, precision: Precision) -> Automaton {
    let mut table = Automaton::whole(Goal::Solved, 0);
    loop {
        let mut more = missing(&table, rival, precision);
        if more.is_empty() {
            return table;
        }
        more.extend(table.transitions);
        table = Automaton::new(Goal::Solved, more);
    }
}

pub fn prove_complete(
    table: &Automaton,
    rival: &Automaton,
    precision: Precision,
) -> Result<(), Flaw> {
    check_sound(table)?;
    check_sound(rival)?;
    missing(table, rival, precision).pop_first().map_or(Ok(()), |edge| Err(Flaw::Missing(edge)))
}

/// The transitions that the induction needs and `table` lacks.
fn missing(table: &Automaton, rival: &Automaton, precision: Precision) -> BTreeSet<Transition> {
    let (prefixes, suffixes) =
        (prefixes(table, rival, precision), suffixes(table, rival, precision));
    let mut missing = BTreeSet::new();
    for window in windows(Goal::Solved) {
        for path in chains_across(table, &window.after) {
            let longer = with_move_in_front(&window, &path);
            if longer.iter().all(|edge| table.transitions.contains(edge)) {
                continue;
            }
            let cost = longer.iter().map(|edge| i32::from(edge.cost)).sum();
            let number = |state| table.number(state).expect("a state of the table");
            let (entry, exit) = (number(path[0].from), number(path[path.len() - 1].to));
            let may_be_shortest = |prefix: &Context| {
                let on_x = beyond(&rival.read(&prefix.costs(), &window.before), cost);
                suffixes[exit].iter().any(|suffix| suffix.best(&on_x) >= 0)
            };
            if prefixes[entry].iter().any(may_be_shortest) {
                missing.extend(longer);
            }
        }
    }
    &missing - &table.transitions
}

/// Every chain of transitions that reads `word`.
pub fn chains_across<'a>(table: &'a Automaton, word: &[Symbol]) -> Vec<Vec<&'a Transition>> {
    word.iter().fold(vec![Vec::new()], |paths, &symbol| {
        let mut longer = Vec::new();
        for edge in table.transitions.iter().filter(|edge| edge.symbol == symbol) {
            let fitting =
                paths.iter().filter(|path| path.last().is_none_or(|last| last.to == edge.from));
            longer.extend(fitting.map(|path| [path, &[edge][..]].concat()));
        }
        longer
    })
}

/// Prepends the window's move to `path`, a chain of transitions that reads the window as it is after
/// that move. Each cut inside the window gets a new first crossing, and the frog now starts on the
/// other side of it. A test replays every result by the rules.
pub fn with_move_in_front(window: &Window, path: &[&Transition]) -> Vec<Transition> {
    let tile = |gap: usize| -> Tile { Gap::start_of(window.before[gap]).tile };
    let (plain, straddle) = (Crossing::Plain, Crossing::Straddle(tile(0), tile(1)));
    let (crossings, letters): (&[Crossing], &[&str]) = match window.step {
        Move::WalkLeft => (&[plain], &["W", "<"]),
        Move::WalkRight => (&[plain], &["w", ""]),
        Move::HopLeft => (&[straddle, plain], &["H", "<", "<"]),
        Move::HopRight => (&[straddle, plain], &["h", ">", ""]),
    };
    let at_cut = |cut: usize, state: State| match crossings.get(cut.wrapping_sub(1)) {
        Some(first) => State {
            frog_left: !state.frog_left,
            crossings: 10 * state.crossings + digit(*first),
            ..state
        },
        None => state,
    };
    let changed = |(gap, edge): (usize, &&Transition)| Transition {
        symbol: window.before[gap],
        from: at_cut(gap, edge.from),
        to: at_cut(gap + 1, edge.to),
        cost: edge.cost + u8::from(gap == 0),
        script: letters[gap].to_owned() + &edge.script,
    };
    path.iter().enumerate().map(changed).collect()
}
