//! An array (*atlas*) of statistics about the shortest solutions of every board of one short
//! length, filled by one breadth-first search from the solved boards.
//!
//! When the input has many boards of that length, their solutions overlap so much that this is faster
//! than building a lattice for each.

use crate::error::{Result, ensure_memory};
use crate::frog::board::Board;
use crate::frog::measures::{black_runs, inner_whites};
use crate::watch::Watch;

/// At this size an atlas has ten million boards, and building it takes about 130 MB.
pub const MAX_TILES: usize = 19;

#[derive(Clone, Copy)]
pub struct Entry {
    pub moves: u8,
    pub best_first_moves: u8,
    pub detours: u8,
    inner_whites: u8,
    /// The number of shortest solutions. It fits in 32 bits: a board here needs at most 20 moves, and
    /// since no shortest solution undoes a move, each move has about three choices.
    pub solutions: u32,
}

pub struct Atlas(Vec<Entry>);

const UNSEEN: u8 = u8::MAX;

impl Atlas {
    pub fn new(tiles: usize, watch: &Watch) -> Result<Self> {
        let count = Board::count(tiles) as usize;
        ensure_memory(count * (size_of::<Entry>() + size_of::<u32>()))?;
        let (mut entries, mut queue) = (Vec::with_capacity(count), Vec::with_capacity(count));
        for board in Board::all(tiles) {
            let solved = black_runs(&board) <= 1;
            queue.extend(solved.then_some(board.index() as u32));
            entries.push(Entry {
                moves: if solved { 0 } else { UNSEEN },
                best_first_moves: 0,
                detours: if solved { 0 } else { UNSEEN },
                inner_whites: inner_whites(&board) as u8,
                solutions: solved.into(),
            });
            if entries.len() % 4096 == 0 {
                watch.check()?;
            }
        }
        let mut done = 0;
        while let Some(&index) = queue.get(done) {
            done += 1;
            if done % 4096 == 0 {
                watch.check()?;
            }
            let nearer = entries[index as usize];
            for (_, board) in Board::nth(tiles, index.into()).neighbors() {
                let entry = &mut entries[board.index() as usize];
                if entry.moves == UNSEEN {
                    entry.moves = nearer.moves + 1;
                    queue.push(board.index() as u32);
                }
                if entry.moves > nearer.moves {
                    let is_detour = nearer.inner_whites > entry.inner_whites;
                    entry.best_first_moves += 1;
                    entry.solutions += nearer.solutions;
                    entry.detours = entry.detours.min(nearer.detours + u8::from(is_detour));
                }
            }
        }
        Ok(Self(entries))
    }

    pub fn get(&self, board: &Board) -> Entry {
        self.0[board.index() as usize]
    }
}
