//! Reads a column of text in place, through the Arrow PyCapsule interface.

use std::ops::Range;

use arrow_array::cast::AsArray;
use arrow_array::ffi_stream::ArrayStreamReader;
use arrow_array::{Array, ArrayReader, ArrayRef};
use arrow_schema::ArrowError;
use arrow_schema::DataType::{Binary, BinaryView, LargeBinary};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyCapsule;

use super::callback;
use crate::batch::rows::Rows;
use crate::error::Error;

pub struct ArrowColumn {
    chunks: Vec<ArrayRef>,
    /// For each chunk, the index just past its last row.
    ends: Vec<usize>,
}

impl ArrowColumn {
    pub fn import(source: &Bound<PyAny>, name: &str) -> PyResult<Self> {
        let stream = import_stream(source)?;
        let kind = stream.field().data_type().clone();
        if !(kind.is_string() || matches!(kind, Binary | LargeBinary | BinaryView)) {
            return Err(PyTypeError::new_err(format!(
                "{name} must be one column of text, not {kind}"
            )));
        }
        let mut chunks: Vec<_> = stream.collect::<Result<_, _>>().map_err(unreadable)?;
        chunks.retain(|chunk| !chunk.is_empty());
        let running = chunks.iter().scan(0, |rows, chunk| {
            *rows += chunk.len();
            Some(*rows)
        });
        let ends = running.collect();
        Ok(Self { chunks, ends })
    }
}

fn unreadable(error: ArrowError) -> PyErr {
    Error::invalid(format!("cannot read the column: {error}")).into()
}

#[expect(unsafe_code, reason = "Arrow's C interface hands over raw pointers")]
fn import_stream(source: &Bound<PyAny>) -> PyResult<ArrayStreamReader> {
    // The argument says that no particular schema is requested.
    let export = callback::attribute(source, "__arrow_c_stream__")?;
    let capsule = callback::call(&export, (source.py().None(),))?.cast_into::<PyCapsule>()?;
    let stream = capsule.pointer_checked(Some(c"arrow_array_stream"))?;
    // SAFETY: by the protocol a live capsule of this name holds a valid ArrowArrayStream. `from_raw`
    // moves it out and leaves a released one for the capsule's destructor.
    unsafe { ArrayStreamReader::from_raw(stream.cast().as_ptr()) }.map_err(unreadable)
}

/// Appends the text in some rows of `array` to `texts`, with `None` for a null.
fn gather<'a>(array: &'a dyn Array, rows: Range<usize>, texts: &mut Vec<Option<&'a [u8]>>) {
    let nulls = array.nulls();
    let rows = rows.map(|row| nulls.is_none_or(|nulls| nulls.is_valid(row)).then_some(row));
    if let Some(strings) = array.as_string_opt::<i32>() {
        texts.extend(rows.map(|row| Some(strings.value(row?).as_bytes())));
    } else if let Some(strings) = array.as_string_opt::<i64>() {
        texts.extend(rows.map(|row| Some(strings.value(row?).as_bytes())));
    } else if let Some(strings) = array.as_string_view_opt() {
        texts.extend(rows.map(|row| Some(strings.value(row?).as_bytes())));
    } else if let Some(bytes) = array.as_binary_opt::<i32>() {
        texts.extend(rows.map(|row| Some(bytes.value(row?))));
    } else if let Some(bytes) = array.as_binary_opt::<i64>() {
        texts.extend(rows.map(|row| Some(bytes.value(row?))));
    } else {
        let bytes = array.as_binary_view();
        texts.extend(rows.map(|row| Some(bytes.value(row?))));
    }
}

impl Rows for ArrowColumn {
    fn count(&self) -> usize {
        self.ends.last().copied().unwrap_or(0)
    }

    fn slice(&self, range: Range<usize>) -> Vec<Option<&[u8]>> {
        let mut rows = Vec::with_capacity(range.len());
        let mut chunk = self.ends.partition_point(|&end| end <= range.start);
        while rows.len() < range.len() {
            let (array, end) = (&self.chunks[chunk], self.ends[chunk]);
            let first = end - array.len();
            let picks = range.start + rows.len() - first..range.end.min(end) - first;
            gather(array, picks, &mut rows);
            chunk += 1;
        }
        rows
    }
}
