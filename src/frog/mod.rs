//! "Hop, don't walk". `docs/algorithm.md` teaches the method that these modules share.

pub mod board;
pub mod derive;
pub mod symbol;
pub mod table;
pub mod tables;
