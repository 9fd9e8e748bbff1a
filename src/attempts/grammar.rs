//! The grammar of an attempt that is written as text.
//!
//! All of these mean `hop_right` and then `walk_left`:
//!
//! ```text
//! hop_right, walk_left            **Hop right → walk left.**      1. hop-right
//! ['hop_right' 'walk_left']       [np.int64(3), np.int64(0)]      2. `walk_left`
//! ```
//!
//! The reader accepts decoration that cannot change the meaning, and never guesses. So each piece of
//! punctuation is allowed only in the position where it is plainly decoration:
//!
//! | piece | allowed |
//! | --- | --- |
//! | white space, `,` and `;` | anywhere between steps |
//! | an arrow | as the only separator of two steps, since in Two Coins `→` could also be a press |
//! | a full stop | at the end, or after a name at the end of a line |
//! | quotes, emphasis and code marks | in matching pairs around something, so `* 2` is refused |
//! | brackets, or a code fence | around the whole attempt |
//! | bullets, or the labels `1.` and `1)` | from the first step on; labels count upwards, or are all `1` |

use smallvec::SmallVec;

use super::plain::{from_shorthand, plain_step, read_plain};
use super::{Step, bad_number, check_length};
use crate::error::{Error, Result, grouped};
use crate::frog::parse::MAX_TEXT;

const ARROWS: [&str; 8] = ["->", "-->", "=>", "→", "⟶", "⇒", "➔", "➜"];
const BULLETS: [&str; 4] = ["-", "*", "+", "•"];
/// What may join the two words of a move's name. The second is Markdown's escaped underscore.
const JOINERS: [&str; 4] = ["_", "\\_", "-", " "];
/// What may follow the opening of a code fence. Any other word there is read as a step.
const LANGUAGES: [&str; 6] = ["text", "txt", "plaintext", "markdown", "json", "python"];
/// Deeper nesting is not decoration.
const MAX_OPEN_MARKS: usize = 8;

/// Appends the steps of one attempt to `steps`. If that fails, the steps before the fault remain.
pub fn read_text<S: Step>(text: &[u8], steps: &mut Vec<S>) -> Result<()> {
    if text.len() > MAX_TEXT {
        let limit = grouped(MAX_TEXT);
        return Err(Error::too_large(format!(
            "an attempt may have at most {limit} characters; pass a list"
        )));
    }
    // Every step takes at least one byte, so no later push has to allocate.
    steps.try_reserve(text.len()).map_err(|_| Error::OutOfMemory)?;
    let first = steps.len();
    let mut outcome = Ok(());
    if !read_plain(text, steps) {
        steps.truncate(first);
        outcome = Reader::new(text, steps).read_all();
    }
    check_length::<S>(steps.len() - first).inspect_err(|_| steps.truncate(first))?;
    outcome.map_err(|rest| unreadable::<S>(steps.len() - first, text, rest))
}

/// Reads item number `index` of a list of strings. It must hold exactly one step.
#[inline(always)]
pub fn read_item<S: Step>(index: usize, item: &[u8]) -> Result<S> {
    plain_step(item).map_or_else(|| read_decorated_item(index, item), Ok)
}

#[cold]
fn read_decorated_item<S: Step>(index: usize, item: &[u8]) -> Result<S> {
    let mut steps = Vec::new();
    match (item.len() <= 100).then(|| Reader::new(item, &mut steps).read_all()) {
        Some(Ok(())) if steps.len() == 1 => Ok(steps[0]),
        _ => Err(unknown_step::<S>(index, item)),
    }
}

/// The last piece that was read, apart from white space and paired marks.
#[derive(Clone, Copy, PartialEq)]
enum Piece {
    Nothing,
    Name,
    /// A move's digit, or the letters of some presses.
    Shorthand,
    Separator,
    Arrow,
    /// A bullet or a label.
    Marker,
}

/// An opening bracket, quote, or emphasis or code mark.
struct OpenMark<'a> {
    closer: u8,
    /// The text from the mark onwards, and the length of `steps` at that point.
    text: &'a [u8],
    steps: usize,
    /// Whether a step or a label has come since.
    has_content: bool,
}

