//! Attempts as plain lists of steps, and their grades, for any puzzle.
//!
//! `plain` reads the forms that programs write. The Python package `_attempts` turns any other text
//! into one of those. Each puzzle supplies its own names by implementing [`Step`].

pub mod column;
pub mod grade;
pub(crate) mod mistake;
pub mod plain;
pub(crate) mod steps;

use crate::error::{Error, Result, grouped};

/// A move or a press, with the words for it.
pub trait Step: Copy + Send + Sync + 'static {
    const ALL: [Self; 4];
    /// No name starts with another.
    const NAMES: [&str; 4];
    /// The singular and the plural, for messages.
    const NOUNS: [&str; 2];
    /// Whether a list may give each step as its index in `NAMES`.
    const HAS_INDICES: bool;
    /// The most steps in one attempt.
    const MAX_STEPS: usize;

    /// A position that an attempt may list in place of the step that leads to it: a frog board.
    type Waypoint: Send + Sync;

    fn waypoint(word: &[u8]) -> Option<Self::Waypoint>;

    /// Its index in `ALL` and `NAMES`.
    fn index(self) -> usize;
}

pub(crate) fn check_length<S: Step>(steps: usize) -> Result<()> {
    if steps <= S::MAX_STEPS {
        return Ok(());
    }
    let (limit, plural) = (grouped(S::MAX_STEPS), S::NOUNS[1]);
    Err(Error::too_large(format!(
        "an attempt may have at most {limit} {plural}; no shortest solution has more"
    )))
}
