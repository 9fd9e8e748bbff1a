//! Two Coins.

pub mod grids;
pub mod many;
pub mod placements;
pub mod play;
pub mod solve;
