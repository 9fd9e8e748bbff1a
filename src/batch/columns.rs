//! The columns that a call offers, and the caller's choice among them.

use crate::error::{Error, Result};

/// How one column gets its cell from a `Row`, which holds what a call has worked out for one puzzle.
/// `None` is a null cell. No number is negative.
pub enum Column<Row> {
    Integer(fn(&Row) -> Option<i64>),
    Real(fn(&Row) -> Option<f64>),
    Flag(fn(&Row) -> bool),
    Text(fn(&Row) -> Option<String>),
    /// One of a few texts: its index, and the list of them. All its cells share those strings.
    Choice(fn(&Row) -> usize, fn() -> Vec<String>),
    /// The message of the row's error.
    Error,
    /// The kind of the row's error.
    ErrorKind,
}

pub type Named<Row> = (&'static str, Column<Row>);

/// Everything that a caller may choose from.
pub struct Schema<Row: 'static> {
    /// The `error` column is among these, but is left out where any error fails the call.
    pub defaults: &'static [Named<Row>],
    /// These columns are returned only if they are named.
    pub extras: &'static [Named<Row>],
    /// The columns of numbers that can be null in a row that has no error.
    pub nullable: &'static [&'static str],
    /// The value of the `errors` argument under which a bad row does not fail the call.
    pub lenient_mode: &'static str,
    /// Whether a bad puzzle then gets a row of nulls. If not, it gets no row.
    pub has_null_rows: bool,
}

/// A valid choice of columns and of error handling.
pub struct Request<Row: 'static> {
    pub columns: Vec<&'static Named<Row>>,
    /// Whether a bad row only gets an error of its own. If not, it fails the whole call.
    pub is_lenient: bool,
    schema: &'static Schema<Row>,
}

impl<Row> Schema<Row> {
    /// Validates the `columns` and `errors` arguments. A repeated name counts once.
    pub fn request(&'static self, names: Option<&[String]>, errors: &str) -> Result<Request<Row>> {
        let lenient = self.lenient_mode;
        if errors != "raise" && errors != lenient {
            let cause = format!("errors must be \"raise\" or {lenient:?}, not {errors:?}");
            return Err(Error::invalid(cause));
        }
        let is_lenient = errors == lenient;
        let defaults = self.defaults.iter().filter(|column| is_lenient || column.0 != "error");
        let columns = names.map_or(Ok(defaults.collect()), |names| self.look_up(names))?;
        Ok(Request { columns, is_lenient, schema: self })
    }

    fn look_up(&self, names: &[String]) -> Result<Vec<&'static Named<Row>>> {
        let known = || self.defaults.iter().chain(self.extras);
        let refuse = |cause: &str| {
            let choices = Vec::from_iter(known().map(|column| column.0)).join(", ");
            Error::invalid(format!("{cause}; choose from {choices}"))
        };
        let mut columns = Vec::<&Named<Row>>::new();
        for name in names {
            let column = known().find(|column| column.0 == name);
            let column = column.ok_or_else(|| refuse(&format!("unknown column '{name}'")))?;
            if columns.iter().all(|earlier| earlier.0 != name) {
                columns.push(column);
            }
        }
        if columns.is_empty() { Err(refuse("columns is empty")) } else { Ok(columns) }
    }
}

impl<Row> Request<Row> {
    /// Whether a column of numbers could hold a null, whatever the puzzles are.
    pub fn is_nullable(&self, name: &str) -> bool {
        (self.is_lenient && self.schema.has_null_rows) || self.schema.nullable.contains(&name)
    }

    pub fn wants(&self, name: &str) -> bool {
        self.columns.iter().any(|column| column.0 == name)
    }
}
