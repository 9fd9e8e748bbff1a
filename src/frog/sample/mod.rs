//! Draws distinct random boards of one length and, optionally, one difficulty.
//!
//! The first row that fits a request gives its method. All but local search are exactly uniform.
//!
//! | request | method |
//! | --- | --- |
//! | boards that are quick to count: all, the hardest, the easiest, or short ones | draw their numbers |
//! | `uniform` is off | local search |
//! | there are far fewer runs of that cost than boards | draw [`Runs`] |
//! | too many runs to count, and far easier than a typical board | none: it gives up at once |
//! | any other | by chance: draw random boards, and keep those of the right difficulty |
//!
//! If any but the first gives up on a length that a full census can reach, that census numbers the
//! boards. The choice of the first method does not depend on `n`.

mod collect;
mod local_search;
mod ranks;

use self::collect::Patience;
use self::local_search::search;
use super::board::Board;
use super::census::{MAX_FULL_LENGTH, QUICK_LENGTH, numbered};
use super::laws::most_moves;
use super::random_board::draw_and_solve;
use super::runs::Runs;
use crate::error::{Error, Result, ensure_memory, grouped};
use crate::random::{Seed, seed_for};
use crate::watch::Watch;

const MAX_BOARDS: usize = 10_000_000;
const MAX_CELLS_IN_ALL: usize = 1_000_000_000;
/// The longest boards that can be drawn by difficulty.
const MAX_SEARCHED_LENGTH: usize = 10_000;

/// The number of cells that one trial by chance scans. The other methods are slower for each cell, so
/// their trials get a part of this.
const CELLS_PER_TRIAL: usize = 4_000_000;
/// A trial draws one run for this many tries by chance. It only sizes the trials: the choice between
/// the methods is in [`Runs::beats_chance`].
const TRIES_PER_RUN: usize = 8;
/// In moves for each tile. A typical long board needs about one, and chance never finds one that needs
/// less than this. If its runs are too many to count, such a request is refused at once.
const EASIEST_BY_CHANCE: f64 = 0.75;

/// An upper bound on the memory that any method uses for each board, not counting its tiles.
const BYTES_PER_BOARD: usize = 200;
/// An upper bound on the memory of the trials in progress.
const BYTES_FOR_TRIALS: usize = 1 << 24;

pub struct Sample<'a> {
    pub tiles: usize,
    pub n: usize,
    pub moves: Option<usize>,
    pub uniform: bool,
    pub seed: Seed,
    pub watch: &'a Watch<'a>,
}

