//! The shipped tables. `cargo run --release --example regrow` writes them; tests fail if they are stale.

#[rustfmt::skip]
mod complete;
#[rustfmt::skip]
mod solved;
#[rustfmt::skip]
mod target;

pub use complete::TABLE as COMPLETE;
pub use solved::TABLE as SOLVED;
pub use target::TABLE as TARGET;
