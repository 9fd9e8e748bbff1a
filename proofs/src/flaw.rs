//! Why a table fails a proof. The numbers are those of the claims in [`proof`](super::proof).

use super::replay::Transition;
use frogpuzzle::frog::table::State;
use frogpuzzle::frog::table::symbol::Symbol;

#[derive(Debug)]
pub enum Flaw {
    /// This state is on no run from the start to the finish.
    Stranded(State),
    /// This transition starts or ends in another zone than its symbol implies.
    Misplaced(Transition),
    /// Against 1: the rules do not give this transition.
    Illegal(Transition),
    /// Against 2, or against completeness: this transition is needed.
    Missing(Transition),
    /// Against 3: it could not be shown for these boards.
    Jumps(Vec<Jump>),
}

/// Two whole boards, as symbols, with a move from `x` to `y`.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Jump {
    pub x: Vec<Symbol>,
    pub y: Vec<Symbol>,
}
