//! The exact chance that a short-sighted player solves a board. `docs/difficulty.md` defines the player.
//!
//! Keep the probability of standing on each board, and advance it one move at a time. A board is dropped
//! as soon as the solver says that it needs more moves than are left, which keeps the set small.
//!
//! For example, a random player on `FBWB` has two legal moves. With one move to spend, half of the
//! probability goes to `BBFB`, which is solved. The other half goes to `BFWB`, which still needs a move
//! when none is left, so it is dropped. The chance is 1/2.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::board::{Board, Move};
use super::measures::inner_whites;
use super::scan::distance;
use crate::error::{Error, Result, grouped};
use crate::watch::Watch;

const MAX_LENGTH: usize = 128;
const MAX_LOOKAHEAD: u32 = 8;

#[derive(Clone, Copy)]
pub struct Player {
    lookahead: u32,
    /// How many moves the player may take beyond the fewest.
    spare: u32,
}

/// The inner whites at the end of a sequence of moves, and then its length. Lower is better.
type Score = (u32, u32);

/// What is known about one board that the player has reached.
struct Node {
    fewest_moves: u32,
    /// The indices of the boards that the player may go to. This is empty until it is first needed.
    choices: SmallVec<[usize; 4]>,
    /// The probability of standing here after the move that is being made, if that can happen.
    arriving: Option<f64>,
}

/// With a longer lookahead, each visit is so slow that far fewer are allowed.
const CHEAP_LOOKAHEAD: u32 = 4;

type Nodes = IndexMap<Board, Node, FxBuildHasher>;

/// The index of `board`. A new board is added first, with its fewest moves.
fn index_of(nodes: &mut Nodes, board: Board) -> Result<usize> {
    nodes.try_reserve(64).map_err(|_| Error::OutOfMemory)?;
    let entry = nodes.entry(board);
    let index = entry.index();
    entry.or_insert_with_key(|board| Node {
        fewest_moves: distance(board),
        choices: SmallVec::new(),
        arriving: None,
    });
    Ok(index)
}

impl Player {
    pub fn new(lookahead: u32, spare: u32) -> Result<Self> {
        match lookahead {
            ..=MAX_LOOKAHEAD => Ok(Self { lookahead, spare }),
            _ => Err(Error::too_large(format!("lookahead may be at most {MAX_LOOKAHEAD}"))),
        }
    }

    /// The legal moves with the best score, among which the player picks at random.
    pub fn choices(self, board: &Board) -> impl Iterator<Item = Move> + use<> {
        let mut board = board.clone();
        let scores = Move::ALL.map(|step| {
            board.apply(step).then(|| {
                // A sequence may undo its first move, so no move is ruled out here.
                let score = (self.lookahead > 0).then(|| self.best_score(&mut board, 1, None));
                board.apply(step.opposite());
                score
            })
        });
        let best = scores.into_iter().flatten().min();
        Move::ALL.into_iter().filter(move |&step| best.is_some() && scores[step as usize] == best)
    }

    /// The best score of a sequence that has reached `board` after `length` moves, and may go on.
    fn best_score(self, board: &mut Board, length: u32, last: Option<Move>) -> Score {
        let mut best = (inner_whites(board), length);
        let steps: &[Move] = match self.lookahead - length {
            0 => &[],
            // A walk changes no tile, so ending with one never improves a score.
            1 => &[Move::HopLeft, Move::HopRight],
            _ => &Move::ALL,
        };
        // Undoing the `last` move would only lead to boards that a shorter sequence reaches.
        for &step in steps.iter().filter(|step| Some(step.opposite()) != last) {
            if board.apply(step) {
                best = best.min(self.best_score(board, length + 1, Some(step)));
                board.apply(step.opposite());
            }
        }
        best
    }

    /// The limit on work for one row, which takes a few seconds. A *visit* is one board that the player can
    /// stand on after one particular number of moves, so a board may be visited several times.
    fn max_visits(self) -> usize {
        if self.lookahead <= CHEAP_LOOKAHEAD { 2_000_000 } else { 50_000 }
    }

    pub fn success_chance(self, board: &Board, watch: &Watch) -> Result<f64> {
        if board.length() > MAX_LENGTH {
            let cause = format!("success_chance takes boards of at most {MAX_LENGTH} cells");
            return Err(Error::too_large(cause));
        }
        // Working on the same one of two mirror images gives both the same rounding.
        let images = [board.clone(), board.mirrored()];
        let start =
            images.iter().min_by_key(|image| (image.frog(), image.words())).unwrap_or(board);
        let mut nodes = Nodes::default();
        index_of(&mut nodes, start.clone())?;

        let mut moves_left = nodes[0].fewest_moves.saturating_add(self.spare);
        let (mut standing, mut reached) = (vec![(0, 1.0)], Vec::new());
        let (mut won, mut lost, mut visits) = (0.0, 0.0, 0);
        while !standing.is_empty() {
            for (index, chance) in standing.drain(..) {
                let needed = nodes[index].fewest_moves;
                if needed == 0 || needed > moves_left {
                    *(if needed == 0 { &mut won } else { &mut lost }) += chance;
                    continue;
                }
                visits += 1;
                self.check(visits, watch)?;
                let choices = self.choices_at(&mut nodes, index)?;
                for &next in &choices {
                    let arriving = &mut nodes[next].arriving;
                    reached.extend(arriving.is_none().then_some(next));
                    *arriving.get_or_insert(0.0) += chance / choices.len() as f64;
                }
            }
            standing.extend(
                reached.drain(..).filter_map(|index| Some((index, nodes[index].arriving.take()?))),
            );
            moves_left = moves_left.saturating_sub(1);
        }
        // The sum is 1 apart from rounding. Dividing by it makes a certain win exactly 1.
        Ok(won / (won + lost))
    }

    /// Like [`Player::choices`], as indices of boards. They are worked out only once.
    fn choices_at(self, nodes: &mut Nodes, index: usize) -> Result<SmallVec<[usize; 4]>> {
        if nodes[index].choices.is_empty() {
            for step in self.choices(&nodes.keys()[index]) {
                let mut next = nodes.keys()[index].clone();
                next.apply(step);
                let next = index_of(nodes, next)?;
                nodes[index].choices.push(next);
            }
        }
        Ok(SmallVec::from_slice(&nodes[index].choices))
    }

    fn check(self, visits: usize, watch: &Watch) -> Result<()> {
        if visits > self.max_visits() {
            let limit = grouped(self.max_visits());
            let mut cause =
                format!("the exact chance needs over {limit} visits to boards; pass a lower spare");
            if self.lookahead > CHEAP_LOOKAHEAD {
                cause += &format!(", or a lookahead of at most {CHEAP_LOOKAHEAD}");
            }
            return Err(Error::too_large(cause));
        }
        if visits.is_multiple_of(128) { watch.check() } else { Ok(()) }
    }
}
