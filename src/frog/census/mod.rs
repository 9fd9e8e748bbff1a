//! Counting and listing the boards of one length by difficulty, exactly.
//!
//! `full` visits every board of a short length, and `cross` groups those counts by features. `easy` and
//! `hard` handle long boards, but only the lowest and the highest difficulties. This file chooses the
//! method for counting, and `listing` chooses it for listing.

pub(crate) mod cross;
pub mod easy;
pub mod full;
pub mod hard;
mod listing;
mod numbered;

use self::hard::Hardest;
pub use self::listing::Listing;
pub use self::numbered::Numbered;
use super::board::Board;
use super::solve::Limit;
use crate::error::{Error, Remedy, Result, grouped};
use crate::watch::Watch;

/// The greatest length at which one computer visits all boards (69 billion).
pub(crate) const MAX_FULL_LENGTH: usize = 32;

/// Up to this length, visiting every board takes only milliseconds.
pub(crate) const QUICK_LENGTH: usize = 22;

/// The most boards that [`hardest`] returns. A longer list would be unwieldy.
pub(crate) const MAX_HARDEST: u64 = 1_000_000;

/// Whether these boards should be counted by `easy` rather than by `full`.
pub(crate) fn counts_as_easy(tiles: usize, limit: Limit) -> bool {
    limit.0 <= easy::MAX_LIMIT && (QUICK_LENGTH..easy::MAX_LENGTH).contains(&tiles)
}

/// How many boards need 0, 1, 2, ... moves, below the limit.
pub fn distribution(
    tiles: usize,
    limit: Limit,
    threads: Option<usize>,
    watch: &Watch,
) -> Result<Vec<u64>> {
    if counts_as_easy(tiles, limit) {
        return easy::EasyMachine::new(limit.0, watch)?.counts(tiles, watch);
    }
    if tiles >= MAX_FULL_LENGTH {
        let cause = format!("a full census stops at length {MAX_FULL_LENGTH}");
        return Err(Error::too_large(cause)
            .remedy(easy::REMEDY)
            .remedy(Remedy::Executor { length: full::MAX_LENGTH })
            .remedy(Remedy::Estimate { length: hard::MAX_LENGTH }));
    }
    let shards = full::Shards::new(tiles)?;
    let mut counts = shards.total(0..shards.count(), threads, watch)?;
    counts.truncate(limit.0 as usize);
    Ok(counts)
}

/// An index of the boards that need `moves` moves. Returns `None` if they are beyond the limits of
/// `easy`, or if `full` is faster.
pub fn easiest(tiles: usize, moves: usize, watch: &Watch) -> Result<Option<easy::Index>> {
    match u8::try_from(moves) {
        Ok(moves) if counts_as_easy(tiles, Limit(u32::from(moves) + 1)) => {
            easy::Index::new(tiles, moves, watch)
        }
        _ => Ok(None),
    }
}

/// The boards that need the most moves.
pub fn hardest(tiles: usize, threads: Option<usize>, watch: &Watch) -> Result<Vec<Board>> {
    let Hardest { moves, boards } = watch.part(0.7, || Hardest::new(tiles, threads, watch))?;
    if boards.count() > MAX_HARDEST {
        let (length, count, limit) = (tiles + 1, grouped(boards.count()), grouped(MAX_HARDEST));
        let cause = format!(
            "{count} boards of length {length} need {moves} moves, the most, and hardest lists at \
             most {limit}"
        );
        return Err(Error::too_large(cause)
            .remedy(Remedy::List { length, moves })
            .remedy(Remedy::Sample { length, moves }));
    }
    watch.begin(boards.count());
    (0..boards.count()).map(|rank| watch.advance(1).map(|()| boards.board(rank))).collect()
}
