//! One row of a column, wherever the column is stored.

use pyo3::prelude::*;

/// The value in one row. Its text has not been validated as UTF-8.
pub enum Cell<'a, 'py> {
    Missing,
    Text(&'a [u8]),
    /// From an Arrow column of lists of text.
    Texts(&'a [Option<&'a [u8]>]),
    /// From an Arrow column of lists of integers.
    Integers(&'a [Option<i128>]),
    Object(&'a Bound<'py, PyAny>),
}

/// What an Arrow column may hold. Each variant also allows the variants before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Holding {
    Text,
    ListsOfText,
    ListsOfIntegers,
}
