//! Splits the text of an attempt into tokens, and drops its decoration.
//!
//! `**Step 1:** Hop-right → BWWBFW, then` gives a number, a name, an arrow, a word and a comma.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::Step;

pub enum Token<'a, S> {
    /// A step's name, and whether it has its underscores, as in `hop_left` but not in `hop left`.
    Name(S, bool),
    Number(&'a str),
    /// Letters and digits that are not the name of a step.
    Word(&'a str),
    /// A word such as `Moves`, which introduces a list.
    Heading,
    Arrow,
    Comma,
    /// Punctuation that may mean something, such as `?` or `...`.
    Unknown,
}

/// Whether a byte is white space, a bullet, a bracket, a quote or a Markdown mark.
static IS_DECORATION: LazyLock<[bool; 256]> = LazyLock::new(|| {
    std::array::from_fn(|byte| b" \t\r\n:-=+*_`#|\\'\"()[]".contains(&(byte as u8)))
});
/// What may stand between the words of a name. Markdown escapes an underscore with a backslash.
const JOINERS: [char; 4] = ['_', ' ', '-', '\\'];
/// The first three are the verbs. `start` is how a printed solution labels its first board.
const FILLERS: [&str; 6] = ["step", "move", "press", "then", "and", "start"];
const FENCE_LANGUAGES: [&str; 9] =
    ["text", "txt", "plaintext", "markdown", "json", "python", "py", "bash", "sh"];

/// Replaces Unicode's spaces, hyphens, arrows, bullets and quotes with the ASCII ones, and removes the
/// opening of a code fence.
pub fn normalized(text: &[u8]) -> Cow<'_, str> {
    // The lossy conversion alone is much slower on valid text.
    let text = str::from_utf8(text).map_or_else(|_| String::from_utf8_lossy(text), Cow::Borrowed);
    if text.is_ascii() && !text.trim_start().starts_with("```") {
        return text;
    }
    let code = text.trim_start().strip_prefix("```").map(split_word);
    let code = code.filter(|(language, _)| is_one_of(language, &FENCE_LANGUAGES));
    let plain = |character| match character {
        '\u{2010}'..='\u{2015}' | '\u{AD}' | '\u{2212}' | '\u{FE58}' | '\u{FE63}' | '\u{FF0D}' => {
            '-'
        }
        '→' | '⟶' | '⇒' | '➔' | '➜' | '➡' => '>',
        '•' | '·' | '◦' | '●' | '▪' | '‘' | '’' | '“' | '”' => '*',
        // These have no width. The last makes an arrow or a bullet display as an emoji.
        '\u{200B}' | '\u{2060}' | '\u{FEFF}' | '\u{FE0F}' => ' ',
        _ if character.is_whitespace() && !character.is_ascii() => ' ',
        _ => character,
    };
    code.map_or(&*text, |(_, code)| code).chars().map(plain).collect()
}

/// Takes the next token off the front of `rest`. Also returns the text from that token onwards.
#[inline(always)]
pub fn next<'a, S: Step>(rest: &mut &'a str) -> Option<(Token<'a, S>, &'a str)> {
    let is_decoration = &*IS_DECORATION;
    loop {
        let text = &rest[rest.bytes().position(|byte| !is_decoration[usize::from(byte)])?..];
        let (token, after) = match text.as_bytes() {
            [b'.', after @ ..] if !after.starts_with(b".") => (None, &text[1..]),
            [first, ..] if first.is_ascii_alphanumeric() => word_at(text),
            [b',' | b';', ..] => (Some(Token::Comma), &text[1..]),
            [b'>', ..] => (Some(Token::Arrow), &text[1..]),
            _ => (Some(Token::Unknown), ""),
        };
        *rest = after;
        if let Some(token) = token {
            return Some((token, text));
        }
    }
}

/// `text` without the spaces and Markdown's emphasis at its start.
pub fn unmarked(text: &str) -> &str {
    &text[text.bytes().take_while(|byte| matches!(byte, b' ' | b'*' | b'_' | b'`')).count()..]
}

/// Whether the `text` after a step goes on to explain it. A dash alone only separates, as in `L-L-U`, so
/// it needs a verb after it, as in `Left - move left`.
pub fn starts_explanation(text: &str) -> bool {
    match unmarked(text).strip_prefix('-') {
        Some(end) => is_one_of(split_word(unmarked(end.trim_start_matches('-'))).0, &FILLERS[..3]),
        None => unmarked(text).trim_ascii_start().starts_with(['(', '[', ':', '=']),
    }
}

/// The step whose name starts `text`, whether that name has its underscores, and the text after it.
#[inline(always)]
pub fn name_at<S: Step>(text: &str) -> Option<(S, bool, &str)> {
    // Programs write names exactly. This finds such a name without a branch to mispredict: no name
    // starts with another, so at most one term of the sum is not 0.
    let exact: usize = (0..4).map(|i| (i + 1) * usize::from(text.starts_with(S::NAMES[i]))).sum();
    let found = match exact.checked_sub(1) {
        Some(index) => Some((S::ALL[index], true, &text[S::NAMES[index].len()..])),
        None => (0..4).find_map(|index| loosely(text, S::ALL[index], S::NAMES[index])),
    };
    found.filter(|(_, _, after)| !after.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric))
}

/// Like [`name_at`] for one name, which may be in any letter case and have any joiners.
#[inline(always)]
fn loosely<'a, S>(text: &'a str, step: S, name: &str) -> Option<(S, bool, &'a str)> {
    let (first, second) = name.split_once('_').unwrap_or((name, ""));
    let strip = |text: &'a str, word: &str| {
        text.split_at_checked(word.len()).filter(|(found, _)| found.eq_ignore_ascii_case(word))
    };
    let after = strip(text, first)?.1;
    let rest = if second.is_empty() { after } else { after.trim_start_matches(JOINERS) };
    let joiner = &after[..after.len() - rest.len()];
    Some((step, second.is_empty() || joiner.contains('_'), strip(rest, second)?.1))
}

/// The steps of a word such as `LLU`, if all its letters are initials of directions.
pub fn initials<S: Step>(word: &str) -> Option<impl Iterator<Item = S>> {
    let index = |letter: u8| {
        S::NAMES.iter().position(|name| name.as_bytes()[0] == letter.to_ascii_lowercase())
    };
    let steps = word.bytes().map(move |letter| Some(S::ALL[index(letter)?]));
    (S::IS_DIRECTION && steps.clone().all(|step| step.is_some())).then(|| steps.flatten())
}

/// The token of the word or name that starts `text`, or `None` for a filler, and the text after it.
#[inline(always)]
fn word_at<S: Step>(text: &str) -> (Option<Token<'_, S>>, &str) {
    if let Some((step, has_underscores, after)) = name_at(text) {
        return (Some(Token::Name(step, has_underscores)), after);
    }
    let (word, after) = split_word(text);
    // The number in `Step1` is a token of its own.
    let letters = word.trim_end_matches(|last: char| last.is_ascii_digit());
    // numpy prints the strings in a list as `np.str_('up')`.
    match text.strip_prefix("np.str_") {
        Some(after) => (None, after),
        None if is_one_of(letters, &FILLERS) => (None, &text[letters.len()..]),
        None if is_one_of(word, &["steps", "moves", "presses"]) => (Some(Token::Heading), after),
        None if letters.is_empty() => (Some(Token::Number(word)), after),
        None => (Some(Token::Word(word)), after),
    }
}

/// Splits `text` after its leading letters and digits.
fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_alphanumeric).count())
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}