impl Sample<'_> {
    pub fn draw(mut self) -> Result<Vec<Board>> {
        let Self { tiles, n, moves, uniform, .. } = self;
        match moves {
            None => self.check_supply(Board::count(tiles))?,
            Some(moves) if moves > most_moves(tiles + 1) => self.check_supply(0)?,
            Some(_) => {}
        }
        if n > MAX_BOARDS || n.saturating_mul(tiles + 1) > MAX_CELLS_IN_ALL {
            let (boards, cells) = (grouped(MAX_BOARDS), grouped(MAX_CELLS_IN_ALL));
            return Err(Error::too_large(format!(
                "a sample holds at most {boards} boards and {cells} cells; draw several smaller ones"
            )));
        }
        ensure_memory(n * (BYTES_PER_BOARD + tiles / 4) + BYTES_FOR_TRIALS)?;
        let wanted = moves.map_or(u64::MAX, |moves| moves as u64);
        self.seed = seed_for(self.seed, "sample", [tiles as u64, n as u64, wanted, uniform.into()]);
        match moves {
            _ if n == 0 => Ok(Vec::new()),
            None => self.of_any_difficulty(),
            Some(moves) => self.of_difficulty(moves),
        }
    }

    fn of_any_difficulty(&self) -> Result<Vec<Board>> {
        let Self { tiles, n, .. } = *self;
        if Board::count(tiles) < u64::MAX {
            return self.by_rank(Board::count(tiles), |rank| Board::nth(tiles, rank));
        }
        let size = n.min(CELLS_PER_TRIAL / tiles + 1);
        let draw = |random: &mut _| Ok((0..size).map(|_| Board::random(tiles, random)).collect());
        let found = self.collect(Patience { probe: n as u64, budget: n as u64 }, draw)?;
        Ok(found.expect("every trial finds new boards"))
    }

    fn of_difficulty(&self, moves: usize) -> Result<Vec<Board>> {
        let Self { tiles, n, watch, .. } = *self;
        if tiles >= MAX_SEARCHED_LENGTH {
            let limit = grouped(MAX_SEARCHED_LENGTH);
            let cause = format!("sampling by difficulty stops at length {limit}; leave out moves");
            return Err(Error::too_large(cause));
        }
        // For the progress bar: numbering the boards takes roughly as long as drawing 100,000 of them.
        let numbering = 100_000.0 / (100_000 + n) as f64;
        if let Some(boards) = watch.part(numbering, || numbered(tiles, moves, watch))? {
            return self.by_rank(boards.count(), |rank| boards.board(rank));
        }
        if tiles < QUICK_LENGTH {
            return self.by_census(moves);
        }
        match self.by_searching(moves)? {
            Some(boards) => Ok(boards),
            None if tiles < MAX_FULL_LENGTH => self.by_census(moves),
            None => Err(self.out_of_reach(moves)),
        }
    }

    /// Uses one of the three methods that may give up, and returns `None` if it does.
    fn by_searching(&self, moves: usize) -> Result<Option<Vec<Board>>> {
        let Self { tiles, n, watch, .. } = *self;
        let tries = CELLS_PER_TRIAL / (tiles + 1);
        let patience = Patience::for_searching(self, tries);
        if !self.uniform {
            return self.collect(patience, |random| search(tiles, moves as u32, n, tries, random));
        }
        let runs = Runs::are_worthwhile(tiles, moves).then(|| Runs::new(tiles, moves, watch));
        match runs.transpose()? {
            Some(runs) if runs.beats_chance(moves) => self.collect(patience, |random| {
                let draw = |_| watch.check().map(|()| runs.draw(moves, false, random));
                (0..tries / TRIES_PER_RUN).map(draw).filter_map(Result::transpose).take(n).collect()
            }),
            None if (moves as f64) < EASIEST_BY_CHANCE * tiles as f64 => Ok(None),
            _ => self.collect(patience, |random| {
                let drawn = draw_and_solve(tiles, tries, random);
                Ok(drawn.filter(|drawn| drawn.1 as usize == moves).map(|drawn| drawn.0).collect())
            }),
        }
    }

    /// Fails if the sample is larger than `count`, which is the number of boards that qualify.
    fn check_supply(&self, count: u64) -> Result<()> {
        let (length, n) = (self.tiles + 1, self.n);
        if n as u64 <= count {
            return Ok(());
        }
        let difficulty =
            self.moves.map_or(String::new(), |moves| format!(" that need {moves} moves"));
        let reason = match count {
            0 => format!("since the most that any needs is {}", most_moves(length)),
            _ => format!("and the sample asks for {n}"),
        };
        Err(Error::invalid(format!(
            "impossible: the number of boards of length {length}{difficulty} is {count}, {reason}"
        )))
    }

    fn out_of_reach(&self, moves: usize) -> Error {
        let (n, length) = (grouped(self.n), self.tiles + 1);
        let wanted = format!("boards of length {length} that need {moves} moves");
        Error::too_large(match self.uniform {
            true => format!(
                "a uniform sample is out of reach: {wanted} are too rare to find {n} by chance; allow \
                 local search with uniform=False (--non-uniform)"
            ),
            false => format!(
                "out of reach: local search found some {wanted}, but gave up before it had {n} \
                 different ones; ask for fewer boards"
            ),
        })
    }
}
