//! The frog puzzle.

pub mod difficulty;
pub mod laws;
pub mod many;
pub mod play;
pub mod solutions;
pub mod solve;
pub mod text;
