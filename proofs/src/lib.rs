//! Derives the tables from the rules and proves them exact. Nothing here is part of the wheel.
//!
//! Read in this order: `replay` turns the rules into transitions, `proof` checks a set of
//! transitions (with `soundness`, `contexts` and `windows`), `grow` finds a small set that passes,
//! and `complete` a larger one that holds every shortest solution. `laws` builds on the
//! proved tables, to show what the hardest and the typical boards of every length need.

pub mod automaton;
mod best_run;
pub mod complete;
mod contexts;
pub mod flaw;
pub mod grow;
pub mod laws;
pub mod proof;
pub mod replay;
mod soundness;
pub mod source;
pub mod states;
pub mod windows;
