//! Counting and listing the boards of one length by difficulty, exactly.
//!
//! `full` visits every board of a short length, and `cross` splits that by features. `easy` and
//! `hard` reach long boards, but only those at the two ends. This file chooses between them.

pub mod cross;
pub mod easy;
pub mod full;
pub mod hard;

use self::hard::Hardest;
use super::board::Board;
use crate::error::{Error, Remedy, Result, grouped};
use crate::frog::solve::Limit;
use crate::watch::Watch;

/// The longest boards that one machine visits in full: 69 billion. Frozen for `sample`.
pub const MAX_FULL_LENGTH: usize = 32;

/// Up to this length, visiting every board takes only milliseconds. Frozen for `sample`.
pub const QUICK_LENGTH: usize = 22;

/// The most boards that [`hardest`] gives. More would make an unwieldy list.
pub const MAX_HARDEST: u64 = 1_000_000;

/// No board needs more moves than this. The frog can walk to the nearer end and whiten the tiles
/// from there, at no more than five moves for two tiles.
pub fn bound_on_moves(tiles: usize) -> usize {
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

/// The boards that need the most moves.
pub fn hardest(tiles: usize, threads: Option<usize>, watch: &Watch) -> Result<Vec<Board>> {
    let Hardest { moves, boards } = Hardest::new(tiles, threads, watch)?;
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
    (0..boards.count()).map(|rank| watch.check().map(|()| boards.board(rank))).collect()
}

/// Some boards, numbered from 0.
pub trait Numbered: Send + Sync {
    fn count(&self) -> u64;

    /// Board number `rank`, which must be below the count.
    fn board(&self, rank: u64) -> Board;
}

/// The step that path number `rank` takes, given each one's paths. Leaves its rank among those.
fn step_of<Step>(
    rank: &mut u64,
    mut steps: impl Iterator<Item = Step>,
    paths: impl Fn(&Step) -> u64,
) -> Step {
    let holds_it = |step: &Step| rank.checked_sub(paths(step)).map(|rest| *rank = rest).is_none();
    steps.find(holds_it).expect("a rank below the count")
}

/// The boards of one length and difficulty, a page at a time.
pub enum Listing {
    Full { shards: full::Shards, moves: usize },
    Numbered(Box<dyn Numbered>),
    Empty,
}

const BOARDS_PER_PAGE: u64 = 1024;

impl Listing {
    pub fn new(tiles: usize, moves: usize, watch: &Watch) -> Result<Self> {
        if moves > bound_on_moves(tiles) {
            return Ok(Self::Empty);
        }
        if let Some(index) = easy::Index::new(tiles, moves, watch)? {
            return Ok(Self::Numbered(Box::new(index)));
        }
        if hard::may_be_the_most(tiles, moves) {
            let hardest = Hardest::new(tiles, None, watch)?;
            if moves > hardest.moves {
                return Ok(Self::Empty);
            }
            if moves == hardest.moves && tiles >= MAX_FULL_LENGTH {
                return Ok(Self::Numbered(Box::new(hardest.boards)));
            }
        }
        if tiles >= MAX_FULL_LENGTH {
            let cause = format!(
                "past length {MAX_FULL_LENGTH} only the easiest and the hardest boards can be listed"
            );
            return Err(Error::too_large(cause).remedy(Remedy::Sample { length: tiles + 1, moves }));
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

    /// The boards on one page, which may be none.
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
