//! Every shortest solution of a board.
//!
//! The solutions are the paths through the board's `lattice`. `count` counts them, `list` lists them,
//! `pick` draws one at random, and `detours` finds the fewest detours in any. `hints` needs no lattice,
//! and `atlas` handles many short boards at once.

pub mod atlas;
pub mod count;
pub mod detours;
pub mod hints;
pub mod lattice;
pub mod list;
pub mod passage;
pub(crate) mod pick;
mod views;
