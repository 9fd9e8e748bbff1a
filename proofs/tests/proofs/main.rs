//! Runs every proof, with controls that must fail. One binary, so that they link once.

mod laws;
#[path = "../../../tests/core/levels.rs"]
mod levels;
#[path = "../../../tests/core/oracle.rs"]
mod oracle;
mod proof;
mod runs;
mod typical;

use frogpuzzle::frog::table::symbol::{Gap, Side, Tile};
use frogpuzzle::frog::table::{Edge, Table};

/// The board that has these cells, as text.
fn board_text(cells: impl Iterator<Item = Gap>) -> String {
    let mut text = String::new();
    for cell in cells {
        text.extend((cell.frog == Side::Here).then_some('F'));
        text.extend((cell.tile != Tile::End).then_some(if cell.tile == Tile::Black {
            'B'
        } else {
            'W'
        }));
    }
    text
}

/// `table` with each edge changed or left out.
fn damaged(table: &Table, change: impl Fn(Edge) -> Option<Edge>) -> Table {
    let edges = Vec::from_iter(table.edges.iter().copied().filter_map(change));
    Table { edges: edges.leak(), ..*table }
}
