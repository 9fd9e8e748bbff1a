//! The one reader of moves and presses, in every form in which logs hold them.
//!
//! | form | example |
//! | --- | --- |
//! | names in any letter case | `["hop_right", "WALK_LEFT"]` |
//! | one string | `"hop_right, walk_left"` |
//! | a list that was written as text | `"['hop_right' 'walk_left']"` |
//! | for moves, places in `MOVES` in any of those forms | `[3, 0]`, `"[3, 0]"` |

use pyo3::exceptions::{PyMemoryError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyInt, PyList, PyString, PyTuple};

use super::arguments::text;
use super::callback;
use super::cell::Cell;
use super::column::{into_text, is_missing};
use super::errors::wrong_type;
use super::watch::Breather;
use crate::error::{Error, grouped};
use crate::frog::board::Move;
use crate::frog::parse::MAX_TEXT;
use crate::two_coins::grid::Press;

/// The longest list of moves or presses.
const MAX_STEPS: usize = 30_000_000;

/// Reads lists of steps, one after another, into `read`.
pub struct Steps<Step> {
    noun: &'static str,
    known: [(Step, &'static str); 4],
    /// Whether a place in `known` may stand for its name.
    has_numbers: bool,
    /// By [`sketch`]: the place in `known` of the one name that can match.
    guesses: [u8; 32],
    pub read: Vec<Step>,
    pub breather: Breather,
}

/// Tells the four names apart. Trying each in turn would cost a wrong branch for most steps. A capital
/// is 32 below its small letter, and so gives the same.
fn sketch(name: &[u8]) -> usize {
    (usize::from(*name.first().unwrap_or(&0)) + 2 * name.len()) % 32
}

/// A shortcut for the usual case. Every move's name has 8 to 16 bytes, so its two ends are all of it.
#[inline(always)]
fn is_same_long_name(name: &[u8], known: &[u8]) -> bool {
    let ends =
        |name: &[u8]| Some((name.len(), *name.first_chunk::<8>()?, *name.last_chunk::<8>()?));
    ends(name).is_some_and(|ends_of_name| Some(ends_of_name) == ends(known))
}

impl Steps<Press> {
    pub fn presses() -> Self {
        Self::new("press", Press::ALL.map(|press| (press, press.name())), false)
    }
}

impl Steps<Move> {
    pub fn moves() -> Self {
        Self::new("move", Move::ALL.map(|step| (step, step.name())), true)
    }
}

impl<Step: Copy> Steps<Step> {
    fn new(noun: &'static str, known: [(Step, &'static str); 4], has_numbers: bool) -> Self {
        let mut guesses = [0; 32];
        (0..).zip(known).for_each(|(place, (_, name))| guesses[sketch(name.as_bytes())] = place);
        Self { noun, known, has_numbers, guesses, read: Vec::new(), breather: Breather::default() }
    }

    /// Reads one list.
    pub fn list(mut self, steps: &Bound<PyAny>) -> PyResult<Vec<Step>> {
        match into_text(steps.clone())? {
            Ok(text) => self.push_text(steps.py(), text.as_bytes()),
            Err(steps) => self.push_items(&steps),
        }?;
        Ok(self.read)
    }

    /// Reads one row of a column. If that fails, the steps before the fault stay read.
    pub fn push_cell(&mut self, py: Python, cell: Cell) -> PyResult<()> {
        let noun = self.noun;
        let missing = |index| missing_step(noun, index);
        match cell {
            Cell::Missing => Ok(()),
            Cell::Text(text) => self.push_text(py, text),
            Cell::Texts(names) => names.iter().enumerate().try_for_each(|(index, name)| {
                self.push_name(py, index, name.ok_or_else(|| missing(index))?)
            }),
            Cell::Integers(places) => places.iter().enumerate().try_for_each(|(index, place)| {
                self.push_place(py, index, place.ok_or_else(|| missing(index))?)
            }),
            Cell::Object(steps) => self.push_items(steps),
        }
    }

    fn push_text(&mut self, py: Python, text: &[u8]) -> PyResult<()> {
        if text.len() > MAX_TEXT {
            let limit = grouped(MAX_TEXT);
            let cause = format!("an attempt may have at most {limit} characters; pass a list");
            return Err(Error::too_large(cause).into());
        }
        let (text, is_a_list) = match text.trim_ascii() {
            [b'[', items @ .., b']'] | [b'(', items @ .., b')'] => (items, true),
            text => (text, false),
        };
        let words = text.split(|&byte| byte == b',' || byte.is_ascii_whitespace());
        words.filter(|word| !word.is_empty()).enumerate().try_for_each(|(index, word)| {
            self.push_name(py, index, if is_a_list { unwrapped(word) } else { word })
        })
    }

