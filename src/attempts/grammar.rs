//! Reads one attempt. All of these mean `hop_right` and then `walk_left`:
//!
//! ```text
//! hop_right, walk_left        1. Hop right → BWWBFW      Step 1: hop-right
//! [3, 0]                      2. Walk left → BWWFBW      Step 2: `walk_left`
//! ```
//!
//! - Numbers are steps only if the whole attempt is a list of them.
//! - Any other number is a label. It stands before a step or a claim, and labels count up from 0 or 1.
//! - A word must be a step, or a claim about where the player stands. The puzzle checks the claims later.

use super::column::Attempts;
use super::tokens::{self, Token, is_number, name_at, normalized, split_word};
use super::{Step, check_length};
use crate::MAX_TEXT;
use crate::error::{Error, Result, grouped};

/// Appends one attempt to a column. If part of it is unreadable, the steps before that part remain.
pub struct Parser<'a, S: Step> {
    out: &'a mut Attempts<S>,
    /// Where this attempt starts among the column's steps.
    first_step: usize,
    last_label: Option<u32>,
}

/// The last token, as far as it restricts the next one.
#[derive(Clone, Copy, PartialEq)]
enum Last {
    Nothing,
    StepOrClaim,
    Comma,
    Label,
    Arrow,
}

impl<'a, S: Step> Parser<'a, S> {
    pub fn new(out: &'a mut Attempts<S>) -> Self {
        Self { first_step: out.steps.len(), out, last_label: None }
    }

    /// The number of steps so far, which is the index of the next one.
    pub fn steps(&self) -> usize {
        self.out.steps.len() - self.first_step
    }

    /// Reads an attempt that is one text.
    pub fn text(&mut self, text: &[u8]) -> Result<()> {
        if text.len() > MAX_TEXT {
            let cause =
                format!("an attempt may have at most {} bytes; pass a list", grouped(MAX_TEXT));
            return Err(Error::too_large(cause));
        }
        // Every step takes at least one byte.
        self.reserve(text.len())?;
        let text = normalized(text);
        let outcome = match printed_list(&text) {
            _ if text.trim_ascii().is_empty() => Ok(()),
            Some(mut numbers) => {
                numbers.try_for_each(|number| self.index(number.parse().ok(), number))
            }
            None => self.tokens(&text).map_err(|rest| self.unreadable(&text, rest)),
        };
        check_length::<S>(self.steps())
            .inspect_err(|_| self.out.steps.truncate(self.first_step))?;
        outcome
    }

    /// Reads one string of a Python list. It may hold at most one step, and any number of claims.
    #[inline(always)]
    pub fn item(&mut self, item: &str) -> Result<()> {
        match name_at(item) {
            Some((step, "")) => self.out.steps.push(step),
            _ => self.decorated_item(item)?,
        }
        Ok(())
    }

    fn decorated_item(&mut self, item: &str) -> Result<()> {
        let (before, text) =
            ([self.out.steps.len(), self.out.claims.len()], normalized(item.as_bytes()));
        if self.tokens(&text).is_ok() && self.out.steps.len() <= before[0] + 1 {
            return Ok(());
        }
        self.out.steps.truncate(before[0]);
        self.out.claims.truncate(before[1]);
        Err(self.unknown_step(item))
    }

    /// Reads one number of a list. `index` is `None` if it is negative or huge.
    #[inline(always)]
    pub fn index(&mut self, index: Option<usize>, shown: impl std::fmt::Display) -> Result<()> {
        let step = index.and_then(|index| S::ALL.get(index).copied()).filter(|_| S::HAS_INDICES);
        let rule = if S::HAS_INDICES {
            "the indices of MOVES are 0 to 3"
        } else {
            "presses have no numbers"
        };
        self.out.steps.push(step.ok_or_else(|| self.error(format!("is {shown}, but {rule}")))?);
        Ok(())
    }

    /// Makes room, so that a want of memory is an error and not an abort.
    pub fn reserve(&mut self, steps: usize) -> Result<()> {
        self.out.steps.try_reserve(steps).map_err(|_| Error::OutOfMemory)
    }

