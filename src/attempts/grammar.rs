//! Reads one attempt. All of these mean `hop_right` and then `walk_left`:
//!
//! ```text
//! hop_right, walk_left        1. Hop right → BWWBFW      Step 1: hop_right
//! [3, 0]                      2. Walk left → BWWFBW      Step 2: `walk_left`
//! ```
//!
//! - Numbers are steps only if the whole attempt is a list of them.
//! - Any other number is a label. It stands before a step or a claim, and labels count up from 0 or 1.
//! - Apart from fillers and headings, a word must be a step, or a claim about where the player stands.
//!   The puzzle checks the claims later.
//!
//! The other rules refuse texts that would be played wrongly:
//!
//! | text | the writer means | the rule |
//! | --- | --- | --- |
//! | `Left (L)` | one press | an attempt has one spelling |
//! | `1 up, 2 right` | three presses | a label has a mark after it, or starts its line |
//! | `Left [left]`, `Left - move left` | one press | no step follows where an explanation starts |
//! | `1. Left - left` | one press | a label has one name or word, unless commas join more |
//! | `Left. Moves: left` | one press | a heading comes before every step |

use super::column::Attempts;
use super::tokens::{self, Token, initials, is_number, name_at, normalized, unmarked};
use super::{Step, check_length};
use crate::MAX_TEXT;
use crate::error::{Error, Result, grouped};

/// Appends one attempt to a column. If part of it is unreadable, the steps before that part remain.
pub struct Parser<'a, S: Step> {
    out: &'a mut Attempts<S>,
    /// Where this attempt starts among the column's steps.
    first_step: usize,
    last_label: Option<u32>,
    /// Whether the steps so far are spelled in full, as `hop_left` or `left`. The other spelling is
    /// `hop left` or `L`.
    is_in_full: Option<bool>,
}

/// The last token, as far as it restricts the next one.
#[derive(Clone, Copy, PartialEq)]
enum Last {
    Nothing,
    /// A step or a claim.
    Content,
    Comma,
    Label,
    Arrow,
}

