//! Counting and listing the boards of one length by difficulty, exactly.
//!
//! `full` visits every board of a short length. `easy` reaches long boards, but only those that
//! need few moves. This file chooses between them.

pub mod easy;
pub mod full;

use super::board::Board;
use crate::error::{Error, Result, grouped};
use crate::frog::solve::Limit;
use crate::parallel;
use crate::watch::Watch;

/// The longest boards that one machine visits in full: 69 billion.
pub const MAX_FULL_LENGTH: usize = 32;

/// Up to this length, visiting every board takes only milliseconds.
pub const QUICK_LENGTH: usize = 22;

/// No board needs more moves than this. The frog can walk to the nearer end and whiten the tiles
/// from there, at no more than five moves for two tiles.
pub fn most_moves(tiles: usize) -> usize {
    3 * tiles
}

/// Whether `easy` is the way to count these boards.
pub fn counts_as_easy(tiles: usize, limit: Limit) -> bool {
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
        return easy::Machine::new(limit.0, watch)?.counts(tiles, watch);
    }
    if tiles >= MAX_FULL_LENGTH {
        let (easy_limit, easy_length) = (easy::MAX_LIMIT, grouped(easy::MAX_LENGTH));
        return Err(Error::too_large(format!(
            "a full census stops at length {MAX_FULL_LENGTH}; pass a limit of at most {easy_limit} \
             (to length {easy_length}) or an executor (to length {}), or estimate with sample",
            full::MAX_LENGTH
        )));
    }
    let shards = full::Shards::new(tiles)?;
    let mut counts = shards.total(0..shards.count(), threads, watch)?;
    counts.truncate(limit.0 as usize);
    Ok(counts)
}

/// The boards of a short length that need the most moves.
pub fn hardest(tiles: usize, threads: Option<usize>, watch: &Watch) -> Result<Vec<Board>> {
    if tiles >= MAX_FULL_LENGTH {
        return Err(too_long_to_list());
    }
    let shards = full::Shards::new(tiles)?;
    let tallies = shards.tallies(0..shards.count(), threads, watch)?;
    let most = tallies.iter().map(Vec::len).max().unwrap_or(1) - 1;
    let holding = (0..shards.count()).filter(|&shard| tallies[shard].len() > most);
    let found =
        parallel::map(holding.collect(), threads, watch, |shard| Ok(shards.boards(shard, most)))?;
    Ok(found.concat())
}

/// The boards of one length and difficulty, a page at a time.
pub enum Listing {
    Full { shards: full::Shards, moves: usize },
    Easy(easy::Index),
    Empty,
}

const BOARDS_PER_PAGE: u64 = 1024;

impl Listing {
    pub fn new(tiles: usize, moves: usize, watch: &Watch) -> Result<Self> {
        if moves > most_moves(tiles) {
            return Ok(Self::Empty);
        }
        if let Some(index) = easy::Index::new(tiles, moves, watch)? {
            return Ok(Self::Easy(index));
        }
        if tiles >= MAX_FULL_LENGTH {
            return Err(too_long_to_list());
        }
        let shards = full::Shards::new(tiles)?;
        Ok(Self::Full { shards, moves })
    }

    pub fn pages(&self) -> usize {
        match self {
            Self::Full { shards, .. } => shards.count(),
            Self::Easy(index) => index.count().div_ceil(BOARDS_PER_PAGE) as usize,
            Self::Empty => 0,
        }
    }

    /// The boards on one page, which may be none.
    pub fn page(&self, page: usize) -> Vec<Board> {
        match self {
            Self::Full { shards, moves } => shards.boards(page, *moves),
            Self::Easy(index) => {
                let first = page as u64 * BOARDS_PER_PAGE;
                let ranks = first..index.count().min(first + BOARDS_PER_PAGE);
                ranks.map(|rank| index.board(rank)).collect()
            }
            Self::Empty => Vec::new(),
        }
    }
}

fn too_long_to_list() -> Error {
    Error::too_large(format!(
        "searching every board stops at length {MAX_FULL_LENGTH}; \
         sample(length, n, moves=..., uniform=False) finds longer boards of a given difficulty"
    ))
}
