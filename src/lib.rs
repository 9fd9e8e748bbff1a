//! The core of the `frogpuzzle` Python package: a module for each puzzle, and what they share.
//!
//! Only the `python` module, behind the feature of that name, knows about Python.
//!
//! The crate is private to the package. Its modules are public so that the tests, the benchmarks and the
//! proofs can reach them, and `pub` promises nothing. Many items are used only by the binding, so the
//! warning about dead code needs the `python` feature.

#![cfg_attr(not(feature = "python"), allow(dead_code))]

pub mod attempts;
pub(crate) mod batch;
pub mod error;
pub mod frog;
pub mod hide_and_seek;
pub mod parallel;
pub mod random;
pub mod two_coins;
pub mod watch;

/// The longest text that is read as one puzzle or one attempt, in bytes of UTF-8.
pub(crate) const MAX_TEXT: usize = 20_000_000;

#[cfg(feature = "python")]
mod python;
