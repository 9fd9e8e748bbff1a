//! Finds boards of an exact difficulty when they are too rare to find by chance. The sample is not
//! uniform.
//!
//! For each board, the search first gets one that is hard enough. It then plays optimal moves, each of
//! which makes the board easier by exactly one, until the difficulty is right.

use rand::RngExt;

use crate::error::Result;
use crate::frog::board::Board;
use crate::frog::laws::hardest_board;
use crate::frog::scan::{distance, trace::trace};
use crate::frog::table::symbol::Question;
use crate::random::Random;
use crate::watch::Watch;

/// The search leaves artefacts, such as long stretches of one pattern. To reduce them, this many random
/// changes are tried on a board.
const SCRAMBLES: usize = 200;

/// Finds up to `wanted` boards that need `moves` moves, and at least one. It solves about `budget`
/// boards on the way.
pub fn search(
    tiles: usize,
    moves: u32,
    wanted: usize,
    budget: usize,
    random: &mut Random,
) -> Result<Vec<Board>> {
    let (mut found, mut spent, mut can_climb) = (Vec::new(), 0, true);
    while found.len() < wanted && spent < 2 * budget {
        let climbed = can_climb.then(|| climb(tiles, moves, budget, &mut spent, random)).flatten();
        can_climb = climbed.is_some();
        // Where climbing fails, start from a hardest board of this length, which is always hard enough.
        let mut board = climbed.unwrap_or_else(|| {
            let hardest = hardest_board(tiles + 1);
            let start = if random.random() { hardest.mirrored() } else { hardest };
            scrambled(start, |value| value >= moves, random)
        });
        let question = Question { board: &board, target: None };
        let solution = trace(question, &Watch::none())?.unwrap_or_default();
        for &step in &solution[..solution.len() - moves as usize] {
            board.apply(step);
        }
        found.push(scrambled(board, |value| value == moves, random));
        spent += SCRAMBLES;
    }
    Ok(found)
}

/// Hill climbing from a random board to one that needs at least `moves` moves. It tries up to `budget`
/// changes, and adds their number to `spent`.
fn climb(
    tiles: usize,
    moves: u32,
    budget: usize,
    spent: &mut usize,
    random: &mut Random,
) -> Option<Board> {
    let mut board = Board::random(tiles, random);
    let mut value = distance(&board);
    for _ in 0..budget {
        if value >= moves {
            return Some(board);
        }
        *spent += 1;
        let changed = change(&board, random);
        let changed_value = distance(&changed);
        if changed_value >= value {
            (board, value) = (changed, changed_value);
        }
    }
    None
}

/// Tries random changes, and keeps each after which the fewest moves are still `is_allowed`.
fn scrambled(board: Board, is_allowed: impl Fn(u32) -> bool, random: &mut Random) -> Board {
    (0..SCRAMBLES).fold(board, |board, _| {
        let changed = change(&board, random);
        if is_allowed(distance(&changed)) { changed } else { board }
    })
}

/// Returns a copy of `board` with the frog moved, a range of tiles overwritten, or one tile flipped.
fn change(board: &Board, random: &mut Random) -> Board {
    let tiles = board.tiles();
    let mut changed = board.clone();
    match random.random_range(0..4) {
        0 => return Board::new(board.words().into(), tiles, random.random_range(0..=tiles)),
        // The hardest boards are mostly `BBWW` repeated, so write that pattern over a random range.
        1 => {
            let scale = 2 << random.random_range(0..=tiles.ilog2());
            let [middle, reach, phase] = [tiles, scale, 4].map(|end| random.random_range(0..end));
            for tile in middle.saturating_sub(reach)..tiles.min(middle + reach + 1) {
                changed.paint(tile, (tile + phase) % 4 < 2);
            }
        }
        _ => {
            let tile = random.random_range(0..tiles);
            changed.paint(tile, !board.is_black(tile));
        }
    }
    changed
}