    fn push_items(&mut self, steps: &Bound<PyAny>) -> PyResult<()> {
        let py = steps.py();
        // An array gives its items far more quickly as a list, and then as Python's own types.
        let is_plain =
            steps.is_exact_instance_of::<PyList>() || steps.is_exact_instance_of::<PyTuple>();
        let as_list = (!is_plain).then(|| callback::attribute(steps, "tolist").ok()).flatten();
        let listed = as_list.map(|tolist| callback::call(&tolist, ())).transpose()?;
        for (index, step) in callback::items(listed.as_ref().unwrap_or(steps))?.enumerate() {
            let step = step?;
            if let Ok(name) = step.cast_exact::<PyString>() {
                self.push_name(py, index, text(name)?.unwrap_or_default().as_bytes())?;
            } else if self.has_numbers && step.is_exact_instance_of::<PyInt>() {
                self.push_place(py, index, step.extract::<i64>().unwrap_or(i64::MAX).into())?;
            } else {
                self.push_unusual(index, &step)?;
            }
        }
        Ok(())
    }

    /// A string or an integer of some library's own type.
    fn push_unusual(&mut self, index: usize, step: &Bound<PyAny>) -> PyResult<()> {
        if let Ok(name) = step.cast::<PyString>() {
            return self.push_name(step.py(), index, text(name)?.unwrap_or_default().as_bytes());
        }
        if is_missing(step)? {
            return Err(missing_step(self.noun, index));
        }
        // A row of `hints_many` is not a list of moves. Older numpy takes its bools for integers.
        let is_bool = step.is_instance_of::<PyBool>() || step.get_type().name()? == "bool_";
        match (self.has_numbers && !is_bool).then(|| callback::index(step)) {
            Some(Ok(place)) => {
                self.push_place(step.py(), index, place.extract::<i64>().unwrap_or(i64::MAX).into())
            }
            Some(Err(error)) if !error.is_instance_of::<PyTypeError>(step.py()) => Err(error),
            _ => {
                let wanted = if self.has_numbers { "a str or an integer" } else { "a str" };
                Err(wrong_type(&format!("{} {index}", self.noun), wanted, step))
            }
        }
    }

    /// Reads step number `index` of a list.
    #[inline(always)]
    fn push_name(&mut self, py: Python, index: usize, name: &[u8]) -> PyResult<()> {
        let (step, known) = self.known[usize::from(self.guesses[sketch(name)])];
        if is_same_long_name(name, known.as_bytes()) || name.eq_ignore_ascii_case(known.as_bytes())
        {
            return self.push(py, index, step);
        }
        match name {
            [digit @ b'0'..=b'9'] if self.has_numbers => {
                self.push_place(py, index, (digit - b'0').into())
            }
            _ => Err(self.unknown_name(index, name).into()),
        }
    }

    #[inline(always)]
    fn push_place(&mut self, py: Python, index: usize, place: i128) -> PyResult<()> {
        match place {
            0..4 => self.push(py, index, self.known[place as usize].0),
            _ => Err(Error::invalid(format!(
                "move {index} is {place}, but the places in MOVES are 0 to 3"
            ))
            .into()),
        }
    }

    #[inline(always)]
    fn push(&mut self, py: Python, index: usize, step: Step) -> PyResult<()> {
        self.breather.after(py, 1)?;
        if index >= MAX_STEPS {
            return Err(too_many().into());
        }
        self.read.try_reserve(1).map_err(|_| PyMemoryError::new_err(()))?;
        self.read.push(step);
        Ok(())
    }

    #[cold]
    fn unknown_name(&self, index: usize, name: &[u8]) -> Error {
        let name = String::from_iter(String::from_utf8_lossy(name).chars().take(40));
        let names = self.known.map(|step| step.1).join(", ");
        Error::invalid(format!("{} {index} is {name:?}, which is none of {names}", self.noun))
    }
}

fn missing_step(noun: &str, index: usize) -> PyErr {
    PyTypeError::new_err(format!("{noun} {index} is missing"))
}

#[cold]
fn too_many() -> Error {
    let limit = grouped(MAX_STEPS);
    Error::too_large(format!("a list of steps may hold at most {limit}; split it"))
}

/// An item of a printed list without what printing put around it, as in `'up'` and `np.int64(3)`.
fn unwrapped(item: &[u8]) -> &[u8] {
    let value = match item {
        [b'n', b'p', b'.', call @ .., b')'] => {
            call.splitn(2, |&byte| byte == b'(').nth(1).unwrap_or(item)
        }
        _ => item,
    };
    match value {
        [b'\'', inside @ .., b'\''] | [b'"', inside @ .., b'"'] => inside,
        _ => value,
    }
}
