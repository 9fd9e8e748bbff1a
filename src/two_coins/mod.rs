//! Two Coins: each press moves both coins, and exactly one must fall off the grid.
//!
//! One coin on a grid is a deterministic automaton: the cells are its states and the presses its
//! alphabet. The puzzle asks for the shortest word that distinguishes two states. The classic
//! algorithms for automaton equivalence therefore apply, and none of them needs to visit every pair of
//! cells.

mod canonical;
pub mod count;
pub(crate) mod generate;
pub mod grid;
pub(crate) mod many;
pub mod parse;
pub mod partition;
pub mod placements;
pub(crate) mod play;
pub mod search;
