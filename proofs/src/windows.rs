//! Every way in which two boards one move apart can differ.

use frogpuzzle::frog::board::{Board, Move};
use frogpuzzle::frog::table::symbol::{Gap, Goal, Side, Symbol, Tile};

/// The symbols of the gaps that a move spans, before and after it. All other gaps read the same.
pub struct Window {
    pub step: Move,
    pub before: Vec<Symbol>,
    pub after: Vec<Symbol>,
}

/// Lists all windows. It plays every move on every board of up to three tiles, and keeps the moves
/// whose window is the whole board. A walk spans two gaps and a hop three. The window's last gap may
/// have a tile, or be the end of the board.
pub fn windows(goal: Goal) -> Vec<Window> {
    let mut windows = Vec::new();
    for before in (1..=3).flat_map(Board::all) {
        for (step, after) in before.neighbors() {
            let gaps = before.frog().max(after.frog()) + 1;
            if before.frog().min(after.frog()) != 0 || before.tiles() > gaps {
                continue;
            }
            let cells = |board| (0..gaps).map(move |gap| Gap::of(board, gap));
            let towards = |board, target: &[Gap]| {
                let pairs = cells(board).zip(target);
                pairs.map(|(cell, &target)| cell.symbol_towards(target)).collect()
            };
            match goal {
                Goal::Solved => windows.push(Window {
                    step,
                    before: cells(&before).map(Gap::symbol).collect(),
                    after: cells(&after).map(Gap::symbol).collect(),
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

/// Every sequence of target cells that lines up with `cells`. Some have the frog's sides in an
/// impossible order. Those have no run, so they add nothing that must be proved.
fn targets(cells: impl Iterator<Item = Gap>) -> Vec<Vec<Gap>> {
    cells.fold(vec![Vec::new()], |rows, cell| {
        let tiles = match cell.tile {
            Tile::End => &[Tile::End][..],
            _ => &[Tile::White, Tile::Black],
        };
        let mut longer = Vec::new();
        for row in &rows {
            for &tile in tiles {
                longer.extend(Side::ALL.map(|frog| [&row[..], &[Gap { tile, frog }]].concat()));
            }
        }
        longer
    })
}
