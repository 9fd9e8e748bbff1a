//! "Hop, don't walk". `docs/algorithm.md` teaches the method that these modules share.

pub mod board;
pub mod census;
pub mod derive;
pub mod estimate;
pub mod many;
pub mod measures;
pub mod parse;
pub mod play;
pub mod sample;
pub mod scan;
pub mod solutions;
pub mod solve;
pub mod symbol;
pub mod table;
pub mod tables;
