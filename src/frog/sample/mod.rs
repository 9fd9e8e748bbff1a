//! Draws distinct random boards of one length and, optionally, one difficulty.
//!
//! There are several sampling methods, called *routes*. A request uses the first route in this table
//! that can serve it. All routes except `local_search` are uniform.
//!
//! | route | used for |
//! | --- | --- |
//! | `by_rank` | no particular difficulty (or plain random draws, if ranks would exceed 64 bits) |
//! | `by_census` | lengths up to 22 |
//! | `by_rank` | the easiest boards |
//! | `by_chance`, or `local_search` if allowed | any boards that it finds fast enough |
//! | `by_census` | lengths up to 32 |
//! | `by_rank` | the hardest boards |
//! | `by_runs` | boards too easy to find by chance |
//! | `local_search` down from a hardest board, if allowed | all remaining difficulties |
//!
//! **A request that succeeds must return the same boards in every release.** So the following are
//! *frozen*, and must not change: the order of the routes, every use of `random`, the small table, the
//! order of the censuses' boards, and each constant that is marked as frozen, here or in `census`. A
//! new route may only serve requests that all of these routes refuse.

mod by_census;
pub mod by_chance;
mod by_rank;
pub mod by_runs;
mod collect;
mod local_search;

use self::by_runs::{Runs, rarity::share_at_most};
use self::collect::Pace;
use super::board::Board;
use super::census::hard::{self, Hardest};
use super::census::{MAX_FULL_LENGTH, Numbered, QUICK_LENGTH, easiest};
use super::laws::most_moves;
use crate::error::{Error, Remedy, Result, ensure_memory, grouped};
use crate::random::{Random, Seed};
use crate::watch::Watch;

pub(crate) const MAX_BOARDS: usize = 10_000_000;
pub(crate) const MAX_CELLS_IN_ALL: usize = 1_000_000_000;
/// The longest boards that can be drawn by difficulty.
pub(crate) const MAX_SEARCHED_LENGTH: usize = 10_000;

/// The number of cells that one attempt may scan. Frozen.
const CELLS_PER_ATTEMPT: usize = 4_000_000;

/// An upper bound on the memory that any route uses for each board, not counting its tiles.
const BYTES_PER_BOARD: usize = 150;
/// An upper bound on the memory of the attempts in progress.
const BYTES_FOR_ATTEMPTS: usize = 1 << 24;

pub struct Sample<'a> {
    pub tiles: usize,
    pub n: usize,
    pub seed: Seed,
    pub threads: Option<usize>,
    pub watch: &'a Watch<'a>,
}

