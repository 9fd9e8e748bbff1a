//! The shipped tables. `cargo run --release --example regrow` writes them; tests fail if they are stale.

#[rustfmt::skip]
mod solved;
#[rustfmt::skip]
mod target;

pub use solved::TABLE as SOLVED;
pub use target::TABLE as TARGET;
