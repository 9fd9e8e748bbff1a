//! Finds boards of an exact difficulty by hill climbing, when they are too rare to find by chance. The
//! sample is not uniform.

use super::Sample;
use super::collect::Pace;
use crate::error::Result;
use crate::frog::board::Board;
use crate::frog::laws::hardest_board;
use crate::frog::scan::{blocks::distance, trace::trace};
use crate::frog::table::symbol::Question;
use crate::random::Random;
use crate::watch::Watch;

/// The search leaves artefacts, such as long stretches of one pattern. To reduce them, this many random
/// changes are tried on each board that is found, and each change is kept if the difficulty stays the
/// same. Frozen.
const SCRAMBLES: usize = 200;

impl Sample<'_> {
    pub(super) fn by_local_search(&self, moves: usize, pace: Pace) -> Result<Option<Vec<Board>>> {
        let start = |random: &mut Random| random.board(self.tiles);
        let budget = self.scans_per_attempt();
        self.collect(pace, |random| search(start, moves as u32, self.n, budget, random))
    }

    /// Starts from boards that are hard enough already, so every attempt finds at least one.
    pub(super) fn by_descent(&self, moves: usize) -> Result<Option<Vec<Board>>> {
        let hardest = hardest_board(self.tiles + 1);
        let start = |random: &mut Random| perturbed(&hardest, moves as u32, random);
        let budget = self.scans_per_attempt() / 2;
        self.collect(Pace::SEARCH, |random| search(start, moves as u32, self.n, budget, random))
    }
}

/// Applies random changes to `hardest` or its mirror image, keeping each change after which the board
/// still needs at least `moves` moves.
fn perturbed(hardest: &Board, moves: u32, random: &mut Random) -> Board {
    let mut board = if random.below(2) == 0 { hardest.clone() } else { hardest.mirrored() };
    for _ in 0..SCRAMBLES {
        let changed = change(&board, random);
        if distance(&changed) >= moves {
            board = changed;
        }
    }
    board
}

/// Finds up to `wanted` boards that need `moves` moves, trying about `budget` changes in total. For
/// each, it takes a board from `start` and changes it until it needs at least `moves` moves. It then
/// plays optimal moves until the board needs exactly that many.
fn search(
    start: impl Fn(&mut Random) -> Board,
    moves: u32,
    wanted: usize,
    mut budget: usize,
    random: &mut Random,
) -> Result<Vec<Board>> {
    let mut found = Vec::new();
    while found.len() < wanted && budget > 0 {
        let mut board = start(random);
        let mut value = distance(&board);
        while value < moves && budget > 0 {
            budget -= 1;
            let changed = change(&board, random);
            let changed_value = distance(&changed);
            if changed_value >= value {
                (board, value) = (changed, changed_value);
            }
        }
        if value < moves {
            break;
        }
        // Each optimal move makes the board easier by exactly one.
        let question = Question { board: &board, target: None };
        let solution = trace(question, &Watch::none())?.unwrap_or_default();
        for &step in &solution[..(value - moves) as usize] {
            board.apply(step);
        }
        for _ in 0..SCRAMBLES {
            let changed = change(&board, random);
            if distance(&changed) == moves {
                board = changed;
            }
        }
        budget = budget.saturating_sub(SCRAMBLES);
        found.push(board);
    }
    Ok(found)
}

/// Returns a copy of `board` with the frog moved, a range of tiles overwritten, or one tile flipped.
fn change(board: &Board, random: &mut Random) -> Board {
    let tiles = board.tiles();
    let mut changed = board.clone();
    match random.below(4) {
        0 => return Board::new(board.words().into(), tiles, random.index(tiles + 1)),
        // The hardest boards are mostly `BBWW` repeated, so write that pattern over a random range.
        1 => {
            let scale = 2 << random.index(tiles.ilog2() as usize + 1);
            let (middle, reach, phase) =
                (random.index(tiles), random.index(scale), random.index(4));
            for tile in middle.saturating_sub(reach)..tiles.min(middle + reach + 1) {
                changed.paint(tile, (tile + phase) % 4 < 2);
            }
        }
        _ => {
            let tile = random.index(tiles);
            changed.paint(tile, !board.is_black(tile));
        }
    }
    changed
}