    /// Reads a text that has at least one step or claim. It fails with the text from the fault onwards.
    fn tokens<'t>(&mut self, text: &'t str) -> std::result::Result<(), &'t str> {
        let (mut rest, mut last, mut from_last) = (text, Last::Nothing, text);
        while let Some((token, from_here)) = tokens::next(&mut rest) {
            last = match (token, last) {
                (Token::Step(step), _) => {
                    self.out.steps.push(step);
                    Last::StepOrClaim
                }
                (Token::Word(word), _) if self.word(word) => Last::StepOrClaim,
                (Token::Number(label), _) if last != Last::Label && self.label(label) => {
                    Last::Label
                }
                // If steps are directions, an arrow might be meant as one. It then counts as a separator
                // only if it stands alone between two steps.
                (Token::Arrow, Last::StepOrClaim) if S::IS_DIRECTION => Last::Arrow,
                (Token::Arrow, _) if !S::IS_DIRECTION => continue,
                (Token::Comma, Last::StepOrClaim) => Last::Comma,
                (Token::Comma, _) if last != Last::Arrow => continue,
                _ => return Err(from_here),
            };
            from_last = from_here;
        }
        if matches!(last, Last::StepOrClaim | Last::Comma) { Ok(()) } else { Err(from_last) }
    }

    /// Accepts a label if it is the one that is due. The first must come before every step.
    fn label(&mut self, label: &str) -> bool {
        let Ok(label) = label.parse() else { return false };
        match self.last_label.replace(label) {
            Some(last) => label == last + 1,
            None => label <= 1 && self.steps() == 0,
        }
    }

    /// Accepts a claim, or initials such as `LLU`.
    fn word(&mut self, word: &str) -> bool {
        if let Some(claim) = S::claim(word) {
            self.out.claims.push((self.steps(), claim));
            return true;
        }
        let with_initial = |letter: u8| {
            let index =
                S::NAMES.iter().position(|name| name.as_bytes()[0] == letter.to_ascii_lowercase());
            Some(S::ALL[index?])
        };
        let are_initials =
            S::IS_DIRECTION && word.bytes().all(|letter| with_initial(letter).is_some());
        if are_initials {
            self.out.steps.extend(word.bytes().filter_map(with_initial));
        }
        are_initials
    }

    /// An error about the next step.
    #[cold]
    pub fn error(&self, problem: String) -> Error {
        Error::invalid(format!("{} {} {problem}", S::NOUNS[0], self.steps()))
    }

    fn unknown_step(&self, word: &str) -> Error {
        self.error(format!("is {:?}, which is none of {}", excerpt(word), S::NAMES.join(", ")))
    }

    fn unreadable(&self, text: &str, rest: &str) -> Error {
        let hint = match split_word(rest).0 {
            _ if text.starts_with('[') && text.contains("...") => {
                "numpy leaves out the middle of an array of over 1,000 items, so call tolist() on it \
                 before saving it"
            }
            "" => "look there for stray punctuation",
            word if !is_number(word) => return self.unknown_step(word),
            _ if S::HAS_INDICES => {
                "a number must be a label before a move, counting up from 0 or 1, or an index in a \
                 list such as [3, 0]"
            }
            _ => "a number must be a label before a press, counting up from 0 or 1",
        };
        self.error(format!("cannot be read from {:?}; {hint}", excerpt(rest)))
    }
}

/// The items of a text that is just a list of numbers, as Python or numpy prints one.
fn printed_list(text: &str) -> Option<impl Iterator<Item = &str>> {
    let list = text.trim_matches(|mark: char| mark.is_ascii_whitespace() || "*_`.".contains(mark));
    let inside = match list.as_bytes() {
        [b'[', .., b']'] => &list[1..list.len() - 1],
        // "(3)" is not a tuple, and may well be a count of steps.
        [b'(', .., b')'] if list.contains(',') || !list.contains(char::is_numeric) => {
            &list[1..list.len() - 1]
        }
        _ => return None,
    };
    let items = inside.split([',', ' ', '\t', '\r', '\n']).filter(|item| !item.is_empty());
    // numpy prints the integers in a list as `np.int64(3)`.
    let numbers = items.map(|item| {
        let wrapped =
            item.strip_prefix("np.").and_then(|call| call.strip_suffix(')')?.split_once('('));
        wrapped.map_or(item, |(_, number)| number)
    });
    numbers.clone().all(is_number).then_some(numbers)
}

fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}
