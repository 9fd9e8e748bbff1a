//! The grade of an attempt at any puzzle, and how a fault in the attempt changes it.

use crate::batch::columns::{Column, Named, Request};
use crate::batch::results::{BAD_PUZZLE, Part, RowError};
use crate::error::grouped;

/// What is wrong with an attempt, apart from being slow or unfinished.
#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    Illegal,
    Unreadable,
    Missing,
}

impl Fault {
    /// Its value in the `fault` column. Programs rely on these names.
    pub fn name(self) -> &'static str {
        ["illegal", "unreadable", "missing"][self as usize]
    }
}

/// The grade of an attempt's legal steps. An unreadable or missing attempt has none.
#[derive(Clone, Copy)]
pub struct Grade {
    pub used: u32,
    /// The fewest steps from the first position and from the last, or `None` if there is no way.
    pub optimal: Option<u32>,
    pub remaining: Option<u32>,
    /// The index of the first of those steps that was not optimal.
    pub first_slip: Option<u32>,
    pub fault: Option<Fault>,
}

/// Any fault fails all four scores. Otherwise a player could append steps at no risk, and keep the
/// credit of whichever beginning happened to be legal.
impl Grade {
    pub fn solved(&self) -> bool {
        self.remaining == Some(0) && self.fault.is_none()
    }

    fn perfect(&self) -> bool {
        self.solved() && self.optimal == Some(self.used)
    }

    /// The fewest steps over the steps used, or 0 for a failure. It is 1 only for a perfect attempt.
    pub fn efficiency(&self) -> f64 {
        match self.optimal {
            _ if self.perfect() => 1.0,
            Some(optimal) if self.solved() => f64::from(optimal) / f64::from(self.used),
            _ => 0.0,
        }
    }

    /// The fraction of the shortest solution's length by which the attempt got closer to the goal.
    pub fn partial_credit(&self) -> f64 {
        match (self.optimal, self.remaining) {
            _ if self.solved() => 1.0,
            (Some(optimal), Some(remaining)) if self.fault.is_none() && remaining < optimal => {
                f64::from(optimal - remaining) / f64::from(optimal)
            }
            _ => 0.0,
        }
    }

    pub fn first_mistake(&self) -> Option<u32> {
        // A bad step follows the graded ones, unless the attempt is missing altogether.
        let has_bad_step = self.fault.is_some_and(|fault| fault != Fault::Missing);
        self.first_slip.or(has_bad_step.then_some(self.used))
    }

    fn wasted(&self) -> Option<u32> {
        Some(self.used + self.remaining? - self.optimal?)
    }
}

/// The default columns of both `grade_many` functions. A mean of any of the first four counts every
/// failure, since they are null only where the puzzle is bad.
pub(crate) const DEFAULTS: &[Named<Grade>] = &[
    ("solved", Column::Flag(Grade::solved)),
    ("perfect", Column::Flag(Grade::perfect)),
    ("efficiency", Column::Real(|grade| Some(grade.efficiency()))),
    ("partial_credit", Column::Real(|grade| Some(grade.partial_credit()))),
    ("used", Column::Integer(|grade| Some(grade.used.into()))),
    ("optimal", Column::Integer(|grade| Some(grade.optimal?.into()))),
    ("first_mistake", Column::Integer(|grade| Some(grade.first_mistake()?.into()))),
    ("error", Column::Error),
];
pub(crate) const WASTED: Named<Grade> =
    ("wasted", Column::Integer(|grade| Some(grade.wasted()?.into())));
pub(crate) const REMAINING: Named<Grade> =
    ("remaining", Column::Integer(|grade| Some(grade.remaining?.into())));
pub(crate) const FAULT: Named<Grade> = ("fault", Column::ErrorKind);

/// The warning of `grade_many`, unless the caller can see the faults in their column.
pub(crate) fn warning(request: &Request<Grade>, parts: &[Part<Grade>]) -> Option<String> {
    if request.wants(FAULT.0) {
        return None;
    }
    let problems =
        problems_of_log(parts, ["count as failures", "count as failures", "get no grade"])?;
    Some(problems + "add \"fault\" to columns to see them and drop this warning")
}

/// The warning of `grade_steps`.
pub(crate) fn warning_for_steps<Row>(parts: &[Part<Row>]) -> Option<String> {
    let problems = problems_of_log(parts, ["have no rows"; 3])?;
    Some(problems + "to see them, call grade_many with \"fault\" in its columns")
}

/// Describes the rows that point to a problem with the log and not with the player. `fates` says what
/// becomes of unreadable attempts, of missing ones, and of bad puzzles.
fn problems_of_log<Row>(parts: &[Part<Row>], fates: [&str; 3]) -> Option<String> {
    let rows = grouped(parts.last()?.rows.end);
    let kinds = [
        (Fault::Unreadable.name(), "unreadable attempts"),
        (Fault::Missing.name(), "missing attempts"),
        (BAD_PUZZLE, "bad puzzles"),
    ];
    let sentences = kinds.into_iter().zip(fates).filter_map(|((kind, plural), fate)| {
        let mut found = parts.iter().flat_map(|part| &part.errors).filter(|each| each.kind == kind);
        let RowError { row, error, .. } = found.next()?;
        let count = grouped(1 + found.count());
        Some(format!(
            "{plural}, which {fate}: {count} of {rows} (the first is row {row}: {error}); "
        ))
    });
    Some(String::from_iter(sentences)).filter(|text| !text.is_empty())
}
