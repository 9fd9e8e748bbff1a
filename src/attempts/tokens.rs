//! Splits the text of an attempt into tokens, and drops its decoration.
//!
//! `**Step 1:** Hop-right → BWWBFW, then` gives a number, a step, an arrow, a word and a comma.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::Step;

pub enum Token<'a, S> {
    Step(S),
    Number(&'a str),
    /// Letters and digits that are not the name of a step.
    Word(&'a str),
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
/// `start` is how a printed solution labels its first board.
const FILLERS: [&str; 2] = ["then", "start"];
const BEFORE_A_LABEL: [&str; 2] = ["step", "move"];
const FENCE_LANGUAGES: [&str; 6] = ["text", "txt", "plaintext", "markdown", "json", "python"];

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
        '→' | '⟶' | '⇒' | '➔' | '➜' => '>',
        '•' | '‘' | '’' | '“' | '”' => '*',
        '\u{200B}' | '\u{2060}' | '\u{FEFF}' => ' ',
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
            [first, ..] if first.is_ascii_alphanumeric() => match name_at(text) {
                Some((step, after)) => (Some(Token::Step(step)), after),
                None => other_word(text),
            },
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

/// The step whose name starts `text`, in any letter case, and the text after that name.
#[inline(always)]
pub fn name_at<S: Step>(text: &str) -> Option<(S, &str)> {
    let mut names = S::ALL.into_iter().zip(S::NAMES);
    let in_any_spelling = || names.find_map(|(step, name)| Some((step, after_name(text, name)?)));
    let found = exact_name_at(text).or_else(in_any_spelling);
    found.filter(|(_, after)| !after.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric))
}

/// Finds a name as programs write it. Trying each name in turn would mispredict a branch for most
/// steps, so the first eight bytes pick the only candidate without one.
#[inline(always)]
fn exact_name_at<S: Step>(text: &str) -> Option<(S, &str)> {
    let head = text.as_bytes().first_chunk::<8>()?;
    let starts_like = |index: usize| {
        head.starts_with(&S::NAMES[index].as_bytes()[..S::NAMES[index].len().min(8)])
    };
    let index = (1..4).map(|index| index * usize::from(starts_like(index))).sum::<usize>();
    let name = S::NAMES.get(index)?.as_bytes();
    let (word, after) = text.split_at_checked(name.len())?;
    // Comparing a fixed number of bytes needs no call. A name has at most 16, so its two ends cover it.
    let ends = |word: &[u8]| Some((*word.first_chunk::<8>()?, *word.last_chunk::<8>()?));
    let is_same = ends(name)
        .map_or_else(|| word.as_bytes() == name, |wanted| ends(word.as_bytes()) == Some(wanted));
    is_same.then_some((S::ALL[index], after))
}

fn after_name<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    name.split('_').try_fold(text, |rest, wanted| {
        let (word, after) = rest.trim_start_matches(JOINERS).split_at_checked(wanted.len())?;
        word.eq_ignore_ascii_case(wanted).then_some(after)
    })
}

/// The token of a word that is not a name, or `None` if the word is decoration, and the text after it.
fn other_word<S>(text: &str) -> (Option<Token<'_, S>>, &str) {
    // numpy prints the strings in a list as `np.str_('up')`.
    if let Some(after) = text.strip_prefix("np.str_") {
        return (None, after);
    }
    let (word, after) = split_word(text);
    let starts_a_label = is_one_of(word, &BEFORE_A_LABEL)
        && after.trim_start_matches([' ', '#']).starts_with(|next: char| next.is_ascii_digit());
    let token = if is_number(word) { Token::Number(word) } else { Token::Word(word) };
    ((!starts_a_label && !is_one_of(word, &FILLERS)).then_some(token), after)
}

/// Splits `text` after its leading letters and digits.
pub fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_alphanumeric).count())
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}
