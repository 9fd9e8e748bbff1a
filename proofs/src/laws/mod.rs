//! Proves the [laws](frogpuzzle::frog::laws) for every length. `docs/law-proofs.md` teaches the arguments.
//!
//! | law | no board needs more | some board needs that many |
//! | --- | --- | --- |
//! | the most moves | `most`, with `profile` | `families` |
//! | the diameter | `diameter` | `families` |
//!
//! `typical`, with `markov`, derives the average number of moves per cell of a long random board.
//!
//! These proofs are about the cheapest runs of a table. [`proof`](super::proof) shows that the cost of
//! such a run is the true fewest moves.

pub mod diameter;
pub mod families;
pub mod markov;
pub mod most;
pub mod profile;
pub mod typical;

/// A claimed formula, which gives a number of moves for each length.
///
/// The checks are finite. They extend to all lengths only because the claim grows at the same rate as
/// the boards' costs: by [`GAIN`] for every eight more cells from length 7 on, or for every four in the
/// case of the diameter. That is not checked here, but can be read off the formulas.
pub type Claim<'a> = &'a (dyn Fn(usize) -> usize + Sync);

/// What one more period adds to either law.
const GAIN: u8 = 10;

#[derive(Debug, PartialEq, Eq)]
pub enum Doubt {
    /// A board of this length may need more moves than the claim.
    MayNeedMore { length: usize },
    /// It could not be shown that a period adds at most [`GAIN`] to every board.
    MayGrowFaster,
    /// The example of this length does not need the moves that are claimed.
    WrongExample { length: usize },
    /// It could not be shown that a period adds at least [`GAIN`] to a family's boards.
    MayGrowSlower,
}
