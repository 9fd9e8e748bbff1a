//! Every way in which two boards one move apart can differ.

use frogpuzzle::frog::board::{Board, Move};
use frogpuzzle::frog::table::symbol::{Cell, Goal, Side, Symbol, Tile};

/// The symbols of the gaps that a move spans, before and after it. All other gaps read the same.
pub struct Window {
    pub step: Move,
    pub before: Vec<Symbol>,
    pub after: Vec<Symbol>,
}

/// Plays every move on every board of up to three tiles, and keeps those from the first gap to the
/// last of the window. A walk spans two gaps and a hop three; the last may end the board.
pub fn windows(goal: Goal) -> Vec<Window> {
    let mut windows = Vec::new();
    for before in (1..=3).flat_map(Board::all) {
        for (step, after) in before.neighbors() {
            let gaps = before.frog().max(after.frog()) + 1;
            if before.frog().min(after.frog()) != 0 || before.tiles() > gaps {
                continue;
            }
            let cells = |board| (0..gaps).map(move |gap| Cell::of(board, gap));
            let towards = |board, target: &[Cell]| {
                let pairs = cells(board).zip(target);
                pairs.map(|(cell, &target)| cell.symbol_towards(target)).collect()
            };
            match goal {
                Goal::Solved => windows.push(Window {
                    step,
                    before: cells(&before).map(Cell::symbol).collect(),
                    after: cells(&after).map(Cell::symbol).collect(),
                }),
                Goal::Target => {
                    windows.extend(targets(cells(&before)).iter().map(|target| Window {
                        step,
                        before: towards(&before, target),
                        after: towards(&after, target),
                    }))
                }
            }
        }
    }
    windows
}

/// Every row of target cells that fits under `cells`. Those with a misplaced frog have no run, and
/// so ask nothing of the proof.
fn targets(cells: impl Iterator<Item = Cell>) -> Vec<Vec<Cell>> {
    cells.fold(vec![Vec::new()], |rows, cell| {
        let tiles = match cell.tile {
            Tile::End => &[Tile::End][..],
            _ => &[Tile::White, Tile::Black],
        };
        let mut longer = Vec::new();
        for row in &rows {
            for &tile in tiles {
                longer.extend(Side::ALL.map(|frog| [&row[..], &[Cell { tile, frog }]].concat()));
            }
        }
        longer
    })
}
