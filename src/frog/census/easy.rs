//! Counts and numbers the boards that need few moves, even at lengths too great for a full census.
//!
//! A scan keeps a vector with one cost for each state. If we want only the boards below some limit, we
//! can discard every cost that cannot finish below it. With a limit of 3, `[0, 2, 5]` and `[0, 2, 9]`
//! both become `[0, 2, -]`, so only finitely many vectors remain. They are the nodes of a deterministic
//! automaton (a *machine*) in which each easy board is exactly one path. `docs/counting.md` has an
//! example.

use rustc_hash::FxHashMap;

use super::numbered::{Link, Links, Numbered, unrank};
use crate::error::{Result, ensure_memory};
use crate::frog::board::Board;
use crate::frog::min_plus;
use crate::frog::scan::{byte_costs::NO_RUN, plain};
use crate::frog::table::SOLVED;
use crate::watch::Watch;

pub const MAX_LIMIT: u32 = 13;
pub const MAX_LENGTH: usize = 1000;

/// The most counts that an [`Index`] may keep: 400 MB.
const MAX_INDEX_SIZE: usize = 50_000_000;

const STATES: usize = SOLVED.states.len();

pub struct EasyMachine {
    /// Each link reads one tile. Node 0 is the start.
    links: Links,
    /// For each node, the fewest moves of a board whose tiles end there, once its last gap (which has
    /// no tile) is read. It is `None` if no such board is below the limit.
    values: Vec<Option<u8>>,
}

impl EasyMachine {
    pub fn new(limit: u32, watch: &Watch) -> Result<Self> {
        let min_remaining = cheapest_finishes();
        let mut start = [NO_RUN; STATES];
        start[0] = 0;
        let mut nodes = vec![start];
        let mut numbers = FxHashMap::from_iter([(start, 0)]);
        let (mut links, mut values) = (Links::default(), Vec::new());
        while let Some(&costs) = nodes.get(values.len()) {
            watch.check()?;
            let (from, mut value) = (links.add_node(), None);
            for (symbol, edges) in (0..).zip(&plain::SOLVED_SCANNER.edges) {
                let mut next = [NO_RUN; STATES];
                let edges = edges.iter().map(|edge| (edge.from.into(), edge.to.into(), edge.cost));
                min_plus::relax(&costs, &mut next, edges, u8::saturating_add);
                for (cost, more) in next.iter_mut().zip(min_remaining) {
                    *cost = if u32::from(*cost) + more < limit { *cost } else { NO_RUN };
                }
                if next[STATES - 1] != NO_RUN {
                    value = Some(next[STATES - 1]);
                } else if next != [NO_RUN; STATES] {
                    let to = *numbers.entry(next).or_insert_with(|| {
                        nodes.push(next);
                        nodes.len() as u32 - 1
                    });
                    links.all.push(Link { from, symbol, to });
                }
            }
            values.push(value);
        }
        Ok(Self { links, values })
    }

    /// How many boards need 0, 1, 2, ... moves.
    ///
    /// The counts fit in 64 bits. A solved board is determined by the frog's gap and the two ends of
    /// its black run, so there are under a billion of them. An easy board is at most twelve moves from
    /// a solved one, with about three choices for each move. The intermediate counts fit too, because
    /// every prefix that is counted here is the start of some easy board.
    pub fn counts(&self, tiles: usize, watch: &Watch) -> Result<Vec<u64>> {
        let mut prefixes = vec![0_u64; self.values.len()];
        prefixes[0] = 1;
        watch.begin(tiles as u64);
        for _ in 0..tiles {
            let mut longer = vec![0; prefixes.len()];
            for &Link { from, to, .. } in &self.links.all {
                longer[to as usize] += prefixes[from as usize];
            }
            prefixes = longer;
            watch.advance(1)?;
        }
        let mut counts = Vec::new();
        for (value, count) in self.values.iter().zip(prefixes).filter(|&(_, count)| count > 0) {
            if let Some(moves) = value.map(usize::from) {
                counts.resize(counts.len().max(moves + 1), 0);
                counts[moves] += count;
            }
        }
        Ok(counts)
    }
}

/// For each state, the lowest cost of reaching the finish from it, over all possible suffixes.
fn cheapest_finishes() -> [u32; STATES] {
    let mut costs = [u32::from(NO_RUN); STATES];
    costs[STATES - 1] = 0;
    for _ in 0..STATES {
        let backwards =
            SOLVED.edges.iter().map(|edge| (edge.to.into(), edge.from.into(), edge.cost));
        min_plus::relax(&costs.clone(), &mut costs, backwards, |cost, more| cost + u32::from(more));
    }
    costs
}

/// The boards of one length and difficulty, numbered from 0.
pub struct Index {
    machine: EasyMachine,
    /// `endings[n][node]` is the number of paths from `node` with `n` more tiles, so that the
    /// board needs exactly the requested moves.
    endings: Vec<Vec<u64>>,
}

impl Index {
    /// Returns `None` if the index would take too much memory.
    pub fn new(tiles: usize, moves: u8, watch: &Watch) -> Result<Option<Self>> {
        let machine = EasyMachine::new(u32::from(moves) + 1, watch)?;
        if machine.values.len() * tiles > MAX_INDEX_SIZE {
            return Ok(None);
        }
        ensure_memory(machine.values.len() * (tiles + 8) * size_of::<u64>())?;
        let is_wanted = |&value| u64::from(value == Some(moves));
        let mut endings = vec![Vec::from_iter(machine.values.iter().map(is_wanted))];
        for shorter in 0..tiles {
            watch.check()?;
            endings.push(machine.links.counts_before(&endings[shorter]));
        }
        Ok(Some(Self { machine, endings }))
    }
}

impl Numbered for Index {
    fn count(&self) -> u64 {
        self.endings[self.endings.len() - 1][0]
    }

    fn board(&self, rank: u64) -> Board {
        unrank(
            rank,
            self.endings.iter().rev().skip(1).map(|endings| (&self.machine.links, endings)),
        )
    }
}
