//! Why a table fails a proof. The numbers are those of the claims in [`proof`](super::proof).

use super::replay::Transition;
use frogpuzzle::frog::table::State;
use frogpuzzle::frog::table::symbol::Symbol;

#[derive(Debug)]
pub enum Flaw {
    /// This state is on no run from the start to the finish.
    Stranded(State),
    /// This transition starts or ends in a different zone from the one that its symbol implies.
    Misplaced(Transition),
    /// Claim 1 fails: the rules do not allow this transition.
    Illegal(Transition),
    /// Claim 2 or completeness fails: the table needs this transition.
    Missing(Transition),
    /// Claim 3 could not be shown for these pairs of boards.
    Jumps(Vec<Jump>),
}

/// Two whole boards, as symbols, with a move from `x` to `y`.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Jump {
    pub x: Vec<Symbol>,
    pub y: Vec<Symbol>,
}
