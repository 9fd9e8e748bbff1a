//! Derives the moves per cell of a long random board. `docs/law-proofs.md` has the argument.
//!
//! A run can never return to a strongly connected component of the table that it has left, so it spends
//! nearly all of a long board inside a few of them. This module finds the components, checks the
//! argument's assumptions about each, and computes the average cost of a random tile there.
//!
//! That average comes from a Markov chain. Its state is the component's cost vector with the minimum
//! subtracted, so `[5, 7]` becomes `[0, 2]`. Each random tile leads to a new vector, and the reward is
//! how much the minimum rose.

use std::collections::BTreeSet;

use frogpuzzle::frog::table::symbol::{Gap, Side, Tile};
use frogpuzzle::frog::table::{Edge, Table};
use pathfinding::prelude::strongly_connected_components;

use super::markov::{Chain, Fraction};

/// The upper bound builds a run by joining sweeps together. To do so it may replace this many tiles at
/// each end of the board, and on each side of the frog.
pub const JOINT: usize = 8;

pub struct Law {
    /// The average moves per cell where the frog passes once, and where it passes there and back.
    pub once: Fraction,
    pub there_and_back: Fraction,
    pub sweeps: Vec<Sweep>,
}

/// A strongly connected component whose states all have crossings, so the frog passes over all its
/// tiles.
pub struct Sweep {
    pub states: Vec<u16>,
    pub is_past_frog: bool,
    /// Whether its cuts have an odd number of crossings, so that the frog ends up on their other side.
    pub is_once: bool,
    /// Its part of `W* B* W*`, from 0 to 2.
    pub progress: u8,
    /// The number of cost vectors in its Markov chain.
    pub vectors: usize,
    pub mean: Fraction,
    /// The edges inside the component, for a white tile and for a black one. Each is
    /// `(from, to, cost)`, with both ends as indices into `states`.
    edges: [Vec<(usize, usize, u8)>; 2],
}

/// An assumption of the argument that a table fails. The numbers are the states of the component at
/// fault.
#[derive(Debug, PartialEq, Eq)]
pub enum Lack {
    /// A component without crossings can read both colours, so a run might stay in it on random tiles.
    StillOnBothColours(Vec<u16>),
    /// The states of a component differ in the parity of their number of crossings, or in having any at
    /// all.
    MixedParity(Vec<u16>),
    /// A sweep cannot read some sequence of tiles, or it has too many cost vectors.
    NoFiniteChain(Vec<u16>),
    NoSynchronizingWord(Vec<u16>),
    /// Sweeps of the same parity have different means, or passing once is not cheaper than passing
    /// twice.
    UnequalMeans,
    /// No two sweeps can be joined to each other and to both ends of the board.
    NoJoints,
}

pub fn derive(table: &Table) -> Result<Law, Lack> {
    let states = Vec::from_iter(0..table.states.len() as u16);
    let successors = |&state: &u16| {
        table.edges.iter().filter(move |edge| edge.from == state).map(|edge| edge.to)
    };
    let mut sweeps = Vec::new();
    for component in strongly_connected_components(&states, successors) {
        sweeps.extend(Sweep::of(table, component)?);
    }

    let common_mean = |is_once: bool| {
        let of_kind = sweeps.iter().filter(|sweep| sweep.is_once == is_once);
        let mut means = BTreeSet::from_iter(of_kind.map(|sweep| sweep.mean.clone()));
        means.pop_first().filter(|_| means.is_empty()).ok_or(Lack::UnequalMeans)
    };
    let (once, there_and_back) = (common_mean(true)?, common_mean(false)?);
    if once >= there_and_back {
        return Err(Lack::UnequalMeans);
    }

    let mut lefts = sweeps.iter().filter(|sweep| !sweep.is_past_frog && !sweep.is_once);
    let rights = || sweeps.iter().filter(|sweep| sweep.is_past_frog && sweep.is_once);
    match lefts.any(|left| rights().any(|right| can_be_joined(table, left, right))) {
        true => Ok(Law { once, there_and_back, sweeps }),
        false => Err(Lack::NoJoints),
    }
}

/// The cost of each state of a sweep, minus the minimum cost. `None` marks an unreachable state.
type Vector = Vec<Option<i32>>;

