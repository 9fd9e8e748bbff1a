//! The kernels that run the tables, and the code that turns a run back into moves.
//! `docs/kernels.md` teaches them.
//!
//! | kernel | reads | for |
//! | --- | --- | --- |
//! | `plain` | a transition at a time | one board with a target, and checking the other kernels |
//! | `blocks`, with `matrix` and `squeeze` | several tiles at a time | one board of any length |
//! | `short` | the same blocks, with costs of one byte | one board of up to 192 tiles |
//! | `lanes` | 16 to 64 boards at a time | many short boards, with or without targets |
//!
//! After either block kernel, `ways` traces the cheapest run, and `splice` turns a run into moves.

pub mod blocks;
pub mod byte_costs;
pub mod lanes;
pub(crate) mod matrix;
pub mod plain;
pub mod short;
pub mod splice;
mod split;
pub mod squeeze;
pub mod trace;
mod ways;
