//! The core of the `frogpuzzle` Python package: a module for each puzzle, and what they share.
//!
//! Only the `python` module, behind the feature of that name, knows about Python.

pub mod error;
pub mod frog;
pub mod parallel;
pub mod watch;
