//! The extension module `frogpuzzle._core`. It converts arguments and results. The rules of the puzzles
//! are in the core.
//!
//! If the package re-exports a function without a wrapper, its doc comment becomes the public
//! docstring.

mod arguments;
mod arrow;
mod attempts;
mod callback;
mod column;
mod errors;
mod frog;
mod hide_and_seek;
mod results;
mod two_coins;
mod watch;

#[pyo3::pymodule]
mod _core {
    use pyo3::prelude::*;

    use crate::attempts::Step;

    #[pymodule_export]
    use super::{
        attempts::scores,
        column::is_missing,
        frog::difficulty::{
            Listing, census_of_shards, census_shards, crosstab, distribution, estimate, hardest,
            sample, tiles_in,
        },
        frog::laws::{diameter, most_moves},
        frog::many::{
            analyze, grade_many, grade_steps, hints_many, solve_list, solve_many, success_chance,
        },
        frog::play::{grade, moves_between, neighbors, play},
        frog::solutions::{Solutions, count_solutions, hints, random_solution},
        frog::solve::{naive_path, solve, solve_moves, solve_path},
        frog::text::{board_lines, clean, is_board},
        hide_and_seek::{seek_count_solutions, seek_positions, seek_solve_many, seek_solve_path},
        two_coins::grids::{coins_clean, coins_clean_many},
        two_coins::many::{coins_analyze, coins_grade_many, coins_grade_steps, coins_solve_many},
        two_coins::placements::{Placements, coins_census, coins_generate, coins_hardest},
        two_coins::play::{coins_count_solutions, coins_grade, coins_hints, coins_routes},
        two_coins::solve::{coins_solve, coins_solve_path},
    };

    #[pymodule_export]
    const FEATURES: [&str; 3] = crate::frog::census::cross::FEATURES;
    #[pymodule_export]
    const MOVES: [&str; 4] = crate::frog::board::Move::NAMES;
    #[pymodule_export]
    const PRESSES: [&str; 4] = crate::two_coins::grid::Press::NAMES;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const MAX_TEXT: usize = crate::MAX_TEXT;
    #[pymodule_export]
    const MAX_ATTEMPT_MOVES: usize = <crate::frog::board::Move as Step>::MAX_STEPS;
    #[pymodule_export]
    const MAX_GRID_CELLS: usize = crate::two_coins::grid::MAX_CELLS;

    #[pymodule_init]
    fn finish(module: &Bound<PyModule>) -> PyResult<()> {
        // The package re-exports this without a wrapper, so its names must be the public ones.
        let seek = wrap_pyfunction!(super::hide_and_seek::seek_solve, module)?;
        seek.setattr("__module__", "frogpuzzle.hide_and_seek")?;
        module.add("seek_solve", seek)?;
        // Nothing imports `*` from this private module, and the stub would have to repeat the list.
        module.delattr("__all__")
    }
}
