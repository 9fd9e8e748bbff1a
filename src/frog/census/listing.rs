//! The boards of one length and difficulty, a page at a time.

use super::{MAX_FULL_LENGTH, Numbered, full, hard, numbered};
use crate::error::{Error, Result};
use crate::frog::board::Board;
use crate::frog::laws::most_moves;
use crate::watch::Watch;

pub enum Listing {
    /// Each page solves one shard of all the boards, and keeps those that need `moves`.
    Full { shards: full::Shards, moves: usize },
    /// The wanted boards can be built from their numbers, so each page is a range of those.
    Numbered(Box<dyn Numbered>),
    /// No board needs that many moves.
    Empty,
}

const BOARDS_PER_PAGE: u64 = 1024;

impl Listing {
    pub fn new(tiles: usize, moves: usize, watch: &Watch) -> Result<Self> {
        if moves > most_moves(tiles + 1) {
            return Ok(Self::Empty);
        }
        if let Some(boards) = numbered(tiles, moves, watch)? {
            return Ok(Self::Numbered(boards));
        }
        if tiles + 1 > MAX_FULL_LENGTH {
            return Err(Error::too_large(format!(
                "past length {MAX_FULL_LENGTH} only the easiest boards can be listed, and up to \
                 length {} the hardest; draw some with sample",
                hard::MAX_LENGTH
            )));
        }
        let shards = full::Shards::new(tiles)?;
        Ok(Self::Full { shards, moves })
    }

    pub fn pages(&self) -> u64 {
        match self {
            Self::Full { shards, .. } => shards.count(),
            Self::Numbered(index) => index.count().div_ceil(BOARDS_PER_PAGE),
            Self::Empty => 0,
        }
    }

    /// The boards on one page. A page may be empty.
    pub fn page(&self, page: u64) -> Vec<Board> {
        match self {
            Self::Full { shards, moves } => shards.boards(page, *moves),
            Self::Numbered(index) => {
                let first = page * BOARDS_PER_PAGE;
                let ranks = first..index.count().min(first + BOARDS_PER_PAGE);
                ranks.map(|rank| index.board(rank)).collect()
            }
            Self::Empty => Vec::new(),
        }
    }
}
