//! Reads a column of text in place, through the Arrow PyCapsule interface.

use std::ops::Range;

use arrow_array::cast::AsArray;
use arrow_array::ffi::{FFI_ArrowArray, FFI_ArrowSchema, from_ffi};
use arrow_array::ffi_stream::ArrayStreamReader;
use arrow_array::{Array, ArrayReader, ArrayRef, make_array};
use arrow_schema::ArrowError;
use arrow_schema::DataType::{Binary, BinaryView, LargeBinary};
use pyo3::exceptions::{PyAttributeError, PyTypeError};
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
        let (kind, unread): (_, Box<dyn Iterator<Item = _>>) =
            if let Some(export) = method(source, "__arrow_c_stream__")? {
                let stream = import_stream(&export)?;
                (stream.field().data_type().clone(), Box::new(stream))
            } else {
                let array = import_array(&callback::attribute(source, "__arrow_c_array__")?)?;
                (array.data_type().clone(), Box::new([Ok(array)].into_iter()))
            };
        if !(kind.is_string() || matches!(kind, Binary | LargeBinary | BinaryView)) {
            return Err(PyTypeError::new_err(format!(
                "{name} must be one column of text, not {kind}"
            )));
        }
        let mut chunks: Vec<_> = unread.collect::<Result<_, _>>().map_err(unreadable)?;
        chunks.retain(|chunk| !chunk.is_empty());
        let running = chunks.iter().scan(0, |rows, chunk| {
            *rows += chunk.len();
            Some(*rows)
        });
        let ends = running.collect();
        Ok(Self { chunks, ends })
    }
}

fn method<'py>(source: &Bound<'py, PyAny>, name: &str) -> PyResult<Option<Bound<'py, PyAny>>> {
    match callback::attribute(source, name) {
        Err(error) if error.is_instance_of::<PyAttributeError>(source.py()) => Ok(None),
        found => found.map(Some),
    }
}

fn unreadable(error: ArrowError) -> PyErr {
    Error::invalid(format!("cannot read the column: {error}")).into()
}

#[expect(unsafe_code, reason = "Arrow's C interface hands over raw pointers")]
fn import_stream(export: &Bound<PyAny>) -> PyResult<ArrayStreamReader> {
    // The requested schema is optional by the protocol, but polars 1.3 insists on it.
    let capsule = match callback::call(export, ()) {
        Err(error) if error.is_instance_of::<PyTypeError>(export.py()) => {
            callback::call(export, (export.py().None(),)).map_err(|_| error)
        }
        exported => exported,
    };
    let capsule = capsule?.cast_into::<PyCapsule>()?;
    let stream = capsule.pointer_checked(Some(c"arrow_array_stream"))?;
    // SAFETY: by the protocol a live capsule of this name holds a valid ArrowArrayStream. `from_raw`
    // moves it out and leaves a released one for the capsule's destructor.
    unsafe { ArrayStreamReader::from_raw(stream.cast().as_ptr()) }.map_err(unreadable)
}

#[expect(unsafe_code, reason = "Arrow's C interface hands over raw pointers")]
fn import_array(export: &Bound<PyAny>) -> PyResult<ArrayRef> {
    let capsules: (Bound<PyCapsule>, Bound<PyCapsule>) = callback::call(export, ())?.extract()?;
    let schema = capsules.0.pointer_checked(Some(c"arrow_schema"))?;
    let array = capsules.1.pointer_checked(Some(c"arrow_array"))?;
    // SAFETY: by the protocol live capsules of these names hold a valid ArrowArray and its
    // ArrowSchema. The array is moved out, and the schema only borrowed while its capsule lives.
    let data = unsafe {
        from_ffi(
            FFI_ArrowArray::from_raw(array.cast().as_ptr()),
            schema.cast::<FFI_ArrowSchema>().as_ref(),
        )
    };
    data.map(make_array).map_err(unreadable)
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
