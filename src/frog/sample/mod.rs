//! Distinct random boards of one length and, if asked, one difficulty.
//!
//! Where the boards can be numbered, draw numbers. Otherwise draw boards and keep those that fit.
//! Both are uniform. Local search is the last resort, and only if the caller allows it.

mod local_search;
mod random;

use std::collections::BTreeMap;

use fearless_simd::Level;
use rustc_hash::FxHashSet;

use self::random::Random;
pub use self::random::Seed;
use super::board::Board;
use super::census::{MAX_FULL_LENGTH, QUICK_LENGTH, easy, full, most_moves};
use super::scan::lanes;
use crate::error::{Error, Result, grouped};
use crate::parallel;
use crate::watch::Watch;

pub const MAX_BOARDS: usize = 10_000_000;
pub const MAX_CELLS_IN_ALL: usize = 1_000_000_000;
/// The longest boards that can be drawn by difficulty.
pub const MAX_SEARCHED_LENGTH: usize = 10_000;

/// The cells that one attempt may scan.
const CELLS_PER_ATTEMPT: usize = 4_000_000;

/// When to give up. The pace is judged after every `attempts`, a multiple of 32: under a second.
struct Pace {
    attempts: usize,
    /// So many new boards from those attempts are always enough to go on.
    steady: usize,
}

impl Pace {
    const CHANCE: Self = Self { attempts: 128, steady: 2048 };
    const SEARCH: Self = Self { attempts: 32, steady: 16 };
    /// Where a census can take over, and costs only seconds.
    const IMPATIENT: Self = Self { attempts: 32, steady: usize::MAX };

