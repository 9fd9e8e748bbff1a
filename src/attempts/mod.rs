//! Attempts as people and programs write them, for any puzzle.
//!
//! `tokens` splits a text into pieces, and `grammar` turns those into steps. Each puzzle supplies its
//! own words by implementing [`Step`].

pub mod column;
pub mod grade;
pub mod grammar;
pub(crate) mod mistake;
mod tokens;

use crate::error::{Error, Result, grouped};

/// A move or a press, with the words for it.
pub trait Step: Copy + Send + Sync {
    const ALL: [Self; 4];
    /// At most 16 bytes each, in lower case, with an underscore between the words of a name.
    const NAMES: [&str; 4];
    /// The singular and the plural, for messages.
    const NOUNS: [&str; 2];
    /// Whether a list may give each step as its index in `NAMES`.
    const HAS_INDICES: bool;
    /// Whether a step is just a direction. Its initial may then stand for it, and a stray arrow is
    /// refused because it might be meant as a step.
    const IS_DIRECTION: bool;
    /// The most steps in one attempt.
    const MAX_STEPS: usize;

    /// What an attempt may say about where the player stands, such as a frog board.
    type Claim: Send + Sync;

    fn claim(word: &str) -> Option<Self::Claim>;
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
