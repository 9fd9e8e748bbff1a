//! A finite summary of everything that can stand on one side of a window.
//!
//! Follow an optimal run through any prefix. What matters afterwards is its state, and how much
//! dearer or cheaper each other state is. The proof only ever needs *upper* bounds on those
//! differences, so they may be rounded up until finitely many remain. Suffixes are the same,
//! read backwards. The run is *followed* in one table and compared with the runs of a *rival*, which
//! may be the same table.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::automaton::{Automaton, Link, NO_RUN, relax};
use super::states::{FINISH, START};
use frogpuzzle::frog::table::State;
use frogpuzzle::frog::table::symbol::Symbol;

/// How finely differences are kept. A coarse choice can fail a right table, never pass a wrong one.
#[derive(Clone, Copy)]
pub struct Precision {
    /// A state dearer by more than this counts as unreachable.
    above: i32,
    /// A state cheaper by more than this counts as cheaper by just this.
    below: i32,
}

impl Precision {
    /// Panics on bounds that [`FAR`] cannot tell from "no run".
    pub const fn new(above: i32, below: i32) -> Self {
        assert!(0 <= above && above < FAR as i32 && 0 <= below && below <= DEEPEST);
        Self { above, below }
    }
}

/// The rounded form of [`NO_RUN`]. Two of these still fit an `i8`.
const FAR: i8 = 63;

/// No bound is further below 0. So a sum with [`FAR`] in it stays above the 1 that proofs ask for.
const DEEPEST: i32 = FAR as i32 / 2;

/// By how much each cost exceeds that of the run under study, in a form for [`Context::best`].
pub fn beyond(costs: &[i32], run: i32) -> Vec<i8> {
    costs.iter().map(|cost| (cost - run).clamp(-DEEPEST, FAR.into()) as i8).collect()
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Context {
    /// For each state of the rival, at least its cheapest cost minus that of the optimal run.
    pub extra: Vec<i8>,
    /// A prefix or suffix that gives these bounds, in the order it was read.
    pub example: Vec<Symbol>,
}

impl Context {
    pub fn costs(&self) -> Vec<i32> {
        let widen = |&extra: &i8| if extra == FAR { NO_RUN } else { extra.into() };
        self.extra.iter().map(widen).collect()
    }

    /// For a suffix: at least the cost of the cheapest whole run, minus that of the run under study.
    pub fn best(&self, so_far: &[i8]) -> i8 {
        so_far.iter().zip(&self.extra).map(|(a, b)| a.saturating_add(*b)).fold(FAR, i8::min)
    }

    /// Whether whatever is proved with these bounds also holds with `other`'s.
    fn covers(&self, other: &Self) -> bool {
        let pairs = self.extra.iter().zip(&other.extra);
        pairs.fold(true, |all, (mine, theirs)| all & (mine >= theirs))
    }
}

/// For each state of `followed`, contexts that cover every prefix after which an optimal run can be
/// in it. They bound the costs of `rival`'s states.
pub fn prefixes(
    followed: &Automaton,
    rival: &Automaton,
    precision: Precision,
) -> Vec<Vec<Context>> {
    explore(followed, rival, START, |link| link, precision)
}

/// The same for every suffix before which an optimal run can be in it.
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
    // The loosest bounds first: they cover most others, which then need no following.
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
