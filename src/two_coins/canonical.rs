//! One text for all the grids that are mirror images or rotations of each other.

use super::grid::{Grid, Press, Spot};

/// The least of the eight images of `grid` with coins on `coins`, as rows joined by line feeds.
pub fn canonical(grid: &Grid, coins: &[Spot]) -> String {
    let image = |symmetry: u8| {
        let [is_transposed, flips_rows, flips_columns] = [1, 2, 4].map(|bit| symmetry & bit != 0);
        let swap = |(a, b)| if is_transposed { (b, a) } else { (a, b) };
        let (height, width) = swap(grid.shape());
        let cell = |y: usize, x: usize| {
            let y = if flips_rows { height - 1 - y } else { y };
            let (row, column) = swap((y, if flips_columns { width - 1 - x } else { x }));
            let spot = grid.spot_at(row, column).expect("a cell of the grid");
            if coins.contains(&spot) { 'o' } else { char::from(grid.cells[spot as usize]) }
        };
        let line = |y| String::from_iter((0..width).map(|x| cell(y, x)));
        Vec::from_iter((0..height).map(line)).join("\n")
    };
    (0..8).map(image).min().expect("eight images")
}

/// The least of the eight images of `presses`, as indices into [`Press::ALL`].
pub fn canonical_presses(presses: &[Press]) -> Vec<u8> {
    // Bit 1 of an index is the axis, and bit 0 is the direction along it.
    let image = |symmetry: u8| {
        let [is_transposed, flips_rows, flips_columns] = [1, 2, 4].map(|bit| symmetry & bit != 0);
        let turned = presses.iter().map(|&press| {
            let is_flipped =
                if matches!(press, Press::Up | Press::Down) { flips_rows } else { flips_columns };
            press as u8 ^ u8::from(is_flipped) ^ (2 * u8::from(is_transposed))
        });
        Vec::from_iter(turned)
    };
    (0..8).map(image).min().expect("eight images")
}
