//! Finds the hardest boards of a length, without visiting the others.
//!
//! A head with costs `[3, 7]` can never make a harder board than one with `[4, 7]`, and the same goes
//! for tails. So it is enough to keep the maximal cost vectors of each length (see `greatest`). They
//! determine the most moves that any board needs, and also the most that a board with a given head can
//! need. `machine` uses that bound to extend only the heads that can still become hard enough.

mod machine;

pub use self::machine::HardMachine;
use crate::error::{Error, Result};
use crate::frog::greatest::Greatest;
use crate::frog::laws::most_moves;
use crate::frog::scan::{byte_costs::ByteCosts, plain::SOLVED_SCANNER};
use crate::frog::table::Edge;
use crate::frog::table::symbol::{Side, Symbol, symbols};
use crate::parallel;
use crate::watch::Watch;

/// The search time is cubic in the length. Up to this length, every answer fits in [`ByteCosts`].
pub const MAX_LENGTH: usize = 128;

/// The maximal cost vectors of the heads and tails that do not contain the frog, up to some length.
pub struct Extremes {
    /// Both lists are indexed by the number of gaps in the head or tail.
    pub heads: Vec<Greatest>,
    tails: Vec<Greatest>,
}

impl Extremes {
    /// Computes the sets for boards of up to `tiles` tiles.
    pub fn new(tiles: usize, watch: &Watch) -> Result<Self> {
        if tiles >= MAX_LENGTH {
            return Err(Error::too_large(format!(
                "the search for the hardest boards stops at length {MAX_LENGTH}; sample finds some by \
                 local search, with uniform=False (--non-uniform)"
            )));
        }
        watch.begin(2 * (0..tiles).map(work).sum::<u64>());
        let grow = |frog| {
            let end = if frog == Side::Right { 0 } else { SOLVED_SCANNER.finish };
            let mut sets = vec![Greatest::of(vec![ByteCosts::only(end)])];
            for gaps in 0..tiles {
                sets.push(Greatest::of(match frog {
                    Side::Right => extend(&sets[gaps], symbols(frog, false), ByteCosts::then),
                    _ => extend(&sets[gaps], symbols(frog, gaps == 0), ByteCosts::after),
                }));
                watch.advance(work(gaps))?;
            }
            Ok(sets)
        };
        let mut sides = parallel::map(vec![Side::Right, Side::Left], watch, grow)?;
        Ok(Self { tails: sides.remove(1), heads: sides.remove(0) })
    }

    /// The cost vectors of the tails that consist of the frog's gap and `more` gaps after it.
    pub fn tails_from_the_frog(&self, more: usize) -> Vec<ByteCosts> {
        extend(&self.tails[more], symbols(Side::Here, more == 0), ByteCosts::after)
    }

    /// Like `tails`, but for tails that contain the frog. It keeps only those that can be part of a
    /// board that needs `moves` moves or more.
    fn tails_with_the_frog(&self, tiles: usize, moves: u8, watch: &Watch) -> Result<Vec<Greatest>> {
        let mut sets = vec![Greatest::of(Vec::new())];
        watch.begin((0..tiles).map(work).sum());
        for gaps in 0..tiles {
            watch.advance(work(gaps))?;
            let mut tails = extend(&sets[gaps], symbols(Side::Right, false), ByteCosts::after);
            tails.extend(self.tails_from_the_frog(gaps));
            tails.retain(|tail| self.heads[tiles - gaps].reaches(tail, moves));
            sets.push(Greatest::of(tails));
        }
        Ok(sets)
    }
}

/// The hardest boards of one length.
pub fn hardest(tiles: usize, watch: &Watch) -> Result<HardMachine> {
    let extremes = watch.part(0.5, || Extremes::new(tiles, watch))?;
    let boards =
        HardMachine::new(&extremes, tiles, most_moves(tiles + 1) as u8, usize::MAX, watch)?;
    Ok(boards.expect("the width is unlimited"))
}

/// A rough measure of the work of extending a set with `gaps` gaps, for the progress bar.
fn work(gaps: usize) -> u64 {
    gaps.pow(2) as u64
}

/// Extends every member of `set` by each of `symbols`. `read` decides at which end.
fn extend(
    set: &Greatest,
    symbols: Vec<Symbol>,
    read: fn(&ByteCosts, &[Edge]) -> ByteCosts,
) -> Vec<ByteCosts> {
    let longer = |symbol| {
        let edges = &SOLVED_SCANNER.edges[usize::from(symbol)];
        set.members().iter().map(move |costs| read(costs, edges))
    };
    symbols.into_iter().flat_map(longer).collect()
}
