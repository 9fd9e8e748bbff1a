//! Checks that every run of an automaton is a real solution, and checks the proofs' other assumptions.

use super::automaton::Automaton;
use super::flaw::Flaw;
use super::replay::{Transition, transitions};
use super::states::{FINISH, zone_of};
use frogpuzzle::frog::table::symbol::{Gap, Goal, Side, Tile};

/// Checks claims 1 and 2 of the proof, and that the kernels can run the automaton.
pub fn check_sound(automaton: &Automaton) -> Result<(), Flaw> {
    // A frog that never moves crosses no cut.
    let standing_still = Automaton::whole(automaton.goal, 0).transitions;
    if let Some(edge) = standing_still.difference(&automaton.transitions).next() {
        return Err(Flaw::Missing(edge.clone()));
    }
    for edge in &automaton.transitions {
        if !keeps_to_its_zones(automaton.goal, edge) {
            return Err(Flaw::Misplaced(edge.clone()));
        }
        let crossings = edge.to.crossing_count();
        if !transitions(automaton.goal, crossings, edge.from, edge.symbol).contains(edge) {
            return Err(Flaw::Illegal(edge.clone()));
        }
    }
    // No state that is reachable from the start sorts after the finish. So if every state is on a run,
    // the first state is the start and the last is the finish.
    let on_runs = automaton.trimmed().states;
    match automaton.states.iter().find(|state| !on_runs.contains(state)) {
        Some(&state) => Err(Flaw::Stranded(state)),
        None => Ok(()),
    }
}

/// The proof distinguishes all states, but a kernel sees only slots, which states of different zones
/// share. Both see the same runs as long as the symbols alone determine each cut's zone.
fn keeps_to_its_zones(goal: Goal, edge: &Transition) -> bool {
    let (start, end) = (Gap::start_of(edge.symbol), Gap::target_of(edge.symbol));
    let zone = |is_behind: fn(Side) -> bool| {
        (is_behind(start.frog), goal == Goal::Target && is_behind(end.frog))
    };
    zone_of(edge.from, goal) == zone(|frog| frog == Side::Left)
        && zone_of(edge.to, goal) == zone(|frog| frog != Side::Right)
        && (edge.to == FINISH) == (start.tile == Tile::End)
}
