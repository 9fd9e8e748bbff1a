//! The columns that a call offers, and the caller's choice among them.

use crate::error::{Error, Result};

/// What a column of results holds. `Field` lists the values that one call can compute.
#[derive(Clone, Copy, PartialEq)]
pub enum Column<Field> {
    Number(Field),
    /// A field whose values 0 and 1 stand for false and true.
    Flag(Field),
    /// The row's own puzzle, as clean text.
    Puzzle,
    /// The message of the row's error.
    Error,
    /// The kind of the row's error.
    Fault,
}

pub type Named<Field> = (&'static str, Column<Field>);

/// The `errors` argument: what happens when one row is bad.
#[derive(Clone, Copy, PartialEq)]
pub enum OnError {
    /// The whole call fails.
    Raise,
    /// The row is null, apart from its error.
    Report,
    /// A bad attempt is graded up to its bad step. A bad puzzle gives a null row.
    Stop,
}

impl OnError {
    fn name(self) -> &'static str {
        ["raise", "report", "stop"][self as usize]
    }
}

/// Everything that a caller may choose from.
pub struct Schema<Field: 'static> {
    /// The default columns are a compatibility promise, so a new column must go into `extras`.
    pub defaults: &'static [Named<Field>],
    /// These columns are returned only if they are named.
    pub extras: &'static [Named<Field>],
    pub error_modes: &'static [OnError],
}

/// A valid choice of columns and of error handling.
pub struct Request<Field> {
    pub columns: Vec<Named<Field>>,
    pub on_error: OnError,
}

impl<Field: Copy> Schema<Field> {
    /// Validates the `columns` and `errors` arguments. A repeated name counts once.
    pub fn request(&self, names: Option<&[String]>, errors: &str) -> Result<Request<Field>> {
        let columns = names.map_or(Ok(self.defaults.to_vec()), |names| self.look_up(names))?;
        let Some(&on_error) = self.error_modes.iter().find(|mode| mode.name() == errors) else {
            let mut modes =
                Vec::from_iter(self.error_modes.iter().map(|mode| format!("{:?}", mode.name())));
            let last = modes.pop().unwrap_or_default();
            let others = modes.join(", ");
            return Err(Error::invalid(format!(
                "errors must be {others} or {last}, not {errors:?}"
            )));
        };
        Ok(Request { columns, on_error })
    }

    fn look_up(&self, names: &[String]) -> Result<Vec<Named<Field>>> {
        let known = || self.defaults.iter().chain(self.extras);
        let refuse = |cause: &str| {
            let choices = Vec::from_iter(known().map(|column| column.0)).join(", ");
            Error::invalid(format!("{cause}; choose from {choices}"))
        };
        let mut columns = Vec::<Named<Field>>::new();
        for name in names {
            let column = known().find(|column| column.0 == name);
            let column = column.ok_or_else(|| refuse(&format!("unknown column '{name}'")))?;
            if columns.iter().all(|earlier| earlier.0 != name) {
                columns.push(*column);
            }
        }
        if columns.is_empty() { Err(refuse("columns is empty")) } else { Ok(columns) }
    }
}

impl<Field: Copy> Request<Field> {
    /// The fields that must be computed, in the order of their columns.
    pub fn fields(&self) -> impl Iterator<Item = Field> {
        self.columns.iter().filter_map(|&(_, column)| match column {
            Column::Number(field) | Column::Flag(field) => Some(field),
            _ => None,
        })
    }
}

impl<Field: Copy + PartialEq> Request<Field> {
    pub fn wants(&self, field: Field) -> bool {
        self.fields().any(|wanted| wanted == field)
    }

    pub fn includes(&self, column: Column<Field>) -> bool {
        self.columns.iter().any(|named| named.1 == column)
    }
}
