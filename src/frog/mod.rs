//! "Hop, don't walk". `docs/algorithm.md` teaches the method that these modules share.
//!
//! The `proofs` crate makes and proves each `table`, and `scan` runs it on a board. `solutions` finds every
//! shortest one, `many` serves columns, and `census`, `sample` and `estimate` study a whole length.

pub mod board;
pub mod census;
pub mod estimate;
pub(crate) mod grade;
pub mod greatest;
pub mod laws;
pub(crate) mod many;
pub mod measures;
pub mod min_plus;
pub mod parse;
pub(crate) mod play;
mod random_board;
pub mod sample;
pub mod scan;
pub mod solutions;
pub mod solve;
pub mod table;