impl<'a, S: Step> Parser<'a, S> {
    pub fn new(out: &'a mut Attempts<S>) -> Self {
        Self { first_step: out.steps.len(), out, last_label: None, is_in_full: None }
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
            None => self.tokens(&text, true).map_err(|rest| self.unreadable(&text, rest)),
        };
        check_length::<S>(self.steps())
            .inspect_err(|_| self.out.steps.truncate(self.first_step))?;
        outcome
    }

    /// Reads one string of a Python list. It may hold at most one step, and any number of claims.
    #[inline(always)]
    pub fn item(&mut self, item: &str) -> Result<()> {
        let (steps, claims) = (self.out.steps.len(), self.out.claims.len());
        let is_read = match name_at(item) {
            Some((step, is_in_full, "")) => self.step(step, is_in_full),
            _ => self.tokens(&normalized(item.as_bytes()), false).is_ok(),
        };
        if is_read && self.out.steps.len() <= steps + 1 {
            return Ok(());
        }
        self.out.steps.truncate(steps);
        self.out.claims.truncate(claims);
        Err(self.unreadable(item, item))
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
    ///
    /// An item of a list has no lines: `["1 up", "2 right"]` may come from splitting at commas.
    fn tokens<'t>(&mut self, text: &'t str, has_lines: bool) -> std::result::Result<(), &'t str> {
        let (mut rest, mut last, mut from_last) = (text, Last::Nothing, text);
        // `label_at` is the number of steps before the latest label of this text. `is_explained` says
        // that the text goes on to explain the step just read, as in `LU (L, U)`.
        let (mut label_at, mut is_explained) = (None, false);
        while let Some((token, from_here)) = tokens::next(&mut rest) {
            let (steps, before) = (self.steps(), &text[..text.len() - from_here.len()]);
            let label_is_free = last == Last::Comma || label_at.is_none_or(|at| at == steps);
            let may_step = !std::mem::take(&mut is_explained) && label_is_free;
            last = match (token, last) {
                (Token::Name(step, full), _) if may_step && self.step(step, full) => Last::Content,
                (Token::Word(word), _) if self.word(word, may_step) => Last::Content,
                (Token::Heading, _) if steps == 0 => continue,
                (Token::Number(label), _)
                    if (unmarked(rest).starts_with(['.', ')', ':'])
                        || has_lines && ends_at_line_start::<S>(before))
                        && last != Last::Label
                        && self.label(label) =>
                {
                    label_at = Some(steps);
                    Last::Label
                }
                // If steps are directions, an arrow might be meant as one. It then counts as a separator
                // only if it stands alone between two steps.
                (Token::Arrow, Last::Content) if S::IS_DIRECTION => Last::Arrow,
                (Token::Arrow, _) if !S::IS_DIRECTION => continue,
                (Token::Comma, Last::Content) => Last::Comma,
                (Token::Comma, _) if last != Last::Arrow => continue,
                _ => return Err(from_here),
            };
            from_last = from_here;
            is_explained = self.steps() > steps && tokens::starts_explanation(rest);
        }
        if matches!(last, Last::Content | Last::Comma) { Ok(()) } else { Err(from_last) }
    }

    /// Accepts a label if it is the one that is due. The first must come before every step.
    fn label(&mut self, label: &str) -> bool {
        let Ok(label) = label.parse() else { return false };
        match self.last_label.replace(label) {
            Some(last) => label == last + 1,
            None => label <= 1 && self.steps() == 0,
        }
    }

    /// Accepts a step if those before it have the same spelling.
    #[inline(always)]
    fn step(&mut self, step: S, is_in_full: bool) -> bool {
        let is_alike = *self.is_in_full.get_or_insert(is_in_full) == is_in_full;
        is_alike.then(|| self.out.steps.push(step)).is_some()
    }

    /// Accepts a claim, or initials such as `LLU`.
    fn word(&mut self, word: &str, may_step: bool) -> bool {
        let claim = S::claim(word).map(|claim| self.out.claims.push(claim));
        let steps = initials(word).filter(|_| may_step);
        claim.is_some() || steps.is_some_and(|mut steps| steps.all(|step| self.step(step, false)))
    }

    /// An error about the next step.
    #[cold]
    pub fn error(&self, problem: String) -> Error {
        Error::invalid(format!("{} {} {problem}", S::NOUNS[0], self.steps()))
    }

    /// The error for a `text` that cannot be read from `rest` onwards.
    fn unreadable(&self, text: &str, rest: &str) -> Error {
        let hint = match tokens::next::<S>(&mut { rest }).map(|(token, _)| token) {
            _ if text.starts_with('[') && text.contains("...") => {
                "numpy leaves out the middle of an array of over 1,000 items, so call tolist() on it \
                 before saving it"
            }
            Some(Token::Number(_)) => {
                "a number must be a label such as \"2.\", counting up from 0 or 1, or the index of a \
                 frog's move in a list such as [3, 0]"
            }
            Some(Token::Word(word)) if initials::<S>(word).is_none() => {
                let (word, names) = (excerpt(word), S::NAMES.join(", "));
                return self.error(format!("is {word:?}, which is none of {names}"));
            }
            _ => "write only the names of the steps, each once and all in one spelling",
        };
        self.error(format!("cannot be read from {:?}; {hint}", excerpt(rest)))
    }
}

/// Whether the last line of `text` has no token and no bullet. A number after a bullet may be a count.
fn ends_at_line_start<S: Step>(text: &str) -> bool {
    let mut line = text.rsplit(['\n', '\r']).next().unwrap_or_default();
    !matches!(line.trim_start().as_bytes(), [b'-' | b'*' | b'+', b' ' | b'\t', ..])
        && tokens::next::<S>(&mut line).is_none()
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