/// Its methods fail with the text that starts at the fault.
struct Reader<'a, 'out, S> {
    rest: &'a [u8],
    /// The text from the start of the last step onwards.
    from_last_step: &'a [u8],
    steps: &'out mut Vec<S>,
    first_step: usize,
    last: Piece,
    /// Whether the last step has been followed by a space or a separator.
    is_separated: bool,
    is_at_line_start: bool,
    open_marks: SmallVec<[OpenMark<'a>; 4]>,
    is_list: bool,
    last_label: Option<u32>,
    has_closed_bracket: bool,
    /// Whether there is any punctuation other than brackets, quotes and commas.
    is_decorated: bool,
    has_names: bool,
    has_shorthand: bool,
}

type Outcome<'a, T = ()> = std::result::Result<T, &'a [u8]>;

impl<'a, 'out, S: Step> Reader<'a, 'out, S> {
    fn new(text: &'a [u8], steps: &'out mut Vec<S>) -> Self {
        Self {
            rest: without_fence(text.trim_ascii()),
            from_last_step: text,
            first_step: steps.len(),
            steps,
            last: Piece::Nothing,
            is_separated: true,
            is_at_line_start: true,
            open_marks: SmallVec::new(),
            is_list: false,
            last_label: None,
            has_closed_bracket: false,
            is_decorated: false,
            has_names: false,
            has_shorthand: false,
        }
    }

    fn read_all(mut self) -> Outcome<'a> {
        let (whole, mut piece) = (self.rest, self.rest);
        while let [byte, after @ ..] = self.rest {
            if byte.is_ascii_whitespace() {
                (self.rest, self.is_separated) = (after, true);
                self.is_at_line_start |= matches!(byte, b'\n' | b'\r');
                continue;
            }
            piece = self.rest;
            let digit_may_be_a_label = self.last_digit_may_be_a_label();
            self.rest = match self.read_piece(*byte, after) {
                Some(rest) => rest,
                None if digit_may_be_a_label => {
                    self.steps.pop();
                    return Err(self.from_last_step);
                }
                None => return Err(piece),
            };
            self.is_at_line_start = false;
        }
        if let Some(mark) = self.open_marks.first() {
            self.steps.truncate(mark.steps);
            return Err(mark.text);
        }
        if matches!(self.last, Piece::Arrow | Piece::Marker) {
            return Err(piece);
        }
        // In "**1** hop_right" the digit is more likely a label than a move.
        let is_mixed = S::IS_NUMBERED && self.has_names && self.has_shorthand;
        if self.is_decorated && (is_mixed || !(self.has_steps() || self.has_closed_bracket)) {
            self.steps.truncate(self.first_step);
            return Err(whole);
        }
        Ok(())
    }

    /// Whether the digit just read may be a label, as in "1: hop_left" or "(1) hop_left". If the next
    /// piece is unreadable, `read_all` drops that move and reports the error from the digit.
    fn last_digit_may_be_a_label(&self) -> bool {
        let is_alone_in_brackets =
            self.has_closed_bracket && self.steps.len() == self.first_step + 1;
        S::IS_NUMBERED
            && self.last == Piece::Shorthand
            && (!self.is_separated || is_alone_in_brackets)
    }

