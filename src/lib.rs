//! The core of the `frogpuzzle` Python package: a module for each puzzle, and what they share.
//!
//! Only the `python` module, behind the feature of that name, knows about Python.

pub mod attempts;
pub mod batch;
pub mod error;
pub mod frog;
pub mod hide_and_seek;
pub mod parallel;
pub mod random;
pub mod two_coins;
pub mod watch;

#[cfg(feature = "python")]
mod python;
