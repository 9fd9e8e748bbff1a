//! Counting and listing the boards of one length by difficulty, exactly.
//!
//! `full` visits every board of a short length, and `cross` groups those counts by features. `easy` and
//! `hard` handle long boards, but only the lowest and the highest difficulties. This file chooses among
//! them, for counting, listing and sampling alike.

pub(crate) mod cross;
pub mod easy;
pub mod full;
pub mod hard;
mod listing;
mod numbered;

pub use self::listing::Listing;
pub use self::numbered::Numbered;
use super::board::Board;
use super::laws::most_moves;
use super::solve::Limit;
use crate::error::{Error, Result, grouped};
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
pub fn distribution(tiles: usize, limit: Limit, watch: &Watch) -> Result<Vec<u64>> {
    if counts_as_easy(tiles, limit) {
        return easy::EasyMachine::new(limit.0, watch)?.counts(tiles, watch);
    }
    if tiles >= MAX_FULL_LENGTH {
        return Err(too_long());
    }
    let shards = full::Shards::new(tiles)?;
    let mut counts = shards.total(0..shards.count(), watch)?;
    counts.truncate(limit.0 as usize);
    Ok(counts)
}

fn too_long() -> Error {
    Error::too_large(format!(
        "a full census stops at length {MAX_FULL_LENGTH}, or {} on an executor; pass a limit of at most \
         {} (to length {}), or use estimate (to length {})",
        full::MAX_LENGTH,
        easy::MAX_LIMIT,
        grouped(easy::MAX_LENGTH),
        hard::MAX_LENGTH
    ))
}

/// The boards that need `moves` moves, if they are the hardest or among the easiest, and so can be
/// numbered without a full census.
pub(crate) fn numbered(
    tiles: usize,
    moves: usize,
    watch: &Watch,
) -> Result<Option<Box<dyn Numbered>>> {
    if tiles < hard::MAX_LENGTH && moves == most_moves(tiles + 1) {
        return Ok(Some(Box::new(hard::hardest(tiles, watch)?)));
    }
    if !counts_as_easy(tiles, Limit(moves as u32 + 1)) {
        return Ok(None);
    }
    Ok(easy::Index::new(tiles, moves as u8, watch)?.map(|index| Box::new(index) as _))
}

/// The boards that need the most moves.
pub fn hardest(tiles: usize, watch: &Watch) -> Result<Vec<Board>> {
    let boards = watch.part(0.7, || hard::hardest(tiles, watch))?;
    if boards.count() > MAX_HARDEST {
        let (length, count, limit) = (tiles + 1, grouped(boards.count()), grouped(MAX_HARDEST));
        let moves = most_moves(length);
        return Err(Error::too_large(format!(
            "{count} boards of length {length} need {moves} moves, the most, and hardest lists at most \
             {limit}; use sample, or in Python boards({length}, moves={moves})"
        )));
    }
    watch.begin(boards.count());
    (0..boards.count()).map(|rank| watch.advance(1).map(|()| boards.board(rank))).collect()
}