    /// Reads the piece that starts with `byte`, and returns the text after it.
    #[inline(always)]
    fn read_piece(&mut self, byte: u8, after: &'a [u8]) -> Option<&'a [u8]> {
        match byte {
            b'n' if self.rest.starts_with(b"np.") => {
                // numpy prints its scalars as `np.int64(3)`.
                let length = after.iter().position(|&byte| byte == b'(')?;
                let is_type =
                    after[2..length].iter().all(|&b| b.is_ascii_alphanumeric() || b == b'_');
                is_type.then(|| self.open(b')', &after[length + 1..]))?
            }
            b'a'..=b'z' | b'A'..=b'Z' => self.read_steps(),
            b'0'..=b'9' => self.read_label().or_else(|| self.read_steps()),
            b',' | b';' if !matches!(self.last, Piece::Arrow | Piece::Marker) => {
                self.is_decorated |= byte == b';';
                (self.last, self.is_separated) = (Piece::Separator, true);
                Some(after)
            }
            _ => self.read_punctuation(byte, after),
        }
    }

    fn read_punctuation(&mut self, byte: u8, after: &'a [u8]) -> Option<&'a [u8]> {
        let follows_a_step = matches!(self.last, Piece::Name | Piece::Shorthand);
        self.is_decorated |= !b"[]()'\"".contains(&byte);
        if self.is_at_line_start
            && let Some([b' ' | b'\t', after @ ..]) = after_any(self.rest, &BULLETS)
        {
            return self.start_item().then_some(after);
        }
        let closes =
            |mark: &OpenMark| mark.closer == byte && (mark.has_content || b"])".contains(&byte));
        if self.open_marks.last().is_some_and(closes) {
            let mark = self.open_marks.pop()?;
            self.has_closed_bracket |= b"[(".contains(&mark.text[0]);
            self.note_content();
            return Some(after);
        }
        match byte {
            b'[' | b'(' if self.last == Piece::Nothing && !self.has_closed_bracket => (!self
                .is_in_brackets())
            .then(|| self.open(if byte == b'[' { b']' } else { b')' }, after))?,
            b'*' | b'_' | b'`' | b'\'' | b'"' if !after.first()?.is_ascii_whitespace() => {
                self.open(byte, after)
            }
            b'.' if follows_a_step => {
                let mut line = after.iter().take_while(|byte| !b"\r\n".contains(byte));
                let ends_the_line = line.all(|byte| b" \t*_`'\"])".contains(byte));
                // In a list or before another line, "2." could be move 2 or an empty list item.
                let is_safe = !S::IS_NUMBERED
                    || self.last == Piece::Name
                    || !(self.is_list || after.iter().any(u8::is_ascii_alphanumeric));
                self.last = Piece::Separator;
                (ends_the_line && is_safe).then_some(after)
            }
            _ => {
                (self.last, self.is_separated) = (Piece::Arrow, true);
                after_any(self.rest, &ARROWS).filter(|_| follows_a_step)
            }
        }
    }

    fn open(&mut self, closer: u8, after: &'a [u8]) -> Option<&'a [u8]> {
        let mark =
            OpenMark { closer, text: self.rest, steps: self.steps.len(), has_content: false };
        self.open_marks.push(mark);
        (self.is_separated && self.open_marks.len() <= MAX_OPEN_MARKS).then_some(after)
    }

    fn note_content(&mut self) {
        if let Some(mark) = self.open_marks.last_mut() {
            mark.has_content = true;
        }
    }

    fn is_in_brackets(&self) -> bool {
        self.open_marks.iter().any(|mark| b"])".contains(&mark.closer))
    }

    fn has_steps(&self) -> bool {
        self.steps.len() > self.first_step
    }

    /// Starts an item of a numbered or bulleted list, and returns whether one may start here.
    fn start_item(&mut self) -> bool {
        let is_allowed = self.last != Piece::Marker && (self.is_list || !self.has_steps());
        if is_allowed {
            (self.last, self.is_list, self.is_decorated) = (Piece::Marker, true, true);
        }
        is_allowed
    }

    /// Reads a label such as `2.` or `2)`, if the next one is due here and its step follows.
    /// Brackets hold no labels, because numpy prints an array of floats as `[1. 2.]`.
    fn read_label(&mut self) -> Option<&'a [u8]> {
        let digits = self.rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let (number, [b'.' | b')', after @ ..]) = self.rest.split_at(digits) else { return None };
        // The label may be in emphasis of its own, as in "**1.** hop_right".
        let is_before_a_step =
            matches!(after.iter().find(|byte| !b"*_".contains(byte)), Some(b' ' | b'\t'));
        let label = str::from_utf8(number).ok()?.parse().ok()?;
        let is_due =
            self.last_label.map_or(label <= 1, |last| label == last + 1 || (label, last) == (1, 1));
        if !(is_before_a_step
            && !self.is_in_brackets()
            && is_due
            && self.is_separated
            && self.start_item())
        {
            return None;
        }
        self.last_label = Some(label);
        self.note_content();
        Some(after)
    }

    /// Reads a name, a move's digit, or a string of letters such as `LLU`.
    #[inline(always)]
    fn read_steps(&mut self) -> Option<&'a [u8]> {
        if !self.is_separated || self.has_closed_bracket {
            return None;
        }
        let after = if let Some((step, after)) = name_at::<S>(self.rest) {
            self.steps.push(step);
            (self.last, self.has_names) = (Piece::Name, true);
            after
        } else {
            let length = self.rest.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
            let (word, after) = self.rest.split_at(length);
            // In a list, a digit that has no marker of its own could be a mistyped label.
            let is_lone_digit =
                length == 1 && (!self.is_list || self.last == Piece::Marker) && !is_decimal(after);
            let steps = word.iter().map(|&byte| from_shorthand::<S>(byte));
            if (S::IS_NUMBERED && !is_lone_digit) || steps.clone().any(|step| step.is_none()) {
                return None;
            }
            self.steps.extend(steps.flatten());
            (self.last, self.has_shorthand) = (Piece::Shorthand, true);
            after
        };
        (self.from_last_step, self.is_separated) = (self.rest, false);
        self.note_content();
        Some(after)
    }
}

fn without_fence(text: &[u8]) -> &[u8] {
    let Some(code) = text.strip_prefix(b"```").and_then(|text| text.strip_suffix(b"```")) else {
        return text;
    };
    let (first_word, after) =
        code.split_at(code.iter().take_while(|byte| byte.is_ascii_alphabetic()).count());
    let is_language = LANGUAGES.iter().any(|name| name.as_bytes().eq_ignore_ascii_case(first_word));
    (if is_language { after } else { code }).trim_ascii()
}

fn is_decimal(after_digit: &[u8]) -> bool {
    matches!(after_digit, [b'.', b'0'..=b'9', ..])
}

/// The text after the first of `prefixes` with which it starts.
fn after_any<'a>(text: &'a [u8], prefixes: &[&str]) -> Option<&'a [u8]> {
    prefixes.iter().find_map(|prefix| text.strip_prefix(prefix.as_bytes()))
}