impl Sample<'_> {
    pub fn draw(&self, moves: Option<usize>, uniform: bool) -> Result<Vec<Board>> {
        if moves.is_none() && self.n as u64 > Board::count(self.tiles) {
            return Err(self.too_few(Board::count(self.tiles), None));
        }
        if let Some(moves) = moves.filter(|&moves| self.n > 0 && moves > most_moves(self.tiles + 1))
        {
            return Err(self.too_hard(moves));
        }
        if self.n > MAX_BOARDS || self.n.saturating_mul(self.tiles + 1) > MAX_CELLS_IN_ALL {
            let (boards, cells) = (grouped(MAX_BOARDS), grouped(MAX_CELLS_IN_ALL));
            return Err(Error::too_large(format!(
                "a sample holds at most {boards} boards and {cells} cells; draw several smaller ones"
            )));
        }
        ensure_memory(self.n * (BYTES_PER_BOARD + self.tiles / 4) + BYTES_FOR_ATTEMPTS)?;
        match moves {
            _ if self.n == 0 => Ok(Vec::new()),
            None => self.of_any_difficulty(),
            Some(moves) => self.of_difficulty(moves, uniform),
        }
    }

    fn of_any_difficulty(&self) -> Result<Vec<Board>> {
        let count = Board::count(self.tiles);
        if count < u64::MAX {
            return self.by_rank(count, None, |rank| Board::nth(self.tiles, rank));
        }
        let size = self.n.min(CELLS_PER_ATTEMPT / self.tiles + 1);
        let attempt =
            |random: &mut Random| Ok((0..size).map(|_| random.board(self.tiles)).collect());
        Ok(self.collect(Pace::ENDLESS, attempt)?.expect("an endless pace does not give up"))
    }

    fn of_difficulty(&self, moves: usize, uniform: bool) -> Result<Vec<Board>> {
        let (tiles, length) = (self.tiles, self.tiles + 1);
        if length > MAX_SEARCHED_LENGTH {
            let limit = grouped(MAX_SEARCHED_LENGTH);
            let cause = format!("sampling by difficulty stops at length {limit}");
            return Err(Error::too_large(cause).remedy(Remedy::AnyDifficulty));
        }
        if length <= QUICK_LENGTH {
            return self.by_census(moves);
        }
        if let Some(index) =
            self.watch.part(self.share_before_drawing(), || easiest(tiles, moves, self.watch))?
        {
            return self.by_rank(index.count(), Some(moves), |rank| index.board(rank));
        }

        let hardest = self.hardest(moves)?;
        if length <= MAX_FULL_LENGTH {
            let found = match uniform {
                true => self.by_chance(moves, Pace::IMPATIENT)?,
                false => self.by_local_search(moves, Pace::IMPATIENT)?,
            };
            return found.map_or_else(|| self.by_census(moves), Ok);
        }
        if let Some(Hardest { boards, .. }) = hardest {
            let found = match uniform {
                true => self.by_chance_unless_futile(moves, boards.count() as f64)?,
                false => self.by_local_search(moves, Pace::SEARCH)?,
            };
            let numbered = || self.by_rank(boards.count(), Some(moves), |rank| boards.board(rank));
            return found.map_or_else(numbered, Ok);
        }
        let found = match uniform {
            true => self.by_chance_or_runs(moves)?,
            false => match self.by_local_search(moves, Pace::SEARCH)? {
                None => self.by_descent(moves)?,
                found => found,
            },
        };
        found.ok_or_else(|| self.out_of_reach(moves, uniform))
    }

    /// For the progress bar: numbering the boards takes roughly as long as drawing 100,000 of them.
    fn share_before_drawing(&self) -> f64 {
        100_000.0 / (100_000 + self.n) as f64
    }

    /// Returns the hardest boards, if `moves` is the highest difficulty and the search supports this
    /// length. Fails if there are fewer than `n` of them.
    fn hardest(&self, moves: usize) -> Result<Option<Hardest>> {
        if !hard::can_find(self.tiles, moves) {
            return Ok(None);
        }
        let hardest = self.watch.part(self.share_before_drawing(), || {
            Hardest::new(self.tiles, self.threads, self.watch)
        })?;
        match hardest.boards.count() {
            count if count < self.n as u64 => Err(self.too_few(count, Some(moves))),
            _ => Ok(Some(hardest)),
        }
    }

    fn by_chance_or_runs(&self, moves: usize) -> Result<Option<Vec<Board>>> {
        if Runs::are_worthwhile(self.tiles, moves) {
            let runs = Runs::new(self.tiles, moves, self.watch)?;
            if runs.beats_chance(moves) {
                let found = self.by_chance_unless_futile(moves, runs.count(moves))?;
                return if found.is_some() { Ok(found) } else { self.by_runs(&runs, moves) };
            }
        } else if self.is_provably_too_rare(moves)? {
            return Ok(None);
        }
        self.by_chance(moves, Pace::PATIENT)
    }

    /// Whether drawing by chance is almost certain to give up even at `Pace::PATIENT`, and can be
    /// skipped.
    pub fn is_provably_too_rare(&self, moves: usize) -> Result<bool> {
        Ok(Runs::may_be_rare(self.tiles, moves)
            && self.is_chance_futile(share_at_most(self.tiles, moves, self.watch)?, Pace::PATIENT))
    }

    fn scans_per_attempt(&self) -> usize {
        CELLS_PER_ATTEMPT / (self.tiles + 1)
    }

    fn too_few(&self, count: u64, moves: Option<usize>) -> Error {
        let difficulty = moves.map_or(String::new(), |moves| format!(" that need {moves} moves"));
        let (length, n) = (self.tiles + 1, self.n);
        Error::invalid(format!(
            "impossible: the number of boards of length {length}{difficulty} is {count}, \
             and the sample asks for {n}"
        ))
    }

    fn too_hard(&self, moves: usize) -> Error {
        let (length, most) = (self.tiles + 1, most_moves(self.tiles + 1));
        Error::invalid(format!(
            "impossible: the number of boards of length {length} that need {moves} moves is 0, \
             since the most that any needs is {most}"
        ))
    }

    fn out_of_reach(&self, moves: usize, uniform: bool) -> Error {
        let (n, length) = (grouped(self.n), self.tiles + 1);
        let wanted = format!("boards of length {length} that need {moves} moves");
        match uniform {
            true => Error::too_large(format!(
                "a uniform sample is out of reach: {wanted} are too rare to find {n} by chance"
            ))
            .remedy(Remedy::LocalSearch),
            false => Error::too_large(format!(
                "out of reach: local search found some {wanted}, but gave up before it had {n} \
                 different ones; ask for fewer boards"
            )),
        }
    }
}
