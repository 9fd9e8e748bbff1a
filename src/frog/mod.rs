//! "Hop, don't walk". `docs/algorithm.md` teaches the method that these modules share.
//!
//! The `proofs` crate generates and proves each `table`, and `scan` runs a table on a board.
//! `solutions` finds every shortest solution, and `many` handles columns of boards. `census`, `sample`
//! and `estimate` study all the boards of one length, and `naive` and `player` model imperfect
//! players.

pub mod attempt;
pub mod board;
pub mod census;
pub mod estimate;
pub(crate) mod grade;
pub mod greatest;
pub mod laws;
pub(crate) mod many;
pub mod measures;
pub mod min_plus;
pub(crate) mod naive;
pub(crate) mod naive_path;
pub mod parse;
pub(crate) mod play;
pub mod player;
pub mod random_board;
pub mod runs;
pub mod sample;
pub mod scan;
pub mod solutions;
pub mod solve;
pub mod table;