/// The step whose whole name starts `text`, and the text after that name.
#[inline(always)]
fn name_at<S: Step>(text: &[u8]) -> Option<(S, &[u8])> {
    let mut names = S::ALL.into_iter().zip(S::NAMES);
    let found = names.find_map(|(step, name)| Some((step, after_name(text, name)?)));
    found.filter(|(_, after)| !after.first().is_some_and(u8::is_ascii_alphanumeric))
}

/// The text after `name`, which may be in any letter case and use any of the [`JOINERS`].
#[inline(always)]
fn after_name<'a>(text: &'a [u8], name: &str) -> Option<&'a [u8]> {
    name.bytes().try_fold(text, |rest, letter| match letter {
        b'_' => after_any(rest, &JOINERS),
        _ => (rest.first()?.to_ascii_lowercase() == letter).then(|| &rest[1..]),
    })
}

/// The error for `text` that cannot be read from `rest` onwards, after `index` steps.
#[cold]
fn unreadable<S: Step>(index: usize, text: &[u8], rest: &[u8]) -> Error {
    let [noun, plural] = S::NOUNS;
    if text.starts_with(b"[") && rest.starts_with(b"...") {
        return Error::invalid(format!(
            "{noun} {index} is \"...\", so {plural} were left out; numpy prints an array of over \
             1,000 items that way, so call tolist() on it before saving it"
        ));
    }
    let word = rest.split(|byte| byte.is_ascii_whitespace() || b",]'\"".contains(byte)).next();
    match word.unwrap_or_default() {
        &[digit @ b'4'..=b'9'] if S::IS_NUMBERED => bad_number::<S>(index, char::from(digit)),
        word @ [b'a'..=b'z' | b'A'..=b'Z', ..] if name_at::<S>(rest).is_none() => {
            unknown_step::<S>(index, word)
        }
        word if !word.is_empty() && word.iter().all(u8::is_ascii_digit) && !S::IS_NUMBERED => {
            unknown_step::<S>(index, word)
        }
        _ => Error::invalid(format!(
            "{noun} {index} cannot be read from {:?}; look there for stray or unclosed punctuation, \
             or a number that is out of place",
            excerpt(rest)
        )),
    }
}

#[cold]
fn unknown_step<S: Step>(index: usize, word: &[u8]) -> Error {
    let (noun, names) = (S::NOUNS[0], S::NAMES.join(", "));
    Error::invalid(format!("{noun} {index} is {:?}, which is none of {names}", excerpt(word)))
}

fn excerpt(text: &[u8]) -> String {
    String::from_utf8_lossy(&text[..text.len().min(160)]).chars().take(40).collect()
}
