//! A finite summary of all the prefixes, or all the suffixes, that can surround a window.
//!
//! Follow an optimal run through any prefix. All that matters afterwards is the run's state, and how
//! much more or less each other state costs. If the run is in the first of three states that cost 40,
//! 43 and 95, the differences are `[0, 3, 55]`. The proof needs only *upper* bounds on them, so they
//! may be rounded up, here to `[0, 3, infinite]`. Only finitely many rounded vectors exist, and each is
//! a [`Context`]. Suffixes are treated the same way, read backwards.
//!
//! The optimal run belongs to the table called `followed`. The costs that it is compared with come from
//! the table called `rival`, which may be the same one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::automaton::{Automaton, Link, NO_RUN, relax};
use super::states::{FINISH, START};
use frogpuzzle::frog::table::State;
use frogpuzzle::frog::table::symbol::Symbol;

/// The range in which cost differences stay exact. Too narrow a range can make the proof reject a
/// correct table, but never accept a wrong one.
#[derive(Clone, Copy)]
pub struct Precision {
    /// A difference greater than this is rounded up to "unreachable".
    above: i32,
    /// A difference less than `-below` is rounded up to `-below`.
    below: i32,
}

impl Precision {
    /// Panics if the range is so wide that a finite difference could be confused with [`FAR`].
    pub const fn new(above: i32, below: i32) -> Self {
        assert!(0 <= above && above < FAR as i32 && 0 <= below && below <= DEEPEST);
        Self { above, below }
    }
}

/// The rounded form of [`NO_RUN`]. Two of these still fit an `i8`.
const FAR: i8 = 63;

/// No bound is less than `-DEEPEST`. So a sum that includes [`FAR`] is always greater than 1, which is
/// the largest value that the proofs compare with.
const DEEPEST: i32 = FAR as i32 / 2;

/// Subtracts `run`, the cost of the run under study, from each cost, and clamps it for
/// [`Context::best`].
pub fn beyond(costs: &[i32], run: i32) -> Vec<i8> {
    costs.iter().map(|cost| (cost - run).clamp(-DEEPEST, FAR.into()) as i8).collect()
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Context {
    /// For each state of the rival, an upper bound on its cheapest cost minus the optimal run's cost.
    pub extra: Vec<i8>,
    /// A prefix or suffix that gives these bounds, in the order it was read.
    pub example: Vec<Symbol>,
}

impl Context {
    pub fn costs(&self) -> Vec<i32> {
        let widen = |&extra: &i8| if extra == FAR { NO_RUN } else { extra.into() };
        self.extra.iter().map(widen).collect()
    }

    /// Joins this suffix to `so_far`, the cost differences up to where it starts. Returns an upper
    /// bound on the cost of the cheapest whole run minus that of the run under study.
    pub fn best(&self, so_far: &[i8]) -> i8 {
        so_far.iter().zip(&self.extra).map(|(a, b)| a.saturating_add(*b)).fold(FAR, i8::min)
    }

    /// Whether each bound is at least `other`'s, so that anything proved with these also holds for
    /// `other`.
    fn covers(&self, other: &Self) -> bool {
        let pairs = self.extra.iter().zip(&other.extra);
        pairs.fold(true, |all, (mine, theirs)| all & (mine >= theirs))
    }
}

/// For each state of `followed`, returns contexts that cover every prefix after which an optimal run
/// can be in that state. They bound the costs of `rival`'s states.
pub fn prefixes(
    followed: &Automaton,
    rival: &Automaton,
    precision: Precision,
) -> Vec<Vec<Context>> {
    explore(followed, rival, START, |link| link, precision)
}

/// Like [`prefixes`], for every suffix that an optimal run can start to read in that state.
pub fn suffixes(
    followed: &Automaton,
    rival: &Automaton,
    precision: Precision,
) -> Vec<Vec<Context>> {
    explore(followed, rival, FINISH, |(from, to, cost)| (to, from, cost), precision)
}

fn explore(
    followed: &Automaton,
    rival: &Automaton,
    origin: State,
    turn: fn(Link) -> Link,
    precision: Precision,
) -> Vec<Vec<Context>> {
    let [(links, start), (rival_links, rival_start)] = [followed, rival].map(|automaton| {
        let turned = |links: &Vec<Link>| Vec::from_iter(links.iter().copied().map(turn));
        let start = automaton.number(origin).expect("every automaton has both ends");
        (Vec::from_iter(automaton.links.iter().map(turned)), start)
    });
    let round_up = |extra: i32| match extra {
        _ if extra > precision.above => FAR,
        _ => extra.max(-precision.below) as i8,
    };
    let empty = Context {
        extra: rival.only(rival_start).into_iter().map(round_up).collect(),
        example: Vec::new(),
    };
    let mut kept: Vec<Vec<Context>> = followed.states.iter().map(|_| Vec::new()).collect();
    // Explore the loosest bounds first. They cover most others, which then need not be explored.
    let queued = |state: usize, context: Context| {
        let looseness: i32 = context.extra.iter().copied().map(i32::from).sum();
        (looseness, Reverse(context.example.len()), state, context)
    };
    let mut pending = BinaryHeap::from([queued(start, empty)]);
    while let Some((.., state, context)) = pending.pop() {
        if kept[state].iter().any(|other| other.covers(&context)) {
            continue;
        }
        let costs = context.costs();
        for (symbol, (links, rival_links)) in (0..).zip(links.iter().zip(&rival_links)) {
            let mut after = None;
            for &(_, to, cost) in links.iter().filter(|link| link.0 == state) {
                let after = after.get_or_insert_with(|| relax(&costs, rival_links));
                // With a cheaper way into `to`, a run that takes this link is not optimal.
                if rival.number(followed.states[to]).is_none_or(|to| after[to] >= cost) {
                    let extra = after.iter().map(|other| round_up(other - cost)).collect();
                    let example = [&context.example[..], &[symbol]].concat();
                    pending.push(queued(to, Context { extra, example }));
                }
            }
        }
        kept[state].retain(|other| !context.covers(other));
        kept[state].push(context);
    }
    kept
}
