//! The extension module `frogpuzzle._core`. It converts arguments and results, and decides nothing.
//!
//! Doc comments on the functions that the package exports as they are become their docstrings.

mod arguments;
mod arrow;
mod column;
mod difficulty;
mod errors;
mod frog;
mod hide_and_seek;
mod results;
mod two_coins;
mod watch;

use pyo3::prelude::*;

#[pymodule]
mod _core {
    #[pymodule_export]
    use super::{
        difficulty::{
            Listing, analyze, census_of_shards, census_shards, distribution, estimate, hardest,
            most_moves, sample, tiles_in,
        },
        frog::{
            Solutions, board_lines, clean, count_solutions, distances, hints, neighbors, play,
            solve, solve_list, solve_many, solve_moves, solve_path,
        },
        hide_and_seek::{
            seek_count_solutions, seek_positions, seek_solve, seek_solve_many, seek_solve_path,
        },
        two_coins::{coins_census, coins_routes, coins_solve, coins_solve_many, coins_solve_path},
    };

    #[pymodule_export]
    const NUMERIC_COLUMNS: [&str; 8] = crate::frog::analysis::Column::NAMES;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const MAX_TEXT: usize = crate::frog::parse::MAX_TEXT;
    #[pymodule_export]
    const MAX_GRID_CELLS: usize = crate::two_coins::grid::MAX_CELLS;
}
