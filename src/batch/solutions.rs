//! The cells that show a shortest solution and the number of them, for any puzzle.

use std::f64::consts::LOG10_2;

use num_bigint::BigUint;

use crate::error::Error;

/// The names of a solution's steps, separated by spaces.
pub fn joined(names: impl Iterator<Item = &'static str>) -> String {
    let mut text = String::from_iter(names.flat_map(|name| [name, " "]));
    text.pop();
    text
}

/// The error of a row whose `solutions` cell would overflow.
pub fn too_many() -> Error {
    Error::too_large(
        "there are 2**63 shortest solutions or more, which the solutions column cannot hold; choose \
         the columns yourself, with log10_solutions in its place",
    )
}

/// The base-10 logarithm of a count of any size, or `None` for 0.
pub fn log10(count: &BigUint) -> Option<f64> {
    let dropped_bits = count.bits().saturating_sub(64);
    let leading = (count >> dropped_bits).iter_u64_digits().next()?;
    Some((leading as f64).log10() + dropped_bits as f64 * LOG10_2)
}