    /// A slower pace is still accepted if it would finish within 32 more such stretches.
    fn is_hopeless(&self, new: usize, missing: usize) -> bool {
        new < self.steady && 32 * new < missing
    }
}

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
        if self.n > MAX_BOARDS || self.n * (self.tiles + 1) > MAX_CELLS_IN_ALL {
            let (boards, cells) = (grouped(MAX_BOARDS), grouped(MAX_CELLS_IN_ALL));
            return Err(Error::too_large(format!(
                "a sample holds at most {boards} boards and {cells} cells; draw several smaller ones"
            )));
        }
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
        self.collect(Pace::SEARCH, attempt)?
            .ok_or_else(|| Error::too_large("the draws kept repeating"))
    }

    fn of_difficulty(&self, moves: usize, uniform: bool) -> Result<Vec<Board>> {
        let (tiles, length) = (self.tiles, self.tiles + 1);
        if moves > most_moves(tiles) {
            return Err(self.too_few(0, Some(moves)));
        }
        if length > MAX_SEARCHED_LENGTH {
            let limit = grouped(MAX_SEARCHED_LENGTH);
            let cause = format!("sampling by difficulty stops at length {limit}; leave out moves");
            return Err(Error::too_large(cause));
        }
        if length <= QUICK_LENGTH {
            return self.by_census(moves);
        }
        if let Some(index) = easy::Index::new(tiles, moves, self.watch)? {
            return self.by_rank(index.count(), Some(moves), |rank| index.board(rank));
        }

        let scans = CELLS_PER_ATTEMPT / length;
        let pace = |usual| if length <= MAX_FULL_LENGTH { Pace::IMPATIENT } else { usual };
        let found = match uniform {
            true => self.collect(pace(Pace::CHANCE), |random| {
                Ok(by_chance(tiles, moves as u32, scans, random))
            })?,
            false => self.collect(pace(Pace::SEARCH), |random| {
                local_search::search(tiles, moves as u32, self.n, scans, random)
            })?,
        };
        let wanted = format!("boards of length {length} that need {moves} moves");
        match found {
            Some(boards) => Ok(boards),
            None if length <= MAX_FULL_LENGTH => self.by_census(moves),
            None if uniform => Err(Error::too_large(format!(
                "a uniform sample is out of reach: {wanted} are too rare to meet so many by chance, \
                 if there are any; uniform=False looks for them by local search"
            ))),
            None => Err(Error::too_large(format!(
                "out of reach: local search gave up before it found {} {wanted}, \
                 and there may not be that many; ask for fewer boards or fewer moves",
                grouped(self.n)
            ))),
        }
    }

    /// Draws `n` of `count` numbered boards.
    fn by_rank<T>(
        &self,
        count: u64,
        moves: Option<usize>,
        mut pick: impl FnMut(u64) -> T,
    ) -> Result<Vec<T>> {
        if count < self.n as u64 {
            return Err(self.too_few(count, moves));
        }
        self.watch.begin(self.n as u64);
        let mut random = Random::new(self.seed, u64::MAX);
        let ranks = random.shuffle(count, self.n);
        ranks.map(|rank| self.watch.advance(1).map(|()| pick(rank))).collect()
    }

    /// Counts the boards in each shard, draws numbers, and scans again the shards that they fall in.
    fn by_census(&self, moves: usize) -> Result<Vec<Board>> {
        let shards = full::Shards::new(self.tiles)?;
        let mut firsts = vec![0];
        for tally in shards.tallies(0..shards.count(), self.threads, self.watch)? {
            firsts.push(firsts[firsts.len() - 1] + tally.get(moves).unwrap_or(&0));
        }
        let mut draws = BTreeMap::<usize, Vec<(usize, usize)>>::new();
        let mut places = 0..;
        self.by_rank(firsts[shards.count()], Some(moves), |rank| {
            let shard = firsts.partition_point(|&first| first <= rank) - 1;
            let draw = places.next().map(|place| (place, (rank - firsts[shard]) as usize));
            draws.entry(shard).or_default().extend(draw);
        })?;
        let found =
            parallel::map(Vec::from_iter(draws), self.threads, self.watch, |(shard, draws)| {
                let boards = shards.boards(shard, moves);
                Ok(Vec::from_iter(
                    draws.into_iter().map(|(place, rank)| (place, boards[rank].clone())),
                ))
            })?;
        let mut sample = vec![Board::default(); self.n];
        for (place, board) in found.into_iter().flatten() {
            sample[place] = board;
        }
        Ok(sample)
    }

    /// Repeats `attempt` until it has given `n` distinct boards, or the pace shows that it will not.
    ///
    /// Each attempt has its own random stream and the rounds have fixed sizes, so the result does
    /// not depend on the number of threads.
    fn collect(
        &self,
        pace: Pace,
        attempt: impl Fn(&mut Random) -> Result<Vec<Board>> + Sync,
    ) -> Result<Option<Vec<Board>>> {
        let (mut boards, mut seen) = (Vec::new(), FxHashSet::default());
        let (mut attempts, mut found_before) = (0, 0);
        self.watch.begin(self.n as u64);
        loop {
            let streams = attempts..attempts + attempts.clamp(1, 32);
            attempts = streams.end;
            let run = |stream| attempt(&mut Random::new(self.seed, stream as u64));
            let found = parallel::map(streams.collect(), self.threads, self.watch, run)?;
            for board in found.into_iter().flatten() {
                if seen.insert(board.clone()) {
                    boards.push(board);
                    self.watch.advance(1)?;
                }
                if boards.len() == self.n {
                    return Ok(Some(boards));
                }
            }
            if attempts % pace.attempts == 0 {
                if pace.is_hopeless(boards.len() - found_before, self.n - boards.len()) {
                    return Ok(None);
                }
                found_before = boards.len();
            }
        }
    }

    fn too_few(&self, count: u64, moves: Option<usize>) -> Error {
        let difficulty = moves.map_or(String::new(), |moves| format!(" that need {moves} moves"));
        let (length, n) = (self.tiles + 1, self.n);
        Error::invalid(format!(
            "impossible: the number of boards of length {length}{difficulty} is {count}, \
             and the sample asks for {n}"
        ))
    }
}

/// Those of `draws` random boards that need `moves` moves.
fn by_chance(tiles: usize, moves: u32, draws: usize, random: &mut Random) -> Vec<Board> {
    let boards: Vec<_> = (0..draws).map(|_| random.board(tiles)).collect();
    let mut fits = vec![false; draws];
    let mut batch = lanes::Batch::new(Level::new(), |index, value| fits[index] = value == moves);
    boards.iter().enumerate().for_each(|(index, board)| batch.push(index, board));
    batch.finish();
    boards.into_iter().zip(fits).filter_map(|(board, fits)| fits.then_some(board)).collect()
}
