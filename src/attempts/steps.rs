//! The rows of `grade_steps`, for any puzzle: one for each step that an attempt played.

use super::Step;
use crate::batch::columns::{Column, Named, Request};
use crate::batch::solutions::joined;
use crate::error::{Error, Result, grouped};

/// The most rows that one call returns.
const MAX_STEPS: u64 = 30_000_000;
/// The most cells over all those rows. Each step needs its puzzle solved afresh, so this bounds the
/// work, as well as the text of the frog's `board` column.
const MAX_AREA: u64 = 1_200_000_000;
/// A task of about this many cells takes a few milliseconds.
const AREA_PER_TASK: u64 = 1 << 19;

/// The grade of one step. `Before` is what a puzzle's own columns show of the position before it.
pub struct StepGrade<S, Before> {
    pub attempt: usize,
    pub index: usize,
    pub step: S,
    pub before: Before,
    /// The fewest steps before it and after it. `None` means that there is no way, or that the
    /// request does not need them.
    pub optimal: Option<u32>,
    pub remaining: Option<u32>,
    /// For each of [`Step::ALL`], whether it was optimal there.
    pub hints: [bool; 4],
}

/// The columns that both puzzles have.
impl<S: Step, Before> StepGrade<S, Before> {
    pub const ATTEMPT: Named<Self> = ("attempt", Column::Integer(|row| Some(row.attempt as i64)));
    pub const INDEX: Named<Self> = ("step", Column::Integer(|row| Some(row.index as i64)));
    pub const NAME: Named<Self> =
        (S::NOUNS[0], Column::Choice(|row| row.step.index(), || S::NAMES.map(String::from).into()));
    pub const OPTIMAL: Named<Self> = ("optimal", Column::Integer(|row| Some(row.optimal?.into())));
    pub const REMAINING: Named<Self> =
        ("remaining", Column::Integer(|row| Some(row.remaining?.into())));
    pub const WASTED: Named<Self> =
        ("wasted", Column::Integer(|row| Some((1 + row.remaining? - row.optimal?).into())));
    pub const HINTS: Named<Self> =
        ("hints", Column::Choice(Self::hints_as_bits, Self::sets_of_names));

    /// Bit `i` is set if step `i` is a hint.
    fn hints_as_bits(&self) -> usize {
        (0..4).map(|index| usize::from(self.hints[index]) << index).sum()
    }

    /// The text for each value of [`Self::hints_as_bits`].
    fn sets_of_names() -> Vec<String> {
        let names_in =
            |bits: usize| (0..4).filter(move |i| bits >> i & 1 == 1).map(|i| S::NAMES[i]);
        (0..16).map(|bits| joined(names_in(bits))).collect()
    }
}

/// How much solving the requested columns need at each position.
#[derive(Clone, Copy, PartialEq)]
pub enum Needs {
    Nothing,
    FewestSteps,
    /// The fewest steps, and the hints too.
    Hints,
}

impl Needs {
    pub fn of<Row>(request: &Request<Row>) -> Self {
        if request.wants("hints") {
            Self::Hints
        } else if ["optimal", "remaining", "wasted"].iter().any(|name| request.wants(name)) {
            Self::FewestSteps
        } else {
            Self::Nothing
        }
    }
}

/// The size of a table of steps.
#[derive(Clone, Copy, Default)]
pub struct Size {
    pub steps: u64,
    /// The cells of each step's puzzle, summed over the steps.
    pub area: u64,
}

impl Size {
    /// Counts one attempt.
    pub fn add(&mut self, steps: usize, cells: usize) {
        self.steps += steps as u64;
        self.area = self.area.saturating_add(steps as u64 * cells as u64);
    }

    pub fn check(self) -> Result<Self> {
        if self.steps <= MAX_STEPS && self.area <= MAX_AREA {
            return Ok(self);
        }
        let (steps, area) = (grouped(MAX_STEPS), grouped(MAX_AREA));
        Err(Error::too_large(format!(
            "grade_steps takes at most {steps} steps, and {area} cells times steps, in one call; \
             pass the log in parts, or use grade_many"
        )))
    }

    /// How many of the log's `attempts` make one task, if they are of average size.
    pub fn attempts_per_task(self, attempts: usize) -> usize {
        let tasks = 1 + self.area / AREA_PER_TASK;
        (attempts / tasks as usize).clamp(1, 1 << 14)
    }
}
