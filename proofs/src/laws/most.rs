//! Proves that no board needs more moves than a claim.
//!
//! Cut a board into the *head* before the frog, the frog's gap with its tile, and the *tail* after
//! that. A mirror image needs the same moves, so we may assume that the frog has a tile on its right.
//!
//! 1. Find [`Profile`]s that fit every head of up to 13 tiles. Check that each head of 14 tiles, with
//!    ten subtracted from its costs, fits a profile for 6 tiles. By induction every longer head then
//!    fits a profile for 6 to 13 tiles, plus ten moves for every eight extra tiles. Do the same for
//!    tails.
//! 2. Join each head's profile to each tail's, and check the claim at that length. Eight more tiles on
//!    either side add ten moves to both the bound and the claim, so it holds for those boards too.

use fearless_simd::{Level, dispatch};

use super::profile::{Part, Profile, Rounding};
use super::{Claim, Doubt, GAIN};
use frogpuzzle::frog::board::Board;
use frogpuzzle::frog::greatest::Greatest;
use frogpuzzle::frog::scan::{byte_costs::ByteCosts, plain::Scanner};
use frogpuzzle::frog::table::symbol::{Gap, Side, Tile, symbols};
use frogpuzzle::frog::table::{Edge, Table};

/// Profiles of at least this many tiles also represent the parts that are longer by a multiple of
/// [`PERIOD`].
const REPEATING: usize = 6;
const PERIOD: usize = 8;

/// The shipped table needs at most 12 rounds. Without a limit, a table whose costs grow faster than the
/// claim would loop for ever.
const MAX_ROUNDS: usize = 16;

/// Profiles for every head and tail of one table, against which claims can be checked.
pub struct Bounds {
    scanner: Scanner,
    /// Indexed by the number of tiles, as is `tails`.
    pub heads: Vec<Greatest<Profile>>,
    pub tails: Vec<Greatest<Profile>>,
}

impl Bounds {
    /// Step 1.
    pub fn new(table: &Table) -> Result<Self, Doubt> {
        let scanner = Scanner::new(table);
        let heads = settle(table, &scanner, Part::Head)?;
        let tails = settle(table, &scanner, Part::Tail)?;
        Ok(Self { scanner, heads, tails })
    }

    /// Step 2.
    pub fn check(&self, claim: Claim) -> Result<(), Doubt> {
        // Rounding is too coarse where both parts are short, so those boards are tried one by one.
        let needs_more = |board: &Board| usize::from(self.cost(board)) > claim(board.length());
        if let Some(board) = (0..2 * REPEATING).flat_map(Board::all).find(needs_more) {
            return Err(Doubt::MayNeedMore { length: board.length() });
        }
        for (head_tiles, heads) in self.heads.iter().enumerate() {
            let with_the_frog = |head: &Profile| {
                edges(&self.scanner, Side::Here).map(|edges| head.read(|costs| costs.then(edges)))
            };
            let heads = Greatest::of(heads.members().iter().flat_map(with_the_frog).collect());
            for (tail_tiles, tails) in self.tails.iter().enumerate() {
                let length = head_tiles + 2 + tail_tiles;
                let is_long = head_tiles.max(tail_tiles) >= REPEATING;
                if is_long && may_need(heads.members(), tails, claim(length) + 1) {
                    return Err(Doubt::MayNeedMore { length });
                }
            }
        }
        Ok(())
    }

    fn cost(&self, board: &Board) -> u8 {
        let symbols = (0..board.length()).map(|gap| usize::from(Gap::of(board, gap).symbol()));
        let read = |costs: ByteCosts, symbol: usize| costs.then(&self.scanner.edges[symbol]);
        symbols.fold(ByteCosts::only(0), read).0[self.scanner.finish]
    }
}

fn may_need(heads: &[Profile], tails: &Greatest<Profile>, moves: usize) -> bool {
    heads.iter().any(|head| {
        dispatch!(Level::new(), simd => tails.any(#[inline(always)] |tail| head.may_need(simd, tail, moves as i32)))
    })
}

/// The edges of a white tile and of a black one.
fn edges(scanner: &Scanner, frog: Side) -> [&[Edge]; 2] {
    [Tile::White, Tile::Black]
        .map(|tile| &scanner.edges[usize::from(Gap { tile, frog }.symbol())][..])
}

/// Computes the profiles for each number of tiles, by iterating to a fixed point. Each round extends
/// only the new profiles by one tile. At 14 tiles they lose [`GAIN`] moves and wrap around to the set
/// for 6 tiles.
fn settle(table: &Table, scanner: &Scanner, part: Part) -> Result<Vec<Greatest<Profile>>, Doubt> {
    let rounding = Rounding::new(table, part);
    let one_tile_longer = |profile: &Profile| match part {
        Part::Head => edges(scanner, Side::Right).map(|edges| profile.read(|c| c.then(edges))),
        Part::Tail => edges(scanner, Side::Left).map(|edges| profile.read(|c| c.after(edges))),
    };
    let last_gap = &scanner.edges[usize::from(symbols(Side::Left, true)[0])];
    let mut pending = vec![Profile::of(match part {
        Part::Head => ByteCosts::only(0),
        Part::Tail => ByteCosts::only(scanner.finish).after(last_gap),
    })];

    let mut sets = Vec::from_iter((0..REPEATING + PERIOD).map(|_| Greatest::of(Vec::new())));
    let rounds = (0..MAX_ROUNDS).flat_map(|_| REPEATING..REPEATING + PERIOD);
    for tiles in (0..REPEATING).chain(rounds) {
        pending.retain(|profile| !sets[tiles].covers(profile));
        if pending.is_empty() {
            return Ok(sets);
        }
        let new = Greatest::of(pending);
        sets[tiles] = Greatest::of([sets[tiles].members(), new.members()].concat());
        let longer = new.members().iter().flat_map(one_tile_longer);
        pending = longer.map(|profile| rounding.apply(profile)).collect();
        if tiles == sets.len() - 1 {
            pending = pending.iter().map(|profile| profile.less(GAIN)).collect();
        }
    }
    Err(Doubt::MayGrowFaster)
}
