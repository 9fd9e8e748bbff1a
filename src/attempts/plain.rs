//! A fast path for the forms that programs write: `hop_right walk_left`, `['up', 'left']`, `[3, 0]`.
//!
//! It accepts nothing that the [grammar](super::grammar) would refuse or read differently.

use super::Step;

/// Appends the steps of `text` and returns true, or else gives up part of the way through.
pub(crate) fn read_plain<S: Step>(text: &[u8], steps: &mut Vec<S>) -> bool {
    let mut rest = match text.trim_ascii() {
        [b'[', items @ .., b']'] | [b'(', items @ .., b')'] => items,
        items => items,
    };
    let is_separator = |byte: &u8| *byte == b',' || byte.is_ascii_whitespace();
    while let [first, after @ ..] = rest {
        if is_separator(first) {
            rest = after;
            continue;
        }
        let is_quoted = matches!(first, b'\'' | b'"');
        let unquoted = if is_quoted { after } else { rest };
        let (word, after) = unquoted.split_at(word_length(unquoted));
        let Some(step) = plain_step(word) else { return false };
        steps.push(step);
        let after = match after {
            [quote, after @ ..] if is_quoted && quote == first => after,
            _ if is_quoted => return false,
            _ => after,
        };
        rest = match after {
            [next, after @ ..] if is_separator(next) => after,
            _ => return after.is_empty(),
        };
    }
    true
}

/// The length of the word that starts `text`, or at least 16 if it is longer than any name.
/// Separators and quotes all come before `0` in ASCII, and the bytes of a word do not.
#[inline(always)]
fn word_length(text: &[u8]) -> usize {
    const ONES: u128 = u128::MAX / 255;
    let Some(bytes) = text.first_chunk().map(|&chunk| u128::from_le_bytes(chunk)) else {
        return text.iter().take_while(|&&byte| byte >= b'0').count();
    };
    // Test sixteen bytes at once: subtracting `0` sets the top bit of the first byte that is less.
    let is_less = bytes.wrapping_sub(ONES * u128::from(b'0')) & !bytes & (ONES * 0x80);
    is_less.trailing_zeros() as usize / 8
}

/// The step that `word` names in any letter case, or gives in its short form.
#[inline(always)]
pub(crate) fn plain_step<S: Step>(word: &[u8]) -> Option<S> {
    if let [byte] = word {
        return from_shorthand(*byte);
    }
    // Comparing with each name in turn would mispredict a branch for most steps, and makes the
    // grading of short boards measurably slower. So a hash picks the only possible name.
    let index = usize::from(const { indices_by_hash(S::NAMES) }[hash(*word.first()?, word.len())]);
    let name = S::NAMES[index].as_bytes();
    (is_same_long_name(word, name) || word.eq_ignore_ascii_case(name)).then_some(S::ALL[index])
}

/// A move's digit, or the initial of a press.
#[inline(always)]
pub(crate) fn from_shorthand<S: Step>(byte: u8) -> Option<S> {
    let index = match S::IS_NUMBERED {
        true => usize::from(byte.wrapping_sub(b'0')),
        false => {
            S::NAMES.iter().position(|name| name.as_bytes()[0] == byte.to_ascii_lowercase())?
        }
    };
    S::ALL.get(index).copied()
}

/// A capital is 32 below its small letter, so both give the same hash.
const fn hash(initial: u8, length: usize) -> usize {
    (initial as usize + 2 * length) % 32
}

const fn indices_by_hash(names: [&str; 4]) -> [u8; 32] {
    let (mut indices, mut index) = ([0; 32], 0);
    while index < names.len() {
        indices[hash(names[index].as_bytes()[0], names[index].len())] = index as u8;
        index += 1;
    }
    indices
}

/// Every move's name has 8 to 16 bytes, so its first and last eight bytes cover all of it.
#[inline(always)]
fn is_same_long_name(word: &[u8], name: &[u8]) -> bool {
    let ends =
        |text: &[u8]| Some((text.len(), *text.first_chunk::<8>()?, *text.last_chunk::<8>()?));
    ends(word).is_some_and(|ends_of_word| Some(ends_of_word) == ends(name))
}
