//! Reads an attempt as a program writes it. All of these mean `hop_right` and then `walk_left`:
//!
//! ```text
//! hop_right, walk_left      ['hop_right' 'walk_left']      [3, 0]      BWWBFW BWWFBW
//! ```
//!
//! Any other text is "not plain". That is no error: the binding then asks the Python reader.

use super::column::Attempts;
use super::{Step, check_length};
use crate::MAX_TEXT;
use crate::error::{Error, Result, grouped};

/// These methods add to the row that is being read, until [`Attempts::end_row`] ends it.
impl<S: Step> Attempts<S> {
    /// Adds a whole attempt, and returns whether it was plain. If it was not, nothing is added.
    pub fn push_text(&mut self, text: &[u8]) -> Result<bool> {
        if text.len() > MAX_TEXT {
            let limit = grouped(MAX_TEXT);
            let cause = format!("an attempt may have at most {limit} bytes; pass a list");
            return Err(Error::too_large(cause));
        }
        // Every step takes at least one byte.
        self.reserve(text.len())?;
        let text = text.trim_ascii();
        let is_plain = match text {
            [] => true,
            [b'[', items @ .., b']'] => self.push_printed_items(items),
            // Python prints a comma in every tuple that has an item. "(3)" may be a count of steps.
            [b'(', items @ .., b')'] if items.contains(&b',') => self.push_printed_items(items),
            _ => self.push_words(text),
        };
        if !is_plain {
            self.clear_row();
        }
        check_length::<S>(self.steps_in_row())?;
        Ok(is_plain)
    }

    /// Adds an exact name or a waypoint, and returns whether `word` was one.
    #[inline(always)]
    pub fn push_word(&mut self, word: &[u8]) -> bool {
        match name_at(word) {
            Some((step, [])) => self.steps.push(step),
            _ => match S::waypoint(word) {
                Some(waypoint) => self.waypoints.push(waypoint),
                None => return false,
            },
        }
        true
    }

    /// Adds the step that has this index, and returns whether there is one.
    #[inline(always)]
    pub fn push_index(&mut self, index: usize) -> bool {
        let step = S::ALL.get(index).copied().filter(|_| S::HAS_INDICES);
        self.steps.extend(step);
        step.is_some()
    }

    /// Makes room, so that a want of memory is an error and not an abort.
    pub fn reserve(&mut self, steps: usize) -> Result<()> {
        self.steps.try_reserve(steps).map_err(|_| Error::OutOfMemory)
    }

    /// Adds words that are separated by commas or spaces, and returns whether all were plain.
    fn push_words(&mut self, mut rest: &[u8]) -> bool {
        let is_separator = |byte: &u8| matches!(byte, b',' | b' ');
        while !rest.is_empty() {
            // Most words are names, and matching one also finds its end.
            rest = match name_at(rest) {
                Some((step, after)) if after.first().is_none_or(is_separator) => {
                    self.steps.push(step);
                    after
                }
                _ => {
                    let length = rest.iter().position(is_separator).unwrap_or(rest.len());
                    if !self.push_word(&rest[..length]) {
                        return false;
                    }
                    &rest[length..]
                }
            };
            rest = &rest[rest.iter().take_while(|byte| is_separator(byte)).count()..];
        }
        true
    }

    /// Adds the items of a list as Python or numpy prints it, and returns whether all were plain.
    /// They must be all indices, or all words in quotes.
    fn push_printed_items(&mut self, text: &[u8]) -> bool {
        let pieces = text.split(|&byte| byte == b',' || byte.is_ascii_whitespace());
        let mut items = pieces.filter(|piece| !piece.is_empty()).map(without_numpy_type).peekable();
        // An index is one digit, and a quoted word is longer.
        let holds_indices = matches!(items.peek(), Some([_]));
        items.all(|item| match item {
            [digit @ b'0'..=b'9'] if holds_indices => self.push_index(usize::from(digit - b'0')),
            [b'\'', word @ .., b'\''] | [b'"', word @ .., b'"'] if !holds_indices => {
                self.push_word(word)
            }
            _ => false,
        })
    }
}

/// numpy prints the items of a list as `np.int64(3)` or `np.str_('up')`.
fn without_numpy_type(item: &[u8]) -> &[u8] {
    match item {
        [b'n', b'p', b'.', call @ .., b')'] => {
            call.iter().position(|&byte| byte == b'(').map_or(item, |open| &call[open + 1..])
        }
        _ => item,
    }
}

/// The step whose exact name starts `text`, and the text after that name.
#[inline(always)]
fn name_at<S: Step>(text: &[u8]) -> Option<(S, &[u8])> {
    // Steps are hard to predict, so this avoids a branch for each name. No name starts with another,
    // so at most one term of the sum is not 0.
    let term =
        |index: usize| (index + 1) * usize::from(text.starts_with(S::NAMES[index].as_bytes()));
    let index = (0..4).map(term).sum::<usize>().checked_sub(1)?;
    Some((S::ALL[index], &text[S::NAMES[index].len()..]))
}
