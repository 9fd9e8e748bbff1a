//! Every shortest solution of a board.
//!
//! They are the paths through the board's `lattice`, which `count`, `detours`, `list` and `pick` each
//! read in their own way. `hints` needs no lattice, and `atlas` serves many short boards at once.

pub mod atlas;
pub mod count;
pub mod detours;
pub mod hints;
pub mod lattice;
pub mod list;
pub mod passage;
pub(crate) mod pick;
mod views;
