//! Proves that no two boards are more moves apart than a claimed formula says.
//!
//! The table for targets reads a board and its target together. A head that another head covers (costs
//! at least as much in every state) cannot make a farther pair. So only the *greatest* heads, those
//! that no other covers, are needed to find the most moves at each length. The check finds that every
//! head of 10 tiles is covered by a head of 6 tiles with ten added to its costs. Reading more tiles
//! preserves that, so four more cells never add more than ten moves.

use super::{Claim, Doubt, GAIN};
use frogpuzzle::frog::greatest::Greatest;
use frogpuzzle::frog::scan::byte_costs::{ByteCosts, NO_RUN};
use frogpuzzle::frog::scan::plain::Scanner;
use frogpuzzle::frog::table::Table;
use frogpuzzle::frog::table::symbol::{Gap, Goal, Side, Symbol, Tile};

/// Heads of at least this many tiles also represent the heads that are longer by a multiple of
/// [`PERIOD`].
const REPEATING: usize = 6;
const PERIOD: usize = 4;

/// With fewer tiles the frog cannot hop, and some targets are out of reach. Those five boards are left
/// to plain search.
const ALWAYS_JOINED: usize = 2;

/// The greatest heads of one length, indexed by [`passed`]. Heads that have passed different frogs are
/// followed by different tails, so they cannot cover each other.
type Heads = [Greatest; 4];

pub fn check(table: &Table, claim: Claim) -> Result<(), Doubt> {
    let scanner = Scanner::new(table);
    let start = [vec![ByteCosts::only(0)], Vec::new(), Vec::new(), Vec::new()];
    let mut by_tiles = vec![start.map(Greatest::of)];
    for tiles in 0..REPEATING + PERIOD {
        // The last gap has no tile, and after it both frogs have been passed.
        let [.., pairs] = read(&scanner, &by_tiles[tiles], true);
        let needs_more =
            |costs: &ByteCosts| usize::from(costs.0[scanner.finish]) > claim(tiles + 1);
        if tiles >= ALWAYS_JOINED && pairs.iter().any(needs_more) {
            return Err(Doubt::MayNeedMore { length: tiles + 1 });
        }
        by_tiles.push(read(&scanner, &by_tiles[tiles], false).map(Greatest::of));
    }

    for (shorter, longer) in by_tiles[REPEATING].iter().zip(&by_tiles[REPEATING + PERIOD]) {
        let less = |cost: u8| if cost == NO_RUN { cost } else { cost.saturating_sub(GAIN) };
        if !longer.members().iter().all(|costs| shorter.covers(&ByteCosts(costs.0.map(less)))) {
            return Err(Doubt::MayGrowFaster);
        }
    }
    Ok(())
}

/// Extends every head by one gap in every possible way, and returns the resulting costs.
fn read(scanner: &Scanner, heads: &Heads, is_last: bool) -> [Vec<ByteCosts>; 4] {
    let mut longer: [Vec<_>; 4] = Default::default();
    for symbol in Goal::Target.symbols() {
        if cells(symbol).iter().all(|cell| (cell.tile == Tile::End) == is_last) {
            let before = passed(symbol, |frog| frog == Side::Left);
            let after = passed(symbol, |frog| frog != Side::Right);
            let edges = &scanner.edges[usize::from(symbol)];
            longer[after].extend(heads[before].members().iter().map(|costs| costs.then(edges)));
        }
    }
    longer
}

fn cells(symbol: Symbol) -> [Gap; 2] {
    [Gap::start_of(symbol), Gap::target_of(symbol)]
}

/// Which frogs have been passed: 1 for the board's, plus 2 for the target's.
fn passed(symbol: Symbol, is_passed: fn(Side) -> bool) -> usize {
    let [board, target] = cells(symbol).map(|cell| usize::from(is_passed(cell.frog)));
    board + 2 * target
}
