//! Three kernels that run the tables, and the way back from a run to its moves.
//!
//! | kernel | reads | for |
//! | --- | --- | --- |
//! | `plain` | a transition at a time | targets and paths; the others build on it or must equal it |
//! | `blocks` | several tiles at a time | one board of any length |
//! | `lanes` | 32 boards at a time | many short boards |

pub mod blocks;
pub mod lanes;
pub mod plain;
mod squeeze;
pub mod trace;
