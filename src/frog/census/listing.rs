//! The boards of one length and difficulty, a page at a time.

use super::{MAX_FULL_LENGTH, full, hard, numbered};
use crate::error::{Error, Result};
use crate::frog::board::Board;
use crate::frog::laws::most_moves;
use crate::watch::Watch;

pub struct Listing {
    pub pages: u64,
    /// The boards on one page. A page may be empty.
    pub page: Box<dyn Fn(u64) -> Vec<Board> + Send + Sync>,
}

const BOARDS_PER_PAGE: u64 = 1024;

impl Listing {
    pub fn new(tiles: usize, moves: usize, watch: &Watch) -> Result<Self> {
        if moves > most_moves(tiles + 1) {
            return Ok(Self { pages: 0, page: Box::new(|_| Vec::new()) });
        }
        if let Some(boards) = numbered(tiles, moves, watch)? {
            let count = boards.count();
            let ranks = move |page| page * BOARDS_PER_PAGE..count.min((page + 1) * BOARDS_PER_PAGE);
            let page = Box::new(move |page| ranks(page).map(|rank| boards.board(rank)).collect());
            return Ok(Self { pages: count.div_ceil(BOARDS_PER_PAGE), page });
        }
        if tiles >= MAX_FULL_LENGTH {
            return Err(Error::too_large(format!(
                "past length {MAX_FULL_LENGTH} only the easiest boards can be listed, and up to \
                 length {} the hardest; draw some with sample",
                hard::MAX_LENGTH
            )));
        }
        let shards = full::Shards::new(tiles)?;
        Ok(Self { pages: shards.count(), page: Box::new(move |page| shards.boards(page, moves)) })
    }
}