impl Sweep {
    /// Analyzes one component. Returns `None` if it cannot read both colours, because a run then soon
    /// leaves it on random tiles.
    fn of(table: &Table, states: Vec<u16>) -> Result<Option<Self>, Lack> {
        let index = |state| states.iter().position(|&own| own == state);
        let edges = [Tile::White, Tile::Black].map(|tile| {
            let reading = table.edges.iter().filter(|edge| Gap::start_of(edge.symbol).tile == tile);
            let inside = |edge: &Edge| Some((index(edge.from)?, index(edge.to)?, edge.cost));
            Vec::from_iter(reading.filter_map(inside))
        });
        let first = table.states[usize::from(states[0])];
        let kind = |&state: &u16| {
            let crossings = table.states[usize::from(state)].crossing_count();
            (crossings > 0, crossings % 2 == 1)
        };
        let (has_crossings, is_once) = kind(&states[0]);
        if states.iter().any(|state| kind(state) != (has_crossings, is_once)) {
            return Err(Lack::MixedParity(states));
        }
        if edges.iter().any(Vec::is_empty) {
            return Ok(None);
        }
        if !has_crossings {
            return Err(Lack::StillOnBothColours(states));
        }

        let zeros = vec![Some(0); states.len()];
        let Some(chain) = Chain::explore(zeros, |costs, colour| advance(costs, &edges[colour]))
        else {
            return Err(Lack::NoFiniteChain(states));
        };
        if !chain.has_synchronizing_word() {
            return Err(Lack::NoSynchronizingWord(states));
        }
        let (is_past_frog, progress) = (first.frog_left, first.progress);
        let (vectors, mean) = (chain.size(), chain.mean());
        Ok(Some(Self { states, is_past_frog, is_once, progress, vectors, mean, edges }))
    }

    /// The long-run variance per tile of this sweep's cost minus that of `other` on the same tiles.
    pub fn variance_against(&self, other: &Self) -> Option<Fraction> {
        let zeros = [self, other].map(|sweep| vec![Some(0); sweep.states.len()]);
        let both = Chain::explore(zeros, |[mine, theirs], colour| {
            let (mine, gain) = advance(mine, &self.edges[colour])?;
            let (theirs, loss) = advance(theirs, &other.edges[colour])?;
            Some(([mine, theirs], gain - loss))
        })?;
        both.has_synchronizing_word().then(|| both.variance())
    }
}

/// Reads one tile. Returns the next vector, and by how much the least cost rose.
fn advance(costs: &Vector, edges: &[(usize, usize, u8)]) -> Option<(Vector, i32)> {
    let cheapest = |state: usize| {
        let arriving = edges.iter().filter(|edge| edge.1 == state);
        arriving.filter_map(|&(from, _, cost)| Some(costs[from]? + i32::from(cost))).min()
    };
    let next = Vec::from_iter((0..costs.len()).map(cheapest));
    let least = *next.iter().flatten().min()?;
    Some((next.into_iter().map(|cost| Some(cost? - least)).collect(), least))
}

/// Whether three kinds of connecting path exist, each for some choice of tiles: from the start to every
/// state of `left`, from each of those past the frog to every state of `right`, and from each of those
/// to the finish. The first and last have [`JOINT`] tiles, and the middle one has that many on each
/// side of the frog.
///
/// This relies on two facts that `soundness` checks for every table: each transition keeps to the frog's
/// side, so a sweep's side says which symbols it reads, and only the last gap leads to the finish.
fn can_be_joined(table: &Table, left: &Sweep, right: &Sweep) -> bool {
    let [before, after] = [Side::Right, Side::Left].map(|side| [side; JOINT]);
    let reaches = |from: u16, gaps: &[&[Side]], goals: &[u16]| {
        let mut states = BTreeSet::from([from]);
        for side in gaps.concat() {
            let edges = table.edges.iter().filter(|edge| Gap::start_of(edge.symbol).frog == side);
            states = edges.filter(|edge| states.contains(&edge.from)).map(|edge| edge.to).collect();
        }
        goals.iter().all(|goal| states.contains(goal))
    };
    // The frog's own gap has the first tile after the frog, and the last gap has no tile.
    let (middle, end) = ([&before, &[Side::Here][..], &after[1..]], [&after, &[Side::Left][..]]);
    let finish = [table.states.len() as u16 - 1];
    reaches(0, &[&before], &left.states)
        && left.states.iter().all(|&state| reaches(state, &middle, &right.states))
        && right.states.iter().all(|&state| reaches(state, &end, &finish))
}
